//! Caches ops by their text without the names of values. Most lines of a kernel differ from an earlier one
//! only in those names and in their location, and then the op is made from the earlier one's signature.
//!
//! Where an op ends is guessed: at its location, or at the end of its line. It is cached only if the parser
//! then stops just there, and takes each `%name` for an operand.
//!
//! Invariant: a key holds all that the op's syntax looked at, which is its text and the token after it.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::__private::{Allowance, OpInternals, Signature};
use smalti_ir::asm::{Position, UnresolvedOperand};
use smalti_ir::{Op, Result};

use super::Parser;
use super::lexer::{Lexer, sigil_name_length};
use super::text_cache::{MAX_EXPANDED_BYTES, MAX_LENGTH};
use super::word::Word;

/// Past this many, the ops are taken not to repeat.
const MAX_ENTRIES: usize = 1 << 14;

#[derive(Default)]
pub(super) struct OpCache {
    /// By the hash of the key.
    entries: HashMap<u64, Entry>,
    /// The keys of the entries, one after another.
    keys: Vec<u8>,
    /// The key of the last op that was begun, and the names that were left out of it.
    key: Vec<u8>,
    names: Vec<UnresolvedOperand>,
    /// That op, if it was not in the cache and may still be put there.
    candidate: Cell<Option<Candidate>>,
    /// The operands that it has looked up, in their order.
    resolved: Vec<UnresolvedOperand>,
}

struct Entry {
    key: Range<usize>,
    signature: Signature,
    operands: SmallVec<[Operand; 3]>,
}

#[derive(Clone, Copy)]
struct Operand {
    /// Which of the names in the text it has.
    name: u32,
    result_number: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    text: (usize, usize),
    hash: u64,
    allowance: Allowance,
}

impl OpCache {
    /// Keeps the op that is being read out of the cache, since more than its text went into it.
    pub fn pass_over(&self) {
        self.candidate.set(None);
    }

    #[inline]
    pub fn note_resolved(&mut self, operand: UnresolvedOperand) {
        if self.candidate.get_mut().is_some() {
            self.resolved.push(operand);
        }
    }

    /// Makes the key of the op that comes next, and returns the lexer as it would be after that op.
    #[inline]
    fn read_key<'a>(&mut self, lexer: &Lexer<'a>) -> Option<Lexer<'a>> {
        let rest = lexer.rest();
        let text = &rest[..rest.len().min(MAX_LENGTH)];
        self.key.clear();
        self.names.clear();
        let (mut copied, mut searched) = (0, 0);
        let end = loop {
            let found = searched + memchr::memchr3(b'%', b'(', b'\n', text.get(searched..)?)?;
            searched = found + 1;
            match text[found] {
                b'%' => {
                    let length = sigil_name_length(&rest[found..])?;
                    let start = Position((lexer.offset + found) as u32);
                    self.names.push(UnresolvedOperand {
                        start,
                        length: length as u32,
                        result_number: 0,
                    });
                    self.key.extend_from_slice(&text[copied..=found]);
                    (copied, searched) = (found + length, found + length);
                }
                b'(' if !text[..found].ends_with(b" loc") => {}
                b'(' => break found - " loc".len(),
                _ => break text[..found].trim_ascii_end().len(),
            }
        };
        self.key.extend_from_slice(&text[copied..end]);

        let mut after = lexer.clone();
        after.advance(end);
        self.key.push(b'\n');
        match after.peek() {
            // Until it takes such a token, a syntax can ask only for its first character.
            first @ (b'%' | b'"' | b'^' | b'}') => self.key.push(first),
            _ if after.peek_word().is_empty() => return None,
            _ => self.key.extend_from_slice(after.peek_word()),
        }
        Some(after)
    }
}

impl Parser<'_> {
    /// Reads the op that comes next, up to its location, if one like it is in the cache.
    #[inline(never)]
    pub(super) fn cached_op(&mut self) -> Result<Option<Op>> {
        let cache = &mut self.op_cache;
        cache.pass_over();
        let Some(after) = cache.read_key(&self.lexer) else { return Ok(None) };
        let hash = cache.entries.hasher().hash_one(Word(&cache.key));
        let entry = cache.entries.get(&hash);
        let Some(entry) = entry.filter(|entry| cache.keys[entry.key.clone()] == cache.key) else {
            let text = (self.lexer.offset, after.last_end);
            cache.candidate.set(Some(Candidate { text, hash, allowance: self.allowance }));
            cache.resolved.clear();
            return Ok(None);
        };
        let (signature, operands) =
            (entry.signature, SmallVec::<[_; 3]>::from_slice(&entry.operands));
        let location = self.here();
        self.lexer = after;
        self.pending.resolved_operands.clear();
        for (index, &Operand { name, result_number }) in operands.iter().enumerate() {
            let operand = UnresolvedOperand { result_number, ..self.op_cache.names[name as usize] };
            let value = self.resolve(operand, signature.types(self.cx).0[index])?;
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
            && cache.resolved.len() == cache.names.len()
            && cache.entries.len() < MAX_ENTRIES;
        if !is_cacheable {
            return;
        }
        let mut operands = SmallVec::<[Operand; 3]>::new();
        for operand in &cache.resolved {
            let Some(name) = cache.names.iter().position(|name| name.start == operand.start) else {
                return;
            };
            // A syntax that uses one name twice has passed over another.
            if operands.iter().any(|earlier| earlier.name == name as u32) {
                return;
            }
            operands.push(Operand { name: name as u32, result_number: operand.result_number });
        }
        let key = cache.keys.len()..cache.keys.len() + cache.key.len();
        cache.keys.extend_from_slice(&cache.key);
        cache.entries.insert(candidate.hash, Entry { key, signature, operands });
    }
}
