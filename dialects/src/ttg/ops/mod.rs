//! The ops of ttg that exist only once layouts are assigned.

mod async_copy;
pub(crate) mod conversions;
mod indexed_memory;
mod launch_attributes;
mod local_memory;
mod low_level;
pub(crate) mod memory_rules;
mod pipelining;
mod reinterpret_rules;
pub(crate) mod unnamed_memdesc;
mod view_inference;
mod view_rules;
mod views;
mod warp_specialize;
mod warp_syntax;

pub use async_copy::*;
pub use conversions::*;
pub use indexed_memory::*;
pub use local_memory::*;
pub use low_level::*;
pub use pipelining::*;
pub use views::*;
pub use warp_specialize::*;

pub(super) use launch_attributes::verify_attribute;

/// Every op of the dialect.
pub(super) static ALL_OPS: &[&[&smalti_ir::spec::OpSpec]] = &[
    super::OPS,
    async_copy::OPS,
    conversions::OPS,
    indexed_memory::OPS,
    local_memory::OPS,
    low_level::OPS,
    pipelining::OPS,
    views::OPS,
    warp_specialize::OPS,
];
