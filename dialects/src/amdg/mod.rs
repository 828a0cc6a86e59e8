//! The amdg dialect: Triton's ops for AMD GPUs.
//!
//! Their tensors and memdescs have the layouts of [`ttg`](crate::ttg). A warp is what AMD calls a
//! wavefront, and shared memory is its LDS.

mod barrier_rules;
mod buffer;
mod buffer_syntax;
mod local_memory;
mod masked;
mod prefetch;
mod register_rules;
mod registers;
mod scale_rules;
mod scaled;
mod synchronization;
mod target;
mod tdm;
mod tdm_rules;

pub use buffer::*;
pub use local_memory::*;
pub use masked::*;
pub use prefetch::*;
pub use registers::*;
pub use scaled::*;
use smalti_ir::spec::Dialect;
pub use synchronization::*;
pub use tdm::*;

/// The amdg dialect.
// Partial, so that what other releases have still passes where unregistered dialects are allowed.
pub static DIALECT: Dialect = Dialect::new("amdg")
    .with_ops(&[
        buffer::OPS,
        local_memory::OPS,
        masked::OPS,
        prefetch::OPS,
        registers::OPS,
        scaled::OPS,
        synchronization::OPS,
        tdm::OPS,
    ])
    .with_attributes(&[scaled::ATTRIBUTES])
    .with_removed_ops(REMOVED_OPS)
    .partial();

const REMOVED_OPS: &[(&str, &str)] = &[(
    "amdg.local_load_packed_tranposed",
    "it is now spelled `amdg.local_load_packed_transposed`",
)];
