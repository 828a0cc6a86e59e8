// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%a: vector<8x128xi1>) {
  // expected-error @below {{only a last dimension}}
  tpu.mask_cast %a : vector<8x128xi1> -> vector<8x64x2xi1>
  return
}

// -----

func.func @f(%a: vector<8xi1>) {
  // expected-error @below {{only a last dimension}}
  tpu.mask_cast %a : vector<8xi1> -> vector<8x128x2xi1>
  return
}
