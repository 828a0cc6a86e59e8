// RUN: smalti-opt %s --allow-unregistered-dialect --verify-roundtrip | diff -I '^//' %s -
// Accesses by one thread, through a pointer that is kept as text.
module {
  func.func @masked(%arg0: !llvm.ptr<1>, %arg1: i1, %arg2: f32) {
    %0 = amdg.masked_load %arg0, %arg1, %arg2 volatile true : (!llvm.ptr<1>, i1, f32) -> f32
    amdg.masked_store %arg0, %0, %arg1 : !llvm.ptr<1>, f32, i1
    return
  }
}
