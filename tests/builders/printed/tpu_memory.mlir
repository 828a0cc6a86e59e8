module {
  func.func @accesses(%arg0: index, %arg1: vector<8xi1>) {
    %0 = tpu.internal_scratch : memref<16x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.load %0[%arg0, %arg0] sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.store %0[%arg0, %arg0], %1 sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
    %2 = tpu.shuffled_load %0[%arg0, %arg0] <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.shuffled_store %0[%arg0, %arg0], %1 <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %3 = tpu.vector_load %0[%arg0, %arg0] <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
    tpu.vector_store %0[%arg0, %arg0], %1 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
    %4 = tpu.strided_load %0[%arg0, %arg0] <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.strided_store %0[%arg0, %arg0], %1 <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %5 = tpu.load_sublanes %0[%arg0, %arg0] sublanes %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>
    tpu.store_sublanes %0[%arg0, %arg0], %1 sublanes %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>, 
    %6:2 = tpu.alloca_union [1, 1] : memref<16x128xf32, #tpu.memory_space<vmem>>, memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @views(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, %arg2: memref<16x128xf32, #tpu.memory_space<any>>, %arg3: i32) {
    %0 = tpu.memref_slice %arg0[%arg3, %arg3] : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<1x128xf32, #tpu.memory_space<vmem>>
    %1 = tpu.memref_squeeze %0 : memref<1x128xf32, #tpu.memory_space<vmem>> -> memref<128xf32, #tpu.memory_space<vmem>>
    %2 = tpu.memref_reshape %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2x8x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.memref_bitcast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xi32, #tpu.memory_space<vmem>>
    %4 = tpu.reinterpret_cast %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<2048xi32, #tpu.memory_space<vmem>>
    %5 = tpu.memref_pad %arg1 : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %6 = tpu.erase_memref_layout %arg1 : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>> -> memref<5x100xf32, #tpu.memory_space<vmem>>
    %7 = tpu.tile_size %arg1, 0 : memref<5x100xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %8 = tpu.annotate %arg0 <no_store = true> : memref<16x128xf32, #tpu.memory_space<vmem>>
    %9 = tpu.memref_memory_space_is %arg2, <vmem> : memref<16x128xf32, #tpu.memory_space<any>>
    return
  }
  func.func @synchronisation(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: i32, %arg3: index) {
    %0 = tpu.sem_alloc : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.enqueue_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.wait_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma2 semaphore(%0 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>)
    %1 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.device_id : i32
    tpu.sem_signal %1, %arg2 device_id %2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    %3 = tpu.sem_read %1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> -> i32
    tpu.sem_wait %1, %arg2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.barrier barrier_id(%arg3)
    return
  }
  func.func @control(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: i32) {
    %0 = "tpu.region"() ({
      %3 = tpu.iteration_bound 0 : i32
      tpu.yield %3 : i32
    }) : () -> i32
    %1 = "tpu.trace"() <{level = 10 : i32, message = "outer"}> ({
      tpu.yield %arg1 : i32
    }) : () -> i32
    %2 = tpu.assume_multiple %arg1, 8 : i32
    tpu.delay %arg1
    tpu.request_p_state 0
    "tpu.trace_start"() <{level = 10 : i32, message = "scope"}> : () -> ()
    tpu.trace_value %arg1, "count" : i32
    "tpu.trace_stop"() : () -> ()
    tpu.log "count" : [%arg1] : i32
    tpu.log_buffer "tile" <shape = [16, 128]> : %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
    return
  }
  func.func @sparse_accesses(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi32>, %arg3: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.vector_load_idx %arg0[%arg2] masked %arg3 : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, vector<8xi1>
    tpu.vector_store_idx %arg0[%arg2], %0 <add = true> : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
    %1 = tpu.vector_expand_load %arg0[%arg1], %arg3 <expand_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
    tpu.vector_compress_store %arg0[%arg1], %0, %arg3 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
    %2 = tpu.expand_load_vreg %arg0[%arg1], %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
    tpu.compress_store_vreg %arg0[%arg1], %0, %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
    %3 = tpu.scan <sum>, %0 masked %arg3 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
    %out_mask, %counts = tpu.scan_count mask(%arg3 : vector<8xi1>) value(%arg2 : vector<8xi32>) : vector<8xi1>, vector<8xi32>
    %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg2, %0 <descending = true> : (vector<8xi32>, vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>)
    %4 = tpu.vector_load_store_idx_add %arg0[%arg2], %0 : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
    return
  }
  func.func @sparse_copies(%arg0: memref<16x128xf32, #tpu.memory_space<hbm>>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<16xi32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.enqueue_indirect_dma source(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) target(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>) offsets(%arg2 : memref<16xi32, #tpu.memory_space<vmem>>) semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    tpu.wait_indirect_dma semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) src(%arg0 : memref<16x128xf32, #tpu.memory_space<hbm>>) dst(%arg1 : memref<16x128xf32, #tpu.memory_space<vmem>>)
    return
  }
  func.func @subcores(%arg0: memref<8x128xi32, #tpu.memory_space<vmem_shared>>, %arg1: memref<4xi32, #tpu.memory_space<smem>>, %arg2: i32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.core_id : i32
    %1 = tpu.subcore_id : i32
    %2 = tpu.fetch_and_add_sync %arg1[%arg2], %arg2, %1 : memref<4xi32, #tpu.memory_space<smem>>, i32 -> i32
    %3 = tpu.shared_memref_slice %arg0 : memref<8x128xi32, #tpu.memory_space<vmem_shared>> -> memref<8x8xi32, #tpu.memory_space<vmem>>
    return
  }
}
