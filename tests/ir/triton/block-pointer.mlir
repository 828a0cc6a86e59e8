// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// As Triton 3.7 prints it.
module {
  tt.func public @window(%arg0: !tt.ptr<f32>, %arg1: i64, %arg2: i32) {
    %0 = tt.make_tensor_ptr %arg0, [%arg1, %arg1], [%arg1, %arg1], [%arg2, %arg2] {order = array<i32: 1, 0>} : <tensor<4x8xf32>>
    %1 = tt.load %0 : !tt.ptr<tensor<4x8xf32>>
    %2 = tt.load %0 {boundaryCheck = array<i32: 0, 1>, isVolatile = true, padding = 2 : i32} : !tt.ptr<tensor<4x8xf32>>
    %3 = tt.advance %0, [%arg2, %arg2] : <tensor<4x8xf32>>
    tt.store %3, %2 {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<4x8xf32>>
    tt.return
  }
}
