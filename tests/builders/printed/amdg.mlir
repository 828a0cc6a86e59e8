#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0]]}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module {
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
    func.func @buffers(%arg0: !tt.ptr<f32>, %arg1: tensor<8x8xi32>, %arg2: tensor<8x8xi1>, %arg3: !ttg.memdesc<8x8xf32, #shared, #smem, mutable>, %arg4: tensor<8x8x!tt.ptr<f32>>) {
      %0 = amdg.buffer_load %arg0[%arg1], %arg2 {contiguity = 4 : i32} : !tt.ptr<f32> -> tensor<8x8xf32>
      amdg.buffer_store %0, %arg0[%arg1] : !tt.ptr<f32> -> tensor<8x8xf32>
      %1 = amdg.buffer_atomic_rmw fadd, relaxed, gpu, %0, %arg0[%arg1] : !tt.ptr<f32> -> tensor<8x8xf32>
      %2 = amdg.buffer_atomic_cas relaxed, gpu, %0, %0, %arg0[%arg1] : !tt.ptr<f32> -> tensor<8x8xf32>
      %3 = amdg.buffer_load_to_local %arg0[%arg1] mask = %arg2 other = %0 into %arg3 : !tt.ptr<f32>[tensor<8x8xi32>] tensor<8x8xf32> -> <8x8xf32, #shared, #smem, mutable>
      %4 = amdg.async_copy_local_to_global %arg3, %arg4 : !ttg.memdesc<8x8xf32, #shared, #smem, mutable> -> tensor<8x8x!tt.ptr<f32>>
      return
    }
    func.func @registers(%arg0: tensor<128x8xf32, #blocked>, %arg1: !ttg.memdesc<64x16xi8, #shared, #smem, mutable>) {
      %0 = amdg.extract_slice %arg0 [0, 4] : tensor<128x8xf32, #blocked> to tensor<128x4xf32, #blocked>
      %1 = amdg.concat %0, %0 : tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked> -> tensor<128x8xf32, #blocked>
      %2 = amdg.in_thread_transpose %0 : tensor<128x4xf32, #blocked> -> tensor<128x4xf32, #blocked>
      %3 = amdg.local_load_packed_transposed %arg1 : !ttg.memdesc<64x16xi8, #shared, #smem, mutable> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 16}>>
      return
    }
    func.func @scaled(%arg0: tensor<16xi8>, %arg1: tensor<1xi8>, %arg2: tensor<32xf8E5M2>) {
      %0 = amdg.scaled_upcast_fp4 %arg0 scale %arg1 {axis = 0 : i32} : tensor<16xi8>, tensor<1xi8> -> tensor<32xbf16>
      %1 = amdg.scaled_upcast_fp8 %arg2 scale %0 : tensor<32xf8E5M2>, tensor<32xbf16> -> tensor<32xbf16>
      %2 = amdg.scaled_downcast_fp4 %0 scale %arg1 {axis = 0 : i32} : tensor<32xbf16>, tensor<1xi8> -> tensor<16xi8>
      %3 = amdg.scaled_downcast_fp8 %0 scale %arg1 {axis = 0 : i32} : tensor<32xbf16>, tensor<1xi8> -> tensor<32xf8E5M2>
      return
    }
    func.func @tdm(%arg0: !tt.tensordesc<8x8xf32>, %arg1: !ttg.memdesc<8x8xf32, #shared, #smem, mutable>, %arg2: tensor<8xi32>, %arg3: i32, %arg4: i1) {
      %0 = amdg.update_tensor_descriptor %arg0 add_offsets = [%arg3, %arg3] : !tt.tensordesc<8x8xf32>
      %1 = amdg.async_tdm_copy_global_to_local %0 into %arg1 {warp_used_hint = 3 : i32} : !tt.tensordesc<8x8xf32> -> !ttg.memdesc<8x8xf32, #shared, #smem, mutable>
      %2 = amdg.async_tdm_fused_copy_global_to_local %arg0, %0 into %arg1, %arg1 {warp_used_hints = array<i32: 3, 12>} : !tt.tensordesc<8x8xf32>, !tt.tensordesc<8x8xf32> -> !ttg.memdesc<8x8xf32, #shared, #smem, mutable>, !ttg.memdesc<8x8xf32, #shared, #smem, mutable>
      %3 = amdg.async_tdm_copy_local_to_global %0 from %arg1 : !ttg.memdesc<8x8xf32, #shared, #smem, mutable> -> !tt.tensordesc<8x8xf32>
      %4 = amdg.async_tdm_gather %0[%arg2] to %arg1 : tensor<8xi32>, !ttg.memdesc<8x8xf32, #shared, #smem, mutable> -> !tt.tensordesc<8x8xf32>
      %5 = amdg.async_tdm_scatter %0[%arg2] from %arg1 : tensor<8xi32>, !ttg.memdesc<8x8xf32, #shared, #smem, mutable> -> !tt.tensordesc<8x8xf32>
      amdg.tdm_prefetch %0[%arg3, %arg3], %arg4, speculative = true : !tt.tensordesc<8x8xf32>
      %6 = amdg.async_tdm_wait %1 {num = 0 : i32}
      %7 = amdg.async_tdm_intrinsic_wait {count = 0 : i32}
      return
    }
    func.func @synchronization(%arg0: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg1: i1) {
      amdg.cond_barrier %arg1
      amdg.cluster_barrier_arrive
      amdg.cluster_barrier_wait
      %0 = amdg.async_wait {num_inst = 2 : i32}
      amdg.init_barrier %arg0, 4 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      %1 = amdg.arrive_barrier %arg0, 1 : !ttg.memdesc<1xi64, #shared1, #smem, mutable> -> i32
      amdg.async_copy_mbarrier_arrive %arg0 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      amdg.wait_barrier %arg0, %1 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      return
    }
    func.func @hints(%arg0: tensor<128x4xf32, #gluon.auto_encoding>) {
      %0 = gluon.set_auto_layout %arg0 : tensor<128x4xf32, #gluon.auto_encoding> -> tensor<128x4xf32, #blocked>
      rocdl.s.setprio 1
      rocdl.sched.barrier valu|salu
      return
    }
    func.func @masked(%arg0: !llvm.ptr<1>, %arg1: i1, %arg2: f32) {
      %0 = amdg.masked_load %arg0, %arg1, %arg2 volatile true : (!llvm.ptr<1>, i1, f32) -> f32
      amdg.masked_store %arg0, %0, %arg1 : !llvm.ptr<1>, f32, i1
      return
    }
  }
}
