// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/arith-floats.out.mlir -

// Arithmetic on floats.

func.func @neutral(%x: f32) -> (f32, f32) {
  %zero = arith.constant 0.0 : f32
  %minus_zero = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %a = arith.addf %x, %minus_zero : f32
  %b = arith.subf %a, %zero : f32
  %c = arith.mulf %one, %b : f32
  %d = arith.divf %c, %one : f32
  %e = arith.maximumf %d, %lowest : f32
  %f = arith.minnumf %e, %nan : f32
  %g = arith.addf %f, %zero fastmath<nsz> : f32
  %h = arith.mulf %x, %zero fastmath<nnan,nsz> : f32
  return %g, %h : f32, f32
}

// Each differs from its operand or from zero for -0, an infinity or NaN.
func.func @not_neutral(%x: f32) -> (f32, f32, f32, f32, f32) {
  %zero = arith.constant 0.0 : f32
  %lowest = arith.constant 0xFF800000 : f32
  %a = arith.addf %x, %zero : f32
  %b = arith.mulf %x, %zero fastmath<nsz> : f32
  %c = arith.subf %x, %x : f32
  %d = arith.maxnumf %x, %lowest : f32
  %e = arith.subf %zero, %x : f32
  return %a, %b, %c, %d, %e : f32, f32, f32, f32, f32
}

func.func @negations(%x: bf16, %y: bf16) -> (bf16, bf16, bf16) {
  %minus_zero = arith.constant -0.0 : bf16
  %minus_x = arith.subf %minus_zero, %x : bf16
  %minus_y = arith.negf %y : bf16
  %a = arith.negf %minus_x : bf16
  %b = arith.divf %minus_x, %minus_y : bf16
  %c = arith.addf %minus_y, %x upward fastmath<ninf> : bf16
  return %a, %b, %c : bf16, bf16, bf16
}

func.func @constants() -> (f16, f16, f16, f16, f16, f16, vector<2xf4E2M1FN>) {
  %one = arith.constant 1.0 : f16
  %three = arith.constant 3.0 : f16
  %zero = arith.constant 0.0 : f16
  %most = arith.constant 65504.0 : f16
  %small = arith.constant dense<[1.5, -6.0]> : vector<2xf4E2M1FN>
  %a = arith.divf %one, %three upward : f16
  %b = arith.divf %one, %three downward : f16
  %c = arith.divf %one, %zero : f16
  %d = arith.remf %one, %zero : f16
  %e = arith.addf %most, %most : f16
  %f = arith.addf %most, %most toward_zero : f16
  %g = arith.mulf %small, %small : vector<2xf4E2M1FN>
  return %a, %b, %c, %d, %e, %f, %g : f16, f16, f16, f16, f16, f16, vector<2xf4E2M1FN>
}
