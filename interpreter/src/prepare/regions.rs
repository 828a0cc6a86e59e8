//! Preparing regions, their blocks and their ops.

use foldhash::HashMap;
use smalti_ir::spec::Traits;
use smalti_ir::{Block, Op, Region, Result, Value, bail, ensure};

use super::liveness::last_user;
use super::{Label, Next, Preparer, Slot};
use crate::Fault;

/// Adds the steps for a terminator that leaves its region with the values in some slots. The
/// second list has the slots that nothing uses after it.
type Exit<'a> = dyn FnMut(&mut Preparer<'_>, Vec<Slot>, Vec<Slot>) -> Result<()> + 'a;

/// The values whose memory is given back after each op of a block, with their sizes.
type Deaths = HashMap<Op, Vec<(Value, usize)>>;

impl Preparer<'_> {
    /// Adds the steps of a region, whose arguments must be in their slots by then. A terminator
    /// that has neither successors nor a meaning leaves the region, and its operands go to
    /// `results`. Control then goes on with the step that is added next.
    pub fn region(&mut self, region: Region, results: &[Slot]) -> Result<()> {
        let end = self.label();
        let falls_through = region.single_block(self.cx).is_some();
        self.blocks(region, &mut |p, values, dead| {
            ensure!(
                values.len() == results.len(),
                "it gives {} values, and not {}",
                values.len(),
                results.len()
            );
            p.copy_and_free(&values, results, dead);
            if !falls_through {
                p.control(move |_| Ok(Next::Jump(end)));
            }
            Ok(())
        })?;
        self.place(end);
        Ok(())
    }

    /// What a terminator's step returns to go on with a block of the region that it is in.
    pub fn branch_to(&mut self, block: Block) -> Next {
        let label = self.block_label(block);
        // Every loop among blocks has an edge to one that was prepared before.
        let is_back_edge = self.current.labels[label.0 as usize].is_some();
        if is_back_edge { Next::Repeat(label) } else { Next::Jump(label) }
    }

    fn block_label(&mut self, block: Block) -> Label {
        if let Some(&label) = self.current.block_labels.get(&block) {
            return label;
        }
        let label = self.label();
        self.current.block_labels.insert(block, label);
        label
    }

    /// The recursion through here is as deep as regions nest, which the core limits.
    pub(super) fn blocks(&mut self, region: Region, exit: &mut Exit<'_>) -> Result<()> {
        let cx = self.cx;
        let outer = (self.current.op, self.current.lanes);
        for block in region.blocks(cx) {
            let label = self.block_label(block);
            self.place(label);
            let mut deaths = Deaths::default();
            for &argument in block.arguments(cx) {
                self.define(block, argument, &mut deaths)?;
            }
            for op in block.ops(cx) {
                let at_op = |error| Fault::from(error).located(cx, op, None);
                self.op(block, op, exit, &mut deaths).map_err(at_op)?;
            }
            let is_terminated =
                block.last_op(cx).is_some_and(|op| op.has_traits(cx, Traits::Terminator));
            if !is_terminated {
                exit(self, Vec::new(), Vec::new())?;
            }
        }
        (self.current.op, self.current.lanes) = outer;
        Ok(())
    }

    fn op(&mut self, block: Block, op: Op, exit: &mut Exit<'_>, deaths: &mut Deaths) -> Result<()> {
        let (cx, meanings) = (self.cx, self.meanings);
        self.begin_op(block, op, deaths)?;
        let first_step = self.current.steps.len();
        match meanings.of(cx, op) {
            Some(meaning) => meaning(self, op)?,
            None if op.has_traits(cx, Traits::Terminator) && op.successors(cx).is_empty() => {
                let values = self.slots(op.operands(cx).iter().copied());
                let dead = self.take_dead(op, deaths);
                exit(self, values, dead)?;
            }
            None => return Err(meanings.refuse(cx, op)),
        }
        for meaning in &meanings.after_each_op {
            meaning(self, op)?;
        }
        if self.traces {
            self.trace(op);
        }
        self.end_op(op, first_step, deaths);
        Ok(())
    }

    fn begin_op(&mut self, block: Block, op: Op, deaths: &mut Deaths) -> Result<()> {
        let cx = self.cx;
        self.current.op = Some(op);
        for result in op.results(cx) {
            self.define(block, result, deaths)?;
        }
        // An op with regions only moves its values along.
        self.current.lanes = 0;
        if op.regions(cx).is_empty() && !op.has_traits(cx, Traits::Terminator) {
            for value in op.results(cx).chain(op.operands(cx).iter().copied()) {
                let ty = value.ty(cx);
                // A memref is only a reference, however many elements lie behind it.
                if !ty.is_memref(cx) {
                    let lanes = ty.element_count(cx).unwrap_or(0) as usize;
                    self.current.lanes = self.current.lanes.max(lanes);
                }
            }
        }
        Ok(())
    }

    /// The slots of the values that die with an op.
    fn take_dead(&mut self, op: Op, deaths: &mut Deaths) -> Vec<Slot> {
        let mut dead = Vec::new();
        for (value, bytes) in deaths.remove(&op).unwrap_or_default() {
            // What is there from the start must last, since no step would bring it back.
            let slot = self.slot(value);
            if self.current.initial_slots[slot.0 as usize] == crate::Datum::default() {
                dead.push(slot);
            }
            self.current.live_bytes -= bytes;
        }
        dead
    }

    /// Frees the values that die with an op.
    fn end_op(&mut self, op: Op, first_step: usize, deaths: &mut Deaths) {
        let dead = self.take_dead(op, deaths);
        if dead.is_empty() || op.has_traits(self.cx, Traits::Terminator) {
            return;
        }
        if self.current.steps.len() != first_step + 1 || !op.regions(self.cx).is_empty() {
            // The op's last step may not be on every path through it.
            self.current.lanes = 0;
            self.step(|_| Ok(()));
        }
        if let Some(step) = self.current.steps.last_mut() {
            step.dead = dead;
        }
    }

    /// Checks that a value can be held, and notes how long it takes memory.
    fn define(&mut self, block: Block, value: Value, deaths: &mut Deaths) -> Result<()> {
        let (cx, ty) = (self.cx, value.ty(self.cx));
        if ty.is_scalar(cx) {
            return self.shaped(value).map(drop);
        }
        let shaped = match self.shaped(value) {
            Ok(shaped) => shaped,
            Err(error) if ty.is_tensor(cx) || ty.is_vector(cx) => return Err(error),
            Err(_) => return Ok(()),
        };
        // Sizes of zero are taken as one, so that no product of the others can overflow either.
        let lane_bytes = if shaped.width() <= 32 { 4 } else { 8 };
        let bytes = shaped
            .shape
            .iter()
            .fold(lane_bytes, |bytes: usize, &size| bytes.saturating_mul(size.max(1)));
        let live = self.current.live_bytes.saturating_add(bytes);
        if live > self.limits.memory.min(isize::MAX as usize) {
            self.is_past_limit = true;
            let (ty, limit) = (ty.display(cx), self.limits.memory);
            bail!("with this `{ty}`, the values need more memory than the limit of {limit} bytes");
        }
        self.current.live_bytes = live;
        self.current.peak_bytes = self.current.peak_bytes.max(live);
        if !shaped.shape.is_empty()
            && let Some(last) = last_user(cx, block, value)
        {
            deaths.entry(last).or_default().push((value, bytes));
        }
        Ok(())
    }

    fn trace(&mut self, op: Op) {
        let cx = self.cx;
        for result in op.results(cx) {
            let (slot, shaped) = (self.slot(result), self.shaped(result).ok());
            self.current.lanes = 0;
            self.step(move |m| {
                m.trace(result, slot, shaped.as_ref());
                Ok(())
            });
        }
    }
}
