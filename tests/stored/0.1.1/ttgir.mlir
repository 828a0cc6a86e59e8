#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked5 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked6 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked7 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [2, 2], order = [0, 1], CGALayout = [[1, 0], [0, 0], [0, 1]]}>
#blocked8 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked9 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked10 = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>
#blocked11 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
#blocked12 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked13 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#generic_linear = #ttg.generic_linear<{register = [], lane = [[1, 0]], warp = [[1, 1]], block = []}>
#linear = #ttg.linear<{register = [[1, 0], [0, 1]], lane = [[0, 2], [0, 4], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#linear2 = #ttg.linear<{register = [[0, 1]], lane = [[1, 0], [0, 0]], warp = [[0, 2]], block = []}>
#linear3 = #ttg.linear<{register = [[16, 0]], lane = [[8, 0], [0, 1], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear4 = #ttg.linear<{register = [[8, 0], [16, 0]], lane = [[0, 1], [0, 2], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear5 = #ttg.linear<{register = [[0, 1], [8, 0], [16, 0]], lane = [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear6 = #ttg.linear<{register = [[16, 0]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 1]], warp = [[32, 0], [64, 0]], block = []}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#mma1 = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
#mma2 = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[1, 0]], instrShape = [16, 64, 16]}>
#mma3 = #ttg.amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = true}>
#mma4 = #ttg.amd_mfma<{version = 4, warpsPerCTA = [1, 4], instrShape = [16, 16, 4], isTransposed = false, tilesPerWarp = [2, 1], elementBitWidth = 64}>
#mma5 = #ttg.amd_wmma<{version = 1, isTranspose = false, ctaLayout = {warp = [[0, 1], [1, 0]]}}>
#mma6 = #ttg.amd_wmma<{version = 3, isTranspose = true, ctaLayout = {register = [[0, 1]], warp = [[1, 0]]}, CGALayout = [[0, 1]], instrShape = [32, 16, 64]}>
#mma7 = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
#mma8 = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#shared4 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [2, 1, 0]}>
#shared5 = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [32, 64]}>
#shared6 = #ttg.amd_rotating_shared<{vec = 4, perPhase = 1, maxPhase = 8, order = [0, 1]}>
#shared7 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 8, fp4Padded = true}>
#shared8 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32, rank = 1}>
#shared9 = #ttg.nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1, 0]]}>
#shared10 = #ttg.padded_shared<[32:+4, 256:+8] {order = [1, 0], shape = [16, 32]}>
#shared11 = #ttg.padded_shared<[2:+1] {offset = [[2], [1]], block = []}>
#shared12 = #ttg.swizzled_shared<{vec = 8, perPhase = 2, maxPhase = 4, order = [1, 0]}>
#shared13 = #ttg.shared_linear<{offset = [[0, 1], [1, 1]]}, alignment = 16>
#shared14 = #ttg.shared_linear<{offset = [[1], [0]], block = [[2]]}, alignment = 128>
#shared15 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 8, order = [1, 0]}>
#shared16 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>
#shared17 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 16}>
#shared18 = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#shared19 = #ttg.padded_shared<[32:+4] {order = [0, 1], shape = [32, 16]}>
#shared20 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared21 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#shared22 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[1, 0]]}>
#shared23 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared24 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#shared25 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#shared26 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1]]}>
#shared27 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#shared28 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#tmem1 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, fp4Padded = true>
#tmem2 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
#tmem3 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
#tmem_scales1 = #ttng.tensor_memory_scales_encoding<blockRepOrder = kThenMn>
#shared29 = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #shared2}>
#shared30 = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 4, partitionDim = 0, partitionLayout = #shared12}>
module {
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950"} {
    tt.func @f(%arg0: !tt.ptr<f32>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xi1, #blocked>, %arg3: tensor<128xf32, #blocked>, %arg4: i32, %arg5: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
      %0 = amdg.buffer_load %arg0[%arg1] : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      %1 = amdg.buffer_load %arg0[%arg1], %arg2, %arg3 stride = %arg4 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal>, contiguity = 4 : i32} : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      amdg.buffer_store %arg3, %arg0[%arg1] : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      amdg.buffer_store %arg3, %arg0[%arg1], %arg2 stride = %arg4 {contiguity = 2 : i32} : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      %2 = amdg.buffer_load_to_local %arg0[%arg1] into %arg5 : !tt.ptr<f32>[tensor<128xi32, #blocked>]  -> <128xf32, #shared, #smem, mutable>
      %3 = amdg.buffer_load_to_local %arg0[%arg1] mask = %arg2 other = %arg3 stride = %arg4 cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal> into %arg5 : !tt.ptr<f32>[tensor<128xi32, #blocked>] tensor<128xf32, #blocked> -> <128xf32, #shared, #smem, mutable>
      %4 = amdg.buffer_atomic_rmw fadd, acq_rel, gpu, %arg3, %arg0[%arg1], %arg2 stride = %arg4 : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      %5 = amdg.buffer_atomic_cas relaxed, sys, %arg3, %arg3, %arg0[%arg1] stride = %arg4 : !tt.ptr<f32> -> tensor<128xf32, #blocked>
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128x!tt.ptr<f32>, #blocked>, %arg2: tensor<128xi1, #blocked>) {
        %0 = amdg.async_copy_local_to_global %arg0, %arg1 : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128x!tt.ptr<f32>, #blocked>
        %1 = amdg.async_copy_local_to_global %arg0, %arg1 mask %arg2 cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal> {contiguity = 2 : i32} : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128x!tt.ptr<f32>, #blocked>
        tt.return
      }
    }
    module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
      tt.func @f(%arg0: !ttg.memdesc<16x64xi8, #shared1, #smem, mutable>) {
        %0 = amdg.local_load_packed_transposed %arg0 : !ttg.memdesc<16x64xi8, #shared1, #smem, mutable> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 16}>>
        tt.return
      }
    }
    module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
      tt.func @f(%arg0: !ttg.memdesc<64x16xi8, #shared2, #smem, mutable>, %arg1: !ttg.async.token) {
        %0 = amdg.local_load_packed_transposed %arg0 token %arg1 : !ttg.memdesc<64x16xi8, #shared2, #smem, mutable> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 16}>>
        tt.return
      }
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @f(%arg0: tensor<128x32xf32, #blocked1>, %arg1: tensor<64x8xf32, #blocked2>) {
      %0 = amdg.extract_slice %arg0 [0, 16] : tensor<128x32xf32, #blocked1> to tensor<128x16xf32, #blocked1>
      %1 = amdg.extract_slice %arg0 [0, 3] : tensor<128x32xf32, #blocked1> to tensor<128x16xf32, #blocked1>
      %2 = amdg.concat %0, %1 : tensor<128x16xf32, #blocked1>, tensor<128x16xf32, #blocked1> -> tensor<128x32xf32, #blocked1>
      %3 = amdg.in_thread_transpose %arg1 : tensor<64x8xf32, #blocked2> -> tensor<64x8xf32, #linear>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
    tt.func @f(%arg0: tensor<128x32xi8, #blocked3>, %arg1: tensor<128x2xi8, #blocked4>, %arg2: tensor<128x64xi8, #blocked1>, %arg3: tensor<128x64xf8E5M2, #blocked1>) {
      %0 = amdg.scaled_upcast_fp4 %arg0 scale %arg1 {axis = 1 : i32} : tensor<128x32xi8, #blocked3>, tensor<128x2xi8, #blocked4> -> tensor<128x64xbf16, #blocked1>
      %1 = amdg.scaled_upcast_fp4 %arg0 scale %arg2 {axis = 1 : i32} : tensor<128x32xi8, #blocked3>, tensor<128x64xi8, #blocked1> -> tensor<128x64xbf16, #blocked1>
      %2 = amdg.scaled_upcast_fp8 %arg3 scale %arg2 : tensor<128x64xf8E5M2, #blocked1>, tensor<128x64xi8, #blocked1> -> tensor<128x64xbf16, #blocked1>
      %3 = amdg.scaled_downcast_fp4 %0 scale %arg1 {axis = 1 : i32} : tensor<128x64xbf16, #blocked1>, tensor<128x2xi8, #blocked4> -> tensor<128x32xi8, #blocked3>
      %4 = amdg.scaled_downcast_fp8 %0 scale %arg1 {axis = 1 : i32, clamping = #amdg.amdgcn.set.fp8.clamping} : tensor<128x64xbf16, #blocked1>, tensor<128x2xi8, #blocked4> -> tensor<128x64xf8E5M2, #blocked1>
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @f(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: i1) {
        amdg.cond_barrier %arg1
        %0 = amdg.async_wait {num_inst = 2 : i32}
        %1 = amdg.async_tdm_wait  {num = 1 : i32}
        %2 = amdg.async_tdm_wait %0, %1 {num = 0 : i32}
        %3 = amdg.async_tdm_intrinsic_wait %2 {count = 3 : i32}
        amdg.init_barrier %arg0, 4 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        %4 = amdg.arrive_barrier %arg0, 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable> -> i32
        amdg.async_copy_mbarrier_arrive %arg0 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        amdg.wait_barrier %arg0, %4 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        tt.return
      }
    }
    module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
      tt.func @f(%arg0: !ttg.memdesc<2xi64, #shared3, #smem, mutable>) {
        amdg.init_barrier %arg0, 4 : !ttg.memdesc<2xi64, #shared3, #smem, mutable>
        amdg.cluster_barrier_arrive
        amdg.cluster_barrier_wait
        tt.return
      }
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
    tt.func @f(%arg0: !tt.tensordesc<32x64xf16>, %arg1: !tt.tensordesc<1x32x64xf16, #shared4>, %arg2: !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>, %arg3: !ttg.memdesc<32x64xf16, #shared5, #smem, mutable>, %arg4: !ttg.memdesc<32x64xf16, #shared29, #smem, mutable>, %arg5: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg6: tensor<32xi32, #linear1>, %arg7: i32, %arg8: i1, %arg9: !tt.tensordesc<64x256xf16>) {
      %0 = amdg.update_tensor_descriptor %arg0 add_offsets = [%arg7, %arg7] {clamp_bounds} : !tt.tensordesc<32x64xf16>
      %1 = amdg.update_tensor_descriptor %arg0 set_bounds = [%arg7, %arg7] pred = %arg7 : !tt.tensordesc<32x64xf16>
      %2 = amdg.async_tdm_copy_global_to_local %0 into %arg2 : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>
      %3 = amdg.async_tdm_copy_global_to_local %arg1 into %arg2 : !tt.tensordesc<1x32x64xf16, #shared4> -> !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>
      %4 = amdg.async_tdm_copy_global_to_local %1 into %arg4, barrier = %arg5 {cache = 3 : i32, warp_used_hint = 10 : i32} : !tt.tensordesc<32x64xf16>, !ttg.memdesc<1xi64, #shared, #smem, mutable> -> !ttg.memdesc<32x64xf16, #shared29, #smem, mutable>
      %5 = amdg.async_tdm_fused_copy_global_to_local %0, %1 into %arg2, %arg3 {warp_used_hints = array<i32: 3, 12>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>, !ttg.memdesc<32x64xf16, #shared5, #smem, mutable>
      %6 = amdg.async_tdm_copy_local_to_global %arg0 from %arg3, barrier = %arg5 : !ttg.memdesc<32x64xf16, #shared5, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable> -> !tt.tensordesc<32x64xf16>
      %7 = amdg.async_tdm_gather %arg0[%arg6] to %arg3 : tensor<32xi32, #linear1>, !ttg.memdesc<32x64xf16, #shared5, #smem, mutable> -> !tt.tensordesc<32x64xf16>
      %8 = amdg.async_tdm_scatter %arg0[%arg6] from %arg2, barrier = %arg5 : tensor<32xi32, #linear1>, !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable> -> !tt.tensordesc<32x64xf16>
      amdg.tdm_prefetch %arg0[%arg7, %arg7], %arg8, speculative = false : !tt.tensordesc<32x64xf16>
      %9 = amdg.tdm_prefetch %arg9[%arg7, %arg7], %arg8, speculative = true returnOffsets : !tt.tensordesc<64x256xf16> -> tensor<64x2xi64, #blocked5>
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @f(%arg0: tensor<128xf32, #gluon.auto_encoding>) {
        %0 = gluon.set_auto_layout %arg0 : tensor<128xf32, #gluon.auto_encoding> -> tensor<128xf32, #blocked>
        %1 = gluon.set_auto_layout %arg0 : tensor<128xf32, #gluon.auto_encoding> -> tensor<128xf32, #gluon.coalesced_encoding>
        tt.return
      }
    }
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @f(%arg0: tensor<16x16xf32, #gluon.auto_encoding>) {
        %0 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #gluon.auto_encoding> -> tensor<16x16xf32, #gluon.auto_encoding>
        %1 = tt.dot %arg0, %0, %arg0 : tensor<16x16xf32, #gluon.auto_encoding> * tensor<16x16xf32, #gluon.auto_encoding> -> tensor<16x16xf32, #gluon.auto_encoding>
        %2 = tt.reshape %1 : tensor<16x16xf32, #gluon.auto_encoding> -> tensor<256xf32, #gluon.auto_encoding>
        %3 = tt.join %2, %2 : tensor<256xf32, #gluon.auto_encoding> -> tensor<256x2xf32, #gluon.auto_encoding>
        %outLHS, %outRHS = tt.split %3 : tensor<256x2xf32, #gluon.auto_encoding> -> tensor<256xf32, #gluon.auto_encoding>
        %4 = tt.expand_dims %2 {axis = 0 : i32} : tensor<256xf32, #gluon.auto_encoding> -> tensor<1x256xf32, #gluon.auto_encoding>
        %5 = tt.broadcast %4 : tensor<1x256xf32, #gluon.auto_encoding> -> tensor<4x256xf32, #gluon.auto_encoding>
        tt.return
      }
    }
  }
  module {
    tt.func @f() {
      rocdl.sched.barrier 6
      tt.return
    }
  }
  module {
    tt.func @f() attributes {kinds = #rocdl<sched_group_mask valu|ds_read>} {
      rocdl.s.setprio 3
      rocdl.sched.barrier none
      rocdl.sched.barrier valu|salu|ldsdma {note}
      rocdl.sched.barrier all
      tt.return
    }
  }
  module attributes {test.distributed = [#blocked6, #blocked7, #ttg.slice<{dim = 1, parent = #blocked6}>, #ttg.dot_op<{opIdx = 1, parent = #blocked6}>, #ttg.dot_op<{opIdx = 0, parent = #mma1, kWidth = 2}>, #linear2, #generic_linear], test.matrix = [#mma2, #mma3, #mma4, #mma5, #mma6], test.shared = [#shared6, #shared7, #shared8, #shared9, #shared10, #shared11, #shared30, #shared13, #shared14], test.types = [!ttg.async.token, !ttg.memdesc<16x32xf16, #shared12, #smem>, !ttg.memdesc<3x16x32x!tt.ptr<f32>, #shared12, #smem, mutable>, !ttg.memdesc<8x32xi8, #shared12, #smem, 16x32>, !ttg.memdesc<16x32xf32, #shared12, #smem, mutable, 3x16x32>]} {
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @whole(%arg0: tensor<16x32xf16, #blocked8>) {
      %0 = ttg.local_alloc : () -> !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      %1 = ttg.local_alloc %arg0 {alignment = 128 : i32} : (tensor<16x32xf16, #blocked8>) -> !ttg.memdesc<16x32xf16, #shared2, #smem>
      ttg.local_store %arg0, %0 : tensor<16x32xf16, #blocked8> -> !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      %2 = ttg.local_load %1 : !ttg.memdesc<16x32xf16, #shared2, #smem> -> tensor<16x32xf16, #blocked9>
      ttg.local_dealloc %0 : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      tt.return
    }
    tt.func @indexed(%arg0: !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, %arg1: tensor<16x32xf16, #blocked8>, %arg2: tensor<16x32xi32, #blocked8>, %arg3: tensor<16x32xi1, #blocked8>, %arg4: !ttg.async.token) {
      %0 = ttg.local_gather %arg0[%arg2] {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xi32, #blocked8> -> tensor<16x32xf16, #blocked8>
      %1 = ttg.local_gather %arg0[%arg2] token %arg4 {axis = 1 : i32} : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xi32, #blocked8> -> tensor<16x32xf16, #blocked8>
      ttg.local_scatter %arg0[%arg2], %arg1 {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xi32, #blocked8>, tensor<16x32xf16, #blocked8>
      ttg.local_scatter %arg0[%arg2], %arg1 token %arg4 {axis = 1 : i32} : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xi32, #blocked8>, tensor<16x32xf16, #blocked8>
      %2 = ttg.local_atomic_scatter_rmw fadd, %arg0[%arg2], %arg1 {axis = 0 : i32} : (!ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xf16, #blocked8>, tensor<16x32xi32, #blocked8>) -> tensor<16x32xf16, #blocked8>
      %3 = ttg.local_atomic_scatter_rmw exch, %arg0[%arg2], %arg1, %arg3 {axis = 1 : i32} : (!ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xf16, #blocked8>, tensor<16x32xi32, #blocked8>, tensor<16x32xi1, #blocked8>) -> tensor<16x32xf16, #blocked8>
      tt.return
    }
    tt.func @copies(%arg0: !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, %arg1: tensor<16x32x!tt.ptr<f16>, #blocked8>, %arg2: tensor<16x32xf16, #blocked8>, %arg3: tensor<16x32xi1, #blocked8>) {
      %0 = ttg.async_copy_global_to_local %arg1, %arg0 : tensor<16x32x!tt.ptr<f16>, #blocked8> -> <16x32xf16, #shared2, #smem, mutable>
      %1 = ttg.async_copy_global_to_local %arg1, %arg0 mask %arg3 other %arg2 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, contiguity = 2 : i32, isVolatile = true} : tensor<16x32x!tt.ptr<f16>, #blocked8> -> <16x32xf16, #shared2, #smem, mutable>
      %2 = ttg.async_commit_group tokens %0, %1
      %3 = ttg.async_commit_group
      %4 = ttg.async_wait {num = 1 : i32}
      %5 = ttg.async_wait %2, %3 {num = 0 : i32}
      %6 = ttg.local_load %arg0 token %5 : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable> -> tensor<16x32xf16, #blocked8>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @conversions(%arg0: tensor<16x32xf16, #blocked8>, %arg1: tensor<16x32xi8, #blocked8>, %arg2: tensor<64x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma7, kWidth = 2}>>, %arg3: tensor<8xi8>) {
      %0 = ttg.convert_layout %arg0 : tensor<16x32xf16, #blocked8> -> tensor<16x32xf16, #blocked9>
      %1 = ttg.convert_layout %arg0 {force_warp_shuffle} : tensor<16x32xf16, #blocked8> -> tensor<16x32xf16, #blocked6>
      %2 = ttg.fp4_to_fp %arg1 {axis = 1 : i32} : tensor<16x32xi8, #blocked8> -> tensor<16x64xbf16, #blocked6>
      %3 = ttg.fp4_to_fp %arg2 {axis = 1 : i32} : tensor<64x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma7, kWidth = 2}>> -> tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma7, kWidth = 4}>>
      %4 = ttg.fp4_to_fp %arg3 {axis = 0 : i32} : tensor<8xi8> -> tensor<16xf16>
      tt.return
    }
    tt.func @pipelining(%arg0: i32, %arg1: i32) {
      %0 = ttg.predicate_stage %arg0, %arg1, %arg1 maxStage 2 stage 1 : i32 -> i1
      %1 = "ttg.mask"(%0) ({
        ttg.mask.return %arg0 : i32
      }) : (i1) -> i32
      tt.return
    }
    tt.func @low_level(%arg0: tensor<16x32xf16, #blocked8>, %arg1: !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.inline_asm "mov.u32 $0, %clock;" {constraints = "=r", pure = false} : () -> i32
      ttg.inline_asm "st.shared.b16 [$0], $1;" {constraints = "r,h,h,h,h", pure = false} %arg1, %arg0 : (!ttg.memdesc<16x32xf16, #shared2, #smem, mutable>, tensor<16x32xf16, #blocked8>) -> ()
      %1 = ttg.warp_id
      %2 = ttg.warp_id {omitUniformHint}
      %3 = ttg.global_scratch_alloc {alignment = 8 : i32, nbytes = 64 : i32, third_party_allocation} : !tt.ptr<i8>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @index(%arg0: !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable>, %arg1: i32) {
      %0 = ttg.memdesc_index %arg0[%arg1] : !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      tt.return
    }
    tt.func @index_some_buffers(%arg0: !ttg.memdesc<2x16x32xf16, #shared2, #smem, mutable, 3x16x32>, %arg1: i32) {
      %0 = ttg.memdesc_index %arg0[%arg1] : !ttg.memdesc<2x16x32xf16, #shared2, #smem, mutable, 3x16x32> -> !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      tt.return
    }
    tt.func @subslice(%arg0: !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_subslice %arg0[8, 16] : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<8x16xf16, #shared2, #smem, mutable, 16x32>
      tt.return
    }
    tt.func @subslice_of_buffers(%arg0: !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_subslice %arg0[1, 0, 0] : !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<2x16x32xf16, #shared2, #smem, mutable, 3x16x32>
      tt.return
    }
    tt.func @subslice_beside_the_swizzle(%arg0: !ttg.memdesc<16x32xf16, #shared15, #smem, mutable>) {
      %0 = ttg.memdesc_subslice %arg0[8, 0] : !ttg.memdesc<16x32xf16, #shared15, #smem, mutable> -> !ttg.memdesc<8x32xf16, #shared15, #smem, mutable, 16x32>
      tt.return
    }
    tt.func @trans(%arg0: !ttg.memdesc<8x32xf16, #shared2, #smem, mutable, 16x32>) {
      %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<8x32xf16, #shared2, #smem, mutable, 16x32> -> !ttg.memdesc<32x8xf16, #shared1, #smem, mutable, 32x16>
      tt.return
    }
    tt.func @trans_nvmma(%arg0: !ttg.memdesc<16x32xf16, #shared16, #smem, mutable>) {
      %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared16, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared17, #smem, mutable>
      tt.return
    }
    tt.func @trans_padded(%arg0: !ttg.memdesc<16x32xf16, #shared18, #smem, mutable>) {
      %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared18, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared19, #smem, mutable>
      tt.return
    }
    tt.func @trans_to_an_equal_layout(%arg0: !ttg.memdesc<1x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<1x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<32x1xf16, #shared2, #smem, mutable>
      tt.return
    }
    tt.func @reshape(%arg0: !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_reshape %arg0 : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<512xf16, #shared, #smem, mutable>
      tt.return
    }
    tt.func @reinterpret(%arg0: !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<2x256xi32, #shared, #smem, mutable>
      tt.return
    }
    tt.func @reinterpret_part(%arg0: !ttg.memdesc<8x32xf16, #shared2, #smem, mutable, 16x32>) {
      %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<8x32xf16, #shared2, #smem, mutable, 16x32> -> !ttg.memdesc<128xi32, #shared, #smem, mutable>
      tt.return
    }
    tt.func @reinterpret_up_to_a_gap(%arg0: !ttg.memdesc<16x16xf16, #shared2, #smem, mutable, 16x32>) {
      %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<16x16xf16, #shared2, #smem, mutable, 16x32> -> !ttg.memdesc<8xi32, #shared, #smem, mutable>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @empty() {
      ttg.warp_specialize()
      default {
        ttg.warp_yield
      } : () -> ()
      tt.return
    }
    tt.func @partitions(%arg0: i32, %arg1: f32) {
      %0:2 = ttg.warp_specialize(%arg0, %arg1) attributes {requestedRegisters = array<i32: 24, 232>, warpGroupStartIds = array<i32: 8, 4>}
      default {
        %1 = arith.addi %arg0, %arg0 : i32
        ttg.warp_yield %1, %arg1 : i32, f32
      }
      partition0(%arg2: i32, %arg3: f32) num_warps(1) {
        %1 = tt.splat %arg3 : f32 -> tensor<32xf32, #blocked10>
        ttg.warp_return
      }
      partition1(%arg2: i32, %arg3: f32) num_warps(4) {
        cf.br ^bb1(%arg2 : i32)
      ^bb1(%1: i32):  // pred: ^bb0
        ttg.warp_return
      } : (i32, f32) -> (i32, f32)
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @life(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: i1, %arg3: i32) {
        ttng.init_barrier %arg0, 2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.barrier_expect %arg0, 8192, %arg2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.arrive_barrier %arg0, 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.arrive_barrier %arg0, 2, %arg2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.async_copy_mbarrier_arrive %arg0 {noIncrement} : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.wait_barrier %arg0, %arg3 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.wait_barrier %arg0, %arg3, %arg2 deps %arg1, %arg1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        ttng.fence_async_shared {bCluster = false}
        ttng.inval_barrier %arg0 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        tt.return
      }
    }
    module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
      tt.func @across_ctas(%arg0: !ttg.memdesc<2xi64, #shared3, #smem, mutable>, %arg1: !ttg.memdesc<1xi64, #shared21, #smem, mutable>, %arg2: i1, %arg3: i32) {
        ttng.barrier_expect %arg0, 16 {fromCTA = 0 : i32}, %arg2 : !ttg.memdesc<2xi64, #shared3, #smem, mutable>
        ttng.arrive_barrier %arg0, 1 {fromCTA = 1 : i32, multicastCTA = 1 : i32} : !ttg.memdesc<2xi64, #shared3, #smem, mutable>
        ttng.wait_barrier %arg1, %arg3 : !ttg.memdesc<1xi64, #shared21, #smem, mutable>
        tt.return
      }
    }
  }
  module {
    tt.func @hints(%arg0: !tt.ptr<f32>) {
      %0 = tt.load %arg0 {cachePolicy = #ttng.cache_policy<l1 = no_allocate, l2_prefetch_size = 128 : i32>} : !tt.ptr<f32>
      tt.store %arg0, %0 {cachePolicy = #ttng.cache_policy<cache_modifier = wt, l2_primary = evict_last, l2_secondary = evict_first, l2_fraction = 5.000000e-01 : f32>} : !tt.ptr<f32>
      tt.store %arg0, %0 {cachePolicy = #ttng.cache_policy<>} : !tt.ptr<f32>
      tt.return
    }
  }
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
    tt.func @together(%arg0: tensor<256x4xf16, #blocked11>, %arg1: !ttg.memdesc<256x4xf16, #shared22, #smem, mutable>, %arg2: !ttg.memdesc<2xi64, #shared3, #smem, mutable>) {
      ttng.fence_mbarrier_init_release_cluster
      ttng.cluster_barrier {relaxed = true}
      ttng.async_shared_store %arg0, %arg1, %arg2 : tensor<256x4xf16, #blocked11> -> !ttg.memdesc<256x4xf16, #shared22, #smem, mutable>, !ttg.memdesc<2xi64, #shared3, #smem, mutable>
      ttng.cluster_barrier
      tt.return
    }
    tt.func @take_over(%arg0: !ttg.memdesc<2xi64, #shared21, #smem, mutable>, %arg1: !ttg.memdesc<2xi64, #shared3, #smem, mutable>) {
      ttng.clc_try_cancel %arg0, %arg1 : !ttg.memdesc<2xi64, #shared21, #smem, mutable>, !ttg.memdesc<2xi64, #shared3, #smem, mutable>
      %0 = ttng.clc_load_result %arg0 : !ttg.memdesc<2xi64, #shared21, #smem, mutable> -> i128
      %1 = ttng.clc_is_canceled %0 : i128 -> i1
      %2 = ttng.clc_get_program_id %0, y : i128 -> i32
      %3 = ttng.clc_try_cancel_sync : tensor<2xi64>
      tt.return
    }
    tt.func private @inlined() {
      ttng.cluster_barrier
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @pairs(%arg0: tensor<128x4xf16, #blocked3>, %arg1: tensor<128x4xf32, #blocked3>) {
      %0 = ttng.packed_arith max %arg0, %arg0 : (tensor<128x4xf16, #blocked3>, tensor<128x4xf16, #blocked3>) -> tensor<128x4xf16, #blocked3>
      %1 = ttng.packed_arith fma %arg0, %arg1, %arg1 : (tensor<128x4xf16, #blocked3>, tensor<128x4xf32, #blocked3>, tensor<128x4xf32, #blocked3>) -> tensor<128x4xf32, #blocked3>
      %2 = ttng.packed_arith sub %arg1, %arg1 : (tensor<128x4xf32, #blocked3>, tensor<128x4xf32, #blocked3>) -> tensor<128x4xf16, #blocked3>
      tt.return
    }
    tt.func @fours(%arg0: tensor<128x2xi8, #blocked12>, %arg1: tensor<128x4xf8E5M2, #blocked3>) {
      %0 = ttng.packed_arith add %arg0, %arg1 : (tensor<128x2xi8, #blocked12>, tensor<128x4xf8E5M2, #blocked3>) -> tensor<128x4xf8E5M2, #blocked3>
      %1 = ttng.packed_arith mul %arg0, %arg0 : (tensor<128x2xi8, #blocked12>, tensor<128x2xi8, #blocked12>) -> tensor<128x4xf8E5M2, #blocked3>
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
      tt.func @products(%arg0: !ttg.memdesc<128x64xf16, #shared20, #smem, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg4: i1, %arg5: !ttg.async.token) {
        ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg4, %arg4 : !ttg.memdesc<128x64xf16, #shared20, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
        %0 = ttng.tc_gen5_mma %arg0, %arg1, %arg2[%arg5], %arg4, %arg4, %arg3[%arg4], %arg3[%arg4] {is_async} : !ttg.memdesc<128x64xf16, #shared20, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.tc_gen5_commit %arg3 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
        ttng.tc_gen5_commit %arg3, %arg4 descs %arg0, %arg1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>, !ttg.memdesc<128x64xf16, #shared20, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>
        tt.return
      }
      tt.func @from_tensor_memory(%arg0: !ttg.memdesc<128x64xf16, #tmem, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: i1) {
        ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg3, %arg3 : !ttg.memdesc<128x64xf16, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #shared20, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
        tt.return
      }
      tt.func @scaled(%arg0: !ttg.memdesc<128x128xf8E4M3FN, #shared23, #smem, mutable>, %arg1: !ttg.memdesc<128x128xf8E4M3FN, #shared24, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, %arg4: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg5: i1) {
        ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg3, %arg5, %arg5 lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x128xf8E4M3FN, #shared23, #smem, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared24, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
        %0 = ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2[], %arg3, %arg3, %arg5, %arg5 lhs = e4m3 rhs = e4m3, %arg4[%arg5] {is_async} : !ttg.memdesc<128x128xf8E4M3FN, #shared23, #smem, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared24, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared, #smem, mutable>
        tt.return
      }
      tt.func @padded(%arg0: !ttg.memdesc<128x64xi8, #tmem1, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<128x128xf8E4M3FN, #shared24, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, %arg4: i1) {
        ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg3, %arg4, %arg4 lhs = e2m1 rhs = e4m3 : !ttg.memdesc<128x64xi8, #tmem1, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared24, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
        tt.return
      }
    }
    module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
      tt.func @in_pairs(%arg0: !ttg.memdesc<256x64xf16, #shared25, #smem, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared26, #smem, mutable>, %arg2: !ttg.memdesc<256x128xf32, #tmem2, #ttng.tensor_memory, mutable>, %arg3: i1) {
        ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg3, %arg3 {two_ctas} : !ttg.memdesc<256x64xf16, #shared25, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared26, #smem, mutable>, !ttg.memdesc<256x128xf32, #tmem2, #ttng.tensor_memory, mutable>
        tt.return
      }
    }
    module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:107"} {
      tt.func @deep(%arg0: !ttg.memdesc<256x64xi8, #shared23, #smem, mutable>, %arg1: !ttg.memdesc<64x128xi8, #shared24, #smem, mutable>, %arg2: !ttg.memdesc<256x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<256x8xf8E4M3FN, #tmem_scales1, #ttng.tensor_memory, mutable>, %arg4: !ttg.memdesc<128x8xf8E4M3FN, #tmem_scales, #ttng.tensor_memory, mutable>, %arg5: i1) {
        ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg5 lhs = e2m1 rhs = e2m1 : !ttg.memdesc<256x64xi8, #shared23, #smem, mutable>, !ttg.memdesc<64x128xi8, #shared24, #smem, mutable>, !ttg.memdesc<256x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<256x8xf8E4M3FN, #tmem_scales1, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x8xf8E4M3FN, #tmem_scales, #ttng.tensor_memory, mutable>
        tt.return
      }
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:103"} {
    tt.func @tokens(%arg0: tensor<128x4xf32, #blocked3>, %arg1: i1) {
      %result, %token = ttng.tmem_alloc : () -> (!ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
      %0 = ttng.tmem_store %arg0, %result[%token], %arg1 : tensor<128x4xf32, #blocked3> -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>
      ttng.tmem_wait store
      %result_0, %token_1 = ttng.tmem_load %result[%0] : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked3>
      %result_2, %red = ttng.tmem_load %result {NaN = false, abs = true, redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked3>, tensor<128xf32>
      %result_3, %token_4, %red_5 = ttng.tmem_load %result[] {redOp = #ttng.redOp<max>} : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked3>, tensor<128xf32>
      %result_6 = ttng.tmem_alloc %arg0 : (tensor<128x4xf32, #blocked3>) -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory>
      tt.return
    }
    tt.func @instruction_shapes() {
      %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_0 = ttng.tmem_load %result : !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x2xf32, #linear3>
      %result_1 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_2 = ttng.tmem_load %result_1 : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #linear4>
      %result_3 = ttng.tmem_alloc : () -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_4 = ttng.tmem_load %result_3 : !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x8xf32, #linear5>
      %result_5 = ttng.tmem_alloc : () -> !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable>
      %result_6 = ttng.tmem_load %result_5 : !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x2xf32, #linear6>
      %result_7 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xi8, #tmem, #ttng.tensor_memory, mutable>
      %result_8 = ttng.tmem_load %result_7 : !ttg.memdesc<128x4xi8, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xi8, #blocked3>
      %result_9 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xf16, #tmem3, #ttng.tensor_memory, mutable>
      %result_10 = ttng.tmem_load %result_9 : !ttg.memdesc<128x4xf16, #tmem3, #ttng.tensor_memory, mutable> -> tensor<128x4xf16, #blocked3>
      tt.return
    }
    tt.func @views(%arg0: !ttg.memdesc<3x128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>) {
      %0 = ttng.tmem_subslice %arg0 {dim = 0 : i32, offset = 1 : i32} : !ttg.memdesc<3x128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<2x128x128xf32, #tmem, #ttng.tensor_memory, mutable, 3x128x128>
      %1 = ttng.tmem_subslice %arg1 {offset = 24 : i32} : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #tmem, #ttng.tensor_memory, mutable, 128x128>
      tt.return
    }
    tt.func @copies(%arg0: !ttg.memdesc<128x128xf32, #shared27, #smem, mutable>, %arg1: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: !ttg.memdesc<128x4xi8, #shared2, #smem, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>) {
      ttng.tmem_copy %arg0, %arg1 : !ttg.memdesc<128x128xf32, #shared27, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
      ttng.tmem_copy %arg2, %arg3 : !ttg.memdesc<128x4xi8, #shared2, #smem, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
      tt.return
    }
  }
  module {
    module attributes {"ttg.num-warps" = 4 : i32} {
      tt.func @blocks(%arg0: !tt.tensordesc<64x64xf16, #shared20>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg3: i1, %arg4: i32) {
        ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg1, %arg2, %arg3 : !tt.tensordesc<64x64xf16, #shared20>, !ttg.memdesc<1xi64, #shared, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        ttng.async_tma_copy_local_to_global %arg0[%arg4, %arg4] %arg1 {cachePolicy = #ttng.cache_policy<l2_primary = evict_last, l2_secondary = evict_first, l2_fraction = 5.000000e-01 : f32>} : !tt.tensordesc<64x64xf16, #shared20>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        ttng.async_tma_reduce add, %arg0[%arg4, %arg4] %arg1 : !tt.tensordesc<64x64xf16, #shared20>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        ttng.async_tma_store_wait {pendings = 0 : i32, read_only}
        tt.return
      }
      tt.func @windows(%arg0: !ttng.tensordesc_im2col<64x64xf16, #shared20>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg3: i1, %arg4: i32, %arg5: i16) {
        ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4, %arg4, %arg4] offsets = [%arg5, %arg5] %arg1, %arg2, %arg3 : !ttng.tensordesc_im2col<64x64xf16, #shared20>, !ttg.memdesc<1xi64, #shared, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        tt.return
      }
      tt.func @rows(%arg0: !tt.tensordesc<1x64xf16, #shared20>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked13}>>, %arg3: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg4: i1, %arg5: i32) {
        ttng.async_tma_gather %arg0[%arg2, %arg5] %arg1, %arg3, %arg4 : !tt.tensordesc<1x64xf16, #shared20>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked13}>>, i32, !ttg.memdesc<1xi64, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, i1
        ttng.async_tma_scatter %arg0[%arg2, %arg5] %arg1 : !tt.tensordesc<1x64xf16, #shared20>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked13}>>, i32, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
        tt.return
      }
      tt.func @descriptors(%arg0: !tt.ptr<i8>, %arg1: i32, %arg2: i64) {
        ttng.tensormap_create %arg0, %arg0, [%arg1, %arg1], [%arg1, %arg1], [%arg2], [%arg1, %arg1] {elem_type = 6 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32, i64, i32, i32) -> ()
        ttng.tensormap_fenceproxy_acquire %arg0 : !tt.ptr<i8>
        %0 = ttng.reinterpret_tensor_descriptor %arg0 : !tt.ptr<i8> to !tt.tensordesc<64x64xf16, #shared20>
        tt.return
      }
    }
    module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, "ttng.two-ctas" = true} {
      tt.func @multicast(%arg0: !tt.tensordesc<64x64xf16, #shared28>, %arg1: !ttg.memdesc<64x64xf16, #shared28, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared21, #smem, mutable>, %arg3: i1, %arg4: i32) {
        ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg1, %arg2, %arg3 {multicast} : !tt.tensordesc<64x64xf16, #shared28>, !ttg.memdesc<1xi64, #shared21, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared28, #smem, mutable>
        tt.return
      }
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @from_memory(%arg0: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: tensor<64x64xf32, #mma8>, %arg3: i1) {
      %0 = ttng.warp_group_dot %arg0, %arg1, %arg2, %arg3 {isAsync = true} : !ttg.memdesc<64x64xf16, #shared20, #smem, mutable> * !ttg.memdesc<64x64xf16, #shared20, #smem, mutable> -> tensor<64x64xf32, #mma8>
      %1:2 = ttng.warp_group_dot_wait %0, %arg0 {pendings = 0 : i32, warpGroupLocal} : tensor<64x64xf32, #mma8>, !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>
      tt.return
    }
    tt.func @from_registers(%arg0: tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma8, kWidth = 2}>>, %arg1: !ttg.memdesc<64x64xf16, #shared20, #smem, mutable>, %arg2: tensor<64x64xf32, #mma8>) {
      %0 = ttng.warp_group_dot %arg0, %arg1, %arg2 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma8, kWidth = 2}>> * !ttg.memdesc<64x64xf16, #shared20, #smem, mutable> -> tensor<64x64xf32, #mma8>
      tt.return
    }
    tt.func @narrow(%arg0: !ttg.memdesc<64x64xf8E5M2, #shared23, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf8E5M2, #shared24, #smem, mutable>, %arg2: tensor<64x64xf32, #mma8>) {
      %0 = ttng.warp_group_dot %arg0, %arg1, %arg2 {maxNumImpreciseAcc = 32 : i32} : !ttg.memdesc<64x64xf8E5M2, #shared23, #smem, mutable> * !ttg.memdesc<64x64xf8E5M2, #shared24, #smem, mutable> -> tensor<64x64xf32, #mma8>
      tt.return
    }
  }
}

