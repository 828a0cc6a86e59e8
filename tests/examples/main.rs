//! The numbers of each example, held against a plain Rust loop.

#![cfg(all(feature = "run", feature = "tpu", feature = "triton"))]

mod support;
mod tpu_add;
mod tpu_all_gather;
mod tpu_attention;
mod tpu_dma;
mod tpu_grouped_matmul;
mod tpu_matmul;
mod tpu_paged_attention;
mod triton_add;
mod triton_attention;
mod triton_fusion;
mod triton_matmul;
mod triton_matmul_fp8;
mod triton_moe;
mod triton_paged_attention;
mod triton_rms_norm;
mod triton_sampling;
mod triton_softmax;
