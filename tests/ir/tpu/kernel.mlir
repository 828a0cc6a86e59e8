// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// A kernel with a grid and windows.
module @kernel {
  func.func @main(%arg0: i32, %arg1: i32, %arg2: memref<8x128xf32, #tpu.memory_space<vmem>>, %arg3: memref<8x128xf32, #tpu.memory_space<vmem>>) attributes {dimension_semantics = [#tpu.dimension_semantics<parallel>, #tpu.dimension_semantics<arbitrary>], iteration_bounds = array<i64: 4, -9223372036854775808>, scalar_prefetch = 0 : i64, scratch_operands = 0 : i64, tpu.core_type = #tpu.core_type<tc>, window_params = [{pipeline_mode = #tpu.pipeline_mode<synchronous>, transform_indices = @window, window_bounds = array<i64: 8, 128>, window_kind = #tpu.element_window<[0, 0], [4, 0]>}, {pipeline_mode = #tpu.pipeline_mode<double_buffered>, revisit_mode = #tpu.revisit_mode<any>, transform_indices = @window, window_bounds = array<i64: 8, 128>}]} {
    return
  }
  func.func @window(%arg0: i32, %arg1: i32) -> (i32, i32) {
    return %arg0, %arg1 : i32, i32
  }
}
