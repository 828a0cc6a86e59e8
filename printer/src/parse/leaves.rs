//! Recognising ops that have no operands, such as constants, by their text. They make up a third of a
//! kernel, and most are repeats.

use foldhash::HashMap;
use smalti_ir::spec::OpSpec;
use smalti_ir::{Location, Op, OpState, Result, Type};

use super::Parser;
use super::memo::MOST_EXPANDED;
use super::word::{Word, starts_with};

/// The longest text worth remembering.
const LONGEST: usize = 128;
/// Past this many, the ops are taken not to repeat.
const MOST: usize = 1 << 14;

/// By the text after its name, the first op of each kind that was written so.
#[derive(Default)]
pub(super) struct Leaves<'a>(HashMap<(&'static OpSpec, Word<'a>), Op>);

/// An op's text, to be remembered if it turns out to be the whole op.
pub(super) struct Candidate<'a> {
    text: &'a [u8],
    start: usize,
}

impl<'a> Parser<'a> {
    /// The text up to the op's location or the end of its line, if what follows that can be no part of
    /// an op of this kind.
    #[inline]
    pub(super) fn leaf_candidate(&self, spec: &OpSpec) -> Option<Candidate<'a>> {
        let is_leaf =
            spec.operands.is_empty() && spec.regions.is_empty() && spec.successors.is_empty();
        let rest = self.lexer.rest();
        if !is_leaf || spec.results.len() != 1 {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'(', &rest[..rest.len().min(LONGEST)])?;
        let (text, after) = rest.split_at(end);
        let text = match after[0] {
            b'(' => text.strip_suffix(b" loc")?,
            _ if starts_with(after.trim_ascii_start(), b"%") => text,
            _ => return None,
        };
        Some(Candidate { text, start: self.lexer.offset })
    }

    /// A copy of the op that was written as `candidate` before, if one was.
    #[inline(never)]
    pub(super) fn repeat_leaf(
        &mut self,
        spec: &'static OpSpec,
        candidate: &Candidate<'a>,
        location: Location,
    ) -> Option<Result<Op>> {
        let (cx, &model) = (&mut *self.cx, self.leaves.0.get(&(spec, Word(candidate.text)))?);
        let ty: [Type; 1] = [model.results(cx).next()?.ty(cx)];
        let properties = smallvec::SmallVec::<[_; 8]>::from_slice(model.properties(cx));
        let state =
            OpState::new(model.name(cx), location).result_types(&ty).properties(&properties);
        self.lexer.advance(candidate.text.len());
        Some(state.discardable_attrs(model.discardable_attrs(cx)).create(cx))
    }

    pub(super) fn remember_leaf(
        &mut self,
        spec: &'static OpSpec,
        candidate: &Candidate<'a>,
        op: Op,
    ) {
        let is_whole = self.lexer.last_end == candidate.start + candidate.text.len();
        let cx = &*self.cx;
        if !is_whole || op.results(cx).len() != 1 || self.leaves.0.len() >= MOST {
            return;
        }
        let attributes =
            op.properties(cx).iter().flatten().copied().chain([op.discardable_attrs(cx).into()]);
        let expanded = attributes
            .map(|attr| attr.expanded_bytes(cx))
            .chain(op.results(cx).types(cx).map(|ty| ty.expanded_bytes(cx)));
        if expanded.sum::<usize>() <= MOST_EXPANDED {
            self.leaves.0.insert((spec, Word(candidate.text)), op);
        }
    }
}
