//! Kernels as Rust expressions, which read as Triton and Pallas do in Python.
//!
//! Start from `triton::kernel` or `tpu::kernel`. This level holds what both share: an [`Expr`] has
//! the operators, casts, math and reductions, and a [`Kernel`] the constants and the control flow.
//!
//! - Rust numbers take the type of the expression that they meet, if they fit in it.
//! - Shapes broadcast as NumPy's do.
//! - Of two types, the narrower is widened if that loses nothing and keeps its kind: signed,
//!   unsigned or float. Any other mix is an error, until [`Expr::to`] says what is meant.
//! - Nothing returns a `Result` and nothing panics. The first mistake is kept, with its Rust line,
//!   and is what the function that started the kernel returns.
#![cfg(any(feature = "tpu", feature = "triton"))]

mod bundle;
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
mod reduce;
mod reshape;
mod shape;
mod target;
#[cfg(feature = "tpu")]
pub mod tpu;
#[cfg(feature = "triton")]
pub mod triton;

pub use bundle::Bundle;
pub use dtype::*;
pub use expr::Expr;
pub use kernel::Kernel;
pub use operand::{Operand, Operands};
pub use shape::Shape;
pub use target::Target;
