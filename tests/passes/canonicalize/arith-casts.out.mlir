module {
  func.func @integers(%arg0: i8, %arg1: i8) -> (i64, i16, i8, i8, i32, i1, f32, i64) {
    %0 = arith.extsi %arg0 : i8 to i32
    %1 = arith.extui %arg0 nneg : i8 to i64
    %2 = arith.extsi %arg0 : i8 to i16
    %3 = arith.xori %arg0, %arg1 : i8
    %4 = arith.extsi %3 : i8 to i32
    %5 = arith.cmpi ne, %arg0, %arg1 : i8
    %6 = arith.uitofp %arg0 nneg : i8 to f32
    %7 = arith.extui %0 : i32 to i64
    return %1, %2, %arg0, %arg0, %4, %5, %6, %7 : i64, i16, i8, i8, i32, i1, f32, i64
  }
  func.func @high_half(%arg0: i32) -> (i16, i24) {
    %c16_i32 = arith.constant 16 : i32
    %0 = arith.shrsi %arg0, %c16_i32 : i32
    %1 = arith.shrui %arg0, %c16_i32 : i32
    %2 = arith.trunci %1 : i32 to i16
    %3 = arith.trunci %0 : i32 to i24
    return %2, %3 : i16, i24
  }
  func.func @floats(%arg0: f32, %arg1: i16, %arg2: f8E4M3FN) -> (f32, bf16, f8E4M3FN, f32, f32) {
    %0 = arith.truncf %arg0 fastmath<contract> : f32 to bf16
    %1 = arith.sitofp %arg1 : i16 to bf16
    %2 = arith.extf %0 : bf16 to f32
    return %arg0, %1, %arg2, %arg0, %2 : f32, bf16, f8E4M3FN, f32, f32
  }
  func.func @constants() -> (f8E5M2, f64, i8, f16, index, i32, f16, i8) {
    %cst = arith.constant -2.500000e+00 : f32
    %cst_0 = arith.constant 1.000000e-01 : f32
    %cst_1 = arith.constant -2.500000e+00 : f8E5M2
    %cst_2 = arith.constant 0.10000000149011612 : f64
    %c-2_i8 = arith.constant -2 : i8
    %cst_3 = arith.constant 2.530000e+02 : f16
    %c253 = arith.constant 253 : index
    %c-1071644672_i32 = arith.constant -1071644672 : i32
    %0 = arith.truncf %cst_0 : f32 to f16
    %1 = arith.fptoui %cst : f32 to i8
    return %cst_1, %cst_2, %c-2_i8, %cst_3, %c253, %c-1071644672_i32, %0, %1 : f8E5M2, f64, i8, f16, index, i32, f16, i8
  }
  func.func @comparisons(%arg0: i32, %arg1: i1) -> (i1, i1, i1, i1, i1) {
    %true = arith.constant true
    %c6_i32 = arith.constant 6 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant 0x4C000000 : f32
    %0 = arith.sitofp %arg0 : i32 to f32
    %1 = arith.cmpi ule, %arg0, %c0_i32 : i32
    %2 = arith.cmpi sle, %arg0, %c6_i32 : i32
    %3 = arith.cmpf oeq, %0, %cst : f32
    return %1, %arg1, %2, %true, %3 : i1, i1, i1, i1, i1
  }
  func.func @choices(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32, i32, i32) {
    %true = arith.constant true
    %0 = arith.maxsi %arg0, %arg1 : i32
    %1 = arith.xori %arg2, %true : i1
    %2 = arith.extui %1 : i1 to i32
    %3 = arith.select %arg2, %arg0, %arg1 : i32
    return %0, %arg1, %2, %3 : i32, i32, i32, i32
  }
}
