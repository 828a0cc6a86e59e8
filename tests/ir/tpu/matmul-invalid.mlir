// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xbf16>) {
  // expected-error @below {{must have 32-bit elements}}
  tpu.matmul %a, %b, %c <transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xbf16> -> vector<8x2xbf16>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{`transpose_lhs` cannot be set}}
  tpu.matmul %a, %b, %c <transpose_lhs = true, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{needs a contracting dimension}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{the output needs a dimension}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [0], [1], [], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{has no dimension 2}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[2], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{is named twice}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [1], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{must name every dimension of `rhs`}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [0], [], [0, 0], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{must ascend}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[2], [0], [1, 0], [1], [0, 1, 0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<2x8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<5x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{the contracting dimensions must have the same sizes}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<5x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{the batch dimensions must have the same sizes}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [], [], [0, 0], [0], [1]>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4x2xf32>, %c: vector<8x2xf32>) {
  // expected-error @below {{order must be [0, 0, 1, 1]}}
  tpu.matmul %a, %b, %c <dimension_numbers = <[1], [0], [0], [1], [1, 1, 0, 0], [], []>, transpose_lhs_hint = false> : vector<8x4xf32>, vector<4x2xf32>, vector<8x2xf32> -> vector<8x2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{of rank 2}}
  tpu.matmul_pop_fifo 0 : vector<8xf32>
  return
}
