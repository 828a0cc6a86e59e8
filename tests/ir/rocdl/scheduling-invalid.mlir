// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{the mask must be}}
"rocdl.sched.barrier"() <{mask = "valu"}> : () -> ()
