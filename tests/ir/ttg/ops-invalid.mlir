// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xf16, #rows>) {
    // expected-error @below {{one shape}}
    %0 = ttg.convert_layout %a : tensor<16x32xf16, #rows> -> tensor<32x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xf16, #rows>) {
    // expected-error @below {{from one warp to another}}
    %0 = ttg.convert_layout %a {force_warp_shuffle} : tensor<16x32xf16, #rows> -> tensor<16x32xf16, #columns>
    tt.return
  }
}

// -----

tt.func @f(%a: tensor<4xf16>) {
  // expected-error @below {{has no layout}}
  %0 = ttg.convert_layout %a {force_warp_shuffle} : tensor<4xf16> -> tensor<4xf16>
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#wide = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{`f16` or `bf16`}}
    %0 = ttg.fp4_to_fp %a {axis = 1 : i32} : tensor<16x32xi8, #rows> -> tensor<16x64xf32, #wide>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#wide = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{the axis must be a dimension}}
    %0 = ttg.fp4_to_fp %a {axis = 2 : i32} : tensor<16x32xi8, #rows> -> tensor<16x64xf16, #wide>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#wide = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{the shape must be [16, 64]}}
    %0 = ttg.fp4_to_fp %a {axis = 1 : i32} : tensor<16x32xi8, #rows> -> tensor<32x32xf16, #wide>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{both have a layout, or neither}}
    %0 = ttg.fp4_to_fp %a {axis = 1 : i32} : tensor<16x32xi8, #rows> -> tensor<16x64xf16>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#narrow = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{in neighbouring registers}}
    %0 = ttg.fp4_to_fp %a {axis = 1 : i32} : tensor<16x32xi8, #rows> -> tensor<16x64xf16, #narrow>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi8, #rows>) {
    // expected-error @below {{in the thread that gets its elements}}
    %0 = ttg.fp4_to_fp %a {axis = 1 : i32} : tensor<16x32xi8, #rows> -> tensor<16x64xf16, #rows>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{cannot be `pure`}}
  ttg.inline_asm "" {constraints = "r", pure = true} %a : (!ttg.memdesc<16x32xf16, #plain, #smem, mutable>) -> ()
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{each tensor needs a layout}}
  %0 = ttg.inline_asm "" {constraints = "=r", pure = true} : () -> tensor<4xf32>
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{only a module can have `ttg.target`}}
  %0 = ttg.warp_id {ttg.target = "cuda:90"}
  tt.return
}

// -----

tt.func @f() {
  // expected-error @below {{only a module or a `tt.func` can have `ttg.num-warps`}}
  %0 = ttg.warp_id {"ttg.num-warps" = 4 : i32}
  tt.return
}
