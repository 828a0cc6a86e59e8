// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Copies by the tensor data mover.
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [2, 1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared2 = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [32, 64]}>
#shared3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
#shared4 = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #shared1}>
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
  tt.func @f(%arg0: !tt.tensordesc<32x64xf16>, %arg1: !tt.tensordesc<1x32x64xf16, #shared>, %arg2: !ttg.memdesc<32x64xf16, #shared1, #smem, mutable>, %arg3: !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>, %arg4: !ttg.memdesc<32x64xf16, #shared4, #smem, mutable>, %arg5: !ttg.memdesc<1xi64, #shared3, #smem, mutable>, %arg6: tensor<32xi32, #linear>, %arg7: i32, %arg8: i1, %arg9: !tt.tensordesc<64x256xf16>) {
    %0 = amdg.update_tensor_descriptor %arg0 add_offsets = [%arg7, %arg7] {clamp_bounds} : !tt.tensordesc<32x64xf16>
    %1 = amdg.update_tensor_descriptor %arg0 set_bounds = [%arg7, %arg7] pred = %arg7 : !tt.tensordesc<32x64xf16>
    %2 = amdg.async_tdm_copy_global_to_local %0 into %arg2 : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #shared1, #smem, mutable>
    %3 = amdg.async_tdm_copy_global_to_local %arg1 into %arg2 : !tt.tensordesc<1x32x64xf16, #shared> -> !ttg.memdesc<32x64xf16, #shared1, #smem, mutable>
    %4 = amdg.async_tdm_copy_global_to_local %1 into %arg4, barrier = %arg5 {cache = 3 : i32, warp_used_hint = 10 : i32} : !tt.tensordesc<32x64xf16>, !ttg.memdesc<1xi64, #shared3, #smem, mutable> -> !ttg.memdesc<32x64xf16, #shared4, #smem, mutable>
    %5 = amdg.async_tdm_fused_copy_global_to_local %0, %1 into %arg2, %arg3 {warp_used_hints = array<i32: 3, 12>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #shared1, #smem, mutable>, !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>
    %6 = amdg.async_tdm_copy_local_to_global %arg0 from %arg3, barrier = %arg5 : !ttg.memdesc<32x64xf16, #shared2, #smem, mutable>, !ttg.memdesc<1xi64, #shared3, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    %7 = amdg.async_tdm_gather %arg0[%arg6] to %arg3 : tensor<32xi32, #linear>, !ttg.memdesc<32x64xf16, #shared2, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    %8 = amdg.async_tdm_scatter %arg0[%arg6] from %arg2, barrier = %arg5 : tensor<32xi32, #linear>, !ttg.memdesc<32x64xf16, #shared1, #smem, mutable>, !ttg.memdesc<1xi64, #shared3, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    amdg.tdm_prefetch %arg0[%arg7, %arg7], %arg8, speculative = false : !tt.tensordesc<32x64xf16>
    %9 = amdg.tdm_prefetch %arg9[%arg7, %arg7], %arg8, speculative = true returnOffsets : !tt.tensordesc<64x256xf16> -> tensor<64x2xi64, #blocked>
    tt.return
  }
}
