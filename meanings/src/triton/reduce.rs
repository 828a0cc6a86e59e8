//! Reductions, scans, and other ops with a region of scalar code.

use std::rc::Rc;

use smalti_dialects::arith::{AddFOp, MaxNumFOp, MaximumFOp};
use smalti_dialects::triton::*;
use smalti_dialects::vector::CombiningKind;
use smalti_ir::{Context, match_op};

use super::regions::{Collected, for_each_lane};
use crate::numeric::{Along, Level};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(reduce).with(scan).with(map_elementwise).with(histogram)
}

fn temporaries(p: &mut Preparer<'_>, count: usize) -> Rc<[Slot]> {
    (0..count).map(|_| p.temporary()).collect()
}

fn along(p: &Preparer<'_>, op: Op, axis: i32) -> Result<Along> {
    let source = operand_of(p, op)?;
    ensure!(source.count() != 0, "its operands have no elements");
    Along::new(&source.shape, fitting(axis.try_into().ok())?)
}

/// The kind of a reduction whose region is just a sum or a maximum of floats, as most are.
fn plain_kind(cx: &Context, op: ReduceOp) -> Option<CombiningKind> {
    let block = op.combine_op(cx).single_block(cx)?;
    let (combine, end) = (block.first_op(cx)?, block.last_op(cx)?);
    let is_alone =
        combine.next(cx) == Some(end) && combine.results(cx).eq(end.operands(cx).iter().copied());
    if !is_alone || combine.operands(cx) != block.arguments(cx) {
        return None;
    }
    match_op!(cx, combine, {
        add: AddFOp if add.roundingmode(cx).is_none() => Some(CombiningKind::Add),
        _: MaxNumFOp => Some(CombiningKind::MaxNumF),
        _: MaximumFOp => Some(CombiningKind::MaximumF),
        _ => None,
    })
}

/// The region runs once for each level of a tree, on all the pairs of that level. The results' own
/// slots hold what is left after each.
fn reduce(p: &mut Preparer<'_>, op: ReduceOp) -> Result<()> {
    if let Some(kind) = plain_kind(p, op) {
        along(p, *op, op.axis(p))?;
        return crate::vector::reductions::reduce(p, *op, kind, &naturals(&[op.axis(p)])?, None);
    }
    let levels: Rc<[Level]> = along(p, *op, op.axis(p))?.levels().collect();
    let (sources, values): (_, Rc<[Slot]>) = (operand_slots(p, op), result_slots(p, op).into());
    let (pairs, combined) = (temporaries(p, 2 * values.len()), temporaries(p, values.len()));
    let (depth, count, again, end) = (p.temporary(), p.temporary(), p.label(), p.label());
    let is_scalar = result_of(p, op)?.shape.is_empty();

    p.copy(&sources, &values);
    p.step(move |m| {
        m.set(depth, Datum::splat(0u32));
        Ok(())
    });
    p.place(again);
    p.control({
        let (levels, values, pairs) = (levels.clone(), values.clone(), pairs.clone());
        move |m| {
            let Some(level) = levels.get(m.get(depth).lane::<u32>(0) as usize) else {
                // A scalar must be a splat.
                if is_scalar {
                    for &value in values.iter() {
                        m.set(value, m.get(value).extract(0));
                    }
                }
                return Ok(Next::Jump(end));
            };
            for (position, &value) in values.iter().enumerate() {
                let [left, right] = level.pairs(m.get(value));
                m.set(pairs[position], left);
                m.set(pairs[values.len() + position], right);
            }
            m.set(count, Datum::splat(level.pair_count() as u64));
            Ok(Next::Continue)
        }
    });
    for_each_lane(p, op.combine_op(p), &pairs, count, &combined)?;
    p.control(move |m| {
        let done: u32 = m.get(depth).lane(0);
        for (&value, &combined) in values.iter().zip(&*combined) {
            m.set(value, levels[done as usize].next(m.get(value), m.get(combined).clone()));
        }
        m.set(depth, Datum::splat(done + 1));
        Ok(Next::Jump(again))
    });
    p.place(end);
    Ok(())
}

/// The region runs once for each position along the axis, on all the lines together.
fn scan(p: &mut Preparer<'_>, op: ScanOp) -> Result<()> {
    let (along, is_reversed) = (along(p, *op, op.axis(p))?, op.reverse(p));
    let Along { outer, size, inner } = along;
    let (sources, results): (Rc<[Slot]>, _) = (operand_slots(p, op).into(), result_slots(p, op));
    let (pairs, totals) = (temporaries(p, 2 * sources.len()), temporaries(p, sources.len()));
    let (collected, count, again, end) = (p.temporary(), p.temporary(), p.label(), p.label());
    p.preset(count, Datum::splat((outer * inner) as u64));
    let slice = move |source: &Datum, done: usize| {
        let index = if is_reversed { size - 1 - done } else { done };
        if outer * inner == 1 {
            return source.extract(index);
        }
        let slice = Selection::slice(&[outer, size, inner], &[0, index, 0], &[outer, 1, inner]);
        slice.expect("the index lies on the axis").apply(source)
    };

    p.step({
        let (sources, totals) = (sources.clone(), totals.clone());
        move |m| {
            Collected::start(m, collected, sources.len());
            for (&source, &total) in sources.iter().zip(&*totals) {
                m.set(total, slice(m.get(source), 0));
            }
            Ok(())
        }
    });
    p.place(again);
    p.control({
        let (pairs, totals) = (pairs.clone(), totals.clone());
        move |m| {
            let done = Collected::add(m, collected, &totals)?;
            if done == size {
                return Ok(Next::Jump(end));
            }
            for (position, (&source, &total)) in sources.iter().zip(&*totals).enumerate() {
                m.set(pairs[position], m.get(total).clone());
                m.set(pairs[sources.len() + position], slice(m.get(source), done));
            }
            Ok(Next::Continue)
        }
    });
    for_each_lane(p, op.combine_op(p), &pairs, count, &totals)?;
    p.control(move |_| Ok(Next::Jump(again)));
    p.place(end);
    let restore = fitting(Selection::transpose(&[size, outer, inner], &[1, 0, 2]))?;
    p.step(move |m| {
        for (&result, mut slices) in results.iter().zip(Collected::take(m, collected)?) {
            if is_reversed {
                slices.reverse();
            }
            m.set(
                result,
                restore
                    .apply(&Datum::concatenate(slices.iter().map(|slice| (slice, outer * inner)))),
            );
        }
        Ok(())
    });
    Ok(())
}

fn map_elementwise(p: &mut Preparer<'_>, op: MapElementwiseOp) -> Result<()> {
    let (lanes, pack) = (operand_of(p, op)?.count(), fitting(usize::try_from(op.pack(p)).ok())?);
    ensure!(
        lanes != 0 && pack != 0 && lanes.is_multiple_of(pack),
        "its elements do not make whole groups"
    );
    let (sources, results, groups) = (operand_slots(p, op), result_slots(p, op), lanes / pack);
    let (inputs, outputs) =
        (temporaries(p, sources.len() * pack), temporaries(p, results.len() * pack));
    let count = p.temporary();
    p.preset(count, Datum::splat(groups as u64));

    for (position, &input) in inputs.iter().enumerate() {
        let (source, member) = (sources[position / pack], position % pack);
        let members = fitting(Selection::slice(&[groups, pack], &[0, member], &[groups, 1]))?;
        p.step(move |m| {
            m.set(input, members.apply(m.get(source)));
            Ok(())
        });
    }
    for_each_lane(p, op.scalar_op(p), &inputs, count, &outputs)?;
    let interleave = fitting(Selection::transpose(&[pack, groups], &[1, 0]))?;
    p.step(move |m| {
        for (&result, members) in results.iter().zip(outputs.chunks(pack)) {
            let joined = Datum::concatenate(members.iter().map(|&member| (m.get(member), groups)));
            m.set(result, interleave.apply(&joined));
        }
        Ok(())
    });
    Ok(())
}

fn histogram(p: &mut Preparer<'_>, op: HistogramOp) -> Result<()> {
    let (input, output) = (operand_of(p, op)?, result_of(p, op)?);
    let (source, mask, result) =
        (p.slot(op.src(p)), op.mask(p).map(|mask| p.slot(mask)), p.slot(op.result(p)));
    p.step(move |m| {
        let outside = Datum::splat(u64::MAX);
        let mut bins =
            crate::numeric::convert::between_integers(m.get(source), input.width(), 64, true);
        if let Some(mask) = mask {
            bins = Datum::select(m.get(mask), &bins, &outside, 64);
        }
        let mut counts = vec![0u64; output.count()];
        for bin in bins.to_vec::<u64>(input.count()) {
            if let Some(count) = usize::try_from(bin).ok().and_then(|bin| counts.get_mut(bin)) {
                *count += 1;
            }
        }
        // An undefined element may fall in any bin.
        let doubt =
            bins.first_undefined().map_or(Datum::default(), |(_, origin)| Datum::undefined(origin));
        m.set(result, Datum::from_bits(output.width(), counts).undefined_like(&doubt));
        Ok(())
    });
    Ok(())
}
