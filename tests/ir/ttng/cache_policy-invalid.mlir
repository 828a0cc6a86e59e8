// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{only one of them}}
#bad = #ttng.cache_policy<cache_modifier = ca, l1 = evict_last>

// -----

// expected-error @below {{all together}}
#bad = #ttng.cache_policy<l2_primary = evict_last>

// -----

// expected-error @below {{only for `l1`}}
#bad = #ttng.cache_policy<l2_primary = no_allocate, l2_secondary = evict_first, l2_fraction = 0.5 : f32>

// -----

// expected-error @below {{`l2_secondary` must be}}
#bad = #ttng.cache_policy<l2_primary = evict_last, l2_secondary = evict_last, l2_fraction = 0.5 : f32>

// -----

// expected-error @below {{at most 1}}
#bad = #ttng.cache_policy<l2_primary = evict_last, l2_secondary = evict_first, l2_fraction = 1.5 : f32>

// -----

// expected-error @below {{64, 128 or 256}}
#bad = #ttng.cache_policy<l2_prefetch_size = 32 : i32>

// -----

// expected-error @below {{given twice}}
#bad = #ttng.cache_policy<l1 = none, l1 = none>

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.ptr<f32>) {
    // expected-error @below {{only for stores}}
    %0 = tt.load %a {cachePolicy = #ttng.cache_policy<cache_modifier = wb>} : !tt.ptr<f32>
    tt.return
  }
}
