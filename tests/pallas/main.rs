//! What Pallas offers inside a kernel, written in the kernel layer and run on the CPU.
#![cfg(all(feature = "tpu", feature = "triton", feature = "run"))]

mod outputs;
#[allow(dead_code)]
#[path = "../kernel_layer/support.rs"]
mod printing;
