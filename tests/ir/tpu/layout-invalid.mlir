// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{expected a layout such as}}
  tpu.assume_layout %a {layout = #tpu.vpad<"32,(8,128)">} : vector<8xf32> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{inside a tile of 8 rows}}
  tpu.assume_layout %a {layout = #tpu.vpad<"32,{8,0},(8,128)">} : vector<8xf32> -> vector<8xf32>
  return
}
