// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{`full` is given twice}}
module attributes {t.a = #llvm.loop_unroll<full = true, full = true>} {}

// -----

// expected-error @below {{a key}}
module attributes {t.a = #llvm.loop_unroll<partly = true>} {}

// -----

// expected-error @below {{`count` must be an integer}}
module attributes {t.a = #llvm.loop_unroll<count = 2.0>} {}

// -----

// expected-error @below {{`count` must be given}}
module attributes {t.a = #llvm.loop_interleave<>} {}

// -----

// expected-error @below {{`unroll` must be a `#llvm.loop_unroll`}}
module attributes {t.a = #llvm.loop_annotation<unroll = #llvm.loop_licm<>>} {}

// -----

// expected-error @below {{a fused location}}
module attributes {t.a = #llvm.loop_annotation<endLoc = loc("k.py":1:2)>} {}

// -----

// expected-error @below {{must be distinct}}
module attributes {t.a = #llvm.access_group<id = 1>} {}
