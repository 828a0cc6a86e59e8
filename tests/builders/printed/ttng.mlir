#blocked = #ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0]]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[0, 0]], instrShape = [16, 64, 16]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32, CGALayout = [[0, 0]]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1, CGALayout = [[0, 0]]>
#tmem_scales = #ttng.tensor_memory_scales_encoding<CGALayout = [[0, 0]]>
module {
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
    tt.func @barriers(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg1: i32, %arg2: i1) {
      ttng.init_barrier %arg0, 2 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.barrier_expect %arg0, 256 {fromCTA = 0 : i32}, %arg2 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.arrive_barrier %arg0, 1, %arg2 {multicastCTA = 1 : i32} : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.async_copy_mbarrier_arrive %arg0 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.wait_barrier %arg0, %arg1 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.fence_async_shared {bCluster = false}
      ttng.inval_barrier %arg0 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      tt.return
    }
    tt.func @cluster(%arg0: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg1: !ttg.memdesc<2xi64, #shared1, #smem, mutable>, %arg2: tensor<128x64xf32, #blocked>, %arg3: !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>) {
      ttng.fence_mbarrier_init_release_cluster
      ttng.cluster_barrier {relaxed = true}
      %0 = ttng.packed_arith add %arg2, %arg2 : (tensor<128x64xf32, #blocked>, tensor<128x64xf32, #blocked>) -> tensor<128x64xf32, #blocked>
      ttng.async_shared_store %0, %arg3, %arg0 : tensor<128x64xf32, #blocked> -> !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.clc_try_cancel %arg1, %arg0 : !ttg.memdesc<2xi64, #shared1, #smem, mutable>, !ttg.memdesc<2xi64, #shared, #smem, mutable>
      %1 = ttng.clc_load_result %arg1 : !ttg.memdesc<2xi64, #shared1, #smem, mutable> -> i128
      %2 = ttng.clc_is_canceled %1 : i128 -> i1
      %3 = ttng.clc_get_program_id %1, x : i128 -> i32
      %4 = ttng.clc_try_cancel_sync : tensor<2xi64>
      tt.return
    }
    tt.func @copies(%arg0: !tt.ptr<i8>, %arg1: !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>, %arg2: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg3: tensor<8xi32>, %arg4: i32, %arg5: i64, %arg6: i1) {
      ttng.tensormap_create %arg0, %arg0, [%arg4, %arg4], [%arg4, %arg4], [%arg5], [%arg4, %arg4] {elem_type = 7 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32, i64, i32, i32) -> ()
      ttng.tensormap_fenceproxy_acquire %arg0 : !tt.ptr<i8>
      %0 = ttng.reinterpret_tensor_descriptor %arg0 : !tt.ptr<i8> to !tt.tensordesc<8x64xf32, #shared2>
      ttng.async_tma_copy_global_to_local %0[%arg4, %arg4] %arg1, %arg2, %arg6 : !tt.tensordesc<8x64xf32, #shared2>, !ttg.memdesc<2xi64, #shared, #smem, mutable> -> !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>
      ttng.async_tma_copy_local_to_global %0[%arg4, %arg4] %arg1 : !tt.tensordesc<8x64xf32, #shared2>, !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>
      ttng.async_tma_reduce add, %0[%arg4, %arg4] %arg1 : !tt.tensordesc<8x64xf32, #shared2>, !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>
      %1 = ttng.reinterpret_tensor_descriptor %arg0 : !tt.ptr<i8> to !tt.tensordesc<1x64xf32, #shared2>
      ttng.async_tma_gather %1[%arg3, %arg4] %arg1, %arg2, %arg6 : !tt.tensordesc<1x64xf32, #shared2>, tensor<8xi32>, i32, !ttg.memdesc<2xi64, #shared, #smem, mutable>, !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>, i1
      ttng.async_tma_scatter %1[%arg3, %arg4] %arg1 : !tt.tensordesc<1x64xf32, #shared2>, tensor<8xi32>, i32, !ttg.memdesc<8x64xf32, #shared2, #smem, mutable>
      ttng.async_tma_store_wait {pendings = 0 : i32}
      %2 = tt.load %arg0 : !tt.ptr<i8>
      tt.store %arg0, %2 {cachePolicy = #ttng.cache_policy<l1 = no_allocate>} : !tt.ptr<i8>
      tt.return
    }
    tt.func @tensor_memory(%arg0: tensor<128x64xf32, #blocked>, %arg1: !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, %arg2: i1) {
      %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>
      %0 = ttng.tmem_store %arg0, %result[], %arg2 : tensor<128x64xf32, #blocked> -> !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>
      ttng.tmem_wait store
      %result_0, %red = ttng.tmem_load %result {NaN = true, redOp = #ttng.redOp<max>} : !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x64xf32, #blocked>, tensor<128xf32>
      ttng.tmem_copy %arg1, %result : !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>
      %1 = ttng.tmem_subslice %result {offset = 32 : i32} : !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #tmem, #ttng.tensor_memory, mutable, 128x64>
      tt.return
    }
    tt.func @warp_group(%arg0: !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf32, #shared2, #smem, mutable>, %arg2: tensor<128x64xf32, #mma>) {
      %0 = ttng.warp_group_dot %arg0, %arg1, %arg2 {isAsync = true} : !ttg.memdesc<128x64xf32, #shared2, #smem, mutable> * !ttg.memdesc<64x64xf32, #shared2, #smem, mutable> -> tensor<128x64xf32, #mma>
      %1:2 = ttng.warp_group_dot_wait %0, %arg0 {pendings = 0 : i32} : tensor<128x64xf32, #mma>, !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>
      tt.return
    }
    tt.func @tcgen5(%arg0: !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf32, #shared2, #smem, mutable>, %arg2: !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x2xi8, #tmem_scales, #ttng.tensor_memory, mutable>, %arg4: !ttg.memdesc<2xi64, #shared, #smem, mutable>, %arg5: i1) {
      ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg5, %arg5, %arg4[%arg5] {is_async} : !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<64x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<2xi64, #shared, #smem, mutable>
      ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg3, %arg5, %arg5 lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<64x64xf32, #shared2, #smem, mutable>, !ttg.memdesc<128x64xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x2xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x2xi8, #tmem_scales, #ttng.tensor_memory, mutable>
      ttng.tc_gen5_commit %arg4 : !ttg.memdesc<2xi64, #shared, #smem, mutable>
      tt.return
    }
  }
}
