// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{must be 2 or more}}
    ttng.cluster_barrier
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{must be 2 or more}}
    ttng.fence_mbarrier_init_release_cluster
    tt.return
  }
}

// -----

module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  // expected-error @below {{inside a function}}
  ttng.cluster_barrier
}

// -----

module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func private @f() attributes {noinline = true} {
    // expected-error @below {{can be inlined}}
    ttng.cluster_barrier
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<128x4xf16, #rows>, %b: !ttg.memdesc<128x4xf16, #plain, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{must be 2 or more}}
    ttng.async_shared_store %a, %b, %c : tensor<128x4xf16, #rows> -> !ttg.memdesc<128x4xf16, #plain, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#each = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#plain_rows = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[1, 0]]}>
#rows2 = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<256x4xf16, #rows2>, %b: !ttg.memdesc<256x4xf16, #plain_rows, #ttg.shared_memory>, %c: !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>) {
    // expected-error @below {{not `mutable`}}
    ttng.async_shared_store %a, %b, %c : tensor<256x4xf16, #rows2> -> !ttg.memdesc<256x4xf16, #plain_rows, #ttg.shared_memory>, !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#each = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
#plain_rows = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[1, 0]]}>
#singles2 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [8, 4], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[1, 0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: tensor<256x4xf16, #singles2>, %b: !ttg.memdesc<256x4xf16, #plain_rows, #ttg.shared_memory, mutable>, %c: !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>) {
    // expected-error @below {{runs of 2 elements}}
    ttng.async_shared_store %a, %b, %c : tensor<256x4xf16, #singles2> -> !ttg.memdesc<256x4xf16, #plain_rows, #ttg.shared_memory, mutable>, !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<4xi32, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a buffer of two `i64`}}
    %0 = ttng.clc_load_result %a : !ttg.memdesc<4xi32, #word, #ttg.shared_memory, mutable> -> i128
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #word, #ttg.shared_memory, mutable, 4>) {
    // expected-error @below {{a whole buffer}}
    %0 = ttng.clc_load_result %a : !ttg.memdesc<2xi64, #word, #ttg.shared_memory, mutable, 4> -> i128
    tt.return
  }
}

// -----

#each = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>) {
    // expected-error @below {{all zeros}}
    %0 = ttng.clc_load_result %a : !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable> -> i128
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #both, #ttg.shared_memory, mutable>, %b: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a barrier of its own}}
    ttng.clc_try_cancel %a, %b : !ttg.memdesc<2xi64, #both, #ttg.shared_memory, mutable>, !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{a tensor of two `i64`}}
    %0 = ttng.clc_try_cancel_sync : tensor<4xi64>
    tt.return
  }
}
