// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f(%d: !tt.tensordesc<4xf32>, %i: i32) {
  // expected-error @below {{must have the element type}}
  %0 = tt.descriptor_load %d[%i] : !tt.tensordesc<4xf32> -> tensor<4xi32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<4xf32>, %i: i32) {
  // expected-error @below {{the 4 elements of a block}}
  %0 = tt.descriptor_load %d[%i] : !tt.tensordesc<4xf32> -> tensor<8xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<2x8xf32>, %x: tensor<8xi32>, %y: i32) {
  // expected-error @below {{a matrix of one row}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<2x8xf32>, tensor<8xi32>, i32) -> tensor<8x8xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf32>, %x: tensor<1x8xi32>, %y: i32) {
  // expected-error @below {{must have rank 1}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x8xf32>, tensor<1x8xi32>, i32) -> tensor<8x8xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf32>, %x: tensor<4xi32>, %y: i32) {
  // expected-error @below {{8 offsets or more}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x8xf32>, tensor<4xi32>, i32) -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf32>, %x: tensor<8xi32>, %y: i32) {
  // expected-error @below {{8 rows and 8 columns}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x8xf32>, tensor<8xi32>, i32) -> tensor<8x16xf32>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf64>, %x: tensor<8xi32>, %y: i32) {
  // expected-error @below {{at most 32 bits}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x8xf64>, tensor<8xi32>, i32) -> tensor<8x8xf64>
  tt.return
}

// -----

tt.func @f(%d: !tt.tensordesc<1x8xf16>, %x: tensor<8xi32>, %y: i32) {
  // expected-error @below {{256 bits or more}}
  %0 = tt.descriptor_gather %d[%x, %y] : (!tt.tensordesc<1x8xf16>, tensor<8xi32>, i32) -> tensor<8x8xf16>
  tt.return
}
