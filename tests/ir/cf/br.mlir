// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `cf.br`, with its optional parts.
module {
  func.func @jump(%arg0: i32, %arg1: vector<4xf32>, %arg2: tensor<?xi8>) -> i32 {
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2(%arg0, %arg1, %arg2 : i32, vector<4xf32>, tensor<?xi8>) {user.tag}
  ^bb2(%0: i32, %1: vector<4xf32>, %2: tensor<?xi8>):  // pred: ^bb1
    return %0 : i32
  ^bb3:  // pred: ^bb3
    cf.br ^bb3
  }
}
