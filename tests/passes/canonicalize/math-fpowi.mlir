// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/math-fpowi.out.mlir -

// Each multiplication rounds, and a negative power divides last.
func.func @powers() -> (f32, f64, f32, f32, f32, f32, f32, f32, f64) {
  %rounded_base = arith.constant 1.1 : f32
  %rounded_exponent = arith.constant 37 : i32
  %rounded = math.fpowi %rounded_base, %rounded_exponent : f32, i32
  %double_base = arith.constant 1.1 : f64
  %double_exponent = arith.constant 37 : i64
  %double = math.fpowi %double_base, %double_exponent : f64, i64
  %reciprocal_base = arith.constant 1.1 : f32
  %reciprocal_exponent = arith.constant -37 : i32
  %reciprocal = math.fpowi %reciprocal_base, %reciprocal_exponent : f32, i32
  %overflows_first_base = arith.constant 2.0 : f32
  %overflows_first_exponent = arith.constant -140 : i32
  %overflows_first = math.fpowi %overflows_first_base, %overflows_first_exponent : f32, i32
  %most_negative_base = arith.constant 1.1 : f32
  %most_negative_exponent = arith.constant -128 : i8
  %most_negative = math.fpowi %most_negative_base, %most_negative_exponent : f32, i8
  %wide_and_odd_base = arith.constant -1.0 : f32
  %wide_and_odd_exponent = arith.constant 1267650600228229401496703205377 : i128
  %wide_and_odd = math.fpowi %wide_and_odd_base, %wide_and_odd_exponent : f32, i128
  %nan_base = arith.constant 0x7FC00000 : f32
  %nan_exponent = arith.constant 2 : i32
  %nan = math.fpowi %nan_base, %nan_exponent : f32, i32
  %nan_to_zero_base = arith.constant 0x7FC00000 : f32
  %nan_to_zero_exponent = arith.constant 0 : i32
  %nan_to_zero = math.fpowi %nan_to_zero_base, %nan_to_zero_exponent : f32, i32
  %pole_base = arith.constant -0.0 : f64
  %pole_exponent = arith.constant -3 : i32
  %pole = math.fpowi %pole_base, %pole_exponent : f64, i32
  return %rounded, %double, %reciprocal, %overflows_first, %most_negative, %wide_and_odd, %nan, %nan_to_zero, %pole : f32, f64, f32, f32, f32, f32, f32, f32, f64
}
