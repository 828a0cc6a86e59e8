// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Functions of floats.
module {
  func.func @absf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.absf %arg0 : f32
    %1 = math.absf %arg0 fastmath<fast> : f32
    %2 = math.absf %arg1 : vector<8x128xf16>
    return
  }
  func.func @acos(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.acos %arg0 : f32
    %1 = math.acos %arg0 fastmath<fast> : f32
    %2 = math.acos %arg1 : vector<8x128xf16>
    return
  }
  func.func @acosh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.acosh %arg0 : f32
    %1 = math.acosh %arg0 fastmath<fast> : f32
    %2 = math.acosh %arg1 : vector<8x128xf16>
    return
  }
  func.func @asin(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.asin %arg0 : f32
    %1 = math.asin %arg0 fastmath<fast> : f32
    %2 = math.asin %arg1 : vector<8x128xf16>
    return
  }
  func.func @asinh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.asinh %arg0 : f32
    %1 = math.asinh %arg0 fastmath<fast> : f32
    %2 = math.asinh %arg1 : vector<8x128xf16>
    return
  }
  func.func @atan(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.atan %arg0 : f32
    %1 = math.atan %arg0 fastmath<fast> : f32
    %2 = math.atan %arg1 : vector<8x128xf16>
    return
  }
  func.func @atan2(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.atan2 %arg0, %arg0 : f32
    %1 = math.atan2 %arg0, %arg0 fastmath<fast> : f32
    %2 = math.atan2 %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @atanh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.atanh %arg0 : f32
    %1 = math.atanh %arg0 fastmath<fast> : f32
    %2 = math.atanh %arg1 : vector<8x128xf16>
    return
  }
  func.func @cbrt(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.cbrt %arg0 : f32
    %1 = math.cbrt %arg0 fastmath<fast> : f32
    %2 = math.cbrt %arg1 : vector<8x128xf16>
    return
  }
  func.func @ceil(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.ceil %arg0 : f32
    %1 = math.ceil %arg0 fastmath<fast> : f32
    %2 = math.ceil %arg1 : vector<8x128xf16>
    return
  }
  func.func @clampf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.clampf %arg0 to [%arg0, %arg0] : f32
    %1 = math.clampf %arg0 to [%arg0, %arg0] fastmath<fast> : f32
    %2 = math.clampf %arg1 to [%arg1, %arg1] : vector<8x128xf16>
    return
  }
  func.func @copysign(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.copysign %arg0, %arg0 : f32
    %1 = math.copysign %arg0, %arg0 fastmath<fast> : f32
    %2 = math.copysign %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @cos(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.cos %arg0 : f32
    %1 = math.cos %arg0 fastmath<fast> : f32
    %2 = math.cos %arg1 : vector<8x128xf16>
    return
  }
  func.func @cosh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.cosh %arg0 : f32
    %1 = math.cosh %arg0 fastmath<fast> : f32
    %2 = math.cosh %arg1 : vector<8x128xf16>
    return
  }
  func.func @erf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.erf %arg0 : f32
    %1 = math.erf %arg0 fastmath<fast> : f32
    %2 = math.erf %arg1 : vector<8x128xf16>
    return
  }
  func.func @erfc(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.erfc %arg0 : f32
    %1 = math.erfc %arg0 fastmath<fast> : f32
    %2 = math.erfc %arg1 : vector<8x128xf16>
    return
  }
  func.func @exp(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.exp %arg0 : f32
    %1 = math.exp %arg0 fastmath<fast> : f32
    %2 = math.exp %arg1 : vector<8x128xf16>
    return
  }
  func.func @exp2(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.exp2 %arg0 : f32
    %1 = math.exp2 %arg0 fastmath<fast> : f32
    %2 = math.exp2 %arg1 : vector<8x128xf16>
    return
  }
  func.func @expm1(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.expm1 %arg0 : f32
    %1 = math.expm1 %arg0 fastmath<fast> : f32
    %2 = math.expm1 %arg1 : vector<8x128xf16>
    return
  }
  func.func @floor(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.floor %arg0 : f32
    %1 = math.floor %arg0 fastmath<fast> : f32
    %2 = math.floor %arg1 : vector<8x128xf16>
    return
  }
  func.func @fma(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.fma %arg0, %arg0, %arg0 : f32
    %1 = math.fma %arg0, %arg0, %arg0 fastmath<fast> : f32
    %2 = math.fma %arg0, %arg0, %arg0 to_nearest_even : f32
    %3 = math.fma %arg0, %arg0, %arg0 upward fastmath<nsz,arcp> : f32
    %4 = math.fma %arg1, %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @fpowi(%arg0: f32, %arg1: i32, %arg2: vector<8x128xbf16>, %arg3: vector<8x128xi1>) {
    %0 = math.fpowi %arg0, %arg1 : f32, i32
    %1 = math.fpowi %arg0, %arg1 fastmath<fast> : f32, i32
    %2 = math.fpowi %arg2, %arg3 : vector<8x128xbf16>, vector<8x128xi1>
    return
  }
  func.func @isfinite(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.isfinite %arg0 : f32
    %1 = math.isfinite %arg0 fastmath<fast> : f32
    %2 = math.isfinite %arg1 : vector<8x128xf16>
    return
  }
  func.func @isinf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.isinf %arg0 : f32
    %1 = math.isinf %arg0 fastmath<fast> : f32
    %2 = math.isinf %arg1 : vector<8x128xf16>
    return
  }
  func.func @isnan(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.isnan %arg0 : f32
    %1 = math.isnan %arg0 fastmath<fast> : f32
    %2 = math.isnan %arg1 : vector<8x128xf16>
    return
  }
  func.func @isnormal(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.isnormal %arg0 : f32
    %1 = math.isnormal %arg0 fastmath<fast> : f32
    %2 = math.isnormal %arg1 : vector<8x128xf16>
    return
  }
  func.func @log(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.log %arg0 : f32
    %1 = math.log %arg0 fastmath<fast> : f32
    %2 = math.log %arg1 : vector<8x128xf16>
    return
  }
  func.func @log10(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.log10 %arg0 : f32
    %1 = math.log10 %arg0 fastmath<fast> : f32
    %2 = math.log10 %arg1 : vector<8x128xf16>
    return
  }
  func.func @log1p(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.log1p %arg0 : f32
    %1 = math.log1p %arg0 fastmath<fast> : f32
    %2 = math.log1p %arg1 : vector<8x128xf16>
    return
  }
  func.func @log2(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.log2 %arg0 : f32
    %1 = math.log2 %arg0 fastmath<fast> : f32
    %2 = math.log2 %arg1 : vector<8x128xf16>
    return
  }
  func.func @powf(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.powf %arg0, %arg0 : f32
    %1 = math.powf %arg0, %arg0 fastmath<fast> : f32
    %2 = math.powf %arg1, %arg1 : vector<8x128xf16>
    return
  }
  func.func @round(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.round %arg0 : f32
    %1 = math.round %arg0 fastmath<fast> : f32
    %2 = math.round %arg1 : vector<8x128xf16>
    return
  }
  func.func @roundeven(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.roundeven %arg0 : f32
    %1 = math.roundeven %arg0 fastmath<fast> : f32
    %2 = math.roundeven %arg1 : vector<8x128xf16>
    return
  }
  func.func @rsqrt(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.rsqrt %arg0 : f32
    %1 = math.rsqrt %arg0 fastmath<fast> : f32
    %2 = math.rsqrt %arg1 : vector<8x128xf16>
    return
  }
  func.func @sin(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.sin %arg0 : f32
    %1 = math.sin %arg0 fastmath<fast> : f32
    %2 = math.sin %arg1 : vector<8x128xf16>
    return
  }
  func.func @sincos(%arg0: f32, %arg1: vector<8x128xf16>) {
    %sin, %cos = math.sincos %arg0 : f32
    %sin_0, %cos_1 = math.sincos %arg0 fastmath<fast> : f32
    %sin_2, %cos_3 = math.sincos %arg1 : vector<8x128xf16>
    return
  }
  func.func @sinh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.sinh %arg0 : f32
    %1 = math.sinh %arg0 fastmath<fast> : f32
    %2 = math.sinh %arg1 : vector<8x128xf16>
    return
  }
  func.func @sqrt(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.sqrt %arg0 : f32
    %1 = math.sqrt %arg0 fastmath<fast> : f32
    %2 = math.sqrt %arg1 : vector<8x128xf16>
    return
  }
  func.func @tan(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.tan %arg0 : f32
    %1 = math.tan %arg0 fastmath<fast> : f32
    %2 = math.tan %arg1 : vector<8x128xf16>
    return
  }
  func.func @tanh(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.tanh %arg0 : f32
    %1 = math.tanh %arg0 fastmath<fast> : f32
    %2 = math.tanh %arg1 : vector<8x128xf16>
    return
  }
  func.func @trunc(%arg0: f32, %arg1: vector<8x128xf16>) {
    %0 = math.trunc %arg0 : f32
    %1 = math.trunc %arg0 fastmath<fast> : f32
    %2 = math.trunc %arg1 : vector<8x128xf16>
    return
  }
}
