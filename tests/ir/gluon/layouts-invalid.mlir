// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #line>) {
    // expected-error @below {{the source must have the layout}}
    %0 = gluon.set_auto_layout %x : tensor<128xf32, #line> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#auto = #gluon.auto_encoding
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #auto>) {
    // expected-error @below {{not automatic}}
    %0 = gluon.set_auto_layout %x : tensor<128xf32, #auto> -> tensor<128xf32, #auto>
    tt.return
  }
}

// -----

#auto = #gluon.auto_encoding
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #auto>) {
    // expected-error @below {{not automatic}}
    %0 = gluon.set_auto_layout %x : tensor<128xf32, #auto> -> tensor<128xf32>
    tt.return
  }
}

// -----

#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#auto = #gluon.auto_encoding
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #auto>) {
    // expected-error @below {{stays so}}
    %0 = tt.reshape %x : tensor<16x16xf32, #auto> -> tensor<16x16xf32, #ones>
    tt.return
  }
}

// -----

#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#auto = #gluon.auto_encoding
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<16x16xf32, #auto>, %y: tensor<16x16xf32, #ones>) {
    // expected-error @below {{must be one that is yet to be chosen}}
    %0 = tt.dot %y, %y, %x : tensor<16x16xf32, #ones> * tensor<16x16xf32, #ones> -> tensor<16x16xf32, #auto>
    tt.return
  }
}
