//! Text to be parsed.

use smalti_ir::{Result, SourcePosition, ensure};

/// Text to be parsed, with the name that locations and errors give it. A `&str` converts to one.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    pub(crate) name: &'a str,
    pub(crate) text: &'a [u8],
    pub(crate) first_line: u32,
}

impl<'a> Source<'a> {
    /// The text of the file `name`. Strings and comments in it may hold any bytes, and a UTF-8
    /// byte-order mark is passed over.
    pub fn new(name: &'a str, text: &'a (impl AsRef<[u8]> + ?Sized)) -> Self {
        let text = text.as_ref();
        Self { name, text: text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(text), first_line: 1 }
    }

    /// Says that the text is the part of its file that starts at `line`.
    #[must_use]
    pub fn starting_at_line(self, line: u32) -> Self {
        Self { first_line: line, ..self }
    }

    /// The file's name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The text.
    pub fn text(&self) -> &'a [u8] {
        self.text
    }

    pub(crate) fn position(&self, offset: usize) -> SourcePosition {
        let before = &self.text[..offset.min(self.text.len())];
        let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
        let line =
            self.first_line.saturating_add(memchr::memchr_iter(b'\n', before).count() as u32);
        SourcePosition::new(self.name, line, (before.len() - line_start + 1) as u32)
    }
}

impl<'a, T: AsRef<[u8]> + ?Sized> From<&'a T> for Source<'a> {
    fn from(text: &'a T) -> Self {
        Self::new("<string>", text)
    }
}

/// Each line, without its ending, and its number.
pub fn numbered_lines<'a>(source: Source<'a>) -> impl Iterator<Item = (u32, &'a [u8])> + use<'a> {
    let lines = source
        .text
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    (source.first_line..=u32::MAX).zip(lines)
}

/// Refuses text that is too long, or that is bytecode, or UTF-16, as PowerShell's `>` writes.
pub fn check_readable(source: Source<'_>) -> Result<()> {
    smalti_ir::ensure_limit!(
        u32::try_from(source.text.len()).is_ok(),
        "the text is too long: the limit is 4 GiB"
    );
    let is_utf16 = matches!(
        source.text,
        [0xFF, 0xFE, ..]
            | [0xFE, 0xFF, ..]
            | [1..=127, 0, 1..=127, 0, ..]
            | [0, 1..=127, 0, 1..=127, ..]
    );
    ensure!(!is_utf16, "the text is UTF-16; save it as UTF-8");
    ensure!(
        !source.text.starts_with(b"ML\xEFR"),
        "this is bytecode, not text; `read_module` takes both"
    );
    Ok(())
}
