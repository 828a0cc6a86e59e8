// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `func.call`, with its optional parts.
module {
  func.func private @nothing()
  func.func private @"two results"(vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
  func.func @caller(%arg0: vector<4xf32>, %arg1: tensor<?xi8>, %arg2: i1) -> i32 {
    call @nothing() : () -> ()
    call @nothing() <no_inline> : () -> ()
    call @nothing() <no_inline> {user.tag} : () -> ()
    %0:2 = call @"two results"(%arg0, %arg1) : (vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
    %1:2 = call @"two results"(%arg0, %0#1) <arg_attrs = [{user.a}, {}], res_attrs = [{}, {user.b = 1 : i8}]> : (vector<4xf32>, tensor<?xi8>) -> (i32, tensor<?xi8>)
    scf.if %arg2 {
      %2 = func.call @caller(%arg0, %1#1, %arg2) : (vector<4xf32>, tensor<?xi8>, i1) -> i32
    }
    return %1#0 : i32
  }
}
