// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Partitions, with and without captures and results.
#blocked = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @empty() {
    ttg.warp_specialize()
    default {
      ttg.warp_yield
    } : () -> ()
    tt.return
  }
  tt.func @partitions(%arg0: i32, %arg1: f32) {
    %0:2 = ttg.warp_specialize(%arg0, %arg1) attributes {requestedRegisters = array<i32: 24, 232>, warpGroupStartIds = array<i32: 8, 4>}
    default {
      %1 = arith.addi %arg0, %arg0 : i32
      ttg.warp_yield %1, %arg1 : i32, f32
    }
    partition0(%arg2: i32, %arg3: f32) num_warps(1) {
      %1 = tt.splat %arg3 : f32 -> tensor<32xf32, #blocked>
      ttg.warp_return
    }
    partition1(%arg2: i32, %arg3: f32) num_warps(4) {
      cf.br ^bb1(%arg2 : i32)
    ^bb1(%1: i32):  // pred: ^bb0
      ttg.warp_return
    } : (i32, f32) -> (i32, f32)
    tt.return
  }
}
