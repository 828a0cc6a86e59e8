module {
  func.func @powers() -> (f32, f64, f32, f32, f32, f32, f32, f32, f64) {
    %cst = arith.constant 34.0039787 : f32
    %cst_0 = arith.constant 34.003948586157826 : f64
    %cst_1 = arith.constant 0.0294083226 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %cst_3 = arith.constant 5.0319336E-6 : f32
    %cst_4 = arith.constant -1.000000e+00 : f32
    %cst_5 = arith.constant 0x7FC00000 : f32
    %cst_6 = arith.constant 1.000000e+00 : f32
    %cst_7 = arith.constant 0xFFF0000000000000 : f64
    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7 : f32, f64, f32, f32, f32, f32, f32, f32, f64
  }
}
