// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/math.out.mlir -

// Functions of constants.

func.func @exact() -> (vector<3xbf16>, vector<3xbf16>, vector<3xbf16>, i8, i8, i8) {
  %x = arith.constant dense<[-2.5, 0.5, 3.5]> : vector<3xbf16>
  %n = arith.constant -12 : i8
  %three = arith.constant 3 : i8
  %a = math.roundeven %x : vector<3xbf16>
  %b = math.round %x : vector<3xbf16>
  %c = math.absf %x : vector<3xbf16>
  %d = math.cttz %n : i8
  %e = math.ipowi %n, %three : i8
  %f = math.ipowi %three, %n : i8
  return %a, %b, %c, %d, %e, %f : vector<3xbf16>, vector<3xbf16>, vector<3xbf16>, i8, i8, i8
}

func.func @approximate() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %x = arith.constant 0.75 : f32
  %y = arith.constant -3.0 : f32
  %n = arith.constant 3 : i32
  %sin, %cos = math.sincos %x : f32
  %sqrt = math.sqrt %x : f32
  %rsqrt = math.rsqrt %x : f32
  %cbrt = math.cbrt %x : f32
  %exp = math.exp %x : f32
  %exp2 = math.exp2 %x : f32
  %expm1 = math.expm1 %x : f32
  %log = math.log %x : f32
  %log2 = math.log2 %x : f32
  %log10 = math.log10 %x : f32
  %log1p = math.log1p %x : f32
  %erf = math.erf %x : f32
  %erfc = math.erfc %x : f32
  %tan = math.tan %x : f32
  %asin = math.asin %x : f32
  %acos = math.acos %x : f32
  %atan = math.atan %x : f32
  %sinh = math.sinh %x : f32
  %cosh = math.cosh %x : f32
  %tanh = math.tanh %x : f32
  %asinh = math.asinh %x : f32
  %atanh = math.atanh %x : f32
  %atan2 = math.atan2 %x, %y : f32
  %powf = math.powf %x, %y : f32
  %copysign = math.copysign %x, %y : f32
  %fpowi = math.fpowi %y, %n : f32, i32
  return %sin, %cos, %sqrt, %rsqrt, %cbrt, %exp, %exp2, %expm1, %log, %log2, %log10, %log1p, %erf, %erfc, %tan, %asin, %acos, %atan, %sinh, %cosh, %tanh, %asinh, %atanh, %atan2, %powf, %copysign, %fpowi : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

func.func @stays() -> (f32, f16) {
  %negative = arith.constant -1.0 : f32
  %half = arith.constant 2.0 : f16
  %a = math.log %negative : f32
  %b = math.exp %half : f16
  return %a, %b : f32, f16
}
