// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Barriers and waits.
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#smem = #ttg.shared_memory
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
    tt.func @f(%arg0: !ttg.memdesc<2xi64, #shared1, #smem, mutable>) {
      amdg.init_barrier %arg0, 4 : !ttg.memdesc<2xi64, #shared1, #smem, mutable>
      amdg.cluster_barrier_arrive
      amdg.cluster_barrier_wait
      tt.return
    }
  }
}
