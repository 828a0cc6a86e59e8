module {
  tt.func @splats(%arg0: f32, %arg1: tensor<1xi32>) -> (tensor<4xf32>, tensor<4xi32>, tensor<4x1xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<8x4xf32>, tensor<1xi32>, tensor<2xi32>) {
    %cst = arith.constant dense<3> : tensor<1xi32>
    %0 = ub.poison : i32
    %cst_0 = arith.constant dense<1.500000e+00> : tensor<4xf32>
    %1 = tt.splat %0 : i32 -> tensor<4xi32>
    %2 = tt.splat %arg0 : f32 -> tensor<4x1xf32>
    %3 = tt.splat %arg0 : f32 -> tensor<2x2xf32>
    %4 = tt.splat %arg0 : f32 -> tensor<4x8xf32>
    %5 = tt.trans %4 {order = array<i32: 1, 0>} : tensor<4x8xf32> -> tensor<8x4xf32>
    %6 = tt.make_range {end = 5 : i32, start = 3 : i32} : tensor<2xi32>
    tt.return %cst_0, %1, %2, %3, %4, %5, %cst, %6 : tensor<4xf32>, tensor<4xi32>, tensor<4x1xf32>, tensor<2x2xf32>, tensor<4x8xf32>, tensor<8x4xf32>, tensor<1xi32>, tensor<2xi32>
  }
  tt.func @constants() -> (tensor<1x2x2xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<4x4xi32>, tensor<4x1xi32>, tensor<4x4xi32>) {
    %cst = arith.constant dense<7> : tensor<4x4xi32>
    %cst_0 = arith.constant dense<7> : tensor<4x1xi32>
    %cst_1 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    %cst_2 = arith.constant dense<[[1, 2, 3, 4]]> : tensor<1x4xi32>
    %cst_3 = arith.constant dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi32>
    %cst_4 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
    %0 = tt.trans %cst_1 {order = array<i32: 1, 0>} : tensor<2x2xi32> -> tensor<2x2xi32>
    %1 = tt.broadcast %cst_2 : tensor<1x4xi32> -> tensor<4x4xi32>
    tt.return %cst_3, %cst_4, %0, %1, %cst_0, %cst : tensor<1x2x2xi32>, tensor<4xi32>, tensor<2x2xi32>, tensor<4x4xi32>, tensor<4x1xi32>, tensor<4x4xi32>
  }
  tt.func @broadcasts(%arg0: tensor<1x1xf32>) -> (tensor<1x1xf32>, tensor<4x8xf32>, tensor<4x2x1xf32>) {
    %0 = tt.broadcast %arg0 : tensor<1x1xf32> -> tensor<4x8xf32>
    %1 = tt.expand_dims %arg0 {axis = 2 : i32} : tensor<1x1xf32> -> tensor<1x1x1xf32>
    %2 = tt.broadcast %1 : tensor<1x1x1xf32> -> tensor<4x2x1xf32>
    tt.return %arg0, %0, %2 : tensor<1x1xf32>, tensor<4x8xf32>, tensor<4x2x1xf32>
  }
  tt.func @reshapes(%arg0: tensor<8xf32>) -> (tensor<8xf32>, tensor<4x2xf32>, tensor<8xf32>, tensor<4x2xf32>) {
    %0 = tt.reshape %arg0 : tensor<8xf32> -> tensor<2x4xf32>
    %1 = tt.reshape %arg0 : tensor<8xf32> -> tensor<4x2xf32>
    %2 = tt.reshape %0 efficient_layout : tensor<2x4xf32> -> tensor<4x2xf32>
    tt.return %arg0, %1, %arg0, %2 : tensor<8xf32>, tensor<4x2xf32>, tensor<8xf32>, tensor<4x2xf32>
  }
  tt.func @transposes(%arg0: tensor<2x4x8xf32>) -> (tensor<2x4x8xf32>, tensor<8x4x2xf32>, tensor<2x4x8xf32>) {
    %0 = tt.trans %arg0 {order = array<i32: 2, 1, 0>} : tensor<2x4x8xf32> -> tensor<8x4x2xf32>
    tt.return %arg0, %0, %arg0 : tensor<2x4x8xf32>, tensor<8x4x2xf32>, tensor<2x4x8xf32>
  }
  tt.func @pairs(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>, %arg2: tensor<4x2xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4x2xf32>, tensor<4x2xf32>) {
    %outLHS, %outRHS = tt.split %arg2 : tensor<4x2xf32> -> tensor<4xf32>
    %0 = tt.join %outRHS, %outLHS : tensor<4xf32> -> tensor<4x2xf32>
    tt.return %arg0, %arg1, %arg2, %0 : tensor<4xf32>, tensor<4xf32>, tensor<4x2xf32>, tensor<4x2xf32>
  }
  tt.func @bitcasts(%arg0: f16) -> (f16, bf16, f16, i16) {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = tt.bitcast %arg0 : f16 -> i16
    %1 = tt.bitcast %0 : i16 -> bf16
    %2 = tt.bitcast %0 : i16 -> f16
    %3 = tt.bitcast %cst : f16 -> i16
    tt.return %arg0, %1, %2, %3 : f16, bf16, f16, i16
  }
  tt.func @floats(%arg0: f32) -> (f32, f8E5M2, tensor<4xf8E4M3FN>, f8E4M3FNUZ, f16) {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f8E5M2
    %cst_1 = arith.constant dense<-0.000000e+00> : tensor<4xf8E4M3FN>
    %cst_2 = arith.constant 0.000000e+00 : f8E4M3FNUZ
    %0 = tt.fp_to_fp %cst, rounding = rtne : f32 -> f16
    tt.return %arg0, %cst_0, %cst_1, %cst_2, %0 : f32, f8E5M2, tensor<4xf8E4M3FN>, f8E4M3FNUZ, f16
  }
  tt.func @pointers(%arg0: !tt.ptr<f32>, %arg1: i64, %arg2: tensor<4x!tt.ptr<f32>>) -> (!tt.ptr<f32>, tensor<4x!tt.ptr<f32>>, !tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>) {
    %cst = arith.constant dense<4> : tensor<4xi64>
    %c-2_i64 = arith.constant -2 : i64
    %c4_i64 = arith.constant 4 : i64
    %c6_i64 = arith.constant 6 : i64
    %0 = tt.ptr_to_int %arg0 : !tt.ptr<f32> -> i64
    %1 = tt.bitcast %arg0 : !tt.ptr<f32> -> !tt.ptr<i8>
    %2 = tt.addptr %arg0, %c-2_i64 : !tt.ptr<f32>, i64
    %3 = arith.addi %0, %c6_i64 : i64
    %4 = tt.int_to_ptr %3 : i64 -> !tt.ptr<f32>
    %5 = arith.addi %0, %arg1 : i64
    %6 = tt.int_to_ptr %5 : i64 -> !tt.ptr<f32>
    %7 = arith.muli %arg1, %c4_i64 : i64
    %8 = arith.addi %0, %7 : i64
    %9 = tt.int_to_ptr %8 : i64 -> !tt.ptr<f32>
    %10 = tt.addptr %arg2, %cst : tensor<4x!tt.ptr<f32>>, tensor<4xi64>
    tt.return %arg0, %arg2, %arg0, %1, %2, %4, %6, %9, %10 : !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>, !tt.ptr<f32>, !tt.ptr<i8>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, !tt.ptr<f32>, tensor<4x!tt.ptr<f32>>
  }
  tt.func @masks(%arg0: tensor<2x!tt.ptr<f32>>, %arg1: tensor<2xf32>, %arg2: !tt.ptr<f32>, %arg3: f32) -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32) {
    %cst = arith.constant dense<false> : tensor<2xi1>
    %cst_0 = arith.constant dense<[true, false]> : tensor<2xi1>
    %0 = tt.load %arg0 {isVolatile = true, note} : tensor<2x!tt.ptr<f32>>
    %1 = tt.load %arg0, %cst : tensor<2x!tt.ptr<f32>>
    %2 = tt.load %arg0, %cst_0, %arg1 : tensor<2x!tt.ptr<f32>>
    %3 = tt.load %arg2 : !tt.ptr<f32>
    %4 = tt.load %arg2 {isVolatile = true} : !tt.ptr<f32>
    tt.store %arg0, %arg1 {ignore_cta, note} : tensor<2x!tt.ptr<f32>>
    tt.store %arg0, %arg1, %cst_0 : tensor<2x!tt.ptr<f32>>
    tt.store %arg2, %arg3 : !tt.ptr<f32>
    tt.atomic_store relaxed, gpu, %arg0, %arg1 : tensor<2x!tt.ptr<f32>>
    tt.atomic_store release, gpu, %arg2, %arg3 : !tt.ptr<f32>
    tt.return %0, %arg1, %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, f32
  }
  tt.func @annotations(%arg0: i32) -> (i32, i32) {
    %0 = tt.annotate %arg0 {tt.divisibility = 16 : i32} : i32
    tt.return %arg0, %0 : i32, i32
  }
  tt.func @barriers() {
    gpu.barrier scope <subgroup>
    gpu.barrier
    tt.return
  }
  tt.func @atomics(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: tensor<2xi32>) -> (i32, i32, i32, i32, tensor<2xi32>) {
    %false = arith.constant false
    %0 = tt.atomic_rmw add, relaxed, gpu, %arg0, %arg1 : (!tt.ptr<i32>, i32) -> i32
    %1 = tt.atomic_rmw add, relaxed, gpu, %arg0, %arg1, %false : (!tt.ptr<i32>, i32, i1) -> i32
    %2 = tt.atomic_load relaxed, gpu, %arg0 : (!tt.ptr<i32>) -> i32
    %3 = tt.atomic_load relaxed, gpu, %arg0, %false : (!tt.ptr<i32>, i1) -> i32
    %4 = tt.histogram %arg2 : tensor<2xi32> -> tensor<2xi32>
    tt.return %0, %1, %2, %3, %4 : i32, i32, i32, i32, tensor<2xi32>
  }
  tt.func @expanded_reshapes(%arg0: tensor<8xf32>) -> (tensor<8xf32>, tensor<4x2xf32>, tensor<1x2x4xf32>, tensor<8xf32>) {
    %0 = tt.expand_dims %arg0 {axis = 1 : i32} : tensor<8xf32> -> tensor<8x1xf32>
    %1 = tt.reshape %0 : tensor<8x1xf32> -> tensor<4x2xf32>
    %2 = tt.reshape %arg0 : tensor<8xf32> -> tensor<2x4xf32>
    %3 = tt.expand_dims %2 {axis = 0 : i32} : tensor<2x4xf32> -> tensor<1x2x4xf32>
    %4 = tt.reshape %0 efficient_layout : tensor<8x1xf32> -> tensor<8xf32>
    tt.return %arg0, %1, %3, %4 : tensor<8xf32>, tensor<4x2xf32>, tensor<1x2x4xf32>, tensor<8xf32>
  }
}
