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
  tt.func public @mapped(%arg0: !tt.ptr<i32>, %arg1: tensor<4xi32>) -> tensor<4xi32> {
    %c2_i32 = arith.constant 2 : i32
    %0 = "tt.map_elementwise"(%arg1) <{pack = 1 : i32}> ({
    ^bb0(%arg2: i32):
      %1 = arith.cmpi sgt, %arg2, %c2_i32 : i32
      cf.cond_br %1, ^bb1, ^bb2(%arg2 : i32)
    ^bb1:  // pred: ^bb0
      %2 = arith.divsi %arg2, %c2_i32 : i32
      cf.br ^bb2(%2 : i32)
    ^bb2(%3: i32):  // 2 preds: ^bb0, ^bb1
      tt.map_elementwise.return %3 : i32
    }) : (tensor<4xi32>) -> tensor<4xi32>
    tt.return %0 : tensor<4xi32>
  }
}
