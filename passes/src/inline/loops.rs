//! Which ops stand in a loop, be it an op with regions or a cycle of branches.

use foldhash::{HashMap, HashSet};
use smalti_ir::interfaces::{Callable, LoopLike};
use smalti_ir::{Block, Context, Op, Region};

/// Caches the cycles of each region that it looks at, and so must not outlive an edit of the IR.
#[derive(Default)]
pub struct Loops {
    cyclic_blocks: HashMap<Region, HashSet<Block>>,
}

impl Loops {
    /// Whether `op` may run more than once in one call of its function.
    pub fn may_repeat(&mut self, cx: &Context, op: Op) -> bool {
        for inner in op.ancestors(cx) {
            if inner.interface::<Callable>(cx).is_some() {
                return false;
            }
            let is_loop = inner.interface::<LoopLike>(cx).is_some() || inner.spec(cx).is_none();
            if is_loop || inner.parent_block(cx).is_some_and(|block| self.is_cyclic(cx, block)) {
                return true;
            }
        }
        false
    }

    fn is_cyclic(&mut self, cx: &Context, block: Block) -> bool {
        if block.incoming_edges(cx).len() == 0 {
            return false;
        }
        let Some(region) = block.parent_region(cx) else { return false };
        let cyclic = self.cyclic_blocks.entry(region).or_insert_with(|| cyclic_blocks(cx, region));
        cyclic.contains(&block)
    }
}

/// The blocks from which branches lead back to themselves, by Kosaraju's algorithm: in reverse
/// postorder, the unclaimed blocks that reach a block are its strongly connected component.
fn cyclic_blocks(cx: &Context, region: Region) -> HashSet<Block> {
    let (mut cyclic, mut claimed) = (HashSet::default(), HashSet::default());
    for head in postorder(cx, region).into_iter().rev() {
        if !claimed.insert(head) {
            continue;
        }
        if head.successors(cx).contains(&head) {
            cyclic.insert(head);
        }
        let mut pending = vec![head];
        while let Some(block) = pending.pop() {
            for predecessor in block.predecessors(cx) {
                if claimed.insert(predecessor) {
                    cyclic.extend([head, predecessor]);
                    pending.push(predecessor);
                }
            }
        }
    }
    cyclic
}

/// All blocks, unreachable ones too, in the order in which a depth-first search leaves them.
fn postorder(cx: &Context, region: Region) -> Vec<Block> {
    let (mut order, mut seen) = (Vec::new(), HashSet::default());
    for start in region.blocks(cx) {
        if !seen.insert(start) {
            continue;
        }
        let mut path = vec![(start, start.successors(cx).iter())];
        while let Some((block, successors)) = path.last_mut() {
            match successors.find(|&&next| seen.insert(next)) {
                Some(&next) => path.push((next, next.successors(cx).iter())),
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
    }
    order
}
