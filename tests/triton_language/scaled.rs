use crate::support::*;

const SIZE: usize = 32;
const DEPTH: usize = 64;

fn e2m1(byte: u8, half: usize) -> f32 {
    let nibble = usize::from(byte) >> (4 * half);
    let magnitude = [0.0, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0][nibble & 7];
    if nibble & 8 == 0 { magnitude } else { -magnitude }
}

/// Bytes for the left factor, then for the right one, and then the scales of each.
fn input() -> Vec<u8> {
    let mut bytes: Vec<_> = random::<f32>(4096).iter().map(|x| (x * 128.0 + 128.0) as u8).collect();
    bytes.extend(random::<u8>(4 * SIZE).iter().map(|small| 126 + small % 3));
    bytes
}

/// The scale of the element at `depth` in the `line` of scales.
fn scale(input: &[u8], line: usize, depth: usize) -> f32 {
    2f32.powi(i32::from(input[4096 + line * 2 + depth / 32]) - 127)
}

/// The values here are so short that every sum is exact.
fn product(left: impl Fn(usize, usize) -> f32, right: impl Fn(usize, usize) -> f32) -> Vec<f32> {
    let element = |at: usize| (0..DEPTH).map(|d| left(at / SIZE, d) * right(d, at % SIZE)).sum();
    (0..SIZE * SIZE).map(element).collect()
}

#[test]
fn both_factors_can_be_mxfp4() {
    let input = input();
    let [found] = results::<_, f32, 1>("dot_mxfp4", &input, |k, x| {
        let left = take(x, &[32, 32]).scaled(take(x + 4096, &[32, 2]));
        let right = take(x + 2048, &[32, 32]).scaled(take(x + 4160, &[32, 2]));
        [k.dot_scaled(left, right.fast_math(), 0.0)]
    });
    let left = |row, d| e2m1(input[row * 32 + d / 2], d % 2) * scale(&input, row, d);
    let right = |d: usize, column: usize| {
        e2m1(input[2048 + d / 2 * 32 + column], d % 2) * scale(&input, SIZE + column, d)
    };
    assert_eq!(found, product(left, right));
}

#[test]
fn plain_activations_meet_weights_that_are_packed_across() {
    let input = input();
    let [found] = results::<_, f32, 1>("nvidia_packed_across", &input, |k, x| {
        let weights = take(x + 2048, &[64, 16]).scaled(take(x + 4160, &[32, 2])).packed_across();
        [k.dot_scaled(take(x, &[32, 64]).to(BF16), weights, 1.0) - 1.0]
    });
    let right = |d: usize, column: usize| {
        e2m1(input[2048 + d * 16 + column / 2], column % 2) * scale(&input, SIZE + column, d)
    };
    assert_eq!(found, product(|row, d| f32::from(input[row * DEPTH + d]), right));
}

#[test]
fn eight_bit_floats_take_scales_too() {
    let input = input();
    let [found] = results::<_, f32, 1>("dot_mxfp8", &input, |k, x| {
        let [left, right] = [take(x, &[32, 64]), take(x + 2048, &[64, 32])]
            .map(|bytes| (bytes & 7).to(F32).to(F8E5M2));
        [k.dot_scaled(left.scaled(take(x + 4096, &[32, 2])), right, 0.0)]
    });
    let left = |row, d| f32::from(input[row * DEPTH + d] & 7) * scale(&input, row, d);
    assert_eq!(found, product(left, |d, column| f32::from(input[2048 + d * SIZE + column] & 7)));
}
