// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// The types, and constants of the narrow floats.
module {
  func.func private @semaphores(!tpu.semaphore, !tpu.dma_semaphore, memref<!tpu.semaphore>, memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem, sc_vector_subcore>>, memref<?x4x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, memref<4x!tpu.semaphore, #tpu.tiled<,[1]>, #tpu.memory_space<semaphore_mem>>, tensor<2x!tpu.semaphore>)
  func.func private @float8_exmy(!tpu.float8_exmy<f4E2M1FN>, !tpu.float8_exmy<f6E2M3FN>, !tpu.float8_exmy<f6E3M2FN>, !tpu.float8_exmy<f8E3M4>, !tpu.float8_exmy<f8E4M3>, !tpu.float8_exmy<f8E4M3FN>, !tpu.float8_exmy<f8E4M3FNUZ>, !tpu.float8_exmy<f8E4M3B11FNUZ>, !tpu.float8_exmy<f8E5M2>, !tpu.float8_exmy<f8E5M2FNUZ>, !tpu.float8_exmy<f8E8M0FNU>, !tpu.float8_exmy<bf16>, !tpu.float8_exmy<f32>, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>, memref<8x128x!tpu.float8_exmy<f6E2M3FN>, #tpu.memory_space<vmem>>, !tpu.float8_exmy<!tpu.float8_exmy<f8E3M4>>)
  func.func private @memory_spaces(memref<8x128xf32, #tpu.memory_space<any>>, memref<8x128xf32, #tpu.memory_space<vmem>>, memref<8x128xf32, #tpu.memory_space<smem>>, memref<8x128xf32, #tpu.memory_space<hbm>>, memref<8x128xf32, #tpu.memory_space<cmem>>, memref<8x128xf32, #tpu.memory_space<semaphore_mem>>, memref<8x128xf32, #tpu.memory_space<vmem_shared>>, memref<8x128xf32, #tpu.memory_space<host>>, memref<8xi32, #tpu.memory_space<vmem, tc>>, memref<8xi32, #tpu.memory_space<vmem, sc_vector_subcore>>, memref<*xf32, #tpu.memory_space<hbm>>)
  func.func private @tiled_memrefs(memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, memref<1x16x128xf32, #tpu.tiled<(8,128),[2,1,1]>, #tpu.memory_space<vmem>>, memref<32x128xbf16, #tpu.tiled<(16,128)(2,1),[1,1]>, #tpu.memory_space<vmem>>, memref<?x128xf32, #tpu.tiled<(8,128),[?,1]>, #tpu.memory_space<hbm>>, memref<2048xbf16, #tpu.tiled<(1024)(128)(2,1),[1]>, #tpu.memory_space<vmem>>, memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>>, memref<f32, #tpu.tiled<,[]>, #tpu.memory_space<smem>>)
  func.func @constants() {
    %cst = arith.constant 1.500000e+00 : !tpu.float8_exmy<f6E3M2FN>
    %cst_0 = arith.constant dense<[1.000000e+00, -2.000000e+00]> : vector<2x!tpu.float8_exmy<f6E2M3FN>>
    return
  }
}
