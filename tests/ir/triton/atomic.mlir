// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Atomic accesses.
module {
  tt.func @scalars(%arg0: !tt.ptr<i32>) {
    %0 = tt.atomic_load acquire, gpu, %arg0 : (!tt.ptr<i32>) -> i32
    tt.atomic_store release, sys, %arg0, %0 : !tt.ptr<i32>
    %1 = tt.atomic_poll relaxed, cta, %arg0, %0 : !tt.ptr<i32>, i32 -> i1
    %2 = tt.atomic_rmw exch, acq_rel, gpu, %arg0, %0 : (!tt.ptr<i32>, i32) -> i32
    %3 = tt.atomic_cas acq_rel, gpu, %arg0, %0, %2 : (!tt.ptr<i32>, i32, i32) -> i32
    tt.return
  }
  tt.func @tensors(%arg0: tensor<4x!tt.ptr<i16>>, %arg1: tensor<4xi1>, %arg2: i64) {
    %0 = tt.atomic_load relaxed, gpu, %arg0, %arg1 : (tensor<4x!tt.ptr<i16>>, tensor<4xi1>) -> tensor<4xi16>
    tt.atomic_store relaxed, cta, %arg0, %0, %arg1 : tensor<4x!tt.ptr<i16>>
    %1 = tt.atomic_poll acquire, sys, %arg0, %0 timeout %arg2 : tensor<4x!tt.ptr<i16>>, tensor<4xi16> -> tensor<4xi1>
    %2 = tt.atomic_rmw umax, release, gpu, %arg0, %0, %arg1 : (tensor<4x!tt.ptr<i16>>, tensor<4xi16>, tensor<4xi1>) -> tensor<4xi16>
    tt.return
  }
}
