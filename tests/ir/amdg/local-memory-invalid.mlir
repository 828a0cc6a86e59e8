// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#transposed = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
  tt.func @f(%l: !ttg.memdesc<16x64xi8, #transposed, #smem, mutable>) {
    // expected-error @below {{`#ttg.dot_op` layout}}
    %0 = amdg.local_load_packed_transposed %l : !ttg.memdesc<16x64xi8, #transposed, #smem, mutable> -> tensor<32x32xi8, #mma>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#lhs = #ttg.dot_op<{opIdx = 0, parent = #mma, kWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
  tt.func @f(%l: !ttg.memdesc<16x64xi8, #plain, #smem, mutable>) {
    // expected-error @below {{dimension 0 must vary fastest}}
    %0 = amdg.local_load_packed_transposed %l : !ttg.memdesc<16x64xi8, #plain, #smem, mutable> -> tensor<32x32xi8, #lhs>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#mma = #ttg.amd_mfma<{version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>
#rhs = #ttg.dot_op<{opIdx = 1, parent = #mma, kWidth = 16}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32, "ttg.threads-per-warp" = 64 : i32} {
  tt.func @f(%l: !ttg.memdesc<16x64xi8, #plain, #smem, mutable>) {
    // expected-error @below {{twice the source}}
    %0 = amdg.local_load_packed_transposed %l : !ttg.memdesc<16x64xi8, #plain, #smem, mutable> -> tensor<32x32xi8, #rhs>
    tt.return
  }
}
