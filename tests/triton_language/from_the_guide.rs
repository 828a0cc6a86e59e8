//! Kernels that no call was designed for, written from `docs/triton-language.md`.

use crate::support::*;

#[test]
fn rotary_embedding_turns_each_pair_by_its_own_angle() {
    let (cx, module) = saved("rope", [ptr(F32), F32], |k, [x, base]| {
        let position = k.program_id(X);
        let pointers = x + position * 16 + k.arange(0..16);
        let angles = position.to(F32) * base.pow(k.arange(0..8).to(F32) / -8.0);
        let (real, imaginary) = pointers.load().reshape([8, 2]).split();
        let (cos, sin) = (angles.cos(), angles.sin());
        pointers.store((real * cos - imaginary * sin).interleave(real * sin + imaginary * cos));
    });
    let input = random::<f32>(3 * 16);
    let mut found = input.clone();
    run::triton(&cx, module).grid([3]).run((&mut found, 100.0)).unwrap();

    let mut expected = Vec::new();
    for (pair, x) in input.chunks(2).enumerate() {
        let (sin, cos) = ((pair / 8) as f32 * 100f32.powf((pair % 8) as f32 / -8.0)).sin_cos();
        expected.extend([x[0] * cos - x[1] * sin, x[0] * sin + x[1] * cos]);
    }
    compare(&found, &expected, Tolerance::new(0.0, 1e-6)).unwrap();
}

#[test]
fn weights_are_quantized_to_mxfp4() {
    let mut input = [0.0; 64];
    input[..6].copy_from_slice(&[6.0, -0.5, 1.4, 2.9, -3.9, 0.1]);
    input[32..34].copy_from_slice(&[-0.25, 0.125]);
    let [bytes, scales] = results::<f32, u8, 2>("quantize", &input, |k, x| {
        let x = take(x, &[2, 32]);
        // The largest power of two in `e2m1` is 4, so the scale is a quarter of the peak's.
        let scales = (x.abs().max(1).bitcast(I32) >> 23) - 2;
        let scaled = x.abs() / (scales << 23).bitcast(F32).expand_dims(1);
        let codes = k.arange(0..8);
        let levels = k.select(
            codes.lt(2),
            codes.to(F32) * 0.5,
            ((2 + codes % 2) << (codes / 2)).to(F32) / 4.0,
        );
        let nearest = (scaled.expand_dims(2) - levels).abs().argmin(2);
        let (low, high) = (nearest | x.lt(0).to(I32) << 3).reshape([2, 16, 2]).split();
        [low | high << 4, scales]
    });
    assert_eq!(scales, [127, 123]);
    assert_eq!(bytes[..4], [0x97, 0x53, 0x0e, 0]);
    assert_eq!(bytes[16..18], [0x4e, 0]);
}
