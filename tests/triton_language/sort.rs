use crate::support::*;

fn sorted_rows(input: &[f32], width: usize, sign: f32, count: usize) -> Vec<f32> {
    let mut all = Vec::new();
    for row in input.chunks(width) {
        let mut row = row.to_vec();
        row.sort_by(|a, b| (a * sign).total_cmp(&(b * sign)));
        all.extend(&row[..count]);
    }
    all
}

#[test]
fn each_row_is_sorted_or_cut_to_its_extremes() {
    let mut input = random::<f32>(4 * 32);
    input[..4].copy_from_slice(&[f32::INFINITY, 0.5, f32::NEG_INFINITY, 0.5]);
    let found = results::<_, f32, 5>("sort", &input, |_, x| {
        let x = take(x, &[4, 32]);
        [x.sort(1), x.sort_descending(1), x.topk(4, 1), x.bottomk(8, 1), x.topk(1, 1)]
    });
    let cases = [(1.0, 32), (-1.0, 32), (-1.0, 4), (1.0, 8), (-1.0, 1)];
    for (found, (sign, count)) in found.iter().zip(cases) {
        assert_eq!(*found, sorted_rows(&input, 32, sign, count));
    }
}

#[test]
fn nans_and_signed_zeros_survive_in_their_total_order() {
    let input = [f32::NAN, 0.0, -1.0, -f32::NAN, -0.0, f32::INFINITY, 1e-40, -2.0];
    let [found] = results("sort_nans", &input, |_, x| [take(x, &[8]).sort(0)]);
    let mut expected = input;
    expected.sort_by(f32::total_cmp);
    assert_eq!(bits(&found), bits(&expected));
}

#[test]
fn integers_are_ordered_by_their_signedness_along_any_axis() {
    let input: [u8; 8] = [200, 1, 3, 255, 128, 0, 7, 127];
    let [unsigned, signed, top, halves] = results::<_, i32, 4>("sort_columns", &input, |_, x| {
        let x = take(x, &[4, 2]);
        [x.sort(0), x.bitcast(I8).sort(0), x.topk(2, 0), x.to(BF16).sort_descending(0)]
    });
    assert_eq!(unsigned, [3, 0, 7, 1, 128, 127, 200, 255]);
    assert_eq!(signed, [-128, -1, -56, 0, 3, 1, 7, 127]);
    assert_eq!(top, [200, 255, 128, 127]);
    assert_eq!(halves, [200, 255, 128, 127, 7, 1, 3, 0]);
}

#[test]
fn a_bitonic_sequence_needs_only_a_merge() {
    let input = [1, 4, i64::MAX, 9, 6, 5, -2, i64::MIN];
    let [rising, mut falling] = results::<_, i64, 2>("bitonic_merge", &input, |_, x| {
        [take(x, &[8]).bitonic_merge(0), take(x, &[8]).bitonic_merge_descending(0)]
    });
    assert_eq!(rising, [i64::MIN, -2, 1, 4, 5, 6, 9, i64::MAX]);
    falling.reverse();
    assert_eq!(falling, rising);
}
