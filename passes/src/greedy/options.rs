//! What a caller tells the driver, and what it learns.

/// How [`Patterns::apply_with`](crate::Patterns::apply_with) works. The default is how
/// [`Patterns::apply`](crate::Patterns::apply) does.
///
/// ```
/// # use smalti::passes::{ApplyOptions, Patterns};
/// # let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "%unused = arith.constant 1 : i32")?;
/// let options = ApplyOptions::new().fold(false).remove_dead_code(false);
/// let outcome = Patterns::new().apply_with(cx, module, options)?;
/// assert!(outcome.converged && !outcome.changed);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct ApplyOptions {
    pub(crate) max_rounds: Option<usize>,
    pub(super) max_rewrites: Option<usize>,
    pub(super) fold: bool,
    pub(super) remove_dead_code: bool,
    // Only the options of the `canonicalize` pass set the rest.
    pub(crate) rewrites_per_round: Option<usize>,
    pub(crate) remove_dead_arguments: bool,
    pub(crate) top_down: bool,
    pub(crate) cse_between_rounds: bool,
}

impl Default for ApplyOptions {
    fn default() -> Self {
        Self {
            max_rounds: None,
            max_rewrites: None,
            fold: true,
            remove_dead_code: true,
            rewrites_per_round: None,
            remove_dead_arguments: true,
            top_down: true,
            cse_between_rounds: false,
        }
    }
}

impl ApplyOptions {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Goes over all ops at most this often. It takes one round that changes nothing to converge.
    /// The default is [`PATTERN_ROUNDS`](smalti_ir::limits::PATTERN_ROUNDS), and one more for each op.
    pub fn max_rounds(self, rounds: usize) -> Self {
        Self { max_rounds: Some(rounds), ..self }
    }

    /// Stops after this many rewrites. Applying a pattern is one, and so is folding an op or erasing
    /// a dead one. The default is 100,000, and 100 more for each op.
    pub fn max_rewrites(self, rewrites: usize) -> Self {
        Self { max_rewrites: Some(rewrites), ..self }
    }

    /// Whether to fold ops, and to gather equal constants at the top of their function.
    pub fn fold(self, fold: bool) -> Self {
        Self { fold, ..self }
    }

    /// Whether to remove dead ops, unreachable blocks and dead block arguments. Patterns are not
    /// tried in an unreachable block that stays.
    pub fn remove_dead_code(self, remove_dead_code: bool) -> Self {
        Self { remove_dead_code, ..self }
    }
}

/// What [`Patterns::apply_with`](crate::Patterns::apply_with) did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ApplyOutcome {
    /// Whether the IR changed.
    pub changed: bool,
    /// Whether the driver found nothing more to do, rather than stopping at a limit.
    pub converged: bool,
}
