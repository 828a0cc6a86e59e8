#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @slices(%arg0: tensor<128x4xf32, #blocked>, %arg1: tensor<128x4xf32, #blocked>, %arg2: tensor<128x4xf32, #blocked>, %arg3: tensor<128x4xf32, #blocked>) -> (tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>) {
    %0 = amdg.concat %arg0, %arg1, %arg2, %arg3 : tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked> -> tensor<256x8xf32, #blocked>
    %1 = amdg.extract_slice %0 [0, 2] : tensor<256x8xf32, #blocked> to tensor<128x4xf32, #blocked>
    tt.return %arg2, %1, %arg1 : tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>
  }
}
