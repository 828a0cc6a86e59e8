// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{the core `tc` has no `hbm` of its own}}
func.func private @f(memref<8xf32, #tpu.memory_space<hbm, tc>>)

// -----

// expected-error @below {{the core `sc_scalar_subcore` has no `vmem` of its own}}
func.func private @f(memref<8xf32, #tpu.memory_space<vmem, sc_scalar_subcore>>)

// -----

// expected-error @below {{the core `sc_vector_subcore` has no `cmem` of its own}}
func.func private @f(memref<8xf32, #tpu.memory_space<cmem, sc_vector_subcore>>)

// -----

// expected-error @below {{a tiled layout of rank 2 needs as many strides}}
func.func private @f(memref<8x128xf32, #tpu.tiled<(8,128),[1]>>)

// -----

// expected-error @below {{a window's low and high padding each need at least one number}}
func.func private @f() attributes {window_kind = #tpu.element_window<[], [0]>}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`tpu.main` takes no value, and can only mark a `func.func`}}
  tpu.delay %n {tpu.main}
  return
}
