// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%n: i32) {
  // expected-error @below {{operand `cond` must be `i1`}}
  llvm.intr.assume %n : i32
  return
}

// -----

func.func @f(%c: i1, %i: index) {
  // expected-error @below {{operand `op_bundle_operands` must be a type that LLVM has}}
  llvm.intr.assume %c ["align"(%i : index)] : i1
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{each bundle needs a tag}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{the tag of a bundle must be a string}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1]}> : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{`op_bundle_sizes` adds up to 1}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["align"]}> : (i1) -> ()
  return
}
