module {
  func.func @one_way(%arg0: i32) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb2(%c1_i32 : i32)
  ^bb1:  // pred: ^bb0
    %0 = arith.addi %c1_i32, %c1_i32 : i32
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    return %c1_i32 : i32
  }
  func.func @one_edge(%arg0: i32) -> i32 {
    %true = arith.constant true
    %c1_i32 = arith.constant 1 : i32
    cf.cond_br %true, ^bb1(%c1_i32 : i32), ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb0
    return %c1_i32 : i32
  }
  func.func @loop() -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    cf.br ^bb1(%c1_i32, %c1_i32 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb1
    %2 = arith.addi %0, %c1_i32 : i32
    %3 = arith.cmpi slt, %2, %c9_i32 : i32
    cf.cond_br %3, ^bb1(%2, %c1_i32 : i32, i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %0, %c1_i32 : i32, i32
  }
  func.func @switch(%arg0: i32) -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    cf.switch %c2_i32 : i32, [
      default: ^bb1(%arg0 : i32),
      1: ^bb1(%arg0 : i32),
      2: ^bb1(%c1_i32 : i32)
    ]
  ^bb1(%0: i32):  // 3 preds: ^bb0, ^bb0, ^bb0
    cf.switch %c1_i32 : i32, [
      default: ^bb2(%c2_i32 : i32),
      2: ^bb2(%arg0 : i32)
    ]
  ^bb2(%1: i32):  // 2 preds: ^bb1, ^bb1
    return %c1_i32, %c2_i32 : i32, i32
  }
  func.func @in_a_region(%arg0: i1) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    return %c1_i32 : i32
  }
}
