// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

tt.func @f() {
  // expected-error @below {{there is no function}}
  tt.call @g() : () -> ()
  tt.return
}

// -----

module {
  func.func private @g()
  // expected-error @below {{must be a `tt.func`}}
  tt.call @g() : () -> ()
}

// -----

tt.func @f() -> i32 {
  // expected-error @below {{function's results}}
  tt.return
}

// -----

tt.func @f(%a: tensor<3xf32>) -> tensor<3xf32> {
  // expected-error @below {{power of two}}
  tt.return %a : tensor<3xf32>
}

// -----

tt.func @f() {
  // expected-error @below {{directly inside `builtin.module`}}
  tt.func private @g()
  tt.return
}
