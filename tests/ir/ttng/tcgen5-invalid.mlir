// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{have no product}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2x128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<2x64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<2x128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{not batches}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<2x128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<2x64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<2x128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xi16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{cannot multiply `i16`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xi16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#nv32 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf32, #nv32, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{must both hold}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf32, #nv32, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#spaced = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xbf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf16, #spaced, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{cannot be summed in `f16`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xbf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf16, #spaced, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#flat16 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x8xf16, #flat16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<8x128xf16, #flat16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{contracts 16 values}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x8xf16, #flat16, #ttg.shared_memory, mutable>, !ttg.memdesc<8x128xf16, #flat16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#nv32 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #nv32, #ttg.shared_memory, mutable>, %p: i1) {
    // expected-error @below {{`d` needs a `#ttng}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #nv32, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#fp4 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, fp4Padded = true>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #fp4, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{cannot be `fp4Padded`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #fp4, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#spaced = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 2>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #spaced, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`a` must have `colStride = 1`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #spaced, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#fp4 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, fp4Padded = true>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #fp4, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{only a scaled product}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #fp4, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#short = #ttng.tensor_memory_encoding<blockM = 64, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #short, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #short, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{between one another}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #short, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #short, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #plain, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`a` needs a `#ttg.nvmma_shared`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf16, #acc, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`colStride` must be 2}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf16, #acc, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc512 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 512, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x512xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x512xf32, #acc512, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{at most 256 columns}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x512xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x512xf32, #acc512, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1) {
    // expected-error @below {{has `is_async`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p, %d[%p] : !ttg.memdesc<128x64xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv16, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#nv_columns = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1]]}>
#pair = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv_columns, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`twoCTAs = false`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv_columns, #ttg.shared_memory, mutable>, !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv_columns = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 1]]}>
#pair = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
#acc_rows = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]]>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x64xf16, #acc_rows, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv_columns, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`a` must have `twoCTAs = true`}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p {two_ctas} : !ttg.memdesc<256x64xf16, #acc_rows, #ttng.tensor_memory, mutable>, !ttg.memdesc<64x128xf16, #nv_columns, #ttg.shared_memory, mutable>, !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#nv_copies = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#pair = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]], twoCTAs = true>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv_copies, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{start with [0, 1]}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p {two_ctas} : !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv_copies, #ttg.shared_memory, mutable>, !ttg.memdesc<256x128xf32, #pair, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#acc_rows = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[1, 0]]>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv_rows, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<256x128xf32, #acc_rows, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{split `b` along}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<256x128xf32, #acc_rows, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#nv_copies = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
#acc_copies = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, CGALayout = [[0, 0]]>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xf16, #nv_copies, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<256x128xf32, #acc_copies, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{step through `d` by [[128, 0]]}}
    ttng.tc_gen5_mma %a, %b, %c, %p, %p : !ttg.memdesc<256x64xf16, #nv_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xf16, #nv_copies, #ttg.shared_memory, mutable>, !ttg.memdesc<256x128xf32, #acc_copies, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{at most 4 buffers}}
    ttng.tc_gen5_commit %a descs %a, %a, %a, %a, %a : !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a barrier of its own}}
    ttng.tc_gen5_commit %a : !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv8 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#short = #ttng.tensor_memory_encoding<blockM = 64, blockN = 128, colStride = 1>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf8E4M3FN, #nv8, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #short, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`blockM = 128`}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x128xf8E4M3FN, #nv8, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #short, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xi8, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{not `i8` as `e4m3`}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x128xi8, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#fp4 = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1, fp4Padded = true>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xf8E5M2, #fp4, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{held as `i8`}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e2m1 rhs = e4m3 : !ttg.memdesc<128x64xf8E5M2, #fp4, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x64xi8, #acc, #ttng.tensor_memory, mutable>, %b: !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`fp4Padded = true`}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e2m1 rhs = e4m3 : !ttg.memdesc<128x64xi8, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flat8 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x16xi8, #flat8, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<16x128xi8, #plain, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{contracts 64 values}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e2m1 rhs = e2m1 : !ttg.memdesc<128x16xi8, #flat8, #ttg.shared_memory, mutable>, !ttg.memdesc<16x128xi8, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#scales = #ttng.tensor_memory_scales_encoding<>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<64x128xi8, #nv8t, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<64x128xi8, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x8xi8, #scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{neighbours lie along}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e2m1 rhs = e2m1 : !ttg.memdesc<64x128xi8, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<64x128xi8, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x8xi8, #scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x8xi8, #scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}

// -----

#nv8 = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 8}>
#nv8t = #ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = true, elementBitWidth = 8}>
#acc = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#deep_scales = #ttng.tensor_memory_scales_encoding<blockRepOrder = kThenMn>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf8E4M3FN, #nv8, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, %d: !ttg.memdesc<128x4xi8, #deep_scales, #ttng.tensor_memory, mutable>, %p: i1) {
    // expected-error @below {{`blockRepOrder = mnThenK`}}
    ttng.tc_gen5_mma_scaled %a, %b, %c, %d, %d, %p, %p lhs = e4m3 rhs = e4m3 : !ttg.memdesc<128x128xf8E4M3FN, #nv8, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf8E4M3FN, #nv8t, #ttg.shared_memory, mutable>, !ttg.memdesc<128x128xf32, #acc, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #deep_scales, #ttng.tensor_memory, mutable>, !ttg.memdesc<128x4xi8, #deep_scales, #ttng.tensor_memory, mutable>
    tt.return
  }
}
