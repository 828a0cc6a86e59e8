//! The core of smalti: MLIR's IR, with no dialect but builtin.
//!
//! A [`Context`] owns everything. [`Op`], [`Block`], [`Region`], [`Value`], [`Type`], [`Attr`] and
//! [`Location`] are small `Copy` handles, whose methods take the context as their first argument.
//! Ops, types and attributes are declared with the macros in [`dialect`].

pub mod affine;
pub mod asm;
mod attributes;
mod block;
mod builder;
pub mod builtin;
mod clone;
pub mod constraints;
mod context;
mod diagnostic;
pub mod dialect;
mod dominance;
mod effects;
mod equivalence;
mod extension;
mod handle;
mod identifier;
mod import;
pub mod interfaces;
mod interner;
pub mod limits;
mod location;
mod numeric;
mod op;
mod region;
mod region_branch;
mod resources;
mod rewrite;
pub mod spec;
mod suggestion;
mod symbols;
mod types;
mod uses;
mod value;
mod verifier;
mod walk;

/// Keeps other crates from implementing a trait, so that it can gain methods.
#[doc(hidden)]
pub trait Sealed {}

pub use attributes::{
    Attr, AttrKind, Dense, DenseArray, DenseElements, Dictionary, Element, ElementLayout,
    FlatSymbolRef, FromAttr, Index, IntoAttr, NamedAttr, Number, Scalar, Signed, SymbolName,
    SymbolRef, Typed, Unsigned,
};
pub use block::Block;
pub use builder::Builder;
#[doc(hidden)]
pub use builder::{Draft, DraftRegion, RegionBody};
pub use clone::IrMapping;
pub use context::Context;
pub use diagnostic::{Diagnostic, DiagnosticKind, Note, Result, Severity, SourcePosition, counted};
pub use dominance::Dominance;
pub use equivalence::Equivalence;
pub use identifier::Identifier;
pub use location::{Location, LocationKind, SourceRange};
pub use numeric::{ApFloat, ApInt, FloatKind, Rounding};
pub use op::{InsertionPoint, Op, OpName, OpState, OpView};
pub use region::Region;
pub use resources::{Blob, Resource};
#[doc(hidden)]
pub use rewrite::{Change, FoldedResults};
pub use rewrite::{Folded, Rewriter};
#[doc(hidden)]
pub use smalti_macros as macros;
pub use symbols::{SymbolTable, SymbolTables, Visibility};
pub use types::{DYNAMIC, FunctionType, Signedness, Type, TypeInterner, TypeKind, TypeList};
pub use uses::Use;
pub use value::{ResultRange, Value, ValueKind};
pub use walk::{Walk, WalkOrder};
