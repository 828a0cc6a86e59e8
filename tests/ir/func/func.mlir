// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// `func.func`, with its optional parts.
module {
  func.func private @declared()
  func.func private @declared_attrs(i32 {user.a}, f32, vector<4xf32> {user.b = 2 : i32}) -> (i1 {user.c}, tensor<?xf32>) attributes {user.d = "x"}
  func.func nested @nested_visibility(i32) -> ((i32) -> i32)
  func.func private @named_declaration(i32)
  func.func public @explicit_public() {
    return
  }
  func.func @kept(%arg0: i32 {user.a}, %arg1: memref<?xf32>) -> (i32 {user.r = [1]}) attributes {user.z, no_inline} {
    return %arg0 : i32
  }
  func.func @"needs quotes"() {
    return
  }
}
