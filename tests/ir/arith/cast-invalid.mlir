// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%n: i32) {
  // expected-error @below {{the result must be wider than the input, `i32`}}
  %0 = arith.extsi %n : i32 to i32
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{operand `input` must be a signless integer of 1 bit or more, alone or in a}}
  %0 = arith.extui %i : index to i64
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the result must be narrower than the input, `i32`}}
  %0 = arith.trunci %n : i32 to i64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{the result must be wider than the input, `f32`}}
  %0 = arith.extf %f : f32 to f16
  return
}

// -----

func.func @f(%h: f16) {
  // expected-error @below {{the result must be narrower than the input, `f16`}}
  %0 = arith.truncf %h : f16 to bf16
  return
}

// -----

func.func @f(%h: f16) {
  // expected-error @below {{the result must be as wide as the input, `f16`}}
  %0 = arith.convertf %h : f16 to f32
  return
}

// -----

func.func @f(%h: f16) {
  // expected-error @below {{the result must be another float than the input}}
  %0 = arith.convertf %h : f16 to f16
  return
}

// -----

func.func @f(%h: f16) {
  // expected-error @below {{the result must be as wide as the input, `f16`}}
  %0 = arith.bitcast %h : f16 to i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{it must cast between an integer and `index`}}
  %0 = arith.index_cast %n : i32 to i64
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{it must cast between an integer and `index`}}
  %0 = arith.index_castui %i : index to index
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{operands and results must have one shape}}
  %0 = arith.sitofp %vi : vector<4xi32> to vector<8xf32>
  return
}

// -----

func.func @f(%ti: tensor<?xi32>) {
  // expected-error @below {{tensors must be ranked, and keep their sizes and encoding}}
  %0 = arith.sitofp %ti : tensor<?xi32> to tensor<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{it works element by element, so operands and results need one shape}}
  %0 = arith.fptosi %v : vector<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%h: f16, %vh: vector<4xf16>) {
  // expected-error @below {{the result must have the shape of the input, `f16`}}
  %0 = arith.scaling_extf %h, %vh : f16, vector<4xf16> to vector<4xf32>
  return
}

// -----

func.func @f(%h: f16) {
  // expected-error @below {{the result must be narrower than the input, `f16`}}
  %0 = arith.scaling_truncf %h, %h : f16, f16 to f32
  return
}
