// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<1xi64, #flat, #smem, mutable>) {
    // expected-error @below {{1 or more}}
    amdg.init_barrier %b, 0 : !ttg.memdesc<1xi64, #flat, #smem, mutable>
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<1xi64, #flat, #smem, mutable>) {
    // expected-error @below {{1 or more}}
    %0 = amdg.arrive_barrier %b, 0 : !ttg.memdesc<1xi64, #flat, #smem, mutable> -> i32
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<1xi32, #flat, #smem, mutable>) {
    // expected-error @below {{a row of `i64`}}
    amdg.init_barrier %b, 1 : !ttg.memdesc<1xi32, #flat, #smem, mutable>
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<2xi64, #flat, #smem, mutable>) {
    // expected-error @below {{at most one for each CTA}}
    amdg.init_barrier %b, 1 : !ttg.memdesc<2xi64, #flat, #smem, mutable>
    tt.return
  }
}

// -----

#shuffled = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[2], [1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<4xi64, #shuffled, #smem, mutable>) {
    // expected-error @below {{in order}}
    amdg.init_barrier %b, 1 : !ttg.memdesc<4xi64, #shuffled, #smem, mutable>
    tt.return
  }
}

// -----

#flat = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%b: !ttg.memdesc<1xi64, #flat, #smem, mutable, 2>) {
    // expected-error @below {{a whole buffer}}
    amdg.init_barrier %b, 1 : !ttg.memdesc<1xi64, #flat, #smem, mutable, 2>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{2 CTAs or more}}
    amdg.cluster_barrier_arrive
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f() {
    // expected-error @below {{2 CTAs or more}}
    amdg.cluster_barrier_wait
    tt.return
  }
}
