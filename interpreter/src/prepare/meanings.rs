//! The table of what ops and types mean.

use std::fmt;
use std::rc::Rc;

use foldhash::HashMap;
use smalti_ir::spec::{DialectType, OpSpec};
use smalti_ir::{Context, Diagnostic, Op, OpView, Result, Type, TypeKind, bail};

use super::Preparer;
use crate::{ElementType, Shaped};

pub(super) type OpMeaning = Rc<dyn Fn(&mut Preparer<'_>, Op) -> Result<()>>;
type TypeMeaning = Rc<dyn Fn(&Context, Type) -> Option<Shaped>>;

/// What ops and types mean at run time.
///
/// The meaning of an op is a function that is called once for each op of its kind, before anything
/// runs. It reads the op's types and attributes, and gives the [`Preparer`] the steps to take. An
/// error from it refuses the op.
///
/// ```
/// use smalti::dialects::arith::AddIOp;
/// use smalti::run::meaning::Meanings;
///
/// // For the sake of argument, let addition saturate.
/// let meanings = Meanings::new()
///     .with(|p, add: AddIOp| p.elementwise(add, |[a, b]: [i32; 2]| a.saturating_add(b)));
///
/// let cx = &mut smalti::context();
/// let text = "func.func @twice(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }";
/// let module = smalti::parse_module(cx, text)?;
/// let outcome = smalti::run::function(cx, module).meanings(meanings).run((2_000_000_000,))?;
/// assert_eq!(outcome.result::<i32>(0)?, i32::MAX);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Meanings {
    by_op: HashMap<&'static OpSpec, OpMeaning>,
    pub(super) after_each_op: Vec<OpMeaning>,
    types: Vec<TypeMeaning>,
    /// The names of dialects, each with the reason why its ops have no meaning.
    missing: Vec<(&'static str, &'static str)>,
}

impl Meanings {
    /// No meanings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the ops of one kind a meaning, in place of any that they had.
    pub fn with<T: OpView>(
        mut self,
        meaning: impl Fn(&mut Preparer<'_>, T) -> Result<()> + 'static,
    ) -> Self {
        self.by_op.insert(T::spec(), Rc::new(move |p, op| meaning(p, T::wrap(op))));
        self
    }

    /// Adds a function that is called after the meaning of every op. It can give discardable
    /// attributes a meaning, or check results.
    pub fn after_each_op(
        mut self,
        meaning: impl Fn(&mut Preparer<'_>, Op) -> Result<()> + 'static,
    ) -> Self {
        self.after_each_op.push(Rc::new(meaning));
        self
    }

    /// Says that the values of a dialect's type are lanes. A type without this can still be passed
    /// around, as an [object](crate::Datum::of_object).
    pub fn with_type<T: DialectType>(
        mut self,
        meaning: impl Fn(&Context, T) -> Shaped + 'static,
    ) -> Self {
        self.types.push(Rc::new(move |cx, ty| Some(meaning(cx, ty.cast(cx)?))));
        self
    }

    /// Says why the ops of `dialect` that have no meaning are not run. Their error ends in ", since"
    /// and `reason`.
    pub fn explain_missing(mut self, dialect: &'static str, reason: &'static str) -> Self {
        self.missing.push((dialect, reason));
        self
    }

    /// Adds all the meanings of `other`, which win over those that are here.
    pub fn with_all(mut self, other: &Self) -> Self {
        self.by_op.extend(other.by_op.iter().map(|(&spec, meaning)| (spec, meaning.clone())));
        self.after_each_op.extend(other.after_each_op.iter().cloned());
        self.types.extend(other.types.iter().cloned());
        self.missing.extend(&other.missing);
        self
    }

    /// Whether ops of this kind have a meaning.
    pub fn covers(&self, spec: &'static OpSpec) -> bool {
        self.by_op.contains_key(spec)
    }

    pub(super) fn of(&self, cx: &Context, op: Op) -> Option<&OpMeaning> {
        self.by_op.get(op.spec(cx)?)
    }

    /// The error for an op that has no meaning.
    pub(super) fn refuse(&self, cx: &Context, op: Op) -> Diagnostic {
        let name = op.name(cx).display(cx).to_string();
        let prefix = name.split('.').next().unwrap_or_default();
        match self.missing.iter().rev().find(|(dialect, _)| *dialect == prefix) {
            Some((_, reason)) => Diagnostic::new(format_args!("it cannot be run, since {reason}")),
            None => Diagnostic::new("it has no meaning, so it cannot be run"),
        }
    }

    /// The lanes that the values of a type have.
    ///
    /// # Errors
    ///
    /// If they have none, or numbers of more than 64 bits, or a shape that is not static.
    pub fn shaped(&self, cx: &Context, ty: Type) -> Result<Shaped> {
        let (element, outer) = match ty.kind(cx) {
            TypeKind::Vector { element, shape, .. } | TypeKind::Tensor { element, shape, .. } => {
                (*element, &shape[..])
            }
            _ => (ty, &[][..]),
        };
        let builtin = ElementType::of(cx, element).map(|element| Shaped::new(element, []));
        let declared = || self.types.iter().rev().find_map(|meaning| meaning(cx, element));
        let Some(inner) = builtin.or_else(declared) else {
            bail!("`{}` is no number of 1 to 64 bits, nor made of such", ty.display(cx));
        };
        if ty.is_scalable(cx) || outer.iter().any(|&size| size < 0) {
            bail!("`{}` has no static shape", ty.display(cx));
        }
        let shape = outer.iter().map(|&size| size as usize).chain(inner.shape);
        Ok(Shaped::new(inner.element, shape.collect::<Vec<_>>()))
    }
}

impl fmt::Debug for Meanings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Meanings").field("ops", &self.by_op.len()).finish_non_exhaustive()
    }
}
