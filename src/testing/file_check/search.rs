//! Finds a pattern as POSIX says: the match that starts first, the longest of those, and in that each
//! piece as long as the pieces before it allow.
//!
//! The search backtracks over the pieces, on a stack of its own. It is linear in the text, since no
//! automaton goes where it has been before. Only a variable that is used on its own line costs more:
//! the pieces between its definition and its use start afresh for each value.

use std::borrow::Cow;

use memchr::memmem;

use super::automaton::{Automaton, Visited};
use crate::{Result, ensure};

/// For one search with a variable that is used on its own line.
const MOST_STEPS: usize = 30_000_000;

pub(super) enum Piece<'a> {
    Text(Cow<'a, [u8]>),
    Regex(&'a Automaton),
    /// What lies between the starts of these two pieces, again.
    Again(usize, usize),
}

/// Where each piece starts, and then where the last one ends. `folded` is `text` as the pieces are
/// held against it, which is in lower case if case is ignored.
pub(super) fn find(pieces: &[Piece], text: &[u8], folded: &[u8]) -> Result<Option<Vec<usize>>> {
    let mut search = Search::new(pieces, text, folded);
    let opening = match pieces.first() {
        Some(Piece::Text(opening)) => &**opening,
        _ => &[],
    };
    let finder = memmem::Finder::new(opening);
    let mut from = 0;
    while let Some(offset) = folded.get(from..).and_then(|rest| finder.find(rest)) {
        if let Some(bounds) = search.longest_at(from + offset)? {
            return Ok(Some(bounds));
        }
        from += offset + 1;
    }
    Ok(None)
}

struct Search<'a> {
    pieces: &'a [Piece<'a>],
    text: &'a [u8],
    folded: &'a [u8],
    visited: Vec<Visited>,
    /// For each piece, those whose record in `visited` holds only while that piece starts where it does.
    dependents: Vec<Vec<usize>>,
    bounds: Vec<usize>,
    steps: usize,
    most_steps: usize,
}

impl<'a> Search<'a> {
    fn new(pieces: &'a [Piece<'a>], text: &'a [u8], folded: &'a [u8]) -> Self {
        let mut dependents = vec![Vec::new(); pieces.len()];
        let mut most_steps = usize::MAX;
        for (used_at, piece) in pieces.iter().enumerate() {
            if let Piece::Again(first, end) = *piece {
                dependents[first].extend(first..used_at);
                dependents[end].extend(end..used_at);
                most_steps = MOST_STEPS;
            }
        }
        let visited = pieces.iter().map(|_| Visited::default()).collect();
        let bounds = vec![0; pieces.len() + 1];
        Self { pieces, text, folded, visited, dependents, bounds, steps: 0, most_steps }
    }

    fn longest_at(&mut self, start: usize) -> Result<Option<Vec<usize>>> {
        // A record of text that lies behind is of no more use, and only takes memory.
        for visited in &mut self.visited {
            if visited.furthest < start {
                visited.restart_at(start);
            }
        }
        let mut best: Option<Vec<usize>> = None;
        let mut waiting = vec![(0, start)];
        while let Some((index, at)) = waiting.pop() {
            self.bounds[index] = at;
            let Some(piece) = self.pieces.get(index) else {
                if best.as_ref().is_none_or(|best| best[index] < at) {
                    best = Some(self.bounds.clone());
                }
                continue;
            };
            for &dependent in &self.dependents[index] {
                self.visited[dependent].restart_at(at);
            }
            self.steps += 1 + self.dependents[index].len();
            ensure!(
                self.steps <= self.most_steps,
                "this pattern has too many ways to match; give its variables narrower regexes"
            );
            let (haystack, wanted) = match *piece {
                Piece::Text(ref wanted) => (self.folded, &**wanted),
                Piece::Again(first, end) => {
                    (self.text, &self.text[self.bounds[first]..self.bounds[end]])
                }
                Piece::Regex(automaton) => {
                    let visited = &mut self.visited[index];
                    // The longest goes on the stack last, and so is tried first.
                    for end in automaton.ends(self.folded, at, visited, &mut self.steps) {
                        waiting.push((index + 1, end));
                    }
                    continue;
                }
            };
            if haystack[at..].starts_with(wanted) {
                waiting.push((index + 1, at + wanted.len()));
            }
        }
        Ok(best)
    }
}
