// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.condition`, with its optional parts.
module {
  func.func @conditions(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> vector<4xf32> {
    scf.while (%arg3 = %arg0) : (i1) -> () {
      scf.condition(%arg3) {user.tag}
    } do {
      scf.yield %arg0 : i1
    }
    %0:3 = scf.while : () -> (i1, vector<4xf32>, tensor<?xi8>) {
      scf.condition(%arg0) {user.tag} %arg0, %arg1, %arg2 : i1, vector<4xf32>, tensor<?xi8>
    } do {
    ^bb0(%arg3: i1, %arg4: vector<4xf32>, %arg5: tensor<?xi8>):
      scf.yield
    }
    return %0#1 : vector<4xf32>
  }
}
