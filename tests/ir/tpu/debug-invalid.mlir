// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

func.func @f(%n: i32, %x: f32) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
  // expected-error @below {{a SparseCore logs at most one value}}
  tpu.log "t" : [%n, %x] : i32, f32
  return
}

// -----

func.func @f(%li: vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
  // expected-error @below {{`sc_scalar_subcore` has no vectors to log}}
  tpu.log "t" : [%li] : vector<8xi32>
  return
}

// -----

func.func @f(%n: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
  // expected-error @below {{a SparseCore cannot format what it logs}}
  tpu.log "n={}" <formatted = true> : [%n] : i32
  return
}

// -----

func.func @f(%buf: memref<16x128xf32, #tpu.memory_space<vmem>>) {
  // expected-error @below {{`shape` must have the memref's rank, 2}}
  tpu.log_buffer "t" <shape = [16]> : %buf : memref<16x128xf32, #tpu.memory_space<vmem>>
  return
}
