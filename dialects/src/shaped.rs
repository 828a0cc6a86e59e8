//! What the folds of ops that only move elements about have in common.

use smalti_ir::dialect::*;
use smalti_ir::{DenseElements, Scalar};

use crate::folding::poison;

/// If `source` is a constant whose elements are all alike, the constant of type `ty` with that
/// element.
pub(crate) fn splat_constant(cx: &mut Context, source: Value, ty: Type) -> Option<Attr> {
    source.constant(cx)?.cast::<Scalar>(cx)?.into_typed_attr(cx, ty).ok()
}

/// Like [`splat_constant`], but poison also stays poison.
pub(crate) fn uniform_constant(cx: &mut Context, source: Value, ty: Type) -> Option<Attr> {
    poison(cx, source).or_else(|| splat_constant(cx, source, ty))
}

/// The elements of `value`, if it is a dense constant.
pub(crate) fn dense_elements(cx: &Context, value: Value) -> Option<&DenseElements> {
    match value.constant(cx)?.kind(cx) {
        AttrKind::DenseElements(elements) => Some(elements),
        _ => None,
    }
}

/// If `source` is a dense constant, the one of type `ty` with the same elements in the same order.
pub(crate) fn reshaped_constant(cx: &mut Context, source: Value, ty: Type) -> Option<Attr> {
    let bytes = dense_elements(cx, source)?.bytes().to_vec();
    let elements = DenseElements::from_bytes(cx, ty, bytes).ok()?;
    Attr::new(cx, AttrKind::DenseElements(elements)).ok()
}

/// Whether a permutation leaves every dimension in its place.
pub(crate) fn is_identity<T: Copy + Into<i64>>(permutation: &[T]) -> bool {
    permutation.iter().zip(0..).all(|(&dimension, place)| dimension.into() == place)
}

/// The permutation that does what `first` and then `second` do.
pub(crate) fn compose<T: Copy + Into<i64>>(first: &[T], second: &[T]) -> Vec<T> {
    second.iter().map(|&dimension| first[dimension.into() as usize]).collect()
}
