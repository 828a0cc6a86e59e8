// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Older releases write the mask as a number.
module {
  tt.func @f() {
    rocdl.sched.barrier 6
    tt.return
  }
}
