// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Reshaping, slicing and reducing.
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: vector<4xi32>, %arg3: vector<1xf32>, %arg4: vector<4x8xf32>) {
    %0 = vector.shape_cast %arg4 : vector<4x8xf32> to vector<32xf32>
    %1 = vector.bitcast %arg4 : vector<4x8xf32> to vector<4x16xi16>
    %2 = vector.broadcast %arg0 : f32 to vector<[4]xf32>
    %3 = vector.broadcast %arg3 : vector<1xf32> to vector<4x8xf32>
    %4 = vector.transpose %arg4, [1, 0] : vector<4x8xf32> to vector<8x4xf32>
    %5 = vector.extract_strided_slice %arg4 offsets = [1], sizes = [2], strides = [1] : vector<4x8xf32> to vector<2x8xf32>
    %6 = vector.insert_strided_slice %arg1, %arg4 offsets = [1, 4], strides = [1] : vector<4xf32> into vector<4x8xf32>
    %7 = vector.reduction <xor>, %arg2 : vector<4xi32> into i32
    %8 = vector.reduction <add>, %arg1, %arg0 fastmath<reassoc> : vector<4xf32> into f32
    %9 = vector.multi_reduction <maximumf>, %arg4, %arg1 [1] : vector<4x8xf32> to vector<4xf32>
    %10 = vector.multi_reduction <mul>, %arg4, %arg0 fastmath<nnan> [0, 1] : vector<4x8xf32> to f32
    return
  }
}
