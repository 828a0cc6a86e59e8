//! From the fixed dialect to arith and tt.

use smalti::Typed;
use smalti::dialects::{arith, triton};
use smalti::passes::{Lowering, LoweringRewriter};
use smalti::prelude::*;

use super::fixed::{self, AddOp, BlockType, ClampOp, LoadOp, MulOp, RescaleOp, StoreOp};

pub fn lower_fixed(cx: &mut Context, root: Op) -> Result<()> {
    Lowering::of(&fixed::DIALECT)
        .with_type(|cx, block: BlockType| Type::tensor(cx, &[block.lanes.into()], Type::I32))
        .with(lower_load)
        .with(lower_store)
        .with(lower_add)
        .with(lower_mul)
        .with(lower_clamp)
        .with(lower_rescale)
        .apply(cx, root)
}

fn lower_load(r: &mut LoweringRewriter, op: LoadOp) -> Result<()> {
    let (base, block) = (op.base(r), fixed::block(r, op.result(r)));
    let loaded = triton::load(addresses(r, base, block)?).build(r)?;
    r.replace(op, &[loaded])
}

fn lower_store(r: &mut LoweringRewriter, op: StoreOp) -> Result<()> {
    let (base, block) = (op.base(r), fixed::block(r, op.value(r)));
    triton::store(addresses(r, base, block)?, r.lowered(op.value(r))?).build(r)?;
    r.erase(op)
}

fn lower_add(r: &mut LoweringRewriter, op: AddOp) -> Result<()> {
    let sum = arith::addi(r.lowered(op.lhs(r))?, r.lowered(op.rhs(r))?).build(r)?;
    r.replace(op, &[sum])
}

fn lower_mul(r: &mut LoweringRewriter, op: MulOp) -> Result<()> {
    let product = arith::muli(r.lowered(op.lhs(r))?, r.lowered(op.rhs(r))?).build(r)?;
    r.replace(op, &[product])
}

fn lower_clamp(r: &mut LoweringRewriter, op: ClampOp) -> Result<()> {
    let ([low, high], input) = (op.limits(r)?, r.lowered(op.input(r))?);
    let raised = arith::maxsi(input, constant_like(r, input, low)?).build(r)?;
    let clamped = arith::minsi(raised, constant_like(r, input, high)?).build(r)?;
    r.replace(op, &[clamped])
}

fn lower_rescale(r: &mut LoweringRewriter, op: RescaleOp) -> Result<()> {
    let (shift, input) = (op.shift(r), r.lowered(op.input(r))?);
    let distance = constant_like(r, input, shift.abs())?;
    let shifted = match shift > 0 {
        true => arith::shli(input, distance).build(r)?,
        false => arith::shrsi(input, distance).build(r)?,
    };
    r.replace(op, &[shifted])
}

/// A pointer for each lane of the block at `base`.
fn addresses(b: &mut Builder, base: Value, block: BlockType) -> Result<Value> {
    let (offsets, pointer) = (triton::make_range(0, block.lanes.into()).build(b)?, base.ty(b));
    let bases = triton::splat(base, offsets.ty(b).with_element(b, pointer)?).build(b)?;
    triton::addptr(bases, offsets).build(b)
}

fn constant_like(b: &mut Builder, model: Value, bits: i32) -> Result<Value> {
    arith::constant(Typed(bits, model.ty(b))).build(b)
}
