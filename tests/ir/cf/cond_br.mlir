// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `cf.cond_br`, with its optional parts.
module {
  func.func @fork(%arg0: i1, %arg1: i32, %arg2: vector<4xf32>, %arg3: tensor<?xi8>) {
    cf.cond_br %arg0, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    cf.cond_br %arg0 weights([90, 10]), ^bb2(%arg1 : i32), ^bb4 {user.tag}
  ^bb2(%0: i32):  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg0, ^bb4, ^bb3(%arg2, %arg3 : vector<4xf32>, tensor<?xi8>)
  ^bb3(%1: vector<4xf32>, %2: tensor<?xi8>):  // 2 preds: ^bb2, ^bb3
    cf.cond_br %arg0 weights([0, 1]), ^bb2(%0 : i32), ^bb3(%1, %2 : vector<4xf32>, tensor<?xi8>)
  ^bb4:  // 2 preds: ^bb1, ^bb2
    return
  }
}
