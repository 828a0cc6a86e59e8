//! Simplifying accesses whose offset or mask is known.

use smalti_ir::Number;
use smalti_ir::dialect::*;

use super::{AddPtrOp, AtomicLoadOp, AtomicRMWOp, AtomicStoreOp, HistogramOp, LoadOp, StoreOp};

/// Whether the elements of `value` are all non-zero or all zero, if either is known.
fn uniform_truth(cx: &Context, value: Value) -> Option<bool> {
    Some(value.constant(cx)?.cast::<Number>(cx)? != Number::Integer(0))
}

pub fn fold_addptr(cx: &mut Context, op: AddPtrOp) -> Option<Value> {
    let is_zero = uniform_truth(cx, op.offset(cx)) == Some(false);
    is_zero.then(|| op.ptr(cx))
}

pub fn resolve_load_mask(r: &mut Rewriter, op: LoadOp) -> Result<()> {
    match (op.mask(r).and_then(|mask| uniform_truth(r, mask)), op.other(r)) {
        (Some(true), _) => {
            op.set_other(r, None)?;
            op.set_mask(r, None)
        }
        (Some(false), Some(other)) => r.replace(op, &[other]),
        _ => Ok(()),
    }
}

pub fn resolve_store_mask(r: &mut Rewriter, op: StoreOp) -> Result<()> {
    resolve_mask(r, *op, StoreOp::MASK)
}

pub fn resolve_atomic_store_mask(r: &mut Rewriter, op: AtomicStoreOp) -> Result<()> {
    resolve_mask(r, *op, AtomicStoreOp::MASK)
}

pub fn resolve_atomic_load_mask(r: &mut Rewriter, op: AtomicLoadOp) -> Result<()> {
    resolve_mask(r, *op, AtomicLoadOp::MASK)
}

pub fn resolve_atomic_rmw_mask(r: &mut Rewriter, op: AtomicRMWOp) -> Result<()> {
    resolve_mask(r, *op, AtomicRMWOp::MASK)
}

pub fn resolve_histogram_mask(r: &mut Rewriter, op: HistogramOp) -> Result<()> {
    resolve_mask(r, *op, HistogramOp::MASK)
}

/// Drops a mask that is all set, and erases a store whose mask is all clear.
fn resolve_mask(r: &mut Rewriter, op: Op, mask: OperandField) -> Result<()> {
    match op.operand_group(r, mask).first().and_then(|&mask| uniform_truth(r, mask)) {
        Some(true) => op.set_operand_group(r, mask, &[]),
        Some(false) if op.results(r).is_empty() => r.erase(op),
        _ => Ok(()),
    }
}
