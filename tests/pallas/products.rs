//! Products over any axes, of mixed types, by hand, and convolutions.

use smalti::kernel::pallas::Convolution;

use crate::support::*;

/// Small numbers without a pattern that a mixed-up axis would keep.
fn element(row: i32, column: i32) -> i32 {
    (row * 7 + column * 3 + row * column) % 11 - 5
}

fn floats(rows: i32, columns: i32, element: impl Fn(i32, i32) -> i32) -> Vec<f32> {
    matrix(rows, columns, |row, column| element(row, column) as f32)
}

fn halves(rows: i32, columns: i32) -> Vec<bf16> {
    floats(rows, columns, element).into_iter().map(bf16::from_f32).collect()
}

#[test]
fn any_axes_are_summed_without_a_transpose() {
    let kernel = once("dot_general", |k| {
        let (a, b) = (k.array(Vmem, [16, 2, 8], F32), k.array(Vmem, [2, 24, 16], F32));
        let product = a.load().dot_general(b.load(), [(0, 2)], [(1, 0)]);
        k.array(Vmem, [2, 8, 24], F32).output().store(product);
    });
    assert!(!kernel.text.contains("tpu.transpose"));
    let mut out = vec![0f32; 16 * 24];
    kernel.launch().run((&floats(16, 16, element), &floats(48, 16, element), &mut out)).unwrap();
    let term = |row: i32, column, n| element(n, row) * element(row / 8 * 24 + column, n);
    assert_eq!(out, floats(16, 24, |row, column| (0..16).map(|n| term(row, column, n)).sum()));
}

#[test]
fn factors_may_differ_in_type() {
    let kernel = once("mixed_dot", |k| {
        let (x, w) = (k.array(Vmem, [8, 32], BF16).load(), k.array(Vmem, [32, 16], I8).load());
        let out = k.array(Vmem, [8, 16], F32).output();
        let rounded = x.to(F32).dot_with(w.to(BF16), 0, ContractPrecision::Bf16);
        out.store(x.dot(w) + x.dot(w.to(DType::I4)) + x.to(F32).dot(w) + rounded);
    });
    let (w, mut out) = (matrix(32, 16, |row, column| element(row, column) as i8), vec![0f32; 128]);
    kernel.launch().run((&halves(8, 32), &w, &mut out)).unwrap();
    let term = |row, column, n| 4 * element(row, n) * element(n, column);
    assert_eq!(out, floats(8, 16, |row, column| (0..32).map(|n| term(row, column, n)).sum()));
}

#[test]
fn one_narrow_row_is_multiplied_by_the_vector_unit() {
    let kernel = once("dot_by_row", |k| {
        let (x, row) = (k.array(Vmem, [8, 32], BF16).load(), k.array(Vmem, [1, 32], BF16).load());
        let product = x.dot_general_with(row, [(1, 1)], [], 100.0, ContractPrecision::Bf16);
        k.array(Vmem, [8, 1], F32).output().store(product);
    });
    assert!(!kernel.text.contains("tpu.matmul"));
    let mut out = vec![0f32; 8];
    kernel.launch().run((&halves(8, 32), &halves(1, 32), &mut out)).unwrap();
    let product = |row| (0..32).map(|n| element(row, n) * element(0, n)).sum::<i32>();
    assert_eq!(out, floats(8, 1, |row, _| 100 + product(row)));
}

#[test]
fn a_matrix_unit_accumulates_and_queues() {
    let factors = |k: Kernel<'_>, product: for<'k> fn(Kernel<'k>, [Expr<'k>; 2]) -> Expr<'k>| {
        let factors = [8, 256].map(|rows| k.array(Vmem, [rows, 256], BF16).load());
        k.array(Vmem, [8, 256], F32).output().store(product(k, factors));
    };
    let accumulating = once("mxu_accumulator", |k| {
        factors(k, |k, [x, w]| {
            k.mxu(1).push_rhs(w, 0);
            k.mxu(1).accumulate(0, x, Some(0));
            k.mxu(1).accumulate(0, x, None);
            k.mxu(1).pop(0, [8, 256], F32)
        });
    });
    let queueing = once("mxu_queue", |k| {
        factors(k, |k, [x, w]| {
            k.mxu(0).push_rhs_transposed(w, 1);
            k.mxu(0).enqueue(x, Some(1));
            k.mxu(0).dequeue([8, 256], F32)
        });
    });
    // Column `c` of this picks element `c + 1` of a row.
    let w = matrix(256, 256, |row, column| bf16::from(u8::from(row == (column + 1) % 256)));
    let mut out = vec![0f32; 8 * 256];
    accumulating.launch().run((&halves(8, 256), &w, &mut out)).unwrap();
    assert_eq!(out, floats(8, 256, |row, column| 2 * element(row, (column + 1) % 256)));
    queueing.launch().run((&halves(8, 256), &w, &mut out)).unwrap();
    assert_eq!(out, floats(8, 256, |row, column| element(row, (column + 255) % 256)));
}

#[test]
fn a_convolution_strides_pads_and_dilates() {
    let kernel = once("conv", |k| {
        let (x, filter) = (k.array(Vmem, [1, 8, 4], F32), k.array(Vmem, [3, 2, 6], F32));
        let how = Convolution::with_strides([2]).padding([(2, 1)]).filter_dilation([2]).groups(2);
        k.array(Vmem, [1, 4, 6], F32).output().store(x.load().conv(filter.load(), 0, how));
    });
    let mut out = vec![0f32; 24];
    kernel.launch().run((&floats(8, 4, element), &floats(6, 6, element), &mut out)).unwrap();
    let term = |place: i32, feature: i32, n: i32| {
        let source = place * 2 + n / 2 * 2 - 2;
        let x = if (0..8).contains(&source) { element(source, feature / 3 * 2 + n % 2) } else { 0 };
        x * element(n, feature)
    };
    assert_eq!(out, floats(4, 6, |place, feature| (0..6).map(|n| term(place, feature, n)).sum()));
}

#[test]
fn mistakes() {
    let product = |summed: &[(usize, usize)], batch: &[(usize, usize)]| {
        tpu_mistake(|k, _| _ = k.zeros(TILE, F32).dot_general(k.zeros(TILE, F32), summed, batch))
    };
    product(&[(1, 0)], &[])
        .is("dot_general", "axis 1 of the shape [8, 128] cannot be paired with axis 0 of [8, 128]");
    product(&[(2, 2)], &[])
        .is("dot_general", "axis 2 of the shape [8, 128] cannot be paired with axis 2 of [8, 128]");
    product(&[(1, 1)], &[(1, 1)]).is("dot_general", "an axis can be in only one pair");
    product(&[], &[(0, 0)]).is("dot_general", "a product needs a pair of axes to sum over");
    product(&[(0, 0), (1, 1)], &[])
        .is("dot_general", "the product would be a scalar; use `(a * b).sum(0)`");
    tpu_mistake(|k, _| _ = k.zeros([8, 8], BF16).dot(k.zeros([8, 8], U8)))
        .is("dot", "the factors must be floats or signed integers, but are `u8`");
    tpu_mistake(|k, _| {
        let (x, filter) = (k.zeros([1, 2, 4], F32), k.zeros([3, 4, 4], F32));
        _ = x.conv(filter, 0, Convolution::with_strides([1]));
    })
    .is("conv", "along spatial axis 0, the filter is longer than the input");
}
