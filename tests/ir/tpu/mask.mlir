// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @create_mask(%arg0: index, %arg1: index) -> (vector<8x128xi1>, vector<8xi1>, i1) {
    %0 = tpu.create_mask[%arg0, %arg1] [%arg1, %arg0] : vector<8x128xi1>
    %1 = tpu.create_mask[%arg0] [%arg1] : vector<8xi1>
    %2 = tpu.create_mask[] [] : i1
    return %0, %1, %2 : vector<8x128xi1>, vector<8xi1>, i1
  }
  func.func @create_subelement_mask() -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
    %0 = tpu.create_subelement_mask 0, 3 : vector<8x128x2xi1>
    %1 = tpu.create_subelement_mask 5, 16 : vector<8x128x4xi1>
    return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
  }
  func.func @mask_cast(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128xi1>) {
    %0 = tpu.mask_cast %arg0 : vector<8x128xi1> -> vector<8x128x2xi1>
    %1 = tpu.mask_cast %arg1 : vector<8x128x2xi1> -> vector<8x128xi1>
    return %0, %1 : vector<8x128x2xi1>, vector<8x128xi1>
  }
}
