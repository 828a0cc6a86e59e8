// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Casts, arithmetic and foreign code.
module {
  tt.func @casts(%arg0: i64, %arg1: tensor<4x!tt.ptr<f32>>, %arg2: i8, %arg3: f32) {
    %0 = tt.int_to_ptr %arg0 : i64 -> !tt.ptr<f32>
    %1 = tt.ptr_to_int %arg1 : tensor<4x!tt.ptr<f32>> -> tensor<4xi64>
    %2 = tt.bitcast %0 : !tt.ptr<f32> -> !tt.ptr<i8>
    %3 = tt.bitcast %arg2 : i8 -> !tt.fp4e2m1x2
    %4 = tt.fp_to_fp %arg3 : f32 -> f64
    %5 = tt.fp_to_fp %arg3, rounding = rtne : f32 -> f8E5M2
    tt.return
  }
  tt.func @arithmetic(%arg0: f32, %arg1: tensor<4xf32>, %arg2: i32) {
    %0 = tt.clampf %arg0, %arg0, %arg0, propagateNan = all : f32
    %1 = tt.precise_sqrt %arg1 : tensor<4xf32>
    %2 = tt.precise_divf %arg1, %arg1 : tensor<4xf32>
    %3 = tt.approx_divf %arg0, %arg0 : f32
    %4 = tt.mulhiui %arg2, %arg2 : i32
    %5 = tt.annotate %arg2 {tt.divisibility = dense<16> : tensor<1xi32>} : i32
    tt.return
  }
  tt.func @foreign(%arg0: tensor<4xf32>, %arg1: f32) {
    %0 = tt.extern_elementwise %arg0, %arg1 {libname = "", libpath = "", pure = true, symbol = "__nv_powf"} : (tensor<4xf32>, f32) -> tensor<4xf32>
    %1 = tt.extern_elementwise  {libname = "", libpath = "", pure = false, symbol = "clock"} : () -> i64
    %2:2 = tt.elementwise_inline_asm "nop" {constraints = "=r,=r,r", packed_element = 2 : i32, pure = true} %arg0 : tensor<4xf32> -> tensor<4xi8>, tensor<4xf32>
    %3 = tt.elementwise_inline_asm "mov.u32 $0, %smid;" {constraints = "=r", packed_element = 1 : i32, pure = false} -> i32
    tt.return
  }
  tt.func @scales(%arg0: tensor<4xi8>) {
    %0 = tt.bitcast %arg0 : tensor<4xi8> -> tensor<4xf8E8M0FNU>
    %1 = tt.fp_to_fp %0 : tensor<4xf8E8M0FNU> -> tensor<4xf32>
    tt.return
  }
}
