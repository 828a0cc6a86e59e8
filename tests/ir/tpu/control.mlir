// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Scopes, ids, timing and hints.
module {
  func.func @region(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32, %arg3: index) {
    "tpu.region"() ({
      tpu.delay %arg0
      tpu.yield
    }) : () -> ()
    %0:4 = "tpu.region"() ({
      tpu.yield %arg1, %arg0, %arg2, %arg3 : vector<8x128xf32>, i32, f32, index
    }) : () -> (vector<8x128xf32>, i32, f32, index)
    "tpu.region"() ({
      "tpu.region"() ({
        tpu.delay %arg0
        tpu.yield
      }) : () -> ()
      tpu.yield
    }) {note} : () -> ()
    return
  }
  func.func @yield(%arg0: i32, %arg1: vector<8x128xf32>, %arg2: f32) {
    "tpu.region"() ({
      tpu.yield
    }) : () -> ()
    %0 = "tpu.region"() ({
      tpu.yield %arg0 : i32
    }) : () -> i32
    %1:2 = "tpu.region"() ({
      tpu.yield {note} %arg1, %arg2 : vector<8x128xf32>, f32
    }) : () -> (vector<8x128xf32>, f32)
    return
  }
  func.func @device_id() {
    %0 = tpu.device_id : i32
    %1 = tpu.device_id {note = 1 : i64} : i32
    return
  }
  func.func @core_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.core_id : i32
    return
  }
  func.func @core_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    %0 = tpu.core_id : i32
    return
  }
  func.func @subcore_id_on_sc_vector_subcore() attributes {tpu.core_type = #tpu.core_type<sc_vector_subcore>} {
    %0 = tpu.subcore_id : i32
    return
  }
  func.func @subcore_id_on_sc_scalar_subcore() attributes {tpu.core_type = #tpu.core_type<sc_scalar_subcore>} {
    %0 = tpu.subcore_id : i32
    return
  }
  func.func @iteration_bound() {
    %0 = tpu.iteration_bound 0 : i32
    %1 = tpu.iteration_bound 2 : i32
    return
  }
  func.func @assume_multiple(%arg0: i32, %arg1: index, %arg2: i64) {
    %0 = tpu.assume_multiple %arg0, 8 : i32
    %1 = tpu.assume_multiple %arg1, 128 : index
    %2 = tpu.assume_multiple %arg2, 1 : i64
    return
  }
  func.func @delay(%arg0: i32) {
    tpu.delay %arg0
    tpu.delay %arg0 {note}
    return
  }
  func.func @request_p_state() {
    tpu.request_p_state 0
    tpu.request_p_state 7
    return
  }
}
