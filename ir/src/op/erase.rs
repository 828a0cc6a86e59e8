//! Erasing ops and blocks, with all that they hold.

use crate::structure::value::Definition;
use crate::{Block, Context, Diagnostic, Op, Region, Result, Value};

impl Op {
    /// Erases the op and everything in its regions. It is an error, and nothing changes, if an op
    /// that stays uses a value or a block that would go.
    pub fn erase(self, cx: &mut Context) -> Result<()> {
        self.check_live(cx)?;
        if self.regions(cx).is_empty() && self.results(cx).all(|result| !result.has_uses(cx)) {
            self.detach(cx);
            self.retire(cx);
            return Ok(());
        }
        let doomed = Doomed::inside(cx, vec![self], Vec::new());
        doomed.check_unused(cx).map_err(|error| error.blaming(cx, self))?;
        self.detach(cx);
        doomed.retire(cx);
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
    fn retire(self, cx: &mut Context) {
        cx.note_operands_released(self);
        cx.operands.release(&mut cx.values, cx.ops[self].operands);
        if let Some(extras) = cx.ops[self].extras {
            (0..cx.op_extras[extras].successors.len())
                .for_each(|index| Block::remove_predecessor(cx, extras, index));
            cx.op_extras[extras] = Default::default();
        }
        self.results(cx).for_each(|result| cx.values[result].set_definition(Definition::Erased));
        cx.ops[self].erased = true;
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
        blocks.iter().try_for_each(|block| block.check_live(cx))?;
        let mut blocks = blocks.to_vec();
        blocks.sort_unstable();
        blocks.dedup();
        let ops = blocks.iter().flat_map(|block| block.ops(cx)).collect();
        let doomed = Doomed::inside(cx, ops, blocks.clone());
        doomed.check_unused(cx)?;
        blocks.iter().for_each(|block| block.detach(cx));
        doomed.retire(cx);
        Ok(())
    }
}

/// Everything that one erasure takes.
struct Doomed {
    ops: Vec<Op>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
}

impl Doomed {
    fn inside(cx: &Context, mut ops: Vec<Op>, mut blocks: Vec<Block>) -> Self {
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
        match users.chain(branches).find(|user| self.ops.binary_search(user).is_err()) {
            None => Ok(()),
            Some(user) => {
                Err(Diagnostic::new("it cannot be erased while what it defines is in use")
                    .with_note_at(
                        user.location(cx).position(cx),
                        format_args!("`{}` uses it", user.name(cx).display(cx)),
                    ))
            }
        }
    }

    fn retire(self, cx: &mut Context) {
        self.ops.iter().for_each(|op| op.retire(cx));
        for block in self.blocks {
            for argument in std::mem::take(&mut cx.blocks[block].arguments) {
                cx.values[argument].set_definition(Definition::Erased);
            }
            cx.blocks[block].erased = true;
        }
        self.regions.into_iter().for_each(|region| cx.regions[region].erased = true);
    }
}
