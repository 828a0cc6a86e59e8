use crate::support::*;

#[test]
fn tensors_are_put_together_and_taken_apart() {
    let input: Vec<i32> = (0..16).collect();
    let [joined, woven, even, odd, below, beside] = results::<_, i32, 6>("join", &input, |k, x| {
        let (a, b) = (take(x, &[2, 4]), take(x + 8, &[2, 4]));
        assert_eq!(a.join(b).shape(), [2, 4, 2]);
        assert_eq!(a.interleave(b).shape(), [2, 8]);
        let (even, odd) = a.reshape([2, 2, 2]).split();
        [
            a.join(b),
            a.interleave(b),
            even,
            odd,
            k.concatenate(&[a, b], 0),
            k.concatenate(&[a, b], 1),
        ]
    });
    assert_eq!(joined, [0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 14, 7, 15]);
    assert_eq!(woven, joined);
    assert_eq!([even, odd], [[0, 2, 4, 6], [1, 3, 5, 7]]);
    assert_eq!(below, input);
    assert_eq!(beside, [0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15]);
}

#[test]
fn scalars_join_and_split_too() {
    let [swapped, padded, four, lone] = results::<_, i32, 4>("join_scalars", &[5, 6], |k, x| {
        let pair = take(x, &[2]);
        let (first, second) = pair.split();
        let lone = pair.reshape([1, 2]).squeeze(0).sum(0).expand_dims(0).squeeze(0);
        assert_eq!((first.shape().rank(), lone.shape().rank()), (0, 0));
        let four = k.concatenate(&[pair, pair + 2, pair + 4, pair + 6], 0);
        [second.join(first), pair.interleave(0), four, lone]
    });
    assert_eq!((swapped, padded, lone), (vec![6, 5], vec![5, 0, 6, 0], vec![11]));
    assert_eq!(four, [5, 6, 7, 8, 9, 10, 11, 12]);
}

#[test]
fn flip_and_gather_move_elements_along_either_axis() {
    let input = [0.0, 1.0, 2.0, f32::NAN, -0.0, 5.0, 6.0, f32::INFINITY];
    let found = results::<_, f32, 4>("flip", &input, |k, x| {
        let matrix = take(x, &[2, 4]);
        let columns = (k.arange(0..8) * 3 % 4).expand_dims(0);
        let rows = (k.arange(0..4) % 2).expand_dims(0);
        [matrix.flip(0), matrix.flip(1), matrix.gather(columns, 1), matrix.gather(rows, 0)]
    });
    let expected: [&[usize]; 4] = [
        &[4, 5, 6, 7, 0, 1, 2, 3],
        &[3, 2, 1, 0, 7, 6, 5, 4],
        &[0, 3, 2, 1, 0, 3, 2, 1, 4, 7, 6, 5, 4, 7, 6, 5],
        &[0, 5, 2, 7],
    ];
    for (found, places) in found.iter().zip(expected) {
        assert_eq!(bits(found), places.iter().map(|&at| input[at].to_bits()).collect::<Vec<_>>());
    }
}

#[test]
fn booleans_and_pointers_move_too_and_a_narrow_unsigned_index_keeps_its_top_bit() {
    let input: Vec<u8> = (0..=255).collect();
    let [mask, loaded, picked] = results::<_, u8, 3>("flip_others", &input, |k, x| {
        let at = k.arange(0..4);
        [
            at.lt(1).flip(0),
            (x + at).gather(at / 2 * 3, 0).flip(0).load(),
            take(x, &[256]).gather(take(x + 200, &[4]), 0),
        ]
    });
    assert_eq!([mask, loaded, picked], [[0, 0, 0, 1], [3, 3, 0, 0], [200, 201, 202, 203]]);
}

#[test]
fn swizzle2d_goes_down_each_group_of_rows_and_the_last_may_be_lower() {
    let [order] = results::<_, i32, 1>("swizzle2d", &[5, 3], |k, x| {
        let (rows, columns, at) = (x.load(), (x + 1).load(), k.arange(0..16).minimum(14));
        let (row, column) = k.swizzle2d((at / columns, at % columns), (rows, columns), 2);
        [row * 10 + column]
    });
    assert_eq!(order[..15], [0, 10, 1, 11, 2, 12, 20, 30, 21, 31, 22, 32, 40, 41, 42]);
}
