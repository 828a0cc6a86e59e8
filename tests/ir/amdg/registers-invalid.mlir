// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>) {
    // expected-error @below {{one element type and one rank}}
    %0 = amdg.extract_slice %x [0, 0] : tensor<128x32xf32, #rows> to tensor<128x16xf16, #rows>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<8x8xf32>) {
    // expected-error @below {{spreads it over threads}}
    %0 = amdg.extract_slice %x [0, 0] : tensor<8x8xf32> to tensor<8x4xf32>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>) {
    // expected-error @below {{it needs 2 offsets}}
    %0 = amdg.extract_slice %x [0] : tensor<128x32xf32, #rows> to tensor<128x16xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>) {
    // expected-error @below {{do not fit}}
    %0 = amdg.extract_slice %x [0, 17] : tensor<128x32xf32, #rows> to tensor<128x16xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>) {
    // expected-error @below {{do not fit}}
    %0 = amdg.extract_slice %x [0, -8] : tensor<128x32xf32, #rows> to tensor<128x16xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>) {
    // expected-error @below {{would change threads}}
    %0 = amdg.extract_slice %x [0, 0] : tensor<128x32xf32, #rows> to tensor<128x16xf32, #columns>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<256x32xf32, #rows>) {
    // expected-error @below {{does not hold it}}
    %0 = amdg.extract_slice %x [16, 0] : tensor<256x32xf32, #rows> to tensor<128x32xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{1 source or more}}
    %0 = "amdg.concat"() : () -> tensor<128x32xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x16xf32, #rows>, %y: tensor<128x32xf32, #rows>) {
    // expected-error @below {{must have one type}}
    %0 = amdg.concat %x, %y : tensor<128x16xf32, #rows>, tensor<128x32xf32, #rows> -> tensor<128x32xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x32xf32, #rows>, %y: tensor<128x32xf32, #rows>) {
    // expected-error @below {{larger than the result}}
    %0 = amdg.concat %x, %y : tensor<128x32xf32, #rows>, tensor<128x32xf32, #rows> -> tensor<128x16xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x16xf32, #rows>, %y: tensor<128x16xf32, #rows>) {
    // expected-error @below {{room for 4 such tiles}}
    %0 = amdg.concat %x, %y : tensor<128x16xf32, #rows>, tensor<128x16xf32, #rows> -> tensor<256x32xf32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x16xf32, #rows>, %y: tensor<128x16xf32, #rows>) {
    // expected-error @below {{would change threads}}
    %0 = amdg.concat %x, %y : tensor<128x16xf32, #rows>, tensor<128x16xf32, #rows> -> tensor<128x32xf32, #columns>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 8], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#second = #ttg.linear<{register = [[0, 1], [0, 4], [0, 8]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = [[0, 2]]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128x16xf32, #second>, %y: tensor<128x16xf32, #second>) {
    // expected-error @below {{does not hold it}}
    %0 = amdg.concat %x, %y : tensor<128x16xf32, #second>, tensor<128x16xf32, #second> -> tensor<128x32xf32, #rows>
    tt.return
  }
}

// -----

#square = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#turned = #ttg.linear<{register = [[1, 0], [0, 1]], lane = [[0, 2], [0, 4], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<64x8xf32, #square>) {
    // expected-error @below {{one shape}}
    %0 = amdg.in_thread_transpose %x : tensor<64x8xf32, #square> -> tensor<64x16xf32, #turned>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<128xf32, #line>) {
    // expected-error @below {{must be a matrix}}
    %0 = amdg.in_thread_transpose %x : tensor<128xf32, #line> -> tensor<128xf32, #line>
    tt.return
  }
}

// -----

#square = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
#turned = #ttg.linear<{register = [[1, 0], [0, 1]], lane = [[0, 2], [0, 4], [2, 0], [4, 0], [8, 0]], warp = [[16, 0], [32, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<64x8xf32, #turned>) {
    // expected-error @below {{must have a blocked layout}}
    %0 = amdg.in_thread_transpose %x : tensor<64x8xf32, #turned> -> tensor<64x8xf32, #square>
    tt.return
  }
}

// -----

#square = #ttg.blocked<{sizePerThread = [2, 2], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%x: tensor<64x8xf32, #square>) {
    // expected-error @below {{with the registers [[1, 0], [0, 1]]}}
    %0 = amdg.in_thread_transpose %x : tensor<64x8xf32, #square> -> tensor<64x8xf32, #square>
    tt.return
  }
}
