module {
  tt.func private @width(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    tt.return %c4_i32 : i32
  }
  tt.func public @triton(%arg0: !tt.ptr<i32>) {
    %cst = arith.constant dense<4> : tensor<8xi32>
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = tt.call @width(%c2_i32) : (i32) -> i32
    %1 = "tt.reduce"(%cst) <{axis = 0 : i32}> ({
    ^bb0(%arg1: i32, %arg2: i32):
      %2 = arith.addi %arg1, %arg2 : i32
      tt.reduce.return %2 : i32
    }) : (tensor<8xi32>) -> i32
    tt.store %arg0, %1 : !tt.ptr<i32>
    tt.return
  }
  func.func @tpu() -> (i32, i32, f32) {
    %c1_i32 = arith.constant 1 : i32
    %c2_i32 = arith.constant 2 : i32
    %0 = "tpu.region"() ({
      tpu.yield %c1_i32 : i32
    }) : () -> f32
    return %c2_i32, %c2_i32, %0 : i32, i32, f32
  }
}
