//! The tpu dialect, in which Mosaic kernels for Google's TPUs are written.
//!
//! A kernel is a function over memrefs, each in a [`MemorySpace`], that runs on one [`CoreType`].
//! It copies blocks between memories with DMAs, loads them as vectors, and computes on those.

mod access;
mod access_rules;
mod compute;
mod control;
mod core_type;
mod debug;
mod dma;
mod grid;
mod indirect_dma;
mod memory_space;
mod retile;
mod semaphore;
pub mod serde;
mod tiled_layout;
mod types;
mod view;
mod view_rules;

pub use access::*;
pub use compute::*;
pub use control::*;
pub use core_type::*;
pub use debug::*;
pub use dma::*;
pub use grid::*;
pub use indirect_dma::*;
pub use memory_space::*;
pub use semaphore::*;
use smalti_ir::dialect::Dialect;
pub use tiled_layout::*;
pub use types::*;
pub use view::*;

/// The tpu dialect.
pub static DIALECT: Dialect = Dialect::new("tpu")
    .with_ops(&[
        access::OPS,
        compute::convert::OPS,
        compute::convolution::OPS,
        compute::elementwise::OPS,
        compute::mask::OPS,
        compute::matmul::OPS,
        compute::pack::OPS,
        compute::reduce::OPS,
        compute::shape::OPS,
        control::OPS,
        debug::OPS,
        dma::OPS,
        indirect_dma::OPS,
        semaphore::OPS,
        view::OPS,
    ])
    .with_types(&[types::TYPES])
    .with_attributes(&[
        compute::attributes::ATTRIBUTES,
        compute::enums::ENUMS,
        compute::vector_layout::ATTRIBUTES,
        core_type::ENUMS,
        grid::ATTRIBUTES,
        grid::ENUMS,
        memory_space::ATTRIBUTES,
        tiled_layout::ATTRIBUTES,
    ])
    .with_interfaces(&[&serde::OTHER_FORMS])
    .with_attribute_verifier(core_type::verify_main_attribute)
    .with_removed_ops(&[
        ("tpu.relayout", "the compiler now changes vector layouts by itself"),
        ("tpu.repeat", "use `tpu.concatenate`, with the vector repeated among its operands"),
        ("tpu.rotate", "use `tpu.dynamic_rotate`, with a constant for the amount"),
    ]);
