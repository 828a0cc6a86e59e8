//! Keeping one op for each constant, at the top of its function.

use std::collections::hash_map::Entry;

use foldhash::{HashMap, HashSet};
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Context, InsertionPoint, Location, Op, Result};

/// Gathers the constants among `ops`, and takes those that it merges off the list. Returns whether
/// any was merged or moved.
pub fn gather(cx: &mut Context, root: Op, ops: &mut Vec<Op>) -> Result<bool> {
    let mut has_changed = false;
    let (mut known, mut gathered) = (HashMap::default(), HashSet::default());
    for &op in ops.iter() {
        if !op.has_traits(cx, Traits::ConstantLike) {
            continue;
        }
        let (Some(result), Some(destination)) = (op.results(cx).next(), destination(cx, root, op))
        else {
            continue;
        };
        match known.entry((destination, op.name(cx), result.constant(cx), result.ty(cx))) {
            Entry::Occupied(first) => {
                let first: smalti_ir::Value = *first.get();
                // It now stands for ops from several places, so no one location is right.
                first.set_location(cx, Location::UNKNOWN);
                op.replace_with(cx, &[first])?;
                has_changed = true;
            }
            Entry::Vacant(slot) => {
                slot.insert(result);
                gathered.insert(op);
                let is_at_top = op.previous(cx).is_none_or(|previous| gathered.contains(&previous));
                if op.parent_block(cx) != Some(destination) || !is_at_top {
                    op.move_to(cx, InsertionPoint::Start(destination))?;
                    op.set_location(cx, Location::UNKNOWN);
                    has_changed = true;
                }
            }
        }
    }
    ops.retain(|op| !op.is_erased(cx));
    Ok(has_changed)
}

/// The entry of the outermost region that the op can move up to. An unregistered op may be isolated.
fn destination(cx: &Context, root: Op, op: Op) -> Option<Block> {
    let is_barrier = |parent: Op| {
        parent == root
            || parent.spec(cx).is_none()
            || parent.has_traits(cx, Traits::IsolatedFromAbove)
    };
    let outermost = op.ancestors(cx).find(|each| each.parent_op(cx).is_none_or(is_barrier))?;
    outermost.parent_region(cx)?.entry_block(cx)
}
