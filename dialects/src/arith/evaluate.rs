//! Reading constant operands, and computing with them element by element.

use smalti_ir::dialect::*;
use smalti_ir::{ApFloat, ApInt, DenseElements, Scalar};

use crate::ub::PoisonAttr;

/// What an element can be read as, and made from.
pub(crate) trait Element: Sized {
    fn from_scalar(scalar: Scalar) -> Option<Self>;
    fn into_scalar(self) -> Scalar;
}

impl Element for Scalar {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        Some(scalar)
    }

    fn into_scalar(self) -> Scalar {
        self
    }
}

impl Element for ApInt {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        if let Scalar::Integer(value) = scalar { Some(value) } else { None }
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Integer(self)
    }
}

impl Element for ApFloat {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        if let Scalar::Float(value) = scalar { Some(value) } else { None }
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Float(self)
    }
}

impl Element for bool {
    fn from_scalar(scalar: Scalar) -> Option<Self> {
        ApInt::from_scalar(scalar).map(|value| !value.is_zero())
    }

    fn into_scalar(self) -> Scalar {
        Scalar::Integer(ApInt::wrapping(1, self.into()))
    }
}

/// The number that a value is known to be, or to hold in every element.
pub(crate) fn uniform<T: Element>(cx: &Context, value: Value) -> Option<T> {
    T::from_scalar(value.constant(cx)?.cast(cx)?)
}

/// The attribute of a value that is known to be poison.
pub(crate) fn poison(cx: &Context, value: Value) -> Option<Attr> {
    value.constant(cx).filter(|attr| attr.cast::<PoisonAttr>(cx).is_some())
}

/// The operands of an op that has `N` of them.
pub(crate) fn operands<const N: usize>(cx: &Context, op: Op) -> [Value; N] {
    op.required(cx, op.operands(cx).try_into().ok())
}

/// The type of an op's first result.
pub(crate) fn result_type(cx: &Context, op: Op) -> Type {
    op.required(cx, op.results(cx).get(0)).ty(cx)
}

/// The result of an elementwise op, if an operand is poison, or if all are constants and `compute`
/// has an answer for each element.
pub(crate) fn evaluate<T: Element, R: Element, const N: usize>(
    cx: &mut Context,
    op: Op,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Folded> {
    evaluate_as(cx, op, result_type(cx, op), compute)
}

/// Like [`evaluate`], for a result of type `ty`.
pub(crate) fn evaluate_as<T: Element, R: Element, const N: usize>(
    cx: &mut Context,
    op: Op,
    ty: Type,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Folded> {
    let operands = operands::<N>(cx, op);
    match operands.iter().find_map(|&operand| poison(cx, operand)) {
        Some(poison) => Some(poison.into()),
        None => map_constants(cx, operands, ty, compute).map(Folded::from),
    }
}

/// A constant of type `ty`, from the elements at each position of constants of its shape. Splats
/// are computed once.
pub(crate) fn map_constants<T: Element, R: Element, const N: usize>(
    cx: &mut Context,
    operands: [Value; N],
    ty: Type,
    compute: impl Fn([T; N]) -> Option<R>,
) -> Option<Attr> {
    let constants = all(operands.map(|operand| operand.constant(cx)))?;
    let at = |position| {
        let elements = constants.map(|each| T::from_scalar(element_at(cx, each, position)?));
        compute(all(elements)?).map(R::into_scalar)
    };
    let Some(count) = constants.iter().find_map(|constant| match constant.kind(cx) {
        AttrKind::DenseElements(elements) if !elements.is_splat() => Some(elements.stored().len()),
        _ => None,
    }) else {
        return at(0)?.into_typed_attr(cx, ty).ok();
    };
    let results: Vec<_> = (0..count).map(at).collect::<Option<_>>()?;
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

fn all<T, const N: usize>(items: [Option<T>; N]) -> Option<[T; N]> {
    items.iter().all(Option::is_some).then(|| items.map(|item| item.expect("each was checked")))
}
