// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.yield`, with its optional parts.
module {
  func.func @yields(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> i1 {
    scf.if %arg0 {
    }
    scf.execute_region {
      scf.yield {user.tag}
    }
    %0:3 = scf.execute_region -> (i1, vector<4xf32>, tensor<?xi8>) {
      scf.yield {user.tag} %arg0, %arg1, %arg2 : i1, vector<4xf32>, tensor<?xi8>
    }
    return %0#0 : i1
  }
}
