// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Matrix products.
module {
  tt.func @plain(%arg0: tensor<16x32xf32>, %arg1: tensor<32x8xf32>, %arg2: tensor<16x8xf32>, %arg3: tensor<2x4x4xi8>, %arg4: tensor<2x4x4xi32>) {
    %0 = tt.dot %arg0, %arg1, %arg2 : tensor<16x32xf32> * tensor<32x8xf32> -> tensor<16x8xf32>
    %1 = tt.dot %arg0, %arg1, %arg2, inputPrecision = tf32x3 {maxNumImpreciseAcc = 32 : i32} : tensor<16x32xf32> * tensor<32x8xf32> -> tensor<16x8xf32>
    %2 = tt.dot %arg3, %arg3, %arg4 : tensor<2x4x4xi8> * tensor<2x4x4xi8> -> tensor<2x4x4xi32>
    tt.return
  }
  tt.func @scaled(%arg0: tensor<32x32xi8>, %arg1: tensor<32x16xi8>, %arg2: tensor<32x16xf32>, %arg3: tensor<32x2xi8>, %arg4: tensor<16x2xi8>, %arg5: tensor<16x32x!tt.fp4e2m1x2>) {
    %0 = tt.dot_scaled %arg0, %arg1, %arg2 lhs = e4m3 rhs = e5m2 {fastMath = false} : tensor<32x32xi8> * tensor<32x16xi8> -> tensor<32x16xf32>
    %1 = tt.dot_scaled %arg0 scale %arg3, %arg1 scale %arg4, %arg2 lhs = e2m1 rhs = e2m1 {fastMath = true} : tensor<32x32xi8>, tensor<32x2xi8> * tensor<32x16xi8>, tensor<16x2xi8> -> tensor<32x16xf32>
    %2 = tt.dot_scaled %arg5, %arg1 scale %arg4, %arg2 lhs = e2m1 rhs = e4m3 {fastMath = false, lhs_k_pack = false} : tensor<16x32x!tt.fp4e2m1x2> * tensor<32x16xi8>, tensor<16x2xi8> -> tensor<32x16xf32>
    tt.return
  }
}
