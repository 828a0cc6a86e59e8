// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/triton-layouts.out.mlir -

// No fold may give a value whose layout is another, or is spelt in another way.
#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#cols = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#colsl = #ttg.linear<{register = [[1, 0]], lane = [[2, 0], [4, 0], [8, 0], [0, 1], [0, 2]], warp = [[0, 4], [0, 8]], block = []}>
#flat = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#pairs = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#late = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @same_order_other_spelling(%a: tensor<16x16xf32, #cols>) -> tensor<16x16xf32, #colsl> {
    %t = tt.trans %a {order = array<i32: 0, 1>} : tensor<16x16xf32, #cols> -> tensor<16x16xf32, #colsl>
    tt.return %t : tensor<16x16xf32, #colsl>
  }
  tt.func @there_and_back(%a: tensor<16x16xf32, #rows>) -> tensor<16x16xf32, #rows> {
    %t = tt.trans %a {order = array<i32: 1, 0>} : tensor<16x16xf32, #rows> -> tensor<16x16xf32, #cols>
    %u = tt.trans %t {order = array<i32: 1, 0>} : tensor<16x16xf32, #cols> -> tensor<16x16xf32, #rows>
    tt.return %u : tensor<16x16xf32, #rows>
  }
  tt.func @joined_in_another_order(%a: tensor<256x2xf32, #pairs>) -> tensor<256x2xf32, #late> {
    %l, %r = tt.split %a : tensor<256x2xf32, #pairs> -> tensor<256xf32, #flat>
    %j = tt.join %l, %r : tensor<256xf32, #flat> -> tensor<256x2xf32, #late>
    tt.return %j : tensor<256x2xf32, #late>
  }
}
