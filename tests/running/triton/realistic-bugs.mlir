// Add store without mask.
// grid: 4
// arguments: random:1000 random:1000 random:1000 1000
module {
  tt.func public @add_store_without_mask(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<256xf32>
    %c256_i32 = arith.constant 256 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c256_i32 : i32
    %2 = tt.make_range {end = 256 : i32, start = 0 : i32} : tensor<256xi32>
    %3 = tt.splat %1 : i32 -> tensor<256xi32>
    %4 = arith.addi %3, %2 : tensor<256xi32>
    %5 = tt.splat %arg3 : i32 -> tensor<256xi32>
    %6 = arith.cmpi slt, %4, %5 : tensor<256xi32>
    %7 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>>
    %8 = tt.addptr %7, %4 : tensor<256x!tt.ptr<f32>>, tensor<256xi32>
    %9 = tt.load %8, %6, %cst : tensor<256x!tt.ptr<f32>>
    %10 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>>
    %11 = tt.addptr %10, %4 : tensor<256x!tt.ptr<f32>>, tensor<256xi32>
    %12 = tt.load %11, %6, %cst : tensor<256x!tt.ptr<f32>>
    %13 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>>
    %14 = tt.addptr %13, %4 : tensor<256x!tt.ptr<f32>>, tensor<256xi32>
    %15 = arith.addf %9, %12 : tensor<256xf32>
    tt.store %14, %15 : tensor<256x!tt.ptr<f32>> // fault: out-of-bounds
    tt.return
  }
}

// -----

// Atomic past the end.
// grid: 3
// arguments: random:45x12 45[6,6,4,6,6,6,1,4,6,4,6,3,6,0,0,6,4,1,5,4,6,3,4,0,1,3,2,2,2,6,2,5,5,2,0,5,5,3,5,1,7,6,6,1,3] random:7x12 45 7 12
module {
  tt.func public @atomic_past_the_end(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i64> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: i32, %arg5: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0> : tensor<16x1xi64>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c16_i32 : i32
    %2 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %4 = tt.splat %1 : i32 -> tensor<16x1xi32>
    %5 = arith.addi %4, %3 : tensor<16x1xi32>
    %6 = tt.expand_dims %2 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %7 = tt.splat %arg3 : i32 -> tensor<16x1xi32>
    %8 = arith.cmpi slt, %5, %7 : tensor<16x1xi32>
    %9 = tt.splat %arg5 : i32 -> tensor<1x16xi32>
    %10 = arith.cmpi slt, %6, %9 : tensor<1x16xi32>
    %11 = tt.broadcast %8 : tensor<16x1xi1> -> tensor<16x16xi1>
    %12 = tt.broadcast %10 : tensor<1x16xi1> -> tensor<16x16xi1>
    %13 = arith.andi %11, %12 : tensor<16x16xi1>
    %14 = tt.splat %arg1 : !tt.ptr<i64> -> tensor<16x1x!tt.ptr<i64>>
    %15 = tt.addptr %14, %5 : tensor<16x1x!tt.ptr<i64>>, tensor<16x1xi32>
    %16 = tt.load %15, %8, %cst : tensor<16x1x!tt.ptr<i64>>
    %17 = arith.extsi %arg5 : i32 to i64
    %18 = tt.splat %17 : i64 -> tensor<16x1xi64>
    %19 = arith.muli %16, %18 : tensor<16x1xi64>
    %20 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>>
    %21 = tt.addptr %20, %19 : tensor<16x1x!tt.ptr<f32>>, tensor<16x1xi64>
    %22 = tt.broadcast %21 : tensor<16x1x!tt.ptr<f32>> -> tensor<16x16x!tt.ptr<f32>>
    %23 = tt.broadcast %6 : tensor<1x16xi32> -> tensor<16x16xi32>
    %24 = tt.addptr %22, %23 : tensor<16x16x!tt.ptr<f32>>, tensor<16x16xi32>
    %25 = tt.splat %arg5 : i32 -> tensor<16x1xi32>
    %26 = arith.muli %5, %25 : tensor<16x1xi32>
    %27 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>>
    %28 = tt.addptr %27, %26 : tensor<16x1x!tt.ptr<f32>>, tensor<16x1xi32>
    %29 = tt.broadcast %28 : tensor<16x1x!tt.ptr<f32>> -> tensor<16x16x!tt.ptr<f32>>
    %30 = tt.addptr %29, %23 : tensor<16x16x!tt.ptr<f32>>, tensor<16x16xi32>
    %31 = tt.load %30, %13, %cst_0 : tensor<16x16x!tt.ptr<f32>>
    %32 = tt.atomic_rmw fadd, relaxed, gpu, %24, %31, %13 : (tensor<16x16x!tt.ptr<f32>>, tensor<16x16xf32>, tensor<16x16xi1>) -> tensor<16x16xf32> // fault: out-of-bounds
    tt.return
  }
}

// -----

// Attention backward dq not atomic.
// grid: 3
// arguments: random:1x41x16 random:1x41x16 random:1x41x16 random:1x41x16 random:1x41 random:1x41 random:1x41x16 random:1x41x16 random:1x41x16 0.25 41
module {
  tt.func public @attention_backward_dq_not_atomic(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg4: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg5: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg6: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg7: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg8: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg9: f32, %arg10: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf16>
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<16xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %cst_2 = arith.constant dense<16> : tensor<16x1xi32>
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id y : i32
    %1 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %2 = tt.expand_dims %1 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %3 = tt.get_program_id x : i32
    %4 = arith.muli %3, %c16_i32 : i32
    %5 = tt.splat %4 : i32 -> tensor<16xi32>
    %6 = arith.addi %5, %1 : tensor<16xi32>
    %7 = arith.muli %0, %arg10 : i32
    %8 = tt.expand_dims %6 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %9 = tt.splat %7 : i32 -> tensor<16x1xi32>
    %10 = arith.addi %9, %8 : tensor<16x1xi32>
    %11 = arith.muli %10, %cst_2 : tensor<16x1xi32>
    %12 = tt.broadcast %11 : tensor<16x1xi32> -> tensor<16x16xi32>
    %13 = tt.broadcast %2 : tensor<1x16xi32> -> tensor<16x16xi32>
    %14 = arith.addi %12, %13 : tensor<16x16xi32>
    %15 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
    %16 = tt.addptr %15, %14 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %17 = tt.splat %arg10 : i32 -> tensor<16x1xi32>
    %18 = arith.cmpi slt, %8, %17 : tensor<16x1xi32>
    %19 = tt.broadcast %18 : tensor<16x1xi1> -> tensor<16x16xi1>
    %20 = tt.load %16, %19, %cst : tensor<16x16x!tt.ptr<f16>>
    %21 = tt.splat %arg2 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
    %22 = tt.addptr %21, %14 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %23 = tt.load %22, %19, %cst : tensor<16x16x!tt.ptr<f16>>
    %24:2 = scf.for %arg11 = %4 to %arg10 step %c16_i32 iter_args(%arg12 = %cst_1, %arg13 = %cst_1) -> (tensor<16x16xf32>, tensor<16x16xf32>)  : i32 {
      %31 = tt.splat %arg11 : i32 -> tensor<16xi32>
      %32 = arith.addi %31, %1 : tensor<16xi32>
      %33 = tt.expand_dims %32 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
      %34 = arith.addi %9, %33 : tensor<16x1xi32>
      %35 = arith.muli %34, %cst_2 : tensor<16x1xi32>
      %36 = tt.broadcast %35 : tensor<16x1xi32> -> tensor<16x16xi32>
      %37 = arith.addi %36, %13 : tensor<16x16xi32>
      %38 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
      %39 = tt.addptr %38, %37 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %40 = arith.cmpi slt, %33, %17 : tensor<16x1xi32>
      %41 = tt.broadcast %40 : tensor<16x1xi1> -> tensor<16x16xi1>
      %42 = tt.load %39, %41, %cst : tensor<16x16x!tt.ptr<f16>>
      %43 = tt.splat %arg3 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
      %44 = tt.addptr %43, %37 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %45 = tt.load %44, %41, %cst : tensor<16x16x!tt.ptr<f16>>
      %46 = tt.trans %20 {order = array<i32: 1, 0>} : tensor<16x16xf16> -> tensor<16x16xf16>
      %47 = tt.dot %42, %46, %cst_1, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      %48 = tt.splat %arg9 : f32 -> tensor<16x16xf32>
      %49 = arith.mulf %47, %48 : tensor<16x16xf32>
      %50 = tt.addptr %arg4, %7 : !tt.ptr<f32>, i32
      %51 = tt.splat %50 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
      %52 = tt.addptr %51, %32 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
      %53 = tt.splat %arg10 : i32 -> tensor<16xi32>
      %54 = arith.cmpi slt, %32, %53 : tensor<16xi32>
      %55 = tt.load %52, %54, %cst_0 : tensor<16x!tt.ptr<f32>>
      %56 = tt.expand_dims %55 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
      %57 = tt.broadcast %56 : tensor<16x1xf32> -> tensor<16x16xf32>
      %58 = arith.subf %49, %57 : tensor<16x16xf32>
      %59 = math.exp %58 : tensor<16x16xf32>
      %60 = tt.expand_dims %6 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
      %61 = tt.broadcast %33 : tensor<16x1xi32> -> tensor<16x16xi32>
      %62 = tt.broadcast %60 : tensor<1x16xi32> -> tensor<16x16xi32>
      %63 = arith.cmpi sge, %61, %62 : tensor<16x16xi32>
      %64 = arith.andi %63, %41 : tensor<16x16xi1>
      %65 = arith.select %64, %59, %cst_1 : tensor<16x16xi1>, tensor<16x16xf32>
      %66 = arith.truncf %65 : tensor<16x16xf32> to tensor<16x16xf16>
      %67 = tt.trans %66 {order = array<i32: 1, 0>} : tensor<16x16xf16> -> tensor<16x16xf16>
      %68 = tt.dot %67, %45, %arg13, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      %69 = tt.trans %23 {order = array<i32: 1, 0>} : tensor<16x16xf16> -> tensor<16x16xf16>
      %70 = tt.dot %45, %69, %cst_1, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      %71 = tt.addptr %arg5, %7 : !tt.ptr<f32>, i32
      %72 = tt.splat %71 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
      %73 = tt.addptr %72, %32 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
      %74 = tt.load %73, %54, %cst_0 : tensor<16x!tt.ptr<f32>>
      %75 = tt.expand_dims %74 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
      %76 = tt.broadcast %75 : tensor<16x1xf32> -> tensor<16x16xf32>
      %77 = arith.subf %70, %76 : tensor<16x16xf32>
      %78 = arith.mulf %65, %77 : tensor<16x16xf32>
      %79 = arith.mulf %78, %48 : tensor<16x16xf32>
      %80 = arith.truncf %79 : tensor<16x16xf32> to tensor<16x16xf16>
      %81 = tt.trans %80 {order = array<i32: 1, 0>} : tensor<16x16xf16> -> tensor<16x16xf16>
      %82 = tt.dot %81, %42, %arg12, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      %83 = tt.splat %arg6 : !tt.ptr<f32> -> tensor<16x16x!tt.ptr<f32>>
      %84 = tt.addptr %83, %37 : tensor<16x16x!tt.ptr<f32>>, tensor<16x16xi32>
      %85 = tt.load %84, %41, %cst_1 : tensor<16x16x!tt.ptr<f32>> // fault: race
      %86 = tt.dot %80, %20, %85, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      tt.store %84, %86, %41 : tensor<16x16x!tt.ptr<f32>> // fault: race
      scf.yield %82, %68 : tensor<16x16xf32>, tensor<16x16xf32>
    }
    %25 = tt.splat %arg7 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
    %26 = tt.addptr %25, %14 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %27 = arith.truncf %24#0 : tensor<16x16xf32> to tensor<16x16xf16>
    tt.store %26, %27, %19 : tensor<16x16x!tt.ptr<f16>>
    %28 = tt.splat %arg8 : !tt.ptr<f16> -> tensor<16x16x!tt.ptr<f16>>
    %29 = tt.addptr %28, %14 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %30 = arith.truncf %24#1 : tensor<16x16xf32> to tensor<16x16xf16>
    tt.store %29, %30, %19 : tensor<16x16x!tt.ptr<f16>>
    tt.return
  }
}

// -----

// Attention values without other.
// grid: 3 2
// arguments: random:2x41x16 random:2x41x16 random:2x41x16 random:2x41x16 random:2x41 0.25 41
module {
  tt.func public @attention_values_without_other(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg4: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg5: f32, %arg6: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf16>
    %cst_0 = arith.constant dense<0.693147182> : tensor<16xf32>
    %cst_1 = arith.constant dense<0xFF800000> : tensor<16x16xf32>
    %cst_2 = arith.constant 1.44269502 : f32
    %cst_3 = arith.constant dense<16> : tensor<1x16xi32>
    %c0_i32 = arith.constant 0 : i32
    %cst_4 = arith.constant dense<0xFF800000> : tensor<16xf32>
    %cst_5 = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %cst_6 = arith.constant dense<16> : tensor<16x1xi32>
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c16_i32 : i32
    %2 = tt.get_program_id y : i32
    %3 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %4 = tt.splat %1 : i32 -> tensor<16xi32>
    %5 = arith.addi %4, %3 : tensor<16xi32>
    %6 = arith.muli %2, %arg6 : i32
    %7 = arith.muli %6, %c16_i32 : i32
    %8 = tt.expand_dims %5 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %9 = tt.splat %6 : i32 -> tensor<16x1xi32>
    %10 = arith.addi %9, %8 : tensor<16x1xi32>
    %11 = arith.muli %10, %cst_6 : tensor<16x1xi32>
    %12 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
    %13 = tt.addptr %12, %11 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi32>
    %14 = tt.expand_dims %3 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %15 = tt.broadcast %13 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
    %16 = tt.broadcast %14 : tensor<1x16xi32> -> tensor<16x16xi32>
    %17 = tt.addptr %15, %16 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %18 = tt.splat %arg6 : i32 -> tensor<16x1xi32>
    %19 = arith.cmpi slt, %8, %18 : tensor<16x1xi32>
    %20 = tt.broadcast %19 : tensor<16x1xi1> -> tensor<16x16xi1>
    %21 = tt.load %17, %20, %cst : tensor<16x16x!tt.ptr<f16>>
    %22 = tt.call @triton.language.standard.zeros__Tc16T_cfp32() : () -> tensor<16xf32>
    %23 = tt.call @triton.language.standard.zeros__Tc16_c16T_cfp32() : () -> tensor<16x16xf32>
    %24 = arith.addi %1, %c16_i32 : i32
    %25 = arith.minsi %24, %arg6 : i32
    %26:3 = scf.for %arg7 = %c0_i32 to %25 step %c16_i32 iter_args(%arg8 = %cst_4, %arg9 = %22, %arg10 = %23) -> (tensor<16xf32>, tensor<16xf32>, tensor<16x16xf32>)  : i32 {
      %43 = tt.splat %arg7 : i32 -> tensor<16xi32>
      %44 = arith.addi %43, %3 : tensor<16xi32>
      %45 = tt.addptr %arg1, %7 : !tt.ptr<f16>, i32
      %46 = tt.expand_dims %44 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
      %47 = arith.muli %46, %cst_3 : tensor<1x16xi32>
      %48 = tt.splat %45 : !tt.ptr<f16> -> tensor<1x16x!tt.ptr<f16>>
      %49 = tt.addptr %48, %47 : tensor<1x16x!tt.ptr<f16>>, tensor<1x16xi32>
      %50 = tt.expand_dims %3 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
      %51 = tt.broadcast %49 : tensor<1x16x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
      %52 = tt.broadcast %50 : tensor<16x1xi32> -> tensor<16x16xi32>
      %53 = tt.addptr %51, %52 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %54 = tt.splat %arg6 : i32 -> tensor<1x16xi32>
      %55 = arith.cmpi slt, %46, %54 : tensor<1x16xi32>
      %56 = tt.broadcast %55 : tensor<1x16xi1> -> tensor<16x16xi1>
      %57 = tt.load %53, %56, %cst : tensor<16x16x!tt.ptr<f16>>
      %58 = tt.dot %21, %57, %cst_5, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      %59 = arith.mulf %arg5, %cst_2 : f32
      %60 = tt.splat %59 : f32 -> tensor<16x16xf32>
      %61 = arith.mulf %58, %60 : tensor<16x16xf32>
      %62 = tt.broadcast %8 : tensor<16x1xi32> -> tensor<16x16xi32>
      %63 = tt.broadcast %46 : tensor<1x16xi32> -> tensor<16x16xi32>
      %64 = arith.cmpi sge, %62, %63 : tensor<16x16xi32>
      %65 = arith.andi %56, %64 : tensor<16x16xi1>
      %66 = arith.select %65, %61, %cst_1 : tensor<16x16xi1>, tensor<16x16xf32>
      %67 = tt.call @triton.language.standard.max__fp32S16_16S_c1_cFalse_cTrue_cFalse(%66) : (tensor<16x16xf32>) -> tensor<16xf32>
      %68 = arith.maxnumf %arg8, %67 : tensor<16xf32>
      %69 = tt.expand_dims %68 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
      %70 = tt.broadcast %69 : tensor<16x1xf32> -> tensor<16x16xf32>
      %71 = arith.subf %66, %70 : tensor<16x16xf32>
      %72 = math.exp2 %71 : tensor<16x16xf32>
      %73 = arith.subf %arg8, %68 : tensor<16xf32>
      %74 = math.exp2 %73 : tensor<16xf32>
      %75 = arith.mulf %arg9, %74 : tensor<16xf32>
      %76 = tt.call @triton.language.standard.sum__fp32S16_16S_c1_cFalse_cNone(%72) : (tensor<16x16xf32>) -> tensor<16xf32>
      %77 = arith.addf %75, %76 : tensor<16xf32>
      %78 = tt.addptr %arg2, %7 : !tt.ptr<f16>, i32
      %79 = tt.expand_dims %44 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
      %80 = arith.muli %79, %cst_6 : tensor<16x1xi32>
      %81 = tt.splat %78 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
      %82 = tt.addptr %81, %80 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi32>
      %83 = tt.broadcast %82 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
      %84 = tt.addptr %83, %16 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %85 = arith.cmpi slt, %79, %18 : tensor<16x1xi32>
      %86 = tt.broadcast %85 : tensor<16x1xi1> -> tensor<16x16xi1>
      %87 = tt.load %84, %86 : tensor<16x16x!tt.ptr<f16>> // fault: undefined-value
      %88 = arith.truncf %72 : tensor<16x16xf32> to tensor<16x16xf16>
      %89 = tt.expand_dims %74 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
      %90 = tt.broadcast %89 : tensor<16x1xf32> -> tensor<16x16xf32>
      %91 = arith.mulf %arg10, %90 : tensor<16x16xf32>
      %92 = tt.dot %88, %87, %91, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      scf.yield %68, %77, %92 : tensor<16xf32>, tensor<16xf32>, tensor<16x16xf32>
    }
    %27 = tt.addptr %arg4, %6 : !tt.ptr<f32>, i32
    %28 = tt.splat %27 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %29 = tt.addptr %28, %5 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
    %30 = math.log2 %26#1 : tensor<16xf32>
    %31 = arith.addf %26#0, %30 : tensor<16xf32>
    %32 = arith.mulf %31, %cst_0 : tensor<16xf32>
    %33 = tt.splat %arg6 : i32 -> tensor<16xi32>
    %34 = arith.cmpi slt, %5, %33 : tensor<16xi32>
    tt.store %29, %32, %34 : tensor<16x!tt.ptr<f32>>
    %35 = tt.splat %arg3 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
    %36 = tt.addptr %35, %11 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi32>
    %37 = tt.broadcast %36 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
    %38 = tt.addptr %37, %16 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %39 = tt.expand_dims %26#1 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
    %40 = tt.broadcast %39 : tensor<16x1xf32> -> tensor<16x16xf32>
    %41 = arith.divf %26#2, %40 : tensor<16x16xf32>
    %42 = arith.truncf %41 : tensor<16x16xf32> to tensor<16x16xf16>
    tt.store %38, %42, %20 : tensor<16x16x!tt.ptr<f16>> // fault: undefined-value
    tt.return
  }
  tt.func private @triton.language.standard.zeros__Tc16T_cfp32() -> tensor<16xf32> attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16xf32>
    tt.return %cst : tensor<16xf32>
  }
  tt.func private @triton.language.standard.zeros__Tc16_c16T_cfp32() -> tensor<16x16xf32> attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    tt.return %cst : tensor<16x16xf32>
  }
  tt.func private @triton.language.standard.max__fp32S16_16S_c1_cFalse_cTrue_cFalse(%arg0: tensor<16x16xf32>) -> tensor<16xf32> attributes {noinline = false} {
    %0 = "tt.reduce"(%arg0) <{axis = 1 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      %1 = tt.call @triton.language.standard._elementwise_max__fp32_fp32(%arg1, %arg2) : (f32, f32) -> f32
      tt.reduce.return %1 : f32
    }) : (tensor<16x16xf32>) -> tensor<16xf32>
    tt.return %0 : tensor<16xf32>
  }
  tt.func private @triton.language.standard._elementwise_max__fp32_fp32(%arg0: f32, %arg1: f32) -> f32 attributes {noinline = false} {
    %0 = arith.maxnumf %arg0, %arg1 : f32
    tt.return %0 : f32
  }
  tt.func private @triton.language.standard.sum__fp32S16_16S_c1_cFalse_cNone(%arg0: tensor<16x16xf32>) -> tensor<16xf32> attributes {noinline = false} {
    %0 = "tt.reduce"(%arg0) <{axis = 1 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      %1 = tt.call @triton.language.standard._sum_combine__fp32_fp32(%arg1, %arg2) : (f32, f32) -> f32
      tt.reduce.return %1 : f32
    }) : (tensor<16x16xf32>) -> tensor<16xf32>
    tt.return %0 : tensor<16xf32>
  }
  tt.func private @triton.language.standard._sum_combine__fp32_fp32(%arg0: f32, %arg1: f32) -> f32 attributes {noinline = false} {
    %0 = arith.addf %arg0, %arg1 : f32
    tt.return %0 : f32
  }
}

// -----

// Byte lookup with signed index.
// grid: 1
// arguments: 16[0,13,26,39,52,65,78,91,104,117,-126,-113,-100,-87,-74,-61] random:256 random:16
module {
  tt.func public @byte_lookup_with_signed_index(%arg0: !tt.ptr<i8> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %0 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %1 = tt.splat %arg0 : !tt.ptr<i8> -> tensor<16x!tt.ptr<i8>>
    %2 = tt.addptr %1, %0 : tensor<16x!tt.ptr<i8>>, tensor<16xi32>
    %3 = tt.load %2 : tensor<16x!tt.ptr<i8>>
    %4 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %5 = tt.addptr %4, %0 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
    %6 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %7 = tt.addptr %6, %3 : tensor<16x!tt.ptr<f32>>, tensor<16xi8>
    %8 = tt.load %7 : tensor<16x!tt.ptr<f32>> // fault: out-of-bounds
    tt.store %5, %8 : tensor<16x!tt.ptr<f32>>
    tt.return
  }
}

// -----

// Debug overflow assert.
// grid: 1
// arguments: 16[0,4000,8000,12000,16000,20000,24000,28000,32000,36000,40000,44000,48000,52000,56000,60000] 16[0]
module {
  tt.func public @debug_overflow_assert(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %cst = arith.constant dense<-2147483648> : tensor<16xi64>
    %cst_0 = arith.constant dense<2147483647> : tensor<16xi64>
    %0 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %1 = tt.splat %arg0 : !tt.ptr<i32> -> tensor<16x!tt.ptr<i32>>
    %2 = tt.addptr %1, %0 : tensor<16x!tt.ptr<i32>>, tensor<16xi32>
    %3 = tt.load %2 : tensor<16x!tt.ptr<i32>>
    %4 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<16x!tt.ptr<i32>>
    %5 = tt.addptr %4, %0 : tensor<16x!tt.ptr<i32>>, tensor<16xi32>
    %6 = arith.extsi %3 : tensor<16xi32> to tensor<16xi64>
    %7 = arith.muli %6, %6 : tensor<16xi64>
    %8 = arith.cmpi sle, %7, %cst_0 : tensor<16xi64>
    %9 = arith.cmpi sge, %7, %cst : tensor<16xi64>
    %10 = arith.andi %8, %9 : tensor<16xi1>
    tt.assert %10, "int32 overflow detected for operation mul" : tensor<16xi1> // fault: assert
    %11 = arith.muli %3, %3 : tensor<16xi32>
    tt.store %5, %11 : tensor<16x!tt.ptr<i32>>
    tt.return
  }
}

// -----

// Descriptor shape exceeds array.
// grid: 4
// arguments: random:40x56 random:24x56 random:40x24 40 24 56
module {
  tt.func public @descriptor_shape_exceeds_array(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: i32, %arg5: i32) attributes {noinline = false} {
    %c8_i32 = arith.constant 8 : i32
    %c32_i32 = arith.constant 32 : i32
    %c0_i32 = arith.constant 0 : i32
    %c16_i32 = arith.constant 16 : i32
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.extsi %arg5 : i32 to i64
    %1 = tt.make_tensor_descriptor %arg0, [%arg3, %arg5], [%0, %c1_i64] : <f16>, <16x32xf16>
    %2 = tt.make_tensor_descriptor %arg1, [%arg3, %arg5], [%0, %c1_i64] : <f16>, <16x32xf16>
    %3 = arith.extsi %arg4 : i32 to i64
    %4 = tt.make_tensor_descriptor %arg2, [%arg3, %arg4], [%3, %c1_i64] : <f16>, <16x8xf16>
    %5 = tt.call @triton.language.standard.cdiv__i32_c16(%arg4) : (i32) -> i32
    %6 = tt.get_program_id x : i32
    %7 = tt.call @triton.language.standard.cdiv__i32_c16(%arg3) : (i32) -> i32
    %8 = arith.muli %7, %5 : i32
    %9 = tt.get_num_programs x : i32
    scf.for %arg6 = %6 to %8 step %9  : i32 {
      %10 = arith.divsi %arg6, %5 : i32
      %11 = arith.muli %10, %c16_i32 : i32
      %12 = arith.remsi %arg6, %5 : i32
      %13 = arith.muli %12, %c16_i32 : i32
      %14 = tt.call @triton.language.standard.zeros__Tc16_c16T_cfp32() : () -> tensor<16x16xf32>
      %15 = scf.for %arg7 = %c0_i32 to %arg5 step %c32_i32 iter_args(%arg8 = %14) -> (tensor<16x16xf32>)  : i32 {
        %21 = tt.descriptor_load %1[%11, %arg7] : !tt.tensordesc<16x32xf16> -> tensor<16x32xf16>
        %22 = tt.descriptor_load %2[%13, %arg7] : !tt.tensordesc<16x32xf16> -> tensor<16x32xf16> // fault: out-of-bounds
        %23 = tt.trans %22 {order = array<i32: 1, 0>} : tensor<16x32xf16> -> tensor<32x16xf16>
        %24 = tt.dot %21, %23, %arg8, inputPrecision = tf32 : tensor<16x32xf16> * tensor<32x16xf16> -> tensor<16x16xf32>
        scf.yield %24 : tensor<16x16xf32>
      }
      %16 = tt.reshape %15 : tensor<16x16xf32> -> tensor<16x2x8xf32>
      %17 = tt.trans %16 {order = array<i32: 0, 2, 1>} : tensor<16x2x8xf32> -> tensor<16x8x2xf32>
      %outLHS, %outRHS = tt.split %17 : tensor<16x8x2xf32> -> tensor<16x8xf32>
      %18 = arith.truncf %outLHS : tensor<16x8xf32> to tensor<16x8xf16>
      tt.descriptor_store %4[%11, %13], %18 : !tt.tensordesc<16x8xf16>, tensor<16x8xf16>
      %19 = arith.addi %13, %c8_i32 : i32
      %20 = arith.truncf %outRHS : tensor<16x8xf32> to tensor<16x8xf16>
      tt.descriptor_store %4[%11, %19], %20 : !tt.tensordesc<16x8xf16>, tensor<16x8xf16>
    } {tt.flatten}
    tt.return
  }
  tt.func private @triton.language.standard.cdiv__i32_c16(%arg0: i32) -> i32 attributes {noinline = false} {
    %c16_i32 = arith.constant 16 : i32
    %c15_i32 = arith.constant 15 : i32
    %0 = arith.addi %arg0, %c15_i32 : i32
    %1 = arith.divsi %0, %c16_i32 : i32
    tt.return %1 : i32
  }
  tt.func private @triton.language.standard.zeros__Tc16_c16T_cfp32() -> tensor<16x16xf32> attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    tt.return %cst : tensor<16x16xf32>
  }
}

// -----

// Every program stores its max.
// grid: 4
// arguments: random:64 random:1
module {
  tt.func public @every_program_stores_its_max(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c16_i32 : i32
    %2 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %3 = tt.splat %1 : i32 -> tensor<16xi32>
    %4 = arith.addi %3, %2 : tensor<16xi32>
    %5 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %6 = tt.addptr %5, %4 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
    %7 = tt.load %6 : tensor<16x!tt.ptr<f32>>
    %8 = tt.reshape %7 allow_reorder : tensor<16xf32> -> tensor<16xf32>
    %9 = "tt.reduce"(%8) <{axis = 0 : i32}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      %10 = arith.maxnumf %arg2, %arg3 : f32
      tt.reduce.return %10 : f32
    }) : (tensor<16xf32>) -> f32
    tt.store %arg1, %9 : !tt.ptr<f32> // fault: race
    tt.return
  }
}

// -----

// Index assert fails.
// grid: 3
// arguments: random:45x12 45[6,6,4,6,6,6,1,4,6,4,6,3,6,0,0,6,4,1,5,4,6,3,4,0,1,3,2,2,2,6,2,5,5,2,0,5,5,3,5,1,6,6,6,1,3] random:7x12 45 6 12
module {
  tt.func public @index_assert_fails(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i64> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: i32, %arg5: i32) attributes {noinline = false} {
    %c16_i64 = arith.constant 16 : i64
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %cst_0 = arith.constant dense<0> : tensor<16x1xi64>
    %cst_1 = arith.constant dense<-2147483648> : tensor<16x1xi64>
    %cst_2 = arith.constant dense<2147483647> : tensor<16x1xi64>
    %c-2147483648_i64 = arith.constant -2147483648 : i64
    %c2147483647_i64 = arith.constant 2147483647 : i64
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.extsi %0 : i32 to i64
    %2 = arith.muli %1, %c16_i64 : i64
    %3 = arith.cmpi sle, %2, %c2147483647_i64 : i64
    %4 = arith.cmpi sge, %2, %c-2147483648_i64 : i64
    %5 = arith.andi %3, %4 : i1
    tt.assert %5, "int32 overflow detected for operation mul" : i1
    %6 = arith.muli %0, %c16_i32 : i32
    %7 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %8 = tt.expand_dims %7 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %9 = tt.splat %6 : i32 -> tensor<16x1xi32>
    %10 = arith.extsi %6 : i32 to i64
    %11 = tt.splat %10 : i64 -> tensor<16x1xi64>
    %12 = arith.extsi %8 : tensor<16x1xi32> to tensor<16x1xi64>
    %13 = arith.addi %11, %12 : tensor<16x1xi64>
    %14 = arith.cmpi sle, %13, %cst_2 : tensor<16x1xi64>
    %15 = arith.cmpi sge, %13, %cst_1 : tensor<16x1xi64>
    %16 = arith.andi %14, %15 : tensor<16x1xi1>
    tt.assert %16, "int32 overflow detected for operation add" : tensor<16x1xi1>
    %17 = arith.addi %9, %8 : tensor<16x1xi32>
    %18 = tt.expand_dims %7 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %19 = tt.splat %arg3 : i32 -> tensor<16x1xi32>
    %20 = arith.cmpi slt, %17, %19 : tensor<16x1xi32>
    %21 = tt.splat %arg5 : i32 -> tensor<1x16xi32>
    %22 = arith.cmpi slt, %18, %21 : tensor<1x16xi32>
    %23 = tt.broadcast %20 : tensor<16x1xi1> -> tensor<16x16xi1>
    %24 = tt.broadcast %22 : tensor<1x16xi1> -> tensor<16x16xi1>
    %25 = arith.andi %23, %24 : tensor<16x16xi1>
    %26 = tt.splat %arg1 : !tt.ptr<i64> -> tensor<16x1x!tt.ptr<i64>>
    %27 = tt.addptr %26, %17 : tensor<16x1x!tt.ptr<i64>>, tensor<16x1xi32>
    %28 = tt.load %27, %20, %cst_0 : tensor<16x1x!tt.ptr<i64>>
    %29 = arith.cmpi sge, %28, %cst_0 : tensor<16x1xi64>
    %30 = arith.extsi %arg4 : i32 to i64
    %31 = tt.splat %30 : i64 -> tensor<16x1xi64>
    %32 = arith.cmpi slt, %28, %31 : tensor<16x1xi64>
    %33 = arith.andi %29, %32 : tensor<16x1xi1>
    tt.assert %33, "index out of range" : tensor<16x1xi1> // fault: assert
    %34 = arith.extsi %arg5 : i32 to i64
    %35 = tt.splat %34 : i64 -> tensor<16x1xi64>
    %36 = arith.muli %28, %35 : tensor<16x1xi64>
    %37 = tt.splat %arg2 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>>
    %38 = tt.addptr %37, %36 : tensor<16x1x!tt.ptr<f32>>, tensor<16x1xi64>
    %39 = tt.broadcast %38 : tensor<16x1x!tt.ptr<f32>> -> tensor<16x16x!tt.ptr<f32>>
    %40 = tt.broadcast %18 : tensor<1x16xi32> -> tensor<16x16xi32>
    %41 = tt.addptr %39, %40 : tensor<16x16x!tt.ptr<f32>>, tensor<16x16xi32>
    %42 = tt.splat %arg5 : i32 -> tensor<16x1xi32>
    %43 = arith.extsi %17 : tensor<16x1xi32> to tensor<16x1xi64>
    %44 = arith.muli %43, %35 : tensor<16x1xi64>
    %45 = arith.cmpi sle, %44, %cst_2 : tensor<16x1xi64>
    %46 = arith.cmpi sge, %44, %cst_1 : tensor<16x1xi64>
    %47 = arith.andi %45, %46 : tensor<16x1xi1>
    tt.assert %47, "int32 overflow detected for operation mul" : tensor<16x1xi1>
    %48 = arith.muli %17, %42 : tensor<16x1xi32>
    %49 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<16x1x!tt.ptr<f32>>
    %50 = tt.addptr %49, %48 : tensor<16x1x!tt.ptr<f32>>, tensor<16x1xi32>
    %51 = tt.broadcast %50 : tensor<16x1x!tt.ptr<f32>> -> tensor<16x16x!tt.ptr<f32>>
    %52 = tt.addptr %51, %40 : tensor<16x16x!tt.ptr<f32>>, tensor<16x16xi32>
    %53 = tt.load %52, %25, %cst : tensor<16x16x!tt.ptr<f32>>
    %54 = tt.atomic_rmw fadd, relaxed, gpu, %41, %53, %25 : (tensor<16x16x!tt.ptr<f32>>, tensor<16x16xf32>, tensor<16x16xi1>) -> tensor<16x16xf32>
    tt.return
  }
}

// -----

// Kv cache page size zero.
// grid: 7
// arguments: random:7x24 random:4x24x4 7[-1,-1,5,-1,-1,-1,-1] 24 0
module {
  tt.func public @kv_cache_page_size_zero(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i64> {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: i32 {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %c0_i64 = arith.constant 0 : i64
    %0 = tt.get_program_id x : i32
    %1 = tt.addptr %arg2, %0 : !tt.ptr<i64>, i32
    %2 = tt.load %1 : !tt.ptr<i64>
    %3 = arith.cmpi slt, %2, %c0_i64 : i64
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return
  ^bb2:  // pred: ^bb0
    %4 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32>
    %5 = arith.extsi %arg4 : i32 to i64
    %6 = arith.remsi %2, %5 : i64 // fault: division-by-zero
    %7 = arith.extsi %arg3 : i32 to i64
    %8 = arith.muli %6, %7 : i64
    %9 = tt.addptr %arg1, %8 : !tt.ptr<f16>, i64
    %10 = tt.splat %9 : !tt.ptr<f16> -> tensor<32x!tt.ptr<f16>>
    %11 = tt.addptr %10, %4 : tensor<32x!tt.ptr<f16>>, tensor<32xi32>
    %12 = arith.muli %0, %arg3 : i32
    %13 = tt.addptr %arg0, %12 : !tt.ptr<f16>, i32
    %14 = tt.splat %13 : !tt.ptr<f16> -> tensor<32x!tt.ptr<f16>>
    %15 = tt.addptr %14, %4 : tensor<32x!tt.ptr<f16>>, tensor<32xi32>
    %16 = tt.splat %arg3 : i32 -> tensor<32xi32>
    %17 = arith.cmpi slt, %4, %16 : tensor<32xi32>
    %18 = tt.load %15, %17 : tensor<32x!tt.ptr<f16>>
    tt.store %11, %18, %17 : tensor<32x!tt.ptr<f16>>
    tt.return
  }
}

// -----

// Matmul k tail unmasked.
// grid: 6
// arguments: random:37x70 random:70x29 random:37x29 37 29 70 70 29
module {
  tt.func public @matmul_k_tail_unmasked(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg3: i32, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32) attributes {noinline = false} {
    %c31_i32 = arith.constant 31 : i32
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %c15_i32 = arith.constant 15 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<16x32xf16>
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %cst_1 = arith.constant dense<32> : tensor<16x32xi32>
    %c32_i32 = arith.constant 32 : i32
    %c16_i32 = arith.constant 16 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.addi %arg3, %c15_i32 : i32
    %2 = arith.divsi %1, %c16_i32 : i32
    %3 = arith.addi %arg4, %c15_i32 : i32
    %4 = arith.divsi %3, %c16_i32 : i32
    %5 = arith.muli %4, %c2_i32 : i32
    %6 = arith.divsi %0, %5 : i32
    %7 = arith.muli %6, %c2_i32 : i32
    %8 = arith.subi %2, %7 : i32
    %9 = arith.minsi %8, %c2_i32 : i32
    %10 = arith.remsi %0, %5 : i32
    %11 = arith.remsi %10, %9 : i32
    %12 = arith.addi %7, %11 : i32
    %13 = arith.divsi %10, %9 : i32
    %14 = arith.muli %12, %c16_i32 : i32
    %15 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %16 = tt.splat %14 : i32 -> tensor<16xi32>
    %17 = arith.addi %16, %15 : tensor<16xi32>
    %18 = arith.muli %13, %c16_i32 : i32
    %19 = tt.splat %18 : i32 -> tensor<16xi32>
    %20 = arith.addi %19, %15 : tensor<16xi32>
    %21 = tt.make_range {end = 32 : i32, start = 0 : i32} : tensor<32xi32>
    %22 = tt.splat %arg3 : i32 -> tensor<16xi32>
    %23 = arith.remsi %17, %22 : tensor<16xi32>
    %24 = tt.expand_dims %23 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %25 = tt.splat %arg6 : i32 -> tensor<16x1xi32>
    %26 = arith.muli %24, %25 : tensor<16x1xi32>
    %27 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
    %28 = tt.addptr %27, %26 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi32>
    %29 = tt.expand_dims %21 {axis = 0 : i32} : tensor<32xi32> -> tensor<1x32xi32>
    %30 = tt.broadcast %28 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x32x!tt.ptr<f16>>
    %31 = tt.broadcast %29 : tensor<1x32xi32> -> tensor<16x32xi32>
    %32 = tt.addptr %30, %31 : tensor<16x32x!tt.ptr<f16>>, tensor<16x32xi32>
    %33 = tt.expand_dims %21 {axis = 1 : i32} : tensor<32xi32> -> tensor<32x1xi32>
    %34 = tt.splat %arg7 : i32 -> tensor<32x1xi32>
    %35 = arith.muli %33, %34 : tensor<32x1xi32>
    %36 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<32x1x!tt.ptr<f16>>
    %37 = tt.addptr %36, %35 : tensor<32x1x!tt.ptr<f16>>, tensor<32x1xi32>
    %38 = tt.splat %arg4 : i32 -> tensor<16xi32>
    %39 = arith.remsi %20, %38 : tensor<16xi32>
    %40 = tt.expand_dims %39 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %41 = tt.broadcast %37 : tensor<32x1x!tt.ptr<f16>> -> tensor<32x16x!tt.ptr<f16>>
    %42 = tt.broadcast %40 : tensor<1x16xi32> -> tensor<32x16xi32>
    %43 = tt.addptr %41, %42 : tensor<32x16x!tt.ptr<f16>>, tensor<32x16xi32>
    %44 = arith.addi %arg5, %c31_i32 : i32
    %45 = arith.divsi %44, %c32_i32 : i32
    %46:3 = scf.for %arg8 = %c0_i32 to %45 step %c1_i32 iter_args(%arg9 = %32, %arg10 = %43, %arg11 = %cst) -> (tensor<16x32x!tt.ptr<f16>>, tensor<32x16x!tt.ptr<f16>>, tensor<16x16xf32>)  : i32 {
      %64 = arith.muli %arg8, %c32_i32 : i32
      %65 = arith.subi %arg5, %64 : i32
      %66 = tt.splat %65 : i32 -> tensor<1x32xi32>
      %67 = arith.cmpi slt, %29, %66 : tensor<1x32xi32>
      %68 = tt.broadcast %67 : tensor<1x32xi1> -> tensor<16x32xi1>
      %69 = tt.load %arg9, %68, %cst_0 : tensor<16x32x!tt.ptr<f16>>
      %70 = tt.load %arg10 : tensor<32x16x!tt.ptr<f16>> // fault: out-of-bounds
      %71 = tt.dot %69, %70, %arg11, inputPrecision = tf32 : tensor<16x32xf16> * tensor<32x16xf16> -> tensor<16x16xf32>
      %72 = tt.addptr %arg9, %cst_1 : tensor<16x32x!tt.ptr<f16>>, tensor<16x32xi32>
      %73 = arith.muli %arg7, %c32_i32 : i32
      %74 = tt.splat %73 : i32 -> tensor<32x16xi32>
      %75 = tt.addptr %arg10, %74 : tensor<32x16x!tt.ptr<f16>>, tensor<32x16xi32>
      scf.yield %72, %75, %71 : tensor<16x32x!tt.ptr<f16>>, tensor<32x16x!tt.ptr<f16>>, tensor<16x16xf32>
    }
    %47 = tt.expand_dims %17 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %48 = tt.splat %arg4 : i32 -> tensor<16x1xi32>
    %49 = arith.muli %47, %48 : tensor<16x1xi32>
    %50 = tt.splat %arg2 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
    %51 = tt.addptr %50, %49 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi32>
    %52 = tt.expand_dims %20 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %53 = tt.broadcast %51 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
    %54 = tt.broadcast %52 : tensor<1x16xi32> -> tensor<16x16xi32>
    %55 = tt.addptr %53, %54 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %56 = arith.truncf %46#2 : tensor<16x16xf32> to tensor<16x16xf16>
    %57 = tt.splat %arg3 : i32 -> tensor<16x1xi32>
    %58 = arith.cmpi slt, %47, %57 : tensor<16x1xi32>
    %59 = tt.splat %arg4 : i32 -> tensor<1x16xi32>
    %60 = arith.cmpi slt, %52, %59 : tensor<1x16xi32>
    %61 = tt.broadcast %58 : tensor<16x1xi1> -> tensor<16x16xi1>
    %62 = tt.broadcast %60 : tensor<1x16xi1> -> tensor<16x16xi1>
    %63 = arith.andi %61, %62 : tensor<16x16xi1>
    tt.store %55, %56, %63 : tensor<16x16x!tt.ptr<f16>>
    tt.return
  }
}

// -----

// Mean of empty segment.
// grid: 4
// arguments: 4[10,9,0,8] 4[2,3,0,4] 4[0]
module {
  tt.func public @mean_of_empty_segment(%arg0: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<i32> {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %0 = tt.get_program_id x : i32
    %1 = tt.addptr %arg2, %0 : !tt.ptr<i32>, i32
    %2 = tt.addptr %arg0, %0 : !tt.ptr<i32>, i32
    %3 = tt.load %2 : !tt.ptr<i32>
    %4 = tt.addptr %arg1, %0 : !tt.ptr<i32>, i32
    %5 = tt.load %4 : !tt.ptr<i32>
    %6 = arith.divsi %3, %5 : i32 // fault: division-by-zero
    tt.store %1, %6 : !tt.ptr<i32>
    tt.return
  }
}

// -----

// Moe padding tokens unmasked.
// grid: 6 2
// arguments: random:21x40 random:3x20x40 random:42x20 random:42 96[0,1,5,7,11,15,17,19,24,29,32,34,38,40,42,42,2,4,6,8,9,10,13,20,21,22,23,28,30,33,39,42,3,12,14,16,18,25,26,27,31,35,36,37,41,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42,42] 6[0,1,2,-1,-1,-1] 1[48] 42 20 40
module {
  tt.func public @moe_padding_tokens_unmasked(%arg0: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg2: !tt.ptr<f16> {tt.divisibility = 16 : i32}, %arg3: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg4: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg5: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg6: !tt.ptr<i32> {tt.divisibility = 16 : i32}, %arg7: i32, %arg8: i32, %arg9: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0.000000e+00> : tensor<16x16xf16>
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<16x16xf32>
    %cst_1 = arith.constant dense<2> : tensor<16xi64>
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = tt.get_program_id y : i32
    %2 = arith.muli %0, %c16_i32 : i32
    %3 = tt.load %arg6 : !tt.ptr<i32>
    %4 = arith.cmpi sge, %2, %3 : i32
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return
  ^bb2:  // pred: ^bb0
    %5 = tt.addptr %arg4, %2 : !tt.ptr<i32>, i32
    %6 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %7 = tt.splat %5 : !tt.ptr<i32> -> tensor<16x!tt.ptr<i32>>
    %8 = tt.addptr %7, %6 : tensor<16x!tt.ptr<i32>>, tensor<16xi32>
    %9 = tt.load %8 : tensor<16x!tt.ptr<i32>>
    %10 = arith.extsi %9 : tensor<16xi32> to tensor<16xi64>
    %11 = arith.extsi %arg7 : i32 to i64
    %12 = tt.splat %11 : i64 -> tensor<16xi64>
    %13 = arith.cmpi slt, %10, %12 : tensor<16xi64>
    %14 = tt.addptr %arg5, %0 : !tt.ptr<i32>, i32
    %15 = tt.load %14 : !tt.ptr<i32>
    %16 = arith.extsi %15 : i32 to i64
    %17 = arith.muli %1, %c16_i32 : i32
    %18 = tt.splat %17 : i32 -> tensor<16xi32>
    %19 = arith.addi %18, %6 : tensor<16xi32>
    %20 = scf.for %arg10 = %c0_i32 to %arg9 step %c16_i32 iter_args(%arg11 = %cst_0) -> (tensor<16x16xf32>)  : i32 {
      %44 = tt.splat %arg10 : i32 -> tensor<16xi32>
      %45 = arith.addi %44, %6 : tensor<16xi32>
      %46 = arith.divsi %10, %cst_1 : tensor<16xi64>
      %47 = tt.expand_dims %46 {axis = 1 : i32} : tensor<16xi64> -> tensor<16x1xi64>
      %48 = arith.extsi %arg9 : i32 to i64
      %49 = tt.splat %48 : i64 -> tensor<16x1xi64>
      %50 = arith.muli %47, %49 : tensor<16x1xi64>
      %51 = tt.splat %arg0 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
      %52 = tt.addptr %51, %50 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi64>
      %53 = tt.expand_dims %45 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
      %54 = tt.broadcast %52 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
      %55 = tt.broadcast %53 : tensor<1x16xi32> -> tensor<16x16xi32>
      %56 = tt.addptr %54, %55 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %57 = tt.expand_dims %13 {axis = 1 : i32} : tensor<16xi1> -> tensor<16x1xi1>
      %58 = tt.splat %arg9 : i32 -> tensor<1x16xi32>
      %59 = arith.cmpi slt, %53, %58 : tensor<1x16xi32>
      %60 = tt.broadcast %57 : tensor<16x1xi1> -> tensor<16x16xi1>
      %61 = tt.broadcast %59 : tensor<1x16xi1> -> tensor<16x16xi1>
      %62 = arith.andi %60, %61 : tensor<16x16xi1>
      %63 = tt.load %56, %62, %cst : tensor<16x16x!tt.ptr<f16>>
      %64 = arith.extsi %arg8 : i32 to i64
      %65 = arith.muli %16, %64 : i64
      %66 = tt.expand_dims %19 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
      %67 = tt.splat %arg8 : i32 -> tensor<1x16xi32>
      %68 = arith.remsi %66, %67 : tensor<1x16xi32>
      %69 = arith.extsi %68 : tensor<1x16xi32> to tensor<1x16xi64>
      %70 = tt.splat %65 : i64 -> tensor<1x16xi64>
      %71 = arith.addi %70, %69 : tensor<1x16xi64>
      %72 = tt.splat %48 : i64 -> tensor<1x16xi64>
      %73 = arith.muli %71, %72 : tensor<1x16xi64>
      %74 = tt.splat %arg1 : !tt.ptr<f16> -> tensor<1x16x!tt.ptr<f16>>
      %75 = tt.addptr %74, %73 : tensor<1x16x!tt.ptr<f16>>, tensor<1x16xi64>
      %76 = tt.expand_dims %45 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
      %77 = tt.broadcast %75 : tensor<1x16x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
      %78 = tt.broadcast %76 : tensor<16x1xi32> -> tensor<16x16xi32>
      %79 = tt.addptr %77, %78 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
      %80 = tt.splat %arg9 : i32 -> tensor<16x1xi32>
      %81 = arith.cmpi slt, %76, %80 : tensor<16x1xi32>
      %82 = tt.broadcast %81 : tensor<16x1xi1> -> tensor<16x16xi1>
      %83 = tt.load %79, %82, %cst : tensor<16x16x!tt.ptr<f16>>
      %84 = tt.dot %63, %83, %arg11, inputPrecision = tf32 : tensor<16x16xf16> * tensor<16x16xf16> -> tensor<16x16xf32>
      scf.yield %84 : tensor<16x16xf32>
    }
    %21 = tt.splat %arg3 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %22 = tt.addptr %21, %10 : tensor<16x!tt.ptr<f32>>, tensor<16xi64>
    %23 = tt.load %22 : tensor<16x!tt.ptr<f32>> // fault: out-of-bounds
    %24 = tt.expand_dims %23 {axis = 1 : i32} : tensor<16xf32> -> tensor<16x1xf32>
    %25 = tt.broadcast %24 : tensor<16x1xf32> -> tensor<16x16xf32>
    %26 = arith.mulf %20, %25 : tensor<16x16xf32>
    %27 = tt.expand_dims %10 {axis = 1 : i32} : tensor<16xi64> -> tensor<16x1xi64>
    %28 = arith.extsi %arg8 : i32 to i64
    %29 = tt.splat %28 : i64 -> tensor<16x1xi64>
    %30 = arith.muli %27, %29 : tensor<16x1xi64>
    %31 = tt.splat %arg2 : !tt.ptr<f16> -> tensor<16x1x!tt.ptr<f16>>
    %32 = tt.addptr %31, %30 : tensor<16x1x!tt.ptr<f16>>, tensor<16x1xi64>
    %33 = tt.expand_dims %19 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %34 = tt.broadcast %32 : tensor<16x1x!tt.ptr<f16>> -> tensor<16x16x!tt.ptr<f16>>
    %35 = tt.broadcast %33 : tensor<1x16xi32> -> tensor<16x16xi32>
    %36 = tt.addptr %34, %35 : tensor<16x16x!tt.ptr<f16>>, tensor<16x16xi32>
    %37 = arith.truncf %26 : tensor<16x16xf32> to tensor<16x16xf16>
    %38 = tt.expand_dims %13 {axis = 1 : i32} : tensor<16xi1> -> tensor<16x1xi1>
    %39 = tt.splat %arg8 : i32 -> tensor<1x16xi32>
    %40 = arith.cmpi slt, %33, %39 : tensor<1x16xi32>
    %41 = tt.broadcast %38 : tensor<16x1xi1> -> tensor<16x16xi1>
    %42 = tt.broadcast %40 : tensor<1x16xi1> -> tensor<16x16xi1>
    %43 = arith.andi %41, %42 : tensor<16x16xi1>
    tt.store %36, %37, %43 : tensor<16x16x!tt.ptr<f16>>
    tt.return
  }
}

// -----

// Pad stores masked lanes.
// grid: 1
// arguments: random:50 random:64 50
module {
  tt.func public @pad_stores_masked_lanes(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32) attributes {noinline = false} {
    %cst = arith.constant dense<2.000000e+00> : tensor<64xf32>
    %0 = tt.make_range {end = 64 : i32, start = 0 : i32} : tensor<64xi32>
    %1 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>>
    %2 = tt.addptr %1, %0 : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
    %3 = tt.splat %arg2 : i32 -> tensor<64xi32>
    %4 = arith.cmpi slt, %0, %3 : tensor<64xi32>
    %5 = tt.load %2, %4 : tensor<64x!tt.ptr<f32>> // fault: undefined-value
    %6 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>>
    %7 = tt.addptr %6, %0 : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
    %8 = arith.mulf %5, %cst : tensor<64xf32>
    tt.store %7, %8 : tensor<64x!tt.ptr<f32>> // fault: undefined-value
    tt.return
  }
}

// -----

// Softmax mask off by one.
// grid: 4
// arguments: random:11x77 random:11x77 77 11 77
module {
  tt.func public @softmax_mask_off_by_one(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32, %arg3: i32, %arg4: i32) attributes {noinline = false} {
    %cst = arith.constant dense<0xFF800000> : tensor<128xf32>
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32>
    %1 = tt.get_program_id x : i32
    %2 = tt.get_num_programs x : i32
    scf.for %arg5 = %1 to %arg3 step %2  : i32 {
      %3 = arith.muli %arg5, %arg2 : i32
      %4 = tt.addptr %arg0, %3 : !tt.ptr<f32>, i32
      %5 = tt.splat %4 : !tt.ptr<f32> -> tensor<128x!tt.ptr<f32>>
      %6 = tt.addptr %5, %0 : tensor<128x!tt.ptr<f32>>, tensor<128xi32>
      %7 = tt.splat %arg4 : i32 -> tensor<128xi32>
      %8 = arith.cmpi sle, %0, %7 : tensor<128xi32>
      %9 = tt.load %6, %8, %cst : tensor<128x!tt.ptr<f32>> // fault: out-of-bounds
      %10 = "tt.reduce"(%9) <{axis = 0 : i32}> ({
      ^bb0(%arg6: f32, %arg7: f32):
        %21 = arith.maxnumf %arg6, %arg7 : f32
        tt.reduce.return %21 : f32
      }) : (tensor<128xf32>) -> f32
      %11 = tt.splat %10 : f32 -> tensor<128xf32>
      %12 = arith.subf %9, %11 : tensor<128xf32>
      %13 = math.exp %12 : tensor<128xf32>
      %14 = tt.addptr %arg1, %3 : !tt.ptr<f32>, i32
      %15 = tt.splat %14 : !tt.ptr<f32> -> tensor<128x!tt.ptr<f32>>
      %16 = tt.addptr %15, %0 : tensor<128x!tt.ptr<f32>>, tensor<128xi32>
      %17 = "tt.reduce"(%13) <{axis = 0 : i32}> ({
      ^bb0(%arg6: f32, %arg7: f32):
        %21 = arith.addf %arg6, %arg7 : f32
        tt.reduce.return %21 : f32
      }) : (tensor<128xf32>) -> f32
      %18 = tt.splat %17 : f32 -> tensor<128xf32>
      %19 = arith.divf %13, %18 : tensor<128xf32>
      %20 = arith.cmpi slt, %0, %7 : tensor<128xi32>
      tt.store %16, %19, %20 : tensor<128x!tt.ptr<f32>>
    } {tt.num_stages = 2 : i32}
    tt.return
  }
}

// -----

// Stencil in place.
// grid: 3 2
// arguments: random:19x21 @0 19 21
module {
  tt.func public @stencil_in_place(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg2: i32, %arg3: i32) attributes {noinline = false} {
    %c0_i32 = arith.constant 0 : i32
    %cst = arith.constant dense<-1> : tensor<8x16xi32>
    %cst_0 = arith.constant dense<2.500000e-01> : tensor<8x16xf32>
    %cst_1 = arith.constant dense<1> : tensor<8x16xi32>
    %cst_2 = arith.constant dense<0> : tensor<1x16xi32>
    %c1_i32 = arith.constant 1 : i32
    %cst_3 = arith.constant dense<0> : tensor<8x1xi32>
    %c16_i32 = arith.constant 16 : i32
    %c8_i32 = arith.constant 8 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c8_i32 : i32
    %2 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32>
    %3 = tt.expand_dims %2 {axis = 1 : i32} : tensor<8xi32> -> tensor<8x1xi32>
    %4 = tt.splat %1 : i32 -> tensor<8x1xi32>
    %5 = arith.addi %4, %3 : tensor<8x1xi32>
    %6 = tt.get_program_id y : i32
    %7 = arith.muli %6, %c16_i32 : i32
    %8 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %9 = tt.expand_dims %8 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %10 = tt.splat %7 : i32 -> tensor<1x16xi32>
    %11 = arith.addi %10, %9 : tensor<1x16xi32>
    %12 = tt.splat %arg2 : i32 -> tensor<8x1xi32>
    %13 = arith.cmpi slt, %5, %12 : tensor<8x1xi32>
    %14 = tt.splat %arg3 : i32 -> tensor<1x16xi32>
    %15 = arith.cmpi slt, %11, %14 : tensor<1x16xi32>
    %16 = tt.broadcast %13 : tensor<8x1xi1> -> tensor<8x16xi1>
    %17 = tt.broadcast %15 : tensor<1x16xi1> -> tensor<8x16xi1>
    %18 = arith.andi %16, %17 : tensor<8x16xi1>
    %19 = arith.cmpi sgt, %5, %cst_3 : tensor<8x1xi32>
    %20 = arith.subi %arg2, %c1_i32 : i32
    %21 = tt.splat %20 : i32 -> tensor<8x1xi32>
    %22 = arith.cmpi slt, %5, %21 : tensor<8x1xi32>
    %23 = arith.andi %19, %22 : tensor<8x1xi1>
    %24 = arith.cmpi sgt, %11, %cst_2 : tensor<1x16xi32>
    %25 = tt.broadcast %23 : tensor<8x1xi1> -> tensor<8x16xi1>
    %26 = tt.broadcast %24 : tensor<1x16xi1> -> tensor<8x16xi1>
    %27 = arith.andi %25, %26 : tensor<8x16xi1>
    %28 = arith.subi %arg3, %c1_i32 : i32
    %29 = tt.splat %28 : i32 -> tensor<1x16xi32>
    %30 = arith.cmpi slt, %11, %29 : tensor<1x16xi32>
    %31 = tt.broadcast %30 : tensor<1x16xi1> -> tensor<8x16xi1>
    %32 = arith.andi %27, %31 : tensor<8x16xi1>
    %33 = tt.splat %arg3 : i32 -> tensor<8x1xi32>
    %34 = arith.muli %5, %33 : tensor<8x1xi32>
    %35 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<8x1x!tt.ptr<f32>>
    %36 = tt.addptr %35, %34 : tensor<8x1x!tt.ptr<f32>>, tensor<8x1xi32>
    %37 = tt.broadcast %36 : tensor<8x1x!tt.ptr<f32>> -> tensor<8x16x!tt.ptr<f32>>
    %38 = tt.broadcast %11 : tensor<1x16xi32> -> tensor<8x16xi32>
    %39 = tt.addptr %37, %38 : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %40 = arith.subi %c0_i32, %arg3 : i32
    %41 = tt.splat %40 : i32 -> tensor<8x16xi32>
    %42 = tt.addptr %39, %41 : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %43 = tt.load %42, %32 : tensor<8x16x!tt.ptr<f32>> // fault: race
    %44 = tt.splat %arg3 : i32 -> tensor<8x16xi32>
    %45 = tt.addptr %39, %44 : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %46 = tt.load %45, %32 : tensor<8x16x!tt.ptr<f32>> // fault: race
    %47 = arith.addf %43, %46 : tensor<8x16xf32>
    %48 = tt.addptr %39, %cst : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %49 = tt.load %48, %32 : tensor<8x16x!tt.ptr<f32>> // fault: race
    %50 = arith.addf %47, %49 : tensor<8x16xf32>
    %51 = tt.addptr %39, %cst_1 : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %52 = tt.load %51, %32 : tensor<8x16x!tt.ptr<f32>> // fault: race
    %53 = arith.addf %50, %52 : tensor<8x16xf32>
    %54 = tt.splat %arg1 : !tt.ptr<f32> -> tensor<8x1x!tt.ptr<f32>>
    %55 = tt.addptr %54, %34 : tensor<8x1x!tt.ptr<f32>>, tensor<8x1xi32>
    %56 = tt.broadcast %55 : tensor<8x1x!tt.ptr<f32>> -> tensor<8x16x!tt.ptr<f32>>
    %57 = tt.addptr %56, %38 : tensor<8x16x!tt.ptr<f32>>, tensor<8x16xi32>
    %58 = arith.mulf %53, %cst_0 : tensor<8x16xf32>
    %59 = tt.load %39, %18 : tensor<8x16x!tt.ptr<f32>>
    %60 = arith.select %32, %58, %59 : tensor<8x16xi1>, tensor<8x16xf32>
    tt.store %57, %60, %18 : tensor<8x16x!tt.ptr<f32>> // fault: race
    tt.return
  }
}

// -----

// Sum without atomic.
// grid: 4
// arguments: random:64 random:1
module {
  tt.func public @sum_without_atomic(%arg0: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<f32> {tt.divisibility = 16 : i32}) attributes {noinline = false} {
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c16_i32 : i32
    %2 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %3 = tt.splat %1 : i32 -> tensor<16xi32>
    %4 = arith.addi %3, %2 : tensor<16xi32>
    %5 = tt.splat %arg0 : !tt.ptr<f32> -> tensor<16x!tt.ptr<f32>>
    %6 = tt.addptr %5, %4 : tensor<16x!tt.ptr<f32>>, tensor<16xi32>
    %7 = tt.load %6 : tensor<16x!tt.ptr<f32>>
    %8 = tt.reshape %7 allow_reorder : tensor<16xf32> -> tensor<16xf32>
    %9 = "tt.reduce"(%8) <{axis = 0 : i32}> ({
    ^bb0(%arg2: f32, %arg3: f32):
      %12 = arith.addf %arg2, %arg3 : f32
      tt.reduce.return %12 : f32
    }) : (tensor<16xf32>) -> f32
    %10 = tt.load %arg1 : !tt.ptr<f32> // fault: race
    %11 = arith.addf %10, %9 : f32
    tt.store %arg1, %11 : !tt.ptr<f32> // fault: race
    tt.return
  }
}

// -----

// Transpose wrong stride.
// grid: 3 3
// arguments: 37x21[-635,-131,-907,-697,-835,-354,219,-223,-970,978,-533,-261,-941,-853,549,980,-785,-416,-143,-456,-824,-585,372,949,845,-108,349,-48,69,-996,996] 21x37[96] 37 21
module {
  tt.func public @transpose_wrong_stride(%arg0: !tt.ptr<i16> {tt.divisibility = 16 : i32}, %arg1: !tt.ptr<i16> {tt.divisibility = 16 : i32}, %arg2: i32, %arg3: i32) attributes {noinline = false} {
    %c8_i32 = arith.constant 8 : i32
    %c16_i32 = arith.constant 16 : i32
    %0 = tt.get_program_id x : i32
    %1 = arith.muli %0, %c16_i32 : i32
    %2 = tt.make_range {end = 16 : i32, start = 0 : i32} : tensor<16xi32>
    %3 = tt.splat %1 : i32 -> tensor<16xi32>
    %4 = arith.addi %3, %2 : tensor<16xi32>
    %5 = tt.get_program_id y : i32
    %6 = arith.muli %5, %c8_i32 : i32
    %7 = tt.make_range {end = 8 : i32, start = 0 : i32} : tensor<8xi32>
    %8 = tt.splat %6 : i32 -> tensor<8xi32>
    %9 = arith.addi %8, %7 : tensor<8xi32>
    %10 = tt.expand_dims %4 {axis = 1 : i32} : tensor<16xi32> -> tensor<16x1xi32>
    %11 = tt.splat %arg2 : i32 -> tensor<16x1xi32>
    %12 = arith.muli %10, %11 : tensor<16x1xi32>
    %13 = tt.splat %arg0 : !tt.ptr<i16> -> tensor<16x1x!tt.ptr<i16>>
    %14 = tt.addptr %13, %12 : tensor<16x1x!tt.ptr<i16>>, tensor<16x1xi32>
    %15 = tt.expand_dims %9 {axis = 0 : i32} : tensor<8xi32> -> tensor<1x8xi32>
    %16 = tt.broadcast %14 : tensor<16x1x!tt.ptr<i16>> -> tensor<16x8x!tt.ptr<i16>>
    %17 = tt.broadcast %15 : tensor<1x8xi32> -> tensor<16x8xi32>
    %18 = tt.addptr %16, %17 : tensor<16x8x!tt.ptr<i16>>, tensor<16x8xi32>
    %19 = arith.cmpi slt, %10, %11 : tensor<16x1xi32>
    %20 = tt.splat %arg3 : i32 -> tensor<1x8xi32>
    %21 = arith.cmpi slt, %15, %20 : tensor<1x8xi32>
    %22 = tt.broadcast %19 : tensor<16x1xi1> -> tensor<16x8xi1>
    %23 = tt.broadcast %21 : tensor<1x8xi1> -> tensor<16x8xi1>
    %24 = arith.andi %22, %23 : tensor<16x8xi1>
    %25 = tt.load %18, %24 : tensor<16x8x!tt.ptr<i16>> // fault: out-of-bounds
    %26 = tt.expand_dims %9 {axis = 1 : i32} : tensor<8xi32> -> tensor<8x1xi32>
    %27 = tt.splat %arg2 : i32 -> tensor<8x1xi32>
    %28 = arith.muli %26, %27 : tensor<8x1xi32>
    %29 = tt.splat %arg1 : !tt.ptr<i16> -> tensor<8x1x!tt.ptr<i16>>
    %30 = tt.addptr %29, %28 : tensor<8x1x!tt.ptr<i16>>, tensor<8x1xi32>
    %31 = tt.expand_dims %4 {axis = 0 : i32} : tensor<16xi32> -> tensor<1x16xi32>
    %32 = tt.broadcast %30 : tensor<8x1x!tt.ptr<i16>> -> tensor<8x16x!tt.ptr<i16>>
    %33 = tt.broadcast %31 : tensor<1x16xi32> -> tensor<8x16xi32>
    %34 = tt.addptr %32, %33 : tensor<8x16x!tt.ptr<i16>>, tensor<8x16xi32>
    %35 = tt.trans %25 {order = array<i32: 1, 0>} : tensor<16x8xi16> -> tensor<8x16xi16>
    %36 = tt.splat %arg3 : i32 -> tensor<8x1xi32>
    %37 = arith.cmpi slt, %26, %36 : tensor<8x1xi32>
    %38 = tt.splat %arg2 : i32 -> tensor<1x16xi32>
    %39 = arith.cmpi slt, %31, %38 : tensor<1x16xi32>
    %40 = tt.broadcast %37 : tensor<8x1xi1> -> tensor<8x16xi1>
    %41 = tt.broadcast %39 : tensor<1x16xi1> -> tensor<8x16xi1>
    %42 = arith.andi %40, %41 : tensor<8x16xi1>
    tt.store %34, %35, %42 : tensor<8x16x!tt.ptr<i16>>
    tt.return
  }
}
