// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `func.constant`, with its optional parts.
module {
  func.func private @target(vector<4xf32>) -> tensor<?xi8>
  func.func private @"odd name"()
  func.func @take() -> ((vector<4xf32>) -> tensor<?xi8>, () -> (), () -> ()) {
    %f = constant @target : (vector<4xf32>) -> tensor<?xi8>
    %f_0 = constant @"odd name" : () -> ()
    %f_1 = constant {user.tag} @"odd name" : () -> ()
    return %f, %f_0, %f_1 : (vector<4xf32>) -> tensor<?xi8>, () -> (), () -> ()
  }
}
