// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Slices, concatenations and transposes within threads.
#blocked = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[1, 0], [0, 1]], lane = [[0, 2], [0, 4], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%arg0: tensor<128x32xf32, #blocked>, %arg1: tensor<64x8xf32, #blocked1>) {
    %0 = amdg.extract_slice %arg0 [0, 16] : tensor<128x32xf32, #blocked> to tensor<128x16xf32, #blocked>
    %1 = amdg.extract_slice %arg0 [0, 3] : tensor<128x32xf32, #blocked> to tensor<128x16xf32, #blocked>
    %2 = amdg.concat %0, %1 : tensor<128x16xf32, #blocked>, tensor<128x16xf32, #blocked> -> tensor<128x32xf32, #blocked>
    %3 = amdg.in_thread_transpose %arg1 : tensor<64x8xf32, #blocked1> -> tensor<64x8xf32, #linear>
    tt.return
  }
}
