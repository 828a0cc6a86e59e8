//! Ops that move lanes.

use smalti_dialects::triton::*;
use smalti_interpreter::{Axis, Progression};

use crate::numeric::Along;
use crate::support::*;
use crate::vector::{broadcast, transpose};

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: MakeRangeOp| {
            let (axis, slot) =
                (Axis { size: result_of(p, op)?.count(), stride: 1 }, p.slot(op.result(p)));
            p.preset(slot, Progression::new(32, op.start(p) as u64, [axis]).into());
            Ok(())
        })
        .with(|p, op: SplatOp| {
            // As in Triton, the verifier lets a tensor pass.
            ensure!(!op.src(p).ty(p).is_tensor(p), "it must take a scalar");
            broadcast(p, *op)
        })
        .with(|p, op: BroadcastOp| broadcast(p, *op))
        .with(|p, op: UnsplatOp| identity(p, op))
        .with(|p, op: ExpandDimsOp| identity(p, op))
        .with(|p, op: ReshapeOp| identity(p, op))
        .with(|p, op: TransOp| transpose(p, *op, &naturals(op.order(p))?))
        .with(|p, op: CatOp| join(p, *op, false))
        .with(|p, op: JoinOp| join(p, *op, true))
        .with(split)
        .with(gather)
}

fn join(p: &mut Preparer<'_>, op: Op, interleaves: bool) -> Result<()> {
    let count = operand_of(p, op)?.count();
    let fits =
        p.shaped(op.operands(p)[1])?.count() == count && result_of(p, op)?.count() == 2 * count;
    ensure!(fits, "its shapes do not fit");
    let interleave = fitting(Selection::transpose(&[2, count], &[1, 0]))?;
    p.compute(op, move |_, operands: [&Datum; 2]| {
        let both = Datum::concatenate(operands.into_iter().map(|operand| (operand, count)));
        Ok(if interleaves { interleave.apply(&both) } else { both })
    })
}

fn split(p: &mut Preparer<'_>, op: SplitOp) -> Result<()> {
    let (source, count) = (p.slot(op.src(p)), result_of(p, op)?.count());
    for (position, result) in result_slots(p, op).into_iter().enumerate() {
        let half = fitting(Selection::slice(&[count, 2], &[0, position], &[count, 1]))?;
        p.step(move |m| {
            m.set(result, half.apply(m.get(source)));
            Ok(())
        });
    }
    Ok(())
}

/// An index outside the source gives an undefined lane: kernels gather for lanes that they discard.
fn gather(p: &mut Preparer<'_>, op: GatherOp) -> Result<()> {
    let (axis, indices) = (fitting(op.axis(p).try_into().ok())?, p.shaped(op.indices(p))?);
    let (from, to) =
        (Along::new(&operand_of(p, op)?.shape, axis)?, Along::new(&indices.shape, axis)?);
    ensure!(
        (from.outer, from.inner) == (to.outer, to.inner) && from.size != 0,
        "its shapes do not fit"
    );
    let (width, count) = (indices.width(), indices.count());
    p.compute(op, move |m, [source, indices]| {
        let is_outside = |index| !(0..from.size as i64).contains(&sign_extend(index, width));
        let picks = indices.to_vec::<u64>(count);
        let picked = source.gather((0..count).map(|lane| {
            let line = lane / (to.size * to.inner) * to.inner + lane % to.inner;
            from.lane(line, if is_outside(picks[lane]) { 0 } else { picks[lane] as usize })
        }));
        let outside = Datum::map([indices], 1, |[index]| is_outside(index));
        Ok(poisoned(
            m,
            picked.undefined_like(indices),
            &outside,
            "where the index lies outside the tensor",
        ))
    })
}
