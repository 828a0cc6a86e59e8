//! An assembly format, compiled: names are fields, and every space is explicit.

#![allow(missing_docs, reason = "the docs of `ops!` describe each element")]

use super::{AttrField, OperandField, RegionField, SuccessorField, TypeRule, ValueField};
use crate::asm::{OpParser, OpPrinter};
use crate::{Context, Op, Result};

pub struct Format {
    pub elements: &'static [Element],
    /// How to find the types that are not written, in an order that works.
    pub implied_types: &'static [TypeRule],
    /// A bit for each property that has a place of its own, and so stays out of the dictionaries.
    pub placed_attributes: u64,
    /// Whether an op can hold something that the elements would not print.
    pub may_lose: bool,
    /// Picks out ops that must print in generic form.
    pub generic_if: Option<fn(&Context, Op) -> bool>,
}

pub enum Element {
    /// `text` is printed: `token`, with a space before it if one belongs there.
    Literal {
        text: &'static str,
        token: &'static str,
    },
    Space,
    Newline,
    Operands(OperandField),
    Attribute(AttrField, AttrSpelling),
    Regions(RegionField),
    Successors(SuccessorField),
    Types(TypedFields),
    FunctionalType(TypedFields, TypedFields),
    AttrDict {
        keyword: bool,
        with_properties: bool,
    },
    PropDict,
    /// `(then)?` or `(then):(otherwise)?`. A flag anchor is not among the elements.
    Group {
        anchor: Anchor,
        then: &'static [Element],
        otherwise: &'static [Element],
    },
    /// `oilist(…)`: optional clauses in any order.
    Clauses(&'static [Clause]),
    Custom {
        parse: fn(&mut dyn OpParser) -> Result<()>,
        print: fn(&Context, &mut dyn OpPrinter, Op),
    },
}

#[derive(Clone, Copy)]
pub enum AttrSpelling {
    /// `$name`
    Plain,
    /// `qualified($name)`: in full, as anywhere else.
    Qualified,
    /// `bare($name)`: as in `prop-dict`.
    Bare,
}

/// The fields whose types stand in one list.
pub type TypedFields = &'static [ValueField];

/// What decides whether a group is printed.
#[derive(Clone, Copy)]
pub enum Anchor {
    Values(ValueField),
    Attribute(AttrField),
    /// A unit attribute, which the group's presence sets.
    Flag(AttrField),
    Region(RegionField),
}

pub struct Clause {
    pub anchor: Anchor,
    pub elements: &'static [Element],
}
