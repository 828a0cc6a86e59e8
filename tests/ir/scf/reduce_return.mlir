// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.reduce.return`, with its optional parts.
module {
  func.func @last(%arg0: index, %arg1: index, %arg2: index) -> index {
    %0 = scf.parallel (%arg3) = (%arg0) to (%arg1) step (%arg2) init (%arg0) -> index {
      scf.reduce(%arg3 : index) {
      ^bb0(%arg4: index, %arg5: index):
        scf.reduce.return %arg5 {user.tag} : index
      }
    }
    return %0 : index
  }
}
