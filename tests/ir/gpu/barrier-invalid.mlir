// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%bar: !gpu.named_barrier) {
  // expected-error @below {{the scope of a named barrier must be `workgroup`}}
  gpu.barrier named(%bar : !gpu.named_barrier) scope <cluster>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{operand `named_barrier` must be `!gpu.named_barrier`}}
  gpu.barrier named(%n : i32)
  return
}

// -----

func.func @f() {
  // expected-error @below {{the attribute `address_spaces` must be an array whose every element is a}}
  gpu.barrier memfence [1]
  return
}
