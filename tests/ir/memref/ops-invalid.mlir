// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f() {
  // expected-error @below {{`memref<?xf32>` needs 1 dynamic size}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{`memref<8xf32>` needs 0 symbols}}
  %0 = memref.alloc()[%i] : memref<8xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`memref<8x256xf32, #tpu.tiled<(8,128),[?,1]>>` needs 1 symbol}}
  %0 = memref.alloc() : memref<8x256xf32, #tpu.tiled<(8,128),[?,1]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the alignment must be a power of two}}
  %0 = memref.alloc() alignment = 3 : memref<8xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the tile has more dimensions than the memref, `memref<f32}}
  %0 = memref.alloca() : memref<f32, #tpu.tiled<(8,128),[]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`memref<?xf32>` needs 1 dynamic size}}
  %0 = "memref.alloca"() : () -> memref<?xf32>
  return
}

// -----

// expected-error @below {{it must stand inside an op that frees its stack, such as a function}}
%0 = memref.alloca() : memref<f32>

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{operand `memref` must be a memref}}
  memref.dealloc %t : tensor<4xf32>
  return
}

// -----

func.func @f(%i: index, %mm: memref<4x8xf32>) {
  // expected-error @below {{it needs an index for each dimension of `memref<4x8xf32>`}}
  %0 = memref.load %mm[%i] : memref<4x8xf32>
  return
}

// -----

func.func @f(%n: i32, %i: index, %m: memref<8xf32>) {
  // expected-error @below {{operand `value` must be `f32`, to match operand `memref`}}
  "memref.store"(%n, %m, %i) : (i32, memref<8xf32>, index) -> ()
  return
}

// -----

func.func @f(%m: memref<8xf32>, %mi: memref<8xi32>) {
  // expected-error @below {{the operands must have one element type}}
  memref.copy %m, %mi : memref<8xf32> to memref<8xi32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %mm: memref<4x8xf32>) {
  // expected-error @below {{the operands must have one shape}}
  memref.copy %m, %mm : memref<8xf32> to memref<4x8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{operands and results must have one shape}}
  %0 = memref.cast %m : memref<8xf32> to memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{`memref<8xf32>` cannot become `memref<8xf32, strided<[2]>>`: the layouts}}
  %0 = memref.cast %m : memref<8xf32> to memref<8xf32, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{`memref<8xf32>` cannot become `memref<8xf32, 1>`: the memory spaces differ}}
  %0 = memref.cast %m : memref<8xf32> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%mu: memref<*xf32>) {
  // expected-error @below {{`memref<*xf32>` cannot become `memref<*xf32, 1>`: the memory spaces differ}}
  %0 = memref.cast %mu : memref<*xf32> to memref<*xf32, 1>
  return
}

// -----

func.func @f(%m: memref<8xf32>) {
  // expected-error @below {{`memref<8xf32>` cannot become `memref<?xf32, 1>`: only the memory space can}}
  %0 = memref.memory_space_cast %m : memref<8xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f(%i: index, %m0: memref<f32>) {
  // expected-error @below {{operand `source` must be a memref, not of rank 0}}
  %0 = memref.dim %m0, %i : memref<f32>
  return
}
