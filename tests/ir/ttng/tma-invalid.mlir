// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

// expected-error @below {{not of rank 3}}
!bad = !ttng.tensordesc_im2col<2x8x8xf16>

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{no volatile}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p {isVolatile = true} : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{taken the place of `evict`}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p {evict = 1 : i32} : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{must be a cache policy}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p {cachePolicy = 1 : i32} : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{leaves the second level}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p {cachePolicy = #ttng.cache_policy<l1 = evict_last>} : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{several CTAs hold}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p {multicast} : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{takes 2 coordinates}}
    ttng.async_tma_copy_global_to_local %a[%i] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32, %h: i16) {
    // expected-error @below {{only an im2col}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] offsets = [%h] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttng.tensordesc_im2col<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{3 to 5 coordinates}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p : !ttng.tensordesc_im2col<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttng.tensordesc_im2col<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{go with 1 offset}}
    ttng.async_tma_copy_global_to_local %a[%i, %i, %i] %b, %c, %p : !ttng.tensordesc_im2col<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{not `mutable`}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory>
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
#nv_copies = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[0, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32, "ttng.two-ctas" = false} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv_copies>, %b: !ttg.memdesc<64x64xf16, #nv_copies, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{a barrier of its own}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv_copies>, !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv_copies, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#all4 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0], [0]]}>
#nv_rows4 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0], [2, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, "ttng.two-ctas" = true} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv_rows4>, %b: !ttg.memdesc<64x64xf16, #nv_rows4, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #all4, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{two CTAs of a pair}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv_rows4>, !ttg.memdesc<1xi64, #all4, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv_rows4, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#all4 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0], [0]]}>
#nv_rows4 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0], [2, 0]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv_rows4>, %b: !ttg.memdesc<64x64xf16, #nv_rows4, #ttg.shared_memory, mutable, 128x64>, %c: !ttg.memdesc<1xi64, #all4, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{or in its partner}}
    ttng.async_tma_copy_global_to_local %a[%i, %i] %b, %c, %p : !tt.tensordesc<64x64xf16, #nv_rows4>, !ttg.memdesc<1xi64, #all4, #ttg.shared_memory, mutable> -> !ttg.memdesc<64x64xf16, #nv_rows4, #ttg.shared_memory, mutable, 128x64>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x1x1x1x64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{rank 1 to 5}}
    ttng.async_tma_copy_local_to_global %a[%i, %i, %i, %i, %i, %i] %b : !tt.tensordesc<1x1x1x1x64x64xf16, #nv16>, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xbf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{the memdesc holds `bf16`}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<64x64xbf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{as many elements}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<32x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #plain, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{needs a `#ttg.nvmma_shared`}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<64x64xf16, #plain, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<1x64x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{an axis of buffers}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<1x64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{must hold the memdesc's layout}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16>, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#flat16 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #flat16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{differ in `swizzlingByteWidth`}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #flat16>, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16t = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = true, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16t>, %b: !ttg.memdesc<64x64xf16, #nv16t, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{cannot transpose}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16t>, !ttg.memdesc<64x64xf16, #nv16t, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#padded8 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8, fp4Padded = true}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xi8, #padded8>, %b: !ttg.memdesc<64x64xi8, #padded8, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{out of an `fp4Padded`}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xi8, #padded8>, !ttg.memdesc<64x64xi8, #padded8, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv_rows>, %b: !ttg.memdesc<64x64xf16, #nv_rows, #ttg.shared_memory, mutable, 128x64>, %i: i32) {
    // expected-error @below {{may lie in another's}}
    ttng.async_tma_copy_local_to_global %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv_rows>, !ttg.memdesc<64x64xf16, #nv_rows, #ttg.shared_memory, mutable, 128x64>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %i: i32) {
    // expected-error @below {{no `xor` for `f16`}}
    ttng.async_tma_reduce xor, %a[%i, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#padded8 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 8, fp4Padded = true}>
#offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xi8, #padded8>, %b: !ttg.memdesc<64x64xi8, #padded8, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #offsets>, %d: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, %p: i1, %i: i32) {
    // expected-error @below {{gather into an `fp4Padded`}}
    ttng.async_tma_gather %a[%c, %i] %b, %d, %p : !tt.tensordesc<1x64xi8, #padded8>, tensor<64xi32, #offsets>, i32, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>, !ttg.memdesc<64x64xi8, #padded8, #ttg.shared_memory, mutable>, i1
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<64x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #offsets>, %i: i32) {
    // expected-error @below {{of one row}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<64x64xf16, #nv16>, tensor<64xi32, #offsets>, i32, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<8x8xi32>, %i: i32) {
    // expected-error @below {{must have rank 1}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #nv16>, tensor<8x8xi32>, i32, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#flat16 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #flat16>, %b: !ttg.memdesc<4x64xf16, #flat16, #ttg.shared_memory, mutable>, %c: tensor<4xi32>, %i: i32) {
    // expected-error @below {{8 offsets or more}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #flat16>, tensor<4xi32>, i32, !ttg.memdesc<4x64xf16, #flat16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<32xi32>, %i: i32) {
    // expected-error @below {{32 rows and 64 columns}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #nv16>, tensor<32xi32>, i32, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv64 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 64}>
#offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf64, #nv64>, %b: !ttg.memdesc<64x64xf64, #nv64, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #offsets>, %i: i32) {
    // expected-error @below {{at most 32 bits}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf64, #nv64>, tensor<64xi32, #offsets>, i32, !ttg.memdesc<64x64xf64, #nv64, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#flat16 = #ttg.nvmma_shared<{swizzlingByteWidth = 0, transposed = false, elementBitWidth = 16}>
#offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x8xf16, #flat16>, %b: !ttg.memdesc<64x8xf16, #flat16, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #offsets>, %i: i32) {
    // expected-error @below {{256 bits or more}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x8xf16, #flat16>, tensor<64xi32, #offsets>, i32, !ttg.memdesc<64x8xf16, #flat16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#lone_offsets = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0]}>}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #lone_offsets>, %i: i32) {
    // expected-error @below {{runs of 4}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #nv16>, tensor<64xi32, #lone_offsets>, i32, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv16 = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16}>
#line = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #nv16>, %b: !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #line>, %i: i32) {
    // expected-error @below {{the same offsets}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #nv16>, tensor<64xi32, #line>, i32, !ttg.memdesc<64x64xf16, #nv16, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#nv_rows = #ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 16, CGALayout = [[1, 0]]}>
#offsets2 = #ttg.slice<{dim = 0, parent = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [1, 0], CGALayout = [[0, 0]]}>}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.tensordesc<1x64xf16, #nv_rows>, %b: !ttg.memdesc<64x64xf16, #nv_rows, #ttg.shared_memory, mutable>, %c: tensor<64xi32, #offsets2>, %i: i32) {
    // expected-error @below {{offsets of its own rows}}
    ttng.async_tma_scatter %a[%c, %i] %b : !tt.tensordesc<1x64xf16, #nv_rows>, tensor<64xi32, #offsets2>, i32, !ttg.memdesc<64x64xf16, #nv_rows, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.ptr<i8>, %i: i32, %l: i64) {
    // expected-error @below {{`fill_mode` must be from 0 to 1}}
    ttng.tensormap_create %a, %a, [%i, %i], [%i, %i], [%l], [%i, %i] {elem_type = 6 : i32, fill_mode = 2 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32, i64, i32, i32) -> ()
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.ptr<i8>) {
    // expected-error @below {{at least one axis}}
    ttng.tensormap_create %a, %a, [], [], [], [] {elem_type = 6 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>) -> ()
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !tt.ptr<i8>, %i: i32, %l: i64) {
    // expected-error @below {{1 value for `global_stride`}}
    ttng.tensormap_create %a, %a, [%i, %i], [%i, %i], [%l, %l], [%i, %i] {elem_type = 6 : i32, fill_mode = 0 : i32, interleave_layout = 0 : i32, swizzle_mode = 3 : i32} : (!tt.ptr<i8>, !tt.ptr<i8>, i32, i32, i32, i32, i64, i64, i32, i32) -> ()
    tt.return
  }
}
