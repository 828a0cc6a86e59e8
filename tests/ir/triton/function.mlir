// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Functions, calls and returns.
module {
  tt.func private @declared(i32 {tt.divisibility = 2 : i32}) -> f32
  tt.func private @swap(%arg0: f32, %arg1: i32) -> (i32 {tt.divisibility = 8 : i32}, f32) attributes {noinline = true} {
    tt.return %arg1, %arg0 : i32, f32
  }
  tt.func public @kernel(%arg0: i32 {tt.divisibility = 16 : i32}) {
    %0 = tt.call @declared(%arg0) {arg_attrs = [{tt.divisibility = 16 : i32}]} : (i32) -> f32
    %1:2 = tt.call @swap(%0, %arg0) : (f32, i32) -> (i32, f32)
    tt.return
  }
}
