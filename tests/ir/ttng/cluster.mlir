// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[1, 0]]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @together(%arg0: tensor<256x4xf16, #blocked>, %arg1: !ttg.memdesc<256x4xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<2xi64, #shared1, #smem, mutable>) {
    ttng.fence_mbarrier_init_release_cluster
    ttng.cluster_barrier {relaxed = true}
    ttng.async_shared_store %arg0, %arg1, %arg2 : tensor<256x4xf16, #blocked> -> !ttg.memdesc<256x4xf16, #shared, #smem, mutable>, !ttg.memdesc<2xi64, #shared1, #smem, mutable>
    ttng.cluster_barrier
    tt.return
  }
  tt.func @take_over(%arg0: !ttg.memdesc<2xi64, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<2xi64, #shared1, #smem, mutable>) {
    ttng.clc_try_cancel %arg0, %arg1 : !ttg.memdesc<2xi64, #shared2, #smem, mutable>, !ttg.memdesc<2xi64, #shared1, #smem, mutable>
    %0 = ttng.clc_load_result %arg0 : !ttg.memdesc<2xi64, #shared2, #smem, mutable> -> i128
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
