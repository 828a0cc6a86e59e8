// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f(%a: !tt.ptr<f32>) {
  // expected-error @below {{address space must stay}}
  %0 = tt.bitcast %a : !tt.ptr<f32> -> !tt.ptr<f32, "constant">
  tt.return
}

// -----

tt.func @f(%a: !tt.ptr<f32>) {
  // expected-error @below {{pointers, or neither}}
  %0 = tt.bitcast %a : !tt.ptr<f32> -> i64
  tt.return
}

// -----

tt.func @f(%a: !tt.fp4e2m1x2) {
  // expected-error @below {{width must stay}}
  %0 = tt.bitcast %a : !tt.fp4e2m1x2 -> i4
  tt.return
}

// -----

tt.func @f(%a: tensor<4xi8, "a">) {
  // expected-error @below {{must have one encoding}}
  %0 = tt.bitcast %a : tensor<4xi8, "a"> -> tensor<4xi8, "b">
  tt.return
}

// -----

tt.func @f(%a: f32) {
  // expected-error @below {{needs a `rounding`}}
  %0 = tt.fp_to_fp %a : f32 -> f16
  tt.return
}

// -----

tt.func @f(%a: f4E2M1FN) {
  // expected-error @below {{but is `f4E2M1FN`}}
  %0 = tt.fp_to_fp %a : f4E2M1FN -> f16
  tt.return
}

// -----

tt.func @f(%a: i7) {
  // expected-error @below {{but is `i7`}}
  %0 = tt.mulhiui %a, %a : i7
  tt.return
}

// -----

tt.func @f(%a0: f32) {
  // expected-error @below {{must be positive}}
  %0 = tt.elementwise_inline_asm "nop" {constraints = "", packed_element = 0 : i32, pure = true} %a0 : f32 -> f32
  tt.return
}

// -----

tt.func @f(%a0: f32, %a1: tensor<4xf32>) {
  // expected-error @below {{groups of 8}}
  %0 = tt.elementwise_inline_asm "nop" {constraints = "", packed_element = 8 : i32, pure = true} %a0, %a1 : f32, tensor<4xf32> -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a0: tensor<4xf32>, %a1: tensor<4xf32, "a">) {
  // expected-error @below {{one shape and one encoding}}
  %0 = tt.elementwise_inline_asm "nop" {constraints = "", packed_element = 1 : i32, pure = true} %a0, %a1 : tensor<4xf32>, tensor<4xf32, "a"> -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: f32) {
  // expected-error @below {{1 result or more}}
  "tt.elementwise_inline_asm"(%a) <{asm_string = "nop", constraints = "", packed_element = 1 : i32, pure = true}> : (f32) -> ()
  tt.return
}
