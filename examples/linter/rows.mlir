// Copies rows of 64 floats, which lie 66 apart in `%in` and 64 apart in `%out`. Both tiles start out
// aligned, but from the second row on only one is.
tt.func public @rows(%in: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %out: !tt.ptr<f32> {tt.divisibility = 16 : i32}, %rows: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c64 = arith.constant 64 : i32
  %stride = arith.constant dense<66> : tensor<64xi32>
  %lanes = tt.make_range {start = 0 : i32, end = 64 : i32} : tensor<64xi32>
  %base = tt.splat %in : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>>
  %first = tt.addptr %base, %lanes : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
  %end = "scf.for"(%c0, %rows, %c1, %first) ({
  ^bb0(%row: i32, %source: tensor<64x!tt.ptr<f32>> loc("source")):
    // expected-warning @below {{`%source` is known to start at a multiple of 8, not of 16}}
    %tile = tt.load %source : tensor<64x!tt.ptr<f32>>
    %offset = arith.muli %row, %c64 : i32
    %start = tt.addptr %out, %offset : !tt.ptr<f32>, i32
    %starts = tt.splat %start : !tt.ptr<f32> -> tensor<64x!tt.ptr<f32>>
    %target = tt.addptr %starts, %lanes : tensor<64x!tt.ptr<f32>>, tensor<64xi32> loc("target")
    tt.store %target, %tile : tensor<64x!tt.ptr<f32>>
    %next = tt.addptr %source, %stride : tensor<64x!tt.ptr<f32>>, tensor<64xi32>
    scf.yield %next : tensor<64x!tt.ptr<f32>>
  }) : (i32, i32, i32, tensor<64x!tt.ptr<f32>>) -> tensor<64x!tt.ptr<f32>>
  tt.return
}
