//! Showing diagnostics, each with its source line and a caret.

use std::ffi::OsString;
use std::io::Write;

use smalti_printer::__private::numbered_lines;

use crate::bytecode::is_bytecode;
use crate::{Diagnostic, Severity, Source, SourcePosition, SourceRange};

/// How much of a line is shown on either side of the caret.
const EXCERPT_RADIUS: usize = 120;

const MOST_NOTES: usize = 20;

/// Whether the environment, read by `variable`, lets a terminal have colour.
pub(super) fn allows_colour(variable: impl Fn(&'static str) -> Option<OsString>) -> bool {
    variable("NO_COLOR").is_none_or(|value| value.is_empty())
        && variable("TERM").is_none_or(|name| name != "dumb")
}

/// Input must not be able to start a new line, or to command the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}")
}

/// A message may have several lines. The later ones are indented, so that none passes for a diagnostic.
fn printable_lines(message: &str) -> String {
    message.lines().map(printable).collect::<Vec<_>>().join("\n  ")
}

/// The lines of a source, split once, since it may have a diagnostic on each.
#[derive(Default)]
struct Lines<'a> {
    file: &'a str,
    lines: Vec<(u32, &'a [u8])>,
}

impl<'a> Lines<'a> {
    fn of(source: Option<Source<'a>>) -> Self {
        match source {
            Some(source) if !is_bytecode(source.text()) => {
                Self { file: source.name(), lines: numbered_lines(source).collect() }
            }
            _ => Self::default(),
        }
    }

    fn at(&self, position: &SourcePosition) -> Option<&'a [u8]> {
        let index = self.lines.binary_search_by_key(&position.line(), |line| line.0).ok()?;
        let (_, line) = self.lines[index];
        (position.file() == self.file).then_some(line)
    }
}

pub(super) struct Reporter<'a> {
    tool: &'a str,
    sink: &'a mut dyn Write,
    colour: bool,
    has_failed: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(tool: &'a str, sink: &'a mut dyn Write) -> Self {
        Self { tool, sink, colour: false, has_failed: false }
    }

    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Shows `error` and its further errors.
    pub fn report(&mut self, error: &Diagnostic, source: Option<Source>) {
        self.report_as(error.severity().name(), error, source);
    }

    /// Like [`Reporter::report`], with `label` in the place of the word `error`.
    pub fn report_as(&mut self, label: &str, error: &Diagnostic, source: Option<Source>) {
        let lines = Lines::of(source);
        for each in std::iter::once(error).chain(error.further_errors()) {
            self.show(label, each, &lines);
        }
    }

    pub fn report_all(&mut self, diagnostics: &[Diagnostic], source: Option<Source>) {
        if diagnostics.is_empty() {
            return;
        }
        let lines = Lines::of(source);
        for diagnostic in diagnostics {
            self.show(diagnostic.severity().name(), diagnostic, &lines);
        }
    }

    fn show(&mut self, label: &str, diagnostic: &Diagnostic, lines: &Lines) {
        let style = match diagnostic.severity() {
            Severity::Error => "1;31",
            Severity::Warning => "1;35",
            _ => "1;34",
        };
        self.has_failed |= diagnostic.severity() == Severity::Error;
        let (position, range) = (diagnostic.position(), diagnostic.range());
        let mut text = if position.is_none() { format!("{}: ", self.tool) } else { String::new() };
        text +=
            &self.entry(&self.paint(style, label), position, range, diagnostic.message(), lines);
        let note_label = self.paint("1;36", "note");
        for note in diagnostic.notes().iter().take(MOST_NOTES) {
            text += &self.entry(&note_label, note.position(), None, note.message(), lines);
        }
        self.log(text);
    }

    /// Writes to standard error.
    pub fn log(&mut self, text: impl std::fmt::Display) {
        // If that fails, there is nowhere left to say so.
        _ = self.sink.write_all(text.to_string().as_bytes());
    }

    fn paint(&self, style: &str, text: &str) -> String {
        if self.colour { format!("\x1B[{style}m{text}\x1B[0m") } else { text.to_owned() }
    }

    fn entry(
        &self,
        label: &str,
        position: Option<&SourcePosition>,
        range: Option<SourceRange>,
        message: &str,
        lines: &Lines,
    ) -> String {
        let message = printable_lines(message);
        let Some(position) = position else { return format!("{label}: {message}\n") };
        let end_column = match range.map(SourceRange::end) {
            Some((line, column)) if line == position.line() => column,
            Some((line, _)) if line > position.line() => u32::MAX,
            _ => 0,
        };
        let excerpt = match lines.at(position) {
            Some(line) => self.excerpt(line, position.column() as usize, end_column as usize),
            None => String::new(),
        };
        let position = printable(&position.to_string());
        format!("{position}: {label}: {message}\n{excerpt}")
    }

    /// The line, with a caret under `column` and tildes up to `end_column`.
    fn excerpt(&self, line: &[u8], column: usize, end_column: usize) -> String {
        let caret = column.saturating_sub(1).min(line.len());
        let (start, end) =
            (caret.saturating_sub(EXCERPT_RADIUS), line.len().min(caret + EXCERPT_RADIUS));
        // With a zero in it, it is UTF-16 or no text at all.
        if line[start..end].contains(&0) {
            return String::new();
        }
        let printable = |bytes: &[u8]| printable(&String::from_utf8_lossy(bytes));
        let before =
            format!("{}{}", if start > 0 { "…" } else { "" }, printable(&line[start..caret]));
        let after =
            format!("{}{}", printable(&line[caret..end]), if end < line.len() { "…" } else { "" });
        let padding: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
        let marked = printable(&line[caret..end_column.saturating_sub(1).clamp(caret, end)]);
        let mark = format!("^{}", "~".repeat(marked.chars().count().saturating_sub(1)));
        format!("{before}{after}\n{padding}{}\n", self.paint("1;32", &mark))
    }
}

#[cfg(test)]
mod tests {
    use super::allows_colour;

    #[test]
    fn the_environment_can_forbid_colour() {
        let allows =
            |set: &str, value: &str| allows_colour(|name| (name == set).then(|| value.into()));
        assert!(allows("TERM", "xterm") && allows("NO_COLOR", ""));
        assert!(!allows("TERM", "dumb") && !allows("NO_COLOR", "0"));
    }
}
