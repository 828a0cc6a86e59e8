//! Dropping the carried values that nothing reads.
//!
//! What was sent to an unread slot may lose its last use, and be another slot's reader or be computed
//! from one. Dropping a slot rebuilds its op, so dropping such a chain link by link would take
//! quadratic time. One sweep follows the whole chain instead, through nested ops too, and each op is
//! rebuilt once at its end. As in MLIR, a value that feeds itself counts as read.
//!
//! Hazard: during a sweep the IR is not valid, since unread slots are sent a placeholder of the wrong
//! type. Every such slot is dropped before the pattern returns.

use std::collections::{BTreeMap, HashMap};

use smalti_ir::WalkOrder;
use smalti_ir::dialect::*;

use super::junction::Junction;

/// Up to this many slots, chains are short, and are dropped link by link as in MLIR. The order matters
/// for matching MLIR's output: it decides which of two equal slots stays.
const FEW_SLOTS: usize = 16;

/// Stops carrying the values that nothing reads.
pub(super) fn drop_unread(r: &mut Rewriter, op: Op) -> Result<()> {
    let junctions = Junction::all(r, op);
    if junctions.iter().any(|junction| junction.slots > FEW_SLOTS) {
        return drop_chains(r, op, &junctions);
    }
    for junction in junctions {
        junction.drop_unread(r)?;
    }
    Ok(())
}

/// Drops the unread slots of `op`, and all the slots and ops in it that only fed those.
fn drop_chains(r: &mut Rewriter, op: Op, junctions: &[Junction]) -> Result<()> {
    let mut unread = Vec::new();
    for junction in junctions {
        let slots = (0..junction.slots).filter(|&slot| !junction.is_read(r, slot));
        unread.extend(slots.map(|slot| junction.readers(r, slot)[0]));
    }
    if unread.is_empty() {
        return Ok(());
    }
    let (scratch, location) = (Block::new(r), op.location(r));
    let mut sweep = Sweep {
        root: op,
        placeholder: scratch.add_argument(r, Type::NONE, location),
        unused: unread,
        junctions: BTreeMap::new(),
        known_unused_results: HashMap::new(),
    };
    sweep.run(r)?;
    for (owner, junctions) in sweep.junctions {
        if !owner.is_erased(r) {
            for junction in junctions {
                junction.drop_unread(r)?;
            }
        }
    }
    scratch.erase(r)
}

struct Sweep {
    root: Op,
    /// What is sent to an unread slot from when it is found until it is dropped.
    placeholder: Value,
    /// The values that have lost their last use, and are yet to be followed.
    unused: Vec<Value>,
    /// The junctions of each op that may have a slot to drop.
    junctions: BTreeMap<Op, Vec<Junction>>,
    /// For each op, how many of its leading results are known to be unused. The next check of the op
    /// goes on from there, so that each result is checked once.
    known_unused_results: HashMap<Op, usize>,
}

impl Sweep {
    fn run(&mut self, r: &mut Rewriter) -> Result<()> {
        while let Some(value) = self.unused.pop() {
            if value.is_erased(r) {
                continue;
            }
            let Some(owner) = owner(r, value) else { continue };
            let is_nested_result = owner != self.root && value.defining_op(r).is_some();
            if is_nested_result && self.has_become_dead(r, owner) {
                self.erase(r, owner)?;
            } else if Junction::describes(r, owner) {
                self.clear_slot(r, owner, value)?;
            }
        }
        Ok(())
    }

    /// Whether `op` can be erased now that one of its results is unused.
    fn has_become_dead(&mut self, cx: &Context, op: Op) -> bool {
        let results = op.results(cx);
        let known = self.known_unused_results.entry(op).or_default();
        let known_before = *known;
        while results.get(*known).is_some_and(|result| !result.has_uses(cx)) {
            *known += 1;
        }
        known_before < *known && *known == results.len() && op.is_removable(cx)
    }

    fn erase(&mut self, r: &mut Rewriter, op: Op) -> Result<()> {
        let nested = op.walk(r, WalkOrder::Pre);
        let operands: Vec<_> = nested.flat_map(|each| each.operands(r)).copied().collect();
        r.erase(op)?;
        self.follow(r, &operands);
        Ok(())
    }

    /// If `reader` was the last to read a slot of `op`, releases what is sent there.
    fn clear_slot(&mut self, cx: &mut Context, op: Op, reader: Value) -> Result<()> {
        let mut released = Vec::new();
        for junction in self.junctions.entry(op).or_insert_with(|| Junction::all(cx, op)).iter() {
            let Some(slot) = junction.slot_read_by(cx, reader) else { continue };
            if junction.is_read(cx, slot) {
                continue;
            }
            released.extend(junction.sent(cx, slot));
            for sender in &junction.senders {
                let position = junction.position(sender.operands(cx), slot);
                sender.set_operand(cx, position, self.placeholder)?;
            }
        }
        self.follow(cx, &released);
        Ok(())
    }

    /// Notes those of `released` that have no use left. Values outside the root are left to the driver.
    fn follow(&mut self, cx: &Context, released: &[Value]) {
        for &value in released {
            if value.is_erased(cx) || value.has_uses(cx) {
                continue;
            }
            let Some(block) = value.parent_block(cx) else { continue };
            if block.enclosing_ops(cx).any(|outer| outer == self.root) {
                self.unused.push(value);
            }
        }
    }
}

/// The op that has `value` as a result, or as an argument of one of its blocks.
fn owner(cx: &Context, value: Value) -> Option<Op> {
    value.defining_op(cx).or_else(|| value.parent_block(cx)?.parent_op(cx))
}
