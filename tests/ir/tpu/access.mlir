// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Loads and stores.
module {
  func.func @load(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: index, %arg2: index, %arg3: memref<64xf32, #tpu.memory_space<vmem>>) {
    %0 = tpu.load %arg0[%arg1, %arg2] sublanes [true, true, true, true, true, true, true, true] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %1 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 2 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %2 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %3 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride 0 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %4 = tpu.load %arg0[%arg1, %arg2] sublanes [true, false, true, false, true, true, false, false] sublane_stride -1 : memref<16x128xf32, #tpu.memory_space<vmem>>, vector<8x128xf32>
    %5 = tpu.load %arg3[] sublanes [] : memref<64xf32, #tpu.memory_space<vmem>>, vector<8xf32>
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
