// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f() {
  // expected-error @below {{the attribute `value` must be a `#ub.poison`}}
  %0 = "ub.poison"() <{value = 1 : i32}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{a terminator must be the last op of its block}}
  ub.unreachable
  return
}
