// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#shared3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#smem = #ttg.shared_memory
module {
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @blocks(%arg0: !tt.tensordesc<64x64xf16, #shared>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg3: i1, %arg4: i32) {
      ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg1, %arg2, %arg3 : !tt.tensordesc<64x64xf16, #shared>, !ttg.memdesc<1xi64, #shared1, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
      ttng.async_tma_copy_local_to_global %arg0[%arg4, %arg4] %arg1 {cachePolicy = #ttng.cache_policy<l2_primary = evict_last, l2_secondary = evict_first, l2_fraction = 5.000000e-01 : f32>} : !tt.tensordesc<64x64xf16, #shared>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
      ttng.async_tma_reduce add, %arg0[%arg4, %arg4] %arg1 : !tt.tensordesc<64x64xf16, #shared>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
      ttng.async_tma_store_wait {pendings = 0 : i32, read_only}
      tt.return
    }
    tt.func @windows(%arg0: !ttng.tensordesc_im2col<64x64xf16, #shared>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg3: i1, %arg4: i32, %arg5: i16) {
      ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4, %arg4, %arg4] offsets = [%arg5, %arg5] %arg1, %arg2, %arg3 : !ttng.tensordesc_im2col<64x64xf16, #shared>, !ttg.memdesc<1xi64, #shared1, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
      tt.return
    }
    tt.func @rows(%arg0: !tt.tensordesc<1x64xf16, #shared>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, %arg3: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg4: i1, %arg5: i32) {
      ttng.async_tma_gather %arg0[%arg2, %arg5] %arg1, %arg3, %arg4 : !tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, i1
      ttng.async_tma_scatter %arg0[%arg2, %arg5] %arg1 : !tt.tensordesc<1x64xf16, #shared>, tensor<64xi32, #ttg.slice<{dim = 0, parent = #blocked}>>, i32, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
      tt.return
    }
    tt.func @descriptors(%arg0: !tt.ptr<i8>, %arg1: i32, %arg2: i64) {
      ttng.tensormap_create %arg0, %arg0, [%arg1, %arg1], [%arg1, %arg1], [%arg2], [%arg1, %arg1] {elem_type = 6 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32, i64, i32, i32) -> ()
      ttng.tensormap_fenceproxy_acquire %arg0 : !tt.ptr<i8>
      %0 = ttng.reinterpret_tensor_descriptor %arg0 : !tt.ptr<i8> to !tt.tensordesc<64x64xf16, #shared>
      tt.return
    }
  }
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, "ttng.two-ctas" = true} {
    tt.func @multicast(%arg0: !tt.tensordesc<64x64xf16, #shared2>, %arg1: !ttg.memdesc<64x64xf16, #shared2, #smem, mutable>, %arg2: !ttg.memdesc<1xi64, #shared3, #smem, mutable>, %arg3: i1, %arg4: i32) {
      ttng.async_tma_copy_global_to_local %arg0[%arg4, %arg4] %arg1, %arg2, %arg3 {multicast} : !tt.tensordesc<64x64xf16, #shared2>, !ttg.memdesc<1xi64, #shared3, #smem, mutable> -> !ttg.memdesc<64x64xf16, #shared2, #smem, mutable>
      tt.return
    }
  }
}
