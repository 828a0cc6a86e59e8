//! The questions about IR that the verifier itself needs answered. The analyses that only passes need
//! are in `smalti-passes`.
//!
//! Hazard: [`Dominance`] and [`SymbolTables`] cache what they have worked out, and do not see later edits.

mod dominance;
mod equivalence;
mod symbols;

pub use dominance::Dominance;
pub use equivalence::Equivalence;
pub use symbols::{SymbolTable, SymbolTables, Visibility};
