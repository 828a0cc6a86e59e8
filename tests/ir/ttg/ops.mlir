// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Conversions, what the pipeliner leaves, and low-level ops.
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @conversions(%arg0: tensor<16x32xf16, #blocked>, %arg1: tensor<16x32xi8, #blocked>, %arg2: tensor<64x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>, %arg3: tensor<8xi8>) {
    %0 = ttg.convert_layout %arg0 : tensor<16x32xf16, #blocked> -> tensor<16x32xf16, #blocked1>
    %1 = ttg.convert_layout %arg0 {force_warp_shuffle} : tensor<16x32xf16, #blocked> -> tensor<16x32xf16, #blocked2>
    %2 = ttg.fp4_to_fp %arg1 {axis = 1 : i32} : tensor<16x32xi8, #blocked> -> tensor<16x64xbf16, #blocked2>
    %3 = ttg.fp4_to_fp %arg2 {axis = 1 : i32} : tensor<64x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> -> tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 4}>>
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
  tt.func @low_level(%arg0: tensor<16x32xf16, #blocked>, %arg1: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>) {
    %0 = ttg.inline_asm "mov.u32 $0, %clock;" {constraints = "=r", pure = false} : () -> i32
    ttg.inline_asm "st.shared.b16 [$0], $1;" {constraints = "r,h,h,h,h", pure = false} %arg1, %arg0 : (!ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xf16, #blocked>) -> ()
    %1 = ttg.warp_id
    %2 = ttg.warp_id {omitUniformHint}
    %3 = ttg.global_scratch_alloc {alignment = 8 : i32, nbytes = 64 : i32, third_party_allocation} : !tt.ptr<i8>
    tt.return
  }
}
