//! Removing the operands and results that an op's declaration does not require.

use super::schedule::{Chunks, Pass};
use super::substitutes::{self, Prefer};
use crate::interfaces::{Branch, Call, RegionBranch};
use crate::spec::{OperandField, Traits};
use crate::{
    Context, InsertionPoint, IntoAttr, Op, OpState, Region, Result, Value, WalkOrder, bail, ensure,
};

pub const OPERANDS: Pass = Pass {
    count: |cx, root| operands(cx, root).len(),
    apply: |cx, root, range, _| {
        for &(op, index) in operands(cx, root)[range].iter().rev() {
            drop_operand(cx, op, index)?;
        }
        Ok(())
    },
    variants: 1,
    chunks: Chunks::DownTo(1),
};

pub const RESULTS: Pass = Pass {
    count: |cx, root| results(cx, root).len(),
    apply: |cx, root, range, _| {
        let (op, index) = results(cx, root)[range.start];
        drop_result(cx, op, index).map(drop)
    },
    variants: 1,
    chunks: Chunks::One,
};

/// Whether the op's operands and results must match those of another op. Other passes remove them
/// together.
fn is_tied(cx: &Context, op: Op) -> bool {
    op.has_traits(cx, Traits::ReturnLike)
        || op.interface::<Call>(cx).is_some()
        || op.interface::<Branch>(cx).is_some()
        || op.interface::<RegionBranch>(cx).is_some()
}

fn operands(cx: &Context, root: Op) -> Vec<(Op, usize)> {
    let mut sites = Vec::new();
    for op in root.walk(cx, WalkOrder::Pre).filter(|&op| !is_tied(cx, op)) {
        for index in 0..op.operands(cx).len() {
            if op.spec(cx).is_none() || optional_field(cx, op, index).is_some() {
                sites.push((op, index));
            }
        }
    }
    sites
}

fn results(cx: &Context, root: Op) -> Vec<(Op, usize)> {
    let mut sites = Vec::new();
    for op in root.walk(cx, WalkOrder::Pre).filter(|&op| !is_tied(cx, op)) {
        let can_vary = op.spec(cx).is_none_or(|spec| {
            spec.result_fields().any(|field| field.is_optional() || field.is_variadic())
        });
        for (index, result) in op.results(cx).enumerate() {
            if can_vary && !result.has_uses(cx) {
                sites.push((op, index));
            }
        }
    }
    sites
}

/// The field of an operand and the position in it, if that field can do without it.
fn optional_field(cx: &Context, op: Op, index: usize) -> Option<(OperandField, usize)> {
    let mut position = index;
    for field in op.spec(cx)?.operand_fields() {
        let length = op.operand_group(cx, field.field()).len();
        if position < length {
            let can_vary = field.is_optional() || field.is_variadic();
            return can_vary.then_some((field.field(), position));
        }
        position -= length;
    }
    None
}

pub fn drop_operand(cx: &mut Context, op: Op, index: usize) -> Result<()> {
    if let Some((field, position)) = optional_field(cx, op, index) {
        let mut group = op.operand_group(cx, field).to_vec();
        group.remove(position);
        return op.set_operand_group(cx, field, &group);
    }
    let mut operands = op.operands(cx).to_vec();
    ensure!(op.spec(cx).is_none() && index < operands.len(), "the operand is required");
    operands.remove(index);
    op.set_operands(cx, &operands)
}

/// Replaces `op` with one that lacks a result, and returns that. Users of the result get a substitute.
pub fn drop_result(cx: &mut Context, op: Op, index: usize) -> Result<Op> {
    let mut kept: Vec<Value> = op.results(cx).collect();
    if index >= kept.len() {
        bail!("there is no such result");
    }
    let dropped = kept.remove(index);
    substitutes::replace(cx, dropped, op, Prefer::Parameter)?;

    let mut regions = Vec::new();
    for old in op.regions(cx).to_vec() {
        let region = Region::new(cx);
        region.take_blocks(cx, old)?;
        regions.push(region);
    }
    let types: Vec<_> = kept.iter().map(|result| result.ty(cx)).collect();
    let (operands, properties) = (op.operands(cx).to_vec(), op.properties(cx).to_vec());
    let successors = op.successors(cx).to_vec();
    let new = OpState::new(op.name(cx), op.location(cx))
        .operands(&operands)
        .result_types(&types)
        .properties(&properties)
        .discardable_attrs(op.discardable_attrs(cx))
        .regions(&regions)
        .successors(&successors)
        .create(cx)?;
    new.move_to(cx, InsertionPoint::Before(op))?;
    shorten_result_segment(cx, new, index)?;
    for (old, result) in kept.into_iter().zip(new.results(cx)) {
        old.replace_all_uses_with(cx, result)?;
    }
    op.erase(cx)?;
    Ok(new)
}

fn shorten_result_segment(cx: &mut Context, op: Op, index: usize) -> Result<()> {
    const NAME: &str = "resultSegmentSizes";
    let Some(sizes) = op.attr(cx, NAME).and_then(|sizes| sizes.cast::<&[i32]>(cx)) else {
        return Ok(());
    };
    let mut sizes = sizes.to_vec();
    let mut end = 0;
    for size in &mut sizes {
        end += i64::from(*size);
        if end > index as i64 {
            *size -= 1;
            break;
        }
    }
    let sizes = sizes.as_slice().into_attr(cx)?;
    op.set_attr(cx, NAME, sizes)
}
