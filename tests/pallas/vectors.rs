//! Rolls, gathers, indices of extremes, and math functions.

use crate::support::*;

#[test]
fn elements_move_within_a_vector() {
    let kernel = once("moves", |k| {
        let x = k.array(Vmem, TILE, I32).load();
        k.array(Vmem, TILE, I32).output().store(x.roll_strided(3, 1, 2, 0));
        k.array(Vmem, TILE, I32).output().store(x.take_along_axis(127 - k.iota(TILE, 1), 1));
        k.array(Smem, [1], I32).output().at(0).store(k.select(
            x.gt(9).element([0, 10]),
            x.element([2, 5]),
            0,
        ));
    });
    let (mut rolled, mut mirrored, mut one) = (counting(8, 128), counting(8, 128), [0]);
    kernel.launch().run((&counting(8, 128), &mut rolled, &mut mirrored, &mut one)).unwrap();
    assert_eq!(rolled, matrix(8, 128, |row, column| row * 128 + (column + 125 - 2 * row) % 128));
    assert_eq!(mirrored, matrix(8, 128, |row, column| row * 128 + 127 - column));
    assert_eq!(one, [261]);
}

#[test]
fn extremes_are_found_and_inverted() {
    let kernel = once("extremes", |k| {
        let x = k.array(Vmem, TILE, F32);
        k.array(Vmem, [8], I32).output().store(x.load().argmin(1));
        k.array(Vmem, [8], I32).output().store(x.load().to(BF16).argmax(1));
        k.array(Smem, [1], I32).output().at(0).store(x.at(3).load().argmin(0));
        let inverses = x.load().reciprocal() + x.load().reciprocal_approx();
        k.array(Vmem, TILE, F32).output().store(inverses);
    });
    let x = matrix(8, 128, |row, column| ((column - row * 18).abs() + 1) as f32);
    let (mut least, mut most, mut one, mut inverses) = ([0; 8], [0; 8], [0], x.clone());
    kernel.launch().run((&x, &mut least, &mut most, &mut one, &mut inverses)).unwrap();
    assert_eq!((least, one), ([0, 18, 36, 54, 72, 90, 108, 126], [54]));
    assert_eq!(most, [127, 127, 127, 127, 0, 0, 0, 0]);
    let expected: Vec<_> = x.iter().map(|x| 2.0 / x).collect();
    compare(&inverses, &expected, Tolerance::new(1e-6, 0.0)).unwrap();
}

#[test]
fn math_functions_are_rusts() {
    let kernel = once("math", |k| {
        let (x, out) = (k.array(Vmem, TILE, F32).load(), k.array(Vmem, [9, 8, 128], F32).output());
        let floats = [x.tan(), x.log1p(), x.round(), x.rint(), x.pow(1.5), x.atan2(-1.0)];
        let others =
            [(1.0 / (x - 2.5)).is_finite(), x.to(I32).count_ones(), x.to(I32).leading_zeros()];
        for (row, result) in floats.into_iter().chain(others).enumerate() {
            out.at(row).store(result.to(F32));
        }
    });
    let (x, mut out) = (matrix(8, 128, |_, column| column as f32 / 4.0), vec![0f32; 9 * 1024]);
    kernel.launch().run((&x, &mut out)).unwrap();
    let functions: [fn(f32) -> f32; 9] = [
        f32::tan,
        f32::ln_1p,
        f32::round,
        f32::round_ties_even,
        |x| x.powf(1.5),
        |x| x.atan2(-1.0),
        |x| f32::from(x != 2.5),
        |x| (x as i32).count_ones() as f32,
        |x| (x as i32).leading_zeros() as f32,
    ];
    let expected: Vec<_> = functions.iter().flat_map(|f| x.iter().copied().map(f)).collect();
    compare(&out, &expected, Tolerance::new(1e-6, 0.0)).unwrap();
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| _ = k.zeros(TILE, F32).count_ones())
        .is("count_ones", "`count_ones` needs integers, not `f32`");
    tpu_mistake(|k, _| _ = k.zeros(TILE, F32).element([8, 0]))
        .is("element", "the shape [8, 128] has no element [8, 0]");
    tpu_mistake(|k, _| _ = k.zeros(TILE, F32).take_along_axis(k.zeros(TILE, F32), 1))
        .is("take", "the indices must be integers, but are `f32`");
}
