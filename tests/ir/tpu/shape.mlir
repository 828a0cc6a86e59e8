// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
module {
  func.func @reshape(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>) -> (vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>) {
    %0 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<1024xf32>
    %1 = tpu.reshape %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %2 = tpu.reshape %arg1 : vector<2x8x128xf32> -> vector<16x128xf32>
    return %0, %1, %2 : vector<1024xf32>, vector<8x128xf32>, vector<16x128xf32>
  }
  func.func @transpose(%arg0: vector<8x128xf32>, %arg1: vector<2x8x128xf32>, %arg2: vector<f32>) -> (vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>) {
    %0 = tpu.transpose %arg0, [1, 0] : vector<8x128xf32> -> vector<128x8xf32>
    %1 = tpu.transpose %arg1, [1, 0, 2] : vector<2x8x128xf32> -> vector<8x2x128xf32>
    %2 = tpu.transpose %arg0, [0, 1] : vector<8x128xf32> -> vector<8x128xf32>
    %3 = tpu.transpose %arg2, [] : vector<f32> -> vector<f32>
    return %0, %1, %2, %3 : vector<128x8xf32>, vector<8x2x128xf32>, vector<8x128xf32>, vector<f32>
  }
  func.func @concatenate(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<1x128xf32>, %arg3: vector<8xi1>) -> (vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>) {
    %0 = tpu.concatenate %arg0, %arg1 in 0 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
    %1 = tpu.concatenate %arg0, %arg1, %arg0 in 1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32> -> vector<8x384xf32>
    %2 = tpu.concatenate %arg0, %arg2 in 0 : vector<8x128xf32>, vector<1x128xf32> -> vector<9x128xf32>
    %3 = tpu.concatenate %arg3, %arg3 in 0 : vector<8xi1>, vector<8xi1> -> vector<16xi1>
    return %0, %1, %2, %3 : vector<16x128xf32>, vector<8x384xf32>, vector<9x128xf32>, vector<16xi1>
  }
  func.func @gather(%arg0: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>) {
    %0 = tpu.gather %arg0[[7, 6, 5, 4, 3, 2, 1, 0]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.gather %arg0[[0, 0]] in 1 : vector<8x128xf32> -> vector<8x2xf32>
    %2 = tpu.gather %arg0[[]] in 0 : vector<8x128xf32> -> vector<8x128xf32>
    return %0, %1, %2 : vector<8x128xf32>, vector<8x2xf32>, vector<8x128xf32>
  }
  func.func @dynamic_gather(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>, %arg2: vector<16x128xf32>, %arg3: vector<8x128xbf16>, %arg4: vector<8x128xi16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>) {
    %0 = tpu.dynamic_gather %arg0[%arg1] in [1] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
    %1 = tpu.dynamic_gather %arg2[%arg1] in [0] : vector<16x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
    %2 = tpu.dynamic_gather %arg3[%arg4] in [0, 1] : vector<8x128xbf16>, vector<8x128xi16> -> vector<8x128xbf16>
    %3 = tpu.dynamic_gather %arg0[%arg1] in [] : vector<8x128xf32>, vector<8x128xi32> -> vector<8x128xf32>
    return %0, %1, %2, %3 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>, vector<8x128xf32>
  }
  func.func @dynamic_rotate(%arg0: vector<8x128xf32>, %arg1: i32, %arg2: vector<8x128xbf16>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>) {
    %0 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 : vector<8x128xf32>, i32 -> vector<8x128xf32>
    %1 = tpu.dynamic_rotate %arg0 by %arg1 dim 1 <stride = 2, stride_dimension = 0> : vector<8x128xf32>, i32 -> vector<8x128xf32>
    %2 = tpu.dynamic_rotate %arg2 by %arg1 dim 0 <stride = 0, stride_dimension = 1> : vector<8x128xbf16>, i32 -> vector<8x128xbf16>
    return %0, %1, %2 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xbf16>
  }
  func.func @sublane_shuffle(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<8x128x2xbf16>) -> (vector<8x128xf32>, vector<8x128x2xbf16>) {
    %0 = tpu.sublane_shuffle %arg0, %arg1, [0, 8, 1, 9, 2, 10, 3, 15] : vector<8x128xf32>, vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.sublane_shuffle %arg2, %arg2, [0, 0, 0, 0, 0, 0, 0, 0] : vector<8x128x2xbf16>, vector<8x128x2xbf16> -> vector<8x128x2xbf16>
    return %0, %1 : vector<8x128xf32>, vector<8x128x2xbf16>
  }
  func.func @broadcast_in_sublanes(%arg0: vector<8x128xf32>, %arg1: vector<8x128xi32>) -> (vector<8x128xf32>, vector<8x128xi32>) {
    %0 = tpu.broadcast_in_sublanes %arg0, 0 : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.broadcast_in_sublanes %arg1, 120 : vector<8x128xi32> -> vector<8x128xi32>
    return %0, %1 : vector<8x128xf32>, vector<8x128xi32>
  }
  func.func @roll_vectors(%arg0: vector<8x128xf32>, %arg1: vector<8x128xf32>, %arg2: vector<f32>) -> (vector<16x128xf32>, vector<f32>) {
    %0 = tpu.roll_vectors %arg0, %arg1 : vector<8x128xf32>, vector<8x128xf32> -> vector<16x128xf32>
    %1 = tpu.roll_vectors %arg2 : vector<f32> -> vector<f32>
    return %0, %1 : vector<16x128xf32>, vector<f32>
  }
  func.func @unroll_vectors(%arg0: vector<16x128xf32>, %arg1: vector<8x128xf32>) -> (vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>) {
    %0:2 = tpu.unroll_vectors %arg0 : vector<16x128xf32> -> vector<8x128xf32>, vector<8x128xf32>
    %1 = tpu.unroll_vectors %arg1 : vector<8x128xf32> -> vector<8x128xf32>
    return %0#0, %0#1, %1 : vector<8x128xf32>, vector<8x128xf32>, vector<8x128xf32>
  }
  func.func @assume_layout(%arg0: vector<8x128xf32>, %arg1: memref<16x128xf32, #tpu.memory_space<vmem>>, %arg2: i32) -> (vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32) {
    %0 = tpu.assume_layout %arg0 : vector<8x128xf32> -> vector<8x128xf32>
    %1 = tpu.assume_layout %arg1 : memref<16x128xf32, #tpu.memory_space<vmem>> -> memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>
    %2 = tpu.assume_layout %arg2 : i32 -> i32
    return %0, %1, %2 : vector<8x128xf32>, memref<16x128xf32, #tpu.tiled<(8,128),[1,1]>, #tpu.memory_space<vmem>>, i32
  }
  func.func @transpose_scalable(%arg0: vector<[8]x4xf32>) {
    %0 = tpu.transpose %arg0, [1, 0] : vector<[8]x4xf32> -> vector<4x[8]xf32>
    return
  }
}
