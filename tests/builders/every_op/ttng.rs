//! The ttng dialect.

use smalti::dialects::triton::{self as tt, DescriptorReduceKind, ProgramIDDim, ScaleDotElemType};
use smalti::dialects::ttng::{
    self, CacheEvictionPriority, PackedArithOpKind, TMEMLoadReduceModifier, TMEMWaitKind,
};
use smalti::prelude::*;
use smalti::{Dictionary, NamedAttr, Result, builtin};

use super::triton::kernel;
use crate::support::types;

// Both CTAs hold all of each tensor and buffer.
const ROWS: &str = "#ttg.blocked<{sizePerThread = [1, 64], threadsPerWarp = [32, 1], warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0]]}>";
const MMA: &str = "#ttg.nvidia_mma<{versionMajor = 3, versionMinor = 0, warpsPerCTA = [4, 1], CGALayout = [[0, 0]], instrShape = [16, 64, 16]}>";
const NVMMA: &str = "#ttg.nvmma_shared<{swizzlingByteWidth = 128, transposed = false, elementBitWidth = 32, CGALayout = [[0, 0]]}>";
const MATRIX: &str =
    "#ttng.tensor_memory_encoding<blockM = 128, blockN = 64, colStride = 1, CGALayout = [[0, 0]]>";
const SCALES: &str = "#ttng.tensor_memory_scales_encoding<CGALayout = [[0, 0]]>";

pub fn build(b: &mut Builder) -> Result<()> {
    // Ops on a cluster read its size while they are built.
    let launch =
        [NamedAttr::new(b, "ttg.num-ctas", 2i32)?, NamedAttr::new(b, "ttg.num-warps", 4i32)?];
    let launch = Dictionary::new(b, &launch)?;
    let module = builtin::module(|b| {
        barriers(b)?;
        cluster(b)?;
        copies(b)?;
        tensor_memory(b)?;
        products(b)
    });
    module.discardable_attrs(launch).build(b).map(drop)
}

fn shared(shape: &str) -> String {
    format!("!ttg.memdesc<{shape}, {NVMMA}, #ttg.shared_memory, mutable>")
}

fn tmem(shape: &str, layout: &str) -> String {
    format!("!ttg.memdesc<{shape}, {layout}, #ttng.tensor_memory, mutable>")
}

/// Two words, of which each CTA has one if `step` is 1, and both if it is 0.
fn words(step: u32) -> String {
    let fields =
        format!("vec = 1, perPhase = 1, maxPhase = 1, order = [0], CGALayout = [[{step}]]");
    format!("!ttg.memdesc<2xi64, #ttg.swizzled_shared<{{{fields}}}>, #ttg.shared_memory, mutable>")
}

fn tile() -> String {
    format!("tensor<128x64xf32, {ROWS}>")
}

fn barriers(b: &mut Builder) -> Result<()> {
    kernel(b, "barriers", [&words(1), "i32", "i1"], |b, [barrier, phase, flag]| {
        ttng::init_barrier(barrier, 2).build(b)?;
        ttng::barrier_expect(barrier, flag, 256).from_cta(0).build(b)?;
        ttng::arrive_barrier(barrier, 1).pred(flag).multicast_cta(1).build(b)?;
        ttng::async_copy_mbarrier_arrive(barrier).build(b)?;
        ttng::wait_barrier(barrier, phase).build(b)?;
        ttng::fence_async_shared(false).build(b)?;
        ttng::inval_barrier(barrier).build(b).map(drop)
    })
}

fn cluster(b: &mut Builder) -> Result<()> {
    let inputs = [words(1), words(0), tile(), shared("128x64xf32")];
    kernel(
        b,
        "cluster",
        inputs.each_ref().map(String::as_str),
        |b, [barrier, response, values, buffer]| {
            ttng::fence_mbarrier_init_release_cluster().build(b)?;
            ttng::cluster_barrier().relaxed(true).build(b)?;
            let sum = ttng::packed_arith(&[values, values], PackedArithOpKind::Add, values.ty(b))
                .build(b)?;
            ttng::async_shared_store(sum, buffer, barrier).build(b)?;
            ttng::clc_try_cancel(response, barrier).build(b)?;
            let response = ttng::clc_load_result(response).build(b)?;
            ttng::clc_is_canceled(response).build(b)?;
            ttng::clc_get_program_id(response, ProgramIDDim::X).build(b)?;
            let [pair] = types(b, ["tensor<2xi64>"])?;
            ttng::clc_try_cancel_sync(pair).build(b).map(drop)
        },
    )
}

fn copies(b: &mut Builder) -> Result<()> {
    let inputs =
        ["!tt.ptr<i8>", &shared("8x64xf32"), &words(1), "tensor<8xi32>", "i32", "i64", "i1"];
    kernel(b, "copies", inputs, |b, [map, buffer, barrier, rows, i, stride, flag]| {
        let descriptor = |rows| format!("!tt.tensordesc<{rows}x64xf32, {NVMMA}>");
        let [block, row] = types(b, [&descriptor(8), &descriptor(1)])?;
        ttng::tensormap_create(map, map, &[i, i], &[i, i], &[stride], &[i, i], 7, 0, 3, 0)
            .build(b)?;
        ttng::tensormap_fenceproxy_acquire(map).build(b)?;
        let block = ttng::reinterpret_tensor_descriptor(map, block).build(b)?;
        ttng::async_tma_copy_global_to_local(block, &[i, i], barrier, buffer, flag).build(b)?;
        ttng::async_tma_copy_local_to_global(block, &[i, i], buffer).build(b)?;
        ttng::async_tma_reduce(block, &[i, i], buffer, DescriptorReduceKind::Add).build(b)?;
        let row = ttng::reinterpret_tensor_descriptor(map, row).build(b)?;
        ttng::async_tma_gather(row, rows, i, barrier, buffer, flag).build(b)?;
        ttng::async_tma_scatter(row, rows, i, buffer).build(b)?;
        ttng::async_tma_store_wait(0).build(b)?;

        let byte = tt::load(map).build(b)?;
        let store = tt::store(map, byte).build(b)?;
        let mut policy = ttng::CachePolicyAttr::new();
        policy.l1 = CacheEvictionPriority::NoAllocate;
        store.set_nvidia_cache_policy(b, policy.clone())?;
        assert_eq!((store.nvidia_cache_policy(b), store.cache_policy(b)), (Some(policy), None));
        Ok(())
    })
}

fn tensor_memory(b: &mut Builder) -> Result<()> {
    kernel(
        b,
        "tensor_memory",
        [&tile(), &shared("128x64xf32"), "i1"],
        |b, [values, source, flag]| {
            let whole = tmem("128x64xf32", MATRIX);
            let half = tmem("128x32xf32", MATRIX).replace("mutable", "mutable, 128x64");
            let [whole, half, token, maxima] =
                types(b, [&whole, &half, "!ttg.async.token", "tensor<128xf32>"])?;
            let buffer = ttng::tmem_alloc(whole).build(b)?.result(b);
            ttng::tmem_store(buffer, values, flag).token(token).build(b)?;
            ttng::tmem_wait(TMEMWaitKind::Store).build(b)?;
            let load = ttng::tmem_load(buffer, values.ty(b)).red(maxima);
            let load = load.red_op(TMEMLoadReduceModifier::Max).nan(true).build(b)?;
            assert_eq!((load.token(b), load.red(b)), (None, load.results(b).get(1)));
            ttng::tmem_copy(source, buffer).build(b)?;
            ttng::tmem_subslice(buffer, 32, half).build(b).map(drop)
        },
    )
}

fn products(b: &mut Builder) -> Result<()> {
    let inputs = [shared("128x64xf32"), shared("64x64xf32"), format!("tensor<128x64xf32, {MMA}>")];
    kernel(b, "warp_group", inputs.each_ref().map(String::as_str), |b, [lhs, rhs, sum]| {
        let sum = ttng::warp_group_dot(lhs, rhs, sum).is_async(true).build(b)?;
        ttng::warp_group_dot_wait(&[sum, lhs], 0).build(b).map(drop)
    })?;
    let inputs = [
        shared("128x64xf32"),
        shared("64x64xf32"),
        tmem("128x64xf32", MATRIX),
        tmem("128x2xi8", SCALES),
        words(1),
        "i1".to_owned(),
    ];
    kernel(
        b,
        "tcgen5",
        inputs.each_ref().map(String::as_str),
        |b, [lhs, rhs, sum, scales, barrier, flag]| {
            let (barriers, flags) = ([barrier], [flag]);
            let product = ttng::tc_gen5_mma(lhs, rhs, sum, flag, flag).is_async(true);
            product.barriers(&barriers).barrier_preds(&flags).build(b)?;
            let format = ScaleDotElemType::E4M3;
            ttng::tc_gen5_mma_scaled(lhs, rhs, sum, scales, scales, flag, flag, format, format)
                .build(b)?;
            ttng::tc_gen5_commit(barrier).build(b).map(drop)
        },
    )
}
