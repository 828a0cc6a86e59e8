// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f(%a: f32) {
  // expected-error @below {{at most 1048576}}
  %0 = tt.splat %a : f32 -> tensor<2048x1024xf32>
  tt.return
}

// -----

tt.func @f(%a: f32) {
  // expected-error @below {{power of two}}
  %0 = tt.splat %a : f32 -> tensor<6xf32>
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{less than the end}}
  %0 = tt.make_range {end = 0 : i32, start = 0 : i32} : tensor<0xi32>
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{must be a `tensor<8xi32>`}}
  %0 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<4xi32>
  tt.return
}

// -----

tt.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{exactly one element}}
  %0 = tt.unsplat %a : tensor<2xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{from 0 to 1, but is -1}}
  %0 = tt.expand_dims %a {axis = -1 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{from 0 to 1, but is 2}}
  %0 = tt.expand_dims %a {axis = 2 : i32} : tensor<4xf32> -> tensor<4x1xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32, "a">) {
  // expected-error @below {{without an encoding}}
  %0 = tt.expand_dims %a {axis = 1 : i32} : tensor<4xf32, "a"> -> tensor<4x1xf32, "a">
  tt.return
}

// -----

tt.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{only sizes of 1}}
  %0 = tt.broadcast %a : tensor<2xf32> -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<1xf32>) {
  // expected-error @below {{keeps the rank}}
  %0 = tt.broadcast %a : tensor<1xf32> -> tensor<1x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{the 4 elements that it takes}}
  %0 = tt.reshape %a : tensor<4xf32> -> tensor<8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{without an encoding}}
  %0 = tt.reshape %a : tensor<4xf32> -> tensor<4xf32, "a">
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{the 8 elements that it takes}}
  %0 = tt.cat %a, %a : tensor<4xf32> -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{name each dimension}}
  %0 = tt.trans %a {order = array<i32: 0, 0>} : tensor<4x4xf32> -> tensor<4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{name each dimension}}
  %0 = tt.trans %a {order = array<i32: 0>} : tensor<4x4xf32> -> tensor<4x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{tensor<2x4xf32>}}
  %0 = tt.join %a, %a : tensor<4xf32> -> tensor<2x4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<2x4xf32>) {
  // expected-error @below {{last size of the operand must be 2}}
  %0:2 = tt.split %a : tensor<2x4xf32> -> tensor<2xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4xf32>, %b: tensor<4xi32>) {
  // expected-error @below {{must be a dimension of}}
  %0 = tt.gather %a[%b] {axis = 1 : i32} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x4xf32>, %b: tensor<4x8xi32>) {
  // expected-error @below {{apart from dimension 0}}
  %0 = tt.gather %a[%b] {axis = 0 : i32} : (tensor<4x4xf32>, tensor<4x8xi32>) -> tensor<4x8xf32>
  tt.return
}

// -----

tt.func @f(%a: tensor<4x8xf32, "a">) {
  // expected-error @below {{without an encoding}}
  %0 = tt.trans %a {order = array<i32: 1, 0>} : tensor<4x8xf32, "a"> -> tensor<8x4xf32, "a">
  tt.return
}

// -----

tt.func @f(%a: tensor<1xf32, "a">) {
  // expected-error @below {{without an encoding}}
  %0 = tt.broadcast %a : tensor<1xf32, "a"> -> tensor<4xf32, "a">
  tt.return
}
