//! Whether a value may be poison where a guard keeps it from being used.

use std::collections::HashSet;

use smalti_ir::dialect::*;

use super::constant_integer;
use crate::arith::{self, FastMathFlags, IntegerOverflowFlags};
use crate::ub::PoisonOp;

/// After this many ops the search gives up, and assumes that there may be poison.
const BUDGET: usize = 256;

/// Whether an op that `value` is computed from can make poison. Block arguments are trusted.
pub(super) fn may_derive_from_poison(cx: &Context, value: Value) -> bool {
    let (mut pending, mut seen) = (vec![value], HashSet::new());
    while let Some(value) = pending.pop() {
        let Some(op) = value.defining_op(cx) else { continue };
        if !seen.insert(op) {
            continue;
        }
        if seen.len() > BUDGET || makes_poison(cx, op) {
            return true;
        }
        pending.extend(op.operands(cx));
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        pending.extend(blocks.flat_map(|block| super::rewriting::passed(cx, block)));
    }
    false
}

fn makes_poison(cx: &Context, op: Op) -> bool {
    // A flag such as `nsw` is a promise, and the result is poison if it is broken.
    let is_promise = |attr: &Attr| {
        attr.cast(cx).is_some_and(|flags: IntegerOverflowFlags| flags != IntegerOverflowFlags::NONE)
            || attr.cast(cx).is_some_and(|flags: FastMathFlags| flags != FastMathFlags::NONE)
            // Such as `exact` and `nneg`.
            || attr.cast::<()>(cx).is_some()
    };
    op.properties(cx).iter().flatten().any(is_promise)
        || op.is::<PoisonOp>(cx)
        || op.is::<arith::FPToSIOp>(cx)
        || op.is::<arith::FPToUIOp>(cx)
        || may_shift_too_far(cx, op)
}

fn may_shift_too_far(cx: &Context, op: Op) -> bool {
    if !(op.is::<arith::ShLIOp>(cx) || op.is::<arith::ShRSIOp>(cx) || op.is::<arith::ShRUIOp>(cx)) {
        return false;
    }
    let amount = op.operands(cx)[1];
    // An `index` has at least 32 bits.
    let width = amount.ty(cx).width(cx).unwrap_or(32);
    constant_integer(cx, amount).is_none_or(|amount| !(0..i64::from(width)).contains(&amount))
}
