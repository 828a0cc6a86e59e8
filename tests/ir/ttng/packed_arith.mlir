// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @pairs(%arg0: tensor<128x4xf16, #blocked>, %arg1: tensor<128x4xf32, #blocked>) {
    %0 = ttng.packed_arith max %arg0, %arg0 : (tensor<128x4xf16, #blocked>, tensor<128x4xf16, #blocked>) -> tensor<128x4xf16, #blocked>
    %1 = ttng.packed_arith fma %arg0, %arg1, %arg1 : (tensor<128x4xf16, #blocked>, tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>) -> tensor<128x4xf32, #blocked>
    %2 = ttng.packed_arith sub %arg1, %arg1 : (tensor<128x4xf32, #blocked>, tensor<128x4xf32, #blocked>) -> tensor<128x4xf16, #blocked>
    tt.return
  }
  tt.func @fours(%arg0: tensor<128x2xi8, #blocked1>, %arg1: tensor<128x4xf8E5M2, #blocked>) {
    %0 = ttng.packed_arith add %arg0, %arg1 : (tensor<128x2xi8, #blocked1>, tensor<128x4xf8E5M2, #blocked>) -> tensor<128x4xf8E5M2, #blocked>
    %1 = ttng.packed_arith mul %arg0, %arg0 : (tensor<128x2xi8, #blocked1>, tensor<128x2xi8, #blocked1>) -> tensor<128x4xf8E5M2, #blocked>
    tt.return
  }
}
