module {
  func.func private @helper(%arg0: i32, %arg1: i32) -> (i32, i32) {
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    return %c4_i32, %arg1 : i32, i32
  }
  func.func @public(%arg0: i32) -> (i32, i32) {
    %c7_i32 = arith.constant 7 : i32
    return %c7_i32, %arg0 : i32, i32
  }
  func.func private @recursive(%arg0: i32, %arg1: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.cmpi sle, %arg0, %c1_i32 : i32
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %1 = arith.subi %arg0, %c1_i32 : i32
    %2 = call @recursive(%1, %c2_i32) : (i32, i32) -> i32
    return %c2_i32 : i32
  ^bb2:  // pred: ^bb0
    return %c2_i32 : i32
  }
  func.func private @never_called() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %c1_i32, %c1_i32 : i32
    return %0 : i32
  }
  func.func @main() -> (i32, i32, i32, i32, i32, i32) {
    %c7_i32 = arith.constant 7 : i32
    %c2_i32 = arith.constant 2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c4_i32 = arith.constant 4 : i32
    %0:2 = call @helper(%c2_i32, %c2_i32) : (i32, i32) -> (i32, i32)
    %1:2 = call @helper(%c2_i32, %c3_i32) : (i32, i32) -> (i32, i32)
    %2:2 = call @public(%c2_i32) : (i32) -> (i32, i32)
    %3 = call @recursive(%c3_i32, %c2_i32) : (i32, i32) -> i32
    return %c4_i32, %0#1, %c4_i32, %c7_i32, %2#1, %c2_i32 : i32, i32, i32, i32, i32, i32
  }
}
