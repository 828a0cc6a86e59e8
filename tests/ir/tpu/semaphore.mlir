// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Semaphores and barriers.
module {
  func.func @sem_alloc() {
    %0 = tpu.sem_alloc : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.sem_alloc : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.sem_alloc : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %3 = tpu.sem_alloc : memref<2x3x!tpu.semaphore>
    return
  }
  func.func @sem_barrier() {
    %0 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
    return
  }
  func.func @sem_read(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
    %0 = tpu.sem_read %arg0 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> i32
    %1 = tpu.sem_read %arg1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> i32
    return
  }
  func.func @sem_wait(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32) {
    tpu.sem_wait %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    return
  }
  func.func @sem_wait_on_sc_vector_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.sem_wait %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
    return
  }
  func.func @sem_signal(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32, %arg2: i32, %arg3: i32) {
    tpu.sem_signal %arg0, %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %arg0, %arg1 device_id %arg2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %arg0, %arg1 core_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %arg0, %arg1 device_id %arg2 core_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    return
  }
  func.func @sem_signal_on_sc_scalar_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    tpu.sem_signal %arg0, %arg1 device_id %arg2 core_id %arg3 subcore_id %arg4 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
    return
  }
  func.func @sem_signal_on_sc_vector_subcore(%arg0: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, tc>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.sem_signal %arg0, %arg1 core_id %arg2 subcore_id %arg3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %arg4, %arg1 core_id %arg2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, tc>>
    return
  }
  func.func @barrier(%arg0: index) {
    tpu.barrier barrier_id(%arg0)
    return
  }
  func.func @barrier_on_sc_vector_subcore(%arg0: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.barrier barrier_id(%arg0) {note}
    return
  }
  func.func @fetch_and_add_sync_on_sc_vector_subcore(%arg0: memref<4xi32, #tpu.memory_space<smem>>, %arg1: i32, %arg2: i32, %arg3: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.fetch_and_add_sync %arg0[%arg1], %arg2, %arg3 : memref<4xi32, #tpu.memory_space<smem>>, i32 -> i32
    return
  }
  func.func @fetch_and_add_sync_on_sc_scalar_subcore(%arg0: memref<4xi32, #tpu.memory_space<smem, sc_vector_subcore>>, %arg1: i32, %arg2: i32, %arg3: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    %0 = tpu.fetch_and_add_sync %arg0[%arg1], %arg2, %arg3 : memref<4xi32, #tpu.memory_space<smem, sc_vector_subcore>>, i32 -> i32
    return
  }
}
