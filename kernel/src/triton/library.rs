//! The types that some methods of [`Expr`](super::Expr) and [`Kernel`](super::Kernel) take or give.
//!
//! They lie apart so that importing `smalti::triton::*` brings in few names.

#[doc(no_inline)]
pub use smalti_dialects::triton::{CacheModifier, EvictionPolicy, MemSemantic, MemSyncScope};

pub use super::atomic::Atomic;
pub use super::foreign::InlineAsm;
pub use super::functions::Callee;
pub use super::loops::LoopRange;
pub use super::memory::Access;
pub use super::random::Philox;
pub use super::scaled::Scaled;
