//! What hand-written syntax reads from and writes to, and the spelling of builtin types and
//! attributes.
//!
//! The spelling lives here, not with the printer, because every error message needs it.

mod affine;
mod attribute;
mod elements;
mod location;
mod op_syntax;
mod opaque;
mod parser;
mod ty;
mod writer;

#[doc(hidden)]
pub use self::{
    attribute::spell_attr,
    location::spell_location,
    opaque::balanced_length,
    ty::spell_type,
    writer::{attr_text, type_text},
};
pub use op_syntax::{
    Argument, OpParser, OpParserExt, OpPrinter, OpPrinterExt, RegionStyle, UnresolvedOperand,
};
pub use parser::{AsmParser, AsmParserExt, Position};
pub(crate) use ty::spell_type_kind;
pub(crate) use writer::Spelled;
pub use writer::{AsmWriter, AsmWriterExt, TypeElision};
