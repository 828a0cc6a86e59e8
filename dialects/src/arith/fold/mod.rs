//! The folds and canonical forms of arith.
//!
//! Invariant: a fold or a pattern never changes a value that is defined. It may give a value to an op
//! whose result was poison or undefined. As in LLVM, the payload and the sign of a NaN that arithmetic
//! returns are not part of its value.
//!
//! A constant operand of a commutative op is looked for only on the right, where the driver puts it.
//! A fold that changes its op in place returns `None`; the driver sees the change and comes back.

pub(super) mod bitwise;
pub(super) mod choice;
pub(super) mod compare;
pub(super) mod division;
pub(super) mod extended;
pub(super) mod extremum;
pub(super) mod float;
pub(super) mod float_cast;
pub(super) mod int_cast;
pub(super) mod shift;
pub(super) mod wrapping;

use smalti_ir::Signedness::{Signed, Unsigned};
use smalti_ir::dialect::*;
use smalti_ir::{ApFloat, ApInt, Rounding, Scalar};

use crate::arith::{self, *};
use crate::folding::{evaluate, evaluate_as, map_constants, poison, uniform};

/// The operands of an op that has `N` of them.
fn operands<const N: usize>(cx: &Context, op: Op) -> [Value; N] {
    op.required(cx, op.operands(cx).try_into().ok())
}

/// The type of an op's first result.
fn result_type(cx: &Context, op: Op) -> Type {
    op.required(cx, op.results(cx).get(0)).ty(cx)
}

/// The elementwise op that defines a value, if it is safe to look through.
fn definition(cx: &Context, value: Value) -> Option<Op> {
    let op = value.defining_op(cx)?;
    let is_safe = op.has_traits(cx, Traits::Elementwise)
        // In a graph region an op can be its own operand, and looking through it would never end.
        && !op.operands(cx).contains(&value)
        && !op.mixes_compatible_types(cx);
    is_safe.then_some(op)
}

/// The op of kind `T` that defines a value.
fn definition_as<T: OpView>(cx: &Context, value: Value) -> Option<T> {
    definition(cx, value)?.cast(cx)
}

/// The operands of the op of kind `T` that defines a value.
fn operands_of<T: OpView, const N: usize>(cx: &Context, value: Value) -> Option<[Value; N]> {
    definition(cx, value).filter(|op| op.is::<T>(cx)).map(|op| operands(cx, op))
}

/// The operands of a commutative op, both ways round.
fn either_order([a, b]: [Value; 2]) -> impl Iterator<Item = [Value; 2]> {
    [[a, b], [b, a]].into_iter()
}

/// If `known` is one of `pair`, the other one.
fn other_than(known: Value, pair: [Value; 2]) -> Option<Value> {
    either_order(pair).find_map(|[a, b]| (b == known).then_some(a))
}

/// Whether a value is an integer, or a splat of one, that passes `test`.
fn integer_matches(cx: &Context, value: Value, test: impl FnOnce(&ApInt) -> bool) -> bool {
    uniform(cx, value).is_some_and(|integer| test(&integer))
}

/// The integer that a value is known to be, if it is not a vector or a tensor.
fn scalar_integer(cx: &Context, value: Value) -> Option<ApInt> {
    if value.ty(cx).element(cx).is_some() {
        return None;
    }
    uniform(cx, value)
}

/// The width of an integer or index type, or of such elements.
fn integer_width(cx: &Context, ty: Type) -> Option<u32> {
    ty.element_or_self(cx).integer_format(cx).map(|(width, _)| width)
}

/// An integer or a splat of type `ty`. A tensor of unknown shape has none.
fn integer_attr(cx: &mut Context, ty: Type, value: i128) -> Option<Attr> {
    Scalar::Integer(ApInt::wrapping(integer_width(cx, ty)?, value)).into_typed_attr(cx, ty).ok()
}

/// The constant `value` in the type of the result of `op`, as the outcome of a fold.
fn integer_result(cx: &mut Context, op: Op, value: i128) -> Option<Folded> {
    integer_attr(cx, result_type(cx, op), value).map(Folded::from)
}

fn build_integer(r: &mut Rewriter, ty: Type, value: ApInt) -> Result<Value> {
    let attr = Scalar::Integer(value).into_typed_attr(r, ty)?;
    arith::constant(attr).build(r)
}
