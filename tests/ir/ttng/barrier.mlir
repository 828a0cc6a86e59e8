// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#shared3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#smem = #ttg.shared_memory
module {
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @life(%arg0: !ttg.memdesc<1xi64, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>, %arg2: i1, %arg3: i32) {
      ttng.init_barrier %arg0, 2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.barrier_expect %arg0, 8192, %arg2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.arrive_barrier %arg0, 1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.arrive_barrier %arg0, 2, %arg2 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.async_copy_mbarrier_arrive %arg0 {noIncrement} : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.wait_barrier %arg0, %arg3 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      ttng.wait_barrier %arg0, %arg3, %arg2 deps %arg1, %arg1 : !ttg.memdesc<1xi64, #shared, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>, !ttg.memdesc<64x64xf16, #shared1, #smem, mutable>
      ttng.fence_async_shared {bCluster = false}
      ttng.inval_barrier %arg0 : !ttg.memdesc<1xi64, #shared, #smem, mutable>
      tt.return
    }
  }
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
    tt.func @across_ctas(%arg0: !ttg.memdesc<2xi64, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<1xi64, #shared3, #smem, mutable>, %arg2: i1, %arg3: i32) {
      ttng.barrier_expect %arg0, 16 {fromCTA = 0 : i32}, %arg2 : !ttg.memdesc<2xi64, #shared2, #smem, mutable>
      ttng.arrive_barrier %arg0, 1 {fromCTA = 1 : i32, multicastCTA = 1 : i32} : !ttg.memdesc<2xi64, #shared2, #smem, mutable>
      ttng.wait_barrier %arg1, %arg3 : !ttg.memdesc<1xi64, #shared3, #smem, mutable>
      tt.return
    }
  }
}
