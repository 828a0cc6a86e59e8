// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.while`, with its optional parts.
module {
  func.func @loops(%arg0: i1, %arg1: i32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (i32, tensor<?xi8>) {
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    }
    %0:2 = scf.while (%arg4 = %arg1, %arg5 = %arg2) : (i32, vector<4xf32>) -> (i32, tensor<?xi8>) {
      %1 = arith.cmpi sgt, %arg4, %arg1 : i32
      scf.condition(%1) %arg4, %arg3 : i32, tensor<?xi8>
    } do {
    ^bb0(%arg4: i32, %arg5: tensor<?xi8>):
      %1 = arith.subi %arg4, %arg1 : i32
      scf.yield %1, %arg2 : i32, vector<4xf32>
    } attributes {user.tag}
    return %0#0, %0#1 : i32, tensor<?xi8>
  }
}
