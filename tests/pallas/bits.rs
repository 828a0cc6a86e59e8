//! Bitcasts, packing and random bits.

use crate::support::*;

#[test]
fn rows_split_into_narrower_ones() {
    let kernel = once("bitcast_rows", |k| {
        let x = k.array(Vmem, TILE, U32).load();
        k.array(Vmem, [64, 128], I8).output().store(x.bitcast_rows(DType::I4).to(I8));
        k.array(Vmem, [64, 128], U8).output().store(x.bitcast_rows(DType::U4).to(U8));
    });
    let (mut signed, mut unsigned) = (vec![0i8; 64 * 128], vec![0u8; 64 * 128]);
    kernel.launch().run((&[0xF987_3210u32; 1024], &mut signed, &mut unsigned)).unwrap();
    assert_eq!(signed, matrix(64, 128, |row, _| [0, 1, 2, 3, 7, -8, -7, -1][row as usize % 8]));
    assert_eq!(unsigned, matrix(64, 128, |row, _| [0, 1, 2, 3, 7, 8, 9, 15][row as usize % 8]));
}

#[test]
fn packing_is_undone_by_unpacking() {
    let kernel = once("pack_elementwise", |k| {
        let x = k.array(Vmem, TILE, F32).load();
        let words = k.pack_elementwise(&[x, -x], BF16);
        k.array(Vmem, TILE, U32).output().store(words);
        k.array(Vmem, TILE, F32).output().store(words.unpack_elementwise(1, BF16, F32));
        k.array(Vmem, TILE, I32).output().store(words.unpack_elementwise(3, I8, I32));
        k.array(Vmem, TILE, U32).output().store(words.unpack_elementwise(3, U8, U32));
    });
    let (mut words, mut second) = ([0u32; 1024], [0f32; 1024]);
    let (mut signed, mut unsigned) = ([0i32; 1024], [0u32; 1024]);
    let arguments = (&[1.5f32; 1024], &mut words, &mut second, &mut signed, &mut unsigned);
    kernel.launch().run(arguments).unwrap();
    assert_eq!((words, second), ([0xBFC0_3FC0; 1024], [-1.5; 1024]));
    assert_eq!((signed, unsigned), ([-0x41; 1024], [0xBF; 1024]));
}

/// The guide's recipes for `split_bits` and `join_bits`.
#[test]
fn six_bits_split_into_four_and_two_and_join_again() {
    let kernel = once("split_bits", |k| {
        let x = k.array(Vmem, [32, 128], I8).load();
        let (four, two) = (x.to(DType::I4), x.unpack_elementwise(2, DType::I2, I8).to(DType::U2));
        let joined = k.pack_elementwise(&[four.to(I8), two.to(I8)], DType::I4);
        k.array(Vmem, [32, 128], U8).output().store(joined);
    });
    let (x, mut out) = (matrix(32, 128, |row, column| (row * 128 + column) as i8), vec![0u8; 4096]);
    kernel.launch().run((&x, &mut out)).unwrap();
    assert_eq!(out, matrix(32, 128, |_, column| column as u8 & 63));
}

#[test]
fn a_seed_decides_the_bits() {
    let kernel = once("random_bits", |k| {
        let seeds = k.array(Smem, [3], I32);
        let out = k.array(Vmem, [3, 8, 128], U32).output();
        for n in 0..3 {
            k.prng_seed((seeds.at(n).load(), 7));
            out.at(n).store(k.prng_random_bits(TILE));
        }
    });
    let mut out = vec![0u32; 3 * 1024];
    kernel.launch().run((&[1, 2, 1], &mut out)).unwrap();
    assert_eq!(out[..1024], out[2048..]);
    assert_ne!(out[..1024], out[1024..2048]);
}

#[test]
fn samples_have_their_distributions() {
    const SHAPE: [i64; 2] = [64, 128];
    let kernel = once("samples", |k| {
        k.prng_seed([0xDEAD_BEEFu32]);
        k.array(Vmem, SHAPE, F32).output().store(k.prng_uniform(SHAPE));
        k.array(Vmem, SHAPE, F32).output().store(k.prng_normal(SHAPE));
    });
    let (mut uniform, mut normal) = (vec![0f32; 8192], vec![0f32; 8192]);
    kernel.launch().run((&mut uniform, &mut normal)).unwrap();
    let moments = |x: &[f32]| [1, 2, 4].map(|n| x.iter().map(|x| x.powi(n)).sum::<f32>() / 8192.0);
    assert!(uniform.iter().all(|x| (0.0..1.0).contains(x)));
    compare(&moments(&uniform), &[0.5, 1.0 / 3.0, 0.2], Tolerance::new(0.05, 0.0)).unwrap();
    compare(&moments(&normal), &[0.0, 1.0, 3.0], Tolerance::new(0.08, 0.04)).unwrap();
}

#[test]
fn stochastic_rounding_is_right_on_average() {
    let kernel = once("stochastic_round", |k| {
        let x = k.array(Vmem, [64, 128], F32).load();
        k.prng_seed([1]);
        let rounded = x.stochastic_round(k.prng_random_bits([64, 128]), BF16);
        k.array(Vmem, [64, 128], BF16).output().store(rounded);
    });
    let mut out = vec![bf16::ZERO; 8192];
    kernel.launch().run((&vec![256.5f32; 8192], &mut out)).unwrap();
    let count = |value: f32| out.iter().filter(|each| each.to_f32() == value).count();
    assert_eq!(count(256.0) + count(258.0), 8192);
    assert!((1900..2200).contains(&count(258.0)), "{} were rounded up", count(258.0));
}

#[test]
fn mistakes() {
    tpu_mistake(|k, _| _ = k.zeros([128], I32).bitcast_rows(I8))
        .is("bitcast_rows", "the shape [128] has too few axes for a change of width");
    tpu_mistake(|k, _| _ = k.zeros(TILE, DType::I4) + 1)
        .is("k.zeros", "`i4` has no arithmetic; convert it with `.to(…)`");
    tpu_mistake(|k, _| _ = k.prng_random_bits([128]))
        .is("prng", "random bits need two axes, but the shape is [128]");
    tpu_mistake(|k, _| _ = k.zeros(TILE, F32).stochastic_round(k.zeros(TILE, U32), F16))
        .is("stochastic", "`f32` cannot be rounded to `f16` at random");
    crate::printing::triton_mistake([], |k, []| _ = k.zeros([8], DType::I4))
        .is("zeros", "Triton has no `i4`");
}
