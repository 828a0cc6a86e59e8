// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{must point to an integer or a float}}
tt.func private @f(!tt.ptr<index>)

// -----

// expected-error @below {{not to `vector<4xf32>`}}
tt.func private @f(!tt.ptr<vector<4xf32>>)

// -----

// expected-error @below {{address space, in quotes}}
tt.func private @f(!tt.ptr<f32, global>)

// -----

// expected-error @below {{`shared` is not a case}}
tt.func private @f(!tt.ptr<f32, "shared">)

// -----

// expected-error @below {{must have a static shape}}
tt.func private @f(!tt.tensordesc<?xf32>)

// -----

// expected-error @below {{takes a shape and an element}}
tt.func private @f(!tt.tensordesc<2xtensor<4xf32>>)

// -----

// expected-error @below {{expected `,`}}
module attributes {my.policy = #tt.cache_policy<cache_modifier = ca>} {}
