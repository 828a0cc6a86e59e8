module {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1) {
    cf.cond_br %arg2, ^bb2(%arg1 : i32), ^bb1
  ^bb1:  // pred: ^bb0
    tt.store %arg0, %arg1 : !tt.ptr<i32>
    %0 = arith.addi %arg1, %arg1 : i32
    cf.br ^bb2(%0 : i32)
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb1
    scf.for %arg3 = %1 to %arg1 step %arg1  : i32 {
      %2 = tt.call @early_return(%arg0, %arg3, %arg2) : (!tt.ptr<i32>, i32, i1) -> i32
    }
    tt.return
  }
  tt.func private @early_return(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i1) -> i32 {
    cf.cond_br %arg2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    tt.return %arg1 : i32
  ^bb2:  // pred: ^bb0
    tt.store %arg0, %arg1 : !tt.ptr<i32>
    %0 = arith.addi %arg1, %arg1 : i32
    tt.return %0 : i32
  }
}
