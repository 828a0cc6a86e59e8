// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Views of memdescs.
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 8, order = [1, 0]}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#shared3 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>
#shared4 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 16}>
#shared5 = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#shared6 = #ttg.padded_shared<[32:+4] {order = [0, 1], shape = [32, 16]}>
#shared7 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @index(%arg0: !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable>, %arg1: i32) {
    %0 = ttg.memdesc_index %arg0[%arg1] : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
    tt.return
  }
  tt.func @index_some_buffers(%arg0: !ttg.memdesc<2x16x32xf16, #shared, #smem, mutable, 3x16x32>, %arg1: i32) {
    %0 = ttg.memdesc_index %arg0[%arg1] : !ttg.memdesc<2x16x32xf16, #shared, #smem, mutable, 3x16x32> -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
    tt.return
  }
  tt.func @subslice(%arg0: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_subslice %arg0[8, 16] : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<8x16xf16, #shared, #smem, mutable, 16x32>
    tt.return
  }
  tt.func @subslice_of_buffers(%arg0: !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_subslice %arg0[1, 0, 0] : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<2x16x32xf16, #shared, #smem, mutable, 3x16x32>
    tt.return
  }
  tt.func @subslice_beside_the_swizzle(%arg0: !ttg.memdesc<16x32xf16, #shared1, #smem, mutable>) {
    %0 = ttg.memdesc_subslice %arg0[8, 0] : !ttg.memdesc<16x32xf16, #shared1, #smem, mutable> -> !ttg.memdesc<8x32xf16, #shared1, #smem, mutable, 16x32>
    tt.return
  }
  tt.func @trans(%arg0: !ttg.memdesc<8x32xf16, #shared, #smem, mutable, 16x32>) {
    %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<8x32xf16, #shared, #smem, mutable, 16x32> -> !ttg.memdesc<32x8xf16, #shared2, #smem, mutable, 32x16>
    tt.return
  }
  tt.func @trans_nvmma(%arg0: !ttg.memdesc<16x32xf16, #shared3, #smem, mutable>) {
    %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared3, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared4, #smem, mutable>
    tt.return
  }
  tt.func @trans_padded(%arg0: !ttg.memdesc<16x32xf16, #shared5, #smem, mutable>) {
    %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #shared5, #smem, mutable> -> !ttg.memdesc<32x16xf16, #shared6, #smem, mutable>
    tt.return
  }
  tt.func @trans_to_an_equal_layout(%arg0: !ttg.memdesc<1x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_trans %arg0 {order = array<i32: 1, 0>} : !ttg.memdesc<1x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<32x1xf16, #shared, #smem, mutable>
    tt.return
  }
  tt.func @reshape(%arg0: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_reshape %arg0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<512xf16, #shared7, #smem, mutable>
    tt.return
  }
  tt.func @reinterpret(%arg0: !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<3x16x32xf16, #shared, #smem, mutable> -> !ttg.memdesc<2x256xi32, #shared7, #smem, mutable>
    tt.return
  }
  tt.func @reinterpret_part(%arg0: !ttg.memdesc<8x32xf16, #shared, #smem, mutable, 16x32>) {
    %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<8x32xf16, #shared, #smem, mutable, 16x32> -> !ttg.memdesc<128xi32, #shared7, #smem, mutable>
    tt.return
  }
  tt.func @reinterpret_up_to_a_gap(%arg0: !ttg.memdesc<16x16xf16, #shared, #smem, mutable, 16x32>) {
    %0 = ttg.memdesc_reinterpret %arg0 : !ttg.memdesc<16x16xf16, #shared, #smem, mutable, 16x32> -> !ttg.memdesc<8xi32, #shared7, #smem, mutable>
    tt.return
  }
}
