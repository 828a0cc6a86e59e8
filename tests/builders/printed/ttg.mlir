#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[1, 0], [0, 1], [0, 16]], lane = [[0, 2], [0, 4], [0, 8], [2, 0], [4, 0]], warp = [[8, 0], [16, 0]], block = []}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>
#shared2 = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#shared3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#shared4 = #ttg.shared_linear<{offset = [[0, 0, 1], [0, 0, 2], [0, 0, 4], [0, 0, 8], [0, 0, 16], [0, 1, 0], [0, 2, 0], [0, 4, 0], [1, 0, 0]]}, alignment = 16>
#shared5 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 16}>
#shared6 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16, rank = 3}>
#shared7 = #ttg.padded_shared<[32:+4] {order = [0, 1], shape = [32, 16]}>
#shared8 = #ttg.padded_shared<[32:+4] {order = [2, 1, 0], shape = [2, 8, 32]}>
#smem = #ttg.shared_memory
module {
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @memory(%arg0: tensor<16x32xf16, #blocked>, %arg1: tensor<16x32xi32, #blocked>, %arg2: tensor<16x32xi1, #blocked>, %arg3: tensor<16x32x!tt.ptr<f16>, #blocked>) {
      %0 = ttg.local_alloc %arg0 {alignment = 128 : i32} : (tensor<16x32xf16, #blocked>) -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
      ttg.local_store %arg0, %0 : tensor<16x32xf16, #blocked> -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
      %1 = ttg.async_copy_global_to_local %arg3, %0 mask %arg2 : tensor<16x32x!tt.ptr<f16>, #blocked> -> <16x32xf16, #shared, #smem, mutable>
      %2 = ttg.async_commit_group tokens %1
      %3 = ttg.async_wait %2 {num = 0 : i32}
      %4 = ttg.local_load %0 token %3 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> tensor<16x32xf16, #blocked>
      %5 = ttg.local_gather %0[%arg1] {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked> -> tensor<16x32xf16, #blocked>
      ttg.local_scatter %0[%arg1], %arg0 {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked>, tensor<16x32xf16, #blocked>
      %6 = ttg.local_atomic_scatter_rmw fadd, %0[%arg1], %arg0 {axis = 1 : i32} : (!ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xf16, #blocked>, tensor<16x32xi32, #blocked>) -> tensor<16x32xf16, #blocked>
      ttg.local_dealloc %0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
      %7 = ttg.global_scratch_alloc {alignment = 8 : i32, nbytes = 64 : i32} : !tt.ptr<i8>
      tt.return
    }
    tt.func @views(%arg0: i32, %arg1: !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<3x16x32xf16, #shared1, #smem, mutable>, %arg3: !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable>) {
      %0 = ttg.memdesc_index %arg1[%arg0] : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
      %1 = ttg.memdesc_trans %0 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared3, #smem, mutable>
      %2 = ttg.memdesc_reshape %0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<2x8x32xf16, #shared4, #smem, mutable>
      %3 = ttg.memdesc_index %arg2[%arg0] : !ttg.memdesc<3x16x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<16x32xf16, #shared1, #smem, mutable>
      %4 = ttg.memdesc_trans %3 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared5, #smem, mutable>
      %5 = ttg.memdesc_reshape %3 : !ttg.memdesc<16x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<2x8x32xf16, #shared6, #smem, mutable>
      %6 = ttg.memdesc_index %arg3[%arg0] : !ttg.memdesc<3x16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<16x32xf16, #shared2, #smem, mutable>
      %7 = ttg.memdesc_trans %6 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared7, #smem, mutable>
      %8 = ttg.memdesc_reshape %6 : !ttg.memdesc<16x32xf16, #shared2, #smem, mutable> -> !ttg.memdesc<2x8x32xf16, #shared8, #smem, mutable>
      %9 = ttg.memdesc_subslice %arg1[1, 0, 0] : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<2x16x32xf16, #shared, #smem, mutable, 3x16x32>
      %10 = ttg.memdesc_reinterpret %arg1 : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<16x32xi32, #shared, #smem, mutable>
      tt.return
    }
    tt.func @conversions(%arg0: tensor<16x32xi8, #blocked>) {
      %0 = ttg.fp4_to_fp %arg0 {axis = 0 : i32} : tensor<16x32xi8, #blocked> -> tensor<32x32xbf16, #linear>
      %1 = ttg.fp4_to_fp %arg0 {axis = 1 : i32} : tensor<16x32xi8, #blocked> -> tensor<16x64xbf16, #blocked1>
      %2 = ttg.convert_layout %arg0 {force_warp_shuffle} : tensor<16x32xi8, #blocked> -> tensor<16x32xi8, #blocked1>
      tt.return
    }
    tt.func @control(%arg0: i32) {
      %0 = ttg.predicate_stage %arg0, %arg0, %arg0 maxStage 2 stage 1 : i32 -> i1
      %1 = "ttg.mask"(%0) ({
        %4 = ttg.warp_id
        ttg.mask.return %4 : i32
      }) : (i1) -> i32
      %2 = ttg.inline_asm "mov.b32 $0, $1;" {constraints = "=r,r", pure = true} %arg0 : (i32) -> i32
      %3 = ttg.warp_specialize(%arg0)
      default {
        ttg.warp_yield %arg0 : i32
      }
      partition0(%arg1: i32) num_warps(2) {
        %4 = arith.addi %arg1, %arg1 : i32
        ttg.warp_return
      } : (i32) -> i32
      tt.return
    }
  }
}
