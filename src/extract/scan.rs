//! Picking strings out of a text whose grammar is not known.

use crate::{Diagnostic, Result, SourcePosition, bail};

/// Where `word` starts in `text`.
pub fn occurrences(text: &[u8], word: &[u8]) -> impl Iterator<Item = usize> {
    text.windows(word.len()).enumerate().filter_map(move |(at, each)| (each == word).then_some(at))
}

pub fn contains(text: &[u8], word: &[u8]) -> bool {
    occurrences(text, word).next().is_some()
}

/// The bytes up to the closing quote. MLIR escapes a quote as `\22`, and HLO as `\"`.
pub fn unescape(mut literal: &[u8]) -> Result<Vec<u8>> {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    loop {
        let (byte, rest) = match literal {
            [b'"', ..] => return Ok(bytes),
            [] | [b'\n', ..] => bail!("the `backend_config` has no closing quote"),
            [b'\\', b'n', rest @ ..] => (b'\n', rest),
            [b'\\', b't', rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'\\' | b'"' | b'\''), rest @ ..] => (*byte, rest),
            [b'\\', high, low, rest @ ..] => match digit(high).zip(digit(low)) {
                Some((high, low)) => ((high * 16 + low) as u8, rest),
                None => bail!("the `backend_config` holds an unknown escape"),
            },
            [byte, rest @ ..] => (*byte, rest),
        };
        bytes.push(byte);
        literal = rest;
    }
}

/// An error from inside a kernel, made to point also to where the file has that kernel.
pub fn in_kernel(error: Diagnostic, kernel: Option<SourcePosition>) -> Diagnostic {
    match (error.position(), kernel) {
        (Some(_), Some(kernel)) => error.with_note_at(kernel, "in this kernel"),
        (None, kernel) => error.at(kernel),
        (Some(_), None) => error,
    }
}
