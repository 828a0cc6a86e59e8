//! Running passes in order.
//!
//! Invariant: a pass only ever sees an op that verifies, so passes need not check what the verifier does.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use smalti_ir::__private::{
    ContextInternals, DiagnosticInternals, DiagnosticKindInternals, OpInternals,
};
use smalti_ir::spec::Traits;
use smalti_ir::{Context, Diagnostic, DiagnosticKind, Op, OpView, Result};

use crate::options::Options;

/// On `wasm32-unknown-unknown`, `Instant::now` panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

type Run = dyn Fn(&mut Context, Op) -> Result<()> + Send + Sync;

/// A transformation with a name. It may change what its op holds, and must leave the op itself there.
///
/// It fails by returning an error, or by [emitting](Context::emit) any. Warnings and remarks that it
/// emits wait in the context.
#[derive(Clone)]
pub struct Pass {
    name: &'static str,
    summary: &'static str,
    run: Arc<Run>,
    pub(crate) options: Option<Arc<dyn Options>>,
}

impl Pass {
    /// A pass that pipelines and flags call `name`, and that `--help` describes with `summary`.
    pub fn new(
        name: &'static str,
        summary: &'static str,
        run: impl Fn(&mut Context, Op) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { name, summary, run: Arc::new(run), options: None }
    }

    /// The name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it does, in a few words.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Runs the pass and verifies `op`. Returns how long the pass took.
    fn run_and_verify(&self, cx: &mut Context, op: Op) -> Result<Duration> {
        let (name, start) = (self.name, HAS_CLOCK.then(Instant::now));
        cx.catch_errors(|cx| (self.run)(cx, op)).map_err(|errors| {
            errors.map_errors(|error| {
                let error = error.with_kind(DiagnosticKind::pass(name));
                error.with_note(format_args!("in the pass `{name}`"))
            })
        })?;
        let elapsed = start.map_or(Duration::ZERO, |start| start.elapsed());
        op.verify(cx).map_err(|errors| note_passes(errors, &[name]))?;
        Ok(elapsed)
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// A pass that has just run on an op, and left it valid.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PassRun<'a> {
    /// The pass.
    pub pass: &'a Pass,
    /// The op that it ran on.
    pub op: Op,
    /// How long it took, without the verifier. It is zero on a target that has no clock.
    pub elapsed: Duration,
}

/// What [`PassManager::run_instrumented`] tells of.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum PassEvent<'a> {
    /// `pass` is about to run on `op`, which is valid.
    #[non_exhaustive]
    Before { pass: &'a Pass, op: Op },
    /// A pass has run, and left its op valid.
    After(PassRun<'a>),
    /// `pass` has failed on `op`, or has broken it. The op may not be valid, and may even be erased.
    #[non_exhaustive]
    Failed { pass: &'a Pass, op: Op },
}

/// Passes to run in order. The op is verified first and after each, and an error names the pass.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::func::FuncOp;
/// use smalti::passes::{self, Pass, PassManager};
///
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f() { %0 = arith.constant 1 : i32 return }")?;
/// let tidy = Pass::new("tidy", "Merge and simplify", |cx, op| {
///     passes::cse(cx, op)?;
///     passes::canonicalize(cx, op)
/// });
/// PassManager::new().nest::<FuncOp>(PassManager::new().with(tidy)).run(cx, module)?;
/// assert!(!module.display(cx).to_string().contains("constant"));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PassManager {
    /// The name of the ops to run on, if not any.
    anchor: Option<String>,
    pub(crate) steps: Vec<Step>,
    assume_verified: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Pass(Pass),
    Nested(PassManager),
}

impl PassManager {
    /// No passes.
    pub fn new() -> Self {
        Self::default()
    }

    pub(crate) fn anchored(anchor: Option<String>) -> Self {
        Self { anchor, ..Self::default() }
    }

    /// Adds a pass.
    pub fn with(mut self, pass: Pass) -> Self {
        self.steps.push(Step::Pass(pass));
        self
    }

    /// Adds `passes`, to run on each op of the kind `T` that stands directly inside. Once they have
    /// run on all of those, the op that holds them is verified too.
    pub fn nest<T: OpView>(mut self, passes: Self) -> Self {
        self.steps.push(Step::Nested(Self { anchor: Some(T::spec().name().to_owned()), ..passes }));
        self
    }

    /// Whether the caller has verified the op, so that it need not be verified before the first pass.
    /// Passes may panic on an op that is not valid.
    pub fn assume_verified(self, assume_verified: bool) -> Self {
        Self { assume_verified, ..self }
    }

    /// Runs the passes on `op`.
    pub fn run(&self, cx: &mut Context, op: impl Into<Op>) -> Result<()> {
        self.run_observed(cx, op, |_, _| {})
    }

    /// Like [`PassManager::run`], and calls `observe` after each pass.
    pub fn run_observed(
        &self,
        cx: &mut Context,
        op: impl Into<Op>,
        mut observe: impl FnMut(&Context, PassRun<'_>),
    ) -> Result<()> {
        self.run_instrumented(cx, op, |cx, event| {
            if let PassEvent::After(run) = event {
                observe(cx, run);
            }
        })
    }

    /// Like [`PassManager::run`], and calls `observe` before each pass, and after it succeeds or fails.
    pub fn run_instrumented(
        &self,
        cx: &mut Context,
        op: impl Into<Op>,
        mut observe: impl FnMut(&Context, PassEvent<'_>),
    ) -> Result<()> {
        let op = op.into();
        if self.assume_verified {
            op.check_live(cx)?
        } else {
            op.verify(cx)?
        }
        match &self.anchor {
            Some(anchor) if !self.is_anchor(cx, op) => {
                Err(op.error(cx, format_args!("the pipeline is for `{anchor}`")))
            }
            _ => self.run_steps(cx, op, &mut observe),
        }
    }

    fn is_anchor(&self, cx: &Context, op: Op) -> bool {
        match &self.anchor {
            Some(anchor) => op.name(cx).identifier(cx).as_bytes(cx) == anchor.as_bytes(),
            None => op.has_traits(cx, Traits::IsolatedFromAbove),
        }
    }

    fn run_steps(
        &self,
        cx: &mut Context,
        op: Op,
        observe: &mut dyn FnMut(&Context, PassEvent<'_>),
    ) -> Result<()> {
        for step in &self.steps {
            match step {
                Step::Pass(pass) => {
                    observe(cx, PassEvent::Before { pass, op });
                    match pass.run_and_verify(cx, op) {
                        Ok(elapsed) => observe(cx, PassEvent::After(PassRun { pass, op, elapsed })),
                        Err(error) => {
                            observe(cx, PassEvent::Failed { pass, op });
                            return Err(error);
                        }
                    }
                }
                Step::Nested(nested) => nested.run_on_children(cx, op, observe)?,
            }
        }
        Ok(())
    }

    fn run_on_children(
        &self,
        cx: &mut Context,
        parent: Op,
        observe: &mut dyn FnMut(&Context, PassEvent<'_>),
    ) -> Result<()> {
        let ops = parent.regions(cx).iter().flat_map(|region| region.ops(cx));
        let children: Vec<_> = ops.filter(|&child| self.is_anchor(cx, child)).collect();
        let names = self.pass_names();
        if children.is_empty() || names.is_empty() {
            return Ok(());
        }
        for child in children {
            if !child.is_erased(cx) {
                self.run_steps(cx, child, observe)?;
            }
        }
        // Each child is valid by itself, but only the parent sees whether calls still fit their
        // functions. Checking it after each child would take quadratic time.
        parent.verify(cx).map_err(|errors| note_passes(errors, &names))
    }

    /// The names of the passes, nested ones too.
    fn pass_names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for step in &self.steps {
            match step {
                Step::Pass(pass) => names.push(pass.name),
                Step::Nested(nested) => names.extend(nested.pass_names()),
            }
        }
        names
    }
}

/// Notes on each of the errors that the verifier found it after these passes.
fn note_passes(errors: Diagnostic, names: &[&str]) -> Diagnostic {
    let note = match names {
        [name] => format!("the pass `{name}` broke the IR"),
        _ => format!("one of the passes `{}` broke the IR", names.join("`, `")),
    };
    errors.map_errors(|error| error.with_note(&note))
}
