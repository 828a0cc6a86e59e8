//! What types become, wherever they stand.

use smalti_ir::spec::{Dialect, DialectType, Parameter, Parametric};
use smalti_ir::{Attr, AttrKind, Context, FunctionType, Op, Result, Type, TypeKind, bail};

/// Gives `None` for a type of another kind.
type Rule<'a> = Box<dyn Fn(&mut Context, Type) -> Option<Result<Type>> + 'a>;

pub struct TypeRules<'a> {
    dialect: &'static Dialect,
    rules: Vec<Rule<'a>>,
}

impl<'a> TypeRules<'a> {
    pub fn new(dialect: &'static Dialect) -> Self {
        Self { dialect, rules: Vec::new() }
    }

    pub fn dialect(&self) -> &'static str {
        self.dialect.name()
    }

    pub fn add<T: DialectType>(&mut self, rule: impl Fn(&mut Context, T) -> Result<Type> + 'a) {
        self.rules.push(Box::new(move |cx, ty| ty.cast(cx).map(|fields| rule(cx, fields))));
    }

    pub fn lower(&self, cx: &mut Context, ty: Type) -> Result<Type> {
        if let Some(lowered) = self.rules.iter().find_map(|rule| rule(cx, ty)) {
            return lowered;
        }
        let lower_all = |types: &[Type], cx: &mut Context| -> Result<Box<[Type]>> {
            types.iter().map(|&each| self.lower(cx, each)).collect()
        };
        let kind = match ty.kind(cx) {
            TypeKind::Function(function) => {
                let FunctionType { inputs, results } = function.clone();
                let (inputs, results) = (lower_all(&inputs, cx)?, lower_all(&results, cx)?);
                TypeKind::Function(FunctionType { inputs, results })
            }
            TypeKind::Tuple(types) => TypeKind::Tuple(lower_all(&types.clone(), cx)?),
            TypeKind::Dialect(own) if self.dialect.types().any(|spec| own.is(spec)) => {
                bail!("no rule lowers the type `{}`", ty.display(cx))
            }
            TypeKind::Dialect(other) => {
                let (spec, parameters) = (other.spec(), other.parameters().to_vec());
                TypeKind::Dialect(Parametric::new(spec, self.lower_parameters(cx, &parameters)?))
            }
            _ => {
                let Some(element) = ty.element(cx) else { return Ok(ty) };
                let lowered = self.lower(cx, element)?;
                return if lowered == element { Ok(ty) } else { ty.with_element(cx, lowered) };
            }
        };
        Type::new(cx, kind)
    }

    fn lower_parameters(&self, cx: &mut Context, all: &[Parameter]) -> Result<Box<[Parameter]>> {
        let lower = |parameter: &Parameter| match parameter {
            &Parameter::Type(ty) => self.lower(cx, ty).map(Parameter::Type),
            &Parameter::Attr(attr) => self.lower_attr(cx, attr).map(Parameter::Attr),
            Parameter::List(items) => self.lower_parameters(cx, items).map(Parameter::List),
            other => Ok(other.clone()),
        };
        all.iter().map(lower).collect()
    }

    /// Lowers the attributes that are types, such as a function's signature, or lists or tables of them.
    pub fn lower_attributes(&self, cx: &mut Context, op: Op) -> Result<()> {
        let names = op.spec(cx).into_iter().flat_map(|spec| spec.property_names());
        for name in names {
            if let Some(attr) = op.attr(cx, name) {
                let lowered = self.lower_attr(cx, attr)?;
                op.set_attr(cx, name, lowered)?;
            }
        }
        for entry in op.discardable_attrs(cx).entries(cx).to_vec() {
            let lowered = self.lower_attr(cx, entry.value)?;
            if lowered != entry.value {
                let name = entry.name.as_bytes(cx).to_vec();
                op.set_attr(cx, name, lowered)?;
            }
        }
        Ok(())
    }

    fn lower_attr(&self, cx: &mut Context, attr: Attr) -> Result<Attr> {
        let kind = match attr.kind(cx) {
            &AttrKind::Type(ty) => AttrKind::Type(self.lower(cx, ty)?),
            AttrKind::Array(items) => {
                let mut items = items.clone();
                for item in &mut items {
                    *item = self.lower_attr(cx, *item)?;
                }
                AttrKind::Array(items)
            }
            AttrKind::Dictionary(entries) => {
                let mut entries = entries.clone();
                for entry in &mut entries {
                    entry.value = self.lower_attr(cx, entry.value)?;
                }
                AttrKind::Dictionary(entries)
            }
            _ => return Ok(attr),
        };
        Attr::new(cx, kind)
    }
}
