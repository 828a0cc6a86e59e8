// RUN: smalti-opt %s --cse --allow-unregistered-dialect | diff %S/basics.out.mlir -

func.func @operands_may_commute(%a: i32, %b: i32) -> (i32, i32, i32, i32) {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  %2 = arith.subi %a, %b : i32
  %3 = arith.subi %b, %a : i32
  return %0, %1, %2, %3 : i32, i32, i32, i32
}

func.func @reads_merge_up_to_a_write(%m: memref<i32>, %flag: i1) -> (i32, i32, i32) {
  %0 = memref.load %m[] : memref<i32>
  %1 = memref.load %m[] : memref<i32>
  scf.if %flag {
    memref.store %0, %m[] : memref<i32>
  }
  %2 = memref.load %m[] : memref<i32>
  return %0, %1, %2 : i32, i32, i32
}

func.func @only_what_dominates(%a: i32, %flag: i1) -> i32 {
  %0 = arith.muli %a, %a : i32
  cf.cond_br %flag, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
^right:
  %3 = arith.addi %0, %0 : i32
  return %3 : i32
}

func.func @regions_merge_if_equal(%a: i32, %b: i32, %flag: i1) -> (i32, i32, i32) {
  %0 = scf.if %flag -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %1 = scf.if %flag -> i32 { scf.yield %a : i32 } else { scf.yield %b : i32 }
  %2 = scf.if %flag -> i32 { scf.yield %b : i32 } else { scf.yield %a : i32 }
  return %0, %1, %2 : i32, i32, i32
}

func.func @allocations_stay_apart() -> (memref<i32>, memref<i32>) {
  %0 = memref.alloc() : memref<i32>
  %1 = memref.alloc() : memref<i32>
  return %0, %1 : memref<i32>, memref<i32>
}
