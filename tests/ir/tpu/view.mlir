// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Views of memrefs, and questions about them.
module {
  func.func @memref_slice(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg6: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg7: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg8: memref<?x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.memref_slice %arg0[%arg1, %arg2] : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.memref_slice %arg0[%arg1, %arg2] <%arg3> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.memory_space<vmem>>
    %2 = tpu.memref_slice %arg0[%arg1, %arg2] <%arg3, %arg4> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x?xf32, #tpu.memory_space<vmem>>
    %3 = tpu.memref_slice %arg5[%arg1, %arg2] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %4 = tpu.memref_slice %arg6[%arg1] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %5 = tpu.memref_slice %arg7[] : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    %6 = tpu.memref_slice %arg8[%arg1, %arg2] : memref<?x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @shared_memref_slice_on_sc_vector_subcore(%arg0: memref<8x128xi32, #tpu.memory_space<vmem_shared>>, %arg1: memref<8x128xi32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.shared_memref_slice %arg0 : memref<8x128xi32, #tpu.memory_space<vmem_shared>> -> memref<8x8xi32, #tpu.memory_space<vmem>>
    %1 = tpu.shared_memref_slice %arg1 : memref<8x128xi32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem_shared>> -> memref<8x8xi32, #tpu.tiled<(8,8),[1,1]>, #tpu.memory_space<vmem>>
    return
  }
  func.func @memref_squeeze(%arg0: memref<1x16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.memref_squeeze %arg0 : memref<1x16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.memref_squeeze %arg1 : memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %2 = tpu.memref_squeeze %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @memref_reshape(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
    %0 = tpu.memref_reshape %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.memref_reshape %arg1 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.tiled<(8,128),[1,1,1]>, #tpu.memory_space<vmem>>
    %2 = tpu.memref_reshape %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2048xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @memref_pad(%arg0: memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<5x100xf32, #tpu.memory_space<vmem>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.memref_pad %arg0 : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %1 = tpu.memref_pad %arg1 : memref<5x100xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %2 = tpu.memref_pad %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @memref_bitcast(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) {
    %0 = tpu.memref_bitcast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
    %1 = tpu.memref_bitcast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<32x128xbf16, #tpu.memory_space<vmem>>
    %2 = tpu.memref_bitcast %arg1 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<32x128xbf16, #tpu.tiled<(16,128)(2,1),[1,1]>, #tpu.memory_space<vmem>>
    return
  }
  func.func @reinterpret_cast(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: i32, %arg2: i32, %arg3: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg4: i32, %arg5: i32) {
    %0 = tpu.reinterpret_cast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2048xi32, #tpu.memory_space<vmem>>
    %1 = tpu.reinterpret_cast %arg0 %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %2 = tpu.reinterpret_cast %arg0<%arg2> : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.reinterpret_cast %arg3 [%arg4] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[?,1]>, #tpu.memory_space<vmem>>
    %4 = tpu.reinterpret_cast %arg3 %arg1<%arg2> [%arg4, %arg5] : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<?x128xf32, #tpu.tiled<(8,128),[?,?]>, #tpu.memory_space<vmem>>
    return
  }
  func.func @erase_memref_layout(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.erase_memref_layout %arg0 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.erase_memref_layout %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @annotate(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.annotate %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.annotate %arg0 <no_store = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
    %2 = tpu.annotate %arg0 <no_bank_conflict = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.annotate %arg0 <no_hazard = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
    %4 = tpu.annotate %arg0 <no_hazard_no_deps = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
    %5 = tpu.annotate %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @annotate_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.annotate %arg0 <no_bank_conflict = true, no_hazard = true> : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    return
  }
  func.func @tile_size(%arg0: memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.tile_size %arg0, 0 : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %1 = tpu.tile_size %arg1, 1 : memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @memref_memory_space_is(%arg0: memref<16x128xf32, #tpu.memory_space<any>>, %arg1: memref<16x128xf32>) {
    %0 = tpu.memref_memory_space_is %arg0, <vmem> : memref<16x128xf32, #tpu.memory_space<any>>
    %1 = tpu.memref_memory_space_is %arg0, <smem> : memref<16x128xf32, #tpu.memory_space<any>>
    %2 = tpu.memref_memory_space_is %arg0, <hbm> : memref<16x128xf32, #tpu.memory_space<any>>
    %3 = tpu.memref_memory_space_is %arg0, <cmem> : memref<16x128xf32, #tpu.memory_space<any>>
    %4 = tpu.memref_memory_space_is %arg0, <semaphore_mem> : memref<16x128xf32, #tpu.memory_space<any>>
    %5 = tpu.memref_memory_space_is %arg0, <vmem_shared> : memref<16x128xf32, #tpu.memory_space<any>>
    %6 = tpu.memref_memory_space_is %arg0, <host> : memref<16x128xf32, #tpu.memory_space<any>>
    %7 = tpu.memref_memory_space_is %arg0, <vmem, tc> : memref<16x128xf32, #tpu.memory_space<any>>
    %8 = tpu.memref_memory_space_is %arg0, <smem, sc_scalar_subcore> : memref<16x128xf32, #tpu.memory_space<any>>
    %9 = tpu.memref_memory_space_is %arg1, <vmem> : memref<16x128xf32>
    return
  }
}
