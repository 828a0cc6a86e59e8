//! Simplifying `vector.extract`, mostly by reading from the source of the op that made its vector.

use smalti_ir::DenseElements;
use smalti_ir::dialect::*;

use super::reshape_folds::cast_if_as_long;
use super::shape::{fixed_shape, is_broadcastable};
use super::{BroadcastOp, ExtractOp, ExtractStridedSliceOp, POISON_INDEX, ShapeCastOp, broadcast};
use crate::scf::constant_integer;
use crate::shaped::{dense_elements, uniform_constant};
use crate::ub::PoisonAttr;

pub fn fold_extract(cx: &mut Context, op: ExtractOp) -> Option<Folded> {
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    if source.ty(cx) == ty {
        return Some(source.into());
    }
    if let Some(constant) = uniform_constant(cx, source, ty) {
        return Some(constant.into());
    }
    let repeated = source.defined_by::<BroadcastOp>(cx).map(|first| first.source(cx));
    if let Some(part) = repeated.filter(|part| part.ty(cx) == ty) {
        return Some(part.into());
    }
    if op.static_position(cx).contains(&POISON_INDEX) {
        return PoisonAttr.into_attr(cx).ok().map(Folded::from);
    }
    let position = known_position(cx, op)?;
    if dense_elements(cx, source).is_some() {
        return constant_part(cx, op).map(Folded::from);
    }
    let (earlier, position) = through_extract(cx, source, position)
        .or_else(|| through_broadcast(cx, source, position))
        .or_else(|| through_shape_cast(cx, source, position))
        .or_else(|| through_slice(cx, source, position))?;
    // The op is changed in place, so there is no value to return.
    op.set_static_position(cx, &position).ok()?;
    op.set_source(cx, earlier).ok()?;
    None
}

/// The position, if each index of it is static and within bounds.
fn known_position(cx: &Context, op: ExtractOp) -> Option<&[i64]> {
    Some(op.static_position(cx)).filter(|position| position.iter().all(|&index| index >= 0))
}

/// How many elements of `shape` lie before `position`, in row-major order.
fn offset_of(position: &[i64], shape: &[i64]) -> Option<i64> {
    let mut indices = position.iter().chain(std::iter::repeat(&0)).zip(shape);
    indices.try_fold(0i64, |offset, (&index, &size)| offset.checked_mul(size)?.checked_add(index))
}

fn constant_part(cx: &mut Context, op: ExtractOp) -> Option<Attr> {
    let (source, ty) = (op.source(cx), op.result(cx).ty(cx));
    let elements = dense_elements(cx, source)?;
    let start = offset_of(op.static_position(cx), fixed_shape(cx, source)?)? as usize;
    if !ty.is_vector(cx) {
        return elements.scalar(start)?.into_typed_attr(cx, ty).ok();
    }
    let (count, size) = (ty.element_count(cx)? as usize, elements.layout().size());
    let bytes = elements.bytes().get(start * size..(start + count) * size)?;
    let part = DenseElements::from_bytes(cx, ty, bytes.to_vec()).ok()?;
    Attr::new(cx, AttrKind::DenseElements(part)).ok()
}

/// An earlier vector, and the position in it of the same part.
type Origin = (Value, Vec<i64>);

fn through_extract(cx: &Context, vector: Value, position: &[i64]) -> Option<Origin> {
    let first = vector.defined_by::<ExtractOp>(cx)?;
    Some((first.source(cx), [known_position(cx, first)?, position].concat()))
}

/// The leading dimensions of `source`, if the others have the shape of the part of `vector` that a
/// position of length `depth` picks.
fn dimensions_above(cx: &Context, source: Value, vector: Value, depth: usize) -> Option<&[i64]> {
    fixed_shape(cx, source)?.strip_suffix(&fixed_shape(cx, vector)?[depth..])
}

fn through_broadcast(cx: &Context, vector: Value, position: &[i64]) -> Option<Origin> {
    let source = vector.defined_by::<BroadcastOp>(cx)?.source(cx);
    let sizes = dimensions_above(cx, source, vector, position.len())?;
    let indices = position[position.len() - sizes.len()..].iter().zip(sizes);
    Some((source, indices.map(|(&index, &size)| if size == 1 { 0 } else { index }).collect()))
}

fn through_shape_cast(cx: &Context, vector: Value, position: &[i64]) -> Option<Origin> {
    let source = vector.defined_by::<ShapeCastOp>(cx)?.source(cx);
    let mut indices = dimensions_above(cx, source, vector, position.len())?.to_vec();
    let mut rest = offset_of(position, &fixed_shape(cx, vector)?[..position.len()])?;
    for index in indices.iter_mut().rev() {
        let size = *index;
        (*index, rest) = (rest % size, rest / size);
    }
    Some((source, indices))
}

fn through_slice(cx: &Context, vector: Value, position: &[i64]) -> Option<Origin> {
    let slice = vector.defined_by::<ExtractStridedSliceOp>(cx)?;
    dimensions_above(cx, slice.source(cx), vector, position.len())?;
    let offsets = slice.offsets(cx).into_iter().chain(std::iter::repeat(0));
    let indices = position.iter().zip(offsets).map(|(index, offset)| index + offset);
    Some((slice.source(cx), indices.collect()))
}

/// Moves the indices that are constants within bounds into the static position.
pub fn inline_constant_indices(r: &mut Rewriter, op: ExtractOp) -> Result<()> {
    let (mut position, mut unknown) = (op.static_position(r).to_vec(), Vec::new());
    let sizes = position.iter_mut().zip(op.source(r).ty(r).shape_or_empty(r));
    let dynamic = sizes.filter(|(index, _)| **index == DYNAMIC).zip(op.dynamic_position(r));
    for ((index, &size), &value) in dynamic {
        match constant_integer(r, value).filter(|known| (0..size).contains(known)) {
            Some(known) => *index = known,
            None => unknown.push(value),
        }
    }
    if position == op.static_position(r) {
        return Ok(());
    }
    op.set_static_position(r, &position)?;
    op.set_dynamic_position(r, &unknown)
}

/// A part that still holds all that was broadcast is a smaller broadcast.
pub fn extract_of_broadcast(r: &mut Rewriter, op: ExtractOp) -> Result<()> {
    let Some(first) = op.source(r).defined_by::<BroadcastOp>(r) else { return Ok(()) };
    let (source, ty) = (first.source(r), op.result(r).ty(r));
    if !is_broadcastable(r, source.ty(r), ty) {
        return Ok(());
    }
    let smaller = broadcast(source, ty).build(r)?;
    r.replace(op, &[smaller])
}

/// Taking every element only drops dimensions of size 1.
pub fn extract_as_cast(r: &mut Rewriter, op: ExtractOp) -> Result<()> {
    cast_if_as_long(r, *op, op.source(r), op.result(r))
}
