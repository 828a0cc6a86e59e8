module {
  module @kernel {
    func.func @main(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 4, -9223372036854775808>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @window, window_bounds = array<i64: 8, 128>, window_kind = #tpu.element_window<[0, 0], [4, 0]>}, {pipeline_mode = #tpu.pipeline_mode<double_buffered>, revisit_mode = #tpu.revisit_mode<any>, transform_indices = @window, window_bounds = array<i64: 8, 128>}]} {
      return
    }
    func.func @window(%arg0: i32, %arg1: i32) -> (i32, i32) {
      return %arg0, %arg1 : i32, i32
    }
  }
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
  module {
    func.func @matmul(%arg0: vector<8x128xf32>, %arg1: vector<128x128xf32>, %arg2: vector<8x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<128x128xbf16>, %arg5: vector<8x128xi8>, %arg6: vector<128x128xi8>, %arg7: vector<8x128xi32>, %arg8: vector<2x8x128xf32>, %arg9: vector<2x128x128xf32>, %arg10: vector<8xf32>, %arg11: vector<1x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>) {
      %0 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.matmul %arg0, %arg1, %arg2 <transpose_rhs = true, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.matmul %arg0, %arg1, %arg2 <precision = fp32, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %5 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16x3, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %6 = tpu.matmul %arg3, %arg4, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xbf16>, vector<128x128xbf16>, vector<8x128xf32> -> vector<8x128xf32>
      %7 = tpu.matmul %arg5, %arg6, %arg7 <dimension_numbers = <[1], [1], [0], [0], [0, 0, 1, 0], [], []>, transpose_lhs_hint = false> : vector<8x128xi8>, vector<128x128xi8>, vector<8x128xi32> -> vector<8x128xi32>
      %8 = tpu.matmul %arg0, %arg2, %arg1 <dimension_numbers = <[0], [0], [1], [1], [0, 1, 1, 1], [], []>, transpose_lhs_hint = true> : vector<8x128xf32>, vector<8x128xf32>, vector<128x128xf32> -> vector<128x128xf32>
      %9 = tpu.matmul %arg8, %arg9, %arg8 <precision = fp32, dimension_numbers = <[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>, transpose_lhs_hint = false> : vector<2x8x128xf32>, vector<2x128x128xf32>, vector<2x8x128xf32> -> vector<2x8x128xf32>
      %10 = tpu.matmul %arg10, %arg0, %arg11 <dimension_numbers = <[0], [0], [], [1], [1, 1], [], []>, transpose_lhs_hint = false> : vector<8xf32>, vector<8x128xf32>, vector<1x128xf32> -> vector<1x128xf32>
      %11 = tpu.matmul %arg0, %arg1, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>
    }
    func.func @matmul_push_rhs(%arg0: vector<128x128xbf16>) {
      tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1, staging_register = 1> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1, transpose = true> : vector<128x128xbf16>
      tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
      return
    }
    func.func @matmul_acc_lhs(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
      tpu.matmul_acc_lhs 0, %arg0 <mxu_index = 0> : vector<8x128xbf16>
      tpu.matmul_acc_lhs 16, %arg1 <mxu_index = 1, load_staged_rhs = 0> : vector<8x128xf32>
      return
    }
    func.func @matmul_pop() -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.matmul_pop 0 <mxu_index = 0> : vector<8x128xf32>
      %1 = tpu.matmul_pop 16 <mxu_index = 1> : vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @matmul_lhs_fifo(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
      tpu.matmul_lhs_fifo %arg0 <mxu_index = 0> : vector<8x128xbf16>
      tpu.matmul_lhs_fifo %arg1 <mxu_index = 1, load_staged_rhs = 1> : vector<8x128xf32>
      return
    }
    func.func @matmul_pop_fifo() -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.matmul_pop_fifo 0 : vector<8x128xf32>
      %1 = tpu.matmul_pop_fifo 1 : vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
  }
  module {
    func.func @reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<2x8x128xf32>) -> (vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>) {
      %0 = tpu.reduce <sum>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %1 = tpu.reduce <maxf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %2 = tpu.reduce <minf>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
      %3 = tpu.reduce <sum>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %4 = tpu.reduce <maxsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %5 = tpu.reduce <minsi>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %6 = tpu.reduce <maxui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %7 = tpu.reduce <minui>, %arg1 [0, 1] : vector<8x128xi32> -> vector<1x1xi32>
      %8 = tpu.reduce <sum>, %arg0 [] : vector<8x128xf32> -> vector<8x128xf32>
      %9 = tpu.reduce <sum>, %arg2 [2, 0] : vector<2x8x128xf32> -> vector<1x8x1xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<1x128xf32>, vector<1x128xf32>, vector<1x128xf32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<1x1xi32>, vector<8x128xf32>, vector<1x8x1xf32>
    }
    func.func @reduce_index(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>, %arg2: vector<8x128xi1>) -> (vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>) {
      %0 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x1xi32>
      %1 = tpu.reduce_index %arg1 <axis = 0, kind = arg_min> : vector<8x128xbf16> -> vector<1x128xi16>
      %2 = tpu.reduce_index %arg2 <axis = 1, kind = find_first_set> : vector<8x128xi1> -> vector<8x1xi32>
      return %0, %1, %2 : vector<8x1xi32>, vector<1x128xi16>, vector<8x1xi32>
    }
    func.func @all_reduce(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<8x128xbf16>, %arg3: vector<8xi1>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>) {
      %0 = tpu.all_reduce %arg0 <dim = 0, kind = sum> : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.all_reduce %arg0 <dim = 1, kind = maxf> : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.all_reduce %arg0 <dim = 1, kind = minf> : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.all_reduce %arg1 <dim = 0, kind = sum> : vector<8x128xi32> -> vector<8x128xi32>
      %4 = tpu.all_reduce %arg1 <dim = 0, kind = maxsi> : vector<8x128xi32> -> vector<8x128xi32>
      %5 = tpu.all_reduce %arg1 <dim = 0, kind = minsi> : vector<8x128xi32> -> vector<8x128xi32>
      %6 = tpu.all_reduce %arg1 <dim = 0, kind = maxui> : vector<8x128xi32> -> vector<8x128xi32>
      %7 = tpu.all_reduce %arg1 <dim = 0, kind = minui> : vector<8x128xi32> -> vector<8x128xi32>
      %8 = tpu.all_reduce %arg0 <dim = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x128xi32>
      %9 = tpu.all_reduce %arg2 <dim = 0, kind = arg_min> : vector<8x128xbf16> -> vector<8x128xi16>
      %10 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi32>
      %11 = tpu.all_reduce %arg3 <dim = 0, kind = find_first_set> : vector<8xi1> -> vector<8xi32>
      %12 = tpu.all_reduce %arg0 <dim = 1, kind = sum> {note = "kept"} : vector<8x128xf32> -> vector<8x128xf32>
      %13 = tpu.all_reduce %arg3 <dim = 0, kind = sum> : vector<8xi1> -> vector<8xi16>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi16>, vector<8xi32>, vector<8xi32>, vector<8x128xf32>, vector<8xi16>
    }
    func.func @scan(%arg0: vector<8xf32>, %arg1: vector<8xi1>, %arg2: vector<8xi32>, %arg3: vector<2x8xf32>) -> (vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.scan <sum>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %1 = tpu.scan <maxf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %2 = tpu.scan <minf>, %arg0 masked %arg1 <dimension = 0> : vector<8xf32>, vector<8xi1> -> vector<8xf32>
      %3 = tpu.scan <sum>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %4 = tpu.scan <maxsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %5 = tpu.scan <minsi>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %6 = tpu.scan <maxui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %7 = tpu.scan <minui>, %arg2 <dimension = 0> : vector<8xi32>,  -> vector<8xi32>
      %8 = tpu.scan <sum>, %arg1 <dimension = 0> : vector<8xi1>,  -> vector<8xi32>
      %9 = tpu.scan <sum>, %arg3 masked %arg1 <dimension = 1> : vector<2x8xf32>, vector<8xi1> -> vector<2x8xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : vector<8xf32>, vector<8xf32>, vector<8xf32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<8xi32>, vector<2x8xf32>
    }
    func.func @scan_2(%arg0: vector<8x128xf32>) -> vector<8x128xf32> {
      %0 = tpu.scan <sum>, %arg0 <dimension = 0> : vector<8x128xf32>,  -> vector<8x128xf32>
      return %0 : vector<8x128xf32>
    }
    func.func @scan_count(%arg0: vector<8xi1>, %arg1: vector<8xi32>, %arg2: vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %out_mask, %counts = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg1 : vector<8xi32>) : vector<8xi1>, vector<8xi32>
      %out_mask_0, %counts_1 = tpu.scan_count mask(%arg0 : vector<8xi1>) value(%arg2 : vector<8xf32>) : vector<8xi1>, vector<8xi32>
      return %out_mask, %counts, %out_mask_0, %counts_1 : vector<8xi1>, vector<8xi32>, vector<8xi1>, vector<8xi32>
    }
    func.func @sort(%arg0: vector<8xi32>, %arg1: vector<8xf32>, %arg2: vector<8xi1>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg1 : (vector<8xi32>, vector<8xf32>) -> (vector<8xi1>, vector<8xi32>, vector<8xf32>)
      %output_mask_0, %sorted_keys_1, %sorted_values_2 = tpu.sort %arg1, %arg0 masked %arg2 <descending = true> : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
      %output_mask_3, %sorted_keys_4, %sorted_values_5 = tpu.sort %arg1, %arg0 masked %arg2 : (vector<8xf32>, vector<8xi32>, vector<8xi1>) -> (vector<8xi1>, vector<8xf32>, vector<8xi32>)
      return %output_mask, %sorted_keys, %sorted_values, %output_mask_0, %sorted_keys_1, %sorted_values_2, %output_mask_3, %sorted_keys_4, %sorted_values_5 : vector<8xi1>, vector<8xi32>, vector<8xf32>, vector<8xi1>, vector<8xf32>, vector<8xi32>, vector<8xi1>, vector<8xf32>, vector<8xi32>
    }
    func.func @scalable(%arg0: vector<[8]x4xf32>) {
      %0 = tpu.reduce <sum>, %arg0 [1] : vector<[8]x4xf32> -> vector<[8]x1xf32>
      %1 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<[8]x4xf32> -> vector<[8]x1xi32>
      %2 = tpu.scan <sum>, %arg0 <dimension = 1> : vector<[8]x4xf32>,  -> vector<8x4xf32>
      %output_mask, %sorted_keys, %sorted_values = tpu.sort %arg0, %arg0 : (vector<[8]x4xf32>, vector<[8]x4xf32>) -> (vector<8x4xi1>, vector<[8]x4xf32>, vector<[8]x4xf32>)
      return
    }
  }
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
}

