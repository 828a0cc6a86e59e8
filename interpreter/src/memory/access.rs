//! Plain reads and writes.

use std::ops::Range;

use smalti_ir::counted;

use super::history::AccessKind;
use super::shadow::Shadow;
use super::{ArrayId, Cause, Origin, Sharing, decode, encode};
use crate::value::Word;
use crate::{Datum, ElementType, Fault, FaultKind, Machine, Shaped, for_each_row};

/// Consecutive lanes of a value, and the consecutive elements of memory that go with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The array, which the span need not lie within.
    pub array: ArrayId,
    /// How many bytes from the array's start the first element lies.
    pub offset: i64,
    /// The first lane.
    pub lane: usize,
    /// The number of lanes.
    pub count: usize,
}

impl Span {
    /// Adds the span to a list, as part of the last one if it carries on from that. Elements have
    /// `size` bytes.
    #[inline]
    pub fn append_to(self, spans: &mut Vec<Self>, size: usize) {
        if let Some(last) = spans.last_mut()
            && (last.array, last.lane + last.count) == (self.array, self.lane)
            && last.offset.wrapping_add((last.count * size) as i64) == self.offset
        {
            last.count += self.count;
        } else {
            spans.push(self);
        }
    }

    fn lanes(&self) -> Range<usize> {
        self.lane..self.lane + self.count
    }

    /// The lane that goes with a byte of the array.
    pub(super) fn lane_at(&self, byte: usize, size: usize) -> usize {
        self.lane + (byte - self.offset as usize) / size
    }
}

impl Machine<'_> {
    /// The span of `count` lanes from `lane` on, whose first element is at `address`.
    #[inline]
    pub fn span(&self, address: u64, lane: usize, count: usize) -> Result<Span, Fault> {
        let Some((array, offset)) = self.memory.locate(address) else {
            let message = format!("the address {address:#x} lies in no array, and near none");
            return Err(Fault::new(FaultKind::OutOfBounds, message).in_lane(lane));
        };
        Ok(Span { array, offset, lane, count })
    }

    /// The spans for a value of `shaped` that has an address for each lane. Lanes in which `mask` is
    /// false are left out, whatever their address.
    pub fn spans(
        &self,
        addresses: &Datum,
        mask: Option<&Datum>,
        shaped: &Shaped,
    ) -> Result<Vec<Span>, Fault> {
        let (count, size) = (shaped.count(), shaped.element.size());
        let mask = mask.filter(|mask| mask.as_splat() != Some(true));
        if let Some(mask) = mask {
            self.require_defined(mask, None, "the mask")?;
        }
        self.require_defined(addresses, mask, "the address")?;
        let mask = mask.map(|mask| mask.narrow_lanes(count));

        let mut spans = Vec::new();
        let mut add_row = |address: u64, lanes: Range<usize>| -> Result<(), Fault> {
            let mut lane = lanes.start;
            while lane < lanes.end {
                let (is_on, length) = match &mask {
                    Some(mask) => {
                        let same =
                            mask[lane..lanes.end].iter().take_while(|&&bit| bit == mask[lane]);
                        (mask[lane] != 0, same.count())
                    }
                    None => (true, lanes.len()),
                };
                if is_on {
                    let first = address.wrapping_add(((lane - lanes.start) * size) as u64);
                    self.span(first, lane, length)?.append_to(&mut spans, size);
                }
                lane += length;
            }
            Ok(())
        };

        let is_contiguous = |last: crate::Axis| last.stride == size as i64;
        match addresses.progression(64) {
            Some(rows) if rows.axes().last().is_some_and(is_contiguous) => {
                let (mut lane, mut outcome) = (0, Ok(()));
                for_each_row(rows.start() as i64, rows.axes(), |address, row| {
                    if outcome.is_ok() {
                        outcome = add_row(address as u64, lane..lane + row.size);
                    }
                    lane += row.size;
                });
                outcome?;
            }
            _ => {
                for (lane, &address) in addresses.lanes().words::<u64>(count).iter().enumerate() {
                    add_row(address, lane..lane + 1)?;
                }
            }
        }
        Ok(spans)
    }

    /// The bytes of a span, which is checked to be aligned and within its array.
    #[inline]
    pub(super) fn bytes_of(
        &mut self,
        span: &Span,
        size: usize,
        is_write: bool,
    ) -> Result<Range<usize>, Fault> {
        let buffer = &mut self.memory.buffers[span.array.0 as usize];
        let bytes = span.offset as usize..(span.offset as usize).saturating_add(span.count * size);
        let is_allowed = span.offset >= 0
            && bytes.end <= buffer.bytes.len()
            && bytes.start & (size - 1) == 0
            && !(is_write && buffer.sharing == Sharing::ReadOnly);
        if !is_allowed {
            return Err(self.refused_access(span, size, is_write));
        }
        buffer.resolve(size);
        Ok(bytes)
    }

    #[cold]
    fn refused_access(&self, span: &Span, size: usize, is_write: bool) -> Fault {
        let buffer = &self.memory.buffers[span.array.0 as usize];
        let verb = if is_write { "writes" } else { "reads" };
        let inside = match usize::try_from(span.offset) {
            Ok(start) => (buffer.bytes.len().saturating_sub(start) / size).min(span.count),
            Err(_) => 0,
        };
        let (kind, skipped, problem) = if buffer.is_freed {
            (FaultKind::OutOfBounds, 0, "which has been freed".to_owned())
        } else if inside < span.count {
            let problem = format!("which has {}", counted(buffer.shaped.count(), "element"));
            (FaultKind::OutOfBounds, inside, problem)
        } else if span.offset % size as i64 != 0 {
            let problem = format!("at byte {}, which is no multiple of {size}", span.offset);
            (FaultKind::OutOfBounds, 0, problem)
        } else {
            (
                FaultKind::Argument,
                0,
                "which is only an input (in Rust, it was passed as `&`)".to_owned(),
            )
        };
        let byte = span.offset.wrapping_add((skipped * size) as i64);
        let fault = buffer.fault(kind, byte, |element| format!("it {verb} {element}, {problem}"));
        fault.in_lane(span.lane + skipped)
    }

    /// Reads a value of `shaped`. The lanes that no span covers are those of `rest`.
    pub fn read(&mut self, spans: &[Span], shaped: &Shaped, rest: &Datum) -> Result<Datum, Fault> {
        if shaped.width() <= 32 {
            self.read_words::<u32>(spans, shaped, rest, AccessKind::Read)
        } else {
            self.read_words::<u64>(spans, shaped, rest, AccessKind::Read)
        }
    }

    pub(super) fn read_words<W: Word>(
        &mut self,
        spans: &[Span],
        shaped: &Shaped,
        rest: &Datum,
        kind: AccessKind,
    ) -> Result<Datum, Fault> {
        let (count, size) = (shaped.count(), shaped.element.size());
        let covered: usize = spans.iter().map(|span| span.count).sum();
        let mut lanes = rest.lanes().words::<W>(count).into_owned();
        // This stays empty while all lanes are defined.
        let mut origins = Vec::new();
        if covered < count && !rest.is_defined() {
            origins = rest.origins().to_vec(count);
        }

        let mut last = None;
        for span in spans {
            let bytes = self.bytes_of(span, size, false)?;
            self.record_access(span, size, kind, None, &mut last)?;
            let buffer = &self.memory.buffers[span.array.0 as usize];
            decode(&buffer.bytes[bytes.clone()], size, &mut lanes[span.lanes()]);
            if let Some(defined_now) = origins.get_mut(span.lanes()) {
                defined_now.fill(0);
            }
            if buffer.origins.is_some() || buffer.sharing == Sharing::Private {
                self.visit_undefined(span, size, |undefined, origin| {
                    origins.resize(count, 0);
                    origins[undefined].fill(origin.number());
                });
            }
        }
        self.memory.check_limit()?;
        self.stats.bytes_read += (covered * size) as u64;
        self.watch.has_read = true;

        let mut datum = Datum::from(W::store(lanes));
        if shaped.width() as usize != 8 * size {
            datum = without_spare_bits(&datum, shaped.element);
        }
        if !origins.is_empty() {
            datum = datum.with_origins(&origins.into());
        }
        // A scalar must be a splat, to be used with values of any shape.
        Ok(if count == 1 { datum.extract(0) } else { datum })
    }

    /// Calls `visit` with each run of the span's lanes that is undefined to this program.
    pub(super) fn visit_undefined(
        &mut self,
        span: &Span,
        size: usize,
        mut visit: impl FnMut(Range<usize>, Origin),
    ) {
        let (memory, op) = (&mut *self.memory, self.op);
        let buffer = &mut memory.buffers[span.array.0 as usize];
        let start = span.offset as usize;
        let (cells, shift) = (buffer.cells(&(start..start + span.count * size)), buffer.cell_shift);
        let lanes = |run: Range<usize>| {
            span.lane_at(run.start << shift, size)..span.lane_at((run.end << shift) - 1, size) + 1
        };
        if let (Sharing::Private, Some(history)) = (buffer.sharing, &mut buffer.history) {
            history.visit(cells.clone(), |run, list| {
                let write = memory.history.last_write(list);
                if write
                    .is_some_and(|write| memory.history.is_in_another_strand(write, self.thread))
                {
                    let reason = "which was last written at another position along a parallel axis";
                    let cause = Cause {
                        op: Some(op),
                        array: Some(span.array),
                        reason,
                        kind: FaultKind::Race,
                    };
                    visit(lanes(run), memory.origins.intern(cause));
                }
            });
        }
        if let Some(origins) = &mut buffer.origins {
            origins.visit(cells, |run, number| {
                if let Some(origin) = Origin::from_number(number) {
                    visit(lanes(run), memory.origins.read_by(origin, op));
                }
            });
        }
    }

    /// Writes the lanes of `value`, which has `shaped`, that the spans cover.
    pub fn write(&mut self, spans: &[Span], shaped: &Shaped, value: &Datum) -> Result<(), Fault> {
        if shaped.width() <= 32 {
            self.write_words::<u32>(spans, shaped, value)
        } else {
            self.write_words::<u64>(spans, shaped, value)
        }
    }

    fn write_words<W: Word>(
        &mut self,
        spans: &[Span],
        shaped: &Shaped,
        value: &Datum,
    ) -> Result<(), Fault> {
        let (count, size) = (shaped.count(), shaped.element.size());
        let lanes = value.lanes().words::<W>(count);
        let origins = if value.is_defined() { Vec::new() } else { value.origins().to_vec(count) };

        let mut last = None;
        for span in spans {
            let bytes = self.bytes_of(span, size, true)?;
            self.store_origins(span, size, origins.get(span.lanes()).unwrap_or_default())?;
            let new_bits = |lane: usize| lanes[lane].to_lane();
            self.record_access(span, size, AccessKind::Write, Some(&new_bits), &mut last)?;
            let buffer = &mut self.memory.buffers[span.array.0 as usize];
            encode(&lanes[span.lanes()], size, &mut buffer.bytes[bytes.clone()]);
            buffer.is_written = true;
            self.stats.bytes_written += bytes.len() as u64;
        }
        if !spans.is_empty() {
            self.memory.version += 1;
        }
        self.memory.check_limit()
    }

    /// Notes which elements of a span are undefined from now on. `origins` is empty if none is.
    pub(super) fn store_origins(
        &mut self,
        span: &Span,
        size: usize,
        origins: &[u32],
    ) -> Result<(), Fault> {
        let buffer = &mut self.memory.buffers[span.array.0 as usize];
        let (start, shift) = (span.offset as usize, buffer.cell_shift);
        let cell = |element: usize| (start + element * size) >> shift;
        let Some(first) = origins.iter().position(|&number| number != 0) else {
            if let Some(shadow) = &mut buffer.origins {
                shadow.fill(cell(0)..cell(span.count), 0);
            }
            return Ok(());
        };
        if buffer.must_be_defined {
            let byte = (start + first * size) as i64;
            let message = |element| format!("it writes an undefined value to {element}");
            let origin = Origin::from_number(origins[first]);
            let fault = buffer.fault(self.memory.origins.kind(origin), byte, message);
            return Err(self.explain(fault.in_lane(span.lane + first), origin));
        }
        let cells = buffer.cell_count();
        let shadow = buffer.origins.get_or_insert_with(|| Shadow::new(cells, 0));
        let mut element = 0;
        for run in origins.chunk_by(|a, b| a == b) {
            shadow.fill(cell(element)..cell(element + run.len()), run[0]);
            element += run.len();
        }
        Ok(())
    }
}

/// An element that does not fill its bytes may have anything in the rest.
fn without_spare_bits(datum: &Datum, element: ElementType) -> Datum {
    if element.width() == 1 {
        return Datum::map([datum], 1, |[is_set]: [bool; 1]| is_set);
    }
    Datum::map([datum], element.width(), |[bits]: [u64; 1]| bits)
}

/// What a launcher checks when the programs have ended.
pub trait FinalChecks {
    /// A fault unless every element of an array is defined. It is blamed on the op that the
    /// undefined value came from, where there is one.
    fn require_defined_array(&mut self, array: ArrayId) -> Result<(), Fault>;
}

impl FinalChecks for Machine<'_> {
    fn require_defined_array(&mut self, array: ArrayId) -> Result<(), Fault> {
        let buffer = &mut self.memory.buffers[array.0 as usize];
        let (cells, mut first) = (buffer.cell_count(), None);
        if let Some(origins) = &mut buffer.origins {
            origins.visit(0..cells, |run, number| {
                first = first.or(Origin::from_number(number).map(|origin| (run.start, origin)));
            });
        }
        let Some((cell, origin)) = first else { return Ok(()) };
        let kind = self.memory.origins.kind(Some(origin));
        let message = |element| format!("{element} is undefined at the end of the run");
        let fault = buffer.fault(kind, (cell << buffer.cell_shift) as i64, message);
        Err(self.explain(fault, Some(origin)).located(self.cx, self.op, None))
    }
}
