#blocked = #ttg.blocked<{sizePerThread = [2, 1], threadsPerWarp = [8, 4], warpsPerCTA = [1, 4], order = [0, 1]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked3 = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [0, 1]}>
#blocked4 = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#linear = #ttg.linear<{register = [[1, 0]], lane = [[2, 0], [4, 0], [8, 0], [0, 1], [0, 2]], warp = [[0, 4], [0, 8]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @same_order_other_spelling(%arg0: tensor<16x16xf32, #blocked>) -> tensor<16x16xf32, #linear> {
    %0 = tt.trans %arg0 {order = array<i32: 0, 1>} : tensor<16x16xf32, #blocked> -> tensor<16x16xf32, #linear>
    tt.return %0 : tensor<16x16xf32, #linear>
  }
  tt.func @there_and_back(%arg0: tensor<16x16xf32, #blocked1>) -> tensor<16x16xf32, #blocked1> {
    tt.return %arg0 : tensor<16x16xf32, #blocked1>
  }
  tt.func @joined_in_another_order(%arg0: tensor<256x2xf32, #blocked2>) -> tensor<256x2xf32, #blocked3> {
    %outLHS, %outRHS = tt.split %arg0 : tensor<256x2xf32, #blocked2> -> tensor<256xf32, #blocked4>
    %0 = tt.join %outLHS, %outRHS : tensor<256xf32, #blocked4> -> tensor<256x2xf32, #blocked3>
    tt.return %0 : tensor<256x2xf32, #blocked3>
  }
}
