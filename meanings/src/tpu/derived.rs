//! Views that strides cannot express: reshapes of scattered elements, padding, and bitcasts between
//! widths.

use std::rc::Rc;

use smalti_interpreter::{ArrayId, Span, coordinates};

use crate::memref::{Places, Run, Source, View};
use crate::support::*;

/// How many such views may be stacked. Only a loop makes more.
const DEEPEST: usize = 64;

/// A view's elements in row-major order, changed in one way.
#[derive(Clone)]
pub struct Derived {
    pub inner: View,
    change: Change,
    depth: usize,
}

#[derive(Clone)]
pub enum Change {
    Reshape,
    /// To this shape.
    Pad(Vec<usize>),
    /// To this width. The rows of the narrower type are the fields of one row of the wider.
    Bitcast(u32),
}

impl View {
    /// A view of `shaped`, whose elements are those of this one after a change.
    pub fn derive(&self, change: Change, shaped: &Shaped) -> Result<Self, Fault> {
        let depth = if let Source::Derived(derived) = &self.source { derived.depth + 1 } else { 1 };
        if depth > DEEPEST {
            let message = format!("more than {DEEPEST} reshapes and bitcasts are stacked");
            return Err(Fault::new(FaultKind::Unsupported, message));
        }
        let source = Source::Derived(Rc::new(Derived { inner: self.clone(), change, depth }));
        Ok(Self { fault: self.fault.clone(), ..Self::dense(source, shaped) })
    }

    /// The same view of another array.
    pub fn moved_to(&self, array: ArrayId) -> Self {
        let source = match &self.source {
            Source::Array(_) => Source::Array(array),
            Source::Derived(derived) => Source::Derived(Rc::new(Derived {
                inner: derived.inner.moved_to(array),
                ..Derived::clone(derived)
            })),
        };
        Self { source, ..self.clone() }
    }

    /// This view, and those that it is derived from.
    fn chain(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |view| match &view.source {
            Source::Array(_) => None,
            Source::Derived(derived) => Some(&derived.inner),
        })
    }
}

/// A run of fields: the same bits of consecutive elements, from `shift` up.
#[derive(Clone, Copy)]
struct Fields {
    run: Run,
    shift: u32,
}

/// Splits a run where the rows of `columns` elements end.
fn rows(run: Run, columns: usize) -> impl Iterator<Item = Run> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let start = run.start + done;
        let count = (run.count - done).min(columns.max(1) - start % columns.max(1));
        done += count;
        (count != 0).then(|| Run::new(start, run.lane + done - count, count))
    })
}

impl Derived {
    /// Adds where some fields lie in the source of the inner view. Those in padding lie nowhere.
    fn lower(&self, fields: Fields, lowered: &mut Vec<Fields>) {
        let (shape, width) = (self.inner.shape(), self.inner.element.width());
        let columns = shape.last().copied().unwrap_or(1);
        let mut add = |position: &[usize], run: Run, shift| {
            let place =
                |(&index, axis): (&usize, &smalti_interpreter::Axis)| index as i64 * axis.stride;
            let first =
                self.inner.offset + position.iter().zip(&self.inner.axes).map(place).sum::<i64>();
            // Slices never space out the last dimension, but a squeeze may make another the last.
            match self.inner.axes.last().map_or(1, |axis| axis.stride) {
                1 => lowered.push(Fields { run: Run { start: first as usize, ..run }, shift }),
                stride => lowered.extend((0..run.count).map(|n| Fields {
                    run: Run::new((first + n as i64 * stride) as usize, run.lane + n, 1),
                    shift,
                })),
            }
        };
        match &self.change {
            Change::Reshape => {
                for run in rows(fields.run, columns) {
                    add(&coordinates(&shape, run.start), run, fields.shift);
                }
            }
            Change::Pad(padded) => {
                for run in rows(fields.run, padded.last().copied().unwrap_or(1)) {
                    let position = coordinates(padded, run.start);
                    if position.iter().zip(&shape).all(|(index, size)| index < size) {
                        let count = run.count.min(columns - position.last().unwrap_or(&0));
                        add(&position, Run { count, ..run }, fields.shift);
                    }
                }
            }
            &Change::Bitcast(outer) => {
                for run in rows(fields.run, columns) {
                    // The rows of a column, one after the other, are the same bits in both types.
                    let bit = run.start / columns * outer as usize + fields.shift as usize;
                    let start = bit / width as usize * columns + run.start % columns;
                    add(&coordinates(&shape, start), run, (bit % width as usize) as u32);
                }
            }
        }
    }
}

/// The places of an access through derived views, cut into fields of the narrowest type on the
/// way. Field `n` of lane `i` goes with the lane `n * lanes + i`.
pub struct Pieces {
    array: ArrayId,
    spans: Vec<Span>,
    /// For fields of less than a byte, where each lies in its byte.
    shifts: Vec<u32>,
    lanes: usize,
    width: u32,
    field_width: u32,
    has_padding: bool,
}

impl Pieces {
    pub fn of(m: &mut Machine<'_>, view: &View, places: &Places) -> Result<Self, Fault> {
        let (lanes, width, array) = (places.lanes, view.element.width(), view.array());
        let field_width = view.chain().map(|view| view.element.width()).fold(width, u32::min);
        let per_lane = width / field_width;
        m.count_work(lanes * per_lane as usize * 4)?;

        let mut all = Vec::new();
        for field in 0..per_lane {
            let moved = |run: &Run| Run { lane: run.lane + field as usize * lanes, ..*run };
            all.extend(
                places
                    .runs
                    .iter()
                    .map(|run| Fields { run: moved(run), shift: field * field_width }),
            );
        }
        let covered = |all: &[Fields]| all.iter().map(|fields| fields.run.count).sum::<usize>();
        let (wanted, mut stored) = (covered(&all), view.element);
        for view in view.chain() {
            stored = view.element;
            if let Source::Derived(derived) = &view.source {
                for fields in std::mem::take(&mut all) {
                    derived.lower(fields, &mut all);
                }
            }
        }

        let (mut spans, mut shifts) = (Vec::new(), Vec::new());
        if field_width < 8 && field_width < stored.width() {
            shifts.resize(lanes * per_lane as usize, 0);
        }
        for &Fields { run, shift } in &all {
            let step = if field_width == stored.width() { run.count.max(1) } else { 1 };
            for done in (0..run.count).step_by(step) {
                let offset = ((run.start + done) * stored.size()) as i64 + i64::from(shift / 8);
                spans.push(Span { array, offset, lane: run.lane + done, count: step });
            }
            if !shifts.is_empty() {
                shifts[run.lane..][..run.count].fill(shift % 8);
            }
        }
        Ok(Self {
            array,
            spans,
            shifts,
            lanes,
            width,
            field_width,
            has_padding: covered(&all) < wanted,
        })
    }

    fn shaped(&self, width: u32) -> Shaped {
        Shaped::new(
            ElementType::Integer(width),
            [(self.width / self.field_width) as usize, self.lanes],
        )
    }

    /// The fields of each lane of a value.
    fn split(&self, value: &Datum) -> Datum {
        let shifts = (0..self.width).step_by(self.field_width as usize);
        let field = |shift| Datum::map([value], self.field_width, |[bits]: [u64; 1]| bits >> shift);
        let fields: Vec<_> = shifts.map(field).collect();
        Datum::concatenate(fields.iter().map(|field| (field, self.lanes)))
    }

    pub fn read(&self, m: &mut Machine<'_>, rest: &Datum) -> Result<Datum, Fault> {
        let rest = if self.has_padding {
            m.undefined_in(self.array, "that is only padding")
        } else {
            self.split(rest)
        };
        let mut fields = m.read(
            &self.spans,
            &self.shaped(if self.shifts.is_empty() { self.field_width } else { 8 }),
            &rest,
        )?;
        if !self.shifts.is_empty() {
            let shifts = Datum::from(self.shifts.clone());
            fields = Datum::map([&fields, &shifts], self.field_width, |[byte, shift]: [u32; 2]| {
                byte >> shift
            });
        }
        let mut value = Datum::default();
        for (field, shift) in (0..self.width).step_by(self.field_width as usize).enumerate() {
            let bits = fields.gather(field * self.lanes..(field + 1) * self.lanes);
            value = Datum::map([&value, &bits], self.width, |[value, bits]: [u64; 2]| {
                value | bits << shift
            });
        }
        Ok(if self.lanes == 1 { value.extract(0) } else { value })
    }

    pub fn write(&self, m: &mut Machine<'_>, value: &Datum) -> Result<(), Fault> {
        let fields = self.split(value);
        if self.shifts.is_empty() {
            return m.write(&self.spans, &self.shaped(self.field_width), &fields);
        }
        // The fields share their bytes. What is undefined is tracked no finer than that, so the
        // last field that is written decides it.
        let (byte, ones) = (
            Shaped::new(ElementType::Integer(8), []),
            ElementType::Integer(self.field_width).ones(),
        );
        for span in &self.spans {
            let (one, shift) = ([Span { lane: 0, ..*span }], self.shifts[span.lane]);
            let old: u64 = m.read(&one, &byte, &Datum::default())?.lane(0);
            let new = Datum::map([&fields.extract(span.lane)], 8, |[bits]: [u64; 1]| {
                old & !(ones << shift) | bits << shift
            });
            m.write(&one, &byte, &new)?;
        }
        Ok(())
    }
}
