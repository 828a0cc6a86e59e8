//! One view of the values that any op of the dialect carries into, between and out of its regions.
//!
//! Hazard: a [`Junction`] holds handles and a count of slots, so it is out of date once its slots are
//! dropped. Dropping a result also replaces the op. That is why the junction with the results comes last.

use smalti_ir::ValueKind;
use smalti_ir::dialect::*;

use super::edges::last_op;
use super::rewriting::with_results;
use super::{ExecuteRegionOp, ForOp, IfOp, IndexSwitchOp, WhileOp, YieldOp};

/// A place where control-flow edges meet. Each sender's last operands fill its slots, which are read
/// as the last arguments of a block, as the results of an op, or as both.
pub(super) struct Junction {
    pub slots: usize,
    pub senders: Vec<Op>,
    block: Option<Block>,
    results_of: Option<Op>,
}

impl Junction {
    /// Whether `op` is of a kind that has junctions.
    pub fn describes(cx: &Context, op: Op) -> bool {
        op.is::<ForOp>(cx)
            || op.is::<WhileOp>(cx)
            || op.is::<IfOp>(cx)
            || op.is::<IndexSwitchOp>(cx)
            || op.is::<ExecuteRegionOp>(cx)
    }

    /// The junctions of `op`. The one that gives its results is the last.
    pub fn all(cx: &Context, op: Op) -> Vec<Self> {
        let exit = |region: Region, senders| Self {
            slots: op.results(cx).len(),
            senders,
            block: region.entry_block(cx),
            results_of: Some(op),
        };
        let entry_and_end_of = |region| std::iter::once(op).chain(last_op(cx, region)).collect();
        if let Some(op) = op.cast::<ForOp>(cx) {
            return vec![exit(op.region(cx), entry_and_end_of(op.region(cx)))];
        }
        if let Some(op) = op.cast::<WhileOp>(cx) {
            let head = Self {
                slots: op.inits(cx).len(),
                senders: entry_and_end_of(op.after(cx)),
                block: op.before(cx).entry_block(cx),
                results_of: None,
            };
            return vec![head, exit(op.after(cx), Vec::from_iter(last_op(cx, op.before(cx))))];
        }
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        let senders = blocks.filter_map(|block| block.last_op(cx));
        let senders = senders.filter(|last| last.is::<YieldOp>(cx)).collect();
        vec![Self { slots: op.results(cx).len(), senders, block: None, results_of: Some(op) }]
    }

    /// The value that each sender puts in `slot`.
    pub fn sent(&self, cx: &Context, slot: usize) -> impl Iterator<Item = Value> {
        self.senders.iter().map(move |sender| self.pick(sender.operands(cx), slot))
    }

    pub fn argument(&self, cx: &Context, slot: usize) -> Option<Value> {
        self.block.map(|block| self.pick(block.arguments(cx), slot))
    }

    /// The values that read `slot`.
    pub fn readers(&self, cx: &Context, slot: usize) -> Vec<Value> {
        let result = self.results_of.and_then(|op| op.results(cx).get(slot));
        self.argument(cx, slot).into_iter().chain(result).collect()
    }

    pub fn is_read(&self, cx: &Context, slot: usize) -> bool {
        let result = self.results_of.and_then(|op| op.results(cx).get(slot));
        self.argument(cx, slot).into_iter().chain(result).any(|reader| reader.has_uses(cx))
    }

    /// The slot that `value` reads, if it reads one of this junction.
    pub fn slot_read_by(&self, cx: &Context, value: Value) -> Option<usize> {
        match value.kind(cx) {
            ValueKind::Result { op, index } if self.results_of == Some(op) => Some(index),
            ValueKind::Argument { block, index } if self.block == Some(block) => {
                (index + self.slots).checked_sub(block.arguments(cx).len())
            }
            _ => None,
        }
    }

    /// Where `slot` is among a sender's operands, or among the block's arguments.
    pub fn position(&self, values: &[Value], slot: usize) -> usize {
        values.len() - self.slots + slot
    }

    fn pick(&self, values: &[Value], slot: usize) -> Value {
        values[self.position(values, slot)]
    }

    /// Drops the slots that nothing reads. If any is a result, a new op takes the place of the old.
    pub fn drop_unread(&self, r: &mut Rewriter) -> Result<()> {
        let read: Vec<bool> = (0..self.slots).map(|slot| self.is_read(r, slot)).collect();
        if !read.contains(&false) {
            return Ok(());
        }
        // The slots are the last values of a list. Those before them, such as a loop's bounds, stay.
        let stays = |index: usize, length: usize| {
            (index + self.slots).checked_sub(length).is_none_or(|slot| read[slot])
        };
        let staying = |values: &[Value]| -> Vec<Value> {
            let indices = (0..values.len()).filter(|&index| stays(index, values.len()));
            indices.map(|index| values[index]).collect()
        };
        for sender in &self.senders {
            let operands = staying(sender.operands(r));
            sender.set_operands(r, &operands)?;
        }
        if let Some(block) = self.block {
            let length = block.arguments(r).len();
            block.erase_arguments(r, |index| !stays(index, length))?;
        }
        let Some(op) = self.results_of else { return Ok(()) };
        let results = staying(&op.results(r).collect::<Vec<_>>());
        let types: Vec<_> = results.iter().map(|result| result.ty(r)).collect();
        let replacements = with_results(r, op, &types)?.results(r);
        for (result, replacement) in results.into_iter().zip(replacements) {
            result.replace_all_uses_with(r, replacement)?;
        }
        r.erase(op)
    }
}
