// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Pointer arithmetic, loads and stores.
module {
  tt.func @accesses(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: tensor<4x!tt.ptr<f16>>, %arg3: tensor<4xi1>) {
    %0 = tt.addptr %arg0, %arg1 : !tt.ptr<f32>, i32
    %1 = tt.load %0 : !tt.ptr<f32>
    %2 = tt.load %arg2, %arg3 {isVolatile = true} : tensor<4x!tt.ptr<f16>>
    %3 = tt.load %arg2, %arg3, %2 {cachePolicy = #tt.cache_policy<cache_modifier = ca, eviction_policy = evict_last>} : tensor<4x!tt.ptr<f16>>
    tt.store %arg0, %1 {ignore_cta} : !tt.ptr<f32>
    tt.store %arg2, %3, %arg3 {cachePolicy = #tt.cache_policy<cache_modifier = wt, eviction_policy = evict_first>} : tensor<4x!tt.ptr<f16>>
    tt.return
  }
}
