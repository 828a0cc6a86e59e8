//! Atomic accesses.

use super::history::AccessKind;
use super::{Clock, Span, decode, encode};
use crate::{Datum, Fault, Machine, Shaped};

/// How an atomic access orders the plain accesses around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    acquires: bool,
    releases: bool,
}

impl Order {
    /// It orders nothing.
    pub const RELAXED: Self = Self { acquires: false, releases: false };
    /// What follows it comes after all that was released to the element.
    pub const ACQUIRE: Self = Self { acquires: true, releases: false };
    /// What precedes it comes before whatever later acquires the element.
    pub const RELEASE: Self = Self { acquires: false, releases: true };
    /// It both acquires and releases.
    pub const ACQUIRE_RELEASE: Self = Self { acquires: true, releases: true };
}

impl Machine<'_> {
    /// Like [`Machine::read`], but atomic accesses do not race with it.
    pub fn atomic_read(
        &mut self,
        spans: &[Span],
        shaped: &Shaped,
        rest: &Datum,
        order: Order,
    ) -> Result<Datum, Fault> {
        self.begin_atomic(spans, shaped.element.size(), order)?;
        if shaped.width() <= 32 {
            self.read_words::<u32>(spans, shaped, rest, AccessKind::AtomicRead)
        } else {
            self.read_words::<u64>(spans, shaped, rest, AccessKind::AtomicRead)
        }
    }

    /// Like [`Machine::write`], but atomic accesses do not race with it. `value` must be defined.
    pub fn atomic_write(
        &mut self,
        spans: &[Span],
        shaped: &Shaped,
        value: &Datum,
        order: Order,
    ) -> Result<(), Fault> {
        let size = shaped.element.size();
        for span in spans {
            let bytes = self.bytes_of(span, size, true)?;
            self.store_origins(span, size, &[])?;
            // Unlike an update, a write does not pass on what was released before it.
            let buffer = &mut self.memory.buffers[span.array.0 as usize];
            let cells = buffer.cells(&bytes);
            if let Some(released) = buffer.released.get_mut(cells) {
                released.fill(Clock::default());
            }
        }
        let rest = Datum::default();
        self.atomic_update(spans, shaped, &rest, order, |lane, _| Some(value.lane(lane))).map(drop)
    }

    /// Replaces each element with what `update` makes of its lane and its bits, lowest lane first,
    /// and gives the old values. Where `update` gives `None` the element is only read. The lanes
    /// that no span covers are those of `rest`.
    pub fn atomic_update(
        &mut self,
        spans: &[Span],
        shaped: &Shaped,
        rest: &Datum,
        order: Order,
        mut update: impl FnMut(usize, u64) -> Option<u64>,
    ) -> Result<Datum, Fault> {
        let (count, size, ones) = (shaped.count(), shaped.element.size(), shaped.element.ones());
        self.begin_atomic(spans, size, order)?;
        let mut olds = rest.to_vec::<u64>(count);
        let mut origins = rest.origins().to_vec::<u32>(count);
        let mut written = Vec::new();
        let (mut last_read, mut last_write) = (None, None);

        for span in spans {
            let bytes = self.bytes_of(span, size, true)?;
            self.require_defined_elements(span, size)?;
            for (lane, start) in (span.lane..).zip(bytes.step_by(size)) {
                let one = Span { offset: start as i64, lane, count: 1, ..*span };
                let buffer = &mut self.memory.buffers[span.array.0 as usize];
                let element = &mut buffer.bytes[start..start + size];
                decode(element, size, &mut olds[lane..=lane]);
                origins[lane] = 0;
                let old = olds[lane] & ones;
                let Some(new) = update(lane, old) else {
                    self.record_access(&one, size, AccessKind::AtomicRead, None, &mut last_read)?;
                    continue;
                };
                encode(&[new & ones], size, element);
                buffer.is_written = true;
                // Adding zero is a common way to poll, and must not look like progress.
                if new & ones != old {
                    self.memory.version += 1;
                }
                self.record_access(&one, size, AccessKind::AtomicWrite, None, &mut last_write)?;
                self.stats.bytes_written += size as u64;
                one.append_to(&mut written, size);
            }
            self.stats.bytes_read += (span.count * size) as u64;
        }
        if order.releases && self.memory.checks_races && !written.is_empty() {
            self.release_to(&written, size, order);
        }
        self.memory.check_limit()?;
        let olds = Datum::from_bits(shaped.width(), olds).with_origins(&origins.into());
        Ok(if count == 1 { olds.extract(0) } else { olds })
    }

    fn require_defined_elements(&mut self, span: &Span, size: usize) -> Result<(), Fault> {
        let mut first = None;
        self.visit_undefined(span, size, |lanes, origin| {
            first = first.or(Some((lanes.start, origin)))
        });
        let Some((lane, origin)) = first else { return Ok(()) };
        let byte = span.offset + ((lane - span.lane) * size) as i64;
        let message = |element| format!("it updates {element}, which is undefined");
        let buffer = &self.memory.buffers[span.array.0 as usize];
        let fault =
            buffer.fault(self.memory.origins.kind(Some(origin)), byte, message).in_lane(lane);
        Err(self.explain(fault, Some(origin)))
    }

    /// Notes that the program may be waiting for another, and acquires the elements if it is to.
    fn begin_atomic(&mut self, spans: &[Span], size: usize, order: Order) -> Result<(), Fault> {
        self.note_poll();
        if !order.acquires {
            return Ok(());
        }
        let mut last = Clock::default();
        for span in spans {
            let bytes = self.bytes_of(span, size, false)?;
            let buffer = &self.memory.buffers[span.array.0 as usize];
            for released in buffer.released.get(buffer.cells(&bytes)).unwrap_or_default() {
                if !released.is_shared_with(&last) {
                    self.thread.clock.join(released);
                    last = released.clone();
                }
            }
        }
        Ok(())
    }

    fn release_to(&mut self, spans: &[Span], size: usize, order: Order) {
        let own = self.memory.end_epoch(self.thread);
        let (mut last_before, mut last_after) = (Clock::default(), own.clone());
        for span in spans {
            let buffer = &mut self.memory.buffers[span.array.0 as usize];
            let start = span.offset as usize;
            let cells = buffer.cells(&(start..start + span.count * size));
            buffer.released.resize(buffer.cell_count(), Clock::default());
            for released in &mut buffer.released[cells] {
                // After an acquire, the program's own clock holds the element's already.
                if !order.acquires && !released.is_shared_with(&last_before) {
                    (last_before, last_after) = (released.clone(), released.clone());
                    last_after.join(&own);
                }
                *released = last_after.clone();
            }
        }
    }
}
