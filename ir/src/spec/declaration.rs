//! An op's declaration, as the data that `ops!` writes and the engines read.

#![allow(missing_docs, reason = "the docs of `ops!` describe each clause")]

use std::any::Any;
use std::ops::Range;

use super::{AttrConstraint, AttrField, Format, OpSpec, Traits, TypeConstraint, ValueField};
use crate::{Attr, Context, Op, Result, SymbolTables, Type, TypeInterner, bail};

/// How many values a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

pub struct ValueSpec {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: TypeConstraint,
}

/// How the operands divide into fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandLayout {
    /// One operand for each field.
    Fixed,
    /// The fields whose size varies share evenly what the others leave.
    Even,
    /// This property holds each field's size.
    Segments(AttrField),
}

/// The positions of field `index` among `total` values, under [`OperandLayout::Even`].
#[inline]
pub(crate) fn even_range(fields: &[ValueSpec], index: usize, total: usize) -> Range<usize> {
    if fields.len() == 1 { 0..total } else { shared_range(fields, index, total) }
}

#[inline(never)]
fn shared_range(fields: &[ValueSpec], index: usize, total: usize) -> Range<usize> {
    let varying =
        |fields: &[ValueSpec]| fields.iter().filter(|field| field.arity != Arity::One).count();
    let share = total
        .saturating_sub(fields.len() - varying(fields))
        .checked_div(varying(fields))
        .unwrap_or(0);
    let offset =
        |index: usize| index - varying(&fields[..index]) + share * varying(&fields[..index]);
    offset(index)..offset(index + 1)
}

pub struct AttributeSpec {
    pub name: &'static str,
    pub optional: bool,
    pub constraint: AttrConstraint,
    pub default: Option<DefaultValue>,
    /// The version of the op that brought it, or 0 if the op always had it.
    pub since: u16,
}

pub struct DefaultValue {
    pub make: fn(&mut Context) -> Result<Attr>,
    pub matches: fn(&Context, Attr) -> bool,
}

impl AttributeSpec {
    /// An optional attribute's default is only implied; a required one's is stored.
    pub(crate) fn initial_value(&self, cx: &mut Context) -> Result<Option<Attr>> {
        match &self.default {
            Some(default) if !self.optional => Ok(Some((default.make)(cx)?)),
            _ => Ok(None),
        }
    }

    /// Whether a custom form can leave `value` out.
    #[inline]
    pub fn is_default(&self, cx: &Context, value: Attr) -> bool {
        self.default.as_ref().is_some_and(|default| (default.matches)(cx, value))
    }

    /// Checks what a property slot holds.
    #[inline]
    pub fn check(&self, cx: &Context, value: Option<Attr>) -> Result<()> {
        match value {
            Some(value) if (self.constraint.accepts)(cx, value) => Ok(()),
            None if self.optional => Ok(()),
            _ => self.refuse(cx, value),
        }
    }

    #[cold]
    fn refuse(&self, cx: &Context, value: Option<Attr>) -> Result<()> {
        let (name, wanted) = (self.name, (self.constraint.describe)());
        match value {
            Some(value) => {
                bail!("the attribute `{name}` must be {wanted}, but is `{}`", value.display(cx))
            }
            None => bail!("the attribute `{name}` is missing; it must be {wanted}"),
        }
    }
}

pub struct RegionSpec {
    pub name: &'static str,
    pub variadic: bool,
    pub min_blocks: usize,
    pub max_blocks: usize,
    /// The types of the entry block's arguments, from the op and the index of the region.
    pub arguments: Option<RegionArguments>,
    /// The op that ends the region when it is built, whether or not it is implicit.
    pub terminator: Option<fn() -> &'static OpSpec>,
}

pub struct SuccessorSpec {
    pub name: &'static str,
    pub variadic: bool,
}

/// Where a [`TypeRule`] starts from.
#[derive(Clone, Copy, Debug)]
pub enum TypeOrigin {
    Value(ValueField),
    Attribute(AttrField),
    /// The target's own constraint, which admits one type.
    Constraint,
    /// The rule's function ignores the type that it is given.
    Nothing,
}

/// The types of one field, as they follow from something else.
#[derive(Clone, Copy)]
pub struct TypeRule {
    pub target: ValueField,
    pub origin: TypeOrigin,
    pub derive: Option<Derive>,
}

type RegionArguments = fn(&Context, Op, usize) -> Vec<Type>;
type Derive = fn(&mut dyn TypeInterner, Type) -> Result<Type>;
type Fold = fn(&mut Context, Op) -> Option<crate::FoldedResults>;
type Pattern = fn(&mut crate::Rewriter<'_>, Op) -> Result<()>;
type Check = fn(&Context, Op) -> Result<()>;
type CheckSymbolUses = fn(&Context, Op, &mut SymbolTables) -> Result<()>;
type Infer = fn(&mut dyn TypeInterner, Op) -> Result<Vec<Type>>;

/// What an [`OpSpec`] holds: the clauses of `ops!`, as data.
pub struct OpDeclaration {
    pub name: &'static str,
    pub traits: Traits,
    pub operands: &'static [ValueSpec],
    pub operand_layout: OperandLayout,
    pub results: &'static [ValueSpec],
    /// The property that holds each result field's size, if several vary.
    pub result_segments: Option<AttrField>,
    pub attributes: &'static [AttributeSpec],
    /// The attributes in the order of their names, as dictionaries print.
    pub sorted_attributes: &'static [AttrField],
    pub regions: &'static [RegionSpec],
    pub successors: &'static [SuccessorSpec],
    /// The rules that the verifier checks.
    pub type_rules: &'static [TypeRule],
    pub parents: &'static [fn() -> &'static OpSpec],
    /// The op that ends each block, and that a custom form may leave out.
    pub terminator: Option<fn() -> &'static OpSpec>,
    pub default_dialect: &'static str,
    pub interfaces: &'static [&'static (dyn Any + Sync)],
    pub format: Option<Format>,
    pub infer: Option<Infer>,
    pub verify_signature: Option<Check>,
    pub verify: Option<Check>,
    pub verify_regions: Option<Check>,
    pub verify_symbol_uses: Option<CheckSymbolUses>,
    pub folds: &'static [Fold],
    pub canonical_forms: &'static [Pattern],
}

impl OpDeclaration {
    /// Makes it a spec, for a static.
    pub const fn into_spec(self) -> OpSpec {
        OpSpec(self)
    }

    #[inline]
    pub fn value(&self, field: ValueField) -> &'static ValueSpec {
        match field {
            ValueField::Operand(field) => &self.operands[field.index()],
            ValueField::Result(field) => &self.results[field.index()],
        }
    }

    /// Names a field for a message: "operand `lhs`".
    pub fn describe(&self, field: ValueField) -> String {
        match (field, self.value(field).name) {
            (ValueField::Result(_), "result") => "the result".to_owned(),
            (ValueField::Result(_), name) => format!("result `{name}`"),
            (ValueField::Operand(_), name) => format!("operand `{name}`"),
        }
    }
}
