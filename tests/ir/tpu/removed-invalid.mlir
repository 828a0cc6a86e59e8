// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8x128xf32>) {
  // expected-error @below {{the op `tpu.rotate` was removed from its dialect}}
  tpu.rotate %a by 1 dim 0 : vector<8x128xf32> -> vector<8x128xf32>
  return
}

// -----

func.func @f(%a: vector<8x128xf32>) {
  // expected-error @below {{the op `tpu.relayout` was removed from its dialect}}
  "tpu.relayout"(%a) : (vector<8x128xf32>) -> vector<8x128xf32>
  return
}
