// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8xf16>) {
  // expected-error @below {{`f32` or `bf16`}}
  tpu.reciprocal %a : vector<8xf16> -> vector<8xf16>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{one bit wide}}
  tpu.weird %a : f32 -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{has no dimension 1}}
  tpu.iota <dimensions = [1]> : vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8x[2]xf32>) {
  // expected-error @below {{vector<[8]x[2]xf32>}}
  tpu.logistic %a : vector<8x[2]xf32> -> vector<[8]x[2]xf32>
  return
}
