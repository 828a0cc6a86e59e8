// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{it needs a size for each offset}}
  %0 = vector.extract_strided_slice %v offsets = [0, 0], sizes = [4], strides = [1] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{`strides` must be [1]}}
  %0 = vector.extract_strided_slice %v offsets = [0], sizes = [4], strides = [2] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{it has 2 offsets, which is more than `vector<4xf32>` has dimensions}}
  %0 = vector.extract_strided_slice %v offsets = [0, 0], sizes = [4, 1], strides = [1, 1] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the slice of size 4 at offset 1 is outside dimension 0, of size 4}}
  %0 = vector.extract_strided_slice %v offsets = [1], sizes = [4], strides = [1] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the results cannot be `(vector<4xf32>)`: `vector<2xf32>` is called for}}
  %0 = vector.extract_strided_slice %v offsets = [0], sizes = [2], strides = [1] : vector<4xf32> to vector<4xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xf32>) {
  // expected-error @below {{dimension 0 is scalable, so all of [4] must be taken}}
  %0 = vector.extract_strided_slice %sv offsets = [0], sizes = [2], strides = [1] : vector<[4]xf32> to vector<[2]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4x8xf32>) {
  // expected-error @below {{`vector<4x8xf32>` has more dimensions than `vector<4xf32>`}}
  %0 = vector.insert_strided_slice %w, %v offsets = [0], strides = [1, 1] : vector<4x8xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4x8xf32>) {
  // expected-error @below {{it needs an offset for each dimension of `vector<4x8xf32>`}}
  %0 = vector.insert_strided_slice %v, %w offsets = [0], strides = [1] : vector<4xf32> into vector<4x8xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %w: vector<4x8xf32>) {
  // expected-error @below {{the slice of size 4 at offset 5 is outside dimension 1, of size 8}}
  %0 = vector.insert_strided_slice %v, %w offsets = [0, 5], strides = [1] : vector<4xf32> into vector<4x8xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %sv: vector<[4]xf32>) {
  // expected-error @below {{a scalable dimension must be replaced whole}}
  %0 = vector.insert_strided_slice %v, %sv offsets = [0], strides = [1] : vector<4xf32> into vector<[4]xf32>
  return
}
