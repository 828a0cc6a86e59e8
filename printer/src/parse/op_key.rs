//! The text of an op without the names of its values, which is what the cache of ops goes by.
//!
//! Every op of a file is read through here, so the text is taken eight bytes at a time.

use smalti_ir::asm::{Position, UnresolvedOperand};

use super::lexer::{Lexer, sigil_name_length};
use super::text_cache::MAX_LENGTH;

#[derive(Default)]
pub(super) struct OpKey {
    /// The text, with the first byte of each word lowest. A word ends early after `%`, `(` or a line break.
    pub words: Vec<u64>,
    /// The names that were left out.
    pub names: Vec<UnresolvedOperand>,
}

impl OpKey {
    /// Steps over the op that comes next, on the guess that it runs up to its location or to the end of
    /// its line, and that each `%` starts an operand. Without a key, it leaves the lexer anywhere.
    #[inline]
    pub fn read(&mut self, lexer: &mut Lexer<'_>) -> Option<()> {
        let text = lexer.rest();
        self.words.clear();
        self.names.clear();
        let mut length = 0;
        while length < MAX_LENGTH {
            let word = u64::from_le_bytes(*text.get(length..)?.first_chunk()?);
            let stops = places_of(b'%', word) | places_of(b'(', word) | places_of(b'\n', word);
            if stops == 0 {
                self.words.push(word);
                length += 8;
                continue;
            }
            // The mask has all bits up to the lowest one of `stops`.
            self.words.push(word & (stops ^ (stops - 1)));
            let (before, stop) = text.split_at(length + stops.trailing_zeros() as usize / 8);
            length = before.len() + 1;
            match stop[0] {
                b'%' => {
                    let start = Position((lexer.offset + before.len()) as u32);
                    let name = sigil_name_length(stop)?;
                    self.names.push(UnresolvedOperand {
                        start,
                        length: name as u32,
                        result_number: 0,
                    });
                    length = before.len() + name;
                }
                b'(' if !before.ends_with(b" loc") => {}
                b'(' => {
                    lexer.advance(before.len() - " loc".len());
                    return Some(());
                }
                _ => {
                    lexer.advance(before.trim_ascii_end().len());
                    return self.add_next_token(lexer);
                }
            }
        }
        None
    }

    /// A syntax may look at the next line to see whether the op goes on.
    #[inline]
    fn add_next_token(&mut self, lexer: &Lexer<'_>) -> Option<()> {
        // Until it takes such a token, it can ask only for its first character.
        if let first @ (b'%' | b'"' | b'^' | b'}') = lexer.peek() {
            self.words.push(first.into());
            return Some(());
        }
        let keyword = lexer.peek_word();
        for chunk in keyword.chunks(8) {
            self.words.push(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
        (!keyword.is_empty()).then_some(())
    }

    #[inline]
    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: &u64| {
            (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
        };
        self.words.iter().fold(0, mix)
    }
}

/// The highest bit of the first byte of `word` that is `byte`, and maybe of some later bytes.
#[inline]
fn places_of(byte: u8, word: u64) -> u64 {
    let difference = word ^ u64::from_le_bytes([byte; 8]);
    difference.wrapping_sub(u64::from_le_bytes([1; 8]))
        & !difference
        & u64::from_le_bytes([0x80; 8])
}
