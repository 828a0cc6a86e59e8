//! From the elements of a view down to the bytes of an array.

use smalti_interpreter::{ArrayId, Span};

use super::view::{Places, View};
use crate::support::*;

/// What the offset and the strides of a view count in.
#[derive(Clone)]
pub enum Source {
    Array(ArrayId),
    /// Another view, changed in a way that strides cannot express.
    #[cfg(feature = "tpu")]
    Derived(std::rc::Rc<crate::tpu::Derived>),
}

/// Consecutive elements of a source, and the consecutive lanes that go with them.
#[derive(Clone, Copy)]
pub struct Run {
    pub start: usize,
    pub lane: usize,
    pub count: usize,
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
        match &self.source {
            Source::Array(array) => *array,
            #[cfg(feature = "tpu")]
            Source::Derived(derived) => derived.inner.array(),
        }
    }

    /// A fault if the view was made out of bounds.
    pub fn check(&self) -> Result<(), Fault> {
        match self.fault.as_deref() {
            Some(fault) => Err(fault.clone()),
            None => Ok(()),
        }
    }

    /// Where some places lie, if the source is an array.
    pub fn spans(&self, places: &Places) -> Vec<Span> {
        let (array, size) = (self.array(), self.element.size());
        let span = |run: &Run| Span {
            array,
            offset: (run.start * size) as i64,
            lane: run.lane,
            count: run.count,
        };
        places.runs.iter().map(span).collect()
    }

    /// Reads some places. The lanes that have none are those of `rest`.
    pub fn read(&self, m: &mut Machine<'_>, places: &Places, rest: &Datum) -> Result<Datum, Fault> {
        #[cfg(feature = "tpu")]
        if let Source::Derived(_) = self.source {
            return crate::tpu::Pieces::of(m, self, places)?.read(m, rest);
        }
        m.read(&self.spans(places), &Shaped::new(self.element, [places.lanes]), rest)
    }

    pub fn write(&self, m: &mut Machine<'_>, places: &Places, value: &Datum) -> Result<(), Fault> {
        #[cfg(feature = "tpu")]
        if let Source::Derived(_) = self.source {
            return crate::tpu::Pieces::of(m, self, places)?.write(m, value);
        }
        m.write(&self.spans(places), &Shaped::new(self.element, [places.lanes]), value)
    }

    /// Reads all its elements.
    pub fn read_all(&self, m: &mut Machine<'_>) -> Result<Datum, Fault> {
        m.count_work(self.count())?;
        self.read(m, &self.everything()?, &Datum::default())
    }

    pub fn write_all(&self, m: &mut Machine<'_>, value: &Datum) -> Result<(), Fault> {
        self.write(m, &self.everything()?, value)
    }
}
