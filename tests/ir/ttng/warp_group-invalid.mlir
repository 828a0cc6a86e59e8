// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf16, #plain, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{`b` needs a `#ttg.nvmma_shared`}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf16, #plain, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<64x64xf16, #rows>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{in registers, `a` needs}}
    %0 = ttng.warp_group_dot %a, %b, %c : tensor<64x64xf16, #rows> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
#thin_lhs = #ttg.dot_op<{opIdx = 0, parent = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>, kWidth = 1}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<64x64xf16, #thin_lhs>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{`kWidth` must be 2}}
    %0 = ttng.warp_group_dot %a, %b, %c : tensor<64x64xf16, #thin_lhs> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{have no product}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma_v2 = #ttg.nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 8]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma_v2>) {
    // expected-error @below {{of version 3}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma_v2>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<32x64xf32, #mma>) {
    // expected-error @below {{tiles of 64 by 8}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<32x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xi16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{cannot multiply `i16`}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xi16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv8 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#mma = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xf8E5M2, #nv8, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf8E5M2, #nv8, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma>) {
    // expected-error @below {{must be 32 or more}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xf8E5M2, #nv8, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf8E5M2, #nv8, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#mma_two = #ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [2, 1], instrShape = [16, 64, 16]}>
module attributes {"ttg.num-warps" = 2 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64x64xf32, #mma_two>) {
    // expected-error @below {{groups of 4}}
    %0 = ttng.warp_group_dot %a, %b, %c : !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> * !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable> -> tensor<64x64xf32, #mma_two>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{a value to wait for}}
    "ttng.warp_group_dot_wait"() <{pendings = 0 : i32}> : () -> ()
    tt.return
  }
}
