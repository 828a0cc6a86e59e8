// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Making and rearranging tensors.
module {
  tt.func @shapes(%arg0: f32, %arg1: tensor<4x2xf16>) {
    %0 = tt.make_range {end = 2 : i32, start = -2 : i32} : tensor<4xi32>
    %1 = tt.splat %arg0 : f32 -> tensor<1x1xf32>
    %2 = tt.unsplat %1 : tensor<1x1xf32>
    %3 = tt.expand_dims %0 {axis = 1 : i32} : tensor<4xi32> -> tensor<4x1xi32>
    %4 = tt.broadcast %3 : tensor<4x1xi32> -> tensor<4x8xi32>
    %5 = tt.reshape %4 : tensor<4x8xi32> -> tensor<32xi32>
    %6 = tt.reshape %4 efficient_layout : tensor<4x8xi32> -> tensor<2x16xi32>
    %7 = tt.join %4, %4 : tensor<4x8xi32> -> tensor<4x8x2xi32>
    %8 = tt.trans %7 {order = array<i32: 1, 2, 0>} : tensor<4x8x2xi32> -> tensor<8x2x4xi32>
    %outLHS, %outRHS = tt.split %7 : tensor<4x8x2xi32> -> tensor<4x8xi32>
    %9 = tt.gather %arg1[%4] {axis = 1 : i32} : (tensor<4x2xf16>, tensor<4x8xi32>) -> tensor<4x8xf16>
    %10 = tt.splat %arg0 : f32 -> tensor<?x3xf32>
    tt.return
  }
}
