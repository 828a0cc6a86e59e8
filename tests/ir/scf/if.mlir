// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `scf.if`, with its optional parts.
module {
  func.func @branches(%arg0: i1, %arg1: f32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (f32, vector<4xf32>, tensor<?xi8>) {
    scf.if %arg0 {
    }
    scf.if %arg0 {
      cf.assert %arg0, "then"
    } else {
    } {user.tag}
    %0 = scf.if %arg0 -> (f32) {
      scf.yield %arg1 : f32
    } else {
      %2 = arith.negf %arg1 : f32
      scf.yield %2 : f32
    }
    %1:2 = scf.if %arg0 -> (vector<4xf32>, tensor<?xi8>) {
      scf.yield %arg2, %arg3 : vector<4xf32>, tensor<?xi8>
    } else {
      %2 = arith.negf %arg2 : vector<4xf32>
      scf.yield %2, %arg3 : vector<4xf32>, tensor<?xi8>
    }
    return %0, %1#0, %1#1 : f32, vector<4xf32>, tensor<?xi8>
  }
}
