//! The tpu dialect, in which Mosaic kernels for Google's TPUs are written.

mod compute;
mod core_type;
mod types;

#[allow(unused_imports)]
pub use compute::*;
pub use core_type::*;
use smalti_ir::dialect::Dialect;
pub use types::*;

/// The tpu dialect.
pub static DIALECT: Dialect = Dialect::new("tpu")
    .with_ops(&[
        compute::convert::OPS,
        compute::convolution::OPS,
        compute::elementwise::OPS,
        compute::mask::OPS,
        compute::matmul::OPS,
        compute::pack::OPS,
        compute::reduce::OPS,
        compute::shape::OPS,
    ])
    .with_types(&[types::TYPES])
    .with_attributes(&[
        compute::attributes::ATTRIBUTES,
        compute::enums::ENUMS,
        compute::vector_layout::ATTRIBUTES,
        core_type::ENUMS,
    ]);
