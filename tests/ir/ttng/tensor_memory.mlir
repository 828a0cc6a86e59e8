// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#linear = #ttg.linear<{register = [[16, 0]], lane = [[8, 0], [0, 1], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear1 = #ttg.linear<{register = [[8, 0], [16, 0]], lane = [[0, 1], [0, 2], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear2 = #ttg.linear<{register = [[0, 1], [8, 0], [16, 0]], lane = [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
#linear3 = #ttg.linear<{register = [[16, 0]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 1]], warp = [[32, 0], [64, 0]], block = []}>
#shared = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#tmem1 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
#tmem_scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:103"} {
  tt.func @tokens(%arg0: tensor<128x4xf32, #blocked>, %arg1: i1) {
    %result, %token = ttng.tmem_alloc : () -> (!ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>, !ttg.async.token)
    %0 = ttng.tmem_store %arg0, %result[%token], %arg1 : tensor<128x4xf32, #blocked> -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>
    ttng.tmem_wait store
    %result_0, %token_1 = ttng.tmem_load %result[%0] : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked>
    %result_2, %red = ttng.tmem_load %result {NaN = false, abs = true, redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked>, tensor<128xf32>
    %result_3, %token_4, %red_5 = ttng.tmem_load %result[] {redOp = #ttng.redOp<max>} : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #blocked>, tensor<128xf32>
    %result_6 = ttng.tmem_alloc %arg0 : (tensor<128x4xf32, #blocked>) -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory>
    tt.return
  }
  tt.func @instruction_shapes() {
    %result = ttng.tmem_alloc : () -> !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_0 = ttng.tmem_load %result : !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x2xf32, #linear>
    %result_1 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_2 = ttng.tmem_load %result_1 : !ttg.memdesc<128x4xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #linear1>
    %result_3 = ttng.tmem_alloc : () -> !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_4 = ttng.tmem_load %result_3 : !ttg.memdesc<128x8xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x8xf32, #linear2>
    %result_5 = ttng.tmem_alloc : () -> !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable>
    %result_6 = ttng.tmem_load %result_5 : !ttg.memdesc<128x2xf32, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x2xf32, #linear3>
    %result_7 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xi8, #tmem, #ttng.tensor_memory, mutable>
    %result_8 = ttng.tmem_load %result_7 : !ttg.memdesc<128x4xi8, #tmem, #ttng.tensor_memory, mutable> -> tensor<128x4xi8, #blocked>
    %result_9 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xf16, #tmem1, #ttng.tensor_memory, mutable>
    %result_10 = ttng.tmem_load %result_9 : !ttg.memdesc<128x4xf16, #tmem1, #ttng.tensor_memory, mutable> -> tensor<128x4xf16, #blocked>
    tt.return
  }
  tt.func @views(%arg0: !ttg.memdesc<3x128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg1: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>) {
    %0 = ttng.tmem_subslice %arg0 {dim = 0 : i32, offset = 1 : i32} : !ttg.memdesc<3x128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<2x128x128xf32, #tmem, #ttng.tensor_memory, mutable, 3x128x128>
    %1 = ttng.tmem_subslice %arg1 {offset = 24 : i32} : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #tmem, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
  tt.func @copies(%arg0: !ttg.memdesc<128x128xf32, #shared, #smem, mutable>, %arg1: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %arg2: !ttg.memdesc<128x4xi8, #shared1, #smem, mutable>, %arg3: !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>) {
    ttng.tmem_copy %arg0, %arg1 : !ttg.memdesc<128x128xf32, #shared, #smem, mutable>, !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
    ttng.tmem_copy %arg2, %arg3 : !ttg.memdesc<128x4xi8, #shared1, #smem, mutable>, !ttg.memdesc<128x4xi8, #tmem_scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}
