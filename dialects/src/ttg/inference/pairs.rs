//! The layouts of `tt.join` and `tt.split`. Both elements of a pair lie in one thread, so one bit of the
//! register's number tells them apart.

use smalti_ir::dialect::*;

use super::{check_same, distributed, linear_like};
use crate::ttg::{BlockedAttr, CgaLayout, Dim, LinearLayout, SliceAttr};

pub fn check(cx: &Context, half: Type, pairs: Type) -> Result<()> {
    let expected = halved_map(&distributed(cx, pairs)?.1)?;
    let found = distributed(cx, half)?.1;
    check_same(&expected.without_broadcast(Dim::Register), &found.without_broadcast(Dim::Register))
}

/// The map of either half of `pairs`, whose last axis has size 2.
fn halved_map(pairs: &LinearLayout) -> Result<LinearLayout> {
    let last = pairs.rank() - 1;
    let mut registers = pairs.bases(Dim::Register);
    let count = registers.len();
    registers.retain(|basis| basis[last] == 0);
    ensure!(registers.len() < count, "the two elements of each pair must lie in one thread");
    Ok(pairs.with_bases(Dim::Register, &registers)?.without_axis(last))
}

pub fn halved(cx: &mut dyn TypeInterner, pairs: Type) -> Result<Attr> {
    let (layout, linear) = distributed(cx, pairs)?;
    let last = linear.rank() - 1;
    if let Some(mut blocked) = layout.attr().cast::<BlockedAttr>(cx)
        && blocked.size_per_thread.pop() == Some(2)
        && blocked.threads_per_warp.pop() == Some(1)
        && blocked.warps_per_cta.pop() == Some(1)
        && blocked.cga.splits()[last] == 1
    {
        blocked.order.retain(|&axis| axis as usize != last);
        blocked.cga = blocked.cga.without_axis(last);
        return blocked.intern(cx);
    }
    linear_like(cx, layout, halved_map(&linear)?)
}

pub fn joined(cx: &mut dyn TypeInterner, half: Type) -> Result<Attr> {
    let (layout, linear) = distributed(cx, half)?;
    let rank = linear.rank();
    // Joining undoes a split whose layout was written as a slice.
    if let Some(slice) = layout.attr().cast::<SliceAttr>(cx)
        && slice.dim as usize == rank
    {
        let parent = LinearLayout::of(cx, slice.parent, &[&linear.shape()[..], &[2]].concat())?;
        if halved_map(&parent).is_ok_and(|halved| halved == *linear) {
            return Ok(slice.parent);
        }
    }
    if let Some(mut blocked) = layout.attr().cast::<BlockedAttr>(cx) {
        blocked.size_per_thread.push(2);
        blocked.threads_per_warp.push(1);
        blocked.warps_per_cta.push(1);
        blocked.order.insert(0, rank as u32);
        let bases = blocked.cga.bases().into_iter().map(|basis| [basis, vec![0]].concat());
        blocked.cga = CgaLayout::new(bases.collect(), rank + 1)?;
        return blocked.intern(cx);
    }
    let single = linear.reshape(&[&linear.shape()[..], &[1]].concat())?;
    let pair =
        LinearLayout::unit(&single.in_dims(), rank + 1)?.then(Dim::Register, 2, Dim::Axis(rank))?;
    linear_like(cx, layout, pair.product(&single)?)
}
