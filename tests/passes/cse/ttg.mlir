// RUN: smalti-opt %s --cse --allow-unregistered-dialect | diff %S/ttg.out.mlir -

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
!tile = tensor<16x32xf16, #rows>
!constant = !ttg.memdesc<16x32xf16, #plain, #ttg.shared_memory>
!mutable = !ttg.memdesc<16x32xf16, #plain, #ttg.shared_memory, mutable>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @constant_memory_merges_until_it_has_an_address(%t: !tile) -> (!constant, !constant, !constant, !constant) {
    %0 = ttg.local_alloc %t : (!tile) -> !constant
    %1 = ttg.local_alloc %t : (!tile) -> !constant
    %2 = ttg.local_alloc %t {allocation.offset = 0 : i32} : (!tile) -> !constant
    %3 = ttg.local_alloc %t {allocation.offset = 0 : i32} : (!tile) -> !constant
    tt.return %0, %1, %2, %3 : !constant, !constant, !constant, !constant
  }

  tt.func @unused_memory_goes(%t: !tile) {
    %0 = ttg.local_alloc : () -> !mutable
    %1 = ttg.local_alloc %t : (!tile) -> !mutable
    tt.return
  }

  tt.func @loads_merge_up_to_a_wait(%m: !mutable) -> (!tile, !tile, !tile) {
    %0 = ttg.local_load %m : !mutable -> !tile
    %1 = ttg.local_load %m : !mutable -> !tile
    %2 = ttg.async_wait {num = 0 : i32}
    %3 = ttg.local_load %m : !mutable -> !tile
    tt.return %0, %1, %3 : !tile, !tile, !tile
  }

  tt.func @partitions_share_nothing() {
    %0 = ttg.warp_id
    tt.print "outside" {hex = false, isSigned = array<i32: 0>} : %0 : i32
    ttg.warp_specialize()
    default {
      %1 = ttg.warp_id
      tt.print "default" {hex = false, isSigned = array<i32: 0>} : %1 : i32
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
