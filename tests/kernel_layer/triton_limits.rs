//! What Triton's Python refuses, because its compiler would misread it or abort.

use smalti::FloatKind;
use smalti::triton::{self, *};

use crate::support::*;

/// Whether matrices of `factor` with a summed axis of `depth` can be multiplied into `sum`.
fn multiplies(factor: DType, sum: DType, depth: i64, precision: InputPrecision) -> bool {
    let kernel = triton::kernel(&mut smalti::context(), "k", [], |k, []| {
        let (a, b) = (k.zeros([16, depth], factor), k.zeros([depth, 16], factor));
        _ = a.dot_with(b, k.zeros([16, 16], sum), precision);
    });
    kernel.is_ok()
}

#[test]
fn each_factor_has_its_accumulators() {
    let all = [I8, I16, I32, I64, U8, U32, F8E4M3FN, F8E5M2, F16, BF16, F32, F64];
    let pairs = all.into_iter().flat_map(|factor| all.map(|sum| (factor, sum)));
    let accepted = pairs.filter(|&(factor, sum)| multiplies(factor, sum, 32, InputPrecision::Ieee));
    let expected = [
        (I8, I32),
        (F8E4M3FN, F16),
        (F8E4M3FN, F32),
        (F8E5M2, F16),
        (F8E5M2, F32),
        (F16, F16),
        (F16, F32),
        (BF16, F32),
        (F32, F32),
        (F64, F64),
    ];
    assert_eq!(accepted.collect::<Vec<_>>(), expected);
}

#[test]
fn the_summed_axis_fills_a_tensor_core() {
    for (factor, sum, least) in
        [(I8, I32, 32), (F8E5M2, F32, 32), (BF16, F32, 16), (F32, F32, 8), (F64, F64, 4)]
    {
        assert!(multiplies(factor, sum, least, InputPrecision::Tf32), "{factor}");
        assert!(!multiplies(factor, sum, least / 2, InputPrecision::Tf32), "{factor}");
    }
    assert!(multiplies(F32, F32, 1, InputPrecision::Ieee));
}

#[test]
fn products() {
    fn square(k: Kernel<'_>, size: i64, dtype: DType) -> Expr<'_> {
        k.zeros([size, size], dtype)
    }
    triton_mistake([], |k, []| _ = square(k, 32, I32).dot(square(k, 32, I32)))
        .is("dot", "Triton multiplies matrices of floats or of `i8`, not of `i32`");
    triton_mistake([BF16], |k, [sum]| _ = square(k, 32, F16).dot_add(square(k, 32, F16), sum))
        .is("dot_add", "Triton sums `f16` products in `f32` or `f16`, not in `bf16`");
    triton_mistake([], |k, []| _ = square(k, 8, F16).dot(square(k, 8, F16)))
        .is("dot", "the summed axis of `f16` factors needs 16 elements or more, but has 8");
}

#[test]
fn descriptors() {
    let last_stride = "the last stride must be the constant 1";
    triton_mistake([ptr(F16), I32], |k, [p, n]| _ = k.descriptor(p, (n, n), (n, 2), [64, 64]))
        .is("descriptor", last_stride);
    triton_mistake([ptr(F16), I32], |k, [p, n]| _ = k.descriptor(p, [n], [n], [64]))
        .is("descriptor", last_stride);
    let stride = "each stride but the last must be a multiple of 16 bytes, but 12 of `f16` make 24";
    triton_mistake([ptr(F16)], |k, [p]| _ = k.descriptor(p, (8, 12), (12, 1), [8, 8]))
        .is("descriptor", stride);
    let error = triton_mistake([ptr(F16)], |k, [p]| {
        _ = k.descriptor(p, (8, 12), (k.scalar(12, I32), 1), [8, 8]);
    });
    error.is("descriptor", stride);
    triton_mistake([ptr(F16), I32], |k, [p, n]| _ = k.descriptor(p, (n, n), (n, 1), [64, 4])).is(
        "descriptor",
        "the block's last size must be a multiple of 16 bytes, but 4 of `f16` make 8",
    );
    triton_mistake([ptr(F16)], |k, [p]| _ = k.descriptor(p, [8; 6], [1; 6], [8; 6]))
        .is("descriptor", "a descriptor has 1 to 5 axes, but the block has 6");
    triton_mistake([ptr(F32), I32], |k, [p, n]| _ = k.descriptor(p, [n], [1], [4]).load([1]))
        .is("load", "the last offset must be a multiple of 16 bytes, but 1 of `f32` make 4");

    let at_the_limits = on_triton([ptr(F16)], |k, [p]| {
        _ = k.descriptor(p, (8, 16), (24, k.scalar(1, I64)), [1, 8]).load((1, 8));
    });
    assert_holds(&at_the_limits, &["tt.descriptor_load"]);
}

#[test]
fn a_mask_does_not_multiply_the_writes() {
    let message = "the mask has the shape [4], but the pointers only []; \
                   to write to one address many times, use `.broadcast_to(…)` on them";
    triton_mistake([ptr(I32)], |k, [p]| p.store_masked(1, k.arange(0..4).gt(0)))
        .is("store_masked", message);
    triton_mistake([ptr(I32)], |k, [p]| _ = p.atomic_add_masked(1, k.arange(0..4).gt(0)))
        .is("atomic_add_masked", message);
    on_triton([ptr(I32)], |k, [p]| {
        let mask = k.arange(0..4).gt(0);
        assert_eq!(p.load_masked(mask).shape(), [4]);
        assert_eq!(p.broadcast_to([4]).atomic_add_masked(1, mask).shape(), [4]);
    });
}

#[test]
fn pointers_and_8_bit_floats_are_neither_reduced_nor_scanned() {
    triton_mistake([], |k, []| _ = k.scan(k.zeros([4], F8E5M2), 0, |a, _| a))
        .is("scan", "`f8E5M2` has no arithmetic; convert it with `.to(…)`");
    let message = "pointers cannot be combined; combine their offsets";
    triton_mistake([ptr(I32)], |k, [p]| _ = k.reduce(p + k.arange(0..4), 0, |a, _| a))
        .is("reduce", message);
    triton_mistake([ptr(I32)], |k, [p]| _ = k.scan(p + k.arange(0..4), 0, |a, _| a))
        .is("scan", message);
}

#[test]
fn floats_that_no_backend_has() {
    triton_mistake([F32], |_, [x]| _ = x.to(DType::float(FloatKind::F128)))
        .is("to", "Triton has no `f128`");
    let pointer = ptr(DType::float(FloatKind::F4E2M1FN));
    mistake(|cx| triton::kernel(cx, "test", [pointer], |_, _| ()))
        .is("triton::kernel", "Triton has no `f4E2M1FN`");
}

#[test]
fn a_prefix_is_printable_ascii() {
    triton_mistake([F32], |k, [x]| k.print("π", x)).is("print", "\"π\" is not printable ASCII");
}
