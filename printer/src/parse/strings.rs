//! String literals.

use std::borrow::Cow;

use smalti_ir::{Diagnostic, Result};

use super::lexer::Lexer;

impl<'a> Lexer<'a> {
    /// The length of the string literal that comes next, with its quotes.
    fn string_length(&self) -> Result<usize> {
        let (text, start) = (self.rest(), self.offset);
        let mut length = 1;
        loop {
            length += text[length..]
                .iter()
                .take_while(|byte| !matches!(byte, b'"' | b'\\' | b'\n' | 0x0B | 0x0C))
                .count();
            length += match text[length..] {
                [b'"', ..] => return Ok(length + 1),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => 3,
                [b'\\', ..] => {
                    let error = self.error(start + length, "this is not an escape");
                    return Err(error.with_note(
                        r#"the escapes are \", \\, \n, \t and two hex digits, as in \0D"#,
                    ));
                }
                _ => {
                    return Err(
                        self.error(start + length, "the string has no closing quote on its line")
                    );
                }
            };
        }
    }

    pub fn string(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let length = self.string_length()?;
        Ok(unescape(&self.advance(length)[1..length - 1]))
    }
}

/// The content of a string literal whose escapes are known to be valid.
fn unescape(mut text: &[u8]) -> Cow<'_, [u8]> {
    if memchr::memchr(b'\\', text).is_none() {
        return text.into();
    }
    let mut content = Vec::with_capacity(text.len());
    loop {
        let (byte, rest) = match text {
            [] => return content.into(),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] => (*byte, rest),
            [b'\\', high, low, rest @ ..] => (hex_byte([*high, *low]).unwrap_or(0), rest),
            [byte, rest @ ..] => (*byte, rest),
        };
        content.push(byte);
        text = rest;
    }
}

fn hex_byte(digits: [u8; 2]) -> Option<u8> {
    let [high, low] = digits.map(|digit| char::from(digit).to_digit(16));
    Some((high? << 4 | low?) as u8)
}

/// The bytes that a string of the form `0x0A1B…` stands for.
pub(super) fn hex_bytes(text: &[u8]) -> Result<Vec<u8>> {
    let bytes = match text.strip_prefix(b"0x").map(<[u8]>::as_chunks) {
        Some((pairs, [])) => pairs.iter().copied().map(hex_byte).collect(),
        _ => None,
    };
    bytes.ok_or_else(|| {
        Diagnostic::new("expected a string of `0x` and two hex digits for each byte")
    })
}
