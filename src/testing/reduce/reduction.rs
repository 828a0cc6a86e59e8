//! The search for a smaller module, one candidate at a time.

use std::collections::HashSet;

use smalti_ir::__private::ContextInternals;

use super::measure::{Measure, fingerprint};
use super::schedule::Schedule;
use crate::builtin::ModuleOp;
use crate::{Context, Result};

/// A reduction in progress. The caller judges each candidate, so it can stop at any time.
///
/// Invariant: each candidate verifies, has not been offered before, and has a smaller `Measure` than
/// the best module. So the search ends.
pub struct Reduction {
    best: Version,
    candidate: Option<Version>,
    schedule: Schedule,
    /// The fingerprints of the candidates so far.
    offered: HashSet<u64>,
}

/// A module in a context of its own, so that its memory goes when it does.
struct Version {
    cx: Context,
    module: ModuleOp,
    measure: Measure,
}

impl Reduction {
    /// Starts from a copy of `module`, which must verify.
    pub fn new(cx: &Context, module: ModuleOp) -> Result<Self> {
        module.verify(cx)?;
        let (mut cx, module) = isolate(cx, module)?;
        let (_, text_length) = fingerprint(&cx, *module);
        let measure = Measure::of(&mut cx, *module, text_length)?;
        Ok(Self {
            best: Version { cx, module, measure },
            candidate: None,
            schedule: Schedule::new(),
            offered: HashSet::new(),
        })
    }

    /// The next module to judge, or `None` if no edit is left. This rejects the last candidate, unless
    /// it was accepted.
    pub fn next_candidate(&mut self) -> Option<(&Context, ModuleOp)> {
        self.candidate = None;
        while self.candidate.is_none() {
            let edit = self.schedule.next(&self.best.cx, *self.best.module)?;
            let (mut cx, module) = isolate(&self.best.cx, self.best.module).ok()?;
            if edit.apply(&mut cx, *module).is_err() || module.verify(&cx).is_err() {
                continue;
            }
            let (hash, text_length) = fingerprint(&cx, *module);
            let Ok(measure) = Measure::of(&mut cx, *module, text_length) else { continue };
            if measure < self.best.measure && self.offered.insert(hash) {
                self.candidate = Some(Version { cx, module, measure });
            }
        }
        self.candidate.as_ref().map(|candidate| (&candidate.cx, candidate.module))
    }

    /// Makes the last candidate the best module. It does nothing if there is none.
    pub fn accept(&mut self) {
        if let Some(candidate) = self.candidate.take() {
            self.best = candidate;
            self.schedule.succeeded();
        }
    }

    /// The smallest module that has been accepted, or else the first.
    pub fn best(&self) -> (&Context, ModuleOp) {
        (&self.best.cx, self.best.module)
    }
}

/// Copies `module` into a new context that knows what `cx` does.
pub(super) fn isolate(cx: &Context, module: ModuleOp) -> Result<(Context, ModuleOp)> {
    let mut fresh = cx.empty_copy();
    let copy = copy_into(cx, module, &mut fresh)?;
    Ok((fresh, copy))
}

pub(super) fn copy_into(from: &Context, module: ModuleOp, to: &mut Context) -> Result<ModuleOp> {
    let copy = module.deep_clone_into(from, to)?;
    Ok(copy.required(to, copy.cast(to)))
}
