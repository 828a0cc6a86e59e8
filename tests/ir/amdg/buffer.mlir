// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Accesses at a pointer plus offsets.
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950"} {
  tt.func @f(%arg0: !tt.ptr<f32>, %arg1: tensor<128xi32, #blocked>, %arg2: tensor<128xi1, #blocked>, %arg3: tensor<128xf32, #blocked>, %arg4: i32, %arg5: !ttg.memdesc<128xf32, #shared, #smem, mutable>) {
    %0 = amdg.buffer_load %arg0[%arg1] : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    %1 = amdg.buffer_load %arg0[%arg1], %arg2, %arg3 stride = %arg4 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal>, contiguity = 4 : i32} : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    amdg.buffer_store %arg3, %arg0[%arg1] : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    amdg.buffer_store %arg3, %arg0[%arg1], %arg2 stride = %arg4 {contiguity = 2 : i32} : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    %2 = amdg.buffer_load_to_local %arg0[%arg1] into %arg5 : !tt.ptr<f32>[tensor<128xi32, #blocked>]  -> <128xf32, #shared, #smem, mutable>
    %3 = amdg.buffer_load_to_local %arg0[%arg1] mask = %arg2 other = %arg3 stride = %arg4 cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal> into %arg5 : !tt.ptr<f32>[tensor<128xi32, #blocked>] tensor<128xf32, #blocked> -> <128xf32, #shared, #smem, mutable>
    %4 = amdg.buffer_atomic_rmw fadd, acq_rel, gpu, %arg3, %arg0[%arg1], %arg2 stride = %arg4 : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    %5 = amdg.buffer_atomic_cas relaxed, sys, %arg3, %arg3, %arg0[%arg1] stride = %arg4 : !tt.ptr<f32> -> tensor<128xf32, #blocked>
    tt.return
  }
}
