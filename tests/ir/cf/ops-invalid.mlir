// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%n: i32) {
  // expected-error @below {{operand `arg` must be `i1`}}
  "cf.assert"(%n) <{msg = "no"}> : (i32) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{the attribute `msg` is missing; it must be a string}}
  "cf.assert"(%c) : (i1) -> ()
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{successor #0 takes `()`}}
  cf.br ^next(%n : i32)
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{successor #0 takes `(f32)`}}
  cf.br ^next(%n : i32)
^next(%x: f32):
  return
}

// -----

func.func @f(%c: i1, %n: i32) {
  // expected-error @below {{successor #1 takes `(i32)`}}
  cf.cond_br %c, ^next(%n : i32), ^next
^next(%x: i32):
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{the weights cannot both be zero}}
  cf.cond_br %c weights([0, 0]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{it needs a weight for each successor, 2}}
  cf.cond_br %c weights([1, 2, 3]), ^next, ^next
^next:
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{the flag must be an integer}}
  cf.switch %f : f32, [default: ^next]
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{successor #1 takes `()`}}
  cf.switch %n : i32, [default: ^next, 1: ^next(%n : i32)]
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{it has 1 case}}
  "cf.switch"(%n)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`case_operand_segments` adds up to 1}}
  "cf.switch"(%n)[^next, ^next] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`case_operand_segments` needs a size for each case, 1}}
  "cf.switch"(%n)[^next, ^next] <{case_operand_segments = array<i32>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`case_values` must be dense elements of the flag's type, `i32`}}
  "cf.switch"(%n)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`case_values` needs a value for each case, 1}}
  "cf.switch"(%n)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  return
}
