// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: tensor<4xf32>) {
  // expected-error @below {{one rank, 2 or 3}}
  %0 = tt.dot %a, %b, %c : tensor<4xf32> * tensor<4xf32> -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<1x4x4xf32>, %b: tensor<2x4x4xf32>, %c: tensor<1x4x4xf32>) {
  // expected-error @below {{one batch size}}
  %0 = tt.dot %a, %b, %c : tensor<1x4x4xf32> * tensor<2x4x4xf32> -> tensor<1x4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x8xf32>, %b: tensor<4x4xf32>, %c: tensor<4x4xf32>) {
  // expected-error @below {{a row for each of the 8}}
  %0 = tt.dot %a, %b, %c : tensor<4x8xf32> * tensor<4x4xf32> -> tensor<4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf32>, %b: tensor<4x4xf32>, %c: tensor<4x8xf32>) {
  // expected-error @below {{has 4 rows and 4 columns}}
  %0 = tt.dot %a, %b, %c : tensor<4x4xf32> * tensor<4x4xf32> -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf16>, %b: tensor<4x4xf32>, %c: tensor<4x4xf32>) {
  // expected-error @below {{equally wide}}
  %0 = tt.dot %a, %b, %c : tensor<4x4xf16> * tensor<4x4xf32> -> tensor<4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf32, "a">, %b: tensor<4x4xf32>, %c: tensor<4x4xf32>) {
  // expected-error @below {{without an encoding}}
  %0 = tt.dot %a, %b, %c : tensor<4x4xf32, "a"> * tensor<4x4xf32> -> tensor<4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x64xi8>, %s: tensor<4x8xi8>, %b: tensor<64x8xi8>, %t: tensor<8x2xi8>, %c: tensor<4x8xf32>) {
  // expected-error @below {{there are 8 for 64}}
  %0 = tt.dot_scaled %a scale %s, %b scale %t, %c lhs = e4m3 rhs = e4m3 {fastMath = false} : tensor<4x64xi8>, tensor<4x8xi8> * tensor<64x8xi8>, tensor<8x2xi8> -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x64xi8>, %s: tensor<4x0xi8>, %b: tensor<64x8xi8>, %t: tensor<8x2xi8>, %c: tensor<4x8xf32>) {
  // expected-error @below {{there are 0 for 64}}
  %0 = tt.dot_scaled %a scale %s, %b scale %t, %c lhs = e4m3 rhs = e4m3 {fastMath = false} : tensor<4x64xi8>, tensor<4x0xi8> * tensor<64x8xi8>, tensor<8x2xi8> -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x64xi8>, %s: tensor<4x2xi8>, %b: tensor<64x8xi8>, %t: tensor<8x4xi8>, %c: tensor<4x8xf32>) {
  // expected-error @below {{covers 32 and 16}}
  %0 = tt.dot_scaled %a scale %s, %b scale %t, %c lhs = e4m3 rhs = e4m3 {fastMath = false} : tensor<4x64xi8>, tensor<4x2xi8> * tensor<64x8xi8>, tensor<8x4xi8> -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x64xi8>, %s: tensor<4x2xi8>, %b: tensor<64x8xi8>, %t: tensor<4x2xi8>, %c: tensor<4x8xf32>) {
  // expected-error @below {{scales of `b` must be 8 by 2}}
  %0 = tt.dot_scaled %a scale %s, %b scale %t, %c lhs = e4m3 rhs = e4m3 {fastMath = false} : tensor<4x64xi8>, tensor<4x2xi8> * tensor<64x8xi8>, tensor<4x2xi8> -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xbf16>, %c: tensor<4x4xf32, "a">) {
  // expected-error @below {{without an encoding}}
  %0 = tt.dot_scaled %a, %a, %c lhs = bf16 rhs = bf16 {fastMath = false} : tensor<4x4xbf16> * tensor<4x4xbf16> -> tensor<4x4xf32, "a">
  tt.return
}
