// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x4xf16, #rows>, %b: tensor<128x4xf16, #rows>) {
    // expected-error @below {{takes 3 operands}}
    %0 = ttng.packed_arith fma %a, %b : (tensor<128x4xf16, #rows>, tensor<128x4xf16, #rows>) -> tensor<128x4xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x4xf8E5M2, #rows>, %b: tensor<128x4xf8E5M2, #rows>) {
    // expected-error @below {{no packed `min`}}
    %0 = ttng.packed_arith min %a, %b : (tensor<128x4xf8E5M2, #rows>, tensor<128x4xf8E5M2, #rows>) -> tensor<128x4xf8E5M2, #rows>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<4xf16>, %b: tensor<4xf16>) {
    // expected-error @below {{needs a layout}}
    %0 = ttng.packed_arith add %a, %b : (tensor<4xf16>, tensor<4xf16>) -> tensor<4xf16>
    tt.return
  }
}

// -----

#pairs = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x1xf16, #pairs>, %b: tensor<128x1xf16, #pairs>) {
    // expected-error @below {{holds only 1}}
    %0 = ttng.packed_arith add %a, %b : (tensor<128x1xf16, #pairs>, tensor<128x1xf16, #pairs>) -> tensor<128x1xf16, #pairs>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x8xf16, #rows>, %b: tensor<128x4xf16, #rows>) {
    // expected-error @below {{the result's shape}}
    %0 = ttng.packed_arith add %a, %b : (tensor<128x8xf16, #rows>, tensor<128x4xf16, #rows>) -> tensor<128x4xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#wide = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x4xf16, #wide>, %b: tensor<128x4xf16, #rows>) {
    // expected-error @below {{in the register in which}}
    %0 = ttng.packed_arith add %a, %b : (tensor<128x4xf16, #wide>, tensor<128x4xf16, #rows>) -> tensor<128x4xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x4xi8, #rows>, %b: tensor<128x4xf8E5M2, #rows>) {
    // expected-error @below {{two elements for each byte}}
    %0 = ttng.packed_arith add %a, %b : (tensor<128x4xi8, #rows>, tensor<128x4xf8E5M2, #rows>) -> tensor<128x4xf8E5M2, #rows>
    tt.return
  }
}
