//! The order in which edits are tried.
//!
//! A pass numbers the sites that it can edit, and is given a range of them: first all, then halves,
//! quarters and so on. Ranges go from the last site to the first, so users go before what they use.
//! The passes take turns until each has failed on the same module.

use std::ops::Range;

use super::{attributes, blocks, carried, fields, folds, functions, ops, regions, sizes};
use crate::{Context, Op, Result};

/// One kind of edit.
pub struct Pass {
    /// The number of sites in a module.
    pub count: fn(&Context, Op) -> usize,
    /// Edits a range of the sites in one of the `variants` ways. An error means that it cannot.
    pub apply: fn(&mut Context, Op, Range<usize>, usize) -> Result<()>,
    pub variants: usize,
    pub chunks: Chunks,
}

/// How many sites a pass edits at once.
#[derive(Clone, Copy, PartialEq)]
pub enum Chunks {
    /// All, then half as many each time, down to this number.
    DownTo(usize),
    One,
    All,
}

/// What removes the most for a try comes first. Single ops come last, as there are many ways to remove
/// each.
const PASSES: &[Pass] = &[
    ops::DEAD,
    functions::SYMBOLS,
    functions::RESULTS,
    ops::MANY,
    functions::PARAMETERS,
    blocks::BRANCHES,
    regions::UNWRAP,
    carried::CARRIED,
    ops::FEW,
    regions::INLINE,
    regions::EMPTY,
    blocks::ARGUMENTS,
    fields::OPERANDS,
    fields::RESULTS,
    functions::PARAMETERS,
    attributes::LOCATIONS,
    attributes::ATTRIBUTES,
    folds::FOLDS,
    ops::SINGLE,
    functions::MERGE_PARAMETERS,
    sizes::SIZES,
    attributes::CONTENTS,
];

pub struct Edit {
    pass: &'static Pass,
    sites: Range<usize>,
    variant: usize,
}

impl Edit {
    pub fn apply(self, cx: &mut Context, root: Op) -> Result<()> {
        (self.pass.apply)(cx, root, self.sites, self.variant)
    }
}

/// Where a pass stands.
struct Cursor {
    chunk: usize,
    /// How many of the last sites have been tried at this size of chunk. They are counted from the end
    /// because a success removes sites before them.
    passed: usize,
    /// How many variants have been tried on the current chunk.
    tried: usize,
}

/// Most edits leave dead ops behind. One try after each success removes them all, unless that has
/// failed before: then the predicate cares about dead ops.
#[derive(Clone, Copy, PartialEq)]
enum Sweep {
    Idle,
    Due,
    Offered,
    Refused,
}

pub struct Schedule {
    pass: usize,
    cursor: Option<Cursor>,
    /// For each pass, its variants, with the last to succeed first.
    variants: Vec<Vec<usize>>,
    /// How many passes have ended since the last success.
    ended: usize,
    has_succeeded: bool,
    sweep: Sweep,
}

impl Schedule {
    pub fn new() -> Self {
        Self {
            pass: 0,
            cursor: None,
            variants: PASSES.iter().map(|pass| (0..pass.variants).collect()).collect(),
            ended: 0,
            has_succeeded: false,
            sweep: Sweep::Idle,
        }
    }

    /// The next edit to try on `root`, the best module so far.
    pub fn next(&mut self, cx: &Context, root: Op) -> Option<Edit> {
        if self.sweep == Sweep::Offered {
            self.sweep = Sweep::Refused;
        }
        if self.sweep == Sweep::Due {
            self.sweep = Sweep::Idle;
            let dead = (ops::DEAD.count)(cx, root);
            if dead > 0 {
                self.sweep = Sweep::Offered;
                return Some(Edit { pass: &ops::DEAD, sites: 0..dead, variant: 0 });
            }
        }
        while self.ended < PASSES.len() {
            if let Some(edit) = self.next_of_pass(cx, root) {
                return Some(edit);
            }
            // A pass that has changed the module has not yet tried everything on the new one.
            self.ended = if self.has_succeeded { 0 } else { self.ended + 1 };
            self.has_succeeded = false;
            self.pass = (self.pass + 1) % PASSES.len();
            self.cursor = None;
        }
        None
    }

    fn next_of_pass(&mut self, cx: &Context, root: Op) -> Option<Edit> {
        let pass = &PASSES[self.pass];
        let count = (pass.count)(cx, root);
        let chunk = if pass.chunks == Chunks::One { 1 } else { count };
        let cursor = self.cursor.get_or_insert(Cursor { chunk, passed: 0, tried: 0 });
        if cursor.tried == pass.variants {
            cursor.passed += cursor.chunk;
            cursor.tried = 0;
        }
        if cursor.passed >= count {
            let Chunks::DownTo(smallest) = pass.chunks else { return None };
            let last = cursor.chunk.min(count);
            if last <= smallest {
                return None;
            }
            *cursor = Cursor { chunk: last.div_ceil(2).max(smallest), passed: 0, tried: 0 };
        }
        let end = count - cursor.passed;
        let variant = self.variants[self.pass][cursor.tried];
        cursor.tried += 1;
        Some(Edit { pass, sites: end.saturating_sub(cursor.chunk)..end, variant })
    }

    /// Notes that the last edit gave the new best module.
    pub fn succeeded(&mut self) {
        self.has_succeeded = true;
        if self.sweep == Sweep::Offered {
            self.sweep = Sweep::Idle;
            return;
        }
        if self.sweep == Sweep::Idle {
            self.sweep = Sweep::Due;
        }
        if let Some(cursor) = &mut self.cursor {
            self.variants[self.pass][..cursor.tried].rotate_right(1);
            cursor.tried = 0;
        }
    }
}
