// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Constants, and the names that they print under.
module {
  func.func @constant() {
    %true = arith.constant true
    %false = arith.constant false
    %c7_i32 = arith.constant 7 : i32
    %c-7_i32 = arith.constant -7 : i32
    %c7 = arith.constant 7 : index
    %c-1 = arith.constant -1 : index
    %cst = arith.constant 5.000000e-01 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 1.000980e-01 : bf16
    %cst_2 = arith.constant 2.500000e+00 : f64
    %cst_3 = arith.constant -0.000000e+00 : f16
    %cst_4 = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %cst_5 = arith.constant dense<3> : vector<[4]xi32>
    %cst_6 = arith.constant dense<true> : vector<i1>
    %cst_7 = arith.constant dense<[[1, -2], [3, -4]]> : tensor<2x2xi8>
    %cst_8 = arith.constant dense<[0, 1, 2, 3]> : tensor<4xindex>
    %cst_9 = arith.constant dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>
    %cst_10 = arith.constant sparse<[[0, 1], [3, 2]], [1.500000e+00, 2.500000e+00]> : tensor<4x4xf32>
    return
  }
}
