// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the index 4 is outside dimension 0 of `vector<4xf32>`}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the position has length 2}}
  %0 = vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%w: vector<4x8xf32>) {
  // expected-error @below {{the results cannot be `(vector<4xf32>)`: `vector<8xf32>` is called for}}
  %0 = vector.extract %w[0] : vector<4xf32> from vector<4x8xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>) {
  // expected-error @below {{it needs 0 operands, one for each dynamic index}}
  %0 = "vector.extract"(%v, %i) <{static_position = array<i64: 0>}> : (vector<4xf32>, index) -> f32
  return
}

// -----

func.func @f(%n: i32, %v: vector<4xf32>) {
  // expected-error @below {{the value must have the element type of the destination, `f32`}}
  %0 = vector.insert %n, %v[0] : i32 into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %v1: vector<1xf32>) {
  // expected-error @below {{the position picks one element, so the value must be a scalar}}
  %0 = vector.insert %v1, %v[0] : vector<1xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%f: f32, %w: vector<4x8xf32>) {
  // expected-error @below {{the position picks a vector of rank 1}}
  %0 = vector.insert %f, %w[0] : f32 into vector<4x8xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{it needs an operand for each element of `vector<4xf32>`}}
  %0 = vector.from_elements %f : vector<4xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{the result must be a vector, with no scalable dimension}}
  %0 = vector.from_elements %f : vector<[1]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the results must be `(f32, f32, f32, f32)`}}
  %0 = "vector.to_elements"(%v) : (vector<4xf32>) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{the result must be a vector whose element is `index` or a signless integer}}
  %0 = vector.step : vector<2x2xindex>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the result must be a vector whose element is `index` or a signless integer}}
  %0 = vector.step : vector<4xi4>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{`vector<4x8xi1>` needs 2 sizes}}
  %0 = vector.create_mask %i : vector<4x8xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{size #0 must be 0 to 4}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{dimension 0 is scalable, so its size must be 0 or 4}}
  %0 = vector.constant_mask [2] : vector<[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{an empty mask must have all its sizes 0}}
  %0 = vector.constant_mask [0, 2] : vector<4x8xi1>
  return
}
