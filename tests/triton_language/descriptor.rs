use crate::support::*;

#[test]
fn blocks_are_combined_into_memory() {
    let (cx, module) = saved("hopper_reductions", [ptr(I32)], |k, [x]| {
        let rows = k.descriptor(x, (6, 4), (4, 1), [1, 4]);
        let value = (k.arange(0..4) * 5).expand_dims(0);
        rows.atomic_add((0, 0), value);
        rows.atomic_max((1, 0), value);
        rows.atomic_min((2, 0), value);
        rows.atomic_and((3, 0), value);
        rows.atomic_or((4, 0), value);
        rows.atomic_xor((5, 0), 1);
    });
    let mut x = [6; 24];
    run::triton(&cx, module).grid([1]).run((&mut x,)).unwrap();
    let expected =
        [[6, 11, 16, 21], [6, 6, 10, 15], [0, 5, 6, 6], [0, 4, 2, 6], [6, 7, 14, 15], [7; 4]];
    assert_eq!(x[..], expected.concat());
}

#[test]
fn the_overhang_can_read_as_nan() {
    let [block] = results::<_, f32, 1>("hopper_padding", &[1f32, 2.0, 3.0], |k, x| {
        [k.descriptor_padded_with_nan(x, [3], [1], [4]).load([0])]
    });
    assert_eq!(block[..3], [1.0, 2.0, 3.0]);
    assert!(block[3].is_nan());
}

#[test]
fn rows_are_gathered_and_scattered() {
    let (cx, module) = saved("blackwell_rows", [ptr(I32), ptr(I32)], |k, [x, out]| {
        let [x, out] = [x, out].map(|base| k.descriptor(base, (8, 16), (16, 1), [1, 8]));
        let at = k.arange(0..8);
        out.scatter(7 - at, 0, x.gather(at / 2, 8));
    });
    let (x, mut out): (Vec<i32>, _) = ((0..128).collect(), [0; 128]);
    run::triton(&cx, module).grid([1]).run((&x, &mut out)).unwrap();
    for (row, found) in out.chunks(16).enumerate() {
        assert_eq!(found, [&x[(7 - row) / 2 * 16 + 8..][..8], &[0; 8]].concat());
    }
}
