//! Where diagnostics go that do not end the work at hand.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use foldhash::HashSet;

use crate::{Context, Diagnostic, Op, Result, Severity};

/// It has a lock because verifiers and analyses emit through `&Context`, which threads may share.
#[derive(Default)]
pub(crate) struct Sink(Mutex<Emitted>);

#[derive(Default)]
struct Emitted {
    diagnostics: Vec<Diagnostic>,
    /// The op and the text of each warning and remark among them. An op is verified again after
    /// each pass, and its verifier would repeat itself.
    seen: HashSet<(Option<Op>, String)>,
    /// The threads that are in the verifier now, once for each call.
    verifying: Vec<ThreadId>,
}

/// While it lives, what its thread emits comes from a verifier.
pub(crate) struct Verifying<'a>(&'a Sink, ThreadId);

impl Drop for Verifying<'_> {
    fn drop(&mut self) {
        let threads = &mut self.0.lock().verifying;
        if let Some(index) = threads.iter().position(|&thread| thread == self.1) {
            threads.swap_remove(index);
        }
    }
}

impl Sink {
    pub fn start_verifying(&self) -> Verifying<'_> {
        let thread = thread::current().id();
        self.lock().verifying.push(thread);
        Verifying(self, thread)
    }

    fn lock(&self) -> MutexGuard<'_, Emitted> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Context {
    /// Keeps `diagnostic` until [`Context::take_diagnostics`]. Equal ones all count, except that
    /// [`Op::verify`] does not repeat a warning or a remark that is already waiting for the same op.
    ///
    /// A pass may emit errors too, to tell of several. The pass manager then fails with them once the
    /// pass has returned. A verifier returns its error instead.
    ///
    /// ```
    /// # use smalti::prelude::*;
    /// # let cx = &mut smalti::context();
    /// let op = smalti::parse_op(cx, smalti::Source::new("k.mlir", "%0 = ub.poison : i32"))?;
    /// cx.emit(op.warning(cx, "it has no use"));
    /// let emitted = cx.take_diagnostics();
    /// assert_eq!(emitted[0].to_string(), "k.mlir:1:6: warning: ub.poison: it has no use");
    /// # Ok::<(), Diagnostic>(())
    /// ```
    pub fn emit(&self, diagnostic: Diagnostic) {
        let mut emitted = self.sink.lock();
        let is_error = diagnostic.severity() == Severity::Error;
        let is_new = is_error || emitted.seen.insert((diagnostic.op(), diagnostic.to_string()));
        if is_new || !emitted.verifying.contains(&thread::current().id()) {
            emitted.diagnostics.push(diagnostic);
        }
    }

    /// What readers, verifiers and passes have emitted since the last call, in order.
    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let mut emitted = self.sink.lock();
        emitted.seen = HashSet::default();
        std::mem::take(&mut emitted.diagnostics)
    }

    /// Runs `work`, and fails with the errors that it emits and then with the one that it returns.
    pub(crate) fn catch_errors(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let earlier = self.sink.lock().diagnostics.len();
        let returned = work(self);
        let diagnostics = &mut self.sink.lock().diagnostics;
        // `work` may have taken the diagnostics itself.
        let start = earlier.min(diagnostics.len());
        let errors = diagnostics.extract_if(start.., |each| each.severity() == Severity::Error);
        Diagnostic::join(errors.chain(returned.err()))
    }
}

impl Op {
    /// A warning about this op, at its location, for [`Context::emit`].
    #[must_use]
    pub fn warning(self, cx: &Context, message: impl fmt::Display) -> Diagnostic {
        self.error(cx, message).with_severity(Severity::Warning)
    }

    /// A remark about this op, at its location, for [`Context::emit`].
    #[must_use]
    pub fn remark(self, cx: &Context, message: impl fmt::Display) -> Diagnostic {
        self.error(cx, message).with_severity(Severity::Remark)
    }
}
