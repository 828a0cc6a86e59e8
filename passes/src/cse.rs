//! Common subexpression elimination.
//!
//! It visits blocks down the dominator tree, with a scoped hash table of the ops that dominate the current one.
//!
//! Invariant: an op in the table keeps its operands, since its hash is stored. In a graph region an op can use
//! one that comes later, so uses in ops that are in the table are not replaced there.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;
use smalti_ir::__private::{OpInternals, check_region_depth};
use smalti_ir::interfaces::Effect;
use smalti_ir::spec::Traits;
use smalti_ir::{
    Block, Context, Dominance, Equivalence, InsertionPoint, Location, Op, Region, Result, Value,
    WalkOrder,
};

/// Replaces each op that has no effect with an equal one that dominates it, and each read with an
/// equal one earlier in its block, if nothing between them writes. Unused ops of both kinds go too.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn cse(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    root.check_live(cx)?;
    let mut pass = Cse::default();
    pass.regions(cx, root, 0)?;
    // Erased last, so that what only they use stays, as it does in MLIR.
    // They may use one another, so they go together, in a block of their own.
    let scratch = Block::new(cx);
    for op in pass.dead_ops {
        op.move_to(cx, InsertionPoint::End(scratch))?;
    }
    scratch.erase(cx)
}

#[derive(Default)]
struct Cse {
    /// The ops that dominate the one at hand, as a stack of scopes.
    known: Vec<Known>,
    /// The newest of `known` for each hash.
    newest: HashMap<u64, usize>,
    /// Where in `known` the nearest isolated region starts.
    first_visible: usize,
    /// How many ops that may write have been visited.
    writes: u64,
    dead_ops: Vec<Op>,
    hasher: foldhash::fast::FixedState,
}

struct Known {
    op: Op,
    hash: u64,
    /// [`Cse::writes`] when the op was visited.
    writes: u64,
    /// The one before it with the same hash.
    older: Option<usize>,
}

impl Cse {
    fn regions(&mut self, cx: &mut Context, op: Op, depth: usize) -> Result<()> {
        check_region_depth(depth)?;
        let outer = self.first_visible;
        if op.spec(cx).is_none() || op.has_traits(cx, Traits::IsolatedFromAbove) {
            self.first_visible = self.known.len();
        }
        for index in 0..op.regions(cx).len() {
            let region = op.regions(cx)[index];
            // The ops of a graph region that are in the table.
            let mut frozen = if region.is_graph(cx) { Some(HashSet::default()) } else { None };
            let mut scopes = vec![self.known.len()];
            for (block, level) in in_dominance_order(cx, region) {
                self.leave_scopes(scopes[level]);
                let mut cursor = block.first_op(cx);
                while let Some(op) = cursor {
                    cursor = op.next(cx);
                    if op.is_dead(cx) {
                        self.dead_ops.push(op);
                        continue;
                    }
                    if !op.regions(cx).is_empty() {
                        self.regions(cx, op, depth + 1)?;
                    }
                    self.merge(cx, op, frozen.as_mut())?;
                }
                scopes.truncate(level + 1);
                scopes.push(self.known.len());
            }
            self.leave_scopes(scopes[0]);
        }
        self.first_visible = outer;
        Ok(())
    }

    /// Takes the ops from position `from` on out of the table.
    fn leave_scopes(&mut self, from: usize) {
        for Known { hash, older, .. } in self.known.drain(from..).rev() {
            match older {
                Some(older) => self.newest.insert(hash, older),
                None => self.newest.remove(&hash),
            };
        }
    }

    #[inline(never)]
    fn merge(&mut self, cx: &mut Context, op: Op, frozen: Option<&mut HashSet<Op>>) -> Result<()> {
        let effects = op.own_effects(cx);
        let may_write = effects.is_none_or(|all| {
            all.iter().any(|each| {
                matches!(each, Effect::Write(_) | Effect::Initialize(_) | Effect::Free(_))
            })
        });
        self.writes += u64::from(may_write);
        let only_reads = op.regions(cx).is_empty()
            && effects.is_some_and(|all| {
                !all.is_empty() && all.iter().all(|each| matches!(each, Effect::Read(_)))
            });
        let has_branches = op.regions(cx).iter().any(|region| region.blocks(cx).nth(1).is_some());
        if op.has_traits(cx, Traits::Terminator)
            || has_branches
            || !(only_reads || op.has_no_memory_effect(cx))
        {
            return Ok(());
        }

        let hash = self.hash(cx, op);
        let newest = self.newest.get(&hash).copied();
        let candidates = std::iter::successors(newest, |&index| self.known[index].older);
        let equal = candidates
            .take_while(|&index| index >= self.first_visible)
            .map(|index| &self.known[index])
            .find(|known| are_equal(cx, known.op, op));
        // A read is only repeated by one in its block, with no write between them.
        let sees_same_memory = |known: &Known| {
            known.writes == self.writes && known.op.parent_block(cx) == op.parent_block(cx)
        };
        let reusable = equal.filter(|known| !only_reads || sees_same_memory(known));
        let Some(&Known { op: earlier, .. }) = reusable else {
            self.newest.insert(hash, self.known.len());
            self.known.push(Known { op, hash, writes: self.writes, older: newest });
            if let Some(frozen) = frozen {
                frozen.insert(op);
            }
            return Ok(());
        };

        let may_change = |user: Op| frozen.as_ref().is_none_or(|frozen| !frozen.contains(&user));
        for (old, new) in op.results(cx).zip(earlier.results(cx)) {
            old.replace_uses_if(cx, new, |cx, each| may_change(each.owner(cx)))?;
        }
        if earlier.location(cx) == Location::UNKNOWN {
            earlier.set_location(cx, op.location(cx));
        }
        if op.results(cx).all(|result| !result.has_uses(cx)) {
            self.dead_ops.push(op);
        }
        Ok(())
    }

    /// Values that the op's regions define are left out, since an equal op has others.
    fn hash(&self, cx: &Context, op: Op) -> u64 {
        let mut state = self.hasher.build_hasher();
        (op.name(cx), op.properties(cx), op.discardable_attrs(cx), &*operands(cx, op))
            .hash(&mut state);
        for ty in op.results(cx).types(cx) {
            ty.hash(&mut state);
        }
        if !op.regions(cx).is_empty() {
            let own_blocks = |op: Op| op.regions(cx).iter().flat_map(|region| region.blocks(cx));
            let mut blocks: HashSet<_> = own_blocks(op).map(Some).collect();
            for inner in op.walk(cx, WalkOrder::Pre).skip(1) {
                blocks.extend(own_blocks(inner).map(Some));
                (inner.name(cx), inner.properties(cx)).hash(&mut state);
                let is_outer = |value: &&Value| !blocks.contains(&value.parent_block(cx));
                for value in inner.operands(cx).iter().filter(is_outer) {
                    value.hash(&mut state);
                }
            }
        }
        state.finish()
    }
}

/// Sorted, if their order does not matter.
fn operands(cx: &Context, op: Op) -> SmallVec<[Value; 4]> {
    let mut operands = SmallVec::from_slice(op.operands(cx));
    if op.has_traits(cx, Traits::Commutative) {
        operands.sort_unstable();
    }
    operands
}

fn are_equal(cx: &Context, a: Op, b: Op) -> bool {
    if !(a.regions(cx).is_empty() && b.regions(cx).is_empty()) {
        return a.is_equivalent(cx, b, Equivalence::new().ignore_locations(true));
    }
    (a.name(cx), a.properties(cx), a.discardable_attrs(cx))
        == (b.name(cx), b.properties(cx), b.discardable_attrs(cx))
        && operands(cx, a) == operands(cx, b)
        && a.results(cx).types(cx).eq(b.results(cx).types(cx))
}

/// The reachable blocks, each after its immediate dominator, with its depth in that tree.
fn in_dominance_order(cx: &Context, region: Region) -> Vec<(Block, usize)> {
    let (mut dominance, mut children) = (Dominance::new(), HashMap::<_, Vec<_>>::default());
    for block in region.blocks(cx).skip(1) {
        if let Some(dominator) = dominance.immediate_dominator(cx, block) {
            children.entry(dominator).or_default().push(block);
        }
    }
    let (mut order, mut pending) =
        (Vec::new(), Vec::from_iter(region.entry_block(cx).map(|entry| (entry, 0))));
    while let Some((block, level)) = pending.pop() {
        order.push((block, level));
        pending.extend(
            children.get(&block).into_iter().flatten().rev().map(|&child| (child, level + 1)),
        );
    }
    order
}
