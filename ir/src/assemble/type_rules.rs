//! Reading a [`TypeRule`]: which types it gives to the values of its target.
//!
//! Invariant: a rule's function sees only a type that the constraint of its origin admits.

use crate::op::Types;
use crate::spec::{Arity, AttrField, OpSpec, TypeOrigin, TypeRule, ValueField};
use crate::{Attr, Context, Op, Result, Type, TypeInterner, bail, ensure};

/// What is known of an op so far. A whole op is known in full; one that is being parsed or built
/// lacks the types of some fields.
pub trait KnownParts {
    /// The types of a field's values. There are none if they are not known.
    fn types(&self, cx: &Context, field: ValueField) -> impl Iterator<Item = Type>;

    /// The value of a declared attribute.
    fn attribute(&self, cx: &Context, field: AttrField) -> Option<Attr>;
}

impl KnownParts for Op {
    #[inline]
    fn types(&self, cx: &Context, field: ValueField) -> impl Iterator<Item = Type> {
        self.value_group(cx, field).map(|value| value.ty(cx))
    }

    #[inline]
    fn attribute(&self, cx: &Context, field: AttrField) -> Option<Attr> {
        self.property(cx, field)
    }
}

/// The types that `rule` gives to its target, which has `count` values unless the origin is a list.
/// There are none if the types of the origin are not known.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn implied_types(
    cx: &mut Context,
    spec: &OpSpec,
    rule: &TypeRule,
    known: &impl KnownParts,
    count: usize,
) -> Result<Types> {
    if let TypeOrigin::Attribute(field) = rule.origin {
        let has_type = known.attribute(cx, field).is_some_and(|attr| attr.ty(cx).is_some());
        ensure!(
            has_type,
            "the attribute `{}` must have a type",
            spec.attributes[field.index()].name
        );
    }
    let mut types = origin_types(cx, spec, rule, known, count);
    if rule.derive.is_some() {
        for ty in &mut types {
            *ty = derived_type(cx, spec, rule, *ty)?;
        }
    }
    Ok(types)
}

/// The type that `rule` starts from, for each value of its target. A list gives one for each of its
/// own values. Any other origin gives its one type `count` times.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn origin_types(
    cx: &Context,
    spec: &OpSpec,
    rule: &TypeRule,
    known: &impl KnownParts,
    count: usize,
) -> Types {
    let origin = match rule.origin {
        TypeOrigin::Value(field) if spec.value(field).arity == Arity::Variadic => {
            return known.types(cx, field).collect();
        }
        TypeOrigin::Value(field) => known.types(cx, field).next(),
        TypeOrigin::Attribute(field) => known.attribute(cx, field).and_then(|attr| attr.ty(cx)),
        TypeOrigin::Constraint => spec.value(rule.target).constraint.exact_type(),
        TypeOrigin::Nothing => Some(Type::NONE),
    };
    match origin {
        // Nearly every field has one value, and a list of a known length is quicker to make.
        Some(origin) if count == 1 => Types::from_buf_and_len([origin; 4], 1),
        Some(origin) => Types::from_elem(origin, count),
        None => Types::new(),
    }
}

/// What `rule` makes of one of its [`origin_types`].
#[inline]
pub(crate) fn derived_type(
    types: &mut dyn TypeInterner,
    spec: &OpSpec,
    rule: &TypeRule,
    origin: Type,
) -> Result<Type> {
    let Some(derive) = rule.derive else { return Ok(origin) };
    if let TypeOrigin::Value(field) = rule.origin {
        check_constraint(types.context(), spec, field, origin)?;
    }
    derive(types, origin)
}

/// Checks a field's type before there is an op to verify.
#[inline]
pub fn check_constraint(cx: &Context, spec: &OpSpec, field: ValueField, ty: Type) -> Result<()> {
    let constraint = &spec.value(field).constraint;
    if !constraint.accepts(cx, ty) {
        bail!("{} must be {constraint}, but is `{}`", spec.describe(field), ty.display(cx));
    }
    Ok(())
}
