// Accumulate along parallel axis.
// arguments: random:8x512 empty:8x128
// fault: race
module @kernel {
  func.func @kernel(%arg0: i32, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>], iteration_bounds = array<i64: 4>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %cst = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi eq, %arg0, %c0_i32 : i32
    scf.if %0 {
      tpu.vector_store %arg2[%c0, %c0], %cst <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    }
    %1 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %2 = vector.load %arg1[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %3 = arith.addf %1, %2 : vector<8x128xf32>
    tpu.vector_store %arg2[%c0, %c0], %3 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
  func.func @transform_0(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %arg0 : i32, i32
  }
  func.func @transform_1(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %c0_i32 : i32, i32
  }
}

// -----

// Barrier counts every device.
// devices: 4
// arguments: random:8x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c3_i32 = arith.constant 3 : i32
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = tpu.device_id : i32
    %1 = arith.remui %0, %c4_i32 : i32
    %2 = arith.addi %1, %c3_i32 : i32
    %3 = arith.remsi %2, %c4_i32 : i32
    %4 = arith.addi %1, %c1_i32 : i32
    %5 = arith.remsi %4, %c4_i32 : i32
    %6 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %6, %c1_i32 device_id %3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %6, %c1_i32 device_id %5 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_wait %6, %c3_i32 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>> // fault: deadlock
    tpu.enqueue_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5)
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5) <wait_target = false>
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5) <wait_target = true>
    return
  }
}

// -----

// Both receive before sending.
// devices: 2
// arguments: random:8x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = tpu.device_id : i32
    %1 = arith.remui %0, %c2_i32 : i32
    %2 = arith.subi %c1_i32, %1 : i32
    %3 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %3, %c1_i32 device_id %2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_wait %3, %c1_i32 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2) <wait_target = true> // fault: deadlock
    tpu.enqueue_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2)
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2) <wait_target = false>
    return
  }
}

// -----

// Dma prefetch past end.
// arguments: random:24x128 empty:24x128
module @kernel {
  func.func @kernel(%arg0: memref<24x128xf32, #tpu.memory_space<any>>, %arg1: memref<24x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<2x8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c24_i32 = arith.constant 24 : i32
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %c8_i32 = arith.constant 8 : i32
    %c1_i32 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tpu.memref_slice %arg3[%c0_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.memref_squeeze %0 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.memref_slice %arg2[%c0_i32, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.memref_squeeze %2 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %4 = tpu.memref_slice %arg0[%c0_i32, %c0_i32] : memref<24x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
    tpu.enqueue_dma source(%4 : memref<8x128xf32, #tpu.memory_space<any>>) target(%3 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    scf.for %arg4 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      %10 = arith.cmpi slt, %arg4, %c3_i32 : i32
      scf.if %10 {
        %27 = arith.addi %arg4, %c1_i32 : i32
        %28 = arith.muli %27, %c8_i32 : i32
        %29 = arith.remsi %27, %c2_i32 : i32
        %30 = arith.cmpi ne, %29, %c0_i32 : i32
        %31 = arith.cmpi slt, %29, %c0_i32 : i32
        %32 = arith.andi %31, %30 : i1
        %33 = arith.addi %29, %c2_i32 : i32
        %34 = arith.select %32, %33, %29 : i32
        %35 = tpu.memref_slice %arg3[%34] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %36 = tpu.memref_squeeze %35 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %37 = tpu.memref_slice %arg2[%34, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
        %38 = tpu.memref_squeeze %37 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
        %39 = tpu.memref_slice %arg0[%28, %c0_i32] : memref<24x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>> // fault: out-of-bounds
        tpu.enqueue_dma source(%39 : memref<8x128xf32, #tpu.memory_space<any>>) target(%38 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%36 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: out-of-bounds
      }
      %11 = arith.muli %arg4, %c8_i32 : i32
      %12 = arith.remsi %arg4, %c2_i32 : i32
      %13 = arith.cmpi ne, %12, %c0_i32 : i32
      %14 = arith.cmpi slt, %12, %c0_i32 : i32
      %15 = arith.andi %14, %13 : i1
      %16 = arith.addi %12, %c2_i32 : i32
      %17 = arith.select %15, %16, %12 : i32
      %18 = tpu.memref_slice %arg3[%17] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %19 = tpu.memref_squeeze %18 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %20 = tpu.memref_slice %arg2[%17, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %21 = tpu.memref_squeeze %20 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %22 = tpu.memref_slice %arg0[%11, %c0_i32] : memref<24x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
      tpu.wait_dma source(%22 : memref<8x128xf32, #tpu.memory_space<any>>) target(%21 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%19 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      %23 = arith.index_cast %17 : i32 to index
      %24 = vector.load %arg2[%23, %c0, %c0] : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>
      %25 = vector.shape_cast %24 : vector<1x8x128xf32> to vector<8x128xf32>
      %26 = arith.index_cast %11 : i32 to index
      tpu.vector_store %arg1[%26, %c0], %25 <strides = []> : memref<24x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    }
    %5 = tpu.memref_slice %arg3[%c1_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %6 = tpu.memref_squeeze %5 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %7 = tpu.memref_slice %arg2[%c1_i32, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
    %8 = tpu.memref_squeeze %7 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %9 = tpu.memref_slice %arg0[%c24_i32, %c0_i32] : memref<24x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
    tpu.wait_dma source(%9 : memref<8x128xf32, #tpu.memory_space<any>>) target(%8 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%6 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    return
  }
}

// -----

// Final copy out never waited for.
// arguments: random:8x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<any>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %cst = arith.constant dense<2.000000e+00> : vector<8x128xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %1 = arith.mulf %0, %cst : vector<8x128xf32>
    tpu.vector_store %arg2[%c0, %c0], %1 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    tpu.enqueue_dma source(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg1 : memref<8x128xf32, #tpu.memory_space<any>>) target_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: semaphore
    return
  }
}

// -----

// Hbm read back before write lands.
// arguments: random:8x128 random:8x128 @1 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<any>>, %arg2: memref<8x128xf32, #tpu.memory_space<any>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg4: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 1 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tpu.memref_slice %arg4[%c0_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.memref_squeeze %0 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.enqueue_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg2 : memref<8x128xf32, #tpu.memory_space<any>>) target_semaphore(%1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: race
    %2 = tpu.memref_slice %arg4[%c1_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %3 = tpu.memref_squeeze %2 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.enqueue_dma source(%arg2 : memref<8x128xf32, #tpu.memory_space<any>>) target(%arg3 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: race
    tpu.wait_dma source(%arg2 : memref<8x128xf32, #tpu.memory_space<any>>) target(%arg3 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg2 : memref<8x128xf32, #tpu.memory_space<any>>) target_semaphore(%1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    return
  }
}

// -----

// Index map off by one.
// arguments: random:24x128 empty:24x128
// fault: out-of-bounds
module @copy {
  func.func @copy(%arg0: i32, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 3>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg1[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.vector_store %arg2[%c0, %c0], %0 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
  func.func @transform_0(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.subi %c3_i32, %arg0 : i32
    return %0, %c0_i32 : i32, i32
  }
  func.func @transform_1(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
}

// -----

// Last prefetch never waited for.
// arguments: random:3x8x128 empty:3x8x128
module @kernel {
  func.func @kernel(%arg0: memref<3x8x128xf32, #tpu.memory_space<any>>, %arg1: memref<3x8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<2x8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c3_i32 = arith.constant 3 : i32
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = tpu.memref_slice %arg3[%c0_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.memref_squeeze %0 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.memref_slice %arg2[%c0_i32, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.memref_squeeze %2 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %4 = tpu.memref_slice %arg0[%c0_i32, %c0_i32, %c0_i32] : memref<3x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
    %5 = tpu.memref_squeeze %4 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
    tpu.enqueue_dma source(%5 : memref<8x128xf32, #tpu.memory_space<any>>) target(%3 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    scf.for %arg4 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      %6 = arith.addi %arg4, %c1_i32 : i32
      %7 = arith.minsi %6, %c2_i32 : i32
      %8 = arith.remsi %6, %c2_i32 : i32
      %9 = arith.cmpi ne, %8, %c0_i32 : i32
      %10 = arith.cmpi slt, %8, %c0_i32 : i32
      %11 = arith.andi %10, %9 : i1
      %12 = arith.addi %8, %c2_i32 : i32
      %13 = arith.select %11, %12, %8 : i32
      %14 = tpu.memref_slice %arg3[%13] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %15 = tpu.memref_squeeze %14 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %16 = tpu.memref_slice %arg2[%13, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %17 = tpu.memref_squeeze %16 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %18 = tpu.memref_slice %arg0[%7, %c0_i32, %c0_i32] : memref<3x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
      %19 = tpu.memref_squeeze %18 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
      tpu.enqueue_dma source(%19 : memref<8x128xf32, #tpu.memory_space<any>>) target(%17 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%15 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: semaphore
      %20 = arith.minsi %arg4, %c2_i32 : i32
      %21 = arith.remsi %arg4, %c2_i32 : i32
      %22 = arith.cmpi ne, %21, %c0_i32 : i32
      %23 = arith.cmpi slt, %21, %c0_i32 : i32
      %24 = arith.andi %23, %22 : i1
      %25 = arith.addi %21, %c2_i32 : i32
      %26 = arith.select %24, %25, %21 : i32
      %27 = tpu.memref_slice %arg3[%26] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %28 = tpu.memref_squeeze %27 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %29 = tpu.memref_slice %arg2[%26, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %30 = tpu.memref_squeeze %29 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %31 = tpu.memref_slice %arg0[%20, %c0_i32, %c0_i32] : memref<3x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
      %32 = tpu.memref_squeeze %31 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
      tpu.wait_dma source(%32 : memref<8x128xf32, #tpu.memory_space<any>>) target(%30 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%28 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      %33 = arith.index_cast %26 : i32 to index
      %34 = vector.load %arg2[%33, %c0, %c0] : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>
      %35 = arith.index_cast %arg4 : i32 to index
      tpu.vector_store %arg1[%35, %c0, %c0], %34 <strides = []> : memref<3x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>,
    }
    return
  }
}

// -----

// Load slice past end.
// arguments: 1[20] random:24x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<1xi32, #tpu.memory_space<smem>>, %arg1: memref<24x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c0 = arith.constant 0 : index
    %0 = memref.load %arg0[%c0] : memref<1xi32, #tpu.memory_space<smem>>
    %1 = arith.index_cast %0 : i32 to index
    %2 = vector.load %arg1[%1, %c0] : memref<24x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: out-of-bounds
    tpu.vector_store %arg2[%c0, %c0], %2 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
}

// -----

// Output index map axes swapped.
// arguments: random:16x384 empty:16x384
// fault: out-of-bounds
module @copy {
  func.func @copy(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 2, 3>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.vector_store %arg3[%c0, %c0], %0 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
  func.func @transform_0(%arg0: i32, %arg1: i32) -> (i32, i32) {
    return %arg0, %arg1 : i32, i32
  }
  func.func @transform_1(%arg0: i32, %arg1: i32) -> (i32, i32) {
    return %arg1, %arg0 : i32, i32
  }
}

// -----

// Overlapping dma targets.
// arguments: 1[8] random:2x16x128 empty:32x128
module @kernel {
  func.func @kernel(%arg0: memref<1xi32, #tpu.memory_space<smem>>, %arg1: memref<2x16x128xf32, #tpu.memory_space<any>>, %arg2: memref<32x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 1 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %cst = arith.constant dense<0.000000e+00> : vector<32x128xf32>
    tpu.vector_store %arg2[%c0, %c0], %cst <strides = []> : memref<32x128xf32, #tpu.memory_space<vmem>>, vector<32x128xf32>,
    %0 = memref.load %arg0[%c0] : memref<1xi32, #tpu.memory_space<smem>>
    %1 = tpu.memref_slice %arg3[%c0_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.memref_squeeze %1 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %3 = tpu.memref_slice %arg2[%c0_i32, %c0_i32] : memref<32x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    %4 = tpu.memref_slice %arg1[%c0_i32, %c0_i32, %c0_i32] : memref<2x16x128xf32, #tpu.memory_space<any>> -> memref<1x16x128xf32, #tpu.memory_space<any>>
    %5 = tpu.memref_squeeze %4 : memref<1x16x128xf32, #tpu.memory_space<any>> -> memref<16x128xf32, #tpu.memory_space<any>>
    tpu.enqueue_dma source(%5 : memref<16x128xf32, #tpu.memory_space<any>>) target(%3 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: race
    %6 = tpu.memref_slice %arg3[%c1_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %7 = tpu.memref_squeeze %6 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %8 = tpu.memref_slice %arg2[%0, %c0_i32] : memref<32x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.memory_space<vmem>>
    %9 = tpu.memref_slice %arg1[%c1_i32, %c0_i32, %c0_i32] : memref<2x16x128xf32, #tpu.memory_space<any>> -> memref<1x16x128xf32, #tpu.memory_space<any>>
    %10 = tpu.memref_squeeze %9 : memref<1x16x128xf32, #tpu.memory_space<any>> -> memref<16x128xf32, #tpu.memory_space<any>>
    tpu.enqueue_dma source(%10 : memref<16x128xf32, #tpu.memory_space<any>>) target(%8 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%7 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: race
    tpu.wait_dma source(%5 : memref<16x128xf32, #tpu.memory_space<any>>) target(%3 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%2 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    tpu.wait_dma source(%10 : memref<16x128xf32, #tpu.memory_space<any>>) target(%8 : memref<16x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%7 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
    return
  }
}

// -----

// Padding masked in one matmul operand.
// arguments: random:8x160 random:160x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: i32, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<128x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 2>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 128, 128>}, {pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @transform_2, window_bounds = array<i64: 8, 128>}]} {
    %cst = arith.constant dense<160> : vector<8x128xi32>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %c128_i32 = arith.constant 128 : i32
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi eq, %arg0, %c0_i32 : i32
    scf.if %0 {
      tpu.vector_store %arg3[%c0, %c0], %cst_0 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    }
    %1 = tpu.iota <dimensions = [1]> : vector<8x128xi32>
    %2 = arith.muli %arg0, %c128_i32 : i32
    %3 = vector.broadcast %2 : i32 to vector<8x128xi32>
    %4 = arith.addi %1, %3 : vector<8x128xi32>
    %5 = arith.cmpi slt, %4, %cst : vector<8x128xi32>
    %6 = vector.load %arg1[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %7 = arith.select %5, %6, %cst_0 : vector<8x128xi1>, vector<8x128xf32>
    %8 = vector.load %arg2[%c0, %c0] : memref<128x128xf32, #tpu.memory_space<vmem>>, vector<128x128xf32> // fault: undefined-value
    %9 = vector.load %arg3[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: undefined-value
    %10 = tpu.matmul %7, %8, %cst_0 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %11 = arith.addf %9, %10 : vector<8x128xf32>
    tpu.vector_store %arg3[%c0, %c0], %11 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, // fault: undefined-value
    return
  }
  func.func @transform_0(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %arg0 : i32, i32
  }
  func.func @transform_1(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
  func.func @transform_2(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %c0_i32 : i32, i32
  }
}

// -----

// Page table entry negative.
// arguments: 3[2,-1,0] random:24x128 empty:24x128
// fault: out-of-bounds
module @copy {
  func.func @copy(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 3>, scalar_prefetch = 1 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.vector_store %arg3[%c0, %c0], %0 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
  func.func @transform_0(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.index_cast %arg0 : i32 to index
    %1 = memref.load %arg1[%0] : memref<3xi32, #tpu.memory_space<smem>>
    return %1, %c0_i32 : i32, i32
  }
  func.func @transform_1(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
}

// -----

// Prefetch into slot in use.
// arguments: random:4x8x128 empty:4x8x128
module @kernel {
  func.func @kernel(%arg0: memref<4x8x128xf32, #tpu.memory_space<any>>, %arg1: memref<4x8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<2x8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c4_i32 = arith.constant 4 : i32
    %c0 = arith.constant 0 : index
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = tpu.memref_slice %arg3[%c0_i32] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %1 = tpu.memref_squeeze %0 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
    %2 = tpu.memref_slice %arg2[%c0_i32, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
    %3 = tpu.memref_squeeze %2 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
    %4 = tpu.memref_slice %arg0[%c0_i32, %c0_i32, %c0_i32] : memref<4x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
    %5 = tpu.memref_squeeze %4 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
    tpu.enqueue_dma source(%5 : memref<8x128xf32, #tpu.memory_space<any>>) target(%3 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%1 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
    scf.for %arg4 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
      %6 = arith.divsi %arg4, %c2_i32 : i32
      %7 = arith.cmpi sgt, %arg4, %c0_i32 : i32
      %8 = arith.extui %7 : i1 to i32
      %9 = arith.cmpi slt, %arg4, %c0_i32 : i32
      %10 = arith.extui %9 : i1 to i32
      %11 = arith.subi %8, %10 : i32
      %12 = arith.cmpi ne, %11, %c1_i32 : i32
      %13 = arith.remsi %arg4, %c2_i32 : i32
      %14 = arith.cmpi ne, %13, %c0_i32 : i32
      %15 = arith.andi %12, %14 : i1
      %16 = arith.subi %6, %c1_i32 : i32
      %17 = arith.select %15, %16, %6 : i32
      %18 = arith.remsi %17, %c2_i32 : i32
      %19 = arith.cmpi ne, %18, %c0_i32 : i32
      %20 = arith.cmpi slt, %18, %c0_i32 : i32
      %21 = arith.andi %20, %19 : i1
      %22 = arith.addi %18, %c2_i32 : i32
      %23 = arith.select %21, %22, %18 : i32
      %24 = arith.cmpi slt, %13, %c0_i32 : i32
      %25 = arith.andi %24, %14 : i1
      %26 = arith.addi %13, %c2_i32 : i32
      %27 = arith.select %25, %26, %13 : i32
      %28 = tpu.memref_slice %arg3[%27] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %29 = tpu.memref_squeeze %28 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %30 = tpu.memref_slice %arg2[%23, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %31 = tpu.memref_squeeze %30 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %32 = tpu.memref_slice %arg0[%arg4, %c0_i32, %c0_i32] : memref<4x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
      %33 = tpu.memref_squeeze %32 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
      tpu.wait_dma source(%33 : memref<8x128xf32, #tpu.memory_space<any>>) target(%31 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%29 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true>
      %34 = arith.cmpi slt, %arg4, %c3_i32 : i32
      scf.if %34 {
        %38 = arith.addi %arg4, %c1_i32 : i32
        %39 = arith.divsi %38, %c2_i32 : i32
        %40 = arith.cmpi sgt, %38, %c0_i32 : i32
        %41 = arith.extui %40 : i1 to i32
        %42 = arith.cmpi slt, %38, %c0_i32 : i32
        %43 = arith.extui %42 : i1 to i32
        %44 = arith.subi %41, %43 : i32
        %45 = arith.cmpi ne, %44, %c1_i32 : i32
        %46 = arith.remsi %38, %c2_i32 : i32
        %47 = arith.cmpi ne, %46, %c0_i32 : i32
        %48 = arith.andi %45, %47 : i1
        %49 = arith.subi %39, %c1_i32 : i32
        %50 = arith.select %48, %49, %39 : i32
        %51 = arith.remsi %50, %c2_i32 : i32
        %52 = arith.cmpi ne, %51, %c0_i32 : i32
        %53 = arith.cmpi slt, %51, %c0_i32 : i32
        %54 = arith.andi %53, %52 : i1
        %55 = arith.addi %51, %c2_i32 : i32
        %56 = arith.select %54, %55, %51 : i32
        %57 = arith.cmpi slt, %46, %c0_i32 : i32
        %58 = arith.andi %57, %47 : i1
        %59 = arith.addi %46, %c2_i32 : i32
        %60 = arith.select %58, %59, %46 : i32
        %61 = tpu.memref_slice %arg3[%60] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %62 = tpu.memref_squeeze %61 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %63 = tpu.memref_slice %arg2[%56, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
        %64 = tpu.memref_squeeze %63 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
        %65 = tpu.memref_slice %arg0[%38, %c0_i32, %c0_i32] : memref<4x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
        %66 = tpu.memref_squeeze %65 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
        tpu.enqueue_dma source(%66 : memref<8x128xf32, #tpu.memory_space<any>>) target(%64 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%62 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) // fault: race
      }
      %35 = arith.index_cast %23 : i32 to index
      %36 = vector.load %arg2[%35, %c0, %c0] : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32> // fault: race
      %37 = arith.index_cast %arg4 : i32 to index
      tpu.vector_store %arg1[%37, %c0, %c0], %36 <strides = []> : memref<4x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>,
    }
    return
  }
}

// -----

// Reduction axis not innermost.
// arguments: random:24x256 empty:24x128
module @kernel {
  func.func @kernel(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 2, 3>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %cst = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %c0 = arith.constant 0 : index
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi eq, %arg0, %c0_i32 : i32
    scf.if %0 {
      tpu.vector_store %arg3[%c0, %c0], %cst <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    }
    %1 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %2 = vector.load %arg3[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: undefined-value
    %3 = arith.addf %2, %1 : vector<8x128xf32>
    tpu.vector_store %arg3[%c0, %c0], %3 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, // fault: undefined-value
    return
  }
  func.func @transform_0(%arg0: i32, %arg1: i32) -> (i32, i32) {
    return %arg1, %arg0 : i32, i32
  }
  func.func @transform_1(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg1, %c0_i32 : i32, i32
  }
}

// -----

// Remote data read after wait send.
// devices: 2
// arguments: random:8x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 3 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %cst = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = tpu.device_id : i32
    %1 = arith.remui %0, %c2_i32 : i32
    %2 = arith.subi %c1_i32, %1 : i32
    tpu.vector_store %arg2[%c0, %c0], %cst <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    %3 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %3, %c1_i32 device_id %2 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_wait %3, %c1_i32 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.enqueue_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2) // fault: race
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2) <wait_target = false>
    %4 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: race
    tpu.vector_store %arg1[%c0, %c0], %4 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    tpu.wait_dma source(%arg0 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%arg2 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%arg4 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%2) <wait_target = true>
    return
  }
}

// -----

// Ring neighbour runs ahead.
// devices: 4
// arguments: random:8x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<2x8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg4: memref<3x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>, %arg5: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 4 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c3_i32 = arith.constant 3 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = tpu.device_id : i32
    %1 = arith.remui %0, %c4_i32 : i32
    %2 = arith.addi %1, %c3_i32 : i32
    %3 = arith.remsi %2, %c4_i32 : i32
    %4 = arith.addi %1, %c1_i32 : i32
    %5 = arith.remsi %4, %c4_i32 : i32
    %6 = vector.load %arg0[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %7 = vector.shape_cast %6 : vector<8x128xf32> to vector<1x8x128xf32>
    tpu.vector_store %arg2[%c0, %c0, %c0], %7 <strides = []> : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>,
    %8 = vector.load %arg0[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    tpu.vector_store %arg1[%c0, %c0], %8 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    %9 = tpu.sem_barrier : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %9, %c1_i32 device_id %3 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_signal %9, %c1_i32 device_id %5 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    tpu.sem_wait %9, %c2_i32 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    scf.for %arg6 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      %10 = arith.remsi %arg6, %c2_i32 : i32
      %11 = arith.cmpi ne, %10, %c0_i32 : i32
      %12 = arith.cmpi slt, %10, %c0_i32 : i32
      %13 = arith.andi %12, %11 : i1
      %14 = arith.addi %10, %c2_i32 : i32
      %15 = arith.select %13, %14, %10 : i32
      %16 = arith.subi %c1_i32, %15 : i32
      %17 = tpu.memref_slice %arg4[%arg6] : memref<3x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %18 = tpu.memref_squeeze %17 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %19 = tpu.memref_slice %arg2[%16, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %20 = tpu.memref_squeeze %19 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %21 = tpu.memref_slice %arg2[%15, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %22 = tpu.memref_squeeze %21 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      tpu.enqueue_dma source(%22 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%20 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%18 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5) // fault: race
      tpu.wait_dma source(%22 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%20 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%18 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5) <wait_target = false>
      tpu.wait_dma source(%22 : memref<8x128xf32, #tpu.memory_space<vmem>>) target(%20 : memref<8x128xf32, #tpu.memory_space<vmem>>) source_semaphore(%arg3 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) target_semaphore(%18 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) device_id(%5) <wait_target = true>
      %23 = arith.index_cast %16 : i32 to index
      %24 = vector.load %arg2[%23, %c0, %c0] : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32> // fault: race
      %25 = vector.shape_cast %24 : vector<1x8x128xf32> to vector<8x128xf32>
      %26 = vector.load %arg1[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %27 = arith.addf %26, %25 : vector<8x128xf32>
      tpu.vector_store %arg1[%c0, %c0], %27 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    }
    return
  }
}

// -----

// Scratch accumulator not initialised.
// arguments: random:8x256 random:256x128 empty:8x128
module @kernel {
  func.func @kernel(%arg0: i32, %arg1: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<128x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg4: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 2>, scalar_prefetch = 0 : i64, scratch_operands = 1 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 128, 128>}, {pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @transform_2, window_bounds = array<i64: 8, 128>}]} {
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<0.000000e+00> : vector<8x128xf32>
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg1[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %1 = vector.load %arg2[%c0, %c0] : memref<128x128xf32, #tpu.memory_space<vmem>>, vector<128x128xf32>
    %2 = tpu.matmul %0, %1, %cst <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %3 = vector.load %arg4[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: undefined-value
    %4 = arith.addf %3, %2 : vector<8x128xf32>
    tpu.vector_store %arg4[%c0, %c0], %4 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, // fault: undefined-value
    %5 = arith.cmpi eq, %arg0, %c1_i32 : i32
    scf.if %5 {
      %6 = vector.load %arg4[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32> // fault: undefined-value
      tpu.vector_store %arg3[%c0, %c0], %6 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, // fault: undefined-value
    }
    return
  }
  func.func @transform_0(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %arg0 : i32, i32
  }
  func.func @transform_1(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
  func.func @transform_2(%arg0: i32) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %c0_i32, %c0_i32 : i32, i32
  }
}

// -----

// Smem lookahead past end.
// arguments: 3[0,2,5] random:24x128 empty:24x128
module @kernel {
  func.func @kernel(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 3>, scalar_prefetch = 1 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{transform_indices = @transform_0, window_bounds = array<i64: 8, 128>}, {transform_indices = @transform_1, window_bounds = array<i64: 8, 128>}]} {
    %c0 = arith.constant 0 : index
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %arg0, %c1_i32 : i32
    %1 = arith.index_cast %0 : i32 to index
    %2 = memref.load %arg1[%1] : memref<3xi32, #tpu.memory_space<smem>> // fault: out-of-bounds
    %3 = vector.load %arg2[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %4 = arith.index_cast %arg0 : i32 to index
    %5 = memref.load %arg1[%4] : memref<3xi32, #tpu.memory_space<smem>>
    %6 = arith.subi %2, %5 : i32
    %7 = arith.sitofp %6 : i32 to f32
    %8 = vector.broadcast %7 : f32 to vector<8x128xf32>
    %9 = arith.mulf %3, %8 : vector<8x128xf32>
    tpu.vector_store %arg3[%c0, %c0], %9 <strides = []> : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>,
    return
  }
  func.func @transform_0(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
  func.func @transform_1(%arg0: i32, %arg1: memref<3xi32, #tpu.memory_space<smem>>) -> (i32, i32) {
    %c0_i32 = arith.constant 0 : i32
    return %arg0, %c0_i32 : i32, i32
  }
}

// -----

// Store loop one too far.
// arguments: random:8x128 empty:3x8x128
module @kernel {
  func.func @kernel(%arg0: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<3x8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c4_i32 = arith.constant 4 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c0 = arith.constant 0 : index
    %0 = vector.load %arg0[%c0, %c0] : memref<8x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    scf.for %arg2 = %c0_i32 to %c4_i32 step %c1_i32  : i32 {
      %1 = arith.index_cast %arg2 : i32 to index
      %2 = vector.shape_cast %0 : vector<8x128xf32> to vector<1x8x128xf32>
      tpu.vector_store %arg1[%1, %c0, %c0], %2 <strides = []> : memref<3x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>, // fault: out-of-bounds
    }
    return
  }
}

// -----

// Wait without start.
// arguments: random:3x8x128 empty:3x8x128
module @kernel {
  func.func @kernel(%arg0: memref<3x8x128xf32, #tpu.memory_space<any>>, %arg1: memref<3x8x128xf32, #tpu.memory_space<vmem>>, %arg2: memref<2x8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) attributes {dimension_semantics = [], scalar_prefetch = 0 : i64, scratch_operands = 2 : i64, tpu.core_type = #tpu.core_type<tc>} {
    %c0 = arith.constant 0 : index
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    scf.for %arg4 = %c0_i32 to %c3_i32 step %c1_i32  : i32 {
      %0 = arith.cmpi slt, %arg4, %c2_i32 : i32
      scf.if %0 {
        %16 = arith.addi %arg4, %c1_i32 : i32
        %17 = arith.remsi %16, %c2_i32 : i32
        %18 = arith.cmpi ne, %17, %c0_i32 : i32
        %19 = arith.cmpi slt, %17, %c0_i32 : i32
        %20 = arith.andi %19, %18 : i1
        %21 = arith.addi %17, %c2_i32 : i32
        %22 = arith.select %20, %21, %17 : i32
        %23 = tpu.memref_slice %arg3[%22] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %24 = tpu.memref_squeeze %23 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
        %25 = tpu.memref_slice %arg2[%22, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
        %26 = tpu.memref_squeeze %25 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
        %27 = tpu.memref_slice %arg0[%16, %c0_i32, %c0_i32] : memref<3x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
        %28 = tpu.memref_squeeze %27 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
        tpu.enqueue_dma source(%28 : memref<8x128xf32, #tpu.memory_space<any>>) target(%26 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%24 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>)
      }
      %1 = arith.remsi %arg4, %c2_i32 : i32
      %2 = arith.cmpi ne, %1, %c0_i32 : i32
      %3 = arith.cmpi slt, %1, %c0_i32 : i32
      %4 = arith.andi %3, %2 : i1
      %5 = arith.addi %1, %c2_i32 : i32
      %6 = arith.select %4, %5, %1 : i32
      %7 = tpu.memref_slice %arg3[%6] : memref<2x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %8 = tpu.memref_squeeze %7 : memref<1x!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>> -> memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>
      %9 = tpu.memref_slice %arg2[%6, %c0_i32, %c0_i32] : memref<2x8x128xf32, #tpu.memory_space<vmem>> -> memref<1x8x128xf32, #tpu.memory_space<vmem>>
      %10 = tpu.memref_squeeze %9 : memref<1x8x128xf32, #tpu.memory_space<vmem>> -> memref<8x128xf32, #tpu.memory_space<vmem>>
      %11 = tpu.memref_slice %arg0[%arg4, %c0_i32, %c0_i32] : memref<3x8x128xf32, #tpu.memory_space<any>> -> memref<1x8x128xf32, #tpu.memory_space<any>>
      %12 = tpu.memref_squeeze %11 : memref<1x8x128xf32, #tpu.memory_space<any>> -> memref<8x128xf32, #tpu.memory_space<any>>
      tpu.wait_dma source(%12 : memref<8x128xf32, #tpu.memory_space<any>>) target(%10 : memref<8x128xf32, #tpu.memory_space<vmem>>) target_semaphore(%8 : memref<!tpu.dma_semaphore, #tpu.memory_space<semaphore_mem>>) <wait_target = true> // fault: deadlock
      %13 = arith.index_cast %6 : i32 to index
      %14 = vector.load %arg2[%13, %c0, %c0] : memref<2x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>
      %15 = arith.index_cast %arg4 : i32 to index
      tpu.vector_store %arg1[%15, %c0, %c0], %14 <strides = []> : memref<3x8x128xf32, #tpu.memory_space<vmem>>, vector<1x8x128xf32>,
    }
    return
  }
}
