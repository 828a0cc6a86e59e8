// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `func.return`, with its optional parts.
module {
  func.func @none() {
    return
  }
  func.func @one(%arg0: f32) -> f32 {
    return %arg0 : f32
  }
  func.func @many(%arg0: i1, %arg1: vector<4xi8>, %arg2: tensor<?xf16>) -> (i1, vector<4xi8>, tensor<?xf16>, i1) {
    return {user.tag} %arg0, %arg1, %arg2, %arg0 : i1, vector<4xi8>, tensor<?xf16>, i1
  }
}
