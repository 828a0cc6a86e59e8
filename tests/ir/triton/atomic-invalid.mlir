// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f(%p: !tt.ptr<i32>) {
  // expected-error @below {{`relaxed` or `acquire`}}
  %0 = tt.atomic_load release, gpu, %p : (!tt.ptr<i32>) -> i32
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i4>) {
  // expected-error @below {{8 bits or more}}
  %0 = tt.atomic_load relaxed, gpu, %p : (!tt.ptr<i4>) -> i4
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %x: i32) {
  // expected-error @below {{`relaxed` or `release`}}
  tt.atomic_store acq_rel, gpu, %p, %x : !tt.ptr<i32>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<!tt.fp4e2m1x2>, %x: !tt.fp4e2m1x2) {
  // expected-error @below {{an integer or a float of}}
  tt.atomic_store relaxed, gpu, %p, %x : !tt.ptr<!tt.fp4e2m1x2>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i8>, %x: i8) {
  // expected-error @below {{16, 32 or 64 bits}}
  %0 = tt.atomic_poll relaxed, gpu, %p, %x : !tt.ptr<i8>, i8 -> i1
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %x: i32) {
  // expected-error @below {{`relaxed` or `acquire`}}
  %0 = tt.atomic_poll release, gpu, %p, %x : !tt.ptr<i32>, i32 -> i1
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32, "constant">, %x: i32) {
  // expected-error @below {{`!tt.ptr<i32>`}}
  %0 = tt.atomic_rmw add, relaxed, gpu, %p, %x : (!tt.ptr<i32, "constant">, i32) -> i32
  tt.return
}
