//! Kernels written as expressions: what they become, and what their mistakes say.
#![cfg(all(feature = "tpu", feature = "triton"))]

mod control_flow;
mod examples;
mod from_the_guide;
mod functions;
mod fusion;
mod helpers;
mod hints;
mod imports;
mod made_at_run_time;
mod mistakes;
mod narrow_numbers;
mod operators;
mod support;
mod tpu_mistakes;
mod tpu_ops;
mod tpu_signature;
mod triton_limits;
mod triton_ops;
