//! The constraints and rules that the ops on vectors share.

use std::collections::BTreeSet;

use smalti_ir::dialect::*;

use crate::tpu::Float8ExmyType;

/// Most ops refuse a vector of rank 0.
pub(super) const VALUES: TypeConstraint = nonzero_rank_vector_of(&ANY);
pub(super) const MASK: TypeConstraint = nonzero_rank_vector_of(&I1);

/// The sizes of a vector.
pub(super) fn shape_of(cx: &Context, value: Value) -> &[i64] {
    value.ty(cx).shape_or_empty(cx)
}

/// The element type of a vector, or the type of a scalar.
pub(super) fn element_type(cx: &Context, value: Value) -> Type {
    value.ty(cx).element_or_self(cx)
}

/// The bits that a scalar, or one element of a vector, takes in a vreg. It is never 0.
pub(super) fn bitwidth(cx: &Context, ty: Type) -> Result<u32> {
    let element = ty.element_or_self(cx);
    if element.is::<Float8ExmyType>(cx) {
        return Ok(8);
    }
    match element.width(cx) {
        Some(width @ 1..) => Ok(width),
        _ => bail!("the element must be one or more bits wide, but is `{}`", element.display(cx)),
    }
}

/// `index` as a position, if it is one of `0..count`.
pub(super) fn position_in(index: impl Into<i64>, count: usize) -> Option<usize> {
    usize::try_from(index.into()).ok().filter(|&index| index < count)
}

/// `dimension` as a position in the shape of `vector`.
pub(super) fn dimension_of(
    cx: &Context,
    vector: Value,
    dimension: impl Into<i64>,
) -> Result<usize> {
    let dimension = dimension.into();
    match position_in(dimension, shape_of(cx, vector).len()) {
        Some(position) => Ok(position),
        None => bail!("`{}` has no dimension {dimension}", vector.ty(cx).display(cx)),
    }
}

/// Checks that each of `dimensions` is one of `vector`, and that none is named twice.
pub(super) fn check_dimensions<'a, T: Copy + Into<i64> + 'a>(
    cx: &Context,
    vector: Value,
    dimensions: impl IntoIterator<Item = &'a T, IntoIter: Clone>,
) -> Result<()> {
    let dimensions = dimensions.into_iter().map(|&dimension| dimension.into());
    for dimension in dimensions.clone() {
        dimension_of(cx, vector, dimension)?;
    }
    match first_repeated(dimensions) {
        Some(twice) => bail!("dimension {twice} of `{}` is named twice", vector.ty(cx).display(cx)),
        None => Ok(()),
    }
}

/// The first number that comes a second time.
pub(super) fn first_repeated(numbers: impl IntoIterator<Item = i64>) -> Option<i64> {
    // Nearly all numbers are below 64. A bit set holds those, so that nothing is allocated.
    let (mut small, mut others) = (0u64, BTreeSet::new());
    for number in numbers {
        if (0..64).contains(&number) {
            let bit = 1 << number;
            if small & bit != 0 {
                return Some(number);
            }
            small |= bit;
        } else if !others.insert(number) {
            return Some(number);
        }
    }
    None
}

/// Checks that `value` has the sizes of `model`. Each comes with its name for the message.
pub(super) fn check_same_shape(
    cx: &Context,
    (name, value): (&str, Value),
    (model_name, model): (&str, Value),
) -> Result<()> {
    ensure!(
        shape_of(cx, value) == shape_of(cx, model),
        "the {name} must have the shape of the {model_name}, `{}`, but is `{}`",
        model.ty(cx).display(cx),
        value.ty(cx).display(cx)
    );
    Ok(())
}

/// Checks the sizes and the element type of `result`. Any of its dimensions may be scalable.
pub(super) fn check_result(
    cx: &Context,
    result: Value,
    shape: &[i64],
    element: Type,
) -> Result<()> {
    ensure!(
        shape_of(cx, result) == shape && element_type(cx, result) == element,
        "the result must hold `{}` in the shape {shape:?}, but is `{}`",
        element.display(cx),
        result.ty(cx).display(cx)
    );
    Ok(())
}
