//! The ttng dialect: Triton's ops for the units of NVIDIA's GPUs, from Hopper on.
//!
//! | Unit | What it is |
//! |---|---|
//! | Barrier (mbarrier) | A word of shared memory that counts arrivals and bytes. Each time both counts are met, its phase flips |
//! | Cluster | Thread blocks (CTAs) that run at once, and can reach one another's shared memory |
//! | TMA | An engine that copies blocks of a tensor between global and shared memory |
//! | Tensor memory | Blackwell's memory for the matrix unit: 128 rows, of columns that are 32 bits wide |
//!
//! The verifier holds each layout to the module's number of warps and of CTAs. So a rule here that needs
//! either number reads it from a layout, and depends only on the op's signature.

mod barrier;
pub(crate) mod barrier_rules;
mod cache_policy;
mod cluster;
mod enums;
mod mma;
mod named_fields;
mod packed_arith;
mod rules;
mod syntax;
mod tma;
mod tmem;
mod types;

pub use barrier::*;
pub use cache_policy::*;
pub use cluster::*;
pub use enums::*;
pub use mma::{tcgen5::*, warp_group::*};
pub use packed_arith::*;
pub use tma::{copy::*, tensormap::*};
pub use tmem::{layout::*, ops::*};
pub use types::*;

use smalti_ir::spec::Dialect;

/// The ttng dialect.
pub static DIALECT: Dialect = Dialect::new("ttng")
    .with_ops(&[
        barrier::OPS,
        cluster::OPS,
        mma::tcgen5::OPS,
        mma::warp_group::OPS,
        packed_arith::OPS,
        tma::copy::OPS,
        tma::tensormap::OPS,
        tmem::ops::OPS,
    ])
    .with_types(&[types::TYPES])
    .with_attributes(&[cache_policy::ATTRIBUTES, enums::ENUMS, tmem::layout::ATTRIBUTES])
    .with_type_verifier(crate::ttg::launch::verify_tensor_or_memdesc)
    // What other releases have must still open where unregistered dialects are allowed.
    .partial();
