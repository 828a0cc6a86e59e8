//! What each release of Triton changed, with one row for each change.
//!
//! Those that only changed a spelling are in the dialect, beside `TritonVersion`.

use super::Change::{self, *};
use super::rewrites::*;
use crate::dialects::__private::TritonVersion::{self, *};

/// The first release whose TTGIR is written. Before it, too many ops and layouts differ.
pub(super) const FIRST_TTGIR: TritonVersion = V3_6;

/// The last release that has block pointers. For later ones they become tensors of pointers.
pub(super) const LAST_BLOCK_POINTERS: TritonVersion = V3_7;

/// The dialects, ops and types that smalti has and no release of Triton does.
#[rustfmt::skip]
pub(super) const ABSENT: &[&str] = &[
    "func", "memref", "stable_mosaic", "tpu", "vector",
    "arith.maximumnumf", "arith.minimumnumf", "tt.annotate", "tt.fp4e2m1x2",
];

/// The accesses that had both `cacheModifier` and `evictionPolicy`.
#[rustfmt::skip]
const HINTED: &[&str] = &[
    "tt.load", "tt.store", "tt.descriptor_load", "ttg.async_copy_global_to_local",
    "ttng.async_tma_copy_global_to_local", "amdg.async_copy_local_to_global",
];
/// Those that had only the first.
const BUFFERED: &[&str] = &["amdg.buffer_load", "amdg.buffer_store", "amdg.buffer_load_to_local"];
const TENSOR_MEMORY: &[&str] =
    &["ttng.tensor_memory_encoding", "ttng.tensor_memory_scales_encoding"];

/// Each change, with the release that made it and the ops, types or attributes that it is about.
#[rustfmt::skip]
pub(super) static CHANGES: &[(TritonVersion, &[&str], Change)] = &[
    (V3_5, &["tt.map_elementwise"], Added),
    (V3_5, &["tt.unsplat"], Downgraded(unsplat_by_reducing)),
    (V3_5, &["tt.make_tensor_descriptor"], NewAttr("padding")),
    (V3_5, &["scf.for"], NewAttr("unsignedCmp")),
    (V3_5, &["arith.trunci"], NewHint("overflowFlags")),
    (V3_5, &["cf.cond_br"], NewHint("branch_weights")),

    (V3_6, &["math.clampf"], Added),
    (V3_6, &["tt.dot"], Allowed("an `inputPrecision` of `bf16x3` or `bf16x6`", splits_into_bf16)),
    (V3_6, &["scf.execute_region"], NewHint("no_inline")),

    (V3_7, &["math.sincos", "ub.unreachable"], Added),
    (V3_7, &["ttg.barrier"], Downgraded(use_gpu_barrier)),
    (V3_7, &["gpu.barrier"], NewHint("address_spaces")),
    (V3_7, &["arith.divsi", "arith.divui", "arith.shrsi", "arith.shrui"], NewHint("isExact")),
    (V3_7, &["ttg.local_gather", "ttg.local_scatter", "ttg.warp_id"], Added),
    (V3_7, &["ttg.amd_wmma"], NewField("ctaLayout")),
    (V3_7, &["ttng.fence_mbarrier_init_release_cluster", "ttng.tensordesc_im2col"], Added),
    (V3_7, &["ttng.tmem_load"], NewAttr("redOp")),
    (V3_7, &["ttng.async_tma_copy_global_to_local", "ttng.tc_gen5_mma"], NewAttr("multicast")),
    #[cfg(feature = "triton-gpu")]
    (V3_7, &["ttng.tc_gen5_commit"], Allowed("`descs`", has_descs)),
    (V3_7, &["amdg.async_copy_local_to_global", "amdg.async_tdm_intrinsic_wait", "amdg.tdm_prefetch"], Added),
    (V3_7, &["amdg.cluster_barrier_arrive", "amdg.cluster_barrier_wait"], Added),

    (V3_8, &["arith.convertf", "arith.flush_denormals", "arith.subui_extended"], Added),
    (V3_8, &["arith.extui", "arith.index_castui", "arith.uitofp"], NewHint("nonNeg")),
    (V3_8, &["arith.addf", "arith.subf", "arith.mulf", "arith.divf", "math.fma"], NewAttr("roundingmode")),
    (V3_8, &["gpu.barrier"], NewAttr("scope")),
    (V3_8, &["gpu.named_barrier"], Added),
    (V3_8, &["tt.store"], NewAttr("ignore_cta")),
    (V3_8, &["tt.descriptor_gather", "tt.descriptor_scatter"], Allowed("offsets of type `i16`", has_narrow_offsets)),
    (V3_8, &["ttg.generic_linear", "ttg.local_atomic_scatter_rmw", "ttg.partitioned_shared"], Added),
    (V3_8, &["ttng.async_shared_store", "ttng.cluster_barrier", "ttng.packed_arith"], Added),
    (V3_8, &["ttng.clc_get_program_id", "ttng.clc_is_canceled", "ttng.clc_load_result", "ttng.clc_try_cancel"], Added),
    (V3_8, TENSOR_MEMORY, NewField("CGALayout")),
    (V3_8, TENSOR_MEMORY, NewField("fp4Padded")),
    (V3_8, TENSOR_MEMORY, NewField("blockRepOrder")),
    #[cfg(feature = "triton-gpu")]
    (V3_8, &["ttng.tc_gen5_mma"], Allowed("a product of integers", multiplies_integers)),
    (V3_8, &["amdg.update_tensor_descriptor"], Added),
    (V3_8, &["amdg.async_tdm_copy_global_to_local", "amdg.async_tdm_gather", "amdg.async_tdm_scatter"], Reshaped),

    (V3_9, &["tt.atomic_load", "tt.atomic_poll", "tt.atomic_store"], Added),
    (V3_9, &["tt.grid_dependency_launch_dependents", "tt.grid_dependency_wait"], Added),
    (V3_9, &["tt.approx_divf"], Downgraded(use_plain_division)),
    (V3_9, HINTED, Upgraded(gather_cache_hints)),
    (V3_9, BUFFERED, Upgraded(gather_cache_hints)),
    (V3_9, BUFFERED, Allowed("an eviction policy", has_eviction_policy)),
    (V3_9, &["ttg.inline_asm"], Added),
    (V3_9, &["ttg.convert_layout"], NewHint("force_warp_shuffle")),
    (V3_9, &["ttng.cache_policy", "ttng.clc_try_cancel_sync", "ttng.tmem_wait"], Added),
    (V3_9, &["ttng.async_tma_copy_local_to_global", "ttng.async_tma_gather", "ttng.async_tma_scatter"], NewAttr("cachePolicy")),
    (V3_9, &["ttng.arrive_barrier", "ttng.barrier_expect"], NewAttr("fromCTA")),
    (V3_9, &["ttng.arrive_barrier"], NewAttr("multicastCTA")),
    (V3_9, &["ttng.warp_group_dot_wait"], NewAttr("warpGroupLocal")),
    (V3_9, &["ttng.tmem_subslice"], NewAttr("dim")),
    (V3_9, &["amdg.async_tdm_fused_copy_global_to_local", "amdg.local_load_packed_transposed"], Added),
    (V3_9, &["amdg.scaled_downcast_fp4", "amdg.scaled_downcast_fp8"], Added),
    (V3_9, &["amdg.async_tdm_copy_local_to_global"], Reshaped),
    #[cfg(feature = "triton-gpu")]
    (V3_9, &["rocdl.sched.barrier"], Downgraded(number_the_mask)),
    #[cfg(feature = "triton-gpu")]
    (V3_9, &["rocdl.sched.barrier"], Upgraded(name_the_mask)),
];
