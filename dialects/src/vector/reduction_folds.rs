//! Reductions that have nothing or only one element to combine.

use smalti_ir::dialect::*;

use super::shape::fixed_shape;
use super::{CombiningKind, MultiDimReductionOp, ReductionOp, extract, shape_cast};
use crate::arith::{self, FastMathFlags};

pub fn reduce_one_element(r: &mut Rewriter, op: ReductionOp) -> Result<()> {
    let (vector, kind, flags) = (op.vector(r), op.kind(r), op.fastmath(r));
    if !matches!(fixed_shape(r, vector), Some([] | [1])) || !has_arithmetic(r, kind, vector) {
        return Ok(());
    }
    let mut result = only_element(r, vector)?;
    if let Some(acc) = op.acc(r) {
        result = combine(r, kind, flags, result, acc)?;
    }
    r.replace(op, &[result])
}

/// Over no dimension nothing is combined, not even the accumulator.
pub fn fold_no_dimensions(cx: &mut Context, op: MultiDimReductionOp) -> Option<Value> {
    op.reduction_dims(cx).is_empty().then(|| op.source(cx))
}

pub fn reduce_unit_dimensions(r: &mut Rewriter, op: MultiDimReductionOp) -> Result<()> {
    let (source, acc, kind, flags) = (op.source(r), op.acc(r), op.kind(r), op.fastmath(r));
    let Some(shape) = fixed_shape(r, source) else { return Ok(()) };
    let are_units = op.reduction_dims(r).iter().all(|&dimension| shape[dimension as usize] == 1);
    if op.reduction_dims(r).is_empty() || !are_units || !has_arithmetic(r, kind, source) {
        return Ok(());
    }
    let elements = if acc.ty(r).is_vector(r) {
        shape_cast(source, acc.ty(r)).build(r)?
    } else {
        only_element(r, source)?
    };
    let result = combine(r, kind, flags, elements, acc)?;
    r.replace(op, &[result])
}

fn only_element(b: &mut Builder, vector: Value) -> Result<Value> {
    extract(vector, &vec![0; vector.ty(b).shape_or_empty(b).len()]).build(b)
}

/// Whether arith has an op that combines the elements of `vector` in this way.
fn has_arithmetic(cx: &Context, kind: CombiningKind, vector: Value) -> bool {
    let element = vector.ty(cx).element_or_self(cx);
    let has_signedness = element.is_integer(cx) && !element.is_signless_integer(cx);
    kind.applies_to(cx, element) && !has_signedness
}

fn combine(
    b: &mut Builder,
    kind: CombiningKind,
    flags: FastMathFlags,
    x: Value,
    y: Value,
) -> Result<Value> {
    use CombiningKind::*;
    let is_float = x.ty(b).element_or_self(b).is_float(b);
    match kind {
        Add if is_float => arith::addf(x, y).fastmath(flags).build(b),
        Mul if is_float => arith::mulf(x, y).fastmath(flags).build(b),
        MinNumF => arith::minnumf(x, y).fastmath(flags).build(b),
        MaxNumF => arith::maxnumf(x, y).fastmath(flags).build(b),
        MinimumF => arith::minimumf(x, y).fastmath(flags).build(b),
        MaximumF => arith::maximumf(x, y).fastmath(flags).build(b),
        Add => arith::addi(x, y).build(b),
        Mul => arith::muli(x, y).build(b),
        MinUI => arith::minui(x, y).build(b),
        MinSI => arith::minsi(x, y).build(b),
        MaxUI => arith::maxui(x, y).build(b),
        MaxSI => arith::maxsi(x, y).build(b),
        And => arith::andi(x, y).build(b),
        Or => arith::ori(x, y).build(b),
        Xor => arith::xori(x, y).build(b),
    }
}
