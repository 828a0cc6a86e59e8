// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Comparisons and selection.
module {
  func.func @cmpf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = arith.cmpf false, %arg0, %arg0 : f32
    %1 = arith.cmpf olt, %arg0, %arg0 fastmath<fast> : f32
    %2 = arith.cmpf false, %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @cmpi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.cmpi eq, %arg0, %arg0 : i32
    %1 = arith.cmpi eq, %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @select(%arg0: i1, %arg1: i32, %arg2: vector<8x128xi1>, %arg3: vector<8x128xf32>) {
    %0 = arith.select %arg0, %arg1, %arg1 : i32
    %1 = arith.select %arg2, %arg3, %arg3 : vector<8x128xi1>, vector<8x128xf32>
    return
  }
}
