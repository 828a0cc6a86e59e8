// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Layouts that are yet to be chosen.
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module {
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @f(%arg0: tensor<128xf32, #gluon.auto_encoding>) {
      %0 = gluon.set_auto_layout %arg0 : tensor<128xf32, #gluon.auto_encoding> -> tensor<128xf32, #blocked>
      %1 = gluon.set_auto_layout %arg0 : tensor<128xf32, #gluon.auto_encoding> -> tensor<128xf32, #gluon.coalesced_encoding>
      tt.return
    }
  }
  module attributes {"ttg.num-warps" = 4 : i32} {
    tt.func @f(%arg0: tensor<16x16xf32, #gluon.auto_encoding>) {
      %0 = tt.trans %arg0 {order = array<i32: 1, 0>} : tensor<16x16xf32, #gluon.auto_encoding> -> tensor<16x16xf32, #gluon.auto_encoding>
      %1 = tt.dot %arg0, %0, %arg0 : tensor<16x16xf32, #gluon.auto_encoding> * tensor<16x16xf32, #gluon.auto_encoding> -> tensor<16x16xf32, #gluon.auto_encoding>
      %2 = tt.reshape %1 : tensor<16x16xf32, #gluon.auto_encoding> -> tensor<256xf32, #gluon.auto_encoding>
      %3 = tt.join %2, %2 : tensor<256xf32, #gluon.auto_encoding> -> tensor<256x2xf32, #gluon.auto_encoding>
      %outLHS, %outRHS = tt.split %3 : tensor<256x2xf32, #gluon.auto_encoding> -> tensor<256xf32, #gluon.auto_encoding>
      %4 = tt.expand_dims %2 {axis = 0 : i32} : tensor<256xf32, #gluon.auto_encoding> -> tensor<1x256xf32, #gluon.auto_encoding>
      %5 = tt.broadcast %4 : tensor<1x256xf32, #gluon.auto_encoding> -> tensor<4x256xf32, #gluon.auto_encoding>
      tt.return
    }
  }
}
