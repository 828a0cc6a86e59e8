// RUN: smalti-opt %s --sccp --allow-unregistered-dialect | diff %S/ttg.out.mlir -

// Constants go into the partitions through the captures, and out of the default region.
tt.func @warp_specialize(%p: !tt.ptr<i32>) -> i32 {
  %c2 = arith.constant 2 : i32
  %0 = ttg.warp_specialize(%p, %c2)
  default {
    %1 = arith.addi %c2, %c2 : i32
    ttg.warp_yield %1 : i32
  }
  partition0(%q: !tt.ptr<i32>, %n: i32) num_warps(1) {
    %1 = arith.shli %n, %n : i32
    tt.store %q, %1 : !tt.ptr<i32>
    ttg.warp_return
  } : (!tt.ptr<i32>, i32) -> i32
  tt.return %0 : i32
}
