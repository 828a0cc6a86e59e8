//! The tt dialect: Triton's IR for GPU kernels. Its tensors gain layouts when a kernel is lowered to the
//! ttg dialect.
//!
//! A kernel runs as a grid of programs, each of which computes on whole tensors. Every tensor that
//! an op of this dialect takes or gives has a power of two of elements, up to [`MAX_ELEMENTS`].
//!
//! The ops are those of the Triton inside jaxlib. [`CatOp`] and the `allow_reorder` of
//! [`ReshapeOp`] are here too, because Triton 3.9 writes them.

mod atomic;
mod attributes;
mod block_pointer;
pub(crate) mod cache_hints;
pub(crate) mod cache_rules;
mod cast_folds;
pub(crate) mod constraints;
mod descriptor;
mod dot;
mod elementwise;
mod enums;
mod function;
pub(crate) mod layout_rules;
mod memory;
mod memory_folds;
mod program;
mod reduce;
pub(crate) mod rules;
mod shape;
mod shape_folds;
pub(crate) mod types;
pub(crate) mod version;

pub use atomic::*;
pub use attributes::*;
pub use block_pointer::*;
pub use descriptor::*;
pub use dot::*;
pub use elementwise::*;
pub use enums::*;
pub use function::*;
pub use memory::*;
pub use program::*;
pub use reduce::*;
pub use rules::MAX_ELEMENTS;
pub use shape::*;
pub use types::*;

use smalti_ir::spec::Dialect;

#[cfg(feature = "triton-gpu")]
use crate::ttg::launch::verify_tensor as verify_layout;

/// The tt dialect.
pub static DIALECT: Dialect = Dialect::new("tt")
    .with_ops(&[
        atomic::OPS,
        block_pointer::OPS,
        descriptor::OPS,
        dot::OPS,
        elementwise::OPS,
        function::OPS,
        memory::OPS,
        program::OPS,
        reduce::OPS,
        shape::OPS,
    ])
    .with_types(&[types::TYPES])
    .with_attributes(&[attributes::ATTRIBUTES])
    .with_constants(crate::arith::materialize_constant)
    .with_type_verifier(verify_layout)
    .with_removed_ops(REMOVED_OPS);

/// Without ttg, there are no layouts.
#[cfg(not(feature = "triton-gpu"))]
fn verify_layout(
    _: &smalti_ir::Context,
    _: smalti_ir::Op,
    _: smalti_ir::Type,
) -> smalti_ir::Result<()> {
    Ok(())
}

const REMOVED_OPS: &[(&str, &str)] = &[
    ("tt.experimental_descriptor_load", "use `tt.descriptor_load`"),
    ("tt.experimental_descriptor_store", "use `tt.descriptor_store`"),
    ("tt.experimental_tensormap_create", "use `tt.make_tensor_descriptor`"),
    ("tt.experimental_tensormap_fenceproxy_acquire", "`tt.make_tensor_descriptor` needs no fence"),
    ("tt.reinterpret_tensor_descriptor", "pass the `!tt.tensordesc` itself to the kernel"),
    ("tt.view", "use `tt.reshape`"),
];
