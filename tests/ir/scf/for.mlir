// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.for`, with its optional parts.
module {
  func.func @loops(%arg0: index, %arg1: index, %arg2: index, %arg3: i32, %arg4: vector<4xf32>, %arg5: tensor<?xi8>) -> (vector<4xf32>, tensor<?xi8>, i32) {
    scf.for %arg6 = %arg0 to %arg1 step %arg2 {
    }
    scf.for unsigned %arg6 = %arg3 to %arg3 step %arg3  : i32 {
      scf.for %arg7 = %arg0 to %arg1 step %arg2 {
      } {user.inner}
    }
    %0:2 = scf.for %arg6 = %arg0 to %arg1 step %arg2 iter_args(%arg7 = %arg4, %arg8 = %arg5) -> (vector<4xf32>, tensor<?xi8>) {
      %2 = arith.addf %arg7, %arg4 : vector<4xf32>
      scf.yield %2, %arg8 : vector<4xf32>, tensor<?xi8>
    } {user.tag = 4 : i32}
    %1 = scf.for unsigned %arg6 = %arg3 to %arg3 step %arg3 iter_args(%arg7 = %arg3) -> (i32)  : i32 {
      %2 = arith.addi %arg7, %arg6 : i32
      scf.yield %2 : i32
    }
    return %0#0, %0#1, %1 : vector<4xf32>, tensor<?xi8>, i32
  }
}
