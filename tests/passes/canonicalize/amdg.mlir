// RUN: smalti-opt %s --canonicalize --allow-unregistered-dialect | diff %S/amdg.out.mlir -

#rows = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0]}>
!tile = tensor<128x4xf32, #rows>
!whole = tensor<256x8xf32, #rows>

module attributes {"ttg.num-warps" = 4 : i32} {
  // A slice that straddles two tiles stays.
  tt.func @slices(%a: !tile, %b: !tile, %c: !tile, %d: !tile) -> (!tile, !tile, !tile) {
    %whole = amdg.concat %a, %b, %c, %d : !tile, !tile, !tile, !tile -> !whole
    %third = amdg.extract_slice %whole [128, 0] : !whole to !tile
    %between = amdg.extract_slice %whole [0, 2] : !whole to !tile
    %same = amdg.concat %b : !tile -> !tile
    tt.return %third, %between, %same : !tile, !tile, !tile
  }
}
