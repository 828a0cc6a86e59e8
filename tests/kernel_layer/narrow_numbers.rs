//! What is computed in 32 bits takes its literals in 32 bits, and is narrowed once.

use smalti::kernel::*;
use smalti::tpu::Vmem;

use crate::support::*;

#[test]
fn triton_divides_by_literals_in_f32() {
    let text = on_triton([F16, BF16], |_, [half, brain]| {
        _ = (half / 1e-8, brain / 257, half % 131072.0, 1e5 / half);
    });
    let constants =
        ["9.99999993E-9 : f32", "2.570000e+02 : f32", "1.310720e+05 : f32", "1.000000e+05 : f32"];
    assert_holds(&text, &constants);
    assert_eq!(text.matches("arith.truncf").count(), 4);
}

#[test]
fn sigmoid_is_rounded_once() {
    let on_triton = on_triton([F16], |_, [x]| assert_eq!(x.sigmoid().dtype(), F16));
    let on_tpu = on_tpu(|k| assert_eq!(k.zeros([8, 128], BF16).sigmoid().dtype(), BF16));
    for text in [on_triton, on_tpu] {
        assert_holds(&text, &["extf", "negf", "math.exp", "addf", "divf", "truncf"]);
        assert_eq!((text.matches("extf").count(), text.matches("truncf").count()), (1, 1));
    }
}

#[test]
fn the_bounds_of_clamp_take_the_widest_type() {
    let text = on_triton([F16, F32], |_, [x, high]| _ = x.clamp(0.1, high));
    assert_holds(&text, &["arith.extf", "1.000000e-01 : f32", "maxnumf", "minnumf"]);
}

#[test]
fn the_tpu_sums_narrow_floats_in_f32() {
    let text = on_tpu(|k| assert_eq!(k.array(Vmem, [8, 128], BF16).load().sum(1).dtype(), BF16));
    assert_holds(&text, &["extf", "<add>", "vector<8x128xf32> to vector<8xf32>", "truncf"]);
}

#[test]
fn extremes_of_narrow_numbers_are_found_in_32_bits() {
    for (dtype, parts) in [
        (I8, ["extsi", "maxsi", ": i32", "trunci"]),
        (U16, ["extui", "maxui", ": i32", "trunci"]),
        (BF16, ["extf", "maxnumf", ": f32", "truncf"]),
    ] {
        assert_holds(&on_triton([], |k, []| _ = k.zeros([8], dtype).max(0)), &parts);
    }
    let text = on_tpu(|k| assert_eq!(k.zeros([8, 128], I16).min(1).dtype(), I16));
    assert_holds(&text, &["extsi", "<minsi>", "vector<8x128xi32> to vector<8xi32>", "trunci"]);
}

#[test]
fn the_tpu_compares_with_zero_in_32_bits_to_make_a_mask() {
    let text = on_tpu(|k| _ = [I8, U16, BF16].map(|dtype| k.zeros([8, 128], dtype).to(BOOL)));
    assert_holds(&text, &["extsi", "cmpi ne", "extui", "cmpi ne", "extf", "cmpf une"]);
}

#[test]
fn a_narrow_index_is_widened_before_a_start_is_added() {
    let text = on_tpu(|k| _ = k.array(Vmem, [512, 128], F32).at(200..400).at(k.scalar(1, I8)));
    assert_holds(&text, &["arith.extsi", "200 : i32", "arith.addi"]);
}
