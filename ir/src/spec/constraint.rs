//! Which types an operand or a result may have.

use std::fmt;

use crate::{Context, Type, TypeKind};

/// A set of types, with words for it. [`constraints`](crate::constraints) has the usual ones.
#[derive(Clone, Copy)]
pub struct TypeConstraint(Rule);

#[derive(Clone, Copy)]
enum Rule {
    Exactly(Type, &'static str),
    Where(&'static str, fn(&Context, Type) -> bool),
    Holding(Containers, &'static TypeConstraint),
    Both(&'static TypeConstraint, &'static str, fn(&Context, Type) -> bool),
    AnyOf(&'static [TypeConstraint]),
}

/// The kinds of shaped type that a constraint admits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Containers {
    /// A vector of any rank.
    Vector,
    /// A vector of rank 1 or more.
    NonZeroRankVector,
    /// A ranked tensor.
    RankedTensor,
    /// A tensor, ranked or not.
    Tensor,
    /// A ranked memref.
    RankedMemRef,
    /// A memref, ranked or not.
    MemRef,
    /// A vector, a tensor, or no container at all.
    ScalarOrValue,
}

impl Containers {
    /// The element that the constraint then applies to.
    #[inline]
    fn open(self, cx: &Context, ty: Type) -> Option<Type> {
        use Containers::*;
        match (self, ty.kind(cx)) {
            (NonZeroRankVector, TypeKind::Vector { shape, .. }) if shape.is_empty() => None,
            (Vector | NonZeroRankVector | ScalarOrValue, TypeKind::Vector { element, .. })
            | (RankedTensor | Tensor | ScalarOrValue, TypeKind::Tensor { element, .. })
            | (Tensor | ScalarOrValue, TypeKind::UnrankedTensor { element })
            | (RankedMemRef | MemRef, TypeKind::MemRef { element, .. })
            | (MemRef, TypeKind::UnrankedMemRef { element, .. }) => Some(*element),
            (ScalarOrValue, _) => Some(ty),
            _ => None,
        }
    }
}

impl TypeConstraint {
    /// The types that pass `test`. The description completes "must be …", as in "a pointer".
    pub const fn new(description: &'static str, test: fn(&Context, Type) -> bool) -> Self {
        Self(Rule::Where(description, test))
    }

    /// One of the constant types, which a custom form then need not spell.
    pub const fn exactly(ty: Type, description: &'static str) -> Self {
        Self(Rule::Exactly(ty, description))
    }

    /// Containers whose element meets `element`.
    pub(crate) const fn holding(containers: Containers, element: &'static Self) -> Self {
        Self(Rule::Holding(containers, element))
    }

    /// The types that meet any of `alternatives`.
    pub const fn any_of(alternatives: &'static [Self]) -> Self {
        Self(Rule::AnyOf(alternatives))
    }

    /// The types of this constraint that also pass `test`. The qualifier follows the description, as
    /// in "of rank 1".
    pub const fn and(
        &'static self,
        qualifier: &'static str,
        test: fn(&Context, Type) -> bool,
    ) -> Self {
        Self(Rule::Both(self, qualifier, test))
    }

    /// The type, if the constraint admits only one.
    #[doc(hidden)]
    pub const fn exact_type(&self) -> Option<Type> {
        match self.0 {
            Rule::Exactly(ty, _) => Some(ty),
            _ => None,
        }
    }

    /// Whether `ty` is in the set.
    pub fn accepts(&self, cx: &Context, ty: Type) -> bool {
        match self.0 {
            Rule::Exactly(only, _) => ty == only,
            Rule::Where(_, test) => test(cx, ty),
            Rule::Holding(containers, element) => {
                containers.open(cx, ty).is_some_and(|ty| element.accepts(cx, ty))
            }
            Rule::Both(first, _, test) => first.accepts(cx, ty) && test(cx, ty),
            Rule::AnyOf(alternatives) => alternatives.iter().any(|each| each.accepts(cx, ty)),
        }
    }

    /// Whether `ty` is at least the right kind of container. The parser asks, to blame the type
    /// where it is written.
    #[inline]
    pub(crate) fn accepts_container(&self, cx: &Context, ty: Type) -> bool {
        match self.0 {
            Rule::Holding(Containers::ScalarOrValue, _) => true,
            Rule::Holding(containers, _) => containers.open(cx, ty).is_some(),
            Rule::Both(first, ..) => first.accepts_container(cx, ty),
            _ => true,
        }
    }
}

impl fmt::Display for TypeConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Rule::Exactly(_, description) | Rule::Where(description, _) => f.write_str(description),
            Rule::Both(first, qualifier, _) => write!(f, "{first}, {qualifier}"),
            Rule::AnyOf(alternatives) => {
                for (position, alternative) in alternatives.iter().enumerate() {
                    let separator = if position == 0 { "" } else { " or " };
                    write!(f, "{separator}{alternative}")?;
                }
                Ok(())
            }
            Rule::Holding(containers, element) => {
                f.write_str(match containers {
                    Containers::ScalarOrValue => {
                        return write!(f, "{element}, alone or in a vector or tensor");
                    }
                    Containers::Vector => "a vector",
                    Containers::NonZeroRankVector => "a vector of rank 1 or more",
                    Containers::RankedTensor => "a ranked tensor",
                    Containers::Tensor => "a tensor",
                    Containers::RankedMemRef => "a ranked memref",
                    Containers::MemRef => "a memref",
                })?;
                match element.0 {
                    Rule::Where(description, _)
                        if description == crate::constraints::ANY_DESCRIPTION =>
                    {
                        Ok(())
                    }
                    _ => write!(f, " whose element is {element}"),
                }
            }
        }
    }
}

impl fmt::Debug for TypeConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
