// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @matmul(%arg0: vector<8x128xf32>, %arg1: vector<128x128xf32>, %arg2: vector<8x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<128x128xbf16>, %arg5: vector<8x128xi8>, %arg6: vector<128x128xi8>, %arg7: vector<8x128xi32>, %arg8: vector<2x8x128xf32>, %arg9: vector<2x128x128xf32>, %arg10: vector<8xf32>, %arg11: vector<1x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>) {
    %0 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.matmul %arg0, %arg1, %arg2 <transpose_rhs = true, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.matmul %arg0, %arg1, %arg2 <transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %4 = tpu.matmul %arg0, %arg1, %arg2 <precision = fp32, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %5 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16x3, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %6 = tpu.matmul %arg3, %arg4, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xbf16>, vector<128x128xbf16>, vector<8x128xf32> -> vector<8x128xf32>
    %7 = tpu.matmul %arg5, %arg6, %arg7 <dimension_numbers = <[1], [1], [0], [0], [0, 0, 1, 0], [], []>, transpose_lhs_hint = false> : vector<8x128xi8>, vector<128x128xi8>, vector<8x128xi32> -> vector<8x128xi32>
    %8 = tpu.matmul %arg0, %arg2, %arg1 <dimension_numbers = <[0], [0], [1], [1], [0, 1, 1, 1], [], []>, transpose_lhs_hint = true> : vector<8x128xf32>, vector<8x128xf32>, vector<128x128xf32> -> vector<128x128xf32>
    %9 = tpu.matmul %arg8, %arg9, %arg8 <precision = fp32, dimension_numbers = <[2], [1], [1], [2], [0, 0, 0, 1, 1, 2], [0], [0]>, transpose_lhs_hint = false> : vector<2x8x128xf32>, vector<2x128x128xf32>, vector<2x8x128xf32> -> vector<2x8x128xf32>
    %10 = tpu.matmul %arg10, %arg0, %arg11 <dimension_numbers = <[0], [0], [], [1], [1, 1], [], []>, transpose_lhs_hint = false> : vector<8xf32>, vector<8x128xf32>, vector<1x128xf32> -> vector<1x128xf32>
    %11 = tpu.matmul %arg0, %arg1, %arg2 <dimension_numbers = <[1], [0], [0], [1], [0, 0, 1, 1], [], []>, transpose_lhs_hint = false> : vector<8x128xf32>, vector<128x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>, vector<8x128xi32>, vector<128x128xf32>, vector<2x8x128xf32>, vector<1x128xf32>, vector<8x128xf32>
  }
  func.func @matmul_push_rhs(%arg0: vector<128x128xbf16>) {
    tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
    tpu.matmul_push_rhs %arg0 <mxu_index = 1, staging_register = 1> : vector<128x128xbf16>
    tpu.matmul_push_rhs %arg0 <mxu_index = 1, transpose = true> : vector<128x128xbf16>
    tpu.matmul_push_rhs %arg0 <mxu_index = 1> : vector<128x128xbf16>
    return
  }
  func.func @matmul_acc_lhs(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
    tpu.matmul_acc_lhs 0, %arg0 <mxu_index = 0> : vector<8x128xbf16>
    tpu.matmul_acc_lhs 16, %arg1 <mxu_index = 1, load_staged_rhs = 0> : vector<8x128xf32>
    return
  }
  func.func @matmul_pop() -> (vector<8x128xf32>, vector<8x128xi32>) {
    %0 = tpu.matmul_pop 0 <mxu_index = 0> : vector<8x128xf32>
    %1 = tpu.matmul_pop 16 <mxu_index = 1> : vector<8x128xi32>
    return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
  }
  func.func @matmul_lhs_fifo(%arg0: vector<8x128xbf16>, %arg1: vector<8x128xf32>) {
    tpu.matmul_lhs_fifo %arg0 <mxu_index = 0> : vector<8x128xbf16>
    tpu.matmul_lhs_fifo %arg1 <mxu_index = 1, load_staged_rhs = 1> : vector<8x128xf32>
    return
  }
  func.func @matmul_pop_fifo() -> (vector<8x128xf32>, vector<8x128xi32>) {
    %0 = tpu.matmul_pop_fifo 0 : vector<8x128xf32>
    %1 = tpu.matmul_pop_fifo 1 : vector<8x128xi32>
    return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
  }
}
