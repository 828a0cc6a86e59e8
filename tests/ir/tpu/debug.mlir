// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Traces and logs.
module {
  func.func @trace(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: memref<16x128xf32, #tpu.memory_space<vmem>>) {
    "tpu.trace"() <{level = 10 : i32, message = "outer"}> ({
      tpu.delay %arg0
      tpu.yield
    }) : () -> ()
    %0:2 = "tpu.trace"() <{level = 0 : i32, message = ""}> ({
      tpu.yield %arg1, %arg2 : vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>
    }) : () -> (vector<8x128xf32>, memref<16x128xf32, #tpu.memory_space<vmem>>)
    return
  }
  func.func @trace_start() {
    "tpu.trace_start"() <{level = 10 : i32, message = "scope"}> : () -> ()
    "tpu.trace_start"() <{level = -1 : i32, message = "in the attribute dictionary"}> : () -> ()
    return
  }
  func.func @trace_stop() {
    "tpu.trace_stop"() : () -> ()
    return
  }
  func.func @trace_value(%arg0: i32, %arg1: f32) {
    tpu.trace_value %arg0, "count" : i32
    tpu.trace_value %arg1, "" : f32
    return
  }
  func.func @log(%arg0: i32, %arg1: f32, %arg2: vector<8x128xf32>) {
    tpu.log "plain"
    tpu.log "one" : [%arg0] : i32
    tpu.log "a={} b={}\0A" <formatted = true> : [%arg0, %arg1] : i32, f32
    tpu.log "quote \22 and caf\C3\A9" {note} : [%arg2] : vector<8x128xf32>
    return
  }
  func.func @log_on_sc_vector_subcore(%arg0: vector<8xi32>) attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    tpu.log "lanes" : [%arg0] : vector<8xi32>
    return
  }
  func.func @log_on_sc_scalar_subcore(%arg0: i32) attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    tpu.log "scalar" : [%arg0] : i32
    return
  }
  func.func @log_buffer(%arg0: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg1: memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>) {
    tpu.log_buffer "tile" <shape = [16, 128]> : %arg0 : memref<16x128xf32, #tpu.memory_space<vmem>>
    tpu.log_buffer "" <shape = []> : %arg1 : memref<!tpu.semaphore, #tpu.memory_space<semaphore_mem>>
    return
  }
}
