// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%f: f32) {
  // expected-error @below {{operand `lhs` must be a signless integer of 1 bit or more or `index`, alone}}
  %0 = arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%si: si32) {
  // expected-error @below {{operand `lhs` must be a signless integer of 1 bit or more or `index`, alone}}
  %0 = arith.addi %si, %si : si32
  return
}

// -----

func.func @f(%z: i0) {
  // expected-error @below {{operand `lhs` must be a signless integer of 1 bit or more or `index`, alone}}
  %0 = arith.addi %z, %z : i0
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{operand `lhs` must be a float, alone or in a vector or tensor}}
  %0 = arith.addf %n, %n : i32
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{operand `lhs` must be a float, alone or in a vector or tensor}}
  %0 = arith.addf %m, %m : memref<8xf32>
  return
}

// -----

func.func @f(%n: i32, %l: i64) {
  // expected-error @below {{operands and results must have one type}}
  %0 = "arith.addi"(%n, %l) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{needs 2 operands}}
  %0 = "arith.addi"(%n) : (i32) -> i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`wrap` is not a case of `IntegerOverflowFlags`; the choices are none, nsw}}
  %0 = arith.addi %n, %n overflow<wrap> : i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{result `overflow` must be `i1`, alone or in a vector or tensor}}
  %0:2 = arith.addui_extended %n, %n : i32, i32
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{it works element by element, so operands and results need one shape}}
  %0:2 = arith.addui_extended %vi, %vi : vector<4xi32>, i1
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{result `high` must be `i32`, to match operand `lhs`}}
  %0:2 = "arith.mulsi_extended"(%n, %n) : (i32, i32) -> (i32, i64)
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the attribute `predicate` must be a case of `CmpIPredicate` (eq, ne, slt}}
  %0 = "arith.cmpi"(%n, %n) <{predicate = 10 : i64}> : (i32, i32) -> i1
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{the result must be of a type that fits operand `lhs` (`vector<4xi1>` is}}
  %0 = "arith.cmpf"(%v, %v) <{predicate = 1 : i64}> : (vector<4xf32>, vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the attribute `predicate` is missing; it must be a case of `CmpIPredicate`}}
  %0 = "arith.cmpi"(%n, %n) : (i32, i32) -> i1
  return
}

// -----

func.func @f(%v: vector<4xf32>, %k8: vector<8xi1>) {
  // expected-error @below {{it works element by element, so operands and results need one shape}}
  %0 = arith.select %k8, %v, %v : vector<8xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xf32>, %k: vector<4xi1>) {
  // expected-error @below {{it works element by element, so operands and results need one shape}}
  %0 = arith.select %k, %sv, %sv : vector<4xi1>, vector<[4]xf32>
  return
}

// -----

func.func @f(%c: i1, %n: i32, %f: f32) {
  // expected-error @below {{operand `false_value` must be `i32`, to match operand `true_value`}}
  %0 = "arith.select"(%c, %n, %f) : (i1, i32, f32) -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{the result must be `i32`, to match the attribute `value`}}
  %0 = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

func.func @f() {
  // expected-error @below {{the value must be an integer, a float or elements}}
  %0 = arith.constant "text" : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{integer constants must be signless}}
  %0 = arith.constant 1 : si32
  return
}

// -----

func.func @f() {
  // expected-error @below {{the length of `vector<[2]xi32>` is not known, so its value must be a dense}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}
