//! DMAs.
//!
//! The bytes move when a DMA starts. Its accesses are checked as if they might happen at any time
//! until a wait proves them done, so a kernel that depends on the timing has a race.

use smalti_dialects::tpu::*;
use smalti_interpreter::Clock;

use super::semaphore::{Signal, add_atomically, wait};
use super::system::{Destination, System, byte_count, space_of, with_system};
use crate::memref::View;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(enqueue)
        .with(|p, op: WaitDmaOp| {
            let (semaphore, memref) = if op.wait_target(p) {
                (op.target_semaphore(p), op.target(p))
            } else {
                (op.source_semaphore(p), op.source(p))
            };
            let Some(semaphore) = semaphore else {
                bail!("it lacks the semaphore of the end that it waits for")
            };
            wait_for_bytes(p, semaphore, memref)
        })
        .with(|p, op: WaitDma2Op| wait_for_bytes(p, op.semaphore(p), op.target(p)))
        .with(enqueue_indirect)
        .with(|p, op: WaitIndirectDmaOp| {
            let dense = if is_gather(p, op.source(p)) { op.target(p) } else { op.source(p) };
            wait_for_bytes(p, op.semaphore(p), dense)
        })
}

fn bytes_of(view: &View) -> u64 {
    let count = Shaped::new(view.element, view.shape()).count();
    byte_count(count, view.element).min(i64::MAX as u64)
}

fn wait_for_bytes(p: &mut Preparer<'_>, semaphore: Value, memref: Value) -> Result<()> {
    let memref = p.slot(memref);
    wait(p, semaphore, move |m| Ok(bytes_of(&*m.object::<View>(memref)?) as i64))
}

fn complete(
    m: &mut Machine<'_>,
    system: &mut System,
    semaphore: &View,
    bytes: u64,
    clock: Clock,
) -> Result<(), Fault> {
    system.signal(m, semaphore, Signal { amount: bytes as i64, clock, is_gradual: true })
}

fn require_alike(source: &View, target: &View) -> Result<(), Fault> {
    source.check()?;
    target.check()?;
    if (source.count(), source.element.width()) != (target.count(), target.element.width()) {
        let (from, to) = (source.shape(), target.shape());
        let message =
            format!("it copies {from:?} of {} to {to:?} of {}", source.element, target.element);
        return Err(Fault::new(FaultKind::OutOfBounds, message));
    }
    Ok(())
}

fn enqueue(p: &mut Preparer<'_>, op: EnqueueDmaOp) -> Result<()> {
    let cx = p.cx();
    let destination = Destination::new(p, [op.device_id(cx), op.core_id(cx), op.subcore_id(cx)]);
    let (source, target) = (p.slot(op.source(cx)), p.slot(op.target(cx)));
    let [once_read, once_written] =
        [op.source_semaphore(cx), op.target_semaphore(cx)].map(|end| end.map(|end| p.slot(end)));
    p.step(move |m| {
        with_system(m, |m, system| {
            let (source, target) =
                (m.object::<View>(source)?, destination.view(m, system, target)?);
            require_alike(&source, &target)?;
            let (contents, is_read) = m.asynchronously(|m| source.read_all(m))?;
            let ((), mut is_written) = m.asynchronously(|m| target.write_all(m, &contents))?;
            is_written.join(&is_read);

            let bytes = bytes_of(&target);
            system.count_copy(source.array(), target.array(), bytes);
            if let Some(semaphore) = once_read {
                complete(m, system, &*m.object::<View>(semaphore)?, bytes, is_read)?;
            }
            if let Some(semaphore) = once_written {
                let semaphore = destination.view(m, system, semaphore)?;
                complete(m, system, &semaphore, bytes, is_written)?;
            }
            Ok(())
        })
    });
    Ok(())
}

/// An indirect DMA has the subcore's own VMEM at one end, and the offsets pick rows at the other.
fn is_gather(cx: &smalti_ir::Context, source: Value) -> bool {
    space_of(cx, source.ty(cx)) != MemorySpace::Vmem
}

fn enqueue_indirect(p: &mut Preparer<'_>, op: EnqueueIndirectDmaOp) -> Result<()> {
    let cx = p.cx();
    let (gathers, adds) = (is_gather(cx, op.source(cx)), op.add(cx));
    let in_register = p.shaped(op.offsets(cx)).ok().map(|offsets| offsets.count());
    let [source, target, offsets, semaphore] =
        [op.source(cx), op.target(cx), op.offsets(cx), op.semaphore(cx)].map(|value| p.slot(value));
    let filter = op.offset_filter(cx).map(|filter| p.slot(filter));
    p.step(move |m| {
        let (source, target) = (m.object::<View>(source)?, m.object::<View>(target)?);
        let skipped = filter.map(|filter| m.scalar::<i32>(filter, "the filter")).transpose()?;
        let ((), is_done) = m.asynchronously(|m| {
            let (offsets, count) = match in_register {
                Some(count) => (m.get(offsets).clone(), count),
                None => {
                    let offsets = m.object::<View>(offsets)?;
                    (offsets.read_all(m)?, offsets.count())
                }
            };
            m.require_defined(&offsets, None, "an offset")?;
            for (position, offset) in offsets.to_vec::<i32>(count).into_iter().enumerate() {
                if Some(offset) != skipped {
                    let [from, to] = if gathers {
                        [offset.into(), position as i64]
                    } else {
                        [position as i64, offset.into()]
                    };
                    copy_row(m, &source, from, &target, to, adds)?;
                }
            }
            Ok(())
        })?;
        let bytes = bytes_of(if gathers { &target } else { &source });
        with_system(m, |m, system| {
            system.count_copy(source.array(), target.array(), bytes);
            complete(m, system, &*m.object::<View>(semaphore)?, bytes, is_done)
        })
    });
    Ok(())
}

fn copy_row(
    m: &mut Machine<'_>,
    source: &View,
    from: i64,
    target: &View,
    to: i64,
    adds: bool,
) -> Result<(), Fault> {
    let mut row = |view: &View, index| {
        let (mut start, mut sizes) = (vec![0; view.axes.len()], view.shape());
        if !sizes.is_empty() {
            (start[0], sizes[0]) = (index, 1);
        }
        view.slice(m, &start, &sizes)
    };
    let (source, target) = (row(source, from), row(target, to));
    require_alike(&source, &target)?;
    m.count_work(256)?;
    let contents = source.read_all(m)?;
    if adds {
        return add_atomically(m, &target, &target.everything()?, &contents).map(drop);
    }
    target.write_all(m, &contents)
}
