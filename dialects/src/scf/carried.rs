//! Canonical forms of the values that an op carries into its regions, between them and out of them.

use std::collections::HashMap;

use smalti_ir::dialect::*;

use super::edges::last_op;
use super::rewriting::{is_outside, with_results};
use super::{ForOp, WhileOp, YieldOp};

/// A place where control-flow edges meet. Each sender's last operands fill its slots, which are read
/// as the last arguments of a block, as the results of an op, or as both.
struct Junction {
    slots: usize,
    senders: Vec<Op>,
    block: Option<Block>,
    results_of: Option<Op>,
}

impl Junction {
    fn all(cx: &Context, op: Op) -> Vec<Self> {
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
    fn sent(&self, cx: &Context, slot: usize) -> impl Iterator<Item = Value> {
        self.senders.iter().map(move |sender| self.pick(sender.operands(cx), slot))
    }

    fn argument(&self, cx: &Context, slot: usize) -> Option<Value> {
        self.block.map(|block| self.pick(block.arguments(cx), slot))
    }

    /// The values that read `slot`.
    fn readers(&self, cx: &Context, slot: usize) -> Vec<Value> {
        let result = self.results_of.and_then(|op| op.results(cx).get(slot));
        self.argument(cx, slot).into_iter().chain(result).collect()
    }

    fn pick(&self, values: &[Value], slot: usize) -> Value {
        values[values.len() - self.slots + slot]
    }

    /// Drops the slots that nothing reads.
    fn drop_unread(&self, r: &mut Rewriter) -> Result<()> {
        let is_read = |slot| self.readers(r, slot).iter().any(|reader| reader.has_uses(r));
        let read: Vec<bool> = (0..self.slots).map(is_read).collect();
        if !read.contains(&false) {
            return Ok(());
        }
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

/// All the values that a slot can hold.
#[derive(Clone, Copy, PartialEq)]
enum Contents {
    Nothing,
    Only(Value),
    Several,
}

impl Contents {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, any) | (any, Self::Nothing) => any,
            _ if self == other => self,
            _ => Self::Several,
        }
    }
}

/// Where a slot only ever holds one value from outside, its readers use that value.
pub(super) fn forward_invariants(r: &mut Rewriter, op: Op) -> Result<()> {
    let junctions = Junction::all(r, op);
    let slots: Vec<_> =
        junctions.iter().flat_map(|each| (0..each.slots).map(move |slot| (each, slot))).collect();
    let slot_of: HashMap<Value, usize> = (slots.iter().enumerate())
        .filter_map(|(index, (junction, slot))| Some((junction.argument(r, *slot)?, index)))
        .collect();

    let mut feeds = vec![Vec::new(); slots.len()];
    let mut arriving = Vec::new();
    for (index, (junction, slot)) in slots.iter().enumerate() {
        for value in junction.sent(r, *slot) {
            match slot_of.get(&value) {
                Some(&source) => feeds[source].push(index),
                None if is_outside(r, value, op) => arriving.push((index, Contents::Only(value))),
                None => arriving.push((index, Contents::Several)),
            }
        }
    }
    let mut contents = vec![Contents::Nothing; slots.len()];
    while let Some((index, more)) = arriving.pop() {
        let joined = contents[index].join(more);
        if std::mem::replace(&mut contents[index], joined) != joined {
            arriving.extend(feeds[index].iter().map(|&fed| (fed, joined)));
        }
    }

    for ((junction, slot), contents) in slots.into_iter().zip(contents) {
        if let Contents::Only(value) = contents {
            for reader in junction.readers(r, slot) {
                reader.replace_all_uses_with(r, value)?;
            }
        }
    }
    Ok(())
}

/// Of the slots that every sender fills alike, only the first is read.
pub(super) fn merge_duplicates(r: &mut Rewriter, op: Op) -> Result<()> {
    for junction in Junction::all(r, op) {
        // Without senders, slots of different types would look alike.
        if junction.slots < 2 || junction.senders.is_empty() {
            continue;
        }
        let mut first_with = HashMap::new();
        for slot in 0..junction.slots {
            let sent: Vec<_> = junction.sent(r, slot).collect();
            let first = *first_with.entry(sent).or_insert(slot);
            if first != slot {
                let (copies, originals) = (junction.readers(r, slot), junction.readers(r, first));
                for (copy, original) in copies.into_iter().zip(originals) {
                    copy.replace_all_uses_with(r, original)?;
                }
            }
        }
    }
    Ok(())
}

/// Stops carrying the values that nothing reads.
pub(super) fn drop_unread(r: &mut Rewriter, op: Op) -> Result<()> {
    // The junction with the results, which may replace the op, is the last.
    Junction::all(r, op).iter().try_for_each(|junction| junction.drop_unread(r))
}
