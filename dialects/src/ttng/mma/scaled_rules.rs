//! The rules of products in microscaling formats.

use smalti_ir::dialect::*;

use super::product::check_shapes;
use super::tcgen5::TCGen5MMAScaledOp;
use super::tcgen5_rules::*;
use crate::triton::ScaleDotElemType::{self, Bf16, E2M1, E4M3, E5M2, Fp16};
use crate::ttg::{Dim, MemDescType, NvmmaSharedAttr, SharedLinearAttr};
use crate::ttng::TensorMemoryScalesBlockRepOrder::{KThenMn, MnThenK};
use crate::ttng::rules::*;
use crate::ttng::{
    TensorMemoryEncodingAttr, TensorMemoryScalesEncodingAttr, TensorMemorySpaceAttr,
};

/// `a` or `b`.
struct Factor {
    memdesc: MemDescType,
    format: ScaleDotElemType,
    /// Which of the last two axes is contracted.
    contracted: usize,
}

impl Factor {
    fn family(&self, cx: &Context) -> Result<Family> {
        if self.memdesc.element.is_float(cx) {
            return Family::of(cx, self.memdesc.element);
        }
        Ok(match self.format {
            Bf16 | Fp16 => Family::Half { is_bf16: self.format == Bf16 },
            _ => Family::Narrow,
        })
    }

    /// Which of the last two axes varies fastest, if the layout is a `#ttg.nvmma_shared`.
    fn nvmma_inner_axis(&self, cx: &Context) -> Option<usize> {
        self.memdesc
            .encoding
            .cast::<NvmmaSharedAttr>(cx)
            .map(|layout| usize::from(!layout.transposed))
    }

    /// The shape in values. An element of `E2M1` is a byte that holds two neighbours.
    fn unpacked_shape(&self, cx: &Context) -> Vec<i64> {
        let mut shape = self.memdesc.shape.clone();
        if self.format == E2M1
            && let Some(matrix) = shape.last_chunk_mut::<2>()
        {
            let axis = self.nvmma_inner_axis(cx).unwrap_or(self.contracted);
            matrix[axis] = matrix[axis].saturating_mul(2);
        }
        shape
    }

    /// Whether neighbours in memory lie across the contracted dimension.
    fn is_transposed(&self, cx: &Context) -> bool {
        let inner_axis = match self.memdesc.encoding.cast::<SharedLinearAttr>(cx) {
            Some(linear) => linear.layout.order(Dim::Offset).first().copied(),
            None => self.nvmma_inner_axis(cx),
        };
        inner_axis.is_some_and(|axis| axis != self.contracted)
    }
}

pub fn verify_scaled_mma(cx: &Context, op: TCGen5MMAScaledOp) -> Result<()> {
    let a = Factor { memdesc: memdesc_of(cx, op.a(cx))?, format: op.a_type(cx), contracted: 1 };
    let b = Factor { memdesc: memdesc_of(cx, op.b(cx))?, format: op.b_type(cx), contracted: 0 };
    let (a_shape, d) = (a.unpacked_shape(cx), memdesc_of(cx, op.d(cx))?);
    check_shapes(&a_shape, &b.unpacked_shape(cx), &d.shape)?;
    check_barriers(cx, op.barriers(cx), op.barrier_preds(cx), op.is_async(cx))?;
    check_families(cx, a.family(cx)?, b.family(cx)?, d.element)?;
    ensure!(
        accumulator_layout(cx, &d)?.block_m == 128,
        "a scaled product needs `blockM = 128` in the layout of `d`"
    );
    if let Some(layout) = a.memdesc.encoding.cast::<TensorMemoryEncodingAttr>(cx) {
        check_factor_in_tensor_memory(cx, &a, layout.fp4_padded, b.format)?;
    }

    // Two factors of 4 bits have instructions of their own, which are twice as deep but cannot transpose.
    let [_, depth] = matrix_shape(&a_shape)?;
    if a.format != E2M1 || b.format != E2M1 {
        return check_depth(depth, 32);
    }
    if !a.is_transposed(cx) && !b.is_transposed(cx) {
        return check_depth(depth, 64);
    }
    let (a_scale, b_scale) = (memdesc_of(cx, op.a_scale(cx))?, memdesc_of(cx, op.b_scale(cx))?);
    let are_bytes = [&a_scale, &b_scale]
        .iter()
        .all(|scale| scale.element.is_integer(cx) && scale.element.width(cx) == Some(8));
    let covers_16 = a_scale.shape.last().is_some_and(|&count| depth / count == 16);
    ensure!(
        !(has_e4m3_scales(cx, op)? || are_bytes && covers_16),
        "scales that are `f8E4M3FN` or cover 16 values need factors whose neighbours lie along the contracted dimension"
    );
    check_depth(depth, 32)
}

fn check_factor_in_tensor_memory(
    cx: &Context,
    a: &Factor,
    is_padded: bool,
    b_format: ScaleDotElemType,
) -> Result<()> {
    let element = a.memdesc.element;
    if a.format != E2M1 {
        ensure!(
            matches!(a.format, E4M3 | E5M2)
                && matches!(element.float_kind(cx), Some(FloatKind::F8E4M3FN | FloatKind::F8E5M2)),
            "in tensor memory, `a` must hold `e2m1`, or 8-bit floats as `e4m3` or `e5m2`, not `{}` as `{}`",
            element.display(cx),
            a.format
        );
        return Ok(());
    }
    ensure!(
        element.is_integer(cx) && element.width(cx) == Some(8),
        "in tensor memory, pairs of `e2m1` must be held as `i8`"
    );
    // Both factors take the same room for each value.
    let needs_padding = matches!(b_format, E4M3 | E5M2);
    ensure!(
        is_padded == needs_padding,
        "beside a `b` of `{b_format}`, the layout of `a` must have `fp4Padded = {needs_padding}`"
    );
    Ok(())
}

fn has_e4m3_scales(cx: &Context, op: TCGen5MMAScaledOp) -> Result<bool> {
    let is_e4m3 = |scale| {
        memdesc_of(cx, scale).map(|scale| scale.element.float_kind(cx) == Some(FloatKind::F8E4M3FN))
    };
    Ok(is_e4m3(op.a_scale(cx))? && is_e4m3(op.b_scale(cx))?)
}

/// The blocks of scales in tensor memory must come in the order in which the target reads them. Only Rubin's
/// deepest instruction reads several along the contracted dimension, and only those of `a`.
pub fn verify_scale_orders(cx: &Context, op: TCGen5MMAScaledOp) -> Result<()> {
    const RUBIN: u32 = 107;
    let is_deepest = compute_capability(cx, *op)? == Some(RUBIN)
        && [op.a_type(cx), op.b_type(cx)] == [E2M1; 2]
        && has_e4m3_scales(cx, op)?;
    let a_order = if is_deepest { KThenMn } else { MnThenK };
    for (name, scale, wanted) in
        [("a_scale", op.a_scale(cx), a_order), ("b_scale", op.b_scale(cx), MnThenK)]
    {
        let scale = memdesc_of(cx, scale)?;
        if !TensorMemorySpaceAttr::accepts(cx, scale.memory_space) {
            continue;
        }
        let order = scale
            .encoding
            .cast::<TensorMemoryScalesEncodingAttr>(cx)
            .map(|layout| layout.block_rep_order);
        let [rows, columns] = matrix_shape(&cga_of(cx, &scale)?.shape_per_cta(&scale.shape))?;
        let is_grid_of_blocks = rows > 128 && columns > 4;
        if is_grid_of_blocks || order == Some(KThenMn) {
            ensure!(
                order == Some(wanted),
                "`{name}` needs a `#ttng.tensor_memory_scales_encoding` with `blockRepOrder = {wanted}`"
            );
        }
    }
    Ok(())
}
