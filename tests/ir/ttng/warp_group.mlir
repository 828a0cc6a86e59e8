// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @from_memory(%arg0: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: tensor<64x64xf32, #mma>, %arg3: i1) {
    %0 = ttng.warp_group_dot %arg0, %arg1, %arg2, %arg3 {isAsync = true} : !ttg.memdesc<64x64xf16, #shared, #smem, mutable> * !ttg.memdesc<64x64xf16, #shared, #smem, mutable> -> tensor<64x64xf32, #mma>
    %1:2 = ttng.warp_group_dot_wait %0, %arg0 {pendings = 0 : i32, warpGroupLocal} : tensor<64x64xf32, #mma>, !ttg.memdesc<64x64xf16, #shared, #smem, mutable>
    tt.return
  }
  tt.func @from_registers(%arg0: tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>>, %arg1: !ttg.memdesc<64x64xf16, #shared, #smem, mutable>, %arg2: tensor<64x64xf32, #mma>) {
    %0 = ttng.warp_group_dot %arg0, %arg1, %arg2 {inputPrecision = 0 : i32} : tensor<64x64xf16, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 2}>> * !ttg.memdesc<64x64xf16, #shared, #smem, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
  tt.func @narrow(%arg0: !ttg.memdesc<64x64xf8E5M2, #shared1, #smem, mutable>, %arg1: !ttg.memdesc<64x64xf8E5M2, #shared2, #smem, mutable>, %arg2: tensor<64x64xf32, #mma>) {
    %0 = ttng.warp_group_dot %arg0, %arg1, %arg2 {maxNumImpreciseAcc = 32 : i32} : !ttg.memdesc<64x64xf8E5M2, #shared1, #smem, mutable> * !ttg.memdesc<64x64xf8E5M2, #shared2, #smem, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}
