module {
  func.func @constants_gather_and_dead_ops_go(%arg0: i1, %arg1: memref<i32>) {
    %c8_i32 = arith.constant 8 : i32
    %c7_i32 = arith.constant 7 : i32
    "test.use"(%c7_i32) : (i32) -> ()
    scf.if %arg0 {
      "test.use"(%c7_i32, %c8_i32) : (i32, i32) -> ()
    }
    return
  }
  func.func @traits(%arg0: i32) -> (i32, i32) {
    %c6_i32 = arith.constant 6 : i32
    %0 = arith.muli %arg0, %c6_i32 : i32
    return %0, %arg0 : i32, i32
  }
  func.func @dead_blocks_and_arguments(%arg0: i32) -> i32 {
    cf.br ^bb1(%arg0 : i32)
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    %1:2 = "test.step"(%0) : (i32) -> (i1, i32)
    cf.cond_br %1#0, ^bb1(%1#1 : i32), ^bb2
  ^bb2:  // pred: ^bb1
    return %1#1 : i32
  }
  func.func @an_op_folds_again_once_its_constant_is_on_the_right(%arg0: i32) -> (i32, i32) {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.subi %c1_i32, %arg0 : i32
    return %0, %0 : i32, i32
  }
}
