//! What Pallas offers inside a kernel, written in the kernel layer and run on the CPU.
//!
//! With `--nocapture` the tests print their kernels. `.ci/pallas` has real MLIR verify them, and holds
//! each against the Python twin of its name.
#![cfg(all(feature = "tpu", feature = "triton", feature = "run"))]

mod access;
mod bits;
mod communication;
mod debug;
mod grids;
mod outputs;
mod pipelines;
#[allow(dead_code)]
#[path = "../kernel_layer/support.rs"]
mod printing;
mod products;
mod sparse_core;
mod support;
mod vectors;
