//! Erasing ops and blocks, with all that they hold.
//!
//! Invariant: no live op uses an erased value or branches to an erased block. An erasure is checked in
//! full before anything changes.

use crate::structure::value::Definition;
use crate::{Block, Context, Diagnostic, Op, Region, Result, Value};

impl Op {
    /// Erases the op and everything in its regions. It is an error, and nothing changes, if an op
    /// that stays uses a value or a block that would go.
    pub fn erase(self, cx: &mut Context) -> Result<()> {
        self.check_live(cx)?;
        // The fast path, which allocates nothing.
        if self.regions(cx).is_empty() && self.results(cx).all(|result| !result.has_uses(cx)) {
            self.detach(cx);
            self.mark_erased(cx);
            return Ok(());
        }
        let erasure = Erasure::of(cx, vec![self], Vec::new());
        erasure.check_unused(cx).map_err(|error| error.attributed_to(cx, self))?;
        self.detach(cx);
        erasure.mark_erased(cx);
        Ok(())
    }

    /// Replaces the op's results with `values`, and erases it. It is an error, and nothing changes,
    /// if one of `values` would go with it.
    pub fn replace_with(self, cx: &mut Context, values: &[Value]) -> Result<()> {
        self.check_live(cx)?;
        for &value in values {
            value.check_live(cx)?;
            let nested = !self.regions(cx).is_empty()
                && value
                    .parent_block(cx)
                    .is_some_and(|block| block.enclosing_ops(cx).any(|op| op == self));
            if nested || value.defining_op(cx) == Some(self) {
                return Err(self.error(cx, "it cannot be replaced by a value that it defines"));
            }
        }
        self.replace_all_uses_with(cx, values)?;
        self.erase(cx)
    }

    /// Drops the op's hold on values and blocks, and marks it and its results.
    fn mark_erased(self, cx: &mut Context) {
        cx.note_operands_released(self);
        cx.release_operands(cx.ops[self].operands(cx));
        if let Some(extras) = cx.ops[self].extras {
            for index in 0..cx.op_extras[extras].successors.len() {
                Block::remove_predecessor(cx, extras, index);
            }
            cx.op_extras[extras] = Default::default();
        }
        for result in self.results(cx) {
            cx.values[result].set_definition(Definition::Erased);
        }
        cx.ops[self].order = super::ERASED;
    }
}

impl Block {
    /// Erases the block and its ops. It is an error, and nothing changes, if an op that stays
    /// branches to it or uses one of its values.
    pub fn erase(self, cx: &mut Context) -> Result<()> {
        Self::erase_all(cx, &[self])
    }

    /// Erases blocks that may refer to one another, as an unreachable loop's do.
    pub fn erase_all(cx: &mut Context, blocks: &[Self]) -> Result<()> {
        for block in blocks {
            block.check_live(cx)?;
        }
        let mut blocks = blocks.to_vec();
        blocks.sort_unstable();
        blocks.dedup();
        let ops = blocks.iter().flat_map(|block| block.ops(cx)).collect();
        let erasure = Erasure::of(cx, ops, blocks.clone());
        erasure.check_unused(cx)?;
        for block in blocks {
            block.detach(cx);
        }
        erasure.mark_erased(cx);
        Ok(())
    }
}

/// Everything that one erasure takes.
struct Erasure {
    ops: Vec<Op>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
}

impl Erasure {
    fn of(cx: &Context, mut ops: Vec<Op>, mut blocks: Vec<Block>) -> Self {
        let mut regions = Vec::new();
        let mut visited = 0;
        while let Some(&op) = ops.get(visited) {
            visited += 1;
            regions.extend(op.regions(cx));
            for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
                blocks.push(block);
                ops.extend(block.ops(cx));
            }
        }
        // Sorted to be searched. One of `blocks` may lie inside another, so both lists may repeat.
        ops.sort_unstable();
        ops.dedup();
        Self { ops, blocks, regions }
    }

    fn check_unused(&self, cx: &Context) -> Result<()> {
        let results = self.ops.iter().flat_map(|op| op.results(cx));
        let arguments = self.blocks.iter().flat_map(|block| block.arguments(cx)).copied();
        let users = results.chain(arguments).flat_map(|value| value.users(cx));
        let branches =
            self.blocks.iter().flat_map(|block| block.incoming_edges(cx)).map(|(op, _)| op);
        for user in users.chain(branches) {
            if self.ops.binary_search(&user).is_err() {
                let error = Diagnostic::new("it cannot be erased while what it defines is in use");
                let note = format!("`{}` uses it", user.name(cx).display(cx));
                return Err(error.with_note_at(user.location(cx).position(cx), note));
            }
        }
        Ok(())
    }

    fn mark_erased(self, cx: &mut Context) {
        for op in self.ops {
            op.mark_erased(cx);
        }
        for block in self.blocks {
            for argument in std::mem::take(&mut cx.blocks[block].arguments) {
                cx.values[argument].set_definition(Definition::Erased);
            }
            cx.blocks[block].erased = true;
        }
        for region in self.regions {
            cx.regions[region].erased = true;
        }
    }
}
