//! The ops of ttg that work on layouts and shared memory.

use smalti::dialects::arith;
use smalti::dialects::triton::RMWOp;
use smalti::dialects::ttg::{self, Fp4ToFpOp, MemDescType};
use smalti::prelude::*;
use smalti::{Result, builtin};

use super::triton::kernel;
use crate::support::types;

const ROWS: &str = "#ttg.blocked<{sizePerThread = [1, 2], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>";
const PLAIN: &str = "#ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [1, 0]}>";
const NVMMA: &str =
    "#ttg.nvmma_shared<{swizzlingByteWidth = 64, transposed = false, elementBitWidth = 16}>";
const PADDED: &str = "#ttg.padded_shared<[32:+4] {order = [1, 0], shape = [16, 32]}>";

pub fn build(b: &mut Builder) -> Result<()> {
    let module = builtin::module(|b| {
        memory(b)?;
        views(b)?;
        conversions(b)?;
        control(b)
    });
    module.build(b)?.set_attr(b, "ttg.num-warps", 4i32)
}

fn tile(element: &str) -> String {
    format!("tensor<16x32x{element}, {ROWS}>")
}

fn memdesc(shape: &str, layout: &str) -> String {
    format!("!ttg.memdesc<{shape}, {layout}, #ttg.shared_memory, mutable>")
}

fn memory(b: &mut Builder) -> Result<()> {
    let inputs = ["f16", "i32", "i1", "!tt.ptr<f16>"].map(tile);
    let inputs = inputs.each_ref().map(String::as_str);
    kernel(b, "memory", inputs, |b, [values, indices, mask, pointers]| {
        let [ty, scratch] = types(b, [&memdesc("16x32xf16", PLAIN), "!tt.ptr<i8>"])?;
        let buffer = ttg::local_alloc(ty).src(values).alignment(128).build(b)?;
        ttg::local_store(values, buffer).build(b)?;
        let copy = ttg::async_copy_global_to_local(pointers, buffer).mask(mask).build(b)?;
        let group = ttg::async_commit_group(&[copy]).build(b)?;
        let done = ttg::async_wait(&[group], 0).build(b)?;
        ttg::local_load(buffer, values.ty(b)).token(done).build(b)?;
        ttg::local_gather(buffer, indices, 0).build(b)?;
        ttg::local_scatter(buffer, values, indices, 0).build(b)?;
        ttg::local_atomic_scatter_rmw(buffer, values, indices, RMWOp::FAdd, 1).build(b)?;
        ttg::local_dealloc(buffer).build(b)?;
        ttg::global_scratch_alloc(64, 8, scratch).build(b)?;
        Ok(())
    })
}

fn views(b: &mut Builder) -> Result<()> {
    let [plain, nvmma, padded] = [PLAIN, NVMMA, PADDED].map(|each| memdesc("3x16x32xf16", each));
    kernel(b, "views", ["i32", &plain, &nvmma, &padded], |b, [i, plain, nvmma, padded]| {
        for buffers in [plain, nvmma, padded] {
            let buffer = ttg::memdesc_index(buffers, i).build(b)?;
            ttg::memdesc_trans(buffer, &[1, 0]).build(b)?;
            let ty: MemDescType = buffer.ty(b).cast(b).expect("a view is a memdesc");
            ttg::memdesc_reshape(buffer, ty.reshaped(b, &[2, 8, 32])?).build(b)?;
        }
        let mut last_two: MemDescType = plain.ty(b).cast(b).expect("it was written as one");
        last_two.shape[0] = 2;
        ttg::memdesc_subslice(plain, &[1, 0, 0], last_two.intern(b)?).build(b)?;
        let [words] = types(b, [&memdesc("16x32xi32", PLAIN)])?;
        ttg::memdesc_reinterpret(plain, words).build(b)?;
        Ok(())
    })
}

fn conversions(b: &mut Builder) -> Result<()> {
    kernel(b, "conversions", [&tile("i8")], |b, [bytes]| {
        for axis in [0, 1] {
            let packed = bytes.ty(b);
            let unpacked = Fp4ToFpOp::result_type(b, packed, Type::BF16, axis)?;
            ttg::fp4_to_fp(bytes, axis, unpacked).build(b)?;
        }
        let [wider] = types(b, [&tile("i8").replace("[1, 2]", "[1, 4]")])?;
        ttg::convert_layout(bytes, wider).force_warp_shuffle(true).build(b)?;
        Ok(())
    })
}

fn control(b: &mut Builder) -> Result<()> {
    kernel(b, "control", ["i32"], |b, [n]| {
        let is_active = ttg::predicate_stage(n, n, n, 2, 1).build(b)?;
        ttg::mask(is_active, |b| Ok(vec![ttg::warp_id().build(b)?])).build(b)?;
        ttg::inline_asm(&[n], "mov.b32 $0, $1;", "=r,r", &[Type::I32]).pure(true).build(b)?;
        let partitions = |b: &mut Builder| {
            let consumer = |b: &mut Builder, captures: &[Value]| {
                arith::addi(captures[0], captures[0]).build(b)?;
                Ok(vec![])
            };
            ttg::warp_specialize_partitions(&[n]).partition_regions(consumer).build(b)?;
            Ok(())
        };
        ttg::warp_specialize(&[2], |_| Ok(vec![n]), partitions).build(b)?;
        Ok(())
    })
}
