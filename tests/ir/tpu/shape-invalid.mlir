// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{keep their type and their number}}
  tpu.reshape %a : vector<8xf32> -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{keep their type and their number}}
  tpu.reshape %a : vector<8xf32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>) {
  // expected-error @below {{must name every dimension}}
  tpu.transpose %a, [0] : vector<8x4xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>) {
  // expected-error @below {{is named twice}}
  tpu.transpose %a, [1, 1] : vector<8x4xf32> -> vector<4x4xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>) {
  // expected-error @below {{must hold `f32` in the shape [4, 8]}}
  tpu.transpose %a, [1, 0] : vector<8x4xf32> -> vector<8x4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{two or more vectors}}
  "tpu.concatenate"() <{dimension = 0 : i32}> : () -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{two or more vectors}}
  tpu.concatenate %a in 0 : vector<8xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xf32>) {
  // expected-error @below {{has no dimension 1}}
  tpu.concatenate %a, %b in 1 : vector<8xf32>, vector<8xf32> -> vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<8x2xf32>, %b: vector<8x4xf32>) {
  // expected-error @below {{can differ only in the size of dimension 0}}
  tpu.concatenate %a, %b in 0 : vector<8x2xf32>, vector<8x4xf32> -> vector<16x2xf32>
  return
}

// -----

func.func @f(%a: vector<9223372036854775807xf32>, %b: vector<1xf32>) {
  // expected-error @below {{overflows}}
  tpu.concatenate %a, %b in 0 : vector<9223372036854775807xf32>, vector<1xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xf32>) {
  // expected-error @below {{vector<16xf32>}}
  tpu.concatenate %a, %b in 0 : vector<8xf32>, vector<8xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<8x2xi32>) {
  // expected-error @below {{outside the dimensions [0]}}
  tpu.dynamic_gather %a[%b] in [0] : vector<8x4xf32>, vector<8x2xi32> -> vector<8x2xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<2xi32>) {
  // expected-error @below {{vector<2xf32>}}
  tpu.dynamic_gather %a[%b] in [0] : vector<8xf32>, vector<2xi32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: i32) {
  // expected-error @below {{has no dimension -1}}
  tpu.dynamic_rotate %a by %b dim -1 : vector<8xf32>, i32 -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: i32) {
  // expected-error @below {{cannot be negative}}
  tpu.dynamic_rotate %a by %b dim 0 <stride = -1, stride_dimension = 0> : vector<8xf32>, i32 -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: i32) {
  // expected-error @below {{has no dimension 1}}
  tpu.dynamic_rotate %a by %b dim 0 <stride = 1, stride_dimension = 1> : vector<8xf32>, i32 -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: i32) {
  // expected-error @below {{go together}}
  tpu.dynamic_rotate %a by %b dim 0 <stride = 1> : vector<8xf32>, i32 -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: i32) {
  // expected-error @below {{an `si32`}}
  "tpu.dynamic_rotate"(%a, %b) <{dimension = 0 : i32}> : (vector<8xf32>, i32) -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<1xf32>, %b: vector<1xf32>) {
  // expected-error @below {{rank 2 or 3}}
  tpu.sublane_shuffle %a, %b, [0] : vector<1xf32>, vector<1xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<2x4xf32>, %b: vector<2x4xf32>) {
  // expected-error @below {{each of the 2 sublanes}}
  tpu.sublane_shuffle %a, %b, [0] : vector<2x4xf32>, vector<2x4xf32> -> vector<2x4xf32>
  return
}

// -----

func.func @f(%a: vector<2x4xf32>, %b: vector<2x4xf32>) {
  // expected-error @below {{there is no sublane 4}}
  tpu.sublane_shuffle %a, %b, [0, 4] : vector<2x4xf32>, vector<2x4xf32> -> vector<2x4xf32>
  return
}
