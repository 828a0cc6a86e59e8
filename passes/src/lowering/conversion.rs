//! Applying the rules to the types in a type or an attribute, wherever they stand.
//!
//! Hazard: this recurses, and rules may lead in a circle or double a type at each level. So a
//! conversion counts its depth and its steps.

use smalti_ir::spec::{Parameter, Parametric};
use smalti_ir::{
    Attr, AttrKind, Context, Diagnostic, DiagnosticKind, FunctionType, Result, Type, TypeKind,
    bail, ensure, limits,
};

use super::types::{TypeRules, Types, only_type};

/// One descent into a type or an attribute.
pub struct Conversion<'c, 'a> {
    rules: &'c TypeRules<'a>,
    /// Whether what a rule gives is lowered in its turn.
    is_full: bool,
    /// Whether the attributes of the lowered dialects stay as they are. They never do inside a type.
    keeps_own_attrs: bool,
    depth: usize,
    /// The type whose rule has led here, and how many rules have applied since.
    origin: Option<(Type, usize)>,
}

/// What has room for just one type in the place of another.
#[derive(Clone, Copy)]
enum Holder {
    Type(Type),
    Attr(Attr),
}

impl<'c, 'a> Conversion<'c, 'a> {
    pub fn one_step(rules: &'c TypeRules<'a>) -> Self {
        Self { rules, is_full: false, keeps_own_attrs: false, depth: 0, origin: None }
    }

    pub fn full(rules: &'c TypeRules<'a>) -> Self {
        Self { is_full: true, ..Self::one_step(rules) }
    }

    /// Lowers the types in an attribute of an op, which `is_own_op` if its dialect is lowered.
    pub fn op_attr(mut self, cx: &mut Context, attr: Attr, is_own_op: bool) -> Result<Attr> {
        self.keeps_own_attrs = !is_own_op;
        self.attr(cx, attr)
    }

    pub fn ty(&mut self, cx: &mut Context, ty: Type) -> Result<Types> {
        let keeps_own_attrs = std::mem::take(&mut self.keeps_own_attrs);
        self.depth += 1;
        let by_rule = match ty.kind(cx) {
            TypeKind::Dialect(_) => self.rules.apply(cx, ty),
            _ => None,
        };
        let lowered = match by_rule {
            Some(given) => self.follow_rule(cx, ty, given?)?,
            None => Types::from_slice(&[self.with_lowered_parts(cx, ty)?]),
        };
        self.depth -= 1;
        self.keeps_own_attrs = keeps_own_attrs;
        Ok(lowered)
    }

    /// Lowers what the rule for `ty` has given.
    fn follow_rule(&mut self, cx: &mut Context, ty: Type, given: Types) -> Result<Types> {
        if !self.is_full || given[..] == [ty] {
            return Ok(given);
        }
        let is_first = self.origin.is_none();
        let (origin, steps) = self.origin.get_or_insert((ty, 0));
        *steps += 1;
        if *steps > limits::LOWERING_STEPS || self.depth > limits::LOWERING_DEPTH {
            return Err(endless(cx, *origin));
        }
        let lowered = self.list(cx, &given)?;
        if is_first {
            self.origin = None;
        }
        Ok(lowered)
    }

    fn list(&mut self, cx: &mut Context, types: &[Type]) -> Result<Types> {
        let mut lowered = Types::new();
        for &ty in types {
            lowered.extend(self.ty(cx, ty)?);
        }
        Ok(lowered)
    }

    fn single(&mut self, cx: &mut Context, ty: Type, holder: Holder) -> Result<Type> {
        let lowered = self.ty(cx, ty)?;
        only_type(cx, ty, &lowered, || match holder {
            Holder::Type(outer) => format!("only one can stand in `{}`", outer.display(cx)),
            Holder::Attr(attr) => {
                format!("only one can stand in the attribute `{}`", attr.display(cx))
            }
        })
    }

    fn with_lowered_parts(&mut self, cx: &mut Context, ty: Type) -> Result<Type> {
        let holder = Holder::Type(ty);
        let mut kind = ty.kind(cx).clone();
        match &mut kind {
            TypeKind::Function(FunctionType { inputs, results }) => {
                *inputs = self.list(cx, inputs)?.into_boxed_slice();
                *results = self.list(cx, results)?.into_boxed_slice();
            }
            TypeKind::Tuple(types) => *types = self.list(cx, types)?.into_boxed_slice(),
            TypeKind::Complex(element)
            | TypeKind::Vector { element, .. }
            | TypeKind::UnrankedTensor { element } => {
                *element = self.single(cx, *element, holder)?
            }
            TypeKind::Tensor { element, encoding: attr, .. }
            | TypeKind::UnrankedMemRef { element, memory_space: attr } => {
                *element = self.single(cx, *element, holder)?;
                self.attrs(cx, attr.iter_mut())?;
            }
            TypeKind::MemRef { element, layout, memory_space, .. } => {
                *element = self.single(cx, *element, holder)?;
                self.attrs(cx, layout.iter_mut().chain(memory_space))?;
            }
            TypeKind::Dialect(declared) => {
                let spec = declared.spec();
                if !self.rules.is_partial && self.rules.is_of_lowered_dialect(spec.name()) {
                    return no_rule(cx, ty);
                }
                *declared =
                    Parametric::new(spec, self.parameters(cx, declared.parameters(), holder)?);
            }
            _ => return Ok(ty),
        }
        if kind == *ty.kind(cx) { Ok(ty) } else { Type::new(cx, kind) }
    }

    fn parameters(
        &mut self,
        cx: &mut Context,
        all: &[Parameter],
        holder: Holder,
    ) -> Result<Box<[Parameter]>> {
        let mut lowered: Box<[Parameter]> = all.into();
        for parameter in &mut lowered {
            match parameter {
                Parameter::Type(ty) => *ty = self.single(cx, *ty, holder)?,
                Parameter::Attr(attr) => *attr = self.attr(cx, *attr)?,
                Parameter::List(items) => *items = self.parameters(cx, items, holder)?,
                _ => {}
            }
        }
        Ok(lowered)
    }

    fn attrs<'i>(
        &mut self,
        cx: &mut Context,
        attrs: impl Iterator<Item = &'i mut Attr>,
    ) -> Result<()> {
        for attr in attrs {
            *attr = self.attr(cx, *attr)?;
        }
        Ok(())
    }

    fn attr(&mut self, cx: &mut Context, attr: Attr) -> Result<Attr> {
        let mut kind = match attr.kind(cx) {
            AttrKind::Dialect(declared)
                if self.keeps_own_attrs
                    && self.rules.is_of_lowered_dialect(declared.spec().name()) =>
            {
                return Ok(attr);
            }
            kind @ (AttrKind::Type(_)
            | AttrKind::Array(_)
            | AttrKind::Dictionary(_)
            | AttrKind::String { .. }
            | AttrKind::DenseStrings { .. }
            | AttrKind::Opaque { .. }
            | AttrKind::Dialect(_)) => kind.clone(),
            _ => return self.fixed_attr(cx, attr),
        };
        let holder = Holder::Attr(attr);
        self.depth += 1;
        match &mut kind {
            AttrKind::Type(ty)
            | AttrKind::String { ty: Some(ty), .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::Opaque { ty: Some(ty), .. } => *ty = self.single(cx, *ty, holder)?,
            AttrKind::Array(items) => self.attrs(cx, items.iter_mut())?,
            AttrKind::Dictionary(entries) => {
                self.attrs(cx, entries.iter_mut().map(|entry| &mut entry.value))?;
            }
            AttrKind::Dialect(declared) => {
                let parameters = self.parameters(cx, declared.parameters(), holder)?;
                *declared = Parametric::new(declared.spec(), parameters);
            }
            _ => {}
        }
        self.depth -= 1;
        if kind == *attr.kind(cx) { Ok(attr) } else { Attr::new(cx, kind) }
    }

    /// Numbers are stored as their type says, and a distinct attribute has no copy. So no type in these
    /// may change.
    fn fixed_attr(&mut self, cx: &mut Context, attr: Attr) -> Result<Attr> {
        if let AttrKind::Distinct { referenced, .. } = *attr.kind(cx) {
            let is_same = self.attr(cx, referenced)? == referenced;
            ensure!(is_same, "the types in a distinct attribute cannot be lowered");
        } else if let Some(ty) = attr.ty(cx) {
            ensure!(
                self.ty(cx, ty)?[..] == [ty],
                "a constant of the type `{}` cannot take another type, so the op needs a pattern",
                ty.display(cx)
            );
        }
        Ok(attr)
    }
}

#[cold]
fn no_rule(cx: &Context, ty: Type) -> Result<Type> {
    bail!("no rule lowers the type `{}`", ty.display(cx))
}

#[cold]
fn endless(cx: &Context, ty: Type) -> Diagnostic {
    Diagnostic::new(format_args!(
        "the rules do not come to an end for `{}`: the limit is {} steps, and {} levels",
        ty.display(cx),
        limits::LOWERING_STEPS,
        limits::LOWERING_DEPTH
    ))
    .with_kind(DiagnosticKind::Limit)
}
