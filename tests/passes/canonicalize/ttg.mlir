// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/ttg.out.mlir -

#rows = #ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
#columns = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [32, 1], warpsPerCTA = [1, 4], order = [0, 1]}>
#plain = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>
#flipped = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0, 1]}>
!rows = tensor<16x32xf16, #rows>
!columns = tensor<16x32xf16, #columns>
!plain = !ttg.memdesc<1x32xf16, #plain, #ttg.shared_memory>
!flipped = !ttg.memdesc<1x32xf16, #flipped, #ttg.shared_memory>
module attributes {"ttg.num-warps" = 4 : i32} {
  tt.func @only_a_conversion_to_the_same_layout_goes(%t: !rows) -> !columns {
    %0 = ttg.convert_layout %t : !rows -> !rows
    %1 = ttg.convert_layout %0 : !rows -> !columns
    tt.return %1 : !columns
  }

  tt.func @only_a_view_of_the_same_type_goes(%m: !plain) -> !flipped {
    %0 = ttg.memdesc_reinterpret %m : !plain -> !plain
    %1 = ttg.memdesc_trans %0 {order = array<i32: 0, 1>} : !plain -> !plain
    %2 = ttg.memdesc_trans %1 {order = array<i32: 0, 1>} : !plain -> !flipped
    tt.return %2 : !flipped
  }
}
