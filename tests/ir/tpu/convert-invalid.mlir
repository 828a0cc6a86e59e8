// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8xf32>, %b: vector<8xi32>) {
  // expected-error @below {{`dst_type` must be}}
  tpu.stochastic_convert_elementwise %a, %b <dst_type = f16> : vector<8xf32>, vector<8xi32> -> vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{must have the shape of the input}}
  tpu.bitcast %a : vector<8xf32> -> vector<4xi32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{rank 2 or more}}
  tpu.bitcast %a : vector<8xf32> -> vector<16xi16>
  return
}

// -----

func.func @f(%a: vector<8x128xf32>) {
  // expected-error @below {{only the second-minor dimension can change}}
  tpu.bitcast %a : vector<8x128xf32> -> vector<8x256xi16>
  return
}

// -----

func.func @f(%a: vector<8xi64>) {
  // expected-error @below {{one or more bits wide}}
  tpu.bitcast %a : vector<8xi64> -> vector<8xindex>
  return
}
