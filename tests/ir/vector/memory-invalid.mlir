// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%i: index, %mm: memref<4x8xf32>) {
  // expected-error @below {{it needs an index for each dimension of `memref<4x8xf32>`}}
  %0 = vector.load %mm[%i] : memref<4x8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<8xf32>) {
  // expected-error @below {{the alignment must be a power of two}}
  %0 = vector.load %m[%i] alignment = 3 : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<8xf32>) {
  // expected-error @below {{`vector<4x8xf32>` has more dimensions than `memref<8xf32>`}}
  %0 = vector.load %m[%i] : memref<8xf32>, vector<4x8xf32>
  return
}

// -----

func.func @f(%i: index, %mv: memref<8xvector<4xf32>>) {
  // expected-error @below {{the vector must be one element of the memref, `vector<4xf32>`}}
  %0 = vector.load %mv[%i] : memref<8xvector<4xf32>>, vector<1xf32>
  return
}

// -----

func.func @f(%i: index, %ms: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{the last dimension of the memref must have the stride 1}}
  %0 = vector.load %ms[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %mtt: memref<8x256xf32, #tpu.tiled<(8,128),[2,1]>>) {
  // expected-error @below {{the last dimension of the memref must have the stride 1}}
  %0 = vector.load %mtt[%i, %i] : memref<8x256xf32, #tpu.tiled<(8,128),[2,1]>>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %vi: vector<4xi32>, %m: memref<8xf32>) {
  // expected-error @below {{the vector must have the element type of the memref, `f32`}}
  vector.store %vi, %m[%i] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @f(%i: index, %v1: vector<1xf32>, %mn: memref<8xf32, strided<[-1]>>) {
  // expected-error @below {{the memref cannot have a negative stride}}
  vector.store %v1, %mn[%i] : memref<8xf32, strided<[-1]>>, vector<1xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %k8: vector<8xi1>, %m: memref<8xf32>) {
  // expected-error @below {{the mask must have the shape of the vector, `vector<4xf32>`}}
  %0 = vector.maskedload %m[%i], %k8, %v : memref<8xf32>, vector<8xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %k: vector<4xi1>, %ms: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{the last dimension of the memref must have the stride 1}}
  %0 = vector.maskedload %ms[%i], %k, %v : memref<8xf32, strided<[2]>>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %k: vector<4xi1>, %mi: memref<8xi32>) {
  // expected-error @below {{the vector must have the element type of the memref, `i32`}}
  vector.maskedstore %mi[%i], %k, %v : memref<8xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%i: index, %v: vector<4xf32>, %k: vector<4xi1>, %mtt: memref<8x256xf32, #tpu.tiled<(8,128),[2,1]>>) {
  // expected-error @below {{the last dimension of the memref must have the stride 1}}
  vector.maskedstore %mtt[%i, %i], %k, %v : memref<8x256xf32, #tpu.tiled<(8,128),[2,1]>>, vector<4xi1>, vector<4xf32>
  return
}
