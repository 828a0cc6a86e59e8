//! Giving a tensor another layout, and unpacking 4-bit floats.

use smalti_ir::dialect::*;

use crate::triton::constraints::TT_TENSOR;
use crate::triton::rules::axis_of;
use crate::ttg::{
    BlockedAttr, Dim, DotOperandAttr, GenericLinearAttr, Layout, LayoutAttr, LayoutKind,
    LinearAttr, LinearLayout,
};

const HALF: TypeConstraint = TypeConstraint::any_of(&[F16, BF16]);

ops! {
    /// The same elements in another layout. It moves them between registers, between the lanes of a warp,
    /// or through shared memory, whichever is the least that will do.
    op ConvertLayoutOp = "ttg.convert_layout" {
        operands { src: TT_TENSOR }
        results { result: TT_TENSOR }
        attributes {
            /// Whether to shuffle between lanes even where shared memory looks faster. No element may
            /// then have to leave its warp.
            force_warp_shuffle?: (),
        }
        traits { Pure, SameOperandsAndResultShape, SameOperandsAndResultElementType }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_convert_layout
        fold fold_convert_layout
    }

    /// Unpacks each byte into two `f4E2M1FN` values, the low bits first, and widens them. They become
    /// neighbours along `axis`, in the thread that had the byte.
    /// [`Fp4ToFpOp::result_type`] gives the type of the result.
    op Fp4ToFpOp = "ttg.fp4_to_fp" {
        operands { src: ranked_tensor_of(I8) }
        results { result: ranked_tensor_of(HALF) }
        attributes { axis: i32 }
        traits { Pure }
        format "$src attr-dict `:` type($src) `->` type($result)"
        verify_signature verify_fp4_to_fp
    }
}

fn verify_convert_layout(cx: &Context, op: ConvertLayoutOp) -> Result<()> {
    if !op.force_warp_shuffle(cx) {
        return Ok(());
    }
    let from = LinearLayout::of_type(cx, op.src(cx).ty(cx))?;
    let to = LinearLayout::of_type(cx, op.result(cx).ty(cx))?;
    let sources = to.invert_and_compose(&from)?;
    ensure!(
        sources.is_trivial_over(Dim::Block) && sources.is_trivial_over(Dim::Warp),
        "it has `force_warp_shuffle`, but elements must move from one warp to another"
    );
    Ok(())
}

fn fold_convert_layout(cx: &mut Context, op: ConvertLayoutOp) -> Option<Value> {
    (op.src(cx).ty(cx) == op.result(cx).ty(cx)).then(|| op.src(cx))
}

impl Fp4ToFpOp {
    /// The type of the tensor `src` once its bytes are unpacked along `axis` into `element`s.
    pub fn result_type(cx: &mut Context, src: Type, element: Type, axis: i32) -> Result<Type> {
        let axis = axis_of(cx, src, axis)?;
        let mut shape = src.shape_or_empty(cx).to_vec();
        let encoding = match src.encoding(cx) {
            Some(layout) => Some(unpacked_layout(cx, layout, &shape, axis)?),
            None => None,
        };
        shape[axis] = shape[axis].saturating_mul(2);
        cx.intern_type(TypeKind::Tensor { shape: shape.into(), element, encoding })
    }
}

fn verify_fp4_to_fp(cx: &Context, op: Fp4ToFpOp) -> Result<()> {
    check_fp4_unpacking(cx, op.src(cx).ty(cx), op.result(cx).ty(cx), op.axis(cx))
}

/// Checks that the tensor `unpacked` has two elements along `axis` for each of `packed`, in its thread.
pub(crate) fn check_fp4_unpacking(
    cx: &Context,
    packed: Type,
    unpacked: Type,
    axis: i32,
) -> Result<()> {
    let axis = axis_of(cx, packed, axis)?;
    let (shape, unpacked_shape) = (packed.shape_or_empty(cx), unpacked.shape_or_empty(cx));
    let mut doubled = shape.to_vec();
    doubled[axis] = doubled[axis].saturating_mul(2);
    ensure!(
        unpacked_shape == doubled,
        "with two elements for each byte, the shape must be {doubled:?}, but is {unpacked_shape:?}"
    );
    let (from, to) = match (packed.encoding(cx), unpacked.encoding(cx)) {
        (None, None) => return Ok(()),
        (Some(from), Some(to)) => (register_layout(cx, from)?, register_layout(cx, to)?),
        _ => bail!("the bytes and the unpacked elements must both have a layout, or neither"),
    };
    let Some(wanted) = packed_map(cx, to, shape, unpacked_shape, axis)? else {
        bail!("the two elements of a byte must be in neighbouring registers of one thread");
    };
    let found = from.to_linear(cx, shape)?;
    ensure!(
        found == wanted,
        "each byte must be in the thread that gets its elements, so its layout must be {wanted}, \
         but is {found}"
    );
    Ok(())
}

fn register_layout(cx: &Context, attr: Attr) -> Result<Layout> {
    match Layout::of(cx, attr) {
        Some(layout) if layout.kind() == LayoutKind::Distributed => Ok(layout),
        _ => bail!("`{}` is not a layout of registers", attr.display(cx)),
    }
}

/// Whether Triton doubles a size in a blocked or dot operand layout, rather than make a linear one. The
/// results differ where a tensor is smaller than the layout's tile.
fn keeps_its_kind(cx: &Context, layout: Layout, shape: &[i64], axis: usize) -> Result<bool> {
    Ok(layout.order(cx, shape)?.get(axis) == Some(&0))
}

/// The two registers that a byte becomes.
fn pair(axis: usize) -> Result<LinearLayout> {
    LinearLayout::identity(Dim::Register, 2, Dim::Axis(axis))
}

/// Where the bytes must be for their elements to come out in `layout`, if any place will do.
fn packed_map(
    cx: &Context,
    layout: Layout,
    shape: &[i64],
    unpacked_shape: &[i64],
    axis: usize,
) -> Result<Option<LinearLayout>> {
    let unpacked = layout.to_linear(cx, unpacked_shape)?;
    if keeps_its_kind(cx, layout, unpacked_shape, axis)? {
        if let Some(mut operand) = layout.attr().cast::<DotOperandAttr>(cx) {
            operand.k_width /= 2;
            return (operand.k_width > 0).then(|| operand.linear(cx, shape)).transpose();
        }
        if let Some(mut blocked) = layout.attr().cast::<BlockedAttr>(cx) {
            blocked.size_per_thread[axis] /= 2;
            let has_pairs = blocked.size_per_thread[axis] > 0;
            return has_pairs.then(|| blocked.linear(cx, shape)).transpose();
        }
    }
    Ok(unpacked.divide_left(&pair(axis)?))
}

/// The layout of the elements of bytes that have the layout `attr` and `shape`.
fn unpacked_layout(cx: &mut Context, attr: Attr, shape: &[i64], axis: usize) -> Result<Attr> {
    let layout = register_layout(cx, attr)?;
    let packed = layout.to_linear(cx, shape)?;
    if keeps_its_kind(cx, layout, shape, axis)? {
        if let Some(mut operand) = attr.cast::<DotOperandAttr>(cx) {
            operand.k_width = operand.k_width.saturating_mul(2);
            return operand.into_attr(cx);
        }
        if let Some(mut blocked) = attr.cast::<BlockedAttr>(cx) {
            blocked.size_per_thread[axis] = blocked.size_per_thread[axis].saturating_mul(2);
            return blocked.into_attr(cx);
        }
    }
    let unpacked = pair(axis)?.product(&packed)?.transpose_outs(&packed.out_dims())?;
    if layout.is_generic(cx) {
        GenericLinearAttr::new(unpacked).into_attr(cx)
    } else {
        LinearAttr::new(unpacked).into_attr(cx)
    }
}
