// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/arith-exactness.out.mlir -

// What looks like a simplification, and would change a result. MLIR makes each of them.

// For -100 the two sums fit, but -100 + -56 does not.
func.func @merged_constant_wraps(%x: i8) -> (i8) {
  %c100 = arith.constant 100 : i8
  %a = arith.addi %x, %c100 overflow<nsw> : i8
  %b = arith.addi %a, %c100 overflow<nsw> : i8
  return %b : i8
}

// Rounding down, 0 - 0 is -0.
func.func @zero_when_rounding_down(%x: f32) -> (f32) {
  %zero = arith.constant 0.0 : f32
  %a = arith.subf %x, %zero downward : f32
  return %a : f32
}

// 16842753 becomes 16842752 in f32, which is a tie in bf16.
func.func @double_rounding(%n: i32) -> (bf16) {
  %wide = arith.sitofp %n : i32 to f32
  %narrow = arith.truncf %wide : f32 to bf16
  return %narrow : bf16
}
