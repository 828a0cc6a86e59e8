// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi32, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a row of `i64`}}
    ttng.inval_barrier %a : !ttg.memdesc<1xi32, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{at most one for each CTA}}
    ttng.inval_barrier %a : !ttg.memdesc<2xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#swizzled = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 2, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #swizzled, #ttg.shared_memory, mutable>) {
    // expected-error @below {{`maxPhase` are 1}}
    ttng.inval_barrier %a : !ttg.memdesc<1xi64, #swizzled, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable, 2>) {
    // expected-error @below {{a whole buffer}}
    ttng.inval_barrier %a : !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable, 2>
    tt.return
  }
}

// -----

#falling = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[2], [1]]}>
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<4xi64, #falling, #ttg.shared_memory, mutable>) {
    // expected-error @below {{must rise}}
    ttng.inval_barrier %a : !ttg.memdesc<4xi64, #falling, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{at least one arrival}}
    ttng.init_barrier %a, 0 : !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>) {
    ttg.warp_specialize()
    default {
      // expected-error @below {{outside `ttg.warp_specialize`}}
      ttng.init_barrier %a, 1 : !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>
      ttg.warp_yield
    } : () -> ()
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{arrive at least once}}
    ttng.arrive_barrier %a, 0 : !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#each = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>, %p: i1) {
    // expected-error @below {{from 0 to 1, but is 2}}
    ttng.barrier_expect %a, 8 {fromCTA = 2 : i32}, %p : !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a word for each CTA}}
    ttng.arrive_barrier %a, 1 {fromCTA = 0 : i32} : !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#word = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>) {
    // expected-error @below {{`multicastCTA` masks}}
    ttng.arrive_barrier %a, 1 {multicastCTA = 1 : i32} : !ttg.memdesc<1xi64, #word, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#both = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[0]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>) {
    // expected-error @below {{a barrier of its own}}
    ttng.arrive_barrier %a, 1 {multicastCTA = 1 : i32} : !ttg.memdesc<1xi64, #both, #ttg.shared_memory, mutable>
    tt.return
  }
}

// -----

#each = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[1]]}>
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%a: !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>) {
    // expected-error @below {{cannot come from another CTA}}
    ttng.arrive_barrier %a, 1 {fromCTA = 0 : i32, multicastCTA = 1 : i32} : !ttg.memdesc<2xi64, #each, #ttg.shared_memory, mutable>
    tt.return
  }
}
