module {
  func.func @carried(%arg0: index) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %0:2 = scf.for %arg1 = %c0 to %arg0 step %c1 iter_args(%arg2 = %c1_i32, %arg3 = %c1_i32) -> (i32, i32) {
      %1 = arith.addi %arg3, %c1_i32 : i32
      scf.yield %c1_i32, %1 : i32, i32
    }
    return %c1_i32, %0#1 : i32, i32
  }
  func.func @trips(%arg0: i32) -> (i32, i32, i32, index) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %c7_i32 = arith.constant 7 : i32
    %c14_i32 = arith.constant 14 : i32
    %0:2 = scf.for %arg1 = %c1 to %c4 step %c1 iter_args(%arg2 = %arg0, %arg3 = %c1) -> (i32, index) {
      scf.yield %c7_i32, %arg1 : i32, index
    }
    return %c7_i32, %c14_i32, %c7_i32, %0#1 : i32, i32, i32, index
  }
  func.func @guarded(%arg0: index, %arg1: i32) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c3_i32 = arith.constant 3 : i32
    return %c3_i32 : i32
  }
  func.func @both_ways(%arg0: i1) -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0:2 = scf.if %arg0 -> (i32, i32) {
      scf.yield %c2_i32, %c1_i32 : i32, i32
    } else {
      scf.yield %c2_i32, %c2_i32 : i32, i32
    }
    return %c2_i32, %0#1 : i32, i32
  }
  func.func @effects_stay(%arg0: i1, %arg1: memref<i32>) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.if %arg0 -> (i32) {
      memref.store %c1_i32, %arg1[] : memref<i32>
      scf.yield %c1_i32 : i32
    } else {
      scf.yield %c1_i32 : i32
    }
    return %c1_i32 : i32
  }
  func.func @switch(%arg0: index, %arg1: i32) -> (i32, i32, i32) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %c5_i32 = arith.constant 5 : i32
    %0 = scf.index_switch %arg0 -> i32 
    case 1 {
      scf.yield %arg1 : i32
    }
    default {
      scf.yield %c5_i32 : i32
    }
    return %c5_i32, %c5_i32, %0 : i32, i32, i32
  }
  func.func @while(%arg0: i32) -> (i32, i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %0:2 = scf.while (%arg1 = %c1_i32, %arg2 = %c9_i32) : (i32, i32) -> (i32, i32) {
      %1 = arith.cmpi slt, %arg1, %c9_i32 : i32
      scf.condition(%1) %c9_i32, %arg1 : i32, i32
    } do {
    ^bb0(%arg1: i32, %arg2: i32):
      %1 = arith.addi %arg2, %c1_i32 : i32
      scf.yield %1, %c9_i32 : i32, i32
    }
    return %c9_i32, %0#1, %c9_i32 : i32, i32, i32
  }
  func.func @parallel(%arg0: index) -> i32 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2_i32 = arith.constant 2 : i32
    %0 = scf.parallel (%arg1) = (%c0) to (%arg0) step (%c1) init (%c2_i32) -> i32 {
      scf.reduce(%c2_i32 : i32) {
      ^bb0(%arg2: i32, %arg3: i32):
        %1 = arith.addi %arg2, %arg3 : i32
        scf.reduce.return %1 : i32
      }
    }
    return %0 : i32
  }
  func.func @nothing_changes_in_place(%arg0: index, %arg1: i32) -> i1 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    %0:2 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %c1_i32, %arg4 = %false) -> (i32, i1) {
      %1 = arith.cmpi slt, %arg3, %arg1 : i32
      scf.yield %arg1, %1 : i32, i1
    }
    return %0#1 : i1
  }
  func.func @through_an_operand(%arg0: index, %arg1: i32) -> (i32, i32) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = arith.subi %c2_i32, %arg1 : i32
    %1 = scf.for %arg2 = %c0 to %arg0 step %c1 iter_args(%arg3 = %c1_i32) -> (i32) {
      %2 = arith.subi %arg3, %arg1 : i32
      %3 = arith.addi %arg1, %2 : i32
      %4 = arith.minsi %3, %c2_i32 : i32
      %5 = arith.addi %4, %3 : i32
      scf.yield %5 : i32
    }
    return %c2_i32, %1 : i32, i32
  }
}
