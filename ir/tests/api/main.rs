//! The core, through its public API.

mod cloning;
mod context;
mod dominance;
mod edits;
mod equivalence;
mod erasure;
mod floats;
mod integers;
mod order;
mod support;
mod symbols;
mod walks;
