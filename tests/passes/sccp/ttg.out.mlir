module {
  tt.func @warp_specialize(%arg0: !tt.ptr<i32>) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c4_i32 = arith.constant 4 : i32
    %0 = ttg.warp_specialize(%arg0, %c2_i32)
    default {
      ttg.warp_yield %c4_i32 : i32
    }
    partition0(%arg1: !tt.ptr<i32>, %arg2: i32) num_warps(1) {
      %c2_i32_0 = arith.constant 2 : i32
      %c8_i32 = arith.constant 8 : i32
      tt.store %arg1, %c8_i32 : !tt.ptr<i32>
      ttg.warp_return
    } : (!tt.ptr<i32>, i32) -> i32
    tt.return %c4_i32 : i32
  }
}
