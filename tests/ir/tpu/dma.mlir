// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Copies between memories.
module {
  func.func @enqueue_dma(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg5: i32, %arg6: i32, %arg7: memref<?x128xf32, #tpu.memory_space<vmem>>) {
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1>
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg5)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%arg6)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg5) core_id(%arg6)
    tpu.enqueue_dma source(%arg7 : memref<?x128xf32, #tpu.memory_space<vmem>>) target(%arg7 : memref<?x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    return
  }
  func.func @enqueue_dma_on_sc_scalar_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg5: i32, %arg6: i32, %arg7: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <strict_ordering = true>
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) device_id(%arg5) core_id(%arg6) subcore_id(%arg7)
    return
  }
  func.func @enqueue_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1, strict_ordering = true>
    return
  }
  func.func @wait_dma(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: i32, %arg5: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg6: i32) {
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 1, wait_target = true>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) <wait_target = false>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%arg5 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%arg6) <wait_target = false>
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) core_id(%arg6) <wait_target = false>
    return
  }
  func.func @wait_dma_on_sc_vector_subcore(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: i32, %arg5: i32, %arg6: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%arg4) core_id(%arg5) subcore_id(%arg6) <strict_ordering = true, wait_target = true>
    return
  }
  func.func @wait_dma2(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg3: i32, %arg4: i32) {
    tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>)
    tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) device_id(%arg3)
    tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) core_id(%arg4)
    tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) device_id(%arg3) core_id(%arg4)
    return
  }
  func.func @wait_dma2_on_sc_vector_subcore(%arg0: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.wait_dma2 semaphore(%arg0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) src(%arg1 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>) <strict_ordering = true>
    return
  }
}
