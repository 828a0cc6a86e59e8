//! Tensor memory: its layouts, and the ops that allocate, view, read and write it.

mod access;
pub mod layout;
mod layout_syntax;
mod op_rules;
pub mod ops;
mod subslice;
