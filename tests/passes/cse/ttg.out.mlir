#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @constant_memory_merges_until_it_has_an_address(%arg0: tensor<16x32xf16, #blocked>) -> (!ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>) {
    %0 = ttg.local_alloc %arg0 : (tensor<16x32xf16, #blocked>) -> !ttg.memdesc<16x32xf16, #shared, #smem>
    %1 = ttg.local_alloc %arg0 {allocation.offset = 0 : i32} : (tensor<16x32xf16, #blocked>) -> !ttg.memdesc<16x32xf16, #shared, #smem>
    %2 = ttg.local_alloc %arg0 {allocation.offset = 0 : i32} : (tensor<16x32xf16, #blocked>) -> !ttg.memdesc<16x32xf16, #shared, #smem>
    tt.return %0, %0, %1, %2 : !ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>, !ttg.memdesc<16x32xf16, #shared, #smem>
  }
  tt.func @unused_memory_goes(%arg0: tensor<16x32xf16, #blocked>) {
    tt.return
  }
  tt.func @loads_merge_up_to_a_wait(%arg0: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>) -> (tensor<16x32xf16, #blocked>, tensor<16x32xf16, #blocked>, tensor<16x32xf16, #blocked>) {
    %0 = ttg.local_load %arg0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> tensor<16x32xf16, #blocked>
    %1 = ttg.async_wait {num = 0 : i32}
    %2 = ttg.local_load %arg0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> tensor<16x32xf16, #blocked>
    tt.return %0, %0, %2 : tensor<16x32xf16, #blocked>, tensor<16x32xf16, #blocked>, tensor<16x32xf16, #blocked>
  }
  tt.func @partitions_share_nothing() {
    %0 = ttg.warp_id
    tt.print "outside" {hex = false, isSigned = array<i32: 0>} : %0 : i32
    ttg.warp_specialize()
    default {
      tt.print "default" {hex = false, isSigned = array<i32: 0>} : %0 : i32
      ttg.warp_yield
    }
    partition0() num_warps(1) {
      %1 = ttg.warp_id
      tt.print "partition" {hex = false, isSigned = array<i32: 0>} : %1 : i32
      ttg.warp_return
    } : () -> ()
    tt.return
  }
}
