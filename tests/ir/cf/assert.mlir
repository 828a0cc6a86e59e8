// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `cf.assert`, with its optional parts.
module {
  func.func @check(%arg0: i1) {
    cf.assert %arg0, "must hold"
    cf.assert %arg0, ""
    cf.assert %arg0, "line\0Abreak, \22quotes\22 and \E2\9C\93" {user.tag}
    return
  }
}
