module {
  func.func @integers(%arg0: vector<4xi32>, %arg1: vector<4xi32>) {
    %0 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : vector<4xi32>
    %1 = arith.divui %arg0, %arg1 exact : vector<4xi32>
    %2 = arith.subi %arg0, %arg1 : vector<4xi32>
    %3 = arith.muli %arg0, %arg1 : vector<4xi32>
    %sum, %overflow = arith.addui_extended %arg0, %arg1 : vector<4xi32>, vector<4xi1>
    %diff, %borrow = arith.subui_extended %arg0, %arg1 : vector<4xi32>, vector<4xi1>
    %low, %high = arith.mulsi_extended %arg0, %arg1 : vector<4xi32>
    %low_0, %high_1 = arith.mului_extended %arg0, %arg1 : vector<4xi32>
    %4 = arith.ceildivui %arg0, %arg1 : vector<4xi32>
    %5 = arith.remui %arg0, %arg1 : vector<4xi32>
    %6 = arith.divsi %arg0, %arg1 : vector<4xi32>
    %7 = arith.ceildivsi %arg0, %arg1 : vector<4xi32>
    %8 = arith.floordivsi %arg0, %arg1 : vector<4xi32>
    %9 = arith.remsi %arg0, %arg1 : vector<4xi32>
    %10 = arith.maxsi %arg0, %arg1 : vector<4xi32>
    %11 = arith.maxui %arg0, %arg1 : vector<4xi32>
    %12 = arith.minsi %arg0, %arg1 : vector<4xi32>
    %13 = arith.minui %arg0, %arg1 : vector<4xi32>
    %14 = arith.andi %arg0, %arg1 : vector<4xi32>
    %15 = arith.ori %arg0, %arg1 : vector<4xi32>
    %16 = arith.xori %arg0, %arg1 : vector<4xi32>
    %17 = arith.shli %arg0, %arg1 : vector<4xi32>
    %18 = arith.shrui %arg0, %arg1 : vector<4xi32>
    %19 = arith.shrsi %arg0, %arg1 : vector<4xi32>
    %20 = arith.cmpi slt, %arg0, %arg1 : vector<4xi32>
    %21 = arith.select %20, %arg0, %arg1 : vector<4xi1>, vector<4xi32>
    %22 = math.absi %arg0 : vector<4xi32>
    %23 = math.ctlz %arg0 : vector<4xi32>
    %24 = math.cttz %arg0 : vector<4xi32>
    %25 = math.ctpop %arg0 : vector<4xi32>
    %26 = math.ipowi %arg0, %arg1 : vector<4xi32>
    return
  }
  func.func @floats(%arg0: f32, %arg1: f32) {
    %cst = arith.constant 5.000000e-01 : f32
    %0 = arith.addf %arg0, %arg1 fastmath<fast> : f32
    %1 = arith.subf %arg0, %arg1 upward : f32
    %2 = arith.mulf %arg0, %arg1 : f32
    %3 = arith.divf %arg0, %arg1 : f32
    %4 = arith.remf %arg0, %arg1 : f32
    %5 = arith.maximumf %arg0, %arg1 : f32
    %6 = arith.minimumf %arg0, %arg1 : f32
    %7 = arith.maximumnumf %arg0, %arg1 : f32
    %8 = arith.minimumnumf %arg0, %arg1 : f32
    %9 = arith.maxnumf %arg0, %arg1 : f32
    %10 = arith.minnumf %arg0, %arg1 : f32
    %11 = arith.negf %arg0 : f32
    %12 = arith.flush_denormals %arg0 : f32
    %13 = arith.cmpf oge, %arg0, %arg1 : f32
    return
  }
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: f16, %arg3: f8E8M0FNU) {
    %0 = arith.extui %arg0 nneg : i32 to i64
    %1 = arith.extsi %arg0 : i32 to i64
    %2 = arith.trunci %arg0 : i32 to i8
    %3 = arith.extf %arg1 : f32 to f64
    %4 = arith.truncf %arg1 toward_zero : f32 to f16
    %5 = arith.convertf %arg2 : f16 to bf16
    %6 = arith.scaling_extf %arg2, %arg3 : f16, f8E8M0FNU to f32
    %7 = arith.scaling_truncf %arg1, %arg3 : f32, f8E8M0FNU to f16
    %8 = arith.uitofp %arg0 : i32 to f32
    %9 = arith.sitofp %arg0 : i32 to f32
    %10 = arith.bitcast %arg0 : i32 to f32
    %11 = arith.fptoui %arg1 : f32 to i32
    %12 = arith.fptosi %arg1 : f32 to i32
    %13 = arith.index_cast %arg0 : i32 to index
    %14 = arith.index_castui %arg0 : i32 to index
    return
  }
  func.func @functions(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4xi32>) {
    %0 = math.absf %arg0 : tensor<4xf32>
    %1 = math.ceil %arg0 : tensor<4xf32>
    %2 = math.floor %arg0 : tensor<4xf32>
    %3 = math.trunc %arg0 : tensor<4xf32>
    %4 = math.round %arg0 : tensor<4xf32>
    %5 = math.roundeven %arg0 : tensor<4xf32>
    %6 = math.sqrt %arg0 : tensor<4xf32>
    %7 = math.rsqrt %arg0 : tensor<4xf32>
    %8 = math.cbrt %arg0 : tensor<4xf32>
    %9 = math.exp %arg0 : tensor<4xf32>
    %10 = math.exp2 %arg0 : tensor<4xf32>
    %11 = math.expm1 %arg0 : tensor<4xf32>
    %12 = math.log %arg0 : tensor<4xf32>
    %13 = math.log2 %arg0 : tensor<4xf32>
    %14 = math.log10 %arg0 : tensor<4xf32>
    %15 = math.log1p %arg0 : tensor<4xf32>
    %16 = math.erf %arg0 : tensor<4xf32>
    %17 = math.erfc %arg0 : tensor<4xf32>
    %18 = math.sin %arg0 : tensor<4xf32>
    %19 = math.cos %arg0 : tensor<4xf32>
    %20 = math.tan %arg0 : tensor<4xf32>
    %21 = math.asin %arg0 : tensor<4xf32>
    %22 = math.acos %arg0 : tensor<4xf32>
    %23 = math.atan %arg0 : tensor<4xf32>
    %sin, %cos = math.sincos %arg0 : tensor<4xf32>
    %24 = math.sinh %arg0 : tensor<4xf32>
    %25 = math.cosh %arg0 : tensor<4xf32>
    %26 = math.tanh %arg0 : tensor<4xf32>
    %27 = math.asinh %arg0 : tensor<4xf32>
    %28 = math.acosh %arg0 : tensor<4xf32>
    %29 = math.atanh %arg0 : tensor<4xf32>
    %30 = math.isfinite %arg0 : tensor<4xf32>
    %31 = math.isinf %arg0 : tensor<4xf32>
    %32 = math.isnan %arg0 : tensor<4xf32>
    %33 = math.isnormal %arg0 : tensor<4xf32>
    %34 = math.copysign %arg0, %arg1 : tensor<4xf32>
    %35 = math.powf %arg0, %arg1 : tensor<4xf32>
    %36 = math.atan2 %arg0, %arg1 : tensor<4xf32>
    %37 = math.clampf %arg0 to [%arg1, %arg1] : tensor<4xf32>
    %38 = math.fma %arg0, %arg1, %arg1 : tensor<4xf32>
    %39 = math.fpowi %arg0, %arg2 : tensor<4xf32>, tensor<4xi32>
    return
  }
}
