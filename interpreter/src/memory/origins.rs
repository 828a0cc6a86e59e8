//! Where undefined values come from.

use std::num::NonZeroU32;

use foldhash::HashMap;
use smalti_ir::Op;

use super::ArrayId;
use crate::FaultKind;

/// Why a lane or a cell is undefined. A report names it when the lane does harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin(NonZeroU32);

impl Origin {
    /// How it is written in [`Datum::origins`](crate::Datum::origins). It is never 0.
    pub fn number(self) -> u32 {
        self.0.get()
    }

    pub(crate) fn from_number(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Cause {
    /// The op that made the value, or that first read it from memory.
    pub op: Option<Op>,
    /// The memory in which it lay, if it did not come from an op.
    pub array: Option<ArrayId>,
    pub reason: &'static str,
    /// What to call it when the value does harm.
    pub kind: FaultKind,
}

/// Interns causes, so that their number depends on the size of the kernel and not of the run.
#[derive(Default)]
pub(crate) struct Origins {
    causes: Vec<Cause>,
    by_cause: HashMap<Cause, Origin>,
}

impl Origins {
    pub fn intern(&mut self, cause: Cause) -> Origin {
        *self.by_cause.entry(cause).or_insert_with(|| {
            let origin = Origin(NonZeroU32::MIN.saturating_add(self.causes.len() as u32));
            self.causes.push(cause);
            origin
        })
    }

    /// `None` for a number that a meaning made up.
    pub fn cause(&self, origin: Origin) -> Option<Cause> {
        self.causes.get(origin.number() as usize - 1).copied()
    }

    /// What to call it when a value of this origin does harm.
    pub fn kind(&self, origin: Option<Origin>) -> FaultKind {
        origin
            .and_then(|origin| self.cause(origin))
            .map_or(FaultKind::UndefinedValue, |cause| cause.kind)
    }

    /// The origin of what `op` reads from a cell that has `origin`.
    pub fn read_by(&mut self, origin: Origin, op: Op) -> Origin {
        match self.cause(origin) {
            Some(cause) if cause.op.is_none() => self.intern(Cause { op: Some(op), ..cause }),
            _ => origin,
        }
    }
}
