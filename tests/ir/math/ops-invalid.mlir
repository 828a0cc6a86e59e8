// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%n: i32) {
  // expected-error @below {{operand `operand` must be a float, alone or in a vector or tensor}}
  %0 = math.sin %n : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand `operand` must be a signless integer or `index`, alone or in a}}
  %0 = math.ctpop %f : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{the result must be `f32`, to match operand `operand`}}
  %0 = "math.exp"(%f) : (f32) -> f16
  return
}

// -----

func.func @f(%h: f16, %f: f32) {
  // expected-error @below {{operands and results must have one type}}
  %0 = "math.fma"(%f, %f, %h) : (f32, f32, f16) -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must be of a type that fits operand `operand` (`vector<4xi1>` is}}
  %0 = "math.isnan"(%v) : (vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand `rhs` must be a signless integer or `index`, alone or in a vector}}
  %0 = math.fpowi %f, %f : f32, f32
  return
}

// -----

func.func @f(%n: i32, %v: vector<4xf32>) {
  // expected-error @below {{operands and results must have one shape}}
  %0 = math.fpowi %v, %n : vector<4xf32>, i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{result `cos` must be `f32`, to match operand `operand`}}
  %0:2 = "math.sincos"(%f) : (f32) -> (f32, f16)
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{`quick` is not a case of `FastMathFlags`; the choices are none, reassoc}}
  %0 = math.sqrt %f fastmath<quick> : f32
  return
}
