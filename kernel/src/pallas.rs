//! The SparseCore's kernels, and the types behind the rarer methods of a TPU kernel.
//!
//! They are not in [`tpu`](crate::tpu), which programs import whole, so that they take no name from one.

pub use smalti_dialects::tpu::PackFormat;

pub use crate::tpu::convolution::Convolution;
pub use crate::tpu::mxu::Mxu;
pub use crate::tpu::pipeline::Pipeline;
pub use crate::tpu::reinterpret::AccessPromise;
pub use crate::tpu::semaphore::RemoteSemaphore;
pub use crate::tpu::sparse_core::{IndirectDma, ScalarSubcores, VectorSubcores};
