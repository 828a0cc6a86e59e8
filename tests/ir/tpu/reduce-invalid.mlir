// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{has no dimension 1}}
  tpu.reduce <sum>, %a [1] : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{is named twice}}
  tpu.reduce <sum>, %a [0, 0] : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must hold `f32` in the shape [1]}}
  tpu.reduce <sum>, %a [0] : vector<8xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{use `maxf`, `maxsi` or `maxui`}}
  tpu.reduce <max>, %a [0] : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must be a sum, a maximum or a minimum}}
  tpu.reduce <arg_max>, %a [0] : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8xi32>) {
  // expected-error @below {{`maxf` needs floats}}
  tpu.reduce <maxf>, %a [0] : vector<8xi32> -> vector<1xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{`minui` needs integers}}
  tpu.reduce <minui>, %a [0] : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>) {
  // expected-error @below {{the kind must be `arg_max`}}
  tpu.reduce_index %a <axis = 0, kind = sum> : vector<8x4xf32> -> vector<1x4xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xi32>) {
  // expected-error @below {{needs `f32` or `bf16`}}
  tpu.reduce_index %a <axis = 0, kind = arg_min> : vector<8x4xi32> -> vector<1x4xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xi32>) {
  // expected-error @below {{needs a mask}}
  tpu.reduce_index %a <axis = 0, kind = find_first_set> : vector<8x4xi32> -> vector<1x4xi32>
  return
}

// -----

func.func @f(%a: vector<65537x4xbf16>) {
  // expected-error @below {{serves 65536 elements}}
  tpu.reduce_index %a <axis = 0, kind = arg_min> : vector<65537x4xbf16> -> vector<1x4xi16>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{rank 2 or more}}
  tpu.reduce_index %a <axis = 0, kind = arg_min> : vector<8xf32> -> vector<1xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xbf16>) {
  // expected-error @below {{must hold `i16` in the shape [1, 4]}}
  tpu.reduce_index %a <axis = 0, kind = arg_min> : vector<8x4xbf16> -> vector<1x4xi32>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{must be `sum` or `find_first_set`}}
  tpu.all_reduce %a <dim = 0, kind = maxui> : vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{must hold signless integers}}
  tpu.all_reduce %a <dim = 0, kind = sum> : vector<8xi1> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must have the shape of the input}}
  tpu.all_reduce %a <dim = 0, kind = arg_max> : vector<8xf32> -> vector<4xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must hold `i32` indices}}
  tpu.all_reduce %a <dim = 0, kind = arg_max> : vector<8xf32> -> vector<8xi16>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{has no dimension -1}}
  tpu.all_reduce %a <dim = -1, kind = arg_max> : vector<8xf32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must have the type of the input}}
  tpu.all_reduce %a <dim = 0, kind = sum> : vector<8xf32> -> vector<1xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{has no dimension 1}}
  tpu.scan <sum>, %a <dimension = 1> : vector<8xf32>, -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{the kind for a mask must be `sum`}}
  tpu.scan <maxui>, %a <dimension = 0> : vector<8xi1>, -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xi1>, %b: vector<8xi1>) {
  // expected-error @below {{cannot itself be masked}}
  tpu.scan <sum>, %a masked %b <dimension = 0> : vector<8xi1>, vector<8xi1> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xf32>, %b: vector<4xi1>) {
  // expected-error @below {{as long as the scanned dimension, 8}}
  tpu.scan <sum>, %a masked %b <dimension = 0> : vector<8x4xf32>, vector<4xi1> -> vector<8x4xf32>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{must hold `i32` in the shape [8]}}
  tpu.scan <sum>, %a <dimension = 0> : vector<8xi1>, -> vector<8xi16>
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<4xi32>) {
  // expected-error @below {{the values must have the shape of the keys}}
  tpu.sort %a, %b : (vector<8xf32>, vector<4xi32>) -> (vector<8xi1>, vector<8xf32>, vector<4xi32>)
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xi32>, %c: vector<4xi1>) {
  // expected-error @below {{the mask must have the shape of the keys}}
  tpu.sort %a, %b masked %c : (vector<8xf32>, vector<8xi32>, vector<4xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
  return
}

// -----

func.func @f(%a: vector<8xf32>, %b: vector<8xi32>) {
  // expected-error @below {{`sorted_keys` must be `vector<8xf32>`}}
  tpu.sort %a, %b : (vector<8xf32>, vector<8xi32>) -> (vector<8xi1>, vector<8xi32>, vector<8xi32>)
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{output mask must have the shape of the keys}}
  tpu.sort %a, %a : (vector<8xf32>, vector<8xf32>) -> (vector<4xi1>, vector<8xf32>, vector<8xf32>)
  return
}
