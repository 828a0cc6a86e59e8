//! What the ops of the fixed dialect do when they run.

use smalti::Result;
use smalti::run::ElementType;
use smalti::run::meaning::{Datum, Meanings, Preparer, Shaped};

use super::fixed::{AddOp, BlockType, ClampOp, LoadOp, MulOp, RescaleOp, StoreOp};

pub fn meanings() -> Meanings {
    Meanings::new()
        .with_type(|_, block: BlockType| {
            Shaped::new(ElementType::Integer(32), [block.lanes.into()])
        })
        .with(|p, op: AddOp| p.elementwise(op, |[a, b]| i32::wrapping_add(a, b)))
        .with(|p, op: MulOp| p.elementwise(op, |[a, b]| i32::wrapping_mul(a, b)))
        .with(run_clamp)
        .with(run_rescale)
        .with(run_load)
        .with(run_store)
}

fn run_clamp(p: &mut Preparer, op: ClampOp) -> Result<()> {
    let [low, high] = op.limits(p)?;
    p.elementwise(op, move |[x]: [i32; 1]| x.clamp(low, high))
}

fn run_rescale(p: &mut Preparer, op: RescaleOp) -> Result<()> {
    let shift = op.shift(p);
    p.elementwise(op, move |[x]: [i32; 1]| if shift > 0 { x << shift } else { x >> -shift })
}

fn run_load(p: &mut Preparer, op: LoadOp) -> Result<()> {
    let block = p.shaped(op.result(p))?;
    let (base, result) = (p.slot(op.base(p)), p.slot(op.result(p)));
    p.step(move |m| {
        let span = m.span(m.scalar(base, "the address")?, 0, block.count())?;
        let loaded = m.read(&[span], &block, &Datum::default())?;
        m.set(result, loaded);
        Ok(())
    });
    Ok(())
}

fn run_store(p: &mut Preparer, op: StoreOp) -> Result<()> {
    let block = p.shaped(op.value(p))?;
    let (base, value) = (p.slot(op.base(p)), p.slot(op.value(p)));
    p.step(move |m| {
        let span = m.span(m.scalar(base, "the address")?, 0, block.count())?;
        m.write(&[span], &block, &m.get(value).clone())
    });
    Ok(())
}
