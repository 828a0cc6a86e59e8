// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Elements and rows.
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: vector<4xf32>, %arg3: vector<4x8xf32>, %arg4: vector<f32>) {
    %0 = vector.extract %arg3[1] : vector<8xf32> from vector<4x8xf32>
    %1 = vector.extract %arg3[%arg0, -1] : f32 from vector<4x8xf32>
    %2 = vector.extract %arg4[] : f32 from vector<f32>
    %3 = vector.insert %arg1, %arg3 [3, %arg0] : f32 into vector<4x8xf32>
    %4 = vector.insert %arg1, %arg4 [] : f32 into vector<f32>
    %5 = vector.from_elements %arg1, %arg1 : vector<1x2xf32>
    %6:4 = vector.to_elements %arg2 : vector<4xf32>
    %7 = vector.step : vector<[4]xindex>
    %8 = vector.step : vector<4xi8>
    %9 = vector.constant_mask [2, 8] : vector<4x[8]xi1>
    %10 = vector.create_mask %arg0, %arg0 : vector<4x8xi1>
    return
  }
}
