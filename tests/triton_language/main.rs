//! The numbers that Triton's library gives in the interpreter, and what its mistakes say.
//!
//! With `SMALTI_KERNELS` set to a folder, each kernel is also saved there. `.ci/triton_language.py`
//! hands those to the real Triton, and holds them against their twins in Python.
#![cfg(all(feature = "run", feature = "tpu", feature = "triton"))]

mod arithmetic;
mod arrange;
mod atomic;
mod descriptor;
mod foreign;
mod from_the_guide;
mod memory;
#[expect(dead_code, reason = "only its ways to look at mistakes and at text are used")]
#[path = "../kernel_layer/support.rs"]
mod messages;
mod mistakes;
mod random;
mod reduce;
mod scaled;
mod sort;
mod support;
