//! Triton's dialect for GPUs: layouts, shared memory, and the ops on them.
//!
//! Without the feature `triton-gpu`, it has only `ttg.barrier`, which Triton's front end writes.

#[cfg(feature = "triton-gpu")]
mod inference;
#[cfg(feature = "triton-gpu")]
pub(crate) mod launch;
#[cfg(feature = "triton-gpu")]
mod layout;
#[cfg(feature = "triton-gpu")]
mod linear;
#[cfg(feature = "triton-gpu")]
pub(crate) mod ops;
#[cfg(feature = "triton-gpu")]
mod picture;
#[cfg(feature = "triton-gpu")]
mod types;

use smalti_ir::dialect::*;

#[cfg(feature = "triton-gpu")]
pub use {layout::*, linear::*, ops::*, picture::Picture, types::*};

/// The ttg dialect.
#[cfg(feature = "triton-gpu")]
pub static DIALECT: Dialect = Dialect::new("ttg")
    .with_ops(ops::ALL_OPS)
    .with_types(&[types::TYPES])
    .with_attributes(layout::ATTRIBUTES)
    .with_attribute_verifier(ops::verify_attribute)
    .with_interfaces(&[&inference::LAYOUT_RULES])
    .with_type_verifier(launch::verify_tensor_or_memdesc)
    // What other releases have must still open where unregistered dialects are allowed.
    .partial();

/// The part of the ttg dialect that Triton's front end writes.
#[cfg(not(feature = "triton-gpu"))]
pub static DIALECT: Dialect = Dialect::new("ttg").with_ops(&[OPS]).partial();

enums! {
    /// The kinds of memory access that a barrier orders.
    flags AddrSpace: i32 separator "|" {
        NONE = 0 => "none",
        /// Reads and writes of shared memory.
        LOCAL = 1 => "local",
        GLOBAL_READ = 2 => "global_read",
        GLOBAL_WRITE = 4 => "global_write",
        TENSOR_READ = 8 => "tensor_read",
        TENSOR_WRITE = 16 => "tensor_write",
        ALL = 31 => "all",
    }
}

ops! {
    /// Waits for every thread of the block to arrive.
    op BarrierOp = "ttg.barrier" {
        attributes {
            /// The earlier accesses that all the threads can see afterwards.
            addrSpace: AddrSpace,
        }
        format "$addrSpace attr-dict"
        generic_if has_discardable_attrs
    }
}

/// Triton's own parser takes no dictionary after this op.
fn has_discardable_attrs(cx: &Context, op: Op) -> bool {
    !op.discardable_attrs(cx).is_empty()
}
