module {
  module {
    func.func @load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: memref<64xf32, #tpu.memory_space<vmem>>) {
      %0 = tpu.load %arg0[%arg1, %arg2] sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %2 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %3 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 0 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %4 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride -1 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>, %arg4: vector<8x128xi1>) {
      tpu.store %arg0[%arg1, %arg2], %arg3 sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      tpu.store %arg0[%arg1, %arg2], %arg3 masked %arg4 sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.store %arg0[%arg1, %arg2], %arg3 sublanes [true, true, true, true, true, true, true, true] sublane_stride 2 <add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      tpu.store %arg0[%arg1, %arg2], %arg3 masked %arg4 sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @shuffled_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index) {
      %0 = tpu.shuffled_load %arg0[%arg1, %arg2] <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.shuffled_load %arg0[%arg1, %arg2] <sublane_mask = [true, false, true, false, true, true, false, false], sublane_offsets = [7, 0, 5, 0, 3, 2, 0, 0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @shuffled_store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>) {
      tpu.shuffled_store %arg0[%arg1, %arg2], %arg3 <sublane_mask = [true, true, true, true, true, true, true, true], sublane_offsets = [0, 1, 2, 3, 4, 5, 6, 7]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      tpu.shuffled_store %arg0[%arg1, %arg2], %arg3 <sublane_mask = [true, false, true, false, true, true, false, false], sublane_offsets = [7, 0, 5, 0, 3, 2, 0, 0]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @vector_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xi1>, %arg4: memref<16x128xf32>, %arg5: vector<1x128xi1>) {
      %0 = tpu.vector_load %arg0[%arg1, %arg2] <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, 
      %1 = tpu.vector_load %arg0[%arg1, %arg2] masked %arg3 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      %2 = tpu.vector_load %arg4[%arg1, %arg2] masked %arg5 <strides = []> : memref<16x128xf32>, vector<8x128xf32>, vector<1x128xi1>
      return
    }
    func.func @vector_store(%arg0: memref<16x128xbf16, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xbf16>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: vector<8x128xf32>, %arg6: vector<8x128xi1>) {
      tpu.vector_store %arg0[%arg1, %arg2], %arg3 <strides = []> : memref<16x128xbf16, #tpu.memory_space<vmem>>, vector<8x128xbf16>, 
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = [], add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      tpu.vector_store %arg4[%arg1, %arg2], %arg5 masked %arg6 <strides = []> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @strided_load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index) {
      %0 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %1 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [0, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      %2 = tpu.strided_load %arg0[%arg1, %arg2] <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @strided_store(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: vector<8x128xf32>) {
      tpu.strided_store %arg0[%arg1, %arg2], %arg3 <strides = [2, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      tpu.strided_store %arg0[%arg1, %arg2], %arg3 <strides = [1, 1]> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
      return
    }
    func.func @vector_load_idx_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: vector<8xi32>, %arg2: memref<16x128xi32, #tpu.memory_space<vmem>>, %arg3: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.vector_load_idx %arg0[%arg1] : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
      %1 = tpu.vector_load_idx %arg2[%arg1, %arg1] masked %arg3 : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      return
    }
    func.func @vector_store_idx_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: vector<8xi32>, %arg2: vector<8xf32>, %arg3: memref<16x128xi32, #tpu.memory_space<vmem>>, %arg4: vector<8xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.vector_store_idx %arg0[%arg1], %arg2 : memref<64xf32, #tpu.memory_space<vmem>>[vector<8xi32>], vector<8xf32>, 
      tpu.vector_store_idx %arg3[%arg1, %arg1], %arg1 masked %arg4 <add = true> : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      tpu.vector_store_idx %arg3[%arg1, %arg1], %arg1 masked %arg4 : memref<16x128xi32, #tpu.memory_space<vmem>>[vector<8xi32>, vector<8xi32>], vector<8xi32>, vector<8xi1>
      return
    }
    func.func @vector_expand_load_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg4: index, %arg5: vector<8x128xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.vector_expand_load %arg0[%arg1], %arg2 <expand_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      %1 = tpu.vector_expand_load %arg3[%arg1, %arg4], %arg5 <expand_dim = 1> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @vector_compress_store_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xf32>, %arg3: vector<8xi1>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: index, %arg6: vector<8x128xf32>, %arg7: vector<8x128xi1>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0, add = true> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg0[%arg1], %arg2, %arg3 <compress_dim = 0> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.vector_compress_store %arg4[%arg1, %arg5], %arg6, %arg7 <compress_dim = 1> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @expand_load_vreg_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: memref<64xbf16, #tpu.memory_space<vmem>>, %arg4: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg5: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.expand_load_vreg %arg0[%arg1], %arg2 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      %1 = tpu.expand_load_vreg %arg3[%arg1], %arg2 : memref<64xbf16, #tpu.memory_space<vmem>>, vector<8x2xbf16>, vector<8xi1>
      %2 = tpu.expand_load_vreg %arg4[%arg1, %arg5], %arg2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      return
    }
    func.func @compress_store_vreg_on_sc_vector_subcore(%arg0: memref<64xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xf32>, %arg3: vector<8xi1>, %arg4: memref<64xbf16, #tpu.memory_space<vmem>>, %arg5: vector<8x2xbf16>, %arg6: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg7: index) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 <add = true> : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg0[%arg1], %arg2, %arg3 : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      tpu.compress_store_vreg %arg4[%arg1], %arg5, %arg3 : memref<64xbf16, #tpu.memory_space<vmem>>, vector<8x2xbf16>, vector<8xi1>
      tpu.compress_store_vreg %arg6[%arg1, %arg7], %arg2, %arg3 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8xf32>, vector<8xi1>
      return
    }
    func.func @internal_scratch() {
      %0 = tpu.internal_scratch : memref<16x128xf32, #tpu.memory_space<vmem>>
      %1 = tpu.internal_scratch : memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      return
    }
    func.func @computed_sublanes(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: vector<8xi1>, %arg3: vector<8x128xi1>) {
      %0 = tpu.load_sublanes %arg0[%arg1, %arg1] sublanes %arg2 sublane_stride 2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>
      tpu.store_sublanes %arg0[%arg1, %arg1], %0 masked %arg3 sublanes %arg2 <add = true> : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>, vector<8xi1>, vector<8x128xi1>
      return
    }
    func.func @vector_load_store_idx_add(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: vector<8x128xi32>, %arg2: vector<8x128xf32>, %arg3: vector<8x128xi1>) {
      %0 = tpu.vector_load_store_idx_add %arg0[%arg1, %arg1], %arg2 masked %arg3 : memref<16x128xf32, #tpu.memory_space<vmem>>[vector<8x128xi32>, vector<8x128xi32>], vector<8x128xf32>, vector<8x128xi1>
      return
    }
    func.func @alloca_union() {
      %0:3 = tpu.alloca_union [1, 2] : memref<16x128xf32, #tpu.memory_space<vmem>>, memref<8xf32, #tpu.memory_space<vmem>>, memref<8xf32, #tpu.memory_space<vmem>>
      return
    }
  }
  module {
    func.func private @core_type() attributes {cases = [#tpu.core_type<tc>, #tpu.core_type<sc_scalar_subcore>, #tpu.core_type<sc_vector_subcore>]}
    func.func private @pipeline_mode() attributes {cases = [#tpu.pipeline_mode<synchronous>, #tpu.pipeline_mode<double_buffered>]}
    func.func private @revisit_mode() attributes {cases = [#tpu.revisit_mode<immediate>, #tpu.revisit_mode<any>]}
    func.func private @dimension_semantics() attributes {cases = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>, #tpu.dimension_semantics<core_parallel>, #tpu.dimension_semantics<subcore_parallel>]}
    func.func private @contract_precision() attributes {cases = [#tpu.contract_precision<bf16>, #tpu.contract_precision<fp32>, #tpu.contract_precision<bf16x3>]}
    func.func private @pack_format() attributes {cases = [#tpu.pack_format<compressed>, #tpu.pack_format<interleaved>]}
    func.func private @reduction_kind() attributes {cases = [#tpu.reduction_kind<sum>, #tpu.reduction_kind<max>, #tpu.reduction_kind<min>, #tpu.reduction_kind<arg_max>, #tpu.reduction_kind<arg_min>, #tpu.reduction_kind<find_first_set>, #tpu.reduction_kind<maxf>, #tpu.reduction_kind<minf>, #tpu.reduction_kind<maxsi>, #tpu.reduction_kind<minsi>, #tpu.reduction_kind<maxui>, #tpu.reduction_kind<minui>]}
    func.func private @rounding_mode() attributes {cases = [#tpu.rounding_mode<towards_zero>, #tpu.rounding_mode<to_nearest_even>]}
    func.func private @plain() attributes {cases = [#tpu.memory_space<any>, #tpu.memory_space<vmem>, #tpu.memory_space<smem>, #tpu.memory_space<hbm>, #tpu.memory_space<cmem>, #tpu.memory_space<semaphore_mem>, #tpu.memory_space<vmem_shared>, #tpu.memory_space<host>]}
    func.func private @with_core_type() attributes {cases = [#tpu.memory_space<vmem, tc>, #tpu.memory_space<vmem, sc_vector_subcore>, #tpu.memory_space<smem, tc>, #tpu.memory_space<smem, sc_scalar_subcore>, #tpu.memory_space<smem, sc_vector_subcore>, #tpu.memory_space<cmem, tc>, #tpu.memory_space<semaphore_mem, tc>, #tpu.memory_space<semaphore_mem, sc_scalar_subcore>, #tpu.memory_space<semaphore_mem, sc_vector_subcore>]}
    func.func private @dot_dimension_numbers() attributes {cases = [#tpu.dot_dimension_numbers<[1], [0], [0], [1], [0, 0, 1, 1], [], []>, #tpu.dot_dimension_numbers<[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>, #tpu.dot_dimension_numbers<[0], [0], [], [1], [1, 1], [], []>, #tpu.dot_dimension_numbers<[1], [0], [0], [], [0, 0], [], []>, #tpu.dot_dimension_numbers<[2, 3], [2, 3], [], [], [0, 0, 0, 1], [0, 1], [0, 1]>, #tpu.dot_dimension_numbers<[-1], [0], [], [], [7], [], []>]}
    func.func private @conv_dimension_numbers() attributes {cases = [#tpu.conv_dimension_numbers<0, 2, [1], 1, 2, [0], 0, 2, [1]>, #tpu.conv_dimension_numbers<0, 1, [2, 3], 1, 0, [2, 3], 0, 1, [2, 3]>, #tpu.conv_dimension_numbers<0, 1, [], 0, 1, [], 0, 1, []>]}
    func.func private @element_window() attributes {cases = [#tpu.element_window<[0], [0]>, #tpu.element_window<[0, 0], [8, 128]>, #tpu.element_window<[1, 2, 3], [-1]>]}
    func.func private @tiled() attributes {cases = [#tpu.tiled<(8,128),[1,1]>, #tpu.tiled<(8,128),[4,2,1]>, #tpu.tiled<(16,128)(2,1),[2,1]>, #tpu.tiled<(32,128)(4,1),[1,1]>, #tpu.tiled<(128),[1]>, #tpu.tiled<(1024)(128)(2,1),[1]>, #tpu.tiled<(8),[16,1]>, #tpu.tiled<(1,128),[1,1]>, #tpu.tiled<(2,8,128),[1,1,1]>, #tpu.tiled<(8,128),[?,1]>, #tpu.tiled<(8,128),[?,?,?]>, #tpu.tiled<(8,128),[0,1]>, #tpu.tiled<(8,128),[-1,1]>, #tpu.tiled<,[128,1]>, #tpu.tiled<,[]>, #tpu.tiled<(),[1]>]}
  }
  module {
    func.func @region(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32, %arg3: index) {
      "tpu.region"() ({
        tpu.delay %arg0
        tpu.yield
      }) : () -> ()
      %0:4 = "tpu.region"() ({
        tpu.yield %arg1, %arg0, %arg2, %arg3 : vector<8x128xf32>, i32, f32, index
      }) : () -> (vector<8x128xf32>, i32, f32, index)
      "tpu.region"() ({
        "tpu.region"() ({
          tpu.delay %arg0
          tpu.yield
        }) : () -> ()
        tpu.yield
      }) {note} : () -> ()
      return
    }
    func.func @yield(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32) {
      "tpu.region"() ({
        tpu.yield
      }) : () -> ()
      %0 = "tpu.region"() ({
        tpu.yield %arg0 : i32
      }) : () -> i32
      %1:2 = "tpu.region"() ({
        tpu.yield {note} %arg1, %arg2 : vector<8x128xf32>, f32
      }) : () -> (vector<8x128xf32>, f32)
      return
    }
    func.func @device_id() {
      %0 = tpu.device_id : i32
      %1 = tpu.device_id {note = 1 : i64} : i32
      return
    }
    func.func @core_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.core_id : i32
      return
    }
    func.func @core_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      %0 = tpu.core_id : i32
      return
    }
    func.func @subcore_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      %0 = tpu.subcore_id : i32
      return
    }
    func.func @subcore_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      %0 = tpu.subcore_id : i32
      return
    }
    func.func @iteration_bound() {
      %0 = tpu.iteration_bound 0 : i32
      %1 = tpu.iteration_bound 2 : i32
      return
    }
    func.func @assume_multiple(%arg0: i32, %arg1: index, %arg2: i64) {
      %0 = tpu.assume_multiple %arg0, 8 : i32
      %1 = tpu.assume_multiple %arg1, 128 : index
      %2 = tpu.assume_multiple %arg2, 1 : i64
      return
    }
    func.func @delay(%arg0: i32) {
      tpu.delay %arg0
      tpu.delay %arg0 {note}
      return
    }
    func.func @request_p_state() {
      tpu.request_p_state 0
      tpu.request_p_state 7
      return
    }
  }
  module {
    func.func @fptosi(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
      %0 = tpu.fptosi %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.fptosi %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
      %2 = tpu.fptosi %arg1 <rounding_mode = towards_zero> : f32 -> i8
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
    }
    func.func @fptoui(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
      %0 = tpu.fptoui %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.fptoui %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
      %2 = tpu.fptoui %arg1 <rounding_mode = towards_zero> : f32 -> i8
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
    }
    func.func @sitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
      %0 = tpu.sitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.sitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.sitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
    }
    func.func @uitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
      %0 = tpu.uitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.uitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.uitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
    }
    func.func @truncf(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>) {
      %0 = tpu.truncf %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xbf16>
      %1 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xbf16>
      %2 = tpu.truncf %arg1 <rounding_mode = to_nearest_even> : f32 -> f8E4M3FN
      %3 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
      return %0, %1, %2, %3 : vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
    }
    func.func @extf(%arg0: vector<8x128xbf16>, %arg1: f32) -> (vector<8x128xf32>, f64) {
      %0 = tpu.extf %arg0 : vector<8x128xbf16> -> vector<8x128xf32>
      %1 = tpu.extf %arg1 : f32 -> f64
      return %0, %1 : vector<8x128xf32>, f64
    }
    func.func @stochastic_convert(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xbf16>, vector<8x128xf8E5M2>) {
      %0 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xbf16>
      %1 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf8E5M2>
      return %0, %1 : vector<8x128xbf16>, vector<8x128xf8E5M2>
    }
    func.func @stochastic_convert_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
      %0 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = bf16> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %1 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E5M2> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %2 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %3 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3B11FNUZ> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %4 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f4E2M1FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      %5 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = i4> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1, %2, %3, %4, %5 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
    }
    func.func @bitcast(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi8>, %arg2: vector<8xf32>) -> (vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>) {
      %0 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<16x128xbf16>
      %2 = tpu.bitcast %arg1 : vector<8x128xi8> -> vector<2x128xi32>
      %3 = tpu.bitcast %arg2 : vector<8xf32> -> vector<8xi32>
      return %0, %1, %2, %3 : vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>
    }
    func.func @bitcast_vreg(%arg0: vector<8x128xf32>) -> (vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>) {
      %0 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128x2xbf16>
      %2 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>
    }
  }
  module {
    func.func @conv(%arg0: vector<1x8x128xf32>, %arg1: vector<3x128x128xf32>, %arg2: vector<1x6x128xf32>, %arg3: vector<1x2x128xf32>, %arg4: vector<1x13x128xf32>, %arg5: vector<3x64x128xf32>, %arg6: vector<2x8x128xf32>, %arg7: vector<1x8x8x128xbf16>, %arg8: vector<3x3x128x128xbf16>, %arg9: vector<1x8x8x128xf32>, %arg10: vector<8x128xf32>, %arg11: vector<128x128xf32>, %arg12: vector<8x128xf32>) -> (vector<1x6x128xf32>, vector<1x8x128xf32>, vector<1x2x128xf32>, vector<1x13x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x8x8x128xf32>, vector<8x128xf32>) {
      %0 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %1 = tpu.conv %arg0, %arg1, %arg0 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [1, 1], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [true]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x8x128xf32> -> vector<1x8x128xf32>
      %2 = tpu.conv %arg0, %arg1, %arg3 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [2], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [2], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x2x128xf32> -> vector<1x2x128xf32>
      %3 = tpu.conv %arg0, %arg1, %arg4 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [2], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x13x128xf32> -> vector<1x13x128xf32>
      %4 = tpu.conv %arg0, %arg5, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], feature_group_count = 2> : vector<1x8x128xf32>, vector<3x64x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %5 = tpu.conv %arg6, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], batch_group_count = 2> : vector<2x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %6 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %7 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = bf16> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %8 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = fp32> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %9 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false], precision = bf16x3> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
      %10 = tpu.conv %arg7, %arg8, %arg9 <dimension_numbers = <0, 3, [1, 2], 2, 3, [0, 1], 0, 3, [1, 2]>, window_strides = [1, 1], padding = [1, 1, 1, 1], lhs_dilation = [1, 1], rhs_dilation = [1, 1], window_reversal = [false, true]> : vector<1x8x8x128xbf16>, vector<3x3x128x128xbf16>, vector<1x8x8x128xf32> -> vector<1x8x8x128xf32>
      %11 = tpu.conv %arg10, %arg11, %arg12 <dimension_numbers = <0, 1, [], 0, 1, [], 0, 1, []>, window_strides = [], padding = [], lhs_dilation = [], rhs_dilation = [], window_reversal = []> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : vector<1x6x128xf32>, vector<1x8x128xf32>, vector<1x2x128xf32>, vector<1x13x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x6x128xf32>, vector<1x8x8x128xf32>, vector<8x128xf32>
    }
  }
  module {
    func.func @trace(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
      "tpu.trace"() <{level = 10 : i32, message = "outer"}> ({
        tpu.delay %arg0
        tpu.yield
      }) : () -> ()
      %0:2 = "tpu.trace"() <{level = 0 : i32, message = ""}> ({
        tpu.yield %arg1, %arg2 : vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>
      }) : () -> (vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>)
      return
    }
    func.func @trace_start() {
      "tpu.trace_start"() <{level = 10 : i32, message = "scope"}> : () -> ()
      "tpu.trace_start"() <{level = -1 : i32, message = "in the attribute dictionary"}> : () -> ()
      return
    }
    func.func @trace_stop() {
      "tpu.trace_stop"() : () -> ()
      return
    }
    func.func @trace_value(%arg0: i32, %arg1: f32) {
      tpu.trace_value %arg0, "count" : i32
      tpu.trace_value %arg1, "" : f32
      return
    }
    func.func @log(%arg0: i32, %arg1: f32, %arg2: vector<8x128xf32>) {
      tpu.log "plain"
      tpu.log "one" : [%arg0] : i32
      tpu.log "a={} b={}\0A" <formatted = true> : [%arg0, %arg1] : i32, f32
      tpu.log "quote \22 and caf\C3\A9" {note} : [%arg2] : vector<8x128xf32>
      return
    }
    func.func @log_on_sc_vector_subcore(%arg0: vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
      tpu.log "lanes" : [%arg0] : vector<8xi32>
      return
    }
    func.func @log_on_sc_scalar_subcore(%arg0: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
      tpu.log "scalar" : [%arg0] : i32
      return
    }
    func.func @log_buffer(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
      tpu.log_buffer "tile" <shape = [16, 128]> : %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
      tpu.log_buffer "" <shape = []> : %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
      return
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
    func.func @reciprocal(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>) {
      %0 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.reciprocal %arg0 <full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.reciprocal %arg0 <approx = true, full_range = false> : vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %5 = tpu.reciprocal %arg1 <approx = true> : vector<8x128xbf16> -> vector<8x128xbf16>
      %6 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
      %7 = tpu.reciprocal %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2, %3, %4, %5, %6, %7 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>, vector<8x128xf32>
    }
    func.func @logistic(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.logistic %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.logistic %arg1 : vector<8x128xbf16> -> vector<8x128xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @reduce_precision(%arg0: vector<8x128xf32>, %arg1: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.reduce_precision %arg0 <exponent_bits = 5, mantissa_bits = 10> : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.reduce_precision %arg1 <exponent_bits = 1, mantissa_bits = 0> : vector<8x128xbf16> -> vector<8x128xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @weird(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi1>, i1) {
      %0 = tpu.weird %arg0 : vector<8x128xf32> -> vector<8x128xi1>
      %1 = tpu.weird %arg1 : f32 -> i1
      return %0, %1 : vector<8x128xi1>, i1
    }
    func.func @iota() -> (vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>) {
      %0 = tpu.iota <dimensions = [0]> : vector<8x128xi32>
      %1 = tpu.iota <dimensions = [1, 0]> : vector<8x128xi16>
      %2 = tpu.iota <dimensions = []> : vector<8x128xi32>
      %3 = tpu.iota <dimensions = [0]> : vector<8xindex>
      %4 = tpu.iota <dimensions = [1]> : vector<8x128xi32>
      return %0, %1, %2, %3, %4 : vector<8x128xi32>, vector<8x128xi16>, vector<8x128xi32>, vector<8xindex>, vector<8x128xi32>
    }
    func.func @prng_set_seed_32(%arg0: i32, %arg1: i32) {
      "tpu.prng_set_seed_32"(%arg0) : (i32) -> ()
      "tpu.prng_set_seed_32"(%arg0, %arg1) : (i32, i32) -> ()
      "tpu.prng_set_seed_32"() : () -> ()
      return
    }
    func.func @prng_random_bits() -> (vector<8x128xi32>, vector<8xi32>) {
      %0 = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
      %1 = "tpu.prng_random_bits"() : () -> vector<8xi32>
      return %0, %1 : vector<8x128xi32>, vector<8xi32>
    }
  }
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
  module @kernel {
    func.func @main(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 4, -9223372036854775808>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @window, window_bounds = array<i64: 8, 128>, window_kind = #tpu.element_window<[0, 0], [4, 0]>}, {pipeline_mode = #tpu.pipeline_mode<double_buffered>, revisit_mode = #tpu.revisit_mode<any>, transform_indices = @window, window_bounds = array<i64: 8, 128>}]} {
      return
    }
    func.func @window(%arg0: i32, %arg1: i32) -> (i32, i32) {
      return %arg0, %arg1 : i32, i32
    }
  }
  module {
    func.func @layouts(%arg0: vector<8x128xf32>, %arg1: i32) {
      %0 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,*},(8,128)">]} : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{*,3},(8,128),-1">]} : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(1,128),-2">]} : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.assume_layout %arg0 {out_layout = [#tpu.vpad<"32,{0,0},(8,128),-2,-1">]} : vector<8x128xf32> -> vector<8x128xf32>
      %4 = tpu.assume_layout %arg1 {out_layout = [#tpu.vpad<"none">]} : i32 -> i32
      return
    }
  }
  module {
    func.func @create_mask(%arg0: index, %arg1: index) -> (vector<8x128xi1>, vector<8xi1>, i1) {
      %0 = tpu.create_mask[%arg0, %arg1] [%arg1, %arg0] : vector<8x128xi1>
      %1 = tpu.create_mask[%arg0] [%arg1] : vector<8xi1>
      %2 = tpu.create_mask[] [] : i1
      return %0, %1, %2 : vector<8x128xi1>, vector<8xi1>, i1
    }
    func.func @create_subelement_mask() -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
      %0 = tpu.create_subelement_mask 0, 3 : vector<8x128x2xi1>
      %1 = tpu.create_subelement_mask 5, 16 : vector<8x128x4xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
    }
    func.func @mask_cast(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128xi1>) {
      %0 = tpu.mask_cast %arg0 : vector<8x128xi1> -> vector<8x128x2xi1>
      %1 = tpu.mask_cast %arg1 : vector<8x128x2xi1> -> vector<8x128xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128xi1>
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
    func.func @pack_subelements(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>) -> (vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>) {
      %0 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = compressed> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
      %1 = tpu.pack_subelements %arg0, %arg1 <positions = [0, 1], pack_format = interleaved> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
      %2 = tpu.pack_subelements %arg2 <positions = [3], pack_format = compressed, unsigned_integers = true> : vector<8x128xi32> -> vector<8x128x4xi8>
      return %0, %1, %2 : vector<8x128x2xbf16>, vector<8x128x2xbf16>, vector<8x128x4xi8>
    }
    func.func @unpack_subelements(%arg0: vector<8x128x2xbf16>, %arg1: vector<8x128x4xi8>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
      %0 = tpu.unpack_subelements %arg0, 0 <pack_format = compressed> : vector<8x128x2xbf16> -> vector<8x128xf32>
      %1 = tpu.unpack_subelements %arg0, 1 <pack_format = interleaved> : vector<8x128x2xbf16> -> vector<8x128xf32>
      %2 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, integer_extended = false> : vector<8x128x4xi8> -> vector<8x128xi32>
      %3 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed, unsigned_integers = true> : vector<8x128x4xi8> -> vector<8x128xi32>
      %4 = tpu.unpack_subelements %arg1, 3 <pack_format = compressed> : vector<8x128x4xi8> -> vector<8x128xi32>
      return %0, %1, %2, %3, %4 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
    }
    func.func @pack_vmsk(%arg0: vector<8x128xi1>, %arg1: vector<8x128x2xi1>) -> (vector<8x128x2xi1>, vector<8x128x4xi1>) {
      %0 = tpu.pack_vmsk %arg0, %arg0 <positions = [0, 1]> : vector<8x128xi1>, vector<8x128xi1> -> vector<8x128x2xi1>
      %1 = tpu.pack_vmsk %arg1 <positions = [1]> : vector<8x128x2xi1> -> vector<8x128x4xi1>
      return %0, %1 : vector<8x128x2xi1>, vector<8x128x4xi1>
    }
    func.func @pack_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128xi32>, %arg3: vector<8x128xi8>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>) {
      %0 = tpu.pack_elementwise %arg0, %arg1 <target_type = bf16> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xi32>
      %1 = tpu.pack_elementwise %arg2, %arg2, %arg2, %arg2 <target_type = i8> : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32> -> vector<8x128xi32>
      %2 = tpu.pack_elementwise %arg3, %arg3 <target_type = i4> : vector<8x128xi8>, vector<8x128xi8> -> vector<8x128xi8>
      return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi8>
    }
    func.func @unpack_elementwise(%arg0: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.unpack_elementwise %arg0, 1 <source_type = bf16> : vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.unpack_elementwise %arg0, 7 <source_type = i4> : vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @pairing(%arg0: vector<8x128x4xi8>) {
      %0 = tpu.unpack_subelements %arg0, 0 <pack_format = interleaved, subelement_pairing = contiguous> : vector<8x128x4xi8> -> vector<8x128x2xi16>
      return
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
    func.func @reshape(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>) -> (vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>) {
      %0 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<1024xf32>
      %1 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %2 = tpu.reshape %arg1 : vector<2x8x128xf32> -> vector<16x128xf32>
      return %0, %1, %2 : vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>
    }
    func.func @transpose(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>, %arg2: vector<f32>) -> (vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>) {
      %0 = tpu.transpose %arg0, [1, 0] : vector<8x128xf32> -> vector<128x8xf32>
      %1 = tpu.transpose %arg1, [1, 0, 2] : vector<2x8x128xf32> -> vector<8x2x128xf32>
      %2 = tpu.transpose %arg0, [0, 1] : vector<8x128xf32> -> vector<8x128xf32>
      %3 = tpu.transpose %arg2, [] : vector<f32> -> vector<f32>
      return %0, %1, %2, %3 : vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>
    }
    func.func @concatenate(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<1x128xf32>, %arg3: vector<8xi1>) -> (vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>) {
      %0 = tpu.concatenate %arg0, %arg1 in 0 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
      %1 = tpu.concatenate %arg0, %arg1, %arg0 in 1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32> -> vector<8x384xf32>
      %2 = tpu.concatenate %arg0, %arg2 in 0 : vector<8x128xf32>, vector<1x128xf32> -> vector<9x128xf32>
      %3 = tpu.concatenate %arg3, %arg3 in 0 : vector<8xi1>, vector<8xi1> -> vector<16xi1>
      return %0, %1, %2, %3 : vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>
    }
    func.func @gather(%arg0: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>) {
      %0 = tpu.gather %arg0[[7, 6, 5, 4, 3, 2, 1, 0]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.gather %arg0[[0, 0]] in 1 : vector<8x128xf32> -> vector<8x2xf32>
      %2 = tpu.gather %arg0[[]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
      return %0, %1, %2 : vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>
    }
    func.func @dynamic_gather(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<16x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<8x128xi16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>) {
      %0 = tpu.dynamic_gather %arg0[%arg1] in [1] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      %1 = tpu.dynamic_gather %arg2[%arg1] in [0] : vector<16x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      %2 = tpu.dynamic_gather %arg3[%arg4] in [0, 1] : vector<8x128xbf16>, vector<8x128xi16> -> vector<8x128xbf16>
      %3 = tpu.dynamic_gather %arg0[%arg1] in [] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
      return %0, %1, %2, %3 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>
    }
    func.func @dynamic_rotate(%arg0: vector<8x128xf32>, %arg1: i32, %arg2: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>) {
      %0 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 : vector<8x128xf32>, i32 -> vector<8x128xf32>
      %1 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 <stride = 2, stride_dimension = 0> : vector<8x128xf32>, i32 -> vector<8x128xf32>
      %2 = tpu.dynamic_rotate %arg2 by %arg1 dim 0 <stride = 0, stride_dimension = 1> : vector<8x128xbf16>, i32 -> vector<8x128xbf16>
      return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>
    }
    func.func @sublane_shuffle(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128x2xbf16>) -> (vector<8x128xf32>, vector<8x128x2xbf16>) {
      %0 = tpu.sublane_shuffle %arg0, %arg1, [0, 8, 1, 9, 2, 10, 3, 15] : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.sublane_shuffle %arg2, %arg2, [0, 0, 0, 0, 0, 0, 0, 0] : vector<8x128x2xbf16>, vector<8x128x2xbf16> -> vector<8x128x2xbf16>
      return %0, %1 : vector<8x128xf32>, vector<8x128x2xbf16>
    }
    func.func @broadcast_in_sublanes(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
      %0 = tpu.broadcast_in_sublanes %arg0, 0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.broadcast_in_sublanes %arg1, 120 : vector<8x128xi32> -> vector<8x128xi32>
      return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
    }
    func.func @roll_vectors(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<f32>) -> (vector<16x128xf32>, vector<f32>) {
      %0 = tpu.roll_vectors %arg0, %arg1 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
      %1 = tpu.roll_vectors %arg2 : vector<f32> -> vector<f32>
      return %0, %1 : vector<16x128xf32>, vector<f32>
    }
    func.func @unroll_vectors(%arg0: vector<16x128xf32>, %arg1: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>) {
      %0:2 = tpu.unroll_vectors %arg0 : vector<16x128xf32> -> vector<8x128xf32>, vector<8x128xf32>
      %1 = tpu.unroll_vectors %arg1 : vector<8x128xf32> -> vector<8x128xf32>
      return %0#0, %0#1, %1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>
    }
    func.func @assume_layout(%arg0: vector<8x128xf32>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: i32) -> (vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32) {
      %0 = tpu.assume_layout %arg0 : vector<8x128xf32> -> vector<8x128xf32>
      %1 = tpu.assume_layout %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
      %2 = tpu.assume_layout %arg2 : i32 -> i32
      return %0, %1, %2 : vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32
    }
    func.func @transpose_scalable(%arg0: vector<[8]x4xf32>) {
      %0 = tpu.transpose %arg0, [1, 0] : vector<[8]x4xf32> -> vector<4x[8]xf32>
      return
    }
  }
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

