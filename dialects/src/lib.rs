//! The dialects that TPU and Triton kernels are written in.
//!
//! They use only the public API of the core, so a dialect of your own can do all that these do.
//! It can also share their code for [folding constants](folding) and for
//! [functions, calls and returns](func::function_like).

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
#[cfg(feature = "triton-gpu")]
pub mod amdg;
pub mod arith;
pub mod cf;
pub mod folding;
pub mod func;
#[cfg(feature = "triton-gpu")]
pub mod gluon;
pub mod gpu;
pub mod llvm;
pub mod math;
pub mod memref;
#[cfg(feature = "triton-gpu")]
pub mod rocdl;
pub mod scf;
mod shaped;
#[cfg(feature = "tpu")]
pub mod tpu;
#[cfg(feature = "triton")]
pub mod triton;
#[cfg(feature = "triton")]
pub mod ttg;
#[cfg(feature = "triton-gpu")]
pub mod ttng;
pub mod ub;
pub mod vector;

use smalti_ir::spec::Dialect;

/// Every dialect of this crate whose feature is on.
pub static DIALECTS: &[&Dialect] = &[
    #[cfg(feature = "triton-gpu")]
    &amdg::DIALECT,
    &arith::DIALECT,
    &cf::DIALECT,
    &func::DIALECT,
    #[cfg(feature = "triton-gpu")]
    &gluon::DIALECT,
    &gpu::DIALECT,
    &llvm::DIALECT,
    &math::DIALECT,
    &memref::DIALECT,
    #[cfg(feature = "triton-gpu")]
    &rocdl::DIALECT,
    &scf::DIALECT,
    #[cfg(feature = "tpu")]
    &tpu::DIALECT,
    #[cfg(feature = "tpu")]
    &tpu::serde::DIALECT,
    #[cfg(feature = "triton")]
    &triton::DIALECT,
    #[cfg(feature = "triton")]
    &ttg::DIALECT,
    #[cfg(feature = "triton-gpu")]
    &ttng::DIALECT,
    &ub::DIALECT,
    &vector::DIALECT,
];
