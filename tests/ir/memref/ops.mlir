// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Making buffers, viewing them, and reading and writing them.
module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: memref<8xf32>, %arg3: memref<4x8xf32>, %arg4: memref<f32>, %arg5: memref<*xf32>, %arg6: memref<8xf32, strided<[2]>>, %arg7: memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>>) {
    %alloc = memref.alloc() : memref<8xf32>
    %alloc_0 = memref.alloc(%arg0)[%arg0] alignment = 64 : memref<?xf32, strided<[1], offset: ?>>
    %alloca = memref.alloca(%arg0) alignment = 8 : memref<4x?xi8, 3>
    %alloca_1 = memref.alloca()[%arg0] : memref<8x256xf32, #tpu.tiled<(8,128),[?,1]>>
    memref.dealloc %arg5 : memref<*xf32>
    %0 = memref.load %arg4[] : memref<f32>
    %1 = memref.load %arg3[%arg0, %arg0] alignment(4) nontemporal(true) invariant(true) : memref<4x8xf32>
    memref.store %arg1, %arg2[%arg0] : memref<8xf32>
    memref.store %arg1, %arg2[%arg0] alignment(4) nontemporal(true) : memref<8xf32>
    memref.copy %arg2, %arg6 : memref<8xf32> to memref<8xf32, strided<[2]>>
    %cast = memref.cast %arg6 : memref<8xf32, strided<[2]>> to memref<?xf32, strided<[?], offset: ?>>
    %cast_2 = memref.cast %arg2 : memref<8xf32> to memref<*xf32>
    %cast_3 = memref.cast %arg5 : memref<*xf32> to memref<*xf32>
    %cast_4 = memref.cast %arg7 : memref<8x256xf32, #tpu.tiled<(1,128),[2,1]>> to memref<8x256xf32>
    %memspacecast = memref.memory_space_cast %arg2 : memref<8xf32> to memref<8xf32, 1>
    %dim = memref.dim %arg5, %arg0 : memref<*xf32>
    %2 = memref.rank %arg5 : memref<*xf32>
    return
  }
}
