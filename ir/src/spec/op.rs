//! The declaration of an op.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::{AttrConstraint, Format, Traits, TypeConstraint};
use crate::{Attr, Context, Op, Result, SymbolTables, Type, TypeInterner, bail};

macro_rules! fields {
    ($($name:ident $what:literal),*) => {$(
        #[doc = concat!("One of the ", $what, " that an op declares. A declaration defines a constant for each.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(#[doc(hidden)] pub u8);

        impl $name {
            /// The position in the declaration.
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
fields!(OperandField "operands", ResultField "results", AttrField "attributes", RegionField "regions", SuccessorField "successors");

/// An operand or result field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueField {
    /// An operand field.
    Operand(OperandField),
    /// A result field.
    Result(ResultField),
}

impl From<OperandField> for ValueField {
    fn from(field: OperandField) -> Self {
        Self::Operand(field)
    }
}

impl From<ResultField> for ValueField {
    fn from(field: ResultField) -> Self {
        Self::Result(field)
    }
}

/// How many values a field holds.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

#[doc(hidden)]
pub struct ValueSpec {
    pub name: &'static str,
    pub arity: Arity,
    pub constraint: TypeConstraint,
}

/// How the operands divide into fields.
#[doc(hidden)]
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

#[doc(hidden)]
pub struct AttributeSpec {
    pub name: &'static str,
    pub optional: bool,
    pub constraint: AttrConstraint,
    pub default: Option<DefaultValue>,
    /// The version of the op that brought it, or 0 if the op always had it.
    pub since: u16,
}

#[doc(hidden)]
pub struct DefaultValue {
    pub make: fn(&mut Context) -> Result<Attr>,
    pub matches: fn(&Context, Attr) -> bool,
}

impl AttributeSpec {
    /// An optional attribute's default is only implied; a required one's is stored.
    pub(crate) fn initial_value(&self, cx: &mut Context) -> Result<Option<Attr>> {
        self.default
            .as_ref()
            .filter(|_| !self.optional)
            .map(|default| (default.make)(cx))
            .transpose()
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

#[doc(hidden)]
pub struct RegionSpec {
    pub name: &'static str,
    pub variadic: bool,
    pub min_blocks: usize,
    pub max_blocks: usize,
}

#[doc(hidden)]
pub struct SuccessorSpec {
    pub name: &'static str,
    pub variadic: bool,
}

/// Where a [`TypeRule`] starts from.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum TypeOrigin {
    Value(ValueField),
    Attribute(AttrField),
    /// The target's own constraint, which admits one type.
    Constraint,
}

/// The types of one field, as they follow from something else.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct TypeRule {
    pub target: ValueField,
    pub origin: TypeOrigin,
    pub derive: Option<Derive>,
}

type Derive = fn(&mut dyn TypeInterner, Type) -> Result<Type>;
type Fold = fn(&mut Context, Op) -> Option<crate::FoldedResults>;
type Pattern = fn(&mut crate::Rewriter<'_>, Op) -> Result<()>;
type Check = fn(&Context, Op) -> Result<()>;
type CheckSymbolUses = fn(&Context, Op, &mut SymbolTables) -> Result<()>;
type Infer = fn(&mut dyn TypeInterner, Op) -> Result<Vec<Type>>;

/// All that is declared about one kind of op. Two specs are equal only if they are the same static.
pub struct OpSpec {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub traits: Traits,
    #[doc(hidden)]
    pub operands: &'static [ValueSpec],
    #[doc(hidden)]
    pub operand_layout: OperandLayout,
    #[doc(hidden)]
    pub results: &'static [ValueSpec],
    #[doc(hidden)]
    pub attributes: &'static [AttributeSpec],
    /// The attributes in the order of their names, as dictionaries print.
    #[doc(hidden)]
    pub sorted_attributes: &'static [AttrField],
    #[doc(hidden)]
    pub regions: &'static [RegionSpec],
    #[doc(hidden)]
    pub successors: &'static [SuccessorSpec],
    /// The rules that the verifier checks.
    #[doc(hidden)]
    pub type_rules: &'static [TypeRule],
    #[doc(hidden)]
    pub parents: &'static [fn() -> &'static OpSpec],
    /// The op that ends each block, and that a custom form may leave out.
    #[doc(hidden)]
    pub terminator: Option<fn() -> &'static OpSpec>,
    #[doc(hidden)]
    pub default_dialect: &'static str,
    #[doc(hidden)]
    pub interfaces: &'static [&'static (dyn Any + Sync)],
    #[doc(hidden)]
    pub format: Option<Format>,
    #[doc(hidden)]
    pub infer: Option<Infer>,
    #[doc(hidden)]
    pub verify: Option<Check>,
    #[doc(hidden)]
    pub verify_regions: Option<Check>,
    #[doc(hidden)]
    pub verify_symbol_uses: Option<CheckSymbolUses>,
    #[doc(hidden)]
    pub folds: &'static [Fold],
    #[doc(hidden)]
    pub canonical_forms: &'static [Pattern],
}

impl OpSpec {
    /// The whole name, such as `arith.addi`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name of the dialect.
    pub fn dialect_name(&self) -> &'static str {
        self.name.split('.').next().unwrap_or(self.name)
    }

    /// The traits.
    pub fn traits(&self) -> Traits {
        self.traits
    }

    /// The implementation of an interface that the op is declared with. [`Op::interface`] also finds
    /// those that a context has attached.
    pub fn interface<I: 'static>(&self) -> Option<&'static I> {
        self.interfaces.iter().find_map(|&interface| (interface as &dyn Any).downcast_ref())
    }

    /// The names of the properties, in the order of their slots.
    pub fn property_names(&self) -> impl ExactSizeIterator<Item = &'static str> + use<> {
        self.attributes.iter().map(|attribute| attribute.name)
    }

    /// The property of this name.
    #[inline]
    pub fn find_property(&self, name: impl AsRef<[u8]>) -> Option<AttrField> {
        let name = name.as_ref();
        match self.operand_layout {
            OperandLayout::Segments(sizes) if name == b"operand_segment_sizes" => Some(sizes),
            _ => self
                .property_names()
                .position(|each| each.as_bytes() == name)
                .map(|index| AttrField(index as u8)),
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn value(&self, field: ValueField) -> &'static ValueSpec {
        match field {
            ValueField::Operand(field) => &self.operands[field.index()],
            ValueField::Result(field) => &self.results[field.index()],
        }
    }

    /// Names a field for a message: "operand `lhs`".
    #[doc(hidden)]
    pub fn describe(&self, field: ValueField) -> String {
        match (field, self.value(field).name) {
            (ValueField::Result(_), "result") => "the result".to_owned(),
            (ValueField::Result(_), name) => format!("result `{name}`"),
            (ValueField::Operand(_), name) => format!("operand `{name}`"),
        }
    }
}

impl PartialEq for OpSpec {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for OpSpec {}

impl Hash for OpSpec {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

impl fmt::Debug for OpSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
