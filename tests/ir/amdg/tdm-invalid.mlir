// RUN: smalti-opt %s --split-input-file --verify-diagnostics | FileCheck %s --allow-empty
// CHECK-NOT: module

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32) {
    // expected-error @below {{`add_offsets` must have a value for each}}
    %0 = amdg.update_tensor_descriptor %d add_offsets = [%i] : !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32) {
    // expected-error @below {{`set_bounds` must have a value for each}}
    %0 = amdg.update_tensor_descriptor %d set_bounds = [%i] : !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32) {
    // expected-error @below {{it changes nothing}}
    %0 = amdg.update_tensor_descriptor %d : !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32) {
    // expected-error @below {{`clamp_bounds` goes only with}}
    %0 = amdg.update_tensor_descriptor %d pred = %i {clamp_bounds} : !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<1x65536xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{fit in 16 bits}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<1x65536xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#padded = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16, #padded>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{lays its block out as}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<32x64xf16, #padded> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#padded = #ttg.padded_shared<[64:+4] {order = [1, 0], shape = [32, 64]}>
#often = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16, #padded>, %l: !ttg.memdesc<32x64xf16, #often, #smem, mutable>) {
    // expected-error @below {{lays its block out as}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<32x64xf16, #padded> -> !ttg.memdesc<32x64xf16, #often, #smem, mutable>
    tt.return
  }
}

// -----

#plain3 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [2, 1, 0]}>
#transposed = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<1x32x64xf16, #plain3>, %l: !ttg.memdesc<32x64xf16, #transposed, #smem, mutable>) {
    // expected-error @below {{lays its block out as}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<1x32x64xf16, #plain3> -> !ttg.memdesc<32x64xf16, #transposed, #smem, mutable>
    tt.return
  }
}

// -----

#swizzled = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 4, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #swizzled, #smem, mutable>) {
    // expected-error @below {{`maxPhase` is 1}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #swizzled, #smem, mutable>
    tt.return
  }
}

// -----

#thin = #ttg.padded_shared<[64:+1] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #thin, #smem, mutable>) {
    // expected-error @below {{32 bits or more}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #thin, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{1 warp or more}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l {warp_used_hint = 0 : i32} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{agree in certain bits}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l {warp_used_hint = 9 : i32} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{beyond the 4}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l {warp_used_hint = 48 : i32} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 32 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{8 or 16 warps}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l {warp_used_hint = 1 : i32} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#parts = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #plain}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #parts, #smem, mutable>) {
    // expected-error @below {{the 2 pieces}}
    %0 = amdg.async_tdm_copy_global_to_local %d into %l {warp_used_hint = 1 : i32} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #parts, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %e: !tt.tensordesc<2048xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{2 to 4 copies}}
    %0 = amdg.async_tdm_fused_copy_global_to_local %d into %l {warp_used_hints = array<i32: 1>} : !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %e: !tt.tensordesc<2048xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{there are hints for 1}}
    %0 = amdg.async_tdm_fused_copy_global_to_local %d, %d into %l, %l {warp_used_hints = array<i32: 1>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %e: !tt.tensordesc<2048xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{one rank}}
    %0 = amdg.async_tdm_fused_copy_global_to_local %d, %e into %l, %l {warp_used_hints = array<i32: 1, 2>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<2048xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %e: !tt.tensordesc<2048xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{warp 1 is given two copies}}
    %0 = amdg.async_tdm_fused_copy_global_to_local %d, %d into %l, %l {warp_used_hints = array<i32: 3, 2>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %e: !tt.tensordesc<2048xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{beyond the 4}}
    %0 = amdg.async_tdm_fused_copy_global_to_local %d, %d into %l, %l {warp_used_hints = array<i32: 1, 16>} : !tt.tensordesc<32x64xf16>, !tt.tensordesc<32x64xf16> -> !ttg.memdesc<32x64xf16, #plain, #smem, mutable>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{a row of `i64`}}
    %0 = amdg.async_tdm_copy_local_to_global %d from %l, barrier = %l : !ttg.memdesc<32x64xf16, #plain, #smem, mutable>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#often = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #often, #smem, mutable>) {
    // expected-error @below {{after each row of 64}}
    %0 = amdg.async_tdm_copy_local_to_global %d from %l : !ttg.memdesc<32x64xf16, #often, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#twice = #ttg.padded_shared<[32:+4, 64:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #twice, #smem, mutable>) {
    // expected-error @below {{one interval}}
    %0 = amdg.async_tdm_copy_local_to_global %d from %l : !ttg.memdesc<32x64xf16, #twice, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#parts = #ttg.partitioned_shared<{numPartitions = 2, numGroups = 1, partitionDim = 0, partitionLayout = #plain}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %l: !ttg.memdesc<32x64xf16, #parts, #smem, mutable>) {
    // expected-error @below {{needs a padded layout}}
    %0 = amdg.async_tdm_copy_local_to_global %d from %l : !ttg.memdesc<32x64xf16, #parts, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#uniform = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<1x32x64xf16>, %x: tensor<32xi32, #uniform>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{must be a matrix}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<32xi32, #uniform>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable> -> !tt.tensordesc<1x32x64xf16>
    tt.return
  }
}

// -----

#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<4x8xi32>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{must have rank 1}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<4x8xi32>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#uniform = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#seldom = #ttg.padded_shared<[128:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<32xi32, #uniform>, %l: !ttg.memdesc<32x64xf16, #seldom, #smem, mutable>) {
    // expected-error @below {{divides the 64 elements}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<32xi32, #uniform>, !ttg.memdesc<32x64xf16, #seldom, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#uniform = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#transposed = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<32xi32, #uniform>, %l: !ttg.memdesc<32x64xf16, #transposed, #smem, mutable>) {
    // expected-error @below {{row-major}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<32xi32, #uniform>, !ttg.memdesc<32x64xf16, #transposed, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#line = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<32xi32, #line>, %l: !ttg.memdesc<32x64xf16, #plain, #smem, mutable>) {
    // expected-error @below {{the same indices}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<32xi32, #line>, !ttg.memdesc<32x64xf16, #plain, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#split = #ttg.linear<{register = [[1], [2], [4], [8]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = [[16]]}>
#sides = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0], CGALayout = [[0, 1]]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-ctas" = 2 : i32, "ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<32xi32, #split>, %l: !ttg.memdesc<32x64xf16, #sides, #smem, mutable>) {
    // expected-error @below {{as they share the rows}}
    %0 = amdg.async_tdm_gather %d[%x] to %l : tensor<32xi32, #split>, !ttg.memdesc<32x64xf16, #sides, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#uniform = #ttg.linear<{register = [[1], [2], [4], [8], [16]], lane = [[0], [0], [0], [0], [0]], warp = [[0], [0]], block = []}>
#often = #ttg.padded_shared<[32:+4] {order = [1, 0], shape = [32, 64]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %x: tensor<32xi32, #uniform>, %l: !ttg.memdesc<32x64xf16, #often, #smem, mutable>) {
    // expected-error @below {{after each row of 64}}
    %0 = amdg.async_tdm_scatter %d[%x] from %l : tensor<32xi32, #uniform>, !ttg.memdesc<32x64xf16, #often, #smem, mutable> -> !tt.tensordesc<32x64xf16>
    tt.return
  }
}

// -----

#lines = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32, %c: i1) {
    // expected-error @below {{none without}}
    %0 = amdg.tdm_prefetch %d[%i, %i], %c, speculative = true : !tt.tensordesc<32x64xf16> -> tensor<32x1xi64, #lines>
    tt.return
  }
}

// -----

#lines = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32, %c: i1) {
    // expected-error @below {{for each line}}
    %0 = amdg.tdm_prefetch %d[%i, %i], %c, speculative = true returnOffsets : !tt.tensordesc<32x64xf16> -> tensor<32x2xi64, #lines>
    tt.return
  }
}

// -----

#lines = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [16, 2], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @f(%d: !tt.tensordesc<32x64xf16>, %i: i32, %c: i1) {
    // expected-error @below {{the blocked layout that}}
    %0 = amdg.tdm_prefetch %d[%i, %i], %c, speculative = true returnOffsets : !tt.tensordesc<32x64xf16> -> tensor<32x1xi64, #lines>
    tt.return
  }
}
