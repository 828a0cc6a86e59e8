//! The dimensions of vector types, and the rules about types that many ops share.

use std::fmt;

use smalti_ir::dialect::*;

/// A vector with at least one dimension.
pub(super) const NONZERO_RANK_VECTOR: TypeConstraint = nonzero_rank_vector_of(&ANY);

/// An element type that holds some bits.
pub(super) const NOT_I0: TypeConstraint =
    TypeConstraint::new("a type wider than 0 bits", |cx, ty| ty.width(cx) != Some(0));

/// One dimension of a vector. A scalable one is some multiple of `size` that the hardware sets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Dimension {
    pub size: i64,
    pub scalable: bool,
}

impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.scalable { write!(f, "[{}]", self.size) } else { self.size.fmt(f) }
    }
}

/// The dimensions of `ty`, outermost first.
pub(super) fn dimensions(
    cx: &Context,
    ty: Type,
) -> impl DoubleEndedIterator<Item = Dimension> + ExactSizeIterator + Clone {
    let sizes = ty.shape_or_empty(cx).iter().enumerate();
    sizes.map(move |(index, &size)| Dimension { size, scalable: ty.is_scalable_at(cx, index) })
}

/// The shape of `value`, if it is a vector with no scalable dimension.
pub(super) fn fixed_shape(cx: &Context, value: Value) -> Option<&[i64]> {
    let ty = value.ty(cx);
    (ty.is_vector(cx) && !ty.is_scalable(cx)).then(|| ty.shape_or_empty(cx))
}

/// Whether `vector.broadcast` can take the shape of `source` to that of `result`.
pub(super) fn is_broadcastable(cx: &Context, source: Type, result: Type) -> bool {
    let mut pairs = dimensions(cx, source).rev().zip(dimensions(cx, result).rev());
    result.is_vector(cx)
        && source.shape_or_empty(cx).len() <= result.shape_or_empty(cx).len()
        && pairs.all(|(from, to)| from == to || from == Dimension { size: 1, scalable: false })
}

/// The vector with these dimensions or, if there are none, its element alone.
pub(super) fn vector_or_scalar(
    cx: &mut dyn TypeInterner,
    dimensions: &[Dimension],
    element: Type,
) -> Result<Type> {
    if dimensions.is_empty() {
        return Ok(element);
    }
    cx.intern_type(TypeKind::Vector {
        shape: dimensions.iter().map(|dimension| dimension.size).collect(),
        scalable: dimensions.iter().map(|dimension| dimension.scalable).collect(),
        element,
    })
}

/// Checks that two of an op's types, each with its name, have one element type.
pub(super) fn check_same_element(
    cx: &Context,
    (name, ty): (&str, Type),
    (model_name, model): (&str, Type),
) -> Result<()> {
    let (found, wanted) = (ty.element_or_self(cx), model.element_or_self(cx));
    ensure!(
        found == wanted,
        "the {name} must have the element type of the {model_name}, `{}`, but is `{}`",
        wanted.display(cx),
        ty.display(cx)
    );
    Ok(())
}

/// Checks that the attribute `name` lists dimensions of `vector`, none of them twice.
pub(super) fn check_distinct_dimensions(
    cx: &Context,
    name: &str,
    listed: &[i64],
    vector: Type,
) -> Result<()> {
    let rank = vector.shape_or_empty(cx).len() as i64;
    for (position, dimension) in listed.iter().enumerate() {
        ensure!(
            (0..rank).contains(dimension),
            "`{name}` holds {dimension}, which is no dimension of `{}`",
            vector.display(cx)
        );
        ensure!(!listed[..position].contains(dimension), "`{name}` holds {dimension} twice");
    }
    Ok(())
}
