#blocked = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#blocked1 = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#shared1 = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
#smem = #ttg.shared_memory
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @only_a_conversion_to_the_same_layout_goes(%arg0: tensor<16x32xf16, #blocked>) -> tensor<16x32xf16, #blocked1> {
    %0 = ttg.convert_layout %arg0 : tensor<16x32xf16, #blocked> -> tensor<16x32xf16, #blocked1>
    tt.return %0 : tensor<16x32xf16, #blocked1>
  }
  tt.func @only_a_view_of_the_same_type_goes(%arg0: !ttg.memdesc<1x32xf16, #shared, #smem>) -> !ttg.memdesc<1x32xf16, #shared1, #smem> {
    %0 = ttg.memdesc_trans %arg0 {order = array<i32: 0, 1>} : !ttg.memdesc<1x32xf16, #shared, #smem> -> !ttg.memdesc<1x32xf16, #shared1, #smem>
    tt.return %0 : !ttg.memdesc<1x32xf16, #shared1, #smem>
  }
}
