//! Ops that move lanes.

use smalti_dialects::tpu::*;
use smalti_interpreter::{coordinates, row_major_strides};

use crate::numeric::Along;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: ReshapeOp| identity(p, op))
        .with(|p, op: AssumeLayoutOp| {
            ensure!(
                op.input(p).ty(p) == op.output(p).ty(p),
                "its result must have the type of its operand"
            );
            identity(p, op)
        })
        .with(|p, op: TransposeOp| crate::vector::transpose(p, *op, &naturals(op.permutation(p))?))
        .with(concatenate)
        .with(gather)
        .with(dynamic_gather)
        .with(rotate)
}

fn along(shaped: &Shaped, dimension: i32) -> Result<Along> {
    Along::new(&shaped.shape, fitting(dimension.try_into().ok())?)
}

fn concatenate(p: &mut Preparer<'_>, op: ConcatenateOp) -> Result<()> {
    let whole = along(&result_of(p, op)?, op.dimension(p))?;
    let mut parts = Vec::new();
    for &source in op.sources(p.cx()) {
        let part = along(&p.shaped(source)?, op.dimension(p))?;
        ensure!((part.outer, part.inner) == (whole.outer, whole.inner), "its shapes do not fit");
        parts.push((p.slot(source), part.size));
    }
    ensure!(
        parts.iter().map(|(_, size)| size).sum::<usize>() == whole.size,
        "its shapes do not fit"
    );
    let result = p.slot(op.output(p));
    p.step(move |m| {
        let parts: Vec<_> = parts.iter().map(|&(slot, size)| (m.get(slot), size)).collect();
        m.set(result, Along::concatenate(whole.outer, whole.inner, &parts));
        Ok(())
    });
    Ok(())
}

fn gather(p: &mut Preparer<'_>, op: GatherOp) -> Result<()> {
    let (from, indices) = (along(&operand_of(p, op)?, op.dimension(p))?, naturals(op.indices(p))?);
    let count = result_of(p, op)?.count();
    ensure!(
        count == from.outer * indices.len() * from.inner
            && indices.iter().all(|&index| index < from.size),
        "its shapes do not fit"
    );
    p.compute(op, move |_, [source]| {
        Ok(source.gather((0..count).map(|lane| {
            let (slice, within) = (lane / from.inner, lane % from.inner);
            from.lane(slice / indices.len() * from.inner + within, indices[slice % indices.len()])
        })))
    })
}

fn dynamic_gather(p: &mut Preparer<'_>, op: DynamicGatherOp) -> Result<()> {
    let (source, indices, dimensions) =
        (operand_of(p, op)?.shape, p.shaped(op.indices(p))?, naturals(op.dimensions(p))?);
    ensure!(
        source.len() == indices.shape.len() && result_of(p, op)?.count() == indices.count(),
        "its shapes do not fit"
    );
    let strides = row_major_strides(&source);
    p.compute(op, move |m, [values, picks]| {
        m.count_work(16 * indices.count())?;
        let lanes = (0..indices.count()).map(|lane| {
            let (mut position, mut index) =
                (coordinates(&indices.shape, lane), sign_extend(picks.lane(lane), indices.width()));
            for &dimension in dimensions.iter().rev() {
                position[dimension] = index.rem_euclid(source[dimension] as i64) as usize;
                index = index.div_euclid(source[dimension] as i64);
            }
            position
                .iter()
                .zip(&strides)
                .map(|(&index, &stride)| index * stride as usize)
                .sum::<usize>()
        });
        Ok(values.gather(lanes.collect::<Vec<_>>().into_iter()).undefined_like(picks))
    })
}

fn rotate(p: &mut Preparer<'_>, op: DynamicRotateOp) -> Result<()> {
    let shaped = result_of(p, op)?;
    let rolled = along(&shaped, op.dimension(p).0)?;
    let stride = op.stride(p).map_or(0, |stride| i64::from(stride.0));
    let skewed = along(&shaped, op.stride_dimension(p).map_or(0, |dimension| dimension.0))?;
    p.compute(op, move |m, [value, amount]| {
        m.require_defined(amount, None, "the amount")?;
        let amount = i64::from(amount.lane::<i32>(0));
        Ok(value.gather((0..shaped.count()).map(|lane| {
            let (index, slice) =
                (lane / rolled.inner % rolled.size, lane / skewed.inner % skewed.size);
            let from =
                (index as i64 - amount - slice as i64 * stride).rem_euclid(rolled.size as i64);
            lane - index * rolled.inner + from as usize * rolled.inner
        })))
    })
}
