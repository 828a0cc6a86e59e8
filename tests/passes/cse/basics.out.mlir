module {
  func.func @operands_may_commute(%arg0: i32, %arg1: i32) -> (i32, i32, i32, i32) {
    %0 = arith.addi %arg0, %arg1 : i32
    %1 = arith.subi %arg0, %arg1 : i32
    %2 = arith.subi %arg1, %arg0 : i32
    return %0, %0, %1, %2 : i32, i32, i32, i32
  }
  func.func @reads_merge_up_to_a_write(%arg0: memref<i32>, %arg1: i1) -> (i32, i32, i32) {
    %0 = memref.load %arg0[] : memref<i32>
    scf.if %arg1 {
      memref.store %0, %arg0[] : memref<i32>
    }
    %1 = memref.load %arg0[] : memref<i32>
    return %0, %0, %1 : i32, i32, i32
  }
  func.func @only_what_dominates(%arg0: i32, %arg1: i1) -> i32 {
    %0 = arith.muli %arg0, %arg0 : i32
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.addi %0, %0 : i32
    return %1 : i32
  ^bb2:  // pred: ^bb0
    %2 = arith.addi %0, %0 : i32
    return %2 : i32
  }
  func.func @regions_merge_if_equal(%arg0: i32, %arg1: i32, %arg2: i1) -> (i32, i32, i32) {
    %0 = scf.if %arg2 -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %arg1 : i32
    }
    %1 = scf.if %arg2 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg0 : i32
    }
    return %0, %0, %1 : i32, i32, i32
  }
  func.func @allocations_stay_apart() -> (memref<i32>, memref<i32>) {
    %alloc = memref.alloc() : memref<i32>
    %alloc_0 = memref.alloc() : memref<i32>
    return %alloc, %alloc_0 : memref<i32>, memref<i32>
  }
}
