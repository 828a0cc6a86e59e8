//! Tokens, read on demand.
//!
//! There is no token stream: the parser asks whether a given thing comes next, which is one
//! comparison of bytes. After each token the lexer steps over spaces and comments.
//!
//! Inlining is forced only in optimised builds: in others it would swell the parser's frames until the
//! limits on nesting overflow the stack.

use std::borrow::Cow;
use std::fmt;

use smalti_ir::{Diagnostic, Result, SourceRange};

use super::word::starts_with;
use crate::Source;

const LETTER: u8 = 1;
const DIGIT: u8 = 2;
const DOLLAR_OR_DOT: u8 = 4;
const DASH: u8 = 8;
/// What may start a space or a comment.
const TRIVIA: u8 = 16;
/// What a bare identifier goes on with.
const WORD: u8 = LETTER | DIGIT | DOLLAR_OR_DOT;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => LETTER,
            b'0'..=b'9' => DIGIT,
            b'$' | b'.' => DOLLAR_OR_DOT,
            b'-' => DASH,
            0..=b' ' | b'/' => TRIVIA,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

#[inline]
fn is(byte: u8, classes: u8) -> bool {
    CLASSES[usize::from(byte)] & classes != 0
}

/// A number without its sign.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub text: &'a [u8],
    pub is_float: bool,
}

impl Number<'_> {
    pub fn is_hex(self) -> bool {
        self.text.starts_with(b"0x")
    }

    pub fn to_u64(self) -> Option<u64> {
        match self.text.strip_prefix(b"0x") {
            Some(digits) => u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok(),
            None => decimal(self.text),
        }
    }
}

/// The value of up to nine digits, if they are written as a printer would: without a leading zero.
#[inline]
pub(super) fn ordinal(digits: &[u8]) -> Option<u32> {
    match leading_ordinal(digits) {
        Some((value, length)) if length == digits.len() => Some(value),
        _ => None,
    }
}

/// The same for the digits that `text` starts with, and how many those are.
#[inline]
pub(super) fn leading_ordinal(text: &[u8]) -> Option<(u32, usize)> {
    let (mut value, mut length) = (0u32, 0);
    while let Some(digit @ b'0'..=b'9') = text.get(length) {
        value = value.wrapping_mul(10).wrapping_add(u32::from(digit - b'0'));
        length += 1;
    }
    (length == 1 || (2..=9).contains(&length) && text[0] != b'0').then_some((value, length))
}

/// The value of `digits`, if they are decimal digits and it fits.
#[inline]
pub(super) fn decimal(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0u64, |value, &digit| {
        value.checked_mul(10)?.checked_add(digit.is_ascii_digit().then(|| u64::from(digit - b'0'))?)
    })
}

/// The length of the name that `text` starts with, counting its sigil. A sigil alone is none.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn sigil_name_length(text: &[u8]) -> Option<usize> {
    let name = text.get(1..)?;
    let classes = if is(*name.first()?, DIGIT) { DIGIT } else { WORD | DASH };
    match name.iter().take_while(|&&byte| is(byte, classes)).count() {
        0 => None,
        length => Some(1 + length),
    }
}

/// A place that the lexer can go back to.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub offset: usize,
    last_end: usize,
    line: u32,
    line_start: usize,
}

pub(super) struct Lexer<'a> {
    pub source: Source<'a>,
    /// Where the next token starts.
    pub offset: usize,
    /// Where the last token ended.
    pub last_end: usize,
    line: u32,
    line_start: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let mut lexer =
            Self { source, offset: 0, last_end: 0, line: source.first_line, line_start: 0 };
        lexer.advance(0);
        lexer
    }

    #[inline]
    pub fn place(&self) -> Place {
        let Self { offset, last_end, line, line_start, .. } = *self;
        Place { offset, last_end, line, line_start }
    }

    pub fn return_to(&mut self, place: Place) {
        Place {
            offset: self.offset,
            last_end: self.last_end,
            line: self.line,
            line_start: self.line_start,
        } = place;
    }

    /// Goes back to the token that starts at `offset`.
    pub fn rewind(&mut self, offset: usize) {
        let text = self.source.text;
        if offset < self.line_start {
            let lines = memchr::memchr_iter(b'\n', &text[offset..self.line_start]).count();
            self.line = self.line.saturating_sub(lines as u32);
            self.line_start = memchr::memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1);
        }
        (self.offset, self.last_end) = (offset, offset);
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.source.text[self.offset..]
    }

    /// The byte at `ahead` from the next token's start, or 0 past the end.
    #[inline]
    pub fn byte(&self, ahead: usize) -> u8 {
        self.source.text.get(self.offset + ahead).copied().unwrap_or(0)
    }

    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(0)
    }

    pub fn at_end(&self) -> bool {
        self.offset == self.source.text.len()
    }

    /// The line and column of the next token.
    #[inline]
    pub fn line_and_column(&self) -> (u32, u32) {
        (self.line, (self.offset - self.line_start + 1) as u32)
    }

    /// The text from `start` to the end of the last token.
    pub fn since(&self, start: usize) -> &'a [u8] {
        &self.source.text[start..self.last_end]
    }

    /// The text from `start` through all that tells what the next token is.
    pub fn through_next_token(&self, start: usize) -> &'a [u8] {
        let length = match self.peek() {
            // Until it takes such a token, a syntax can ask only for its first character.
            b'%' | b'@' | b'^' | b'#' | b'!' | b'"' => 1,
            // One byte more shows that a word or a run of marks ends there.
            first if is(first, WORD) => self.end_of_run(0, WORD) + 1,
            _ => self.rest().iter().take_while(|byte| byte.is_ascii_punctuation()).count() + 1,
        };
        &self.source.text[start..self.source.text.len().min(self.offset + length)]
    }

    /// Takes a token of `length` bytes, which holds no line break.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn advance(&mut self, length: usize) -> &'a [u8] {
        let (token, after) = self.rest().split_at(length);
        self.last_end = self.offset + length;
        // Whether a space follows is hard to predict, so it is added rather than branched on.
        let space = usize::from(after.first() == Some(&b' '));
        self.offset = self.last_end + space;
        if after.get(space).is_some_and(|&byte| is(byte, TRIVIA)) {
            self.skip_trivia();
        }
        token
    }

    /// Takes `length` bytes that may hold line breaks.
    pub fn advance_over_lines(&mut self, length: usize) -> &'a [u8] {
        for newline in memchr::memchr_iter(b'\n', &self.rest()[..length]) {
            (self.line, self.line_start) = (self.line.saturating_add(1), self.offset + newline + 1);
        }
        self.advance(length)
    }

    #[inline(never)]
    fn skip_trivia(&mut self) {
        let text = self.source.text;
        let mut offset = self.offset;
        while let Some(&byte) = text.get(offset)
            && is(byte, TRIVIA)
        {
            offset += match byte {
                b' ' | b'\t' | b'\r' | 0 => 1,
                b'\n' => {
                    (self.line, self.line_start) = (self.line.saturating_add(1), offset + 1);
                    1 + leading_spaces(&text[offset + 1..])
                }
                b'/' if text.get(offset + 1) == Some(&b'/') => {
                    memchr::memchr2(b'\n', b'\r', &text[offset..]).unwrap_or(text.len() - offset)
                }
                _ => break,
            };
        }
        self.offset = offset;
    }

    /// Whether `token` comes next, and not only the start of a longer one.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn at(&self, token: &str) -> bool {
        match *token.as_bytes() {
            [b'-'] => self.peek() == b'-' && self.byte(1) != b'>',
            [b'{'] => self.peek() == b'{' && !self.rest().starts_with(b"{-#"),
            [mark] if !is(mark, LETTER) => self.peek() == mark,
            [first, ..] => {
                self.peek() == first
                    && starts_with(self.rest(), token.as_bytes())
                    && !(is(first, LETTER) && is(self.byte(token.len()), WORD))
            }
            [] => true,
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.at(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.missing(token)) }
    }

    #[cold]
    fn missing(&self, token: &str) -> Diagnostic {
        self.expected(format_args!("`{token}`"))
    }

    /// How far the bytes of `classes` go on from `from`.
    #[inline]
    fn end_of_run(&self, from: usize, classes: u8) -> usize {
        from + self.rest()[from..].iter().take_while(|&&byte| is(byte, classes)).count()
    }

    /// The bare identifier that comes next, which is empty if none does.
    #[inline]
    pub fn peek_word(&self) -> &'a [u8] {
        if is(self.peek(), LETTER) { &self.rest()[..self.end_of_run(1, WORD)] } else { &[] }
    }

    #[inline]
    pub fn word(&mut self) -> Option<&'a [u8]> {
        match self.peek_word().len() {
            0 => None,
            length => Some(self.advance(length)),
        }
    }

    /// The name that comes next with its sigil (`%`, `^`, `#` or `!`), which the caller has seen.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn peek_sigil_name(&self) -> Result<&'a [u8]> {
        match sigil_name_length(self.rest()) {
            Some(length) => Ok(&self.rest()[..length]),
            None => Err(self.lone_sigil()),
        }
    }

    #[cold]
    fn lone_sigil(&self) -> Diagnostic {
        self.error(self.offset, format_args!("a name must follow `{}`", char::from(self.peek())))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn sigil_name(&mut self, sigil: u8, what: &str) -> Result<&'a [u8]> {
        if self.peek() != sigil {
            return Err(self.expected(what));
        }
        let length = self.peek_sigil_name()?.len();
        Ok(self.advance(length))
    }

    /// The decimal digits that come next. A dimension is read so, since `0x4` is two of them.
    #[inline]
    pub fn digits(&mut self) -> &'a [u8] {
        self.advance(self.end_of_run(0, DIGIT))
    }

    #[inline]
    pub fn number(&mut self) -> Option<Number<'a>> {
        let mut length = self.end_of_run(0, DIGIT);
        if length == 0 {
            return None;
        }
        let is_float = self.byte(length) == b'.';
        if is_float {
            length = self.end_of_run(length + 1, DIGIT);
            let digits = length + 1 + usize::from(matches!(self.byte(length + 1), b'+' | b'-'));
            if matches!(self.byte(length), b'e' | b'E') && is(self.byte(digits), DIGIT) {
                length = self.end_of_run(digits, DIGIT);
            }
        } else if self.rest().starts_with(b"0x") && self.byte(2).is_ascii_hexdigit() {
            length =
                2 + self.rest()[2..].iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
        }
        Some(Number { text: self.advance(length), is_float })
    }

    pub fn word_or_string(&mut self, what: &str) -> Result<Cow<'a, [u8]>> {
        match self.word() {
            Some(word) => Ok(word.into()),
            None if self.peek() == b'"' => self.string(),
            None => Err(self.expected(what)),
        }
    }

    /// `@name` or `@"name"`
    pub fn symbol_name(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.peek() != b'@' {
            return Err(self.expected("a symbol, such as `@name`"));
        }
        if !(is(self.byte(1), LETTER) || self.byte(1) == b'"') {
            return Err(self.error(
                self.offset,
                "a symbol starts with a letter or `_`, or is written `@\"…\"`",
            ));
        }
        self.advance(1);
        self.word_or_string("a symbol")
    }

    #[cold]
    pub fn error(&self, offset: usize, message: impl fmt::Display) -> Diagnostic {
        self.locate(offset, Diagnostic::new(message))
    }

    #[cold]
    pub fn locate(&self, offset: usize, error: Diagnostic) -> Diagnostic {
        if error.position().is_some() {
            return error;
        }
        let error = match mended_float(self.source.text, offset) {
            Some(float) => error.with_note(format_args!("a float needs a `.`: write `{float}`")),
            None => error,
        };
        let position = self.source.position(offset);
        let (line, column) = (position.line(), position.column());
        let length = name_length(self.source.text.get(offset..).unwrap_or_default());
        if length == 0 {
            return error.at(position);
        }
        let end_column = column.saturating_add(length as u32);
        error.at(position).with_range(SourceRange::Columns { line, column, end_column })
    }

    /// Something is missing. If its line has ended, that line is blamed and not the next.
    #[cold]
    pub fn expected(&self, what: impl fmt::Display) -> Diagnostic {
        let line_ended = self.last_end > 0 && (self.last_end < self.line_start || self.at_end());
        let stray = !self.at_end() && !self.peek().is_ascii_graphic();
        self.expected_at(if line_ended && !stray { self.last_end } else { self.offset }, what)
    }

    #[cold]
    pub fn expected_at(&self, offset: usize, what: impl fmt::Display) -> Diagnostic {
        if self.at_end() {
            return self.error(offset, format_args!("expected {what}, but the text ends"));
        }
        let length = if is(self.peek(), WORD) || b"%^#!@".contains(&self.peek()) {
            self.end_of_run(1, WORD).min(40)
        } else {
            1
        };
        let ahead = String::from_utf8_lossy(&self.rest()[..self.rest().len().min(44)]);
        let found: String = ahead.chars().take(length).collect();
        let found =
            if self.peek().is_ascii_graphic() { found } else { found.escape_debug().to_string() };
        self.error(offset, format_args!("expected {what}, but found `{found}`"))
    }
}

/// The length of the exponent, such as `e-3`, that `text` starts with, or 0.
#[inline]
pub(super) fn exponent_length(text: &[u8]) -> usize {
    let start = match text {
        [b'e' | b'E', b'+' | b'-', ..] => 2,
        [b'e' | b'E', ..] => 1,
        _ => return 0,
    };
    match text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count() {
        0 => 0,
        digits => start + digits,
    }
}

/// `1.0e-3`, if `offset` is at the start or the exponent of `1e-3`. That is read as an integer and a
/// word, so an error may be at either.
fn mended_float(text: &[u8], offset: usize) -> Option<String> {
    let offset = offset + usize::from(text.get(offset) == Some(&b'-'));
    let (before, after) = text.split_at_checked(offset)?;
    let start = offset - before.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let end = offset + after.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let exponent = &text[end..end + exponent_length(&text[end..])];
    let previous = text[..start].last().copied().unwrap_or(b' ');
    if start == end || exponent.is_empty() || is(previous, WORD) || b"%^#!@".contains(&previous) {
        return None;
    }
    let sign = if previous == b'-' { "-" } else { "" };
    Some(format!("{sign}{}.0{}", super::shown(&text[start..end]), super::shown(exponent)))
}

/// The length of the word or the number that `text` starts with, with its sigil if it has one.
fn name_length(text: &[u8]) -> usize {
    let sigil = usize::from(text.first().is_some_and(|first| b"%^#!@".contains(first)));
    sigil + text[sigil..].iter().take_while(|&&byte| is(byte, WORD)).count()
}

/// Counts indentation, up to 16 spaces at once.
#[inline]
fn leading_spaces(text: &[u8]) -> usize {
    let spaces = u128::from_le_bytes([b' '; 16]);
    text.first_chunk()
        .map_or(0, |&chunk| (u128::from_le_bytes(chunk) ^ spaces).trailing_zeros() as usize / 8)
}
