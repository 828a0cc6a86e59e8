//! Sets of patterns.

use std::fmt;

use foldhash::HashMap;
use smalti_ir::__private::ContextInternals;
use smalti_ir::spec::OpSpec;
use smalti_ir::{Context, Op, OpView, Result, Rewriter};

use crate::canonicalizer;
use crate::greedy::{ApplyOptions, ApplyOutcome, Driver, Stop};

type Pattern<'a> = Box<dyn Fn(&mut Rewriter<'_>, Op) -> Result<()> + 'a>;
type CanonicalForm = fn(&mut Rewriter<'_>, Op) -> Result<()>;

/// Patterns to apply until none changes anything more. See [`Rewriter`] for how to write one.
///
/// ```
/// # use smalti::prelude::*;
/// use smalti::dialects::arith::{self, AddIOp};
/// use smalti::passes::Patterns;
///
/// # let cx = &mut smalti::context();
/// let text = "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }";
/// let module = smalti::parse_module(cx, text)?;
/// let patterns = Patterns::new().with(|r, add: AddIOp| {
///     let negated = arith::subi(arith::constant(0).build(r)?, add.rhs(r)).build(r)?;
///     let sum = arith::subi(add.lhs(r), negated).build(r)?;
///     r.replace(add, &[sum])
/// });
/// patterns.apply(cx, module)?;
/// assert!(!module.display(cx).to_string().contains("addi"));
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Patterns<'a> {
    by_op: HashMap<&'static OpSpec, Vec<Pattern<'a>>>,
    for_any_op: Vec<Pattern<'a>>,
    includes_canonical: bool,
}

impl<'a> Patterns<'a> {
    /// No patterns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Each op's canonical forms, as its declaration lists them.
    pub fn canonical() -> Self {
        Self { includes_canonical: true, ..Self::default() }
    }

    /// Adds a pattern for the ops of one kind. They are tried in this order, after any canonical ones.
    pub fn with<T: OpView>(
        self,
        pattern: impl Fn(&mut Rewriter<'_>, T) -> Result<()> + 'a,
    ) -> Self {
        self.with_spec(T::spec(), move |rewriter, op| pattern(rewriter, T::wrap(op)))
    }

    /// Adds a pattern for every op, unregistered ones too. It is tried after those for the op's kind.
    pub fn with_any(mut self, pattern: impl Fn(&mut Rewriter<'_>, Op) -> Result<()> + 'a) -> Self {
        self.for_any_op.push(Box::new(pattern));
        self
    }

    pub(crate) fn with_spec(
        mut self,
        spec: &'static OpSpec,
        pattern: impl Fn(&mut Rewriter<'_>, Op) -> Result<()> + 'a,
    ) -> Self {
        self.by_op.entry(spec).or_default().push(Box::new(pattern));
        self
    }

    /// Applies the patterns to all that `root` holds, until nothing changes. On the
    /// way it folds ops, gathers equal constants at the top of their function, and removes dead code.
    ///
    /// It is an error if they have not come to an end at the default limits of [`ApplyOptions`], as
    /// patterns that undo each other never do. A pattern may erase `root`, which ends the work.
    ///
    /// # Panics
    ///
    /// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
    pub fn apply(&self, cx: &mut Context, root: impl Into<Op>) -> Result<()> {
        let mut driver = Driver::new(root.into(), self, ApplyOptions::new());
        match driver.run(cx)? {
            Stop::Converged => Ok(()),
            Stop::OutOfRounds | Stop::OutOfRewrites => Err(driver.endless_error(cx)),
        }
    }

    /// Like [`Patterns::apply`], but with `options`. Stopping at a limit is no error here: the outcome
    /// tells of it.
    pub fn apply_with(
        &self,
        cx: &mut Context,
        root: impl Into<Op>,
        options: ApplyOptions,
    ) -> Result<ApplyOutcome> {
        let mut driver = Driver::new(root.into(), self, options);
        let converged = driver.run(cx)? == Stop::Converged;
        Ok(ApplyOutcome { changed: driver.has_changed(), converged })
    }

    /// Tries each pattern on `op`, up to the first that changes anything.
    pub(crate) fn try_on(
        &self,
        cx: &mut Context,
        op: Op,
        canonical_forms: &[CanonicalForm],
    ) -> Result<()> {
        let canonical = if self.includes_canonical { canonical_forms } else { &[] };
        let canonical =
            canonical.iter().map(|pattern| pattern as &dyn Fn(&mut Rewriter<'_>, Op) -> Result<()>);
        let for_its_kind = op.spec(cx).and_then(|spec| self.by_op.get(spec)).into_iter().flatten();
        for pattern in canonical.chain(for_its_kind.chain(&self.for_any_op).map(|each| &**each)) {
            pattern(&mut Rewriter::new(cx, op), op)?;
            // Erasing a root that is in no block may leave nothing in the record.
            if cx.has_recorded() || op.is_erased(cx) {
                break;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Patterns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patterns")
            .field("includes_canonical", &self.includes_canonical)
            .finish_non_exhaustive()
    }
}

/// Folds ops, brings them to their canonical forms, and removes dead code.
///
/// The work is linear in the size of the IR, since what is left after
/// [`PATTERN_ROUNDS`](smalti_ir::limits::PATTERN_ROUNDS) stays as it is. [`Patterns::canonical`] goes on to the end.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn canonicalize(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    canonicalizer::run(cx, root.into(), &canonicalizer::Options::default())
}
