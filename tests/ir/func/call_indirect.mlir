// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `func.call_indirect`, with its optional parts.
module {
  func.func @indirect(%arg0: () -> (), %arg1: (vector<4xf32>, tensor<?xi8>) -> (i32, f32), %arg2: vector<4xf32>, %arg3: tensor<?xi8>) -> (i32, f32) {
    call_indirect %arg0() : () -> ()
    call_indirect %arg0() {user.tag} : () -> ()
    %0:2 = call_indirect %arg1(%arg2, %arg3) : (vector<4xf32>, tensor<?xi8>) -> (i32, f32)
    %1:2 = call_indirect %arg1(%arg2, %arg3) arg_attrs = [{user.a}, {}], res_attrs = [{}, {user.b}] : (vector<4xf32>, tensor<?xi8>) -> (i32, f32)
    return %0#0, %1#1 : i32, f32
  }
}
