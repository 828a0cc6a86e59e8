//! The vector dialect.

mod elements;
pub mod reductions;

use smalti_dialects::vector::*;
use smalti_interpreter::{Axis, Progression};

use crate::memref::Access;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    reductions::meanings(elements::meanings(meanings))
        .with(|p, op: LoadOp| {
            let cx = p.cx();
            Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?.load(p, op.result(cx), None)
        })
        .with(|p, op: StoreOp| {
            let (cx, value) = (p.cx(), op.value_to_store(p));
            Access::new(p, op.base(cx), op.indices(cx), value)?.store(p, value)
        })
        .with(|p, op: MaskedLoadOp| {
            let cx = p.cx();
            let access = Access::new(p, op.base(cx), op.indices(cx), op.result(cx))?;
            access.masked(p, Some(op.mask(cx)))?.load(p, op.result(cx), Some(op.pass_thru(cx)))
        })
        .with(|p, op: MaskedStoreOp| {
            let (cx, value) = (p.cx(), op.value_to_store(p));
            Access::new(p, op.base(cx), op.indices(cx), value)?
                .masked(p, Some(op.mask(cx)))?
                .store(p, value)
        })
        .with(|p, op: ShapeCastOp| identity(p, op))
        .with(|p, op: BroadcastOp| broadcast(p, *op))
        .with(|p, op: TransposeOp| transpose(p, *op, &naturals(op.permutation(p))?))
        .with(|p, op: BitCastOp| {
            let (from, to) = (operand_of(p, op)?, result_of(p, op)?.width());
            p.compute(op, move |_, [x]| Ok(regroup_bits(x, &from, to)))
        })
        .with(|p, op: StepOp| {
            let (result, slot) = (result_of(p, op)?, p.slot(op.result(p)));
            p.preset(
                slot,
                Progression::new(result.width(), 0, [Axis { size: result.count(), stride: 1 }])
                    .into(),
            );
            Ok(())
        })
        .with(|p, op: ConstantMaskOp| {
            let (shape, sizes) = (result_of(p, op)?.shape, op.mask_dim_sizes(p).to_vec());
            p.compute(op, move |_, []| Ok(box_mask(&shape, &vec![0; sizes.len()], &sizes)))
        })
        .with(|p, op: CreateMaskOp| {
            let (shape, sizes) =
                (result_of(p, op)?.shape, Indices::new(p, op.mask_dim_sizes(p.cx()))?);
            let result = p.slot(op.result(p));
            p.step(move |m| {
                let sizes = sizes.get(m)?;
                m.set(result, box_mask(&shape, &vec![0; sizes.len()], &sizes));
                Ok(())
            });
            Ok(())
        })
}

pub fn broadcast(p: &mut Preparer<'_>, op: Op) -> Result<()> {
    rearrange(p, op, Selection::broadcast(&operand_of(p, op)?.shape, &result_of(p, op)?.shape))
}

pub fn transpose(p: &mut Preparer<'_>, op: Op, order: &[usize]) -> Result<()> {
    rearrange(p, op, Selection::transpose(&operand_of(p, op)?.shape, order))
}

/// The mask that is set from `low` up to `high` in every dimension. Rank 0 counts as one of size 1.
pub fn box_mask(shape: &[usize], low: &[i64], high: &[i64]) -> Datum {
    let mut mask = vec![true];
    for (dimension, (&low, &high)) in low.iter().zip(high).enumerate() {
        let indices = 0..shape.get(dimension).copied().unwrap_or(1) as i64;
        let row =
            |is_set: bool| indices.clone().map(move |index| is_set && (low..high).contains(&index));
        mask = mask.into_iter().flat_map(row).collect();
    }
    mask.into()
}

/// The same bits in lanes of another width, the lowest bits first.
pub fn regroup_bits(source: &Datum, from: &Shaped, width: u32) -> Datum {
    if from.width() == width {
        return source.clone();
    }
    let (lanes, old) = (source.to_vec::<u64>(from.count()), from.width() as usize);
    let (mut bits, mut origins) = (Vec::new(), Vec::new());
    for first in (0..lanes.len() * old).step_by(width as usize) {
        let (mut gathered, mut origin) = (0u128, 0);
        let (low, high) = (first / old, (first + width as usize - 1) / old);
        for (offset, &lane) in lanes[low..=high].iter().enumerate() {
            gathered |= u128::from(lane) << (offset * old);
            origin = source.origin(low + offset).map_or(origin, |origin| origin.number());
        }
        bits.push((gathered >> (first % old)) as u64);
        origins.push(origin);
    }
    Datum::from_bits(width, bits).with_origins(&origins.into())
}
