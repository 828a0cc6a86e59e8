// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %bufi: memref<16x128xi32, #tpu.memory_space<vmem>>, %li16: vector<16xi32>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the target must have the elements of}}
  tpu.enqueue_indirect_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%bufi : memref<16x128xi32, #tpu.memory_space<vmem>>) offsets(%li16 : vector<16xi32>) semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>, %li16: vector<16xi32>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{must start with that of the offsets, `vector<16xi32>`}}
  tpu.enqueue_indirect_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%li16 : vector<16xi32>) semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%plain: memref<16x128xf32>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>, %offs: memref<8xi32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{one side must be in `vmem` and the other in `hbm`, `vmem_shared` or a TensorCore's `vmem`}}
  tpu.enqueue_indirect_dma source(%plain : memref<16x128xf32>) target(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%offs : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>, %offs_hbm: memref<8xi32, #tpu.memory_space<hbm>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{operand `offsets` must be a ranked memref whose element is `i32`, in `vmem` or a vector whose element is `i32`, of rank 1}}
  tpu.enqueue_indirect_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%offs_hbm : memref<8xi32, #tpu.memory_space<hbm>>) semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>, %offs: memref<8xi32, #tpu.memory_space<vmem>>, %dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) {
  // expected-error @below {{it must run on `sc_vector_subcore`}}
  tpu.enqueue_indirect_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%offs : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>, %offs: memref<8xi32, #tpu.memory_space<vmem>>, %dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{operand `semaphore` must be a ranked memref whose element is a `!tpu.dma_semaphore`, of rank 0}}
  tpu.enqueue_indirect_dma source(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%offs : memref<8xi32, #tpu.memory_space<vmem>>) semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
  return
}

// -----

func.func @f(%a: memref<64x128xf32, #tpu.memory_space<hbm>>, %b: memref<8x128xf32, #tpu.memory_space<vmem>>, %c: memref<2x4xi32, #tpu.memory_space<vmem>>, %d: memref<!tpu.dma_semaphore>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{the offsets must have the shape `N` or `1xN`}}
  tpu.enqueue_indirect_dma source(%a : memref<64x128xf32, #tpu.memory_space<hbm>>) target(%b : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%c : memref<2x4xi32, #tpu.memory_space<vmem>>) semaphore(%d : memref<!tpu.dma_semaphore>)
  return
}

// -----

func.func @f(%a: memref<64x256xf32, #tpu.memory_space<hbm>>, %b: memref<8x128xf32, #tpu.memory_space<vmem>>, %c: vector<8xi32>, %d: memref<!tpu.dma_semaphore>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{`memref<64x256xf32, #tpu.memory_space<hbm>>` and}}
  tpu.enqueue_indirect_dma source(%a : memref<64x256xf32, #tpu.memory_space<hbm>>) target(%b : memref<8x128xf32, #tpu.memory_space<vmem>>) offsets(%c : vector<8xi32>) semaphore(%d : memref<!tpu.dma_semaphore>)
  return
}

// -----

func.func @f(%dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %hbm: memref<16x128xf32, #tpu.memory_space<hbm>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{one side must be in `vmem` and the other in `hbm`, `vmem_shared` or a TensorCore's `vmem`}}
  tpu.wait_indirect_dma semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>)
  return
}

// -----

func.func @f(%dsem: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{it must run on `sc_vector_subcore`}}
  tpu.wait_indirect_dma semaphore(%dsem : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>)
  return
}

// -----

func.func @f(%dsems: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %hbm: memref<16x128xf32, #tpu.memory_space<hbm>>, %buf8: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{operand `semaphore` must be a ranked memref whose element is a `!tpu.dma_semaphore`, of rank 0}}
  tpu.wait_indirect_dma semaphore(%dsems : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%hbm : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%buf8 : memref<8x128xf32, #tpu.memory_space<vmem>>)
  return
}
