//! The driver that applies patterns until nothing changes.
//!
//! A round visits every op, and again each op that a change may have opened a way for. Rounds go on
//! until one changes nothing, which is as a rule the second or third. Dead blocks go only between
//! rounds, so a cascade of branches can need a round for each.
//!
//! Invariant: each edit that a visit makes is in the context's journal. That is the only way in which
//! the driver learns that a fold or a pattern has matched.
//!
//! Hazard: a pattern may erase any op, so a handle from the worklist or the journal is checked before use.

pub(crate) mod budget;
pub(crate) mod constants;
mod dead_code;
pub(crate) mod fold;
mod options;
mod worklist;

use foldhash::HashSet;
use smalti_ir::__private::{Change, ContextInternals, OpInternals};
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Context, Diagnostic, Location, Op, OpName, Result, WalkOrder, limits};

use self::budget::Budget;
pub use self::options::{ApplyOptions, ApplyOutcome};
use self::worklist::Worklist;
use crate::Patterns;

/// The default of [`ApplyOptions::max_rewrites`], past which the patterns are taken to loop.
const REWRITES_PER_OP: usize = 100;
const SPARE_REWRITES: usize = 100_000;

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Converged,
    OutOfRounds,
    OutOfRewrites,
}

pub struct Driver<'d, 'p> {
    root: Op,
    patterns: &'d Patterns<'p>,
    options: ApplyOptions,
    worklist: Worklist,
    /// What the current visit did.
    changes: Vec<Change>,
    /// The unreachable blocks that the options keep. An op there may use its own result, which no
    /// pattern expects.
    unreachable: HashSet<Block>,
    rewrites_left: usize,
    budget: Budget,
    has_changed: bool,
    last_rewritten: Option<(OpName, Location)>,
}

impl<'d, 'p> Driver<'d, 'p> {
    pub fn new(root: Op, patterns: &'d Patterns<'p>, options: ApplyOptions) -> Self {
        Self {
            root,
            patterns,
            options,
            worklist: Worklist::default(),
            changes: Vec::new(),
            unreachable: HashSet::default(),
            rewrites_left: 0,
            budget: Budget::new(),
            has_changed: false,
            last_rewritten: None,
        }
    }

    pub fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// The error for a run that stopped at a limit.
    pub fn endless_error(&self, cx: &Context) -> Diagnostic {
        let message = "the patterns do not come to an end";
        let Some((name, location)) = self.last_rewritten else {
            return self.root.error(cx, message);
        };
        Diagnostic::new(format_args!("{message}: `{}` is still being rewritten", name.display(cx)))
            .at(location.position(cx))
    }

    pub fn run(&mut self, cx: &mut Context) -> Result<Stop> {
        let Self { root, options, .. } = *self;
        root.check_live(cx)?;
        if options.remove_dead_code {
            self.has_changed |= dead_code::remove_unreachable(cx, root)?;
        }
        let mut ops = held_ops(cx, root);
        self.rewrites_left =
            options.max_rewrites.unwrap_or(ops.len() * REWRITES_PER_OP + SPARE_REWRITES);
        for round in 0..options.max_rounds.unwrap_or(limits::PATTERN_ROUNDS + ops.len()) {
            self.start_round(cx, round, ops)?;
            let rewrites_before = self.rewrites_left;
            if let Some(stop) = self.drain(cx)? {
                return Ok(stop);
            }
            let has_removed = self.remove_dead_code(cx)?;
            self.has_changed |= has_removed;
            if !has_removed && self.rewrites_left == rewrites_before {
                return Ok(Stop::Converged);
            }
            if options.cse_between_rounds {
                crate::cse(cx, root)?;
            }
            ops = held_ops(cx, root);
        }
        Ok(Stop::OutOfRounds)
    }

    /// Returns whether anything was removed.
    fn remove_dead_code(&self, cx: &mut Context) -> Result<bool> {
        if !self.options.remove_dead_code {
            return Ok(false);
        }
        if self.options.remove_dead_arguments {
            dead_code::remove(cx, self.root)
        } else {
            dead_code::remove_unreachable(cx, self.root)
        }
    }

    fn start_round(&mut self, cx: &mut Context, round: usize, mut ops: Vec<Op>) -> Result<()> {
        if round < limits::PATTERN_ROUNDS {
            // Late rounds leave constants where they are, so a pattern that sinks them can end.
            if self.options.fold {
                self.has_changed |= constants::gather(cx, self.root, &mut ops)?;
            }
        } else if round.is_multiple_of(2) {
            // So many rounds suggest that each rewrite opens the way for an op above it. From the
            // bottom up, one round does a whole chain of those.
            ops.reverse();
        }
        if !self.options.top_down {
            ops.reverse();
        }
        if !self.options.remove_dead_code {
            self.unreachable = dead_code::unreachable_blocks_in(cx, self.root);
        }
        self.worklist.restart(cx, &ops);
        Ok(())
    }

    /// Visits ops until the worklist is empty or the round has had its rewrites, or until the whole run must stop.
    fn drain(&mut self, cx: &mut Context) -> Result<Option<Stop>> {
        let mut rewrites = 0;
        while let Some(op) = self.worklist.pop(cx) {
            if Some(rewrites) == self.options.rewrites_per_round {
                self.worklist = Worklist::default();
                break;
            }
            if op.parent_block(cx).is_none() || self.is_unreachable(cx, op) {
                continue;
            }
            if self.rewrites_left == 0 {
                return Ok(Some(Stop::OutOfRewrites));
            }
            let (name, location) = (op.name(cx), op.location(cx));
            let Self { patterns, options, changes, budget, .. } = self;
            let visited = cx.record(changes, |cx| visit(cx, op, patterns, options, budget));
            let visit = visited.map_err(|error| error.at(location.position(cx)))?;
            if self.root.is_erased(cx) {
                self.has_changed = true;
                return Ok(Some(Stop::Converged));
            }
            if !self.changes.is_empty() {
                self.has_changed = true;
                // A dead op is only what an endless pattern leaves behind, and not its cause.
                if visit != Visit::ErasedAsDead {
                    self.last_rewritten = Some((name, location));
                }
                self.rewrites_left -= 1;
                rewrites += 1;
                self.follow_changes(cx);
            }
        }
        Ok(None)
    }

    fn is_unreachable(&self, cx: &Context, op: Op) -> bool {
        let mut blocks = op.ancestors(cx).filter_map(|outer| outer.parent_block(cx));
        !self.unreachable.is_empty() && blocks.any(|block| self.unreachable.contains(&block))
    }

    /// Puts on the worklist the ops that the last visit may have made simpler.
    fn follow_changes(&mut self, cx: &Context) {
        let Self { root, worklist, changes, .. } = self;
        let is_held =
            |op: &Op| !op.is_erased(cx) && op.ancestors(cx).skip(1).any(|outer| outer == *root);
        for change in changes.drain(..) {
            let (affected, parent) = match change {
                Change::Touched(op) if !op.is_erased(cx) => (Some(op), op.parent_op(cx)),
                // With one use or none left, it may be dead, or may merge into its user.
                Change::Released(value)
                    if !value.is_erased(cx) && value.uses(cx).nth(2).is_none() =>
                {
                    (value.defining_op(cx), None)
                }
                Change::Shrunk(block) if !block.is_erased(cx) => (None, block.parent_op(cx)),
                _ => (None, None),
            };
            if let Some(op) = affected.filter(is_held) {
                worklist.revisit(cx, op);
            }
            if let Some(op) = parent.filter(is_held) {
                worklist.defer(op);
            }
        }
    }
}

fn held_ops(cx: &Context, root: Op) -> Vec<Op> {
    root.walk(cx, WalkOrder::Pre).skip(1).collect()
}

#[derive(PartialEq)]
enum Visit {
    ErasedAsDead,
    Tried,
}

fn visit(
    cx: &mut Context,
    op: Op,
    patterns: &Patterns<'_>,
    options: &ApplyOptions,
    budget: &mut Budget,
) -> Result<Visit> {
    if options.remove_dead_code && op.spec(cx).is_some() && op.is_dead(cx) {
        op.erase(cx)?;
        return Ok(Visit::ErasedAsDead);
    }
    simplify(cx, op, patterns, options, budget)?;
    Ok(Visit::Tried)
}

fn simplify(
    cx: &mut Context,
    op: Op,
    patterns: &Patterns<'_>,
    options: &ApplyOptions,
    budget: &mut Budget,
) -> Result<()> {
    let Some(spec) = op.spec(cx) else { return patterns.try_on(cx, op, &[]) };
    let has_rules = !(spec.folds.is_empty() && spec.canonical_forms.is_empty());
    if has_rules && !budget.try_spend(cx, op) {
        return patterns.try_on(cx, op, &[]);
    }
    if options.fold && !spec.traits().contains(Traits::ConstantLike) {
        fold::fold(cx, op, spec)?;
    }
    // An op that changed comes up again, and may then fold further.
    if cx.has_recorded() { Ok(()) } else { patterns.try_on(cx, op, spec.canonical_forms) }
}
