//! What the ops of tt make of ttg's layouts.
//!
//! An op that rearranges a tensor moves no data: each thread keeps the elements that it holds, which only
//! get other coordinates. So each rule is an equation between two linear layouts.

mod dot;
mod pairs;

use std::sync::Arc;

use smalti_ir::dialect::*;

use super::{
    BlockedAttr, Dim, GenericLinearAttr, Layout, LayoutKind, LinearAttr, LinearLayout, SliceAttr,
};
use crate::triton::layout_rules::{HasLayouts, LayoutRules};
use crate::triton::{DotOp, DotScaledOp};

pub(super) const LAYOUT_RULES: HasLayouts = HasLayouts(&Rules);

struct Rules;

impl LayoutRules for Rules {
    fn reduced(&self, cx: &mut dyn TypeInterner, layout: Attr, axis: usize) -> Result<Attr> {
        SliceAttr::new(axis as u32, layout).intern(cx)
    }

    fn expanded(&self, cx: &Context, layout: Attr, axis: usize) -> Result<Attr> {
        match layout.cast::<SliceAttr>(cx) {
            Some(slice) if slice.dim as usize == axis => Ok(slice.parent),
            _ => bail!("the operand's layout must be a `#ttg.slice` of dimension {axis}"),
        }
    }

    fn transposed(&self, cx: &mut dyn TypeInterner, src: Type, order: &[usize]) -> Result<Attr> {
        let (layout, linear) = distributed(cx, src)?;
        if order.is_sorted() {
            return Ok(layout.attr());
        }
        let Some(blocked) = layout.attr().cast::<BlockedAttr>(cx) else {
            return linear_like(cx, layout, linear.permute(order)?);
        };
        let permute = |sizes: &[u32]| order.iter().map(|&axis| sizes[axis]).collect();
        // `order` lists axes, and not a value for each axis. So its entries are renamed, and stay in place.
        let mut new_axes = vec![0; order.len()];
        for (new, &old) in (0..).zip(order) {
            new_axes[old] = new;
        }
        BlockedAttr::new(
            permute(&blocked.size_per_thread),
            permute(&blocked.threads_per_warp),
            permute(&blocked.warps_per_cta),
            blocked.order.iter().map(|&old| new_axes[old as usize]).collect(),
            blocked.cga.permute(order)?,
        )
        .intern(cx)
    }

    fn joined(&self, cx: &mut dyn TypeInterner, half: Type) -> Result<Attr> {
        pairs::joined(cx, half)
    }

    fn halved(&self, cx: &mut dyn TypeInterner, pairs: Type) -> Result<Attr> {
        pairs::halved(cx, pairs)
    }

    fn check_trans(&self, cx: &Context, src: Type, order: &[usize], result: Type) -> Result<()> {
        let expected = distributed(cx, src)?.1.permute(order)?;
        check_same(&expected, &distributed(cx, result)?.1)
    }

    fn check_reshape(&self, cx: &Context, src: Type, result: Type, reorders: bool) -> Result<()> {
        let ((_, from), (_, to)) = (distributed(cx, src)?, distributed(cx, result)?);
        // If the order is free, it is enough that each place which held an element of its own still does.
        let keeps_copies = |dim: Dim| from.free_variables(dim) == to.free_variables(dim);
        if reorders
            && from.in_size(Dim::Register) == to.in_size(Dim::Register)
            && from.in_dims().into_iter().all(keeps_copies)
        {
            return Ok(());
        }
        check_same(&from.reshape(result.shape_or_empty(cx))?, &to)
    }

    fn check_broadcast(&self, cx: &Context, src: Type, result: Type) -> Result<()> {
        let ((layout, from), (new_layout, _)) = (distributed(cx, src)?, distributed(cx, result)?);
        if layout.attr() == new_layout.attr() {
            return Ok(());
        }
        let before = new_layout.to_linear(cx, src.shape_or_empty(cx))?;
        check_same(&from.without_broadcast(Dim::Register), &before.without_broadcast(Dim::Register))
    }

    fn check_pairs(&self, cx: &Context, half: Type, pairs: Type) -> Result<()> {
        pairs::check(cx, half, pairs)
    }

    fn check_cat(&self, cx: &Context, half: Type, result: Type) -> Result<()> {
        let registers = |ty| -> Result<u64> {
            Ok(distributed(cx, ty)?.1.without_broadcast(Dim::Register).in_size(Dim::Register))
        };
        let (taken, given) = (2 * registers(half)?, registers(result)?);
        ensure!(
            taken == given,
            "a thread holds {taken} elements of the operands, and so must of the result, but holds {given}"
        );
        Ok(())
    }

    fn check_dot(&self, cx: &Context, op: DotOp) -> Result<()> {
        dot::check_dot(cx, op)
    }

    fn check_dot_scaled(&self, cx: &Context, op: DotScaledOp) -> Result<()> {
        dot::check_dot_scaled(cx, op)
    }
}

/// The layout of a tensor and its map, if it spreads the elements over threads.
pub(super) fn distributed(cx: &Context, ty: Type) -> Result<(Layout, Arc<LinearLayout>)> {
    // A map takes microseconds to work out, and most rules about a tensor ask for it.
    let Distributed(layout, linear) = ty.derived(cx, |cx, ty| match Layout::of_type(cx, ty) {
        Some(layout) if layout.kind() == LayoutKind::Distributed => {
            Ok(Distributed(layout, layout.to_linear(cx, ty.shape_or_empty(cx))?.into()))
        }
        _ => bail!("`{}` must have a layout that spreads it over threads", ty.display(cx)),
    })?;
    Ok((layout, linear))
}

#[derive(Clone)]
struct Distributed(Layout, Arc<LinearLayout>);

/// The attribute for a map that was derived from `origin`.
fn linear_like(cx: &mut dyn TypeInterner, origin: Layout, linear: LinearLayout) -> Result<Attr> {
    if origin.is_generic(cx) {
        GenericLinearAttr::new(linear).intern(cx)
    } else {
        LinearAttr::new(linear).intern(cx)
    }
}

/// Names the first kind of place in which the layout that the op has differs from the one that it needs.
fn check_same(expected: &LinearLayout, found: &LinearLayout) -> Result<()> {
    if expected == found {
        return Ok(());
    }
    for dim in expected.in_dims() {
        let (expected, found) = (expected.bases(dim), found.bases(dim));
        ensure!(
            expected == found,
            "each thread must keep its elements, so the layouts do not fit: \
             the bases of `{dim}` must be {expected:?}, but are {found:?}"
        );
    }
    Ok(())
}
