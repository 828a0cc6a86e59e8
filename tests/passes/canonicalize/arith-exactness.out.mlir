module {
  func.func @merged_constant_wraps(%arg0: i8) -> i8 {
    %c-56_i8 = arith.constant -56 : i8
    %0 = arith.addi %arg0, %c-56_i8 : i8
    return %0 : i8
  }
  func.func @zero_when_rounding_down(%arg0: f32) -> f32 {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = arith.subf %arg0, %cst downward : f32
    return %0 : f32
  }
  func.func @double_rounding(%arg0: i32) -> bf16 {
    %0 = arith.sitofp %arg0 : i32 to f32
    %1 = arith.truncf %0 : f32 to bf16
    return %1 : bf16
  }
}
