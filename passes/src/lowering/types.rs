//! The rules that say what types become.

use smallvec::SmallVec;
use smalti_ir::__private::OpInternals;
use smalti_ir::spec::{Dialect, DialectType};
use smalti_ir::{Context, Op, Result, Type, bail, counted};

use super::conversion::Conversion;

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

    /// What the rule for `ty` gives, if it has one.
    pub fn apply(&self, cx: &mut Context, ty: Type) -> Option<Result<Types>> {
        self.rules.iter().find_map(|rule| rule(cx, ty))
    }

    /// Whether the op, type or attribute of this name is of a dialect that is to go.
    pub fn is_of_lowered_dialect(&self, name: &str) -> bool {
        let dialect = name.split('.').next().unwrap_or(name);
        self.dialects.iter().any(|each| each.name() == dialect)
    }

    /// What the rules give for `ty`. A pattern builds with these types, though they may be lowered further.
    pub fn lower_once(&self, cx: &mut Context, ty: Type) -> Result<Types> {
        Conversion::one_step(self).ty(cx, ty)
    }

    /// What `ty` is in the end.
    pub fn lower_fully(&self, cx: &mut Context, ty: Type) -> Result<Types> {
        Conversion::full(self).ty(cx, ty)
    }

    /// Whether a value of type `ty` gets another. One that cannot be lowered does not.
    pub fn changes(&self, cx: &mut Context, ty: Type) -> bool {
        self.lower_fully(cx, ty).is_ok_and(|types| types[..] != [ty])
    }

    /// Lowers the types in the op's attributes, such as a function's signature.
    pub fn lower_attributes(&self, cx: &mut Context, op: Op) -> Result<()> {
        let spec = op.spec(cx);
        let is_own_op = spec.is_some_and(|spec| self.is_of_lowered_dialect(spec.name()));
        let lower = |cx: &mut Context, attr| Conversion::full(self).op_attr(cx, attr, is_own_op);

        for name in spec.into_iter().flat_map(|spec| spec.property_names()) {
            if let Some(attr) = op.attr(cx, name) {
                let lowered = lower(cx, attr)
                    .map_err(|error| error.with_note(format_args!("in the attribute `{name}`")))?;
                op.set_attr(cx, name, lowered)?;
            }
        }
        if let (None, &[Some(properties)]) = (spec, op.properties(cx)) {
            let lowered = lower(cx, properties)?;
            op.set_unregistered_properties(cx, lowered);
        }
        for entry in op.discardable_attrs(cx).entries(cx).to_vec() {
            let lowered = lower(cx, entry.value).map_err(|error| {
                error.with_note(format_args!(
                    "in the attribute `{}`",
                    entry.name.to_string_lossy(cx)
                ))
            })?;
            if lowered != entry.value {
                let name = entry.name.as_bytes(cx).to_vec();
                op.set_attr(cx, name, lowered)?;
            }
        }
        Ok(())
    }
}

/// The one type that `old` becomes. `why` says why there must be just one.
pub fn only_type(
    cx: &Context,
    old: Type,
    new: &[Type],
    why: impl FnOnce() -> String,
) -> Result<Type> {
    match *new {
        [only] => Ok(only),
        _ => bail!("`{}` becomes {}, but {}", old.display(cx), counted(new.len(), "type"), why()),
    }
}
