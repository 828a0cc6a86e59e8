module {
  func.func @neutral(%arg0: f32) -> (f32, f32) {
    %cst = arith.constant 0.000000e+00 : f32
    return %arg0, %cst : f32, f32
  }
  func.func @not_neutral(%arg0: f32) -> (f32, f32, f32, f32, f32) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %0 = arith.addf %arg0, %cst : f32
    %1 = arith.mulf %arg0, %cst fastmath<nsz> : f32
    %2 = arith.subf %arg0, %arg0 : f32
    %3 = arith.maxnumf %arg0, %cst_0 : f32
    %4 = arith.subf %cst, %arg0 : f32
    return %0, %1, %2, %3, %4 : f32, f32, f32, f32, f32
  }
  func.func @negations(%arg0: bf16, %arg1: bf16) -> (bf16, bf16, bf16) {
    %0 = arith.divf %arg0, %arg1 : bf16
    %1 = arith.subf %arg0, %arg1 upward fastmath<ninf> : bf16
    return %arg0, %0, %1 : bf16, bf16, bf16
  }
  func.func @constants() -> (f16, f16, f16, f16, f16, f16, vector<2xf4E2M1FN>) {
    %cst = arith.constant 3.334960e-01 : f16
    %cst_0 = arith.constant 3.332520e-01 : f16
    %cst_1 = arith.constant 0x7C00 : f16
    %cst_2 = arith.constant 0x7E00 : f16
    %cst_3 = arith.constant 6.550400e+04 : f16
    %cst_4 = arith.constant dense<[2.000000e+00, 6.000000e+00]> : vector<2xf4E2M1FN>
    return %cst, %cst_0, %cst_1, %cst_2, %cst_1, %cst_3, %cst_4 : f16, f16, f16, f16, f16, f16, vector<2xf4E2M1FN>
  }
}
