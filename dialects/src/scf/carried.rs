//! Canonical forms of the values that an op carries into its regions, between them and out of them.

use std::collections::HashMap;

use smalti_ir::dialect::*;

use super::junction::Junction;
use super::rewriting::is_outside;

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

    // A small dataflow problem: `feeds` has the slots to which each slot's argument is sent, and
    // `arriving` is the worklist.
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
        if joined != contents[index] {
            contents[index] = joined;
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
