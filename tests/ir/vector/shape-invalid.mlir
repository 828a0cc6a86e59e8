// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must have the element type of the source, `f32`}}
  %0 = vector.shape_cast %v : vector<4xf32> to vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must have as many elements as the source, `vector<4xf32>`}}
  %0 = vector.shape_cast %v : vector<4xf32> to vector<4x8xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must have as many scalable dimensions as the source}}
  %0 = vector.shape_cast %v : vector<4xf32> to vector<[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{a row of the result must have the 128 bits of a row of the source}}
  %0 = vector.bitcast %v : vector<4xf32> to vector<4xf16>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{only the size of the last dimension can change}}
  %0 = vector.bitcast %w : vector<4x8xf32> to vector<8x4xf32>
  return
}

// -----

func.func @f(%vz: vector<4xi0>) {
  // expected-error @below {{operand `source` must be a vector whose element is a type wider than 0 bits}}
  %0 = vector.bitcast %vz : vector<4xi0> to vector<4xi0>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the source must have the element type of the result, `f32`}}
  %0 = vector.broadcast %n : i32 to vector<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{the source must be a scalar or a vector}}
  %0 = vector.broadcast %t : tensor<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{`vector<4x8xf32>` has more dimensions than the result, `vector<4xf32>`}}
  %0 = vector.broadcast %w : vector<4x8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{only a dimension of size 1 can be repeated}}
  %0 = vector.broadcast %v : vector<4xf32> to vector<4x8xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{`permutation` holds 0 twice}}
  %0 = vector.transpose %w, [0, 0] : vector<4x8xf32> to vector<4x8xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{`permutation` holds 2, which is no dimension of `vector<4x8xf32>`}}
  %0 = vector.transpose %w, [0, 2] : vector<4x8xf32> to vector<4x8xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{`permutation` must hold every dimension of `vector<4x8xf32>`}}
  %0 = vector.transpose %w, [0] : vector<4x8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{the result must have the shape [8, 4]}}
  %0 = vector.transpose %w, [1, 0] : vector<4x8xf32> to vector<4x8xf32>
  return
}
