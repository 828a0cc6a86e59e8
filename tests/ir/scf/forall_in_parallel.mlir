// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.forall.in_parallel`, with its optional parts.
module {
  func.func @terminators(%arg0: index, %arg1: tensor<?xf32>) -> tensor<?xf32> {
    scf.forall (%arg2) in (%arg0) {
    }
    %0 = scf.forall (%arg2) in (%arg0) shared_outs(%arg3 = %arg1) -> (tensor<?xf32>) {
      scf.forall.in_parallel {
      } {user.tag}
    }
    return %0 : tensor<?xf32>
  }
}
