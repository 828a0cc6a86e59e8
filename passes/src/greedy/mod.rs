//! The driver that applies patterns until nothing changes.
//!
//! A round visits every op from the top, and again each op that a change may have opened a way for.
//! Rounds go on until one changes nothing, which is as a rule the second or third. Dead blocks go only
//! between rounds, so a cascade of branches can need a round for each, and their number has a limit.

mod budget;
mod constants;
mod dead_code;
mod fold;
mod worklist;

use smalti_ir::spec::Traits;
use smalti_ir::{Change, Context, Op, Result, WalkOrder, limits};

use self::budget::Budget;
use self::worklist::Worklist;
use crate::Patterns;

/// How often each op may be visited again within the rounds, on average, before the patterns are
/// taken to loop.
const VISITS_PER_OP: usize = 100;
const SPARE_VISITS: usize = 100_000;
/// An op with more operands and results than this is not looked at again for each one that changes.
const WIDE: usize = 64;

struct Driver<'d, 'p> {
    root: Op,
    patterns: &'d Patterns<'p>,
    worklist: Worklist,
    changes: Vec<Change>,
    visits_left: usize,
    budget: Budget,
}

pub fn run(cx: &mut Context, root: Op, patterns: &Patterns<'_>) -> Result<()> {
    root.check_live(cx)?;
    // Where nothing reaches, an op may use its own result, which no pattern expects.
    dead_code::remove_unreachable(cx, root)?;
    let mut ops = held_ops(cx, root);
    let visits_left = ops.len() * VISITS_PER_OP + SPARE_VISITS;
    let mut driver = Driver {
        root,
        patterns,
        worklist: Worklist::default(),
        changes: Vec::new(),
        visits_left,
        budget: Budget::new(),
    };
    for _ in 0..limits::PATTERN_ROUNDS {
        constants::gather(cx, root, &mut ops)?;
        driver.visits_left += ops.len();
        driver.worklist.restart(&ops);
        let has_rewritten = driver.drain(cx)?;
        if !(dead_code::remove(cx, root)? || has_rewritten) {
            break;
        }
        ops = held_ops(cx, root);
    }
    Ok(())
}

fn held_ops(cx: &Context, root: Op) -> Vec<Op> {
    root.walk(cx, WalkOrder::Pre).skip(1).collect()
}

impl Driver<'_, '_> {
    /// Returns whether anything changed.
    fn drain(&mut self, cx: &mut Context) -> Result<bool> {
        let (mut has_changed, patterns) = (false, self.patterns);
        while let Some(op) = self.worklist.pop() {
            if op.is_erased(cx) || op.parent_block(cx).is_none() {
                continue;
            }
            let (name, location) = (op.name(cx), op.location(cx));
            let outcome =
                cx.record(&mut self.changes, |cx| visit(cx, op, patterns, &mut self.budget));
            let place = |error: smalti_ir::Diagnostic| error.at(location.position(cx));
            outcome.map_err(place)?;
            self.visits_left = self.visits_left.saturating_sub(1);
            if self.changes.is_empty() {
                continue;
            }
            if self.visits_left == 0 {
                let message = format!(
                    "the patterns do not come to an end: `{}` is still being rewritten",
                    name.display(cx)
                );
                return Err(place(smalti_ir::Diagnostic::new(message)));
            }
            has_changed = true;
            self.follow_changes(cx);
        }
        Ok(has_changed)
    }

    fn follow_changes(&mut self, cx: &Context) {
        let Self { root, worklist, changes, .. } = self;
        let is_held =
            |op: &Op| !op.is_erased(cx) && op.ancestors(cx).skip(1).any(|outer| outer == *root);
        for change in changes.drain(..) {
            let (now, later) = match change {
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
            match now.filter(is_held) {
                Some(op) if op.operands(cx).len() + op.results(cx).len() > WIDE => {
                    worklist.defer(op)
                }
                now => now.into_iter().for_each(|op| worklist.push(op)),
            }
            later.filter(is_held).into_iter().for_each(|op| worklist.defer(op));
        }
    }
}

fn visit(cx: &mut Context, op: Op, patterns: &Patterns<'_>, budget: &mut Budget) -> Result<()> {
    let Some(spec) = op.spec(cx) else { return patterns.try_on(cx, op, &[]) };
    if op.is_dead(cx) {
        return op.erase(cx);
    }
    let has_rules = !(spec.folds.is_empty() && spec.canonical_forms.is_empty());
    if has_rules && !budget.affords(cx, op) {
        return patterns.try_on(cx, op, &[]);
    }
    if !spec.traits().contains(Traits::ConstantLike) {
        fold::fold(cx, op, spec)?;
    }
    // An op that changed comes up again, and may then fold further.
    if cx.has_recorded() { Ok(()) } else { patterns.try_on(cx, op, spec.canonical_forms) }
}
