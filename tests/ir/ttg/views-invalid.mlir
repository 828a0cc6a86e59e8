// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, %b: i32) {
  // expected-error @below {{the source's element}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf32, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, %b: i32) {
  // expected-error @below {{the source's layout}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #flipped, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, %b: i32) {
  // expected-error @below {{must have the shape [16, 32]}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<32x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, %b: i32) {
  // expected-error @below {{its allocation must have its shape}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable, 3x16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x8x32xf16, #plain, #smem, mutable, 3x16x32>, %b: i32) {
  // expected-error @below {{index first}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x8x32xf16, #plain, #smem, mutable, 3x16x32> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable, 2x3x16x32>, %b: i32) {
  // expected-error @below {{as many dimensions as its allocation}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable, 2x3x16x32> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, %b: i32) {
  // expected-error @below {{a first dimension that counts buffers}}
  %0 = ttg.memdesc_index %a[%b] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{it needs 2 offsets}}
  %0 = ttg.memdesc_subslice %a[0] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{the source's rank}}
  %0 = ttg.memdesc_subslice %a[0, 0, 0] : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable, 3x16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{the source's allocation}}
  %0 = ttg.memdesc_subslice %a[0, 0] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
tt.func @f(%a: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>) {
  // expected-error @below {{must be in shared memory}}
  %0 = ttg.memdesc_subslice %a[0, 0] : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{at the offset 16 does not fit in 16}}
  %0 = ttg.memdesc_subslice %a[16, 0] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{at the offset -8 does not fit}}
  %0 = ttg.memdesc_subslice %a[-8, 0] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{a multiple of the size, 8}}
  %0 = ttg.memdesc_subslice %a[4, 0] : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#swizzled = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 8, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #swizzled, #smem, mutable>) {
  // expected-error @below {{cuts through the layout's swizzle}}
  %0 = ttg.memdesc_subslice %a[0, 0] : !ttg.memdesc<16x32xf16, #swizzled, #smem, mutable> -> !ttg.memdesc<4x32xf16, #swizzled, #smem, mutable, 16x32>
  tt.return
}

// -----

#padded = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<2x16x32xf16, #padded, #smem, mutable>) {
  // expected-error @below {{padded buffers can be cut only one at a time}}
  %0 = ttg.memdesc_subslice %a[0, 0, 0] : !ttg.memdesc<2x16x32xf16, #padded, #smem, mutable> -> !ttg.memdesc<2x8x32xf16, #padded, #smem, mutable, 2x16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{must name each of the source's 2 dimensions once}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 1>} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{must be one buffer}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 0, 2, 1>} : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<3x32x16xf16, #flipped, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{the result must be [32, 16]}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{no element can move}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<32x16xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem>) {
  // expected-error @below {{both be `mutable`, or neither}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #plain, #smem> -> !ttg.memdesc<32x16xf16, #flipped, #smem, mutable>
  tt.return
}

// -----

#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#padded = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #padded, #smem, mutable>) {
  // expected-error @below {{the padding of the source}}
  %0 = ttg.memdesc_trans %a {order = array<i32: 1, 0>} : !ttg.memdesc<16x32xf16, #padded, #smem, mutable> -> !ttg.memdesc<32x16xf16, #flipped, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{the number of elements must stay the same}}
  %0 = ttg.memdesc_reshape %a : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<256xf16, #flat, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>) {
  // expected-error @below {{reshape first}}
  %0 = ttg.memdesc_reshape %a : !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32> -> !ttg.memdesc<256xf16, #flat, #smem, mutable>
  tt.return
}

// -----

#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #flipped, #smem, mutable>) {
  // expected-error @below {{no element can move}}
  %0 = ttg.memdesc_reshape %a : !ttg.memdesc<16x32xf16, #flipped, #smem, mutable> -> !ttg.memdesc<512xf16, #flat, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#parts = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #parts, #smem, mutable>) {
  // expected-error @below {{a partitioned layout}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x32xf16, #parts, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#padded = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #padded, #smem, mutable>) {
  // expected-error @below {{both be padded, or neither}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x32xf16, #padded, #smem, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#padded = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<8x32xf16, #padded, #smem, mutable, 16x32>) {
  // expected-error @below {{a padded source must have whole buffers}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<8x32xf16, #padded, #smem, mutable, 16x32> -> !ttg.memdesc<16x32xf16, #padded, #smem, mutable>
  tt.return
}

// -----

#padded = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #padded, #smem, mutable>) {
  // expected-error @below {{in bytes must stay}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x32xf16, #padded, #smem, mutable> -> !ttg.memdesc<16x32xi8, #padded, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>) {
  // expected-error @below {{in the source's memory}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{reinterpret first}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>) {
  // expected-error @below {{takes 2048 bytes, but the source has only 1024}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x32xf16, #plain, #smem, mutable> -> !ttg.memdesc<16x32xf32, #plain, #smem, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
tt.func @f(%a: !ttg.memdesc<16x16xf16, #plain, #smem, mutable, 16x32>) {
  // expected-error @below {{only 32 before its first gap}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<16x16xf16, #plain, #smem, mutable, 16x32> -> !ttg.memdesc<16xi32, #flat, #smem, mutable>
  tt.return
}

// -----

#split = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[1, 0]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<8x32xf16, #split, #smem, mutable, 16x32>) {
    // expected-error @below {{a part in each CTA}}
    %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<8x32xf16, #split, #smem, mutable, 16x32> -> !ttg.memdesc<2x2xf16, #split, #smem, mutable>
    tt.return
  }
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
tt.func @f(%a: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>) {
  // expected-error @below {{takes 256 columns}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable> -> !ttg.memdesc<2x128x128xf32, #tmem, #ttng.tensor_memory, mutable>
  tt.return
}

// -----

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
#tmem64 = #ttng.tensor_memory_encoding<blockM = 64, blockN = 128, colStride = 1>
tt.func @f(%a: !ttg.memdesc<64x128xf32, #tmem64, #ttng.tensor_memory, mutable>) {
  // expected-error @below {{takes 128 rows}}
  %0 = ttg.memdesc_reinterpret %a : !ttg.memdesc<64x128xf32, #tmem64, #ttng.tensor_memory, mutable> -> !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
  tt.return
}
