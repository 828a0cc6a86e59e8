// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Conversions with scales, which are shared or spelled out.
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked2 = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
  tt.func @f(%arg0: tensor<128x32xi8, #blocked>, %arg1: tensor<128x2xi8, #blocked1>, %arg2: tensor<128x64xi8, #blocked2>, %arg3: tensor<128x64xf8E5M2, #blocked2>) {
    %0 = amdg.scaled_upcast_fp4 %arg0 scale %arg1 {axis = 1 : i32} : tensor<128x32xi8, #blocked>, tensor<128x2xi8, #blocked1> -> tensor<128x64xbf16, #blocked2>
    %1 = amdg.scaled_upcast_fp4 %arg0 scale %arg2 {axis = 1 : i32} : tensor<128x32xi8, #blocked>, tensor<128x64xi8, #blocked2> -> tensor<128x64xbf16, #blocked2>
    %2 = amdg.scaled_upcast_fp8 %arg3 scale %arg2 : tensor<128x64xf8E5M2, #blocked2>, tensor<128x64xi8, #blocked2> -> tensor<128x64xbf16, #blocked2>
    %3 = amdg.scaled_downcast_fp4 %0 scale %arg1 {axis = 1 : i32} : tensor<128x64xbf16, #blocked2>, tensor<128x2xi8, #blocked1> -> tensor<128x32xi8, #blocked>
    %4 = amdg.scaled_downcast_fp8 %0 scale %arg1 {axis = 1 : i32, clamping = #amdg.amdgcn.set.fp8.clamping} : tensor<128x64xbf16, #blocked2>, tensor<128x2xi8, #blocked1> -> tensor<128x64xf8E5M2, #blocked2>
    tt.return
  }
}
