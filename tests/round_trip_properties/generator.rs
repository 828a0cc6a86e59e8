//! The source of every decision about the generated IR.

use proptest::collection::vec;
use proptest::prelude::*;
use smalti::{Context, Identifier};

/// Numbers to draw decisions from. Zero always picks the simplest case, and is what a tape that has
/// run out gives, so shrinking the tape shrinks the IR.
pub fn tapes(length: usize) -> impl Strategy<Value = Vec<u32>> {
    vec(any::<u32>(), 0..length)
}

/// A context that knows our dialects, and keeps all others.
pub fn context() -> Context {
    let mut cx = smalti::context();
    cx.allow_unregistered_dialects(true);
    cx
}

pub struct Generator {
    pub cx: Context,
    tape: std::vec::IntoIter<u32>,
}

/// Text that a printer might forget to quote, or a lexer might stop at.
const AWKWARD: [&str; 20] = [
    "a", "x.y", "_", "0", "$", "-", " ", "\"", "\\", "\n", "\0", "//", ">", "é", "loc", "true",
    "arg0", "0x", "{-#", "@",
];

impl Generator {
    pub fn new(tape: Vec<u32>) -> Self {
        Self { cx: context(), tape: tape.into_iter() }
    }

    pub fn word(&mut self) -> u32 {
        self.tape.next().unwrap_or(0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.word()) * bound as u64) >> 32) as usize
    }

    pub fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| make(self))
    }

    pub fn up_to<T>(&mut self, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| make(self)).collect()
    }

    /// Any 128 bits, often with long runs of zeros or ones at either end.
    pub fn bits(&mut self) -> i128 {
        let word = i128::from(self.word() as i32);
        let noise = word.wrapping_mul(0x2360_ED05_1FC6_5DA4_4385_DF64_9FCC_F645);
        match self.below(4) {
            0 => word >> 30,
            1 => noise >> self.below(128),
            2 => noise << self.below(128),
            _ => noise,
        }
    }

    pub fn bytes(&mut self) -> Vec<u8> {
        let pieces = self.up_to(3, |this| match this.below(4) {
            3 => vec![this.word() as u8],
            _ => this.pick(&AWKWARD).into(),
        });
        pieces.concat()
    }

    pub fn identifier(&mut self) -> Identifier {
        let bytes = self.bytes();
        Identifier::new(&mut self.cx, bytes)
    }

    /// The dialect and the body of a type or attribute that no registered dialect has.
    pub fn opaque(&mut self) -> (Identifier, Identifier) {
        let body = self.pick(&["a", "a.b<1, [2]>", "", "\"}>\"", "(i1) -> {}", "a<b>c", "0 "]);
        (Identifier::new(&mut self.cx, "test"), Identifier::new(&mut self.cx, body))
    }
}
