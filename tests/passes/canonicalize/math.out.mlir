module {
  func.func @exact() -> (vector<3xbf16>, vector<3xbf16>, vector<3xbf16>, i8, i8, i8) {
    %cst = arith.constant dense<[-2.000000e+00, 0.000000e+00, 4.000000e+00]> : vector<3xbf16>
    %cst_0 = arith.constant dense<[-3.000000e+00, 1.000000e+00, 4.000000e+00]> : vector<3xbf16>
    %cst_1 = arith.constant dense<[2.500000e+00, 5.000000e-01, 3.500000e+00]> : vector<3xbf16>
    %c2_i8 = arith.constant 2 : i8
    %c64_i8 = arith.constant 64 : i8
    %c0_i8 = arith.constant 0 : i8
    return %cst, %cst_0, %cst_1, %c2_i8, %c64_i8, %c0_i8 : vector<3xbf16>, vector<3xbf16>, vector<3xbf16>, i8, i8, i8
  }
  func.func @approximate() -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
    %cst = arith.constant 0.681638777 : f32
    %cst_0 = arith.constant 0.731688857 : f32
    %cst_1 = arith.constant 0.866025388 : f32
    %cst_2 = arith.constant 1.15470052 : f32
    %cst_3 = arith.constant 0.908560276 : f32
    %cst_4 = arith.constant 2.117000e+00 : f32
    %cst_5 = arith.constant 1.68179286 : f32
    %cst_6 = arith.constant 1.117000e+00 : f32
    %cst_7 = arith.constant -0.287682086 : f32
    %cst_8 = arith.constant -0.415037513 : f32
    %cst_9 = arith.constant -0.124938734 : f32
    %cst_10 = arith.constant 0.559615791 : f32
    %cst_11 = arith.constant 0.711155653 : f32
    %cst_12 = arith.constant 0.288844377 : f32
    %cst_13 = arith.constant 0.931596457 : f32
    %cst_14 = arith.constant 0.848062098 : f32
    %cst_15 = arith.constant 0.722734272 : f32
    %cst_16 = arith.constant 0.643501102 : f32
    %cst_17 = arith.constant 0.822316706 : f32
    %cst_18 = arith.constant 1.29468334 : f32
    %cst_19 = arith.constant 0.635148942 : f32
    %cst_20 = arith.constant 0.693147182 : f32
    %cst_21 = arith.constant 0.972955048 : f32
    %cst_22 = arith.constant 2.89661407 : f32
    %cst_23 = arith.constant 2.37037039 : f32
    %cst_24 = arith.constant -7.500000e-01 : f32
    %cst_25 = arith.constant -2.700000e+01 : f32
    return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5, %cst_6, %cst_7, %cst_8, %cst_9, %cst_10, %cst_11, %cst_12, %cst_13, %cst_14, %cst_15, %cst_16, %cst_17, %cst_18, %cst_19, %cst_20, %cst_21, %cst_22, %cst_23, %cst_24, %cst_25 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
  }
  func.func @stays() -> (f32, f16) {
    %cst = arith.constant -1.000000e+00 : f32
    %cst_0 = arith.constant 2.000000e+00 : f16
    %0 = math.log %cst : f32
    %1 = math.exp %cst_0 : f16
    return %0, %1 : f32, f16
  }
}
