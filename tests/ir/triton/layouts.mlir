// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// The ops of tt on tensors with layouts. Some results spell the layout that they need in another way.
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked2 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked4 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#blocked5 = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#linear = #ttg.linear<{register = [[1, 0]], lane = [[2, 0], [4, 0], [8, 0], [0, 1], [0, 2]], warp = [[0, 4], [0, 8]], block = []}>
#mma = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @rearranging(%arg0: tensor<16x16xf32, #blocked>) {
    %0 = "tt.reduce"(%arg0) <{axis = 1 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      tt.reduce.return %arg1 : f32
    }) : (tensor<16x16xf32, #blocked>) -> tensor<16xf32, #ttg.slice<{dim = 1, parent = #blocked}>>
    %1 = tt.expand_dims %0 {axis = 1 : i32} : tensor<16xf32, #ttg.slice<{dim = 1, parent = #blocked}>> -> tensor<16x1xf32, #blocked>
    %2 = tt.broadcast %1 : tensor<16x1xf32, #blocked> -> tensor<16x16xf32, #blocked>
    %3 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #blocked1>
    %4 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #linear>
    %5 = tt.reshape %arg0 : tensor<16x16xf32, #blocked> -> tensor<256xf32, #blocked2>
    %6 = tt.reshape %3 allow_reorder : tensor<16x16xf32, #blocked1> -> tensor<256xf32, #blocked2>
    %7 = tt.join %5, %6 : tensor<256xf32, #blocked2> -> tensor<256x2xf32, #blocked3>
    %8 = tt.join %5, %6 : tensor<256xf32, #blocked2> -> tensor<256x2xf32, #blocked4>
    %outLHS, %outRHS = tt.split %8 : tensor<256x2xf32, #blocked4> -> tensor<256xf32, #blocked2>
    %9 = tt.cat %outLHS, %outRHS : tensor<256xf32, #blocked2> -> tensor<512xf32, #blocked5>
    tt.return
  }
  tt.func @product(%arg0: tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>, %arg1: tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>>, %arg2: tensor<32x32xf32, #mma>) {
    %0 = tt.dot %arg0, %arg1, %arg2 : tensor<32x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * tensor<32x32xf16, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 2}>> -> tensor<32x32xf32, #mma>
    tt.return
  }
}
