// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `ub.unreachable`, with its optional parts.
module {
  func.func @never(%arg0: i1) -> i32 {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    ub.unreachable {user.tag}
  }
}
