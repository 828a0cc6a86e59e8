//! Arithmetic that ops of several dialects share.

mod combine;
pub mod convert;
pub mod exact;
pub mod float;
#[cfg(any(feature = "tpu", feature = "triton"))]
mod matmul;
mod tree;

pub use combine::Combiner;
#[cfg(any(feature = "tpu", feature = "triton"))]
pub use matmul::Matmul;
pub use tree::Along;
#[cfg(feature = "triton")]
pub use tree::Level;
