// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Tensor descriptors.
module {
  tt.func @blocks(%arg0: !tt.ptr<i8>, %arg1: i32, %arg2: i64, %arg3: tensor<8xi32>) {
    %0 = tt.make_tensor_descriptor %arg0, [%arg1, %arg1], [%arg2, %arg2] : <i8>, <1x32xui8>
    %1 = tt.make_tensor_descriptor %arg0, [%arg1], [%arg2] {padding = 2 : i32} : <i8>, <32xi8>
    %2 = tt.descriptor_load %0[%arg1, %arg1] : !tt.tensordesc<1x32xui8> -> tensor<32xi8>
    %3 = tt.descriptor_load %1[%arg1] {cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_normal>} : !tt.tensordesc<32xi8> -> tensor<32xi8>
    tt.descriptor_store %1[%arg1], %2 : !tt.tensordesc<32xi8>, tensor<32xi8>
    tt.descriptor_reduce max, %1[%arg1], %3 : !tt.tensordesc<32xi8>, tensor<32xi8>
    %4 = tt.descriptor_gather %0[%arg3, %arg1] : (!tt.tensordesc<1x32xui8>, tensor<8xi32>, i32) -> tensor<8x32xi8>
    tt.descriptor_scatter %0[%arg3, %arg1], %4 : !tt.tensordesc<1x32xui8>, tensor<8xi32>, i32, tensor<8x32xi8>
    tt.return
  }
}
