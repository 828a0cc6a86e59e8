//! What the ops of our dialects do when they run, and the launchers for functions and kernels.
//!
//! The modules mirror those of `smalti-dialects`. Each has a function `meanings`, which adds its ops
//! to a table through the same API that a user's dialect has.

mod arith;
mod cf;
mod foreign;
mod func;
mod launch;
mod math;
mod memref;
mod numeric;
mod scf;
mod support;
#[cfg(feature = "tpu")]
mod tpu;
#[cfg(feature = "triton")]
mod triton;
mod vector;

pub use launch::{Function, Launch, Outcome, Parameter, function};
use smalti_interpreter::Meanings;
#[cfg(feature = "tpu")]
pub use tpu::{Tpu, VmemStats, tpu};
#[cfg(feature = "triton")]
pub use triton::{Triton, triton};

/// The meanings that every kind of launch starts from.
pub fn standard_meanings() -> Meanings {
    let dialects = [
        arith::meanings,
        cf::meanings,
        func::meanings,
        math::meanings,
        memref::meanings,
        scf::meanings,
        #[cfg(feature = "tpu")]
        tpu::meanings,
        #[cfg(feature = "triton")]
        triton::meanings,
        vector::meanings,
    ];
    dialects.iter().fold(Meanings::new(), |meanings, add| add(meanings))
}
