//! The text that is checked.

use std::borrow::Cow;

use super::flags::Flags;
use crate::{Source, SourcePosition};

pub(super) struct Input<'a> {
    name: &'a str,
    pub text: Vec<u8>,
    /// The text in lower case, if case is ignored.
    lower_case: Option<Vec<u8>>,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>, flags: &Flags) -> Self {
        let text = normalize(source.text(), flags);
        let lower_case = flags.ignore_case.then(|| text.to_ascii_lowercase());
        Self { name: source.name(), text, lower_case }
    }

    /// What patterns are held against.
    pub fn folded(&self) -> &[u8] {
        self.lower_case.as_ref().unwrap_or(&self.text)
    }

    /// Makes `text` fit to be held against [`folded`](Self::folded).
    pub fn fold<'t>(&self, text: Cow<'t, [u8]>) -> Cow<'t, [u8]> {
        if self.lower_case.is_some() { text.to_ascii_lowercase().into() } else { text }
    }

    pub fn line_start(&self, offset: usize) -> usize {
        memchr::memrchr(b'\n', &self.text[..offset]).map_or(0, |newline| newline + 1)
    }

    pub fn line_end(&self, offset: usize) -> usize {
        memchr::memchr(b'\n', &self.text[offset..]).map_or(self.text.len(), |end| offset + end)
    }

    /// Its column is 1, since runs of blanks have been shortened.
    pub fn position(&self, offset: usize) -> SourcePosition {
        let line = 1 + memchr::memchr_iter(b'\n', &self.text[..offset]).count();
        SourcePosition::new(self.name, line as u32, 1)
    }
}

/// Turns CRLF into LF and, unless whitespace is strict, each run of spaces and tabs into one space.
pub(super) fn normalize(text: &[u8], flags: &Flags) -> Vec<u8> {
    let mut normal = Vec::with_capacity(text.len());
    for (index, &byte) in text.iter().enumerate() {
        match byte {
            b'\r' if text.get(index + 1) == Some(&b'\n') => {}
            b' ' | b'\t' if !flags.strict_whitespace => {
                if normal.last() != Some(&b' ') {
                    normal.push(b' ');
                }
            }
            _ => normal.push(byte),
        }
    }
    normal
}
