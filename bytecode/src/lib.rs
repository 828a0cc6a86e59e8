//! MLIR's bytecode, both ways, in every version of the format.
//!
//! A dialect needs no code of its own: its types and attributes travel as text, and its ops'
//! properties are encoded from their declarations.

mod format;
mod layout;
mod producer;
mod read;
mod write;

/// For the other smalti crates. Not for users, and not stable.
#[doc(hidden)]
pub mod __private {
    pub use crate::read::strings;
}

pub use format::{LATEST_VERSION, is_bytecode};
pub use read::read;
pub use write::{WriteOptions, write};
