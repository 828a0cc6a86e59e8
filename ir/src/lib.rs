//! The core of smalti: MLIR's IR, with no dialect but builtin.
//!
//! A [`Context`] owns everything. [`Op`], [`Block`], [`Region`], [`Value`], [`Type`], [`Attr`] and
//! [`Location`] are small `Copy` handles, whose methods take the context as their first argument.
//! Ops, types and attributes are declared with the macros in [`dialect`].

pub mod affine;
mod analysis;
pub mod asm;
mod assemble;
mod attributes;
mod builder;
pub mod builtin;
pub mod constraints;
mod context;
mod diagnostic;
pub mod dialect;
mod import;
pub mod interfaces;
pub mod limits;
mod location;
mod numeric;
mod op;
mod rewrite;
pub mod spec;
mod structure;
mod types;
mod verifier;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

pub(crate) use __private::Sealed;
pub use analysis::{Dominance, Equivalence, SymbolTable, SymbolTables, Visibility};
pub use attributes::{
    Attr, AttrKind, Dense, DenseArray, DenseElements, Dictionary, Element, ElementLayout,
    FlatSymbolRef, FromAttr, Index, IntoAttr, NamedAttr, Number, Scalar, Signed, SymbolName,
    SymbolRef, Typed, Unsigned,
};
pub use builder::Builder;
pub use context::Context;
pub use context::identifier::Identifier;
pub use context::resources::{Blob, Resource};
pub use diagnostic::{Diagnostic, DiagnosticKind, Note, Result, Severity, SourcePosition, counted};
pub use location::{Location, LocationKind, SourceRange};
pub use numeric::{ApFloat, ApInt, FloatKind, Rounding};
pub use op::{InsertionPoint, Op, OpName, OpState, OpView};
pub(crate) use rewrite::{Change, FoldedResults};
pub use rewrite::{Folded, Rewriter};
pub use structure::block::Block;
pub use structure::clone::IrMapping;
pub use structure::region::Region;
pub use structure::uses::Use;
pub use structure::value::{ResultRange, Value, ValueKind};
pub use structure::walk::{Walk, WalkOrder};
pub use types::{DYNAMIC, FunctionType, Signedness, Type, TypeInterner, TypeKind, TypeList};
