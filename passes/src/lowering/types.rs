//! What types become, wherever they stand.
//!
//! Invariant: lowering a type ends, since what a rule gives never meets the rules of that rule's
//! dialect again.

use smallvec::SmallVec;
use smalti_ir::spec::{Dialect, DialectType, Parameter, Parametric, TypeSpec};
use smalti_ir::{Attr, AttrKind, Context, FunctionType, Op, Result, Type, TypeKind, bail, counted};

/// What one type becomes.
pub type Types = SmallVec<[Type; 2]>;

/// Gives `None` for a type of another kind.
type Rule<'a> = Box<dyn Fn(&mut Context, Type) -> Option<Result<Types>> + 'a>;

pub struct TypeRules<'a> {
    /// The dialects that are to go.
    pub dialects: Vec<&'static Dialect>,
    /// Whether a type of those dialects that has no rule stays, and is no error.
    pub is_partial: bool,
    rules: Vec<Rule<'a>>,
}

impl<'a> TypeRules<'a> {
    pub fn new(dialect: &'static Dialect) -> Self {
        Self { dialects: vec![dialect], is_partial: false, rules: Vec::new() }
    }

    pub fn add<T: DialectType>(&mut self, rule: impl Fn(&mut Context, T) -> Result<Types> + 'a) {
        self.rules.push(Box::new(move |cx, ty| ty.cast(cx).map(|fields| rule(cx, fields))));
    }

    /// What the rules give for `ty`. A pattern builds with these types, though they may be of another
    /// dialect that is to go.
    pub fn lower_once(&self, cx: &mut Context, ty: Type) -> Result<Types> {
        Conversion { rules: self, follows_chains: false, finished: &[] }.ty(cx, ty)
    }

    /// What `ty` is in the end.
    pub fn lower_fully(&self, cx: &mut Context, ty: Type) -> Result<Types> {
        self.full_conversion().ty(cx, ty)
    }

    /// Whether a value of type `ty` gets another. One that cannot be lowered does not.
    pub fn changes(&self, cx: &mut Context, ty: Type) -> bool {
        self.lower_fully(cx, ty).is_ok_and(|types| types[..] != [ty])
    }

    /// Lowers the attributes that are types, such as a function's signature, or lists or tables of them.
    pub fn lower_attributes(&self, cx: &mut Context, op: Op) -> Result<()> {
        let conversion = self.full_conversion();
        let names = op.spec(cx).into_iter().flat_map(|spec| spec.property_names());
        for name in names {
            if let Some(attr) = op.attr(cx, name) {
                let lowered = conversion.attr(cx, attr)?;
                op.set_attr(cx, name, lowered)?;
            }
        }
        for entry in op.discardable_attrs(cx).entries(cx).to_vec() {
            let lowered = conversion.attr(cx, entry.value)?;
            if lowered != entry.value {
                let name = entry.name.as_bytes(cx).to_vec();
                op.set_attr(cx, name, lowered)?;
            }
        }
        Ok(())
    }

    fn full_conversion(&self) -> Conversion<'_, 'a> {
        Conversion { rules: self, follows_chains: self.dialects.len() > 1, finished: &[] }
    }

    fn must_go(&self, ty: &Parametric<TypeSpec>) -> bool {
        !self.is_partial
            && self.dialects.iter().flat_map(|dialect| dialect.types()).any(|spec| ty.is(spec))
    }
}

/// The one type that `old` becomes, where only one can stand.
pub fn only_type(cx: &Context, old: Type, new: &[Type]) -> Result<Type> {
    match *new {
        [only] => Ok(only),
        _ => bail!(
            "`{}` becomes {}, where only one can stand",
            old.display(cx),
            counted(new.len(), "type")
        ),
    }
}

/// One descent into a type or an attribute.
#[derive(Clone, Copy)]
struct Conversion<'c, 'a> {
    rules: &'c TypeRules<'a>,
    /// Whether what a rule gives is lowered further, by the rules of other dialects.
    follows_chains: bool,
    /// The dialects whose rules have led here.
    finished: &'c [&'static str],
}

impl Conversion<'_, '_> {
    fn ty(self, cx: &mut Context, ty: Type) -> Result<Types> {
        if let TypeKind::Dialect(declared) = ty.kind(cx) {
            let dialect = declared.spec().name().split('.').next().unwrap_or_default();
            if self.finished.contains(&dialect) {
                return Ok(Types::from_slice(&[ty]));
            }
            if let Some(lowered) = self.rules.rules.iter().find_map(|rule| rule(cx, ty)) {
                if !self.follows_chains {
                    return lowered;
                }
                let finished = &[self.finished, &[dialect]].concat();
                return Conversion { finished, ..self }.list(cx, &lowered?);
            }
        }
        Ok(Types::from_slice(&[self.with_lowered_parts(cx, ty)?]))
    }

    fn list(self, cx: &mut Context, types: &[Type]) -> Result<Types> {
        let mut lowered = Types::new();
        for &ty in types {
            lowered.extend(self.ty(cx, ty)?);
        }
        Ok(lowered)
    }

    fn single(self, cx: &mut Context, ty: Type) -> Result<Type> {
        let lowered = self.ty(cx, ty)?;
        only_type(cx, ty, &lowered)
    }

    fn with_lowered_parts(self, cx: &mut Context, ty: Type) -> Result<Type> {
        let kind = match ty.kind(cx) {
            TypeKind::Function(function) => {
                let FunctionType { inputs, results } = function.clone();
                TypeKind::Function(FunctionType::new(
                    &self.list(cx, &inputs)?,
                    &self.list(cx, &results)?,
                ))
            }
            TypeKind::Tuple(types) => {
                TypeKind::Tuple(self.list(cx, &types.clone())?.into_boxed_slice())
            }
            TypeKind::Dialect(declared) if self.rules.must_go(declared) => {
                bail!("no rule lowers the type `{}`", ty.display(cx))
            }
            TypeKind::Dialect(declared) => {
                let (spec, parameters) = (declared.spec(), declared.parameters().to_vec());
                TypeKind::Dialect(Parametric::new(spec, self.parameters(cx, &parameters)?))
            }
            _ => {
                let Some(element) = ty.element(cx) else { return Ok(ty) };
                let lowered = self.single(cx, element)?;
                return ty.with_element(cx, lowered);
            }
        };
        Type::new(cx, kind)
    }

    fn parameters(self, cx: &mut Context, all: &[Parameter]) -> Result<Box<[Parameter]>> {
        let lower = |parameter: &Parameter| match parameter {
            &Parameter::Type(ty) => self.single(cx, ty).map(Parameter::Type),
            &Parameter::Attr(attr) => self.attr(cx, attr).map(Parameter::Attr),
            Parameter::List(items) => self.parameters(cx, items).map(Parameter::List),
            other => Ok(other.clone()),
        };
        all.iter().map(lower).collect()
    }

    fn attr(self, cx: &mut Context, attr: Attr) -> Result<Attr> {
        let kind = match attr.kind(cx) {
            &AttrKind::Type(ty) => AttrKind::Type(self.single(cx, ty)?),
            AttrKind::Array(items) => {
                let mut items = items.clone();
                for item in &mut items {
                    *item = self.attr(cx, *item)?;
                }
                AttrKind::Array(items)
            }
            AttrKind::Dictionary(entries) => {
                let mut entries = entries.clone();
                for entry in &mut entries {
                    entry.value = self.attr(cx, entry.value)?;
                }
                AttrKind::Dictionary(entries)
            }
            _ => return Ok(attr),
        };
        Attr::new(cx, kind)
    }
}
