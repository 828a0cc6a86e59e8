//! Kernels as Rust expressions, which read as Triton and Pallas do in Python.
#![cfg(any(feature = "tpu", feature = "triton"))]

mod bundle;
mod callers;
mod cast;
mod control;
mod dot;
mod dtype;
mod elementwise;
mod emitter;
mod expr;
mod kernel;
mod math;
mod operand;
mod operators;
#[cfg(feature = "tpu")]
pub mod pallas;
mod reduce;
mod reshape;
mod shape;
mod target;
#[cfg(feature = "tpu")]
pub mod tpu;
#[cfg(feature = "triton")]
pub mod triton;

/// What `smalti` needs from this crate, and users must not touch.
#[cfg(feature = "tpu")]
#[doc(hidden)]
pub mod __private {
    pub use crate::tpu::outputs::{ALIASES_ATTRIBUTE, OUTPUTS_ATTRIBUTE};
}

pub use bundle::Bundle;
pub use dtype::*;
pub use expr::Expr;
pub use kernel::Kernel;
pub use operand::{Operand, Operands};
pub use shape::Shape;
pub use target::Target;
