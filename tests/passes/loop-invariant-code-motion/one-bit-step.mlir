// RUN: smalti-opt %s --loop-invariant-code-motion | FileCheck %s

// With its sign, `true` is a step of -1. That loop must not come to run where it did not.
// CHECK:      scf.for %{{.*}} step %arg0
// CHECK-NEXT:   scf.for %{{.*}} step %true
func.func @stays(%n: index, %bit: i1) {
  %true = arith.constant true
  scf.for %i = %n to %n step %n {
    scf.for %j = %bit to %bit step %true : i1 {
    }
  }
  return
}
