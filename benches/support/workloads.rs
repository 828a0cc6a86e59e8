//! Modules of any size, as text.

use std::fmt::Write;

/// About `ops` ops in loops, with something in each for every pass to do.
pub fn kernels(ops: usize) -> String {
    let mut text = String::new();
    for n in 0..ops / 20 {
        _ = writeln!(
            text,
            "tt.func private @square{n}(%x: tensor<128xf32>) -> tensor<128xf32> {{
  %0 = arith.mulf %x, %x : tensor<128xf32>
  tt.return %0 : tensor<128xf32>
}}
tt.func public @kernel{n}(%base: !tt.ptr<f32>, %n: i32) {{
  %zero = arith.constant 0 : i32
  %step = arith.constant 128 : i32
  %end = arith.addi %n, %zero : i32
  scf.for %i = %zero to %end step %step : i32 {{
    %0 = tt.make_range {{start = 0 : i32, end = 128 : i32}} : tensor<128xi32>
    %1 = tt.splat %i : i32 -> tensor<128xi32>
    %2 = arith.addi %1, %0 : tensor<128xi32>
    %3 = tt.splat %base : !tt.ptr<f32> -> tensor<128x!tt.ptr<f32>>
    %4 = tt.addptr %3, %2 : tensor<128x!tt.ptr<f32>>, tensor<128xi32>
    %5 = tt.load %4 : tensor<128x!tt.ptr<f32>>
    %6 = tt.call @square{n}(%5) : (tensor<128xf32>) -> tensor<128xf32>
    %7 = arith.addi %0, %1 : tensor<128xi32>
    %8 = tt.addptr %3, %7 : tensor<128x!tt.ptr<f32>>, tensor<128xi32>
    tt.store %8, %6 : tensor<128x!tt.ptr<f32>>
  }}
  tt.return
}}"
        );
    }
    text
}
