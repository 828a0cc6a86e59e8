// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `llvm.intr.assume`, with and without bundles.
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i64) {
    llvm.intr.assume %arg0 : i1
    llvm.intr.assume %arg0 ["align"(%arg1, %arg2 : i32, i64), "cold"()] : i1
    return
  }
}
