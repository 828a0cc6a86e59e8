// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @fptosi(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
    %0 = tpu.fptosi %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.fptosi %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
    %2 = tpu.fptosi %arg1 <rounding_mode = towards_zero> : f32 -> i8
    return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
  }
  func.func @fptoui(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xi32>, vector<8x128xi32>, i8) {
    %0 = tpu.fptoui %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.fptoui %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xi32>
    %2 = tpu.fptoui %arg1 <rounding_mode = towards_zero> : f32 -> i8
    return %0, %1, %2 : vector<8x128xi32>, vector<8x128xi32>, i8
  }
  func.func @sitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
    %0 = tpu.sitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
    %1 = tpu.sitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
    %2 = tpu.sitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
    return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
  }
  func.func @uitofp(%arg0: vector<8x128xi32>, %arg1: i32) -> (vector<8x128xf32>, vector<8x128xf32>, bf16) {
    %0 = tpu.uitofp %arg0 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
    %1 = tpu.uitofp %arg0 <rounding_mode = to_nearest_even> : vector<8x128xi32> -> vector<8x128xf32>
    %2 = tpu.uitofp %arg1 <rounding_mode = towards_zero> : i32 -> bf16
    return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, bf16
  }
  func.func @truncf(%arg0: vector<8x128xf32>, %arg1: f32) -> (vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>) {
    %0 = tpu.truncf %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xbf16>
    %1 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128xbf16>
    %2 = tpu.truncf %arg1 <rounding_mode = to_nearest_even> : f32 -> f8E4M3FN
    %3 = tpu.truncf %arg0 <rounding_mode = to_nearest_even> : vector<8x128xf32> -> vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
    return %0, %1, %2, %3 : vector<8x128xbf16>, vector<8x128xbf16>, f8E4M3FN, vector<8x128x!tpu.float8_exmy<f6E3M2FN>>
  }
  func.func @extf(%arg0: vector<8x128xbf16>, %arg1: f32) -> (vector<8x128xf32>, f64) {
    %0 = tpu.extf %arg0 : vector<8x128xbf16> -> vector<8x128xf32>
    %1 = tpu.extf %arg1 : f32 -> f64
    return %0, %1 : vector<8x128xf32>, f64
  }
  func.func @stochastic_convert(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xbf16>, vector<8x128xf8E5M2>) {
    %0 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xbf16>
    %1 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf8E5M2>
    return %0, %1 : vector<8x128xbf16>, vector<8x128xf8E5M2>
  }
  func.func @stochastic_convert_elementwise(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>) {
    %0 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = bf16> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %1 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E5M2> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %2 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %3 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f8E4M3B11FNUZ> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %4 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = f4E2M1FN> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %5 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = i4> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    return %0, %1, %2, %3, %4, %5 : vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>, vector<8x128xi32>
  }
  func.func @bitcast(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi8>, %arg2: vector<8xf32>) -> (vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>) {
    %0 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<16x128xbf16>
    %2 = tpu.bitcast %arg1 : vector<8x128xi8> -> vector<2x128xi32>
    %3 = tpu.bitcast %arg2 : vector<8xf32> -> vector<8xi32>
    return %0, %1, %2, %3 : vector<8x128xi32>, vector<16x128xbf16>, vector<2x128xi32>, vector<8xi32>
  }
  func.func @bitcast_vreg(%arg0: vector<8x128xf32>) -> (vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>) {
    %0 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128x2xbf16>
    %2 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    return %0, %1, %2 : vector<8x128xi32>, vector<8x128x2xbf16>, vector<8x128xf32>
  }
}
