// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.forall`, with its optional parts.
module {
  func.func @threads(%arg0: index, %arg1: tensor<?xf32>, %arg2: tensor<4xi8>) -> tensor<?xf32> {
    scf.forall (%arg3) in (8) {
    }
    scf.forall (%arg3, %arg4) in (%arg0, 4) {
      %1 = arith.addi %arg3, %arg4 : index
    } {user.tag}
    scf.forall (%arg3, %arg4) = (1, %arg0) to (%arg0, 64) step (2, %arg0) {
    }
    scf.forall (%arg3) in (%arg0) {
    } {mapping = []}
    %0:2 = scf.forall (%arg3) in (%arg0) shared_outs(%arg4 = %arg1, %arg5 = %arg2) -> (tensor<?xf32>, tensor<4xi8>) {
      scf.forall.in_parallel {
      }
    }
    return %0#0 : tensor<?xf32>
  }
}
