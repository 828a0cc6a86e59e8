//! The tensor memory accelerator, which copies blocks between global and shared memory.

pub mod copy;
mod copy_rules;
mod row_rules;
pub mod tensormap;
