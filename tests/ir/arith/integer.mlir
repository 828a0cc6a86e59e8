// RUN: smalti-opt %s --verify-roundtrip | diff -I '^//' %s -
// Arithmetic on integers.
module {
  func.func @addi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.addi %arg0, %arg0 overflow<nsw> : i32
    %2 = arith.addi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @addui_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %sum_0, %overflow_1 = arith.addui_extended %arg1, %arg1 : vector<8x128xi1>, vector<8x128xi1>
    return
  }
  func.func @andi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.andi %arg0, %arg0 : i32
    %1 = arith.andi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @ceildivsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.ceildivsi %arg0, %arg0 : i32
    %1 = arith.ceildivsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @ceildivui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.ceildivui %arg0, %arg0 : i32
    %1 = arith.ceildivui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @divsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.divsi %arg0, %arg0 : i32
    %1 = arith.divsi %arg0, %arg0 exact : i32
    %2 = arith.divsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @divui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.divui %arg0, %arg0 : i32
    %1 = arith.divui %arg0, %arg0 exact : i32
    %2 = arith.divui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @floordivsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.floordivsi %arg0, %arg0 : i32
    %1 = arith.floordivsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @maxsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.maxsi %arg0, %arg0 : i32
    %1 = arith.maxsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @maxui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.maxui %arg0, %arg0 : i32
    %1 = arith.maxui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @minsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.minsi %arg0, %arg0 : i32
    %1 = arith.minsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @minui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.minui %arg0, %arg0 : i32
    %1 = arith.minui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @muli(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.muli %arg0, %arg0 : i32
    %1 = arith.muli %arg0, %arg0 overflow<nsw> : i32
    %2 = arith.muli %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @mulsi_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mulsi_extended %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @mului_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
    %low, %high = arith.mului_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @ori(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.ori %arg0, %arg0 : i32
    %1 = arith.ori %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @remsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.remsi %arg0, %arg0 : i32
    %1 = arith.remsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @remui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.remui %arg0, %arg0 : i32
    %1 = arith.remui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @shli(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.shli %arg0, %arg0 : i32
    %1 = arith.shli %arg0, %arg0 overflow<nsw> : i32
    %2 = arith.shli %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @shrsi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.shrsi %arg0, %arg0 : i32
    %1 = arith.shrsi %arg0, %arg0 exact : i32
    %2 = arith.shrsi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @shrui(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.shrui %arg0, %arg0 : i32
    %1 = arith.shrui %arg0, %arg0 exact : i32
    %2 = arith.shrui %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @subi(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.subi %arg0, %arg0 : i32
    %1 = arith.subi %arg0, %arg0 overflow<nsw> : i32
    %2 = arith.subi %arg1, %arg1 : vector<8x128xi1>
    return
  }
  func.func @subui_extended(%arg0: i32, %arg1: vector<8x128xi1>) {
    %diff, %borrow = arith.subui_extended %arg0, %arg0 : i32, i1
    %diff_0, %borrow_1 = arith.subui_extended %arg1, %arg1 : vector<8x128xi1>, vector<8x128xi1>
    return
  }
  func.func @xori(%arg0: i32, %arg1: vector<8x128xi1>) {
    %0 = arith.xori %arg0, %arg0 : i32
    %1 = arith.xori %arg1, %arg1 : vector<8x128xi1>
    return
  }
}
