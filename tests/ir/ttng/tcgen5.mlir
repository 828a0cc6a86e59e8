// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared2 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#shared3 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#shared4 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#shared5 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1]]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#tmem1 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, fp4Padded = true>
#tmem2 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
#tmem_scales1 = #ttng.tensor_memory_scales_encoding<blockRepOrder = kThenMn>
module {
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:100"} {
    tt.func @products(%arg0: !ttg.memdesc<128x64xf16, #shared, #smem, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg4: i1, %arg5: !ttg.async.token) {
      ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg4, %arg4 : !ttg.memdesc<128x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
      %0 = ttng.tc_gen5_mma %arg0, %arg1, %arg2[%arg5], %arg4, %arg4, %arg3[%arg4], %arg3[%arg4] {is_async} : !ttg.memdesc<128x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      ttng.tc_gen5_commit %arg3 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      ttng.tc_gen5_commit %arg3, %arg4 descs %arg0, %arg1 : !ttg.memdesc<1xi64, #shared1, #smem, mutable>, !ttg.memdesc<128x64xf16, #shared, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared, #smem, mutable>
      tt.return
    }
    tt.func @from_tensor_memory(%arg0: !ttg.memdesc<128x64xf16, #tmem, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: i1) {
      ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg3, %arg3 : !ttg.memdesc<128x64xf16, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #shared, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
      tt.return
    }
    tt.func @scaled(%arg0: !ttg.memdesc<128x128xf8E4M3FN, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<128x128xf8E4M3FN, #shared3, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, %arg4: !ttg.memdesc<1xi64, #shared1, #smem, mutable>, %arg5: i1) {
      ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg3, %arg5, %arg5 lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x128xf8E4M3FN, #shared2, #smem, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared3, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
      %0 = ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2[], %arg3, %arg3, %arg5, %arg5 lhs = e4m3 rhs = e4m3, %arg4[%arg5] {is_async} : !ttg.memdesc<128x128xf8E4M3FN, #shared2, #smem, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared3, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #shared1, #smem, mutable>
      tt.return
    }
    tt.func @padded(%arg0: !ttg.memdesc<128x64xi8, #tmem1, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<128x128xf8E4M3FN, #shared3, #smem, mutable>, %arg2: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, %arg4: i1) {
      ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg3, %arg4, %arg4 lhs = e2m1 rhs = e4m3 : !ttg.memdesc<128x64xi8, #tmem1, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #shared3, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
      tt.return
    }
  }
  module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
    tt.func @in_pairs(%arg0: !ttg.memdesc<256x64xf16, #shared4, #smem, mutable>, %arg1: !ttg.memdesc<64x128xf16, #shared5, #smem, mutable>, %arg2: !ttg.memdesc<256x128xf32, #tmem2, #ttng.tensor_memory, mutable>, %arg3: i1) {
      ttng.tc_gen5_mma %arg0, %arg1, %arg2, %arg3, %arg3 {two_ctas} : !ttg.memdesc<256x64xf16, #shared4, #smem, mutable>, !ttg.memdesc<64x128xf16, #shared5, #smem, mutable>, !ttg.memdesc<256x128xf32, #tmem2, #ttng.tensor_memory, mutable>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:107"} {
    tt.func @deep(%arg0: !ttg.memdesc<256x64xi8, #shared2, #smem, mutable>, %arg1: !ttg.memdesc<64x128xi8, #shared3, #smem, mutable>, %arg2: !ttg.memdesc<256x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg3: !ttg.memdesc<256x8xf8E4M3FN, #tmem_scales1, #ttng.tensor_memory, mutable>, %arg4: !ttg.memdesc<128x8xf8E4M3FN, #tmem_scales, #ttng.tensor_memory, mutable>, %arg5: i1) {
      ttng.tc_gen5_mma_scaled %arg0, %arg1, %arg2, %arg3, %arg4, %arg5, %arg5 lhs = e2m1 rhs = e2m1 : !ttg.memdesc<256x64xi8, #shared2, #smem, mutable>, !ttg.memdesc<64x128xi8, #shared3, #smem, mutable>, !ttg.memdesc<256x128xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.memdesc<256x8xf8E4M3FN, #tmem_scales1, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x8xf8E4M3FN, #tmem_scales, #ttng.tensor_memory, mutable>
      tt.return
    }
  }
}
