// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  tt.func @hints(%arg0: !tt.ptr<f32>) {
    %0 = tt.load %arg0 {cachePolicy = #ttng.cache_policy<l1 = no_allocate, l2_prefetch_size = 128 : i32>} : !tt.ptr<f32>
    tt.store %arg0, %0 {cachePolicy = #ttng.cache_policy<cache_modifier = wt, l2_primary = evict_last, l2_secondary = evict_first, l2_fraction = 5.000000e-01 : f32>} : !tt.ptr<f32>
    tt.store %arg0, %0 {cachePolicy = #ttng.cache_policy<>} : !tt.ptr<f32>
    tt.return
  }
}
