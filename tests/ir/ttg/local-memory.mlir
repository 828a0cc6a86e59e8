// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Shared memory: allocations, whole and indexed accesses, and asynchronous copies.
#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @whole(%arg0: tensor<16x32xf16, #blocked>) {
    %0 = ttg.local_alloc : () -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
    %1 = ttg.local_alloc %arg0 {alignment = 128 : i32} : (tensor<16x32xf16, #blocked>) -> !ttg.memdesc<16x32xf16, #shared, #smem>
    ttg.local_store %arg0, %0 : tensor<16x32xf16, #blocked> -> !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
    %2 = ttg.local_load %1 : !ttg.memdesc<16x32xf16, #shared, #smem> -> tensor<16x32xf16, #blocked1>
    ttg.local_dealloc %0 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>
    tt.return
  }
  tt.func @indexed(%arg0: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, %arg1: tensor<16x32xf16, #blocked>, %arg2: tensor<16x32xi32, #blocked>, %arg3: tensor<16x32xi1, #blocked>, %arg4: !ttg.async.token) {
    %0 = ttg.local_gather %arg0[%arg2] {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked> -> tensor<16x32xf16, #blocked>
    %1 = ttg.local_gather %arg0[%arg2] token %arg4 {axis = 1 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked> -> tensor<16x32xf16, #blocked>
    ttg.local_scatter %arg0[%arg2], %arg1 {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked>, tensor<16x32xf16, #blocked>
    ttg.local_scatter %arg0[%arg2], %arg1 token %arg4 {axis = 1 : i32} : !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xi32, #blocked>, tensor<16x32xf16, #blocked>
    %2 = ttg.local_atomic_scatter_rmw fadd, %arg0[%arg2], %arg1 {axis = 0 : i32} : (!ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xf16, #blocked>, tensor<16x32xi32, #blocked>) -> tensor<16x32xf16, #blocked>
    %3 = ttg.local_atomic_scatter_rmw exch, %arg0[%arg2], %arg1, %arg3 {axis = 1 : i32} : (!ttg.memdesc<16x32xf16, #shared, #smem, mutable>, tensor<16x32xf16, #blocked>, tensor<16x32xi32, #blocked>, tensor<16x32xi1, #blocked>) -> tensor<16x32xf16, #blocked>
    tt.return
  }
  tt.func @copies(%arg0: !ttg.memdesc<16x32xf16, #shared, #smem, mutable>, %arg1: tensor<16x32x!tt.ptr<f16>, #blocked>, %arg2: tensor<16x32xf16, #blocked>, %arg3: tensor<16x32xi1, #blocked>) {
    %0 = ttg.async_copy_global_to_local %arg1, %arg0 : tensor<16x32x!tt.ptr<f16>, #blocked> -> <16x32xf16, #shared, #smem, mutable>
    %1 = ttg.async_copy_global_to_local %arg1, %arg0 mask %arg3 other %arg2 {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, contiguity = 2 : i32, isVolatile = true} : tensor<16x32x!tt.ptr<f16>, #blocked> -> <16x32xf16, #shared, #smem, mutable>
    %2 = ttg.async_commit_group tokens %0, %1
    %3 = ttg.async_commit_group
    %4 = ttg.async_wait {num = 1 : i32}
    %5 = ttg.async_wait %2, %3 {num = 0 : i32}
    %6 = ttg.local_load %arg0 token %5 : !ttg.memdesc<16x32xf16, #shared, #smem, mutable> -> tensor<16x32xf16, #blocked>
    tt.return
  }
}
