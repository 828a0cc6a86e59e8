// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %bufi: memref<16x128xi32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{the target must have the shape and the elements of}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%bufi : memref<16x128xi32, #tpu.memory_space<vmem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{a TensorCore's copy with a `source_semaphore` needs a `device_id` or a `core_id`}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%dsem2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{a TensorCore's copy needs a `target_semaphore`}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem_ss: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_scalar_subcore>>) {
  // expected-error @below {{a copy from `tc` to `sc_scalar_subcore` needs a `core_id`}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem_ss : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_scalar_subcore>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{the priority must be 0 or 1}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <priority = 2>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dev: i32) {
  // expected-error @below {{a remote copy must have priority 0}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%dsem2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%dev) <priority = 1>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dev: i32) {
  // expected-error @below {{a remote copy needs a `source_semaphore`}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%dev)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %sem: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dev: i32) {
  // expected-error @below {{the semaphores must be of one kind}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%sem : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%dev)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dev: i32) {
  // expected-error @below {{operand `source_semaphore` must be a ranked memref whose element is a `!tpu.semaphore` or a `!tpu.dma_semaphore`, of rank 0}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%dev)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{`strict_ordering` needs a SparseCore}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <strict_ordering = true>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %core: i32, %sub: i32) {
  // expected-error @below {{a `subcore_id` needs a target on `sc_vector_subcore`}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%dsem2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%core) subcore_id(%sub)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{operand `target_semaphore` must be a ranked memref whose element is a `!tpu.semaphore` or a `!tpu.dma_semaphore`, of rank 0}}
  tpu.enqueue_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<!tpu.dma_semaphore>) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
  // expected-error @below {{a SparseCore can only copy memrefs with a memory space}}
  tpu.enqueue_dma source(%a : memref<8xf32>) target(%a : memref<8xf32>) target_semaphore(%b : memref<!tpu.dma_semaphore>)
  return
}

// -----

func.func @f(%a: memref<8xf32, #tpu.memory_space<hbm>>, %b: memref<8xf32, #tpu.memory_space<smem>>, %c: memref<!tpu.dma_semaphore>) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
  // expected-error @below {{a copy into a SparseCore's own memory cannot have a `source_semaphore`}}
  tpu.enqueue_dma source(%a : memref<8xf32, #tpu.memory_space<hbm>>) target(%b : memref<8xf32, #tpu.memory_space<smem>>) source_semaphore(%c : memref<!tpu.dma_semaphore>)
  return
}

// -----

func.func @f(%a: memref<8xf32, #tpu.memory_space<hbm>>, %b: memref<8xf32, #tpu.memory_space<smem, tc>>, %c: memref<!tpu.semaphore>) {
  // expected-error @below {{a copy from or to a TensorCore's `smem` needs a `!tpu.dma_semaphore`}}
  tpu.enqueue_dma source(%a : memref<8xf32, #tpu.memory_space<hbm>>) target(%b : memref<8xf32, #tpu.memory_space<smem, tc>>) target_semaphore(%c : memref<!tpu.semaphore>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{waiting for the source needs a `source_semaphore`}}
  tpu.wait_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = false>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem_sc: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) {
  // expected-error @below {{a copy from `tc` to `sc_vector_subcore` needs a `core_id`}}
  tpu.wait_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsem_sc : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) <wait_target = true>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{operand `target_semaphore` must be a ranked memref whose element is a `!tpu.semaphore` or a `!tpu.dma_semaphore`, of rank 0}}
  tpu.wait_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>, %dsem2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %core: i32, %sub: i32) {
  // expected-error @below {{a `subcore_id` needs a target on `sc_vector_subcore`}}
  tpu.wait_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%dsem2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) core_id(%core) subcore_id(%sub) <wait_target = true>
  return
}

// -----

func.func @f(%a: memref<8xf32, #tpu.memory_space<hbm>>, %b: memref<8xf32, #tpu.memory_space<smem>>, %c: memref<!tpu.dma_semaphore>) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
  // expected-error @below {{of a copy into a SparseCore's own memory, only the target can be waited for}}
  tpu.wait_dma source(%a : memref<8xf32, #tpu.memory_space<hbm>>) target(%b : memref<8xf32, #tpu.memory_space<smem>>) target_semaphore(%c : memref<!tpu.dma_semaphore>) <wait_target = false>
  return
}

// -----

func.func @f(%dsem_sc: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, %hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{the semaphore must belong to `tc`}}
  tpu.wait_dma2 semaphore(%dsem_sc : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>) src(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>)
  return
}

// -----

func.func @f(%dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{operand `semaphore` must be a ranked memref whose element is a `!tpu.dma_semaphore`, of rank 0}}
  tpu.wait_dma2 semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%buf : memref<16x128xf32, #tpu.memory_space<vmem>>)
  return
}
