//! Values that take the place of one that is removed.

use std::collections::HashSet;

use smalti_ir::__private::DialectInternals;

use super::functions;
use crate::builtin::{self, UnrealizedConversionCastOp};
use crate::spec::Traits;
use crate::{
    Attr, AttrKind, Block, Builder, Context, DenseElements, InsertionPoint, Location, Number, Op,
    Result, Type, Value, bail,
};

/// The kind of substitute to try first. The others follow where it cannot be had.
#[derive(Clone, Copy, PartialEq)]
pub enum Prefer {
    Parameter,
    Earlier,
    Constant(i64),
}

/// Whether `op` is of a kind that [`before`] makes.
pub fn is_substitute(cx: &Context, op: Op) -> bool {
    op.has_traits(cx, Traits::ConstantLike)
        || (op.is::<UnrealizedConversionCastOp>(cx) && op.operands(cx).is_empty())
}

/// A value of type `ty` that `op` can use, and that none of the `doomed` ops defines.
pub fn before(
    cx: &mut Context,
    op: Op,
    ty: Type,
    prefer: Prefer,
    doomed: &HashSet<Op>,
) -> Result<Value> {
    // A constant of 1 is the fallback, since more ops fold away with 0.
    let order = match prefer {
        Prefer::Parameter => [prefer, Prefer::Constant(1), Prefer::Earlier],
        Prefer::Earlier => [prefer, Prefer::Constant(1), Prefer::Parameter],
        Prefer::Constant(_) => [prefer, Prefer::Earlier, Prefer::Parameter],
    };
    for kind in order {
        let found = match kind {
            Prefer::Parameter => functions::add_parameter(cx, op, ty).ok(),
            Prefer::Earlier => earlier(cx, op, ty, doomed),
            Prefer::Constant(number) => constant(cx, op, ty, number).ok(),
        };
        if let Some(value) = found {
            return Ok(value);
        }
    }
    let b = &mut builder_before(cx, op);
    let cast = builtin::unrealized_conversion_cast(&[], &[ty]).build(b)?;
    Ok(cast.required(b, cast.outputs(b).next()))
}

/// Makes the users of `value` use a substitute that is defined before `op`.
pub fn replace(cx: &mut Context, value: Value, op: Op, prefer: Prefer) -> Result<()> {
    if !value.has_uses(cx) {
        return Ok(());
    }
    let substitute = before(cx, op, value.ty(cx), prefer, &HashSet::new())?;
    value.replace_all_uses_with(cx, substitute)
}

pub fn builder_before(cx: &mut Context, op: Op) -> Builder<'_> {
    let mut builder = Builder::new(cx, InsertionPoint::Before(op));
    builder.set_location(Location::UNKNOWN);
    builder
}

/// The nearest value of type `ty` above `op`.
fn earlier(cx: &Context, op: Op, ty: Type, doomed: &HashSet<Op>) -> Option<Value> {
    let search = |block: Block, last: Option<Op>| {
        let ops = std::iter::successors(last, |op| op.previous(cx));
        let results = ops.filter(|op| !doomed.contains(op)).flat_map(|op| op.results(cx));
        results.chain(block.arguments(cx).iter().copied()).find(|value| value.ty(cx) == ty)
    };
    let mut op = op;
    loop {
        let block = op.parent_block(cx)?;
        if let Some(value) = search(block, op.previous(cx)) {
            return Some(value);
        }
        // The entry block dominates all others.
        let entry = block.parent_region(cx)?.entry_block(cx)?;
        if entry != block
            && let Some(value) = search(entry, entry.last_op(cx))
        {
            return Some(value);
        }
        op = block.parent_op(cx)?;
        if op.has_traits(cx, Traits::IsolatedFromAbove) {
            return None;
        }
    }
}

fn constant(cx: &mut Context, op: Op, ty: Type, number: i64) -> Result<Value> {
    let attr = number_of_type(cx, ty, number)?;
    materialize(cx, op, attr, ty)
}

/// A constant before `op`, made by its dialect, or else by any other that can.
pub fn materialize(cx: &mut Context, op: Op, attr: Attr, ty: Type) -> Result<Value> {
    let own = op.spec(cx).and_then(|spec| cx.dialect(spec.dialect_name()));
    let dialects: Vec<_> = own.into_iter().chain(cx.dialects().iter().copied()).collect();
    for build in dialects.into_iter().filter_map(|dialect| DialectInternals::constants(dialect)) {
        if let Ok(value) = build(&mut builder_before(cx, op), attr, ty)
            && value.ty(cx) == ty
        {
            return Ok(value);
        }
    }
    bail!("no dialect has a constant of this type")
}

fn number_of_type(cx: &mut Context, ty: Type, number: i64) -> Result<Attr> {
    let element = ty.element_or_self(cx);
    let number = if element.is_float(cx) { Number::from(number as f64) } else { number.into() };
    let scalar = number.to_scalar(cx, element)?;
    if element == ty {
        return scalar.into_typed_attr(cx, ty);
    }
    let splat = DenseElements::from_scalars(cx, ty, [scalar])?;
    Attr::new(cx, AttrKind::DenseElements(splat))
}
