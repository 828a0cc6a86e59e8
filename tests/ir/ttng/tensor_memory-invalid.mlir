// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{`blockM` is 32}}
#bad = #ttng.tensor_memory_encoding<blockM = 32, blockN = 128, colStride = 1>

// -----

// expected-error @below {{`blockN` is 96}}
#bad = #ttng.tensor_memory_encoding<blockM = 128, blockN = 96, colStride = 1>

// -----

// expected-error @below {{`blockN` is 1024}}
#bad = #ttng.tensor_memory_encoding<blockM = 128, blockN = 1024, colStride = 1>

// -----

// expected-error @below {{`colStride` is 3}}
#bad = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 3>

// -----

// expected-error @below {{gaps of its own}}
#bad = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2, fp4Padded = true>

// -----

// expected-error @below {{start with [1, 0]}}
#bad = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, twoCTAs = true>

// -----

// expected-error @below {{`colStride` is missing}}
#bad = #ttng.tensor_memory_encoding<blockM = 64, blockN = 8>

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
// expected-error @below {{needs `#ttng.tensor_memory`}}
!bad = !ttg.memdesc<128x4xf32, #acc, #ttg.shared_memory>

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
// expected-error @below {{8 to 32 bits}}
!bad = !ttg.memdesc<128x4xf64, #acc, #ttng.tensor_memory, mutable>

// -----

#spaced = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
// expected-error @below {{too few for elements of 32}}
!bad = !ttg.memdesc<128x4xf32, #spaced, #ttng.tensor_memory, mutable>

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
// expected-error @below {{a block of 128 by 4}}
!bad = !ttg.memdesc<64x4xf32, #acc, #ttng.tensor_memory, mutable>

// -----

// expected-error @below {{needs 2 columns}}
!bad = !ttg.memdesc<128x1xf32, #ttng.tensor_memory_encoding<blockM = 64, blockN = 1, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>, #ttng.tensor_memory>

// -----

#scales = #ttng.tensor_memory_scales_encoding<>
// expected-error @below {{a scale has 8 bits}}
!bad = !ttg.memdesc<128x4xf16, #scales, #ttng.tensor_memory, mutable>

// -----

#scales = #ttng.tensor_memory_scales_encoding<>
// expected-error @below {{without an axis of buffers}}
!bad = !ttg.memdesc<2x128x4xi8, #scales, #ttng.tensor_memory, mutable>

// -----

module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "cuda:90"} {
  tt.func @f() {
    // expected-error @below {{`cuda:90` lacks}}
    ttng.tmem_wait load
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32, ttg.target = "hip:gfx942"} {
  tt.func @f() {
    // expected-error @below {{is for `hip:gfx942`}}
    ttng.tmem_wait load
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32, ttg.maxnreg = 1 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32, #rows>, %p: i1) {
    // expected-error @below {{`ttg.maxnreg` is 1}}
    ttng.tmem_store %b, %a, %p : tensor<128x4xf32, #rows> -> !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{must be in tensor memory}}
    %0 = ttng.tmem_alloc : () -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{without contents}}
    %0 = ttng.tmem_alloc : () -> !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory>, %b: tensor<128x4xf32, #rows>, %p: i1) {
    // expected-error @below {{not `mutable`}}
    ttng.tmem_store %b, %a, %p : tensor<128x4xf32, #rows> -> !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x8xf32, #rows>, %p: i1) {
    // expected-error @below {{the tensor has [128, 8]}}
    ttng.tmem_store %b, %a, %p : tensor<128x8xf32, #rows> -> !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2x128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<2x128x4xf32>, %p: i1) {
    // expected-error @below {{must be a matrix}}
    ttng.tmem_store %b, %a, %p : tensor<2x128x4xf32> -> !ttg.memdesc<2x128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#wide = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32, #wide>, %p: i1) {
    // expected-error @below {{its own 32 rows}}
    ttng.tmem_store %b, %a, %p : tensor<128x4xf32, #wide> -> !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#halves = #ttg.linear<{register = [[16, 0]], lane = [[1, 0], [2, 0], [4, 0], [8, 0], [0, 1]], warp = [[32, 0], [64, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x2xf16, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x2xf16, #halves>, %p: i1) {
    // expected-error @below {{consecutive registers}}
    ttng.tmem_store %b, %a, %p : tensor<128x2xf16, #halves> -> !ttg.memdesc<128x2xf16, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#tangled = #ttg.linear<{register = [], lane = [[2, 0], [1, 0], [4, 0], [8, 0], [16, 0]], warp = [[32, 0], [64, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x1xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x1xf32, #tangled>, %p: i1) {
    // expected-error @below {{no instruction moves}}
    ttng.tmem_store %b, %a, %p : tensor<128x1xf32, #tangled> -> !ttg.memdesc<128x1xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc_copies = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[0, 0]]>
#rows2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x4xf32, #acc_copies, #ttng.tensor_memory, mutable>, %b: tensor<256x4xf32, #rows2>, %p: i1) {
    // expected-error @below {{only its own tensor memory}}
    ttng.tmem_store %b, %a, %p : tensor<256x4xf32, #rows2> -> !ttg.memdesc<256x4xf32, #acc_copies, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %b: tensor<128x4xi8>) {
    // expected-error @below {{only a product can read scales}}
    %0 = ttng.tmem_load %a : !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable> -> tensor<128x4xi8>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32, #rows>) {
    // expected-error @below {{come together}}
    %0 = ttng.tmem_load %a {redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #rows>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32, #rows>) {
    // expected-error @below {{there is no `redOp`}}
    %0 = ttng.tmem_load %a {abs = true} : !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #rows>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xi32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xi32, #rows>) {
    // expected-error @below {{only for `f32`}}
    %0:2 = ttng.tmem_load %a {redOp = #ttng.redOp<min>, NaN = true} : !ttg.memdesc<128x4xi32, #acc, #ttng.tensor_memory, mutable> -> tensor<128x4xi32, #rows>, tensor<128xf32>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32>) {
    // expected-error @below {{needs a layout}}
    %0:2 = ttng.tmem_load %a {redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable> -> tensor<128x4xf32>, tensor<128xf32>
    tt.return
  }
}

// -----

#spaced = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf16, #spaced, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf16, #rows>) {
    // expected-error @below {{gaps between them}}
    %0:2 = ttng.tmem_load %a {redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf16, #spaced, #ttng.tensor_memory, mutable> -> tensor<128x4xf16, #rows>, tensor<128xf32>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#x128 = #ttg.linear<{register = [[8, 0], [16, 0]], lane = [[0, 1], [0, 2], [1, 0], [2, 0], [4, 0]], warp = [[32, 0], [64, 0]], block = []}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: tensor<128x4xf32, #x128>) {
    // expected-error @below {{one whole row}}
    %0:2 = ttng.tmem_load %a {redOp = #ttng.redOp<min>} : !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable> -> tensor<128x4xf32, #x128>, tensor<128xf32>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{`resultSegmentSizes` adds up to 2}}
    %0 = "ttng.tmem_load"(%a) <{resultSegmentSizes = array<i32: 1, 1, 0>}> : (!ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>) -> tensor<128x4xf32, #rows>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{in shared memory}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #plain, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{but `dst` has}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf32, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#gaps = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [128, 4]}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #gaps, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{a padded layout}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf32, #gaps, #ttg.shared_memory, mutable>, !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#loose = #ttg.shared_linear<{offset = [[0, 1], [0, 2], [1, 0], [2, 0], [4, 0], [8, 0], [16, 0], [32, 0], [64, 0]]}, alignment = 8>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #loose, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{aligned to 16 bytes}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf32, #loose, #ttg.shared_memory, mutable>, !ttg.memdesc<128x4xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv32t = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 32}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #nv32t, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{neither `transposed`}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x128xf32, #nv32t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xi8, #nv8, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x64xi8, #scales, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{not swizzled}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x64xi8, #nv8, #ttg.shared_memory, mutable>, !ttg.memdesc<128x64xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#flat32 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 32}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #flat32, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{that is swizzled}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x128xf32, #flat32, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#short = #ttng.tensor_memory_encoding<blockM = 64, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf32, #plain, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x4xf32, #short, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{`blockM = 128`}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf32, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<128x4xf32, #short, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x4xf16, #plain, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x4xf16, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{have 32 bits}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x4xf16, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<128x4xf16, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x2xf32, #plain, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x2xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{runs of 2}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<128x2xf32, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<128x2xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain_copies = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[0, 0]]}>
#acc_rows = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]]>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x4xf32, #plain_copies, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<256x4xf32, #acc_rows, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{in the same way}}
    ttng.tmem_copy %a, %b : !ttg.memdesc<256x4xf32, #plain_copies, #ttg.shared_memory, mutable>, !ttg.memdesc<256x4xf32, #acc_rows, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable>) {
    // expected-error @below {{the shape of allocation}}
    %0 = ttng.tmem_subslice %a {dim = 1 : i32, offset = 0 : i32} : !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>) {
    // expected-error @below {{one of the 2 axes}}
    %0 = ttng.tmem_subslice %a {dim = 2 : i32, offset = 0 : i32} : !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>) {
    // expected-error @below {{only axis 0}}
    %0 = ttng.tmem_subslice %a {dim = 0 : i32, offset = 0 : i32} : !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>) {
    // expected-error @below {{do not lie within 128}}
    %0 = ttng.tmem_subslice %a {dim = 1 : i32, offset = 100 : i32} : !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf32, #acc, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
}

// -----

#acc32 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 32, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x128xf32, #acc32, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<256x32xf32, #acc32, #ttng.tensor_memory, mutable, 256x128>) {
    // expected-error @below {{a multiple of 32}}
    %0 = ttng.tmem_subslice %a {dim = 1 : i32, offset = 16 : i32} : !ttg.memdesc<256x128xf32, #acc32, #ttng.tensor_memory, mutable> -> !ttg.memdesc<256x32xf32, #acc32, #ttng.tensor_memory, mutable, 256x128>
    tt.return
  }
}

// -----

#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf16, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x32xf16, #acc, #ttng.tensor_memory, mutable, 128x128>) {
    // expected-error @below {{at bit 16}}
    %0 = ttng.tmem_subslice %a {dim = 1 : i32, offset = 1 : i32} : !ttg.memdesc<128x128xf16, #acc, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x32xf16, #acc, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
}

// -----

#acc_columns = #ttng.tensor_memory_encoding<blockM = 128, blockN = 32, colStride = 1, CGALayout = [[0, 1]]>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #acc_columns, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x64xf32, #acc_columns, #ttng.tensor_memory, mutable, 128x128>) {
    // expected-error @below {{a part in each CTA}}
    %0 = ttng.tmem_subslice %a {dim = 1 : i32, offset = 0 : i32} : !ttg.memdesc<128x128xf32, #acc_columns, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x64xf32, #acc_columns, #ttng.tensor_memory, mutable, 128x128>
    tt.return
  }
}
