//! Caches ops that have no operands, such as constants, by their text. They make up a third of a kernel,
//! and most are repeats.

use foldhash::HashMap;
use smallvec::SmallVec;
use smalti_ir::__private::{AttrInternals, TypeInternals};
use smalti_ir::spec::OpSpec;
use smalti_ir::{Location, Op, OpState, Result};

use super::Parser;
use super::text_cache::MAX_EXPANDED_BYTES;
use super::word::{Word, starts_with};

/// The longest text worth caching.
const MAX_LENGTH: usize = 128;
/// Past this many, the ops are taken not to repeat.
const MAX_ENTRIES: usize = 1 << 14;

/// The first op that was parsed from each text.
///
/// Invariant: a key holds all that the op's syntax looked at, which is its text and the token after it.
#[derive(Default)]
pub(super) struct OpCache<'a>(HashMap<OpKey<'a>, Op>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OpKey<'a> {
    spec: &'static OpSpec,
    /// What follows the op's name.
    text: Word<'a>,
    next: NextToken,
}

/// A syntax may treat these differently, since `loc` could be a keyword of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NextToken {
    Location,
    ResultName,
}

impl<'a> Parser<'a> {
    /// The key of the op whose name was just read, on the guess that it runs up to its location or to
    /// the end of its line.
    #[inline]
    pub(super) fn op_cache_key(&self, spec: &'static OpSpec) -> Option<OpKey<'a>> {
        let has_only_attributes =
            spec.operands.is_empty() && spec.regions.is_empty() && spec.successors.is_empty();
        if !has_only_attributes || spec.results.len() != 1 {
            return None;
        }
        let rest = self.lexer.rest();
        let end = memchr::memchr2(b'\n', b'(', &rest[..rest.len().min(MAX_LENGTH)])?;
        let (text, after) = rest.split_at(end);
        let (text, next) = match after[0] {
            b'(' => (text.strip_suffix(b" loc")?, NextToken::Location),
            _ if starts_with(after.trim_ascii_start(), b"%") => (text, NextToken::ResultName),
            _ => return None,
        };
        Some(OpKey { spec, text: Word(text), next })
    }

    /// Steps over the text of `key` and makes a copy of its op, if that is cached.
    #[inline(never)]
    pub(super) fn copy_cached_op(
        &mut self,
        key: &OpKey<'a>,
        location: Location,
    ) -> Option<Result<Op>> {
        let cached = *self.op_cache.0.get(key)?;
        let cx = &mut *self.cx;
        let types = [cached.results(cx).next()?.ty(cx)];
        let properties = SmallVec::<[_; 8]>::from_slice(cached.properties(cx));
        let state = OpState::new(cached.name(cx), location)
            .result_types(&types)
            .properties(&properties)
            .discardable_attrs(cached.discardable_attrs(cx));
        self.lexer.advance(key.text.0.len());
        Some(state.create(cx))
    }

    /// Caches `op`, which was just parsed from `start` on, if `key` guessed its end right.
    pub(super) fn cache_op(&mut self, key: OpKey<'a>, start: usize, op: Op) {
        let cx = &*self.cx;
        let is_whole = self.lexer.last_end == start + key.text.0.len();
        if !is_whole || op.results(cx).len() != 1 || self.op_cache.0.len() >= MAX_ENTRIES {
            return;
        }
        let attributes =
            op.properties(cx).iter().flatten().copied().chain([op.discardable_attrs(cx).into()]);
        let expanded = attributes
            .map(|attr| attr.expanded_bytes(cx))
            .chain(op.results(cx).types(cx).map(|ty| ty.expanded_bytes(cx)));
        if expanded.sum::<usize>() <= MAX_EXPANDED_BYTES {
            self.op_cache.0.insert(key, op);
        }
    }
}
