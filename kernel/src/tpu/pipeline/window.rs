//! The copies of one input or output of a pipeline.
//!
//! Invariant: `slot` names the buffer of the current step. It moves on, round the ring, after each
//! step whose part the next does not share. Each buffer has its own semaphore, so a wait proves its
//! copy done.

use smalti_dialects::{scf, tpu as mosaic};
use smalti_ir::{Builder, Context, IrMapping, Location, Result, Value};

use crate::elementwise::{Binary, Comparison, binary, compare, invert, select};
use crate::emitter::{Emitter, Input, Term};
use crate::tpu::access::Access;
use crate::tpu::index::Pick;
use crate::tpu::recompute::recompute;
use crate::tpu::view::View;
use crate::{BOOL, I32};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Direction {
    In,
    Out,
}

#[derive(Debug)]
pub(super) struct Window {
    pub direction: Direction,
    /// The number of buffers. An output has two.
    pub count: usize,
    /// In terms of the point that the body was traced with.
    pub part: View,
    pub buffers: View,
    pub semaphores: View,
    pub slot: Access,
    pub location: Location,
}

/// What a window shows in one step.
struct Visit {
    part: View,
    slot: Term,
    /// Whether there is such a step, and its part is not that of the step before.
    is_new: Term,
}

/// A window around one step.
pub(super) struct Neighbours {
    previous: View,
    /// This step, and one more for each further buffer.
    visits: Vec<Visit>,
    is_first: Term,
    is_last: Term,
    /// Whether a step came before this, and had another part.
    has_moved: Term,
}

impl Neighbours {
    /// `parts` start with that of the step before, which for the first step is its own. `have_ended`
    /// says for each step ahead whether it is past the grid.
    pub fn new(
        e: &mut Emitter<'_, '_>,
        window: &Window,
        mut parts: Vec<View>,
        is_first: Term,
        have_ended: &[Term],
    ) -> Result<Self> {
        let (previous, current) = (parts.remove(0), parts.remove(0));
        let has_moved = differs(e, &previous, &current)?;
        let is_new = binary(e, Binary::BitOr, is_first.into(), has_moved.into())?;
        let mut visits = vec![Visit { part: current, slot: window.slot.load(e)?, is_new }];
        for (part, &has_ended) in parts.into_iter().zip(have_ended) {
            let before = &visits[visits.len() - 1];
            let (exists, is_other) = (invert(e, has_ended)?, differs(e, &before.part, &part)?);
            let is_new = binary(e, Binary::BitAnd, exists.into(), is_other.into())?;
            let following = window.slot_after(e, before.slot)?;
            let slot = select(e, is_new.into(), following.into(), before.slot.into())?;
            visits.push(Visit { part, slot, is_new });
        }
        Ok(Self { previous, visits, is_first, is_last: have_ended[0], has_moved })
    }
}

impl Window {
    /// Runs `emit`, whose ops and errors then name the line that declared the window.
    pub fn at_its_line<R>(
        &self,
        e: &mut Emitter<'_, '_>,
        emit: impl FnOnce(&mut Emitter<'_, '_>) -> Result<R>,
    ) -> Result<R> {
        e.set_location(self.location);
        emit(e).map_err(|error| error.at(self.location.position(e)))
    }

    pub fn reset(&self, e: &mut Emitter<'_, '_>) -> Result<()> {
        self.slot.store(e, Input::Literal(0.into(), I32))
    }

    /// The part at the point that `mapping` gives, unless it cannot be computed ahead of the body.
    pub fn part_at(
        &self,
        e: &mut Emitter<'_, '_>,
        mapping: &mut IrMapping,
        is_shared: &dyn Fn(&Context, Value) -> bool,
    ) -> Result<Option<View>> {
        let mut part = self.part.clone();
        let mut values = vec![&mut part.base];
        for extent in &mut part.extents {
            for input in [Some(&mut extent.start), extent.length.as_mut()] {
                if let Some(Input::Term(term)) = input {
                    values.push(&mut term.value);
                }
            }
        }
        for value in values {
            let Some(again) = recompute(e, *value, mapping, is_shared)? else { return Ok(None) };
            *value = again;
        }
        Ok(Some(part))
    }

    /// Each step starts the copy for the farthest step ahead. The first also starts all before that.
    pub fn start_input(&self, e: &mut Emitter<'_, '_>, step: &Neighbours) -> Result<()> {
        if self.direction == Direction::Out {
            return Ok(());
        }
        for (distance, visit) in step.visits.iter().enumerate() {
            let mut is_due = visit.is_new;
            if distance + 1 < self.count {
                is_due = binary(e, Binary::BitAnd, step.is_first.into(), is_due.into())?;
            }
            when(e, is_due, |e| self.start(e, &visit.part, visit.slot))?;
        }
        Ok(())
    }

    pub fn wait_for_input(&self, e: &mut Emitter<'_, '_>, step: &Neighbours) -> Result<()> {
        let now = &step.visits[0];
        if self.direction == Direction::In {
            when(e, now.is_new, |e| self.wait(e, &now.part, now.slot))?;
        }
        Ok(())
    }

    pub fn start_output(&self, e: &mut Emitter<'_, '_>, step: &Neighbours) -> Result<()> {
        let (now, next) = (&step.visits[0], &step.visits[1]);
        if self.direction == Direction::Out {
            let is_done = binary(e, Binary::BitOr, step.is_last.into(), next.is_new.into())?;
            when(e, is_done, |e| self.start(e, &now.part, now.slot))?;
        }
        Ok(())
    }

    pub fn finish_step(&self, e: &mut Emitter<'_, '_>, step: &Neighbours) -> Result<()> {
        let (now, next) = (&step.visits[0], &step.visits[1]);
        if self.direction == Direction::Out {
            // The previous part was being copied out during this step. That must end now, since the next
            // step may need its buffer.
            let other_slot = self.slot_after(e, now.slot)?;
            when(e, step.has_moved, |e| self.wait(e, &step.previous, other_slot))?;
            when(e, step.is_last, |e| self.wait(e, &now.part, now.slot))?;
        }
        self.slot.store(e, next.slot.into())
    }

    fn slot_after(&self, e: &mut Emitter<'_, '_>, slot: Term) -> Result<Term> {
        let number = |number: usize| Input::Literal(number.into(), I32);
        let is_final = compare(e, Comparison::Eq, slot.into(), number(self.count - 1))?;
        let raised = binary(e, Binary::Add, slot.into(), number(1))?;
        select(e, is_final.into(), number(0), raised.into())
    }

    fn start(&self, e: &mut Emitter<'_, '_>, part: &View, slot: Term) -> Result<()> {
        let [source, target, semaphore] = self.operands(e, part, slot)?;
        mosaic::enqueue_dma(source, target).target_semaphore(semaphore).build(e).map(drop)
    }

    fn wait(&self, e: &mut Emitter<'_, '_>, part: &View, slot: Term) -> Result<()> {
        let [source, target, semaphore] = self.operands(e, part, slot)?;
        mosaic::wait_dma(source, target).target_semaphore(semaphore).build(e).map(drop)
    }

    fn operands(&self, e: &mut Emitter<'_, '_>, part: &View, slot: Term) -> Result<[Value; 3]> {
        let pick = match part.shape()[..] {
            [size] => {
                let start = binary(e, Binary::Mul, slot.into(), Input::Literal(size.into(), I32))?;
                Pick::Run { start: start.into(), size, stride: 1, length: None }
            }
            _ => Pick::One(slot.into()),
        };
        let mut buffer = self.buffers.clone().narrow(e, &[pick])?;
        let kept = buffer.extents.iter_mut().filter(|extent| !extent.is_dropped);
        for (extent, of_part) in kept.zip(part.axes()) {
            extent.length = of_part.length;
        }
        let (part, buffer) = (part.memref(e)?, buffer.memref(e)?);
        let semaphore = self.semaphores.clone().narrow(e, &[Pick::One(slot.into())])?.memref(e)?;
        Ok(match self.direction {
            Direction::In => [part, buffer, semaphore],
            Direction::Out => [buffer, part, semaphore],
        })
    }
}

/// Whether two parts of one window lie in different places.
fn differs(e: &mut Emitter<'_, '_>, a: &View, b: &View) -> Result<Term> {
    let mut differs = e.lift(Input::Literal(false.into(), BOOL))?;
    for (a, b) in placement(e, a).into_iter().zip(placement(e, b)) {
        if a.value != b.value {
            let here = compare(e, Comparison::Ne, a.into(), b.into())?;
            differs = binary(e, Binary::BitOr, differs.into(), here.into())?;
        }
    }
    Ok(differs)
}

/// The values that decide where a part lies.
fn placement(cx: &Context, part: &View) -> Vec<Term> {
    let mut terms = Vec::new();
    for extent in &part.extents {
        for input in [Some(extent.start), extent.length] {
            if let Some(Input::Term(term)) = input {
                terms.push(term);
            }
        }
    }
    // The base may be a reshaped or bitcast slice, whose offsets follow the memref that it is of.
    let mut memref = part.base;
    while let Some([viewed, offsets @ ..]) = memref.defining_op(cx).map(|op| op.operands(cx)) {
        terms.extend(offsets.iter().map(|&value| Term { value, dtype: I32 }));
        memref = *viewed;
    }
    terms
}

fn when(
    e: &mut Emitter<'_, '_>,
    condition: Term,
    then: impl FnOnce(&mut Emitter<'_, '_>) -> Result<()>,
) -> Result<()> {
    let target = e.target;
    let body = |b: &mut Builder<'_>| then(&mut Emitter { b, target }).map(|()| Vec::new());
    scf::if_(condition.value, body).build(e).map(drop)
}
