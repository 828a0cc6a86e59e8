//! Semaphores and barriers.

use std::collections::VecDeque;

use smalti_dialects::tpu::*;
use smalti_dialects::vector::CombiningKind;
use smalti_interpreter::{ArrayId, Clock, Order};

use super::system::{CoreId, Declared, Destination, Site, System, with_system};
use crate::memref::{Source, View};
use crate::numeric::Combiner;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(barrier_semaphore)
        .with(signal)
        .with(|p, op: SemaphoreWaitOp| {
            let amount = p.slot(op.amount(p));
            wait(p, op.semaphore(p), move |m| Ok(m.scalar::<i32>(amount, "the amount")?.into()))
        })
        .with(|p, op: SemaphoreReadOp| {
            p.compute(op, |m, [semaphore]| {
                let key = key_of(&*m.object_in::<View>(semaphore)?)?;
                m.note_poll();
                with_system(m, |m, system| {
                    let Some(semaphore) = system.semaphores.get_mut(&key) else {
                        return Ok(Datum::default());
                    };
                    // The core has seen every signal so far, as if it had waited for them.
                    for signal in semaphore.unproven.drain(..) {
                        m.acquire(&signal.clock);
                    }
                    Ok(Datum::splat(semaphore.count as i32))
                })
            })
        })
        .with(barrier)
        .with(fetch_and_add)
}

/// A semaphore that is not zero, or has signals that no wait has proved yet.
pub struct Semaphore {
    count: i64,
    unproven: VecDeque<Signal>,
    /// The op that changed the count last.
    last_op: Op,
}

pub struct Signal {
    pub amount: i64,
    /// What has happened by the time that all of it has arrived.
    pub clock: Clock,
    /// Whether it arrives byte by byte, as that of a DMA does.
    pub is_gradual: bool,
}

impl Semaphore {
    /// After a wait, orders the core after each signal without which the count could not have been
    /// reached. Here all signals so far have arrived, but on a device any that is not needed may
    /// still be on its way. So with two DMAs on one semaphore, one wait proves neither.
    fn acquire_proven(&mut self, m: &mut Machine<'_>) -> Result<(), Fault> {
        let mut position = 0;
        while let Some(signal) = self.unproven.get(position) {
            // How much the count would lack if this signal had not arrived. The signals that are ordered
            // after it could not have arrived either.
            let mut missing = if signal.is_gradual { 1 } else { signal.amount };
            if missing <= self.count && !signal.is_gradual {
                m.count_work(16 * self.unproven.len())?;
                let others =
                    self.unproven.iter().enumerate().filter(|&(other, _)| other != position);
                missing += others
                    .filter(|(_, other)| other.clock.includes(&signal.clock))
                    .map(|(_, other)| other.amount)
                    .sum::<i64>();
            }
            if missing > self.count {
                m.acquire(&signal.clock);
                self.unproven.remove(position);
            } else {
                position += 1;
            }
        }
        m.count_work(16 * position)
    }
}

type Key = (ArrayId, usize);

fn key_of(view: &View) -> Result<Key, Fault> {
    view.check()?;
    match view.source {
        Source::Array(array) if view.count() == 1 => Ok((array, view.offset as usize)),
        _ => Err(Fault::new(FaultKind::Unsupported, "it must be given one semaphore")),
    }
}

fn describe(m: &mut Machine<'_>, (array, index): Key) -> String {
    let memory = m.memory();
    match memory.shaped(array).count() {
        1 => memory.name(array).to_owned(),
        _ => format!("element {index} of {}", memory.name(array)),
    }
}

impl System {
    pub fn signal(
        &mut self,
        m: &mut Machine<'_>,
        semaphore: &View,
        signal: Signal,
    ) -> Result<(), Fault> {
        let fresh = || Semaphore { count: 0, unproven: VecDeque::new(), last_op: m.op() };
        let semaphore = self.semaphores.entry(key_of(semaphore)?).or_insert_with(fresh);
        (semaphore.count, semaphore.last_op) =
            (semaphore.count.saturating_add(signal.amount), m.op());
        if signal.amount > 0 {
            semaphore.unproven.push_back(signal);
        }
        m.note_change();
        // A signal that nobody waits for takes memory, so an endless loop of them must end early.
        m.count_work(1 << 10)
    }

    /// A fault unless the semaphores in `array` are zero, or else all that there are.
    pub fn require_zero(&self, m: &mut Machine<'_>, array: Option<ArrayId>) -> Result<(), Fault> {
        let mut semaphores = match array {
            Some(array) => self.semaphores.range((array, 0)..=(array, usize::MAX)),
            None => self.semaphores.range(..),
        };
        let Some((&key, semaphore)) = semaphores.find(|(_, semaphore)| semaphore.count != 0) else {
            return Ok(());
        };
        let when = if array.is_some() { "its scope" } else { "the kernel" };
        let message = format!(
            "it leaves {} at {} when {when} ends, and not at 0",
            describe(m, key),
            semaphore.count
        );
        let fault = Fault::new(FaultKind::Semaphore, message)
            .with_note("every DMA and every signal needs its wait");
        Err(fault.located(m.cx(), semaphore.last_op, None))
    }
}

fn barrier_semaphore(p: &mut Preparer<'_>, op: GetBarrierSemaphoreOp) -> Result<()> {
    let (ty, name) = (op.semaphore(p).ty(p), "the barrier semaphore".to_owned());
    let declared = Declared::new(
        p,
        Site::BarrierSemaphore,
        name,
        ty,
        Shaped::new(ElementType::Integer(32), []),
    );
    p.compute(op, move |m, []| {
        let array = with_system(m, |m, system| {
            let core = system.core(m).id;
            system.buffer(m, core, &declared)
        })?;
        Ok(Datum::of_object(View::of_array(m, array)))
    })
}

fn signal(p: &mut Preparer<'_>, op: SemaphoreSignalOp) -> Result<()> {
    let destination = Destination::new(p, [op.device_id(p), op.core_id(p), op.subcore_id(p)]);
    let (semaphore, amount) = (p.slot(op.semaphore(p)), p.slot(op.amount(p)));
    p.step(move |m| {
        with_system(m, |m, system| {
            let (semaphore, amount) =
                (destination.view(m, system, semaphore)?, m.scalar::<i32>(amount, "the amount")?);
            let signal = Signal { amount: amount.into(), clock: m.release(), is_gradual: false };
            system.signal(m, &semaphore, signal)
        })
    });
    Ok(())
}

/// Adds the steps that wait until a semaphore has reached an amount, and take that off it.
pub fn wait(
    p: &mut Preparer<'_>,
    semaphore: Value,
    amount: impl Fn(&Machine<'_>) -> Result<i64, Fault> + 'static,
) -> Result<()> {
    let slot = p.slot(semaphore);
    // Other cores run first, so that a signal which could come too early does.
    p.control(|_| Ok(Next::Pause));
    p.control(move |m| {
        let (key, amount) = (key_of(&*m.object::<View>(slot)?)?, amount(m)?);
        if amount < 0 {
            return Err(Fault::new(
                FaultKind::Semaphore,
                format!("it waits for {amount}, which is negative"),
            ));
        }
        with_system(m, |m, system| match system.semaphores.get_mut(&key) {
            _ if amount == 0 => Ok(Next::Continue),
            Some(semaphore) if semaphore.count >= amount => {
                semaphore.count -= amount;
                semaphore.acquire_proven(m)?;
                if semaphore.count == 0 {
                    system.semaphores.remove(&key);
                }
                m.note_change();
                Ok(Next::Continue)
            }
            semaphore => {
                let (name, count) =
                    (describe(m, key), semaphore.map_or(0, |semaphore| semaphore.count));
                Ok(m.wait(format_args!("for {name} to reach {amount}, but it is {count}")))
            }
        })
    });
    Ok(())
}

/// Where the subcores of one SparseCore meet.
#[derive(Default)]
pub struct Barrier {
    arrivals: u64,
    /// What those who have arrived have done, and what all had done when it last opened.
    gathering: Clock,
    opened: Clock,
}

fn barrier(p: &mut Preparer<'_>, op: BarrierOp) -> Result<()> {
    let (id, goal) = (p.slot(op.barrier_id(p)), p.temporary());
    let key = move |m: &Machine<'_>, system: &mut System| -> Result<_, Fault> {
        Ok((CoreId { subcore: 0, ..system.core(m).id }, m.scalar::<u64>(id, "the id")?))
    };
    p.step(move |m| {
        with_system(m, |m, system| {
            let key = key(m, system)?;
            let members = system
                .cores
                .iter()
                .filter(|core| CoreId { subcore: 0, ..core.id } == key.0)
                .count() as u64;
            let barrier = system.barriers.entry(key).or_default();
            barrier.gathering.join(&m.release());
            barrier.arrivals += 1;
            if barrier.arrivals.is_multiple_of(members) {
                barrier.opened = barrier.gathering.clone();
            }
            m.set(goal, Datum::splat(barrier.arrivals.next_multiple_of(members)));
            m.note_change();
            Ok(())
        })
    });
    p.control(move |m| {
        with_system(m, |m, system| {
            let key = key(m, system)?;
            let barrier = system.barriers.entry(key).or_default();
            let missing = m.get(goal).lane::<u64>(0).saturating_sub(barrier.arrivals);
            if missing > 0 {
                return Ok(m.wait(format_args!("at the barrier, for {missing} more subcores")));
            }
            m.acquire(&barrier.opened);
            Ok(Next::Continue)
        })
    });
    Ok(())
}

fn fetch_and_add(p: &mut Preparer<'_>, op: FetchAndAddSyncOp) -> Result<()> {
    let cx = p.cx();
    let (destination, indices) =
        (Destination::new(p, [None, None, Some(op.core_id(cx))]), Indices::new(p, op.indices(cx))?);
    let [base, value, result] =
        [op.base(cx), op.value(cx), op.result(cx)].map(|value| p.slot(value));
    p.step(move |m| {
        let view = with_system(m, |m, system| destination.view(m, system, base))?;
        let places = view.block(m, &indices.get(m)?, &[], None)?;
        let old = add_atomically(m, &view, &places, &m.get(value).clone())?;
        m.set(result, old);
        Ok(())
    });
    Ok(())
}

/// Adds to some places in a way that other cores may at the same time, and gives the old values.
pub fn add_atomically(
    m: &mut Machine<'_>,
    view: &View,
    places: &crate::memref::Places,
    value: &Datum,
) -> Result<Datum, Fault> {
    if !matches!(view.source, Source::Array(_)) {
        return Err(Fault::new(
            FaultKind::Unsupported,
            "it cannot add through a reshaped or bitcast view",
        ));
    }
    m.require_defined(value, None, "the value")?;
    let (adder, shaped) = (
        Combiner::new(CombiningKind::Add, view.element)?,
        Shaped::new(view.element, [places.lanes]),
    );
    let add = |lane, old| Some(adder.apply(&Datum::splat(old), &value.extract(lane)).lane(0));
    m.atomic_update(&view.spans(places), &shaped, &Datum::default(), Order::RELAXED, add)
}
