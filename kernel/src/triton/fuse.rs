//! `sum + a.dot(b)` as one op.
//!
//! Triton does this for Python in its first stage, which it skips for a kernel that comes as text.

use smalti_dialects::arith::{AddFOp, AddIOp};
use smalti_dialects::triton::{DotOp, FuncOp};
use smalti_ir::{AttrKind, Context, InsertionPoint, Op, Result, Scalar, Value, WalkOrder};

/// Makes each product that is only added to something start from that, and not from zero.
pub(super) fn fuse_dots(cx: &mut Context, function: FuncOp) -> Result<()> {
    let is_addition = |op: &Op| op.is::<AddFOp>(cx) || op.is::<AddIOp>(cx);
    let additions: Vec<Op> = function.walk(cx, WalkOrder::Pre).filter(is_addition).collect();
    for addition in additions {
        let &[lhs, rhs] = addition.operands(cx) else { continue };
        for (product, sum) in [(lhs, rhs), (rhs, lhs)] {
            if let Some(dot) = fusable_dot(cx, product, addition) {
                // The sum may be defined after the product was.
                dot.move_to(cx, InsertionPoint::Before(addition))?;
                let operands = [dot.a(cx), dot.b(cx), sum];
                dot.set_operands(cx, &operands)?;
                addition.replace_with(cx, &[product])?;
                break;
            }
        }
    }
    Ok(())
}

fn fusable_dot(cx: &Context, product: Value, addition: Op) -> Option<DotOp> {
    let dot = product.defined_by::<DotOp>(cx)?;
    // Adding a product of 8-bit floats apart is how a kernel keeps their sum precise.
    let is_precise = dot.max_num_imprecise_acc(cx) == 0;
    // From another block, the product would move into a loop that repeats it.
    let is_adjacent = dot.parent_block(cx) == addition.parent_block(cx);
    (is_precise && is_adjacent && product.has_one_use(cx) && is_zero(cx, dot.c(cx))).then_some(dot)
}

fn is_zero(cx: &Context, value: Value) -> bool {
    let Some(constant) = value.constant(cx) else { return false };
    let AttrKind::DenseElements(elements) = constant.kind(cx) else { return false };
    elements.is_splat()
        && match elements.scalar(0) {
            Some(Scalar::Integer(integer)) => integer.is_zero(),
            Some(Scalar::Float(float)) => float.is_zero(),
            _ => false,
        }
}
