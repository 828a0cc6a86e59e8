//! From the elements of a view down to the bytes of an array.

use smalti_interpreter::{ArrayId, Span};

use super::view::{Places, View};
use crate::support::*;

/// What the offset and the strides of a view count in.
#[derive(Clone)]
pub enum Source {
    Array(ArrayId),
}

/// Consecutive elements of a source, and the consecutive lanes that go with them.
#[derive(Clone, Copy)]
pub struct Run {
    start: usize,
    lane: usize,
    count: usize,
}

impl Run {
    pub fn new(start: usize, lane: usize, count: usize) -> Self {
        Self { start, lane, count }
    }

    pub fn append_to(self, runs: &mut Vec<Self>) {
        match runs.last_mut() {
            Some(last)
                if (last.start + last.count, last.lane + last.count) == (self.start, self.lane) =>
            {
                last.count += self.count;
            }
            _ => runs.push(self),
        }
    }
}

impl View {
    /// The array that it is a view of.
    pub fn array(&self) -> ArrayId {
        let Source::Array(array) = self.source;
        array
    }

    fn spans(&self, places: &Places) -> Result<Vec<Span>, Fault> {
        if let Some(fault) = &self.fault {
            return Err(Fault::clone(fault));
        }
        let (array, size) = (self.array(), self.element.size());
        let span = |run: &Run| Span {
            array,
            offset: (run.start * size) as i64,
            lane: run.lane,
            count: run.count,
        };
        Ok(places.runs.iter().map(span).collect())
    }

    /// Reads some places. The lanes that have none are those of `rest`.
    pub fn read(&self, m: &mut Machine<'_>, places: &Places, rest: &Datum) -> Result<Datum, Fault> {
        m.read(&self.spans(places)?, &Shaped::new(self.element, [places.lanes]), rest)
    }

    pub fn write(&self, m: &mut Machine<'_>, places: &Places, value: &Datum) -> Result<(), Fault> {
        m.write(&self.spans(places)?, &Shaped::new(self.element, [places.lanes]), value)
    }
}
