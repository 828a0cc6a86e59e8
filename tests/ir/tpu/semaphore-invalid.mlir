// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f() {
  // expected-error @below {{result `semaphore` must be a ranked memref whose element is a `!tpu.semaphore`, of rank 0}}
  tpu.sem_barrier : memref<2x!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%sems: memref<2x!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %n: i32) {
  // expected-error @below {{operand `semaphore` must be a ranked memref whose element is a `!tpu.semaphore`, of rank 0}}
  tpu.sem_wait %sems, %n : memref<2x!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %n: i32) {
  // expected-error @below {{operand `semaphore` must be a ranked memref whose element is a `!tpu.semaphore`, of rank 0}}
  tpu.sem_signal %dsem, %n : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%sem_sc: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %n: i32) {
  // expected-error @below {{a signal from `tc` to `sc_vector_subcore` needs a `device_id` or a `core_id`}}
  tpu.sem_signal %sem_sc, %n : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>
  return
}

// -----

func.func @f(%sem: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %n: i32, %core: i32, %sub: i32) {
  // expected-error @below {{a `subcore_id` needs a target on `sc_vector_subcore`}}
  tpu.sem_signal %sem, %n core_id %core subcore_id %sub : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
  return
}

// -----

func.func @f(%counter: memref<4xi32, #tpu.memory_space<smem>>, %dev: i32, %core: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a memref of rank 1 needs as many indices}}
  tpu.fetch_and_add_sync %counter[], %dev, %core : memref<4xi32, #tpu.memory_space<smem>>, i32 -> i32
  return
}

// -----

func.func @f(%counter: memref<4xi32, #tpu.memory_space<smem>>, %n: i32, %dev: i32, %core: i32) {
  // expected-error @below {{the memref must belong to `sc_vector_subcore`}}
  tpu.fetch_and_add_sync %counter[%n], %dev, %core : memref<4xi32, #tpu.memory_space<smem>>, i32 -> i32
  return
}
