// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%f: f32) {
  // expected-error @below {{operand `lower_bound` must be a signless integer or `index`}}
  scf.for %x = %f to %f step %f : f32 {
  }
  return
}

// -----

func.func @f(%n: i32, %i: index) {
  // expected-error @below {{operand `step` must be `index`, to match operand `lower_bound`}}
  "scf.for"(%i, %i, %n) ({
  ^bb0(%x: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the body must take the induction variable}}
  "scf.for"(%i, %i, %i) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the induction variable must have the type of the bounds, `index`}}
  "scf.for"(%i, %i, %i) ({
  ^bb0(%x: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the carried arguments of the body are `(f32)`}}
  "scf.for"(%i, %i, %i) ({
  ^bb0(%x: index, %y: f32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%n: i32, %i: index) {
  // expected-error @below {{expected 1 type, one for each initial value}}
  %0 = scf.for %x = %i to %i step %i iter_args(%y = %n) -> (i32, i32) {
  }
  return
}

// -----

func.func @f(%n: i32, %i: index, %f: f32) {
  // expected-error @below {{the results are `(i32)`}}
  %0 = scf.for %x = %i to %i step %i iter_args(%y = %n) -> i32 {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{the region `before` must end with `scf.condition`, not `scf.yield`}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{the region `after` must end with `scf.yield`, not `scf.condition`}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.condition(%c)
  }
  return
}

// -----

func.func @f(%c: i1, %n: i32) {
  // expected-error @below {{the results are `()`}}
  scf.while : () -> () {
    scf.condition(%c) %n : i32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %n: i32) {
  // expected-error @below {{the arguments of `after` are `()`}}
  %0 = scf.while : () -> i32 {
    scf.condition(%c) %n : i32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %n: i32) {
  // expected-error @below {{the arguments of `before` are `()`}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield %n : i32
  }
  return
}
