module {
  tt.func private @step(%arg0: tensor<128xi32>, %arg1: tensor<128xi32>) -> tensor<128xi32> {
    %cst = arith.constant dense<8192> : tensor<128xi32>
    %cst_0 = arith.constant dense<-8192> : tensor<128xi32>
    %cst_1 = arith.constant dense<12> : tensor<128xi32>
    %0 = arith.muli %arg0, %arg0 : tensor<128xi32>
    %1 = arith.shrsi %0, %cst_1 : tensor<128xi32>
    %2 = arith.addi %1, %arg1 : tensor<128xi32>
    %3 = arith.maxsi %2, %cst_0 : tensor<128xi32>
    %4 = arith.minsi %3, %cst : tensor<128xi32>
    tt.return %4 : tensor<128xi32>
  }
  tt.func public @orbit(%arg0: !tt.ptr<i32>, %arg1: !tt.ptr<i32>, %arg2: i32) {
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32>
    %1 = tt.splat %arg0 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>>
    %2 = tt.addptr %1, %0 : tensor<128x!tt.ptr<i32>>, tensor<128xi32>
    %3 = tt.load %2 : tensor<128x!tt.ptr<i32>>
    %4 = scf.for %arg3 = %c0_i32 to %arg2 step %c1_i32 iter_args(%arg4 = %3) -> (tensor<128xi32>)  : i32 {
      %7 = tt.call @step(%arg4, %3) : (tensor<128xi32>, tensor<128xi32>) -> tensor<128xi32>
      scf.yield %7 : tensor<128xi32>
    }
    %5 = tt.splat %arg1 : !tt.ptr<i32> -> tensor<128x!tt.ptr<i32>>
    %6 = tt.addptr %5, %0 : tensor<128x!tt.ptr<i32>>, tensor<128xi32>
    tt.store %6, %4 : tensor<128x!tt.ptr<i32>>
    tt.return
  }
}
