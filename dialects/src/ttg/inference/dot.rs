//! The layouts of `tt.dot` and `tt.dot_scaled`, which choose the instruction that computes them.

use smalti_ir::dialect::*;

use crate::triton::{DotOp, DotScaledOp, InputPrecision};
use crate::ttg::{AmdWmmaAttr, DotOperandAttr, Layout, NvidiaMmaAttr};

pub fn check_dot(cx: &Context, op: DotOp) -> Result<()> {
    let Some(product) = op.c(cx).ty(cx).encoding(cx) else { return Ok(()) };
    let mma = product.cast::<NvidiaMmaAttr>(cx);
    // That instruction reads `b` from shared memory, where no tensor lies.
    ensure!(
        !mma.as_ref().is_some_and(NvidiaMmaAttr::is_hopper),
        "a product in version 3 of `#ttg.nvidia_mma` must come from `ttng.warp_group_dot`"
    );
    let a = factor_layout(cx, op.a(cx), 0, product)?;
    let b = factor_layout(cx, op.b(cx), 1, product)?;
    ensure!(
        a.k_width == b.k_width,
        "`a` and `b` must have one `kWidth`, but have {} and {}",
        a.k_width,
        b.k_width
    );
    if let Some(mma) = mma {
        check_tensor_core_types(cx, op, mma.version_major)?;
    }
    check_cluster(cx, op.c(cx), [op.a(cx), op.b(cx)], [None; 2])
}

/// The layout of factor `index`, which must be the one that follows from the product's.
fn factor_layout(cx: &Context, factor: Value, index: u32, product: Attr) -> Result<DotOperandAttr> {
    let name = if index == 0 { "a" } else { "b" };
    let layout = factor.ty(cx).encoding(cx).and_then(|layout| layout.cast::<DotOperandAttr>(cx));
    let Some(layout) = layout.filter(|layout| layout.op_idx == index) else {
        bail!("`{name}` must have a `#ttg.dot_op` layout with `opIdx = {index}`");
    };
    // In a cluster, the factors of a WMMA product are shared among the CTAs in another way than it is.
    let differs_only_in_cga =
        || match (layout.parent.cast::<AmdWmmaAttr>(cx), product.cast::<AmdWmmaAttr>(cx)) {
            (Some(mut parent), Some(product)) => {
                parent.cga = product.cga.clone();
                parent == product
            }
            _ => false,
        };
    ensure!(
        layout.parent == product || differs_only_in_cga(),
        "the parent of the layout of `{name}` must be the accumulator's layout"
    );
    Ok(layout)
}

fn check_tensor_core_types(cx: &Context, op: DotOp, version: u32) -> Result<()> {
    use FloatKind::*;
    let elements = [op.a(cx), op.b(cx)].map(|factor| factor.ty(cx).element_or_self(cx));
    for element in elements {
        let is_supported = match element.float_kind(cx) {
            Some(F8E5M2 | F8E4M3FN | F8E5M2FNUZ | F8E4M3FNUZ | F16 | BF16) => true,
            Some(F32 | F64) => version >= 2,
            _ => element == Type::I8 && version >= 2,
        };
        ensure!(
            is_supported,
            "version {version} of NVIDIA's tensor cores cannot multiply `{}`",
            element.display(cx)
        );
    }
    ensure!(
        elements != [Type::F32; 2] || op.input_precision(cx) == InputPrecision::Tf32,
        "NVIDIA's tensor cores multiply `f32` only with `inputPrecision = tf32`"
    );
    Ok(())
}

pub fn check_dot_scaled(cx: &Context, op: DotScaledOp) -> Result<()> {
    let (a, b) = (op.a(cx), op.b(cx));
    ensure!(
        a.ty(cx).encoding(cx).is_some() && b.ty(cx).encoding(cx).is_some(),
        "`a` and `b` need layouts, since the accumulator has one"
    );
    check_cluster(cx, op.c(cx), [a, b], [op.a_scale(cx), op.b_scale(cx)])
}

/// Each CTA computes a piece of a WMMA product, for which it needs whole rows of `a` and whole columns of `b`.
fn check_cluster(
    cx: &Context,
    accumulator: Value,
    factors: [Value; 2],
    scales: [Option<Value>; 2],
) -> Result<()> {
    let encoding = |value: Value| value.ty(cx).encoding(cx);
    let Some(product) = encoding(accumulator).and_then(|layout| layout.cast::<AmdWmmaAttr>(cx))
    else {
        return Ok(());
    };
    let feeds_wmma = |factor: Value| {
        let layout = encoding(factor).and_then(|layout| layout.cast::<DotOperandAttr>(cx));
        layout.is_some_and(|layout| layout.parent.cast::<AmdWmmaAttr>(cx).is_some())
    };
    let rank = product.cga.rank();
    if rank < 2 || !factors.into_iter().all(feeds_wmma) {
        return Ok(());
    }
    ensure!(
        product.cga.as_linear().is_invertible(),
        "no two CTAs may hold the same piece of the accumulator"
    );

    let (rows, columns) = (rank - 2, rank - 1);
    let (for_a, for_b) = (product.cga.collapse_axis(columns), product.cga.collapse_axis(rows));
    // The scales of `b` have a row for each of its columns.
    let mut swapped: Vec<usize> = (0..rank).collect();
    swapped.swap(rows, columns);
    let for_b_scales = for_b.permute(&swapped)?;
    for (name, operand, expected) in [
        ("a", Some(factors[0]), &for_a),
        ("b", Some(factors[1]), &for_b),
        ("a_scale", scales[0], &for_a),
        ("b_scale", scales[1], &for_b_scales),
    ] {
        let Some(layout) = operand.and_then(|operand| Layout::of_type(cx, operand.ty(cx))) else {
            continue;
        };
        let (expected, found) = (expected.bases(), layout.cga(cx).bases());
        ensure!(
            found == expected,
            "to fit the accumulator, the CTAs must share `{name}` as {expected:?}, but do as {found:?}"
        );
    }
    Ok(())
}
