// Multiplies the first `n` floats at `x` by `factor`, 256 for each program.
tt.func public @scale(%x: !tt.ptr<f32>, %factor: f32, %n: i32) {
  %block = arith.constant 256 : i32
  %id = tt.get_program_id x : i32
  %start = arith.muli %id, %block : i32
  %starts = tt.splat %start : i32 -> tensor<256xi32>
  %range = tt.make_range {start = 0 : i32, end = 256 : i32} : tensor<256xi32>
  %offsets = arith.addi %starts, %range : tensor<256xi32>
  %ends = tt.splat %n : i32 -> tensor<256xi32>
  %mask = arith.cmpi slt, %offsets, %ends : tensor<256xi32>
  %bases = tt.splat %x : !tt.ptr<f32> -> tensor<256x!tt.ptr<f32>>
  %pointers = tt.addptr %bases, %offsets : tensor<256x!tt.ptr<f32>>, tensor<256xi32>
  %values = tt.load %pointers, %mask : tensor<256x!tt.ptr<f32>>
  %factors = tt.splat %factor : f32 -> tensor<256xf32>
  %scaled = arith.mulf %values, %factors : tensor<256xf32>
  tt.store %pointers, %scaled, %mask : tensor<256x!tt.ptr<f32>>
  tt.return
}
