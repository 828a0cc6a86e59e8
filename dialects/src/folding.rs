//! What the folds of elementwise ops share: reading constant operands, and computing with them.
//!
//! A fold says what the op does to one element, and [`evaluate`] applies that to scalars, splats and
//! dense constants alike. The op's dialect must be able to build the constant that results, as with
//! `with_constants(arith::materialize_constant)`.
//!
//! ```
//! use smalti::dialect::*;
//! use smalti::{ApInt, dialects::folding};
//!
//! fn fold_square(cx: &mut Context, op: Op) -> Option<Folded> {
//!     folding::evaluate(cx, op, |[x]: [ApInt; 1]| Some(&x * &x))
//! }
//! ```
//!
//! Sparse, resource and complex constants are not read, so an op with one does not fold.

use smalti_ir::dialect::*;
use smalti_ir::{ApFloat, ApInt, DenseElements, Scalar};

use crate::ub::PoisonAttr;

/// A Rust type that a fold can take or return for one element of a constant: [`ApInt`], [`ApFloat`],
/// `bool` for `i1`, or [`Scalar`] where integers and floats mix.
pub trait FoldElement: Sized {
    /// The element as this type, or `None` if it is another kind of number.
    fn from_scalar(scalar: Scalar) -> Option<Self>;

    /// The element, to be stored in a constant.
    fn into_scalar(self) -> Scalar;
}

impl FoldElement for Scalar {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        Some(scalar)
    }

    fn into_scalar(self) -> Scalar {
        self
    }
}

impl FoldElement for ApInt {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        if let Scalar::Integer(value) = scalar { Some(value) } else { None }
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Integer(self)
    }
}

impl FoldElement for ApFloat {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        if let Scalar::Float(value) = scalar { Some(value) } else { None }
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Float(self)
    }
}

impl FoldElement for bool {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        ApInt::from_scalar(scalar).map(|value| !value.is_zero())
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Integer(ApInt::wrapping(1, self.into()))
    }
}

/// The number that a value is known to be, or to hold in every element.
pub fn uniform<T: FoldElement>(cx: &Context, value: Value) -> Option<T> {
    T::from_scalar(value.constant(cx)?.cast(cx)?)
}

/// The attribute of a value that is known to be poison.
pub fn poison(cx: &Context, value: Value) -> Option<Attr> {
    value.constant(cx).filter(|attr| attr.cast::<PoisonAttr>(cx).is_some())
}

/// Folds an elementwise op that has `N` operands. `compute` takes one element of each.
///
/// The result is poison if any operand is. Otherwise there is a result only if every operand is a
/// constant of `T`s, and `compute` returns, for every element, a number of the first result's element
/// type. So return `None` where the op is undefined, as for a division by zero.
pub fn evaluate<T: FoldElement, R: FoldElement, const N: usize>(
    cx: &mut Context,
    op: Op,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Folded> {
    let ty = op.results(cx).get(0)?.ty(cx);
    evaluate_as(cx, op, ty, compute)
}

/// Like [`evaluate`], for a result of type `ty`. An op with several results calls it for each.
pub fn evaluate_as<T: FoldElement, R: FoldElement, const N: usize>(
    cx: &mut Context,
    op: Op,
    ty: Type,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Folded> {
    let operands: [Value; N] = op.operands(cx).try_into().ok()?;
    if let Some(poison) = first_poison(cx, &operands) {
        return Some(poison.into());
    }
    map_constants(cx, operands, ty, compute).map(Folded::from)
}

/// It is not generic, so that its loop is compiled once and not for each fold.
fn first_poison(cx: &Context, operands: &[Value]) -> Option<Attr> {
    operands.iter().find_map(|&operand| poison(cx, operand))
}

/// The constant of type `ty` that `compute` makes from `operands`, element by element. Each operand
/// must be a scalar constant, or one of the shape of `ty`.
///
/// Unlike [`evaluate`], it gives `None` for poison. That suits an op such as `arith.select`, whose
/// result need not be poison when an operand is.
pub fn map_constants<T: FoldElement, R: FoldElement, const N: usize>(
    cx: &mut Context,
    operands: [Value; N],
    ty: Type,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Attr> {
    map_elements(cx, operands, ty, &compute)
}

/// `compute` is `dyn`, so that this is compiled for each kind of element and not for each fold.
#[inline(never)]
fn map_elements<T: FoldElement, R: FoldElement, const N: usize>(
    cx: &mut Context,
    operands: [Value; N],
    ty: Type,
    compute: &dyn Fn([T; N]) -> Option<R>,
) -> Option<Attr> {
    let constants = all_some(operands.map(|operand| operand.constant(cx)))?;
    let result_at = |position| {
        let elements = constants.map(|each| T::from_scalar(element_at(cx, each, position)?));
        compute(all_some(elements)?).map(R::into_scalar)
    };
    let element_count = constants.iter().find_map(|constant| match constant.kind(cx) {
        AttrKind::DenseElements(elements) if !elements.is_splat() => Some(elements.stored().len()),
        _ => None,
    });
    let Some(element_count) = element_count else {
        // Scalars and splats alone give a scalar or a splat, so one element is enough.
        return result_at(0)?.into_typed_attr(cx, ty).ok();
    };
    let results: Vec<_> = (0..element_count).map(result_at).collect::<Option<_>>()?;
    DenseElements::from_scalars(cx, ty, results).ok()?.into_attr(cx).ok()
}

fn element_at(cx: &Context, constant: Attr, position: usize) -> Option<Scalar> {
    match constant.kind(cx) {
        AttrKind::DenseElements(elements) if !elements.layout().is_complex() => {
            elements.scalar(position)
        }
        _ => constant.cast(cx),
    }
}

fn all_some<T, const N: usize>(items: [Option<T>; N]) -> Option<[T; N]> {
    if items.iter().any(Option::is_none) {
        return None;
    }
    Some(items.map(|item| item.expect("each was checked")))
}
