module {
  func.func @conversions(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) {
    %0 = tpu.fptosi %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
    %1 = tpu.fptoui %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xi32>
    %2 = tpu.sitofp %arg1 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
    %3 = tpu.uitofp %arg1 <rounding_mode = towards_zero> : vector<8x128xi32> -> vector<8x128xf32>
    %4 = tpu.truncf %arg0 <rounding_mode = towards_zero> : vector<8x128xf32> -> vector<8x128xbf16>
    %5 = tpu.extf %4 : vector<8x128xbf16> -> vector<8x128xf32>
    %6 = tpu.stochastic_convert %arg0, %arg1 : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xbf16>
    %7 = tpu.stochastic_convert_elementwise %arg0, %arg1 <dst_type = bf16> : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xi32>
    %8 = tpu.bitcast %arg0 : vector<8x128xf32> -> vector<8x128xi32>
    %9 = tpu.bitcast_vreg %arg0 : vector<8x128xf32> -> vector<8x128xi32>
    return
  }
  func.func @elementwise(%arg0: vector<8x128xf32>, %arg1: i32) {
    %0 = tpu.reciprocal %arg0 <approx = true> : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.logistic %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.reduce_precision %arg0 <exponent_bits = 5, mantissa_bits = 10> : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.weird %arg0 : vector<8x128xf32> -> vector<8x128xi1>
    %4 = tpu.iota <dimensions = [0]> : vector<8x128xi32>
    "tpu.prng_set_seed_32"(%arg1) : (i32) -> ()
    %5 = "tpu.prng_random_bits"() : () -> vector<8x128xi32>
    return
  }
  func.func @packing(%arg0: vector<8x128xf32>, %arg1: index) {
    %0 = tpu.create_mask[%arg1, %arg1] [%arg1, %arg1] : vector<8x128xi1>
    %1 = tpu.create_subelement_mask 0, 3 : vector<8x128x2xi1>
    %2 = tpu.mask_cast %0 : vector<8x128xi1> -> vector<8x128x2xi1>
    %3 = tpu.pack_vmsk %0, %0 <positions = [0, 1]> : vector<8x128xi1>, vector<8x128xi1> -> vector<8x128x2xi1>
    %4 = tpu.pack_subelements %arg0, %arg0 <positions = [0, 1], pack_format = compressed> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128x2xbf16>
    %5 = tpu.unpack_subelements %4, 0 <pack_format = compressed> : vector<8x128x2xbf16> -> vector<8x128xf32>
    %6 = tpu.pack_elementwise %arg0, %arg0 <target_type = bf16> : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xi32>
    %7 = tpu.unpack_elementwise %6, 1 <source_type = bf16> : vector<8x128xi32> -> vector<8x128xf32>
    return
  }
  func.func @products(%arg0: vector<8x128xbf16>, %arg1: vector<128x128xbf16>, %arg2: vector<8x128xf32>) {
    %0 = tpu.matmul %arg0, %arg1, %arg2 <precision = bf16, transpose_lhs_hint = false> : vector<8x128xbf16>, vector<128x128xbf16>, vector<8x128xf32> -> vector<8x128xf32>
    tpu.matmul_push_rhs %arg1 <mxu_index = 1> : vector<128x128xbf16>
    tpu.matmul_acc_lhs 0, %arg0 <mxu_index = 1> : vector<8x128xbf16>
    %1 = tpu.matmul_pop 0 <mxu_index = 1> : vector<8x128xf32>
    tpu.matmul_lhs_fifo %arg0 <mxu_index = 1> : vector<8x128xbf16>
    %2 = tpu.matmul_pop_fifo 1 : vector<8x128xf32>
    return
  }
  func.func @convolution(%arg0: vector<1x8x128xf32>, %arg1: vector<3x128x128xf32>, %arg2: vector<1x6x128xf32>) {
    %0 = tpu.conv %arg0, %arg1, %arg2 <dimension_numbers = <0, 2, [1], 1, 2, [0], 0, 2, [1]>, window_strides = [1], padding = [0, 0], lhs_dilation = [1], rhs_dilation = [1], window_reversal = [false]> : vector<1x8x128xf32>, vector<3x128x128xf32>, vector<1x6x128xf32> -> vector<1x6x128xf32>
    return
  }
  func.func @reductions(%arg0: vector<8x128xf32>) {
    %0 = tpu.reduce <sum>, %arg0 [0] : vector<8x128xf32> -> vector<1x128xf32>
    %1 = tpu.reduce_index %arg0 <axis = 1, kind = arg_max> : vector<8x128xf32> -> vector<8x1xi32>
    %2 = tpu.all_reduce %arg0 <dim = 0, kind = sum> : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.scan <sum>, %arg0 <dimension = 0> : vector<8x128xf32>,  -> vector<8x128xf32>
    return
  }
  func.func @shapes(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: i32) {
    %0 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<1024xf32>
    %1 = tpu.transpose %arg0, [1, 0] : vector<8x128xf32> -> vector<128x8xf32>
    %2 = tpu.concatenate %arg0, %arg0 in 1 : vector<8x128xf32>, vector<8x128xf32> -> vector<8x256xf32>
    %3 = tpu.gather %arg0[[7, 6, 5, 4, 3, 2, 1, 0]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
    %4 = tpu.dynamic_gather %arg0[%arg1] in [1] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
    %5 = tpu.dynamic_rotate %arg0 by %arg2 dim 1 : vector<8x128xf32>, i32 -> vector<8x128xf32>
    %6 = tpu.sublane_shuffle %arg0, %arg0, [0, 8, 1, 9, 2, 10, 3, 11] : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %7 = tpu.broadcast_in_sublanes %arg0, 0 : vector<8x128xf32> -> vector<8x128xf32>
    %8 = tpu.roll_vectors %arg0, %arg0 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
    %9:2 = tpu.unroll_vectors %8 : vector<16x128xf32> -> vector<8x128xf32>, vector<8x128xf32>
    %10 = tpu.assume_layout %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    return
  }
}
