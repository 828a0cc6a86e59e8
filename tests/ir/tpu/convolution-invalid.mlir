// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{must have rank 3}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{is named twice}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 0, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{one group count must be 1}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 2, batch_group_count = 2> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{one group count must be 1}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 0> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{2 times the kernel's 4 input features}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 2> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{the input's batch must be 2 times}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], batch_group_count = 2> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x1x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{do not divide into 4 groups}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 4> : vector<1x8x4xf32>, vector<3x1x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x3xf32>) {
  // expected-error @below {{must have the kernel's 2 features}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x3xf32> -> vector<1x6x3xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{equally many spatial dimensions}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 0, 1, [], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{`padding` needs 2 values}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{`window_reversal` needs 1 value}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = []> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{`lhs_dilation` needs 1 value}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1, 1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{`window_strides` must be positive}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [0], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{the kernel spans 9}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [4], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}

// -----

func.func @f(%a: vector<1x8x4xf32>, %b: vector<3x4x2xf32>, %c: vector<1x6x2xf32>) {
  // expected-error @below {{must have the size 7}}
  tpu.conv %a, %b, %c <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [1, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x4xf32>, vector<3x4x2xf32>, vector<1x6x2xf32> -> vector<1x6x2xf32>
  return
}
