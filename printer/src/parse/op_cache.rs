//! Caches ops by their text without the names of values. Most lines of a kernel differ from an earlier one
//! only in those names and in their location, and then the op is made from the earlier one's signature.
//!
//! An [`OpKey`] guesses where the op ends and what its operands are. The op is cached only if the parser
//! then finds the same.
//!
//! Invariant: a key holds all that the op's syntax looked at, which is its text and the token after it.

use std::cell::Cell;
use std::ops::Range;

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::__private::{Allowance, OpInternals, Signature};
use smalti_ir::asm::UnresolvedOperand;
use smalti_ir::{Op, Result};

use super::Parser;
use super::op_key::OpKey;
use super::text_cache::MAX_EXPANDED_BYTES;

/// Past this many, the ops are taken not to repeat.
const MAX_ENTRIES: usize = 1 << 14;

#[derive(Default)]
pub(super) struct OpCache {
    /// By the hash of the key.
    entries: HashMap<u64, Entry>,
    /// The keys of all entries, and their operands, one after another.
    words: Vec<u64>,
    operands: Vec<Operand>,
    /// That of the last op that was begun.
    key: OpKey,
    /// That op, if it was not in the cache and may still be put there.
    candidate: Cell<Option<Candidate>>,
    /// The operands that it has looked up, in their order.
    resolved: Vec<UnresolvedOperand>,
}

struct Entry {
    words: Range<usize>,
    signature: Signature,
    first_operand: u32,
}

#[derive(Clone, Copy)]
struct Operand {
    /// Which of the names in the text it has.
    name: usize,
    result_number: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Where the text of its key starts and ends.
    text: (usize, usize),
    allowance: Allowance,
}

impl OpCache {
    pub fn reserve(&mut self, count: usize) {
        self.entries.reserve(count);
        self.words.reserve(16 * count);
        self.operands.reserve(2 * count);
    }

    /// Keeps the op that is being read out of the cache, since more than its text goes into it.
    pub fn pass_over(&self) {
        self.candidate.set(None);
    }

    #[inline]
    pub fn note_resolved(&mut self, operand: UnresolvedOperand) {
        if self.candidate.get_mut().is_some() {
            self.resolved.push(operand);
        }
    }

    /// The operands of the candidate, if it took each name in its text for exactly one.
    fn operands_of_candidate(&self) -> Option<SmallVec<[Operand; 4]>> {
        let mut operands = SmallVec::<[Operand; 4]>::new();
        for operand in &self.resolved {
            let name = self.key.names.iter().position(|name| name.start == operand.start)?;
            if operands.iter().any(|earlier| earlier.name == name) {
                return None;
            }
            operands.push(Operand { name, result_number: operand.result_number });
        }
        (operands.len() == self.key.names.len()).then_some(operands)
    }
}

impl Parser<'_> {
    /// Reads the op that comes next, up to its location, if one like it is in the cache.
    #[inline(never)]
    pub(super) fn cached_op(&mut self) -> Result<Option<Op>> {
        let (start, location) = (self.lexer.place(), self.here());
        let cache = &mut self.op_cache;
        cache.pass_over();
        if cache.key.read(&mut self.lexer).is_none() {
            self.lexer.return_to(start);
            return Ok(None);
        }
        let entry = cache.entries.get(&cache.key.hash());
        let Some(&Entry { signature, first_operand, .. }) =
            entry.filter(|entry| cache.words[entry.words.clone()] == cache.key.words)
        else {
            let text = (start.offset, self.lexer.last_end);
            cache.candidate.set(Some(Candidate { text, allowance: self.allowance }));
            cache.resolved.clear();
            self.lexer.return_to(start);
            return Ok(None);
        };
        self.pending.resolved_operands.clear();
        for index in 0..self.op_cache.key.names.len() {
            let Operand { name, result_number } =
                self.op_cache.operands[first_operand as usize + index];
            let operand = UnresolvedOperand { result_number, ..self.op_cache.key.names[name] };
            let value = self.look_up(operand, signature.types(self.cx).0[index])?;
            self.pending.resolved_operands.push(value);
        }
        Ok(Some(signature.create(self.cx, location, &self.pending.resolved_operands)))
    }

    /// Caches `op`, which was just read from `start` on, if its key was guessed right.
    #[inline(never)]
    pub(super) fn cache_op(&mut self, op: Op, start: usize) {
        let cache = &mut self.op_cache;
        let (Some(candidate), Some(signature)) = (cache.candidate.take(), op.signature(self.cx))
        else {
            return;
        };
        let is_cacheable = candidate.text == (start, self.lexer.last_end)
            && self.allowance.spent_since(candidate.allowance) <= MAX_EXPANDED_BYTES
            && cache.resolved.len() == op.operands(self.cx).len()
            && cache.entries.len() < MAX_ENTRIES;
        if is_cacheable && let Some(operands) = cache.operands_of_candidate() {
            let words = cache.words.len()..cache.words.len() + cache.key.words.len();
            let entry = Entry { words, signature, first_operand: cache.operands.len() as u32 };
            cache.entries.insert(cache.key.hash(), entry);
            cache.words.extend(&cache.key.words);
            cache.operands.extend(operands);
        }
    }
}
