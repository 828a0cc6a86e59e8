// RUN: smalti-opt %s --inline --allow-unregistered-dialect | diff %S/branches.out.mlir -

// A function of several blocks is inlined only where there can be several.
tt.func public @kernel(%p: !tt.ptr<i32>, %x: i32, %flag: i1) {
  %0 = tt.call @early_return(%p, %x, %flag) : (!tt.ptr<i32>, i32, i1) -> i32
  scf.for %i = %0 to %x step %x : i32 {
    %1 = tt.call @early_return(%p, %i, %flag) : (!tt.ptr<i32>, i32, i1) -> i32
  }
  tt.return
}
tt.func private @early_return(%p: !tt.ptr<i32>, %x: i32, %flag: i1) -> i32 {
  cf.cond_br %flag, ^early, ^late
^early:
  tt.return %x : i32
^late:
  tt.store %p, %x : !tt.ptr<i32>
  %0 = arith.addi %x, %x : i32
  tt.return %0 : i32
}
tt.func public @mapped(%p: !tt.ptr<i32>, %x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = "tt.map_elementwise"(%x) <{pack = 1 : i32}> ({
  ^bb0(%element: i32):
    %1 = tt.call @halve_if_large(%element) : (i32) -> i32
    tt.map_elementwise.return %1 : i32
  }) : (tensor<4xi32>) -> tensor<4xi32>
  tt.return %0 : tensor<4xi32>
}
tt.func private @halve_if_large(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %is_large = arith.cmpi sgt, %x, %two : i32
  cf.cond_br %is_large, ^large, ^small
^large:
  %0 = arith.divsi %x, %two : i32
  tt.return %0 : i32
^small:
  tt.return %x : i32
}
