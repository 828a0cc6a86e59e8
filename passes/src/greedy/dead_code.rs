//! Dead code that no look at a single op finds: blocks that nothing reaches, and values that only go
//! round in circles through the arguments of blocks.

use foldhash::{HashMap, HashSet};
use smalti_ir::interfaces::Branch;
use smalti_ir::{Block, Context, Op, Region, Result, Value, ValueKind, WalkOrder};

/// Returns whether anything was removed.
pub fn remove(cx: &mut Context, root: Op) -> Result<bool> {
    let mut has_changed = false;
    for region in branching_regions(cx, root) {
        has_changed |= remove_unreachable_blocks(cx, region)?;
        has_changed |= remove_dead_arguments(cx, region)?;
    }
    Ok(has_changed)
}

/// Returns whether anything was removed.
pub fn remove_unreachable(cx: &mut Context, root: Op) -> Result<bool> {
    let mut has_changed = false;
    for region in branching_regions(cx, root) {
        has_changed |= remove_unreachable_blocks(cx, region)?;
    }
    Ok(has_changed)
}

pub fn unreachable_blocks_in(cx: &Context, root: Op) -> HashSet<Block> {
    let regions = branching_regions(cx, root);
    regions.into_iter().flat_map(|region| unreachable_blocks(cx, region)).collect()
}

/// Innermost first, so that none is erased before its turn.
fn branching_regions(cx: &Context, root: Op) -> Vec<Region> {
    let regions = root.walk(cx, WalkOrder::Post).flat_map(|op| op.regions(cx)).copied();
    regions.filter(|region| region.blocks(cx).nth(1).is_some()).collect()
}

fn remove_unreachable_blocks(cx: &mut Context, region: Region) -> Result<bool> {
    let unreachable = unreachable_blocks(cx, region);
    Block::erase_all(cx, &unreachable)?;
    Ok(!unreachable.is_empty())
}

fn unreachable_blocks(cx: &Context, region: Region) -> Vec<Block> {
    let (mut pending, mut reached) = (Vec::from_iter(region.entry_block(cx)), HashSet::default());
    while let Some(block) = pending.pop() {
        if reached.insert(block) {
            pending.extend(block.successors(cx));
        }
    }
    region.blocks(cx).filter(|block| !reached.contains(block)).collect()
}

/// The values of one region that something other than a branch depends on.
struct Liveness<'cx> {
    cx: &'cx Context,
    region: Region,
    values: HashSet<Value>,
    ops: HashSet<Op>,
    pending: Vec<Value>,
}

impl<'cx> Liveness<'cx> {
    fn of(cx: &'cx Context, region: Region) -> Self {
        let mut live = Self {
            cx,
            region,
            values: HashSet::default(),
            ops: HashSet::default(),
            pending: Vec::new(),
        };
        for block in region.blocks(cx) {
            // Arguments can only go if every op that passes them can be changed.
            let is_fixed = block.is_entry(cx)
                || block.incoming_edges(cx).any(|(op, _)| op.interface::<Branch>(cx).is_none());
            if is_fixed {
                live.pending.extend(block.arguments(cx));
            }
            for op in block.ops(cx).filter(|op| !op.is_removable(cx)) {
                live.keep(op);
            }
        }
        while let Some(value) = live.pending.pop() {
            let is_here = value
                .parent_block(cx)
                .is_some_and(|block| block.parent_region(cx) == Some(live.region));
            if !is_here || !live.values.insert(value) {
                continue;
            }
            match value.kind(cx) {
                ValueKind::Result { op, .. } => live.keep(op),
                ValueKind::Argument { block, index } => {
                    let passed = |(op, successor): (Op, _)| {
                        op.interface::<Branch>(cx)?.operands(cx, op, successor).get(index)
                    };
                    live.pending.extend(block.incoming_edges(cx).filter_map(passed));
                }
                _ => {}
            }
        }
        live
    }

    /// What a branch passes on is needed only if the argument that takes it is.
    fn keep(&mut self, op: Op) {
        let cx = self.cx;
        if !self.ops.insert(op) {
            return;
        }
        let Some(branch) = op.interface::<Branch>(cx) else {
            self.pending.extend(op.walk(cx, WalkOrder::Pre).flat_map(|each| each.operands(cx)));
            return;
        };
        let lists = (0..op.successors(cx).len()).map(|index| branch.operands(cx, op, index));
        let mut passed = HashMap::<Value, usize>::default();
        for &value in lists.flatten() {
            *passed.entry(value).or_default() += 1;
        }
        // One value may be both passed on and the condition.
        for operand in op.operands(cx) {
            match passed.get_mut(operand) {
                Some(count @ 1..) => *count -= 1,
                _ => self.pending.push(*operand),
            }
        }
    }
}

fn remove_dead_arguments(cx: &mut Context, region: Region) -> Result<bool> {
    let Liveness { values, ops, .. } = Liveness::of(cx, region);
    let blocks: Vec<_> = region.blocks(cx).collect();
    let has_dead_argument =
        |cx: &Context, block: Block| block.arguments(cx).iter().any(|each| !values.contains(each));
    if !blocks.iter().any(|&block| has_dead_argument(cx, block)) {
        return Ok(false);
    }
    for op in blocks.iter().filter_map(|block| block.last_op(cx)).collect::<Vec<_>>() {
        let Some(branch) = op.interface::<Branch>(cx) else { continue };
        let kept = |(index, &successor): (usize, &Block)| -> Vec<_> {
            let passed = branch.operands(cx, op, index).iter().zip(successor.arguments(cx));
            passed.filter_map(|(&value, taker)| values.contains(taker).then_some(value)).collect()
        };
        if op.successors(cx).iter().any(|&successor| has_dead_argument(cx, successor)) {
            let lists: Vec<_> = op.successors(cx).iter().enumerate().map(kept).collect();
            branch.set_operands(cx, op, &lists.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
        }
    }
    // Dead ops may use one another from any block, so they are erased together, in a block of their own.
    let dead_ops: Vec<_> = region.ops(cx).filter(|op| !ops.contains(op)).collect();
    let scratch = Block::new(cx);
    for op in dead_ops {
        op.move_to(cx, smalti_ir::InsertionPoint::End(scratch))?;
    }
    scratch.erase(cx)?;
    for block in blocks {
        let dead: Vec<_> = block.arguments(cx).iter().map(|each| !values.contains(each)).collect();
        block.erase_arguments(cx, |index| dead[index])?;
    }
    Ok(true)
}
