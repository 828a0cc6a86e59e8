//! The amdg, gluon and rocdl dialects.

use smalti::dialects::rocdl::{self, SchedGroupMask, SchedGroupMaskAttr};
use smalti::dialects::triton::{MemSemantic, MemSyncScope, RMWOp};
use smalti::dialects::{amdg, gluon};
use smalti::prelude::*;
use smalti::{Result, builtin};

use crate::support::{function, types};

const SHARED: &str = "#ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>";

pub fn build(b: &mut Builder) -> Result<()> {
    // Some ops ask their module for its warps and CTAs, so it has them before they are built.
    let module = builtin::module(|_| Ok(())).build(b)?;
    module.set_attr(b, "ttg.num-warps", 4i32)?;
    module.set_attr(b, "ttg.num-ctas", 2i32)?;
    let body = module.regions(b)[0].entry_block(b).expect("a module has a block");
    let b = &mut Builder::at_end(b, body);
    buffers(b)?;
    registers(b)?;
    scaled(b)?;
    tdm(b)?;
    synchronization(b)?;
    hints(b)?;
    masked(b)
}

fn memdesc(contents: &str) -> String {
    format!("!ttg.memdesc<{contents}, {SHARED}, #ttg.shared_memory, mutable>")
}

fn blocked(contents: &str, size_per_thread: &str) -> String {
    format!(
        "tensor<{contents}, #ttg.blocked<{{sizePerThread = {size_per_thread}, threadsPerWarp = [32, 1], \
         warpsPerCTA = [4, 1], order = [1, 0], CGALayout = [[0, 0]]}}>>"
    )
}

fn buffers(b: &mut Builder) -> Result<()> {
    let local = memdesc("8x8xf32");
    let inputs =
        ["!tt.ptr<f32>", "tensor<8x8xi32>", "tensor<8x8xi1>", &local, "tensor<8x8x!tt.ptr<f32>>"];
    function(b, "buffers", inputs, |b, [base, offsets, mask, local, pointers]| {
        let (relaxed, gpu) = (MemSemantic::Relaxed, MemSyncScope::Gpu);
        let values = amdg::buffer_load(base, offsets).mask(mask).contiguity(4).build(b)?;
        amdg::buffer_store(values, base, offsets).build(b)?;
        amdg::buffer_atomic_rmw(base, offsets, values, relaxed, gpu, RMWOp::FAdd).build(b)?;
        amdg::buffer_atomic_cas(base, offsets, values, values, relaxed, gpu).build(b)?;
        amdg::buffer_load_to_local(local, base, offsets).mask(mask).other(values).build(b)?;
        amdg::async_copy_local_to_global(local, pointers).build(b)?;
        Ok(())
    })
}

fn registers(b: &mut Builder) -> Result<()> {
    let inputs = [&*blocked("128x8xf32", "[1, 4]"), &memdesc("64x16xi8")];
    function(b, "registers", inputs, |b, [whole, local]| {
        let operand = "tensor<32x32xi8, #ttg.dot_op<{opIdx = 1, kWidth = 16, parent = #ttg.amd_mfma<{\
            version = 4, warpsPerCTA = [2, 2], instrShape = [16, 16, 32], isTransposed = true}>}>>";
        let [half, operand] = types(b, [&blocked("128x4xf32", "[1, 4]"), operand])?;
        let right = amdg::extract_slice(whole, &[0, 4], half).build(b)?;
        amdg::concat(&[right, right], whole.ty(b)).build(b)?;
        amdg::in_thread_transpose(right, half).build(b)?;
        amdg::local_load_packed_transposed(local, operand).build(b)?;
        Ok(())
    })
}

fn scaled(b: &mut Builder) -> Result<()> {
    let inputs = ["tensor<16xi8>", "tensor<1xi8>", "tensor<32xf8E5M2>"];
    function(b, "scaled", inputs, |b, [packed, scale, small]| {
        let [wide] = types(b, ["tensor<32xbf16>"])?;
        let values = amdg::scaled_upcast_fp4(packed, scale, 0, wide).build(b)?;
        amdg::scaled_upcast_fp8(small, values, wide).build(b)?;
        amdg::scaled_downcast_fp4(values, scale, 0, packed.ty(b)).build(b)?;
        amdg::scaled_downcast_fp8(values, scale, 0, small.ty(b)).build(b)?;
        Ok(())
    })
}

fn tdm(b: &mut Builder) -> Result<()> {
    let inputs = ["!tt.tensordesc<8x8xf32>", &memdesc("8x8xf32"), "tensor<8xi32>", "i32", "i1"];
    function(b, "tdm", inputs, |b, [start, local, rows, i, flag]| {
        let block = amdg::update_tensor_descriptor(start).add_offsets(&[i, i]).build(b)?;
        let token =
            amdg::async_tdm_copy_global_to_local(block, local).warp_used_hint(3).build(b)?;
        amdg::async_tdm_fused_copy_global_to_local(&[start, block], &[local, local], &[3, 12])
            .build(b)?;
        amdg::async_tdm_copy_local_to_global(block, local).build(b)?;
        amdg::async_tdm_gather(block, rows, local).build(b)?;
        amdg::async_tdm_scatter(block, rows, local).build(b)?;
        amdg::tdm_prefetch(block, &[i, i], flag, true).build(b)?;
        amdg::async_tdm_wait(&[token], 0).build(b)?;
        amdg::async_tdm_intrinsic_wait(&[], 0).build(b)?;
        Ok(())
    })
}

fn synchronization(b: &mut Builder) -> Result<()> {
    let barrier = memdesc("1xi64").replace("[1, 0]", "[0]");
    function(b, "synchronization", [&barrier, "i1"], |b, [barrier, flag]| {
        amdg::cond_barrier(flag).build(b)?;
        amdg::cluster_barrier_arrive().build(b)?;
        amdg::cluster_barrier_wait().build(b)?;
        amdg::async_wait(&[], 2).build(b)?;
        amdg::init_barrier(barrier, 4).build(b)?;
        let phase = amdg::arrive_barrier(barrier, 1).build(b)?;
        amdg::async_copy_mbarrier_arrive(barrier).build(b)?;
        amdg::wait_barrier(barrier, phase).build(b)?;
        Ok(())
    })
}

fn hints(b: &mut Builder) -> Result<()> {
    function(b, "hints", ["tensor<128x4xf32, #gluon.auto_encoding>"], |b, [x]| {
        let [settled] = types(b, [&blocked("128x4xf32", "[1, 4]")])?;
        gluon::set_auto_layout(x, settled).build(b)?;
        rocdl::s_setprio(1).build(b)?;
        let mask = SchedGroupMaskAttr::new(SchedGroupMask::VALU | SchedGroupMask::SALU);
        rocdl::sched_barrier(mask).build(b)?;
        Ok(())
    })
}

fn masked(b: &mut Builder) -> Result<()> {
    b.allow_unregistered_dialects(true);
    function(b, "masked", ["!llvm.ptr<1>", "i1", "f32"], |b, [pointer, mask, x]| {
        let loaded = amdg::masked_load(pointer, mask, x, Type::F32).is_volatile(true).build(b)?;
        amdg::masked_store(pointer, loaded, mask).build(b)?;
        Ok(())
    })
}
