// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// What Triton 3.9 writes and jaxlib's Triton does not have.
module {
  tt.func @kernel(%arg0: tensor<4xf32>) {
    %0 = tt.cat %arg0, %arg0 : tensor<4xf32> -> tensor<8xf32>
    %1 = tt.reshape %0 allow_reorder : tensor<8xf32> -> tensor<2x4xf32>
    %2 = tt.reshape %0 allow_reorder efficient_layout : tensor<8xf32> -> tensor<4x2xf32>
    ttg.barrier all
    ttg.barrier none
    ttg.barrier local|global_write
    "ttg.barrier"() <{addrSpace = 1 : i32}> {my.note} : () -> ()
    tt.return
  }
}
