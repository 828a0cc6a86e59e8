// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
tt.func @f() {
  // expected-error @below {{must be in shared memory}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f() {
  // expected-error @below {{without contents must be `mutable`}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<16x32xf16, #plain, #smem>
  tt.return
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
tt.func @f() {
  // expected-error @below {{must be all of its allocation}}
  %0 = ttg.local_alloc : () -> !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xi32, #rows>) {
    // expected-error @below {{the memdesc holds `f16`, but the tensor holds `i32`}}
    %0 = ttg.local_alloc %a : (tensor<16x32xi32, #rows>) -> !ttg.memdesc<16x32xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32>) {
    // expected-error @below {{the memdesc has the shape [8, 32]}}
    %0 = ttg.local_load %a : !ttg.memdesc<8x32xf16, #plain, #smem, mutable, 16x32> -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32xf16, #flat, #smem, mutable>) {
    // expected-error @below {{the rank of the memdesc's layout, 1}}
    %0 = ttg.local_load %a : !ttg.memdesc<16x32xf16, #flat, #smem, mutable> -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32xf16, #rows>, %b: !ttg.memdesc<16x32xf16, #plain, #smem>) {
    // expected-error @below {{not `mutable`}}
    ttg.local_store %a, %b : tensor<16x32xf16, #rows> -> !ttg.memdesc<16x32xf16, #plain, #smem>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<16x32x!tt.ptr<f16>, #rows>, %b: !ttg.memdesc<16x32xf16, #plain, #smem>) {
    // expected-error @below {{not `mutable`}}
    %0 = ttg.async_copy_global_to_local %a, %b : tensor<16x32x!tt.ptr<f16>, #rows> -> !ttg.memdesc<16x32xf16, #plain, #smem>
    tt.return
  }
}

// -----

tt.func @f(%a: i32) {
  // expected-error @below {{must be a `!ttg.async.token`}}
  %0 = "ttg.async_wait"(%a) <{num = 0 : i32}> : (i32) -> !ttg.async.token
  tt.return
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#tmem = #ttng.tensor_memory_encoding<blockM = 128, blockN = 128, colStride = 1>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, %b: tensor<16x32xi32, #rows>) {
    // expected-error @below {{must be in shared memory}}
    %0 = ttg.local_gather %a[%b] {axis = 0 : i32} : !ttg.memdesc<128x128xf32, #tmem, #ttng.tensor_memory, mutable>, tensor<16x32xi32, #rows> -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, %b: tensor<16x32xi32, #rows>) {
    // expected-error @below {{one shape and one layout}}
    %0 = ttg.local_gather %a[%b] {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, tensor<16x32xi32, #rows> -> tensor<16x32xf16, #columns>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, %b: tensor<16x32xi32, #rows>) {
    // expected-error @below {{the indices must have the memdesc's rank, 3}}
    %0 = ttg.local_gather %a[%b] {axis = 0 : i32} : !ttg.memdesc<3x16x32xf16, #plain, #smem, mutable>, tensor<16x32xi32, #rows> -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, %b: tensor<16x32xi32, #rows>) {
    // expected-error @below {{one of the memdesc's 2 dimensions, but is -1}}
    %0 = ttg.local_gather %a[%b] {axis = -1 : i32} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, tensor<16x32xi32, #rows> -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, %b: tensor<16x32xi32, #rows>) {
    // expected-error @below {{the memdesc holds `f16`}}
    ttg.local_scatter %a[%b], %b {axis = 0 : i32} : !ttg.memdesc<16x32xf16, #plain, #smem, mutable>, tensor<16x32xi32, #rows>, tensor<16x32xi32, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32xf16, #plain, #smem>, %b: tensor<16x32xf16, #rows>, %c: tensor<16x32xi32, #rows>) {
    // expected-error @below {{not `mutable`}}
    %0 = ttg.local_atomic_scatter_rmw exch, %a[%c], %b {axis = 0 : i32} : (!ttg.memdesc<16x32xf16, #plain, #smem>, tensor<16x32xf16, #rows>, tensor<16x32xi32, #rows>) -> tensor<16x32xf16, #rows>
    tt.return
  }
}

// -----

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<16x32x!tt.ptr<f16>, #plain, #smem, mutable>, %b: tensor<16x32x!tt.ptr<f16>, #rows>, %c: tensor<16x32xi32, #rows>) {
    // expected-error @below {{must be integers or floats}}
    %0 = ttg.local_atomic_scatter_rmw exch, %a[%c], %b {axis = 0 : i32} : (!ttg.memdesc<16x32x!tt.ptr<f16>, #plain, #smem, mutable>, tensor<16x32x!tt.ptr<f16>, #rows>, tensor<16x32xi32, #rows>) -> tensor<16x32x!tt.ptr<f16>, #rows>
    tt.return
  }
}
