//! The builtin types, attributes and locations, with all the corners of their syntax. And unregistered ops.

mod affine;
mod attributes;
mod locations;
mod types;
mod unregistered;

use super::maker::Maker;
use crate::Identifier;

/// Text that a printer might forget to quote, or a lexer might stop at.
const AWKWARD: [&str; 20] = [
    "a", "x.y", "_", "0", "$", "-", " ", "\"", "\\", "\n", "\0", "//", ">", "é", "loc", "true",
    "arg0", "0x", "{-#", "@",
];

impl Maker<'_> {
    pub(super) fn bytes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for _ in 0..self.below(4) {
            if self.one_in(4) {
                bytes.push(self.choices.word() as u8);
            } else {
                bytes.extend(self.pick(&AWKWARD).as_bytes());
            }
        }
        bytes
    }

    pub(super) fn identifier(&mut self) -> Identifier {
        let bytes = self.bytes();
        Identifier::new(&mut self.cx, bytes)
    }

    /// The dialect and the body of a type or attribute that no registered dialect has.
    fn opaque(&mut self) -> (Identifier, Identifier) {
        let body = self.pick(&["a", "a.b<1, [2]>", "", "\"}>\"", "(i1) -> {}", "a<b>c", "0 "]);
        (Identifier::new(&mut self.cx, "unregistered"), Identifier::new(&mut self.cx, body))
    }
}
