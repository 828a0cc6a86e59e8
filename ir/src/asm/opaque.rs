//! The text of an unregistered dialect's types and attributes, of which only the brackets are known.

use super::{AsmWriter, AsmWriterExt};
use crate::{Context, Identifier};

/// How far the bracket that `text` starts with reaches, or the opening mark that is not closed.
pub fn balanced_length(text: &[u8]) -> Result<usize, char> {
    let (mut end, mut open) = (0, Vec::new());
    loop {
        end += match (open.last(), &text[end..]) {
            (Some(b'"'), [b'\\', b'"' | b'\\' | b'n' | b't', ..]) => 2,
            (Some(b'"'), [b'\\', high, low, ..])
                if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() =>
            {
                3
            }
            (Some(b'"'), [b'"', ..])
            | (Some(b'<'), [b'>', ..])
            | (Some(b'['), [b']', ..])
            | (Some(b'('), [b')', ..])
            | (Some(b'{'), [b'}', ..]) => {
                open.pop();
                1
            }
            (Some(b'"'), [b'\\' | b'\n' | 0x0B | 0x0C, ..] | []) => return Err('"'),
            (Some(b'"'), _) => 1,
            (_, [b'-', b'>', ..]) => 2,
            (_, [mark @ (b'"' | b'<' | b'[' | b'(' | b'{'), ..]) => {
                open.push(*mark);
                1
            }
            (mark, [b'>' | b']' | b')' | b'}', ..] | []) => {
                return Err(mark.map_or('<', |&mark| mark.into()));
            }
            _ => 1,
        };
        if open.is_empty() {
            return Ok(end);
        }
    }
}

/// Writes `!dialect.body` if that reads back as the same body, and otherwise `!dialect<body>`.
pub(super) fn write_opaque(
    cx: &Context,
    out: &mut dyn AsmWriter,
    sigil: &str,
    dialect: Identifier,
    body: Identifier,
) {
    let body = body.as_bytes(cx);
    let name = body
        .iter()
        .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'))
        .count();
    let rest = &body[name..];
    let dotted = body.first().is_some_and(u8::is_ascii_alphabetic)
        && (rest.is_empty() || rest[0] == b'<' && balanced_length(rest) == Ok(rest.len()));
    out.write(sigil);
    out.write_bytes(dialect.as_bytes(cx));
    out.write(if dotted { "." } else { "<" });
    out.write_bytes(body);
    out.write(if dotted { "" } else { ">" });
}
