//! A regex as a graph of states, which gives every place where a match of it can end.

use super::regex::{ByteSet, Regex};
use crate::{Result, ensure};

/// Counts multiply when they nest, as in `(a{200}){200}`.
const MOST_NODES: usize = 5_000;

/// Each number is the index of a state that follows.
enum State {
    Accept,
    Byte(u8, usize),
    Set(ByteSet, usize),
    LineStart(usize),
    LineEnd(usize),
    Either(usize, usize),
}

pub(super) struct Automaton {
    states: Vec<State>,
    first: usize,
    nodes: usize,
}

/// The pairs of a position and a state that have been reached, one bit each.
#[derive(Default)]
pub(super) struct Visited {
    /// No position is less than this.
    base: usize,
    bits: Vec<u64>,
    /// The furthest position reached.
    pub furthest: usize,
}

impl Visited {
    pub fn restart_at(&mut self, base: usize) {
        self.bits.clear();
        (self.base, self.furthest) = (base, base);
    }

    /// Whether the pair is new.
    fn insert(&mut self, position: usize, state: usize, states: usize) -> bool {
        let index = (position - self.base) * states + state;
        let (word, bit) = (index / 64, 1 << (index % 64));
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        let is_new = self.bits[word] & bit == 0;
        self.bits[word] |= bit;
        self.furthest = self.furthest.max(position);
        is_new
    }
}

impl Automaton {
    pub fn new(regex: &Regex) -> Result<Self> {
        let mut automaton = Self { states: vec![State::Accept], first: 0, nodes: 0 };
        automaton.first = automaton.compile(regex, 0)?;
        Ok(automaton)
    }

    fn add(&mut self, state: State) -> usize {
        self.states.push(state);
        self.states.len() - 1
    }

    /// The first state of `regex`, which goes on to the state `next`.
    fn compile(&mut self, regex: &Regex, mut next: usize) -> Result<usize> {
        self.nodes += 1;
        ensure!(self.nodes <= MOST_NODES, "a regex is too large: the limit is {MOST_NODES} parts");
        let after = next;
        match regex {
            Regex::Byte(byte) => next = self.add(State::Byte(*byte, after)),
            Regex::Set(set) => next = self.add(State::Set(set.clone(), after)),
            Regex::LineStart => next = self.add(State::LineStart(after)),
            Regex::LineEnd => next = self.add(State::LineEnd(after)),
            Regex::Sequence(parts) => {
                for part in parts.iter().rev() {
                    next = self.compile(part, next)?;
                }
            }
            Regex::Choice(choices) => {
                next = self.compile(&choices[0], after)?;
                for choice in &choices[1..] {
                    let first = self.compile(choice, after)?;
                    next = self.add(State::Either(first, next));
                }
            }
            Regex::Repeat { body, least, most } => {
                if let Some(most) = most {
                    for _ in *least..*most {
                        let first = self.compile(body, next)?;
                        next = self.add(State::Either(first, after));
                    }
                } else {
                    // The body leads back to this state, so it is filled in afterwards.
                    next = self.add(State::Accept);
                    self.states[next] = State::Either(self.compile(body, next)?, after);
                }
                for _ in 0..*least {
                    next = self.compile(body, next)?;
                }
            }
        }
        Ok(next)
    }

    /// The ends of the matches that begin at `start`, in rising order. It leaves out those that an
    /// earlier call with `visited` gave, so all calls together take time linear in the text.
    pub fn ends(
        &self,
        text: &[u8],
        start: usize,
        visited: &mut Visited,
        steps: &mut usize,
    ) -> Vec<usize> {
        let mut ends = Vec::new();
        let mut waiting = vec![(self.first, start)];
        while let Some((state, at)) = waiting.pop() {
            *steps += 1;
            if !visited.insert(at, state, self.states.len()) {
                continue;
            }
            match (&self.states[state], text.get(at)) {
                (State::Accept, _) => ends.push(at),
                (State::Byte(wanted, next), Some(byte)) if byte == wanted => {
                    waiting.push((*next, at + 1));
                }
                (State::Set(set, next), Some(&byte)) if set[usize::from(byte)] => {
                    waiting.push((*next, at + 1));
                }
                (State::LineStart(next), _) if at == 0 || text[at - 1] == b'\n' => {
                    waiting.push((*next, at));
                }
                (State::LineEnd(next), None | Some(b'\n')) => waiting.push((*next, at)),
                (State::Either(one, other), _) => {
                    waiting.push((*one, at));
                    waiting.push((*other, at));
                }
                _ => {}
            }
        }
        ends.sort_unstable();
        ends
    }
}
