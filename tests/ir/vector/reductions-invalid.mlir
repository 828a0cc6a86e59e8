// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{the vector must have rank 0 or 1}}
  %0 = vector.reduction <add>, %w : vector<4x8xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{`xor` does not apply to `f32`}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must be `f32`, to match operand `vector`}}
  %0 = vector.reduction <add>, %v : vector<4xf32> into f16
  return
}

// -----

func.func @f(%vz: vector<4xi0>) {
  // expected-error @below {{operand `vector` must be a vector whose element is a type wider than 0 bits}}
  %0 = vector.reduction <add>, %vz : vector<4xi0> into i0
  return
}

// -----

func.func @f(%z: i0, %vz: vector<4xi0>) {
  // expected-error @below {{operand `source` must be a vector of rank 1 or more whose element is a type}}
  %0 = vector.multi_reduction <add>, %vz, %z [0] : vector<4xi0> to i0
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4x8xf32>) {
  // expected-error @below {{`reduction_dims` holds 2, which is no dimension of `vector<4x8xf32>`}}
  %0 = vector.multi_reduction <add>, %w, %v [2] : vector<4x8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4x8xf32>) {
  // expected-error @below {{the result must be `vector<4x8xf32>` without the dimensions [0]}}
  %0 = vector.multi_reduction <add>, %w, %v [0] : vector<4x8xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%vi: vector<4xi32>, %w: vector<4x8xf32>) {
  // expected-error @below {{the result must have the element type of the source, `f32`}}
  %0 = vector.multi_reduction <add>, %w, %vi [1] : vector<4x8xf32> to vector<4xi32>
  return
}
