// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.execute_region`, with its optional parts.
module {
  func.func @regions(%arg0: i1, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> (i1, vector<4xf32>) {
    scf.execute_region no_inline {
      scf.yield
    } {user.tag}
    %0 = scf.execute_region -> i1 no_inline {
      scf.yield %arg0 : i1
    }
    %1:2 = scf.execute_region -> (vector<4xf32>, tensor<?xi8>) {
      cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : vector<4xf32>)
    ^bb1:  // pred: ^bb0
      scf.yield %arg1, %arg2 : vector<4xf32>, tensor<?xi8>
    ^bb2(%2: vector<4xf32>):  // pred: ^bb0
      scf.yield %2, %arg2 : vector<4xf32>, tensor<?xi8>
    }
    return %0, %1#0 : i1, vector<4xf32>
  }
}
