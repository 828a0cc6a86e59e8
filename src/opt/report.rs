//! Showing errors, each with its source line and a caret.

use std::io::Write;

use crate::{Diagnostic, Source, SourcePosition};

/// How much of a line is shown on either side of the caret.
const REACH: usize = 120;

pub(super) struct Reporter<'a> {
    tool: &'a str,
    sink: &'a mut dyn Write,
    colour: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(tool: &'a str, sink: &'a mut dyn Write, colour: bool) -> Self {
        Self { tool, sink, colour }
    }

    pub fn report(&mut self, error: &Diagnostic, source: Option<Source>) {
        let mut text =
            if error.position().is_none() { format!("{}: ", self.tool) } else { String::new() };
        text +=
            &self.entry(&self.paint("1;31", "error"), error.position(), error.message(), source);
        for note in error.notes() {
            text +=
                &self.entry(&self.paint("1;36", "note"), note.position(), note.message(), source);
        }
        // If errors cannot be written, there is nowhere left to say so.
        _ = self.sink.write_all(text.as_bytes());
    }

    /// Writes what is no error, but does not belong in the output either.
    pub fn log(&mut self, text: impl std::fmt::Display) {
        _ = self.sink.write_all(text.to_string().as_bytes());
    }

    fn paint(&self, style: &str, text: &str) -> String {
        if self.colour { format!("\x1B[{style}m{text}\x1B[0m") } else { text.to_owned() }
    }

    fn entry(
        &self,
        severity: &str,
        position: Option<&SourcePosition>,
        message: &str,
        source: Option<Source>,
    ) -> String {
        let Some(position) = position else { return format!("{severity}: {message}\n") };
        let source = source.filter(|source| source.name() == position.file());
        let line =
            source.and_then(|source| source.lines().find(|&(number, _)| number == position.line()));
        let excerpt = line
            .map(|(_, line)| self.excerpt(line, position.column() as usize))
            .unwrap_or_default();
        format!("{position}: {severity}: {message}\n{excerpt}")
    }

    fn excerpt(&self, line: &[u8], column: usize) -> String {
        let caret = column.saturating_sub(1).min(line.len());
        let (start, end) = (caret.saturating_sub(REACH), line.len().min(caret + REACH));
        let printable = |bytes: &[u8]| {
            String::from_utf8_lossy(bytes)
                .replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}")
        };
        let before =
            format!("{}{}", if start > 0 { "…" } else { "" }, printable(&line[start..caret]));
        let after =
            format!("{}{}", printable(&line[caret..end]), if end < line.len() { "…" } else { "" });
        let padding: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
        format!("{before}{after}\n{padding}{}\n", self.paint("1;32", "^"))
    }
}
