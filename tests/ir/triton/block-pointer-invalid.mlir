// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{a block must have}}
tt.func private @f(!tt.ptr<tensor<3xf32>>)

// -----

// expected-error @below {{a block must have}}
tt.func private @f(!tt.ptr<tensor<?xf32>>)

// -----

// expected-error @below {{a block must have}}
tt.func private @f(!tt.ptr<tensor<f32>>)

// -----

// expected-error @below {{a block of those}}
tt.func private @f(!tt.ptr<tensor<4xindex>>)

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{an offset for each dimension}}
  %0 = tt.make_tensor_ptr %p, [], [], [] {order = array<i32>} : <tensor<4xi32>>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{an offset for each dimension}}
  %0 = tt.advance %b, [%i, %i] : <tensor<4xi32>>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{a block pointer}}
  %0 = tt.advance %p, [%i] : <i32>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{not a mask}}
  %0 = tt.load %b, %m : !tt.ptr<tensor<4xi32>>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{but has 1}}
  %0 = tt.load %b {boundaryCheck = array<i32: 1>} : !tt.ptr<tensor<4xi32>>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{only floats}}
  %0 = tt.load %b {padding = 2 : i32} : !tt.ptr<tensor<4xi32>>
  tt.return
}

// -----

tt.func @f(%p: !tt.ptr<i32>, %b: !tt.ptr<tensor<4xi32>>, %n: i64, %i: i32, %m: i1) {
  // expected-error @below {{a pointer, alone or in a ranked tensor}}
  %0 = tt.addptr %b, %i : !tt.ptr<tensor<4xi32>>, i32
  tt.return
}
