// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
module {
  "t.a"() {v = dense_resource<zeta> : tensor<2xi32>} : () -> ()
  "t.a"() {v = dense_resource<alpha> : tensor<1xi64>} : () -> ()
  "t.a"() {v = dense_resource<zeta> : vector<8xi8>} : () -> ()
}

{-#
  dialect_resources: {
    builtin: {
      zeta: "0x040000000100000002ABCDEF",
      alpha: "0x080000000100000000000000"
    }
  }
#-}
