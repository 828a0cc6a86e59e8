// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<128x2xi8, #ones>) {
    // expected-error @below {{the axis must be}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 2 : i32} : tensor<128x32xi8, #pairs>, tensor<128x2xi8, #ones> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<64x2xi8, #ones>) {
    // expected-error @below {{the scales must have the shape}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x32xi8, #pairs>, tensor<64x2xi8, #ones> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<128x2xi8>) {
    // expected-error @below {{both have a layout, or neither}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x32xi8, #pairs>, tensor<128x2xi8> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<128x16xi8, #ones>) {
    // expected-error @below {{first 8 registers must share a scale}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x32xi8, #pairs>, tensor<128x16xi8, #ones> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<128x2xi8, #columns>) {
    // expected-error @below {{needs scales whose}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x32xi8, #pairs>, tensor<128x2xi8, #columns> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x16xi8, #pairs>, %s: tensor<128x2xi8, #ones>) {
    // expected-error @below {{two elements for each byte}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x16xi8, #pairs>, tensor<128x2xi8, #ones> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx1250"} {
  tt.func @f(%x: tensor<128x32xi8, #pairs>, %s: tensor<128x64xbf16, #rows>) {
    // expected-error @below {{the scales must be `i8`}}
    %0 = amdg.scaled_upcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x32xi8, #pairs>, tensor<128x64xbf16, #rows> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#square = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx950"} {
  tt.func @f(%x: tensor<128x64xf8E5M2, #square>, %s: tensor<128x64xi8, #square>) {
    // expected-error @below {{first 4 registers must hold neighbours}}
    %0 = amdg.scaled_upcast_fp8 %x scale %s : tensor<128x64xf8E5M2, #square>, tensor<128x64xi8, #square> -> tensor<128x64xbf16, #square>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x64xf8E5M2, #rows>, %s: tensor<128x64xi8, #columns>) {
    // expected-error @below {{one encoding}}
    %0 = amdg.scaled_upcast_fp8 %x scale %s : tensor<128x64xf8E5M2, #rows>, tensor<128x64xi8, #columns> -> tensor<128x64xbf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#pairs = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x64xbf16, #rows>, %s: tensor<128x16xi8, #ones>) {
    // expected-error @below {{a multiple of 4 elements}}
    %0 = amdg.scaled_downcast_fp4 %x scale %s {axis = 1 : i32} : tensor<128x64xbf16, #rows>, tensor<128x16xi8, #ones> -> tensor<128x32xi8, #pairs>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x64xbf16, #rows>, %s: tensor<128x64xi8, #rows>) {
    // expected-error @below {{a multiple of 8 elements}}
    %0 = amdg.scaled_downcast_fp8 %x scale %s {axis = 1 : i32} : tensor<128x64xbf16, #rows>, tensor<128x64xi8, #rows> -> tensor<128x64xf8E5M2, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#ones = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x64xbf16, #columns>, %s: tensor<128x2xi8, #ones>) {
    // expected-error @below {{one shape and one layout}}
    %0 = amdg.scaled_downcast_fp8 %x scale %s {axis = 1 : i32} : tensor<128x64xbf16, #columns>, tensor<128x2xi8, #ones> -> tensor<128x64xf8E5M2, #rows>
    tt.return
  }
}
