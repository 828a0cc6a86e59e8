// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() {v = sparse<[[0, 1], [2, 0]], [1.500000e+00, -2.000000e+00]> : tensor<3x2xf32>} : () -> ()
  "t.a"() {v = sparse<> : tensor<4xi8>} : () -> ()
  "t.a"() {v = sparse<1, 7> : tensor<4xi8>} : () -> ()
  "t.a"() {v = sparse<[0, 3], [1, 2]> : vector<4xi32>} : () -> ()
  "t.a"() {v = sparse<[[0], [1]], 9> : tensor<2xi64>} : () -> ()
  "t.a"() {v = sparse<1, 4> : tensor<2x2xi16>} : () -> ()
  "t.a"() {v = sparse<1, "s"> : tensor<2x2x!t.s>} : () -> ()
  "t.a"() {v = sparse<[[0], [2]], [1, 2]> : tensor<3xi8>} : () -> ()
  "t.a"() {v = sparse<0, (1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f32>>} : () -> ()
}
