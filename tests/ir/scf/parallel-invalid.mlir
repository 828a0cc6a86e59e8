// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f() {
  // expected-error @below {{it needs at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected 1 operand, one for each induction variable}}
  scf.parallel (%x) = (%i, %i) to (%i) step (%i) {
  }
  return
}

// -----

func.func @f(%i: index) {
  %zero = arith.constant 0 : index
  // expected-error @below {{a step must be positive}}
  scf.parallel (%x) = (%i) to (%i) step (%zero) {
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{the body must take an `index` for each step, 1}}
  "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%x: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  // expected-error @below {{each result needs one reduction}}
  %0 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
  }
  return
}

// -----

func.func @f(%n: i32, %i: index, %f: f32) {
  %0 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{operand #0 must have the type of the loop's result, `f32`}}
    scf.reduce(%n : i32) {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  %0 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{region #0 must take two arguments of type `f32`}}
    scf.reduce(%f : f32) {
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%n: i32, %i: index, %f: f32) {
  %0 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @below {{the value must have the type of the region's arguments, `f32`}}
      scf.reduce.return %n : i32
    }
  }
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  %0 = scf.parallel (%x) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{region #0 must end with `scf.reduce.return`, not `ub.unreachable`}}
    scf.reduce(%f : f32) {
    ^bb0(%a: f32, %b: f32):
      ub.unreachable
    }
  }
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  scf.parallel (%x) = (%i) to (%i) step (%i) {
    // expected-error @below {{each operand needs a region}}
    scf.reduce(%f : f32)
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{it needs 1 upper bound}}
  scf.forall (%x) in (4, 4) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{the body must take the indices and then the outputs, `(index)`}}
  scf.forall (%x, %y) = (0) to (4) step (1) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{`mapping` must hold gpu's mappings}}
  scf.forall (%x) in (4) {
  } {mapping = [1]}
  return
}

// -----

func.func @f() {
  scf.forall (%x) in (4) {
    // expected-error @below {{it can hold only `tensor.parallel_insert_slice`}}
    scf.forall.in_parallel {
      %0 = arith.constant 0 : i32
    }
  }
  return
}
