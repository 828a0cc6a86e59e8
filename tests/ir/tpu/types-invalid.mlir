// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{the underlying type must be a float}}
func.func private @f(!tpu.float8_exmy<i8>)
