// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Reading shared memory.
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#shared2 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module {
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @f(%arg0: !ttg.memdesc<128xf32, #shared, #smem, mutable>, %arg1: tensor<128x!tt.ptr<f32>, #blocked>, %arg2: tensor<128xi1, #blocked>) {
      %0 = amdg.async_copy_local_to_global %arg0, %arg1 : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128x!tt.ptr<f32>, #blocked>
      %1 = amdg.async_copy_local_to_global %arg0, %arg1 mask %arg2 cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal> {contiguity = 2 : i32} : !ttg.memdesc<128xf32, #shared, #smem, mutable> -> tensor<128x!tt.ptr<f32>, #blocked>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
    tt.func @f(%arg0: !ttg.memdesc<16x64xi8, #shared1, #smem, mutable>) {
      %0 = amdg.local_load_packed_transposed %arg0 : !ttg.memdesc<16x64xi8, #shared1, #smem, mutable> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 16}>>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
    tt.func @f(%arg0: !ttg.memdesc<64x16xi8, #shared2, #smem, mutable>, %arg1: !ttg.async.token) {
      %0 = amdg.local_load_packed_transposed %arg0 token %arg1 : !ttg.memdesc<64x16xi8, #shared2, #smem, mutable> -> tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 16}>>
      tt.return
    }
  }
}
