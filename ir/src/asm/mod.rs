//! What hand-written syntax reads from and writes to, and the spelling of builtin types and
//! attributes.
//!
//! The spelling lives here, not with the printer, because every error message needs it.

mod affine;
pub(crate) mod attribute;
mod elements;
pub(crate) mod location;
mod op_syntax;
pub(crate) mod opaque;
mod parser;
pub(crate) mod ty;
pub(crate) mod writer;

pub(crate) use self::{
    attribute::spell_attr, location::spell_location, opaque::balanced_length, ty::spell_type,
};
pub(crate) use attribute::spell_attr_kind;
pub use op_syntax::{
    Argument, OpParser, OpParserExt, OpPrinter, OpPrinterExt, RegionStyle, UnresolvedOperand,
};
pub use parser::{AsmParser, AsmParserExt, Position};
pub(crate) use ty::spell_type_kind;
pub(crate) use writer::Spelled;
pub use writer::{AsmWriter, AsmWriterExt, TypeElision};
