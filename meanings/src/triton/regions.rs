//! Running a region of scalar code on each lane of some slices.

use std::cell::RefCell;

use smalti_ir::Region;
use smalti_ir::interfaces::Call;
use smalti_ir::spec::Traits;

use crate::support::*;

/// The parts of several results so far. A run can pause in a region, so this lives in a slot.
pub struct Collected(RefCell<Vec<Vec<Datum>>>);

impl Collected {
    pub fn start(m: &mut Machine<'_>, slot: Slot, results: usize) {
        m.set(slot, Datum::of_object(Self(RefCell::new(vec![Vec::new(); results]))));
    }

    /// Adds what `parts` hold, and tells how many each result has now.
    pub fn add(m: &Machine<'_>, slot: Slot, parts: &[Slot]) -> Result<usize, Fault> {
        let collected = m.object::<Self>(slot)?;
        let mut lists = collected.0.borrow_mut();
        for (list, &part) in lists.iter_mut().zip(parts) {
            list.push(m.get(part).clone());
        }
        Ok(lists.first().map_or(0, Vec::len))
    }

    pub fn take(m: &Machine<'_>, slot: Slot) -> Result<Vec<Vec<Datum>>, Fault> {
        Ok(m.object::<Self>(slot)?.0.take())
    }
}

/// Adds the steps that run `region` on each lane of the slices in `inputs`, and put the slices of
/// its results in `outputs`. The slot `count` holds the number of lanes, which is not zero.
pub fn for_each_lane(
    p: &mut Preparer<'_>,
    region: Region,
    inputs: &[Slot],
    count: Slot,
    outputs: &[Slot],
) -> Result<()> {
    let (arguments, mut budget) = (argument_slots(p, region), MOST_CALLS_FOLLOWED);
    if runs_on_slices(p, region, &mut budget) {
        p.copy(inputs, &arguments);
        p.step(move |m| m.count_work(m.get(count).lane::<u64>(0) as usize * 4));
        return p.region(region, outputs);
    }

    let (inputs, outputs) = (inputs.to_vec(), outputs.to_vec());
    let (collected, lane, again, result_count) =
        (p.temporary(), p.temporary(), p.label(), outputs.len());
    p.step(move |m| {
        Collected::start(m, collected, result_count);
        m.set(lane, Datum::splat(0u64));
        Ok(())
    });
    p.place(again);
    p.step(move |m| {
        let lane = m.get(lane).lane::<u64>(0) as usize;
        for (&input, &argument) in inputs.iter().zip(&arguments) {
            m.set(argument, m.get(input).extract(lane));
        }
        Ok(())
    });
    p.region(region, &outputs)?;
    p.control(move |m| {
        Collected::add(m, collected, &outputs)?;
        let next = m.get(lane).lane::<u64>(0) + 1;
        if next < m.get(count).lane(0) {
            m.set(lane, Datum::splat(next));
            return Ok(Next::Jump(again));
        }
        for (&output, lanes) in outputs.iter().zip(Collected::take(m, collected)?) {
            m.set(output, Datum::concatenate(lanes.iter().map(|lane| (lane, 1))));
        }
        Ok(Next::Continue)
    });
    Ok(())
}

/// This bounds the recursion below, for functions that call themselves.
const MOST_CALLS_FOLLOWED: usize = 32;

/// Whether a region only computes lane by lane, so that its steps work on whole slices as well as
/// on scalars. Only the meanings of our own ops are known to.
fn runs_on_slices(p: &mut Preparer<'_>, region: Region, budget: &mut usize) -> bool {
    let cx = p.cx();
    let Some(entry) = region.entry_block(cx) else { return false };
    entry.ops(cx).all(|op| {
        if op
            .results(cx)
            .any(|result| !p.shaped(result).is_ok_and(|shaped| shaped.shape.is_empty()))
        {
            return false;
        }
        if op.interface::<Call>(cx).is_some() && *budget > 0 {
            *budget -= 1;
            let body = crate::func::callee_name(p, op)
                .ok()
                .and_then(|name| crate::func::body_of(p, op, name));
            return body.is_some_and(|body| runs_on_slices(p, body, budget));
        }
        let name = op.name(cx).identifier(cx).as_bytes(cx);
        let is_ours =
            ["arith.", "math.", "tt."].iter().any(|dialect| name.starts_with(dialect.as_bytes()));
        let traits = [Traits::Elementwise, Traits::ConstantLike, Traits::Terminator];
        is_ours && traits.into_iter().any(|each| op.has_traits(cx, each))
    })
}
