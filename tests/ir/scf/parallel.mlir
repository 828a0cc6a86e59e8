// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.parallel`, with its optional parts.
module {
  func.func @grid(%arg0: index, %arg1: index, %arg2: index, %arg3: vector<4xf32>) -> vector<4xf32> {
    scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) {
      scf.reduce 
    }
    scf.parallel unsigned (%arg4, %arg5) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg2, %arg2) {
      scf.reduce 
    } {user.tag}
    %0 = scf.parallel (%arg4) = (%arg0) to (%arg1) step (%arg2) init (%arg3) -> vector<4xf32> {
      scf.reduce(%arg3 : vector<4xf32>) {
      ^bb0(%arg5: vector<4xf32>, %arg6: vector<4xf32>):
        %1 = arith.addf %arg5, %arg6 : vector<4xf32>
        scf.reduce.return %1 : vector<4xf32>
      }
    }
    return %0 : vector<4xf32>
  }
}
