//! Edits that move many ops or blocks at once.

use crate::{Block, Context, InsertionPoint, Op, Region, Result, Value, bail, counted, ensure};

impl Block {
    /// Moves the ops to `point`, with `arguments` in the place of the block's own, and erases the
    /// block. Its terminator moves too. It is an error, and nothing changes, if a branch leads here.
    pub fn inline_at(
        self,
        cx: &mut Context,
        point: InsertionPoint,
        arguments: &[Value],
    ) -> Result<()> {
        self.check_live(cx)?;
        let (target, next) = point.resolve(cx)?;
        let is_inside =
            target == self || target.enclosing_ops(cx).any(|op| op.parent_block(cx) == Some(self));
        ensure!(!is_inside, "a block cannot be inlined into itself");
        ensure!(
            self.incoming_edges(cx).len() == 0,
            "a block cannot be inlined while a branch leads to it"
        );
        let own = self.arguments(cx).to_vec();
        ensure!(
            own.len() == arguments.len(),
            "the block takes {}, but got {}",
            counted(own.len(), "argument"),
            arguments.len()
        );
        for argument in arguments {
            argument.check_live(cx)?;
            let is_own =
                argument.defining_op(cx).is_none() && argument.parent_block(cx) == Some(self);
            ensure!(!is_own, "a block cannot be inlined with one of its own arguments");
        }
        for (old, &new) in own.into_iter().zip(arguments) {
            old.replace_all_uses_with(cx, new)?;
        }
        while let Some(op) = self.first_op(cx) {
            op.detach(cx);
            op.link(cx, target, next);
        }
        self.erase(cx)
    }

    /// Moves `op` and all after it to a new block, which follows this one in its region.
    pub fn split_before(self, cx: &mut Context, op: Op) -> Result<Self> {
        op.check_live(cx)?;
        ensure!(op.parent_block(cx) == Some(self), "the op to split before is in another block");
        let Some(region) = self.parent_region(cx) else {
            bail!("a block in no region cannot be split")
        };
        let rest = Self::new(cx);
        rest.link(cx, region, self.next(cx));
        let mut cursor = Some(op);
        while let Some(op) = cursor {
            cursor = op.next(cx);
            op.detach(cx);
            op.link(cx, rest, None);
        }
        Ok(rest)
    }
}

impl Region {
    /// Moves all the blocks of `from` to the end of this region.
    pub fn take_blocks(self, cx: &mut Context, from: Self) -> Result<()> {
        from.check_live(cx)?;
        let blocks: Vec<_> = from.blocks(cx).collect();
        for block in blocks {
            block.move_to(cx, self, None)?;
        }
        Ok(())
    }
}
