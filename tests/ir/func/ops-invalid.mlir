// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func private @f(%a: i32,
                     // expected-error @below {{expected a name, as the arguments before have names}}
                     f32)

// -----

func.func private @f(f32,
                     // expected-error @below {{expected a type, as the arguments before have no names}}
                     %a: i32)

// -----

// expected-error @below {{a function without a body cannot be public}}
func.func @f()

// -----

// expected-error @below {{the body is empty; a declaration has no braces}}
func.func @f() {}

// -----

// expected-error @below {{`sym_name` belongs in the function's header}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @below {{the attribute `plain` of argument #0 needs a dialect's prefix, as in}}
func.func private @f(i32 {plain})

// -----

// expected-error @below {{`dlti` must describe a target}}
func.func private @f() attributes {dlti = 1}

// -----

// expected-error @below {{`arg_attrs` needs one dictionary for each argument, 1}}
func.func private @f(i32) attributes {arg_attrs = [{}, {}]}

// -----

// expected-error @below {{the entry block must take the function's inputs, `(i32)`}}
"func.func"() <{function_type = (i32) -> (), sym_name = "f"}> ({
  func.return
}) : () -> ()

// -----

// expected-error @below {{it must stand directly inside `func.func`}}
func.return

// -----

func.func @f(%n: i32) {
  // expected-error @below {{it must return the function's results, `()`}}
  return %n : i32
}

// -----

func.func @f() {
  // expected-error @below {{there is no function `@missing` here}}
  call @missing() : () -> ()
  return
}

// -----

module @g {}
func.func @f() {
  // expected-error @below {{`@g` must be a `func.func`}}
  call @g() : () -> ()
  return
}

// -----

func.func private @g(f32)
func.func @f(%n: i32) {
  // expected-error @below {{the callee takes `(f32)`}}
  call @g(%n) : (i32) -> ()
  return
}

// -----

func.func private @g() -> f32
func.func @f() {
  // expected-error @below {{the callee returns `(f32)`}}
  call @g() : () -> ()
  return
}

// -----

func.func @f(%f: f32, %fn: (i32) -> f32) {
  // expected-error @below {{the callee takes `(i32)`}}
  %0 = "func.call_indirect"(%fn, %f) : ((i32) -> f32, f32) -> f32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{operand `callee` must be a function}}
  "func.call_indirect"(%n) : (i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{there is no function `@missing` here}}
  %0 = constant @missing : () -> ()
  return
}

// -----

func.func private @g()
func.func @f() {
  // expected-error @below {{the result must have the function's type, `() -> ()`}}
  %0 = constant @g : (i32) -> f32
  return
}
