// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Copies that gather and scatter.
module {
  func.func @enqueue_indirect_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8xi32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem_shared>>, %arg5: vector<8xi32>, %arg6: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.enqueue_indirect_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%arg2 : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_indirect_dma source(%arg4 : memref<16x128xf32, #tpu.memory_space<vmem_shared>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%arg5 : vector<8xi32>) offset_filter(%arg6) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_indirect_dma source(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) offsets(%arg2 : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <add = true>
    return
  }
  func.func @wait_indirect_dma_on_sc_vector_subcore(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<16x128xf32, #tpu.memory_space<vmem_shared>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.wait_indirect_dma semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>)
    tpu.wait_indirect_dma semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) dst(%arg3 : memref<16x128xf32, #tpu.memory_space<vmem_shared>>)
    return
  }
}
