// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{result `outputs` must be an integer or `index` or a float or a vector}}
  "tpu.region"() ({
    tpu.yield %buf : memref<16x128xf32, #tpu.memory_space<vmem>>
  }) : () -> memref<16x128xf32, #tpu.memory_space<vmem>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{region `body_region` can have only one block}}
  "tpu.region"() ({
    tpu.yield
  ^other:
    tpu.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{it must run on a SparseCore}}
  tpu.core_id : i32
  return
}

// -----

func.func @f() attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>], tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a function with `dimension_semantics` learns its core from the grid, and cannot ask}}
  tpu.core_id : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{it must run on a SparseCore}}
  tpu.subcore_id : i32
  return
}

// -----

func.func @f() {
  %c = arith.constant 12 : i32
  // expected-error @below {{the constant 12 is no multiple of 8}}
  tpu.assume_multiple %c, 8 : i32
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the multiple cannot be 0}}
  tpu.assume_multiple %n, 0 : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{the power state cannot be negative}}
  tpu.request_p_state -1
  return
}
