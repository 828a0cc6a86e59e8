// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%c: i1, %n: i32) {
  // expected-error @below {{it has results, and so needs an `else` region}}
  %0 = scf.if %c -> i32 {
    scf.yield %n : i32
  }
  return
}

// -----

func.func @f(%c: i1, %n: i32, %f: f32) {
  // expected-error @below {{the results are `(i32)`}}
  %0 = scf.if %c -> i32 {
    scf.yield %n : i32
  } else {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{region #0 cannot take arguments}}
  "scf.if"(%c) ({
  ^bb0(%x: i32):
    scf.yield
  }, {
  }) : (i1) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the case 1 is there twice}}
  scf.index_switch %i
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{region `case_regions` cannot be empty}}
  scf.index_switch %i
  case 1 {
  }
  default {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the case 1 must end with `scf.yield`, not `ub.unreachable`}}
  scf.index_switch %i
  case 1 {
    ub.unreachable
  }
  default {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{each case needs a region}}
  "scf.index_switch"(%i) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  // expected-error @below {{the results are `(i32)`}}
  %0 = scf.index_switch %i -> i32
  default {
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{the results are `(i32)`}}
  %0 = scf.execute_region -> i32 {
    scf.yield
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{region `region` cannot be empty}}
  scf.execute_region {
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{it must stand directly inside `scf.execute_region` or `scf.for` or `scf.if`}}
  scf.yield
}
