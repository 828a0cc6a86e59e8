//! Generating the types and attributes that dialects declare.

use super::improviser::Improviser;
use super::maker::Maker;
use crate::spec::{AttrSpec, Dialect, Parameter, Parametric, TypeSpec};
use crate::{Attr, AttrKind, Type, TypeKind};

/// For one declaration. Most take any fields, and some want several of them to agree.
const TRIES: usize = 12;

impl Maker<'_> {
    /// A type of the chosen dialects, and now and then of another, since ops may take those too.
    pub(super) fn declared_type(&mut self, depth: usize) -> Option<Type> {
        let spec = self.declaration(Dialect::types)?;
        self.type_of(spec, depth)
    }

    pub(super) fn declared_attr(&mut self, depth: usize) -> Option<Attr> {
        let spec = self.declaration(Dialect::attributes)?;
        self.attr_of(spec, depth)
    }

    fn declaration<T: Copy, I: Iterator<Item = T>>(&mut self, of: fn(&Dialect) -> I) -> Option<T> {
        let all_of = |dialects: &[&Dialect]| -> Vec<T> {
            dialects.iter().flat_map(|&dialect| of(dialect)).collect()
        };
        let own = all_of(&self.generator.dialects);
        if own.is_empty() || self.one_in(4) {
            let all = all_of(self.cx.dialects());
            return self.any_of(&all);
        }
        self.any_of(&own)
    }

    pub(super) fn type_of(&mut self, spec: &'static TypeSpec, depth: usize) -> Option<Type> {
        let ty = self.retry(TRIES, |this| {
            let fields = (spec.parse)(&mut Improviser::new(this, depth)).ok()?;
            Type::new(&mut this.cx, TypeKind::Dialect(Parametric::new(spec, fields))).ok()
        })?;
        // Hand-written syntax may have no way to say a field at all.
        let changed = if self.one_in(4) { self.with_another_field(ty) } else { None };
        changed.or(Some(ty))
    }

    pub(super) fn attr_of(&mut self, spec: &'static AttrSpec, depth: usize) -> Option<Attr> {
        let attr = self.retry(TRIES, |this| {
            let fields = (spec.parse)(&mut Improviser::new(this, depth)).ok()?;
            spec.intern(&mut this.cx, fields).ok()
        })?;
        Some(self.maybe_with_another_field(attr))
    }

    /// `attr`, or now and then a declared attribute that differs from it in one field.
    pub(super) fn maybe_with_another_field(&mut self, attr: Attr) -> Attr {
        let AttrKind::Dialect(own) = attr.kind(&self.cx).clone() else { return attr };
        if !self.one_in(4) {
            return attr;
        }
        let fields = self.with_one_changed(own.parameters());
        own.spec().intern(&mut self.cx, fields).unwrap_or(attr)
    }

    /// A declared type that differs from `ty` in one field.
    pub(super) fn with_another_field(&mut self, ty: Type) -> Option<Type> {
        let TypeKind::Dialect(own) = ty.kind(&self.cx).clone() else { return None };
        let fields = self.with_one_changed(own.parameters());
        Type::new(&mut self.cx, TypeKind::Dialect(Parametric::new(own.spec(), fields))).ok()
    }

    /// One of the numbers in a declared type, such as a modulus or a number of lanes.
    pub(super) fn integer_field(&mut self, ty: Type) -> Option<i64> {
        let TypeKind::Dialect(own) = ty.kind(&self.cx).clone() else { return None };
        match own.parameters().get(self.below(own.parameters().len()))? {
            Parameter::Integer(value) => Some(*value),
            Parameter::Unsigned(value) => i64::try_from(*value).ok(),
            _ => None,
        }
    }

    fn with_one_changed(&mut self, fields: &[Parameter]) -> Vec<Parameter> {
        let mut fields = fields.to_vec();
        let index = self.below(fields.len());
        match fields.get_mut(index) {
            Some(Parameter::Integer(value)) => *value = self.integer(),
            Some(Parameter::Unsigned(value)) => *value = self.integer() as u64,
            Some(Parameter::Float(bits)) => *bits = self.float().to_bits(),
            Some(Parameter::String(text)) => *text = String::from_utf8_lossy(&self.bytes()).into(),
            Some(Parameter::Type(ty)) => *ty = self.usual_scalar_type(),
            // A list may be a struct's fields, whose rules only its own functions know.
            _ => {}
        }
        fields
    }
}
