use crate::support::*;

#[test]
fn of_equal_extremes_the_first_is_chosen() {
    let input = [1.0, 7.0, 7.0, -3.0, -5.0, -5.0, 7.0, f32::NEG_INFINITY].map(f16::from_f32);
    let found = results::<_, f32, 6>("argmax", &input, |_, x| {
        let x = take(x, &[2, 4]);
        let ((largest, _), (smallest, _)) = (x.max_with_index(1), x.min_with_index(1));
        [x.argmax(1), x.argmin(1), x.argmax(0), x.argmin(0), largest, smallest]
    });
    let expected: [&[f32]; 6] = [
        &[1.0, 2.0],
        &[3.0, 3.0],
        &[0.0, 0.0, 0.0, 0.0],
        &[1.0, 1.0, 0.0, 1.0],
        &[7.0, 7.0],
        &[-3.0, f32::NEG_INFINITY],
    ];
    assert_eq!(found, expected);
}

#[test]
fn bits_are_reduced_and_products_are_scanned() {
    let [xor, or, products, suffixes, last] =
        results::<_, i32, 5>("scans", &[3u8, 200, 6, 2], |k, x| {
            let x = take(x, &[4]);
            let suffixes = k.scan_reverse(x.to(I32), 0, |a, b| a + b);
            [x.xor_sum(0), x.reduce_or(0), x.cumprod(0), suffixes, x.argmax(0)]
        });
    assert_eq!([xor, or, last], [[3 ^ 200 ^ 6 ^ 2], [3 | 200 | 6 | 2], [1]]);
    assert_eq!([products, suffixes], [[3, 600, 3600, 7200], [211, 208, 8, 2]]);
}

#[test]
fn softmax_survives_large_and_infinitely_small_scores() {
    let input = [1000.0, 1000.0, f32::NEG_INFINITY, 999.0, 0.0, 0.0, 0.0, 0.0];
    let [rows, columns] = results::<_, f32, 2>("softmax", &input, |_, x| {
        [take(x, &[2, 4]).softmax(1), take(x, &[2, 4]).softmax(0)]
    });
    let (small, total) = ((-1f64).exp(), 2.0 + (-1f64).exp());
    let expected = [1.0 / total, 1.0 / total, 0.0, small / total, 0.25, 0.25, 0.25, 0.25];
    compare(&rows, &expected, Tolerance::new(1e-6, 0.0)).unwrap();
    assert_eq!(columns, [1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn a_histogram_counts_what_is_in_a_bin_and_under_the_mask() {
    let input = [0, 3, 3, 1, 4, -1, 3, 0];
    let [all, masked] = results::<_, i32, 2>("histogram", &input, |k, x| {
        let x = take(x, &[2, 4]);
        [x.histogram(4), x.histogram_masked(8, k.arange(0..4).lt(2))]
    });
    assert_eq!(all, [2, 1, 0, 3]);
    assert_eq!(masked, [1, 0, 0, 1, 1, 0, 0, 0]);
}
