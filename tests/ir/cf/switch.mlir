// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `cf.switch`, with its optional parts.
module {
  func.func @pick(%arg0: i32, %arg1: i64, %arg2: i1, %arg3: vector<4xf32>, %arg4: tensor<?xi8>) {
    cf.switch %arg0 : i32, [
      default: ^bb1]
  ^bb1:  // 2 preds: ^bb0, ^bb3
    cf.switch %arg0 : i32, [
      default: ^bb2(%arg3 : vector<4xf32>),
      0: ^bb4,
      17: ^bb3(%arg0, %arg4 : i32, tensor<?xi8>),
      2147483647: ^bb2(%arg3 : vector<4xf32>)
    ] {user.tag}
  ^bb2(%0: vector<4xf32>):  // 2 preds: ^bb1, ^bb1
    cf.switch %arg1 : i64, [
      default: ^bb4,
      4294967296: ^bb4
    ]
  ^bb3(%1: i32, %2: tensor<?xi8>):  // pred: ^bb1
    cf.switch %arg2 : i1, [
      default: ^bb4,
      0: ^bb1
    ]
  ^bb4:  // 4 preds: ^bb1, ^bb2, ^bb2, ^bb3
    return
  }
}
