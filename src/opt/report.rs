//! Showing errors, each with its source line and a caret.

use std::ffi::OsString;
use std::io::Write;

use crate::bytecode::is_bytecode;
use crate::{Diagnostic, Source, SourcePosition};

/// How much of a line is shown on either side of the caret.
const REACH: usize = 120;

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

pub(super) struct Reporter<'a> {
    tool: &'a str,
    sink: &'a mut dyn Write,
    colour: bool,
    has_reported: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(tool: &'a str, sink: &'a mut dyn Write) -> Self {
        Self { tool, sink, colour: false, has_reported: false }
    }

    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    pub fn has_reported(&self) -> bool {
        self.has_reported
    }

    pub fn report(&mut self, error: &Diagnostic, source: Option<Source>) {
        self.report_as("error", error, source);
    }

    pub fn report_as(&mut self, severity: &str, error: &Diagnostic, source: Option<Source>) {
        self.has_reported = true;
        let source = source.filter(|source| !is_bytecode(source.text()));
        let mut text =
            if error.position().is_none() { format!("{}: ", self.tool) } else { String::new() };
        text +=
            &self.entry(&self.paint("1;31", severity), error.position(), error.message(), source);
        for note in error.notes().iter().take(MOST_NOTES) {
            text +=
                &self.entry(&self.paint("1;36", "note"), note.position(), note.message(), source);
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
        severity: &str,
        position: Option<&SourcePosition>,
        message: &str,
        source: Option<Source>,
    ) -> String {
        let message = printable(message);
        let Some(position) = position else { return format!("{severity}: {message}\n") };
        let source = source.filter(|source| source.name() == position.file());
        let line =
            source.and_then(|source| source.lines().find(|&(number, _)| number == position.line()));
        // With a zero in it, it is UTF-16 or no text at all.
        let excerpt = line
            .filter(|(_, line)| !line.contains(&0))
            .map(|(_, line)| self.excerpt(line, position.column() as usize))
            .unwrap_or_default();
        let position = printable(&position.to_string());
        format!("{position}: {severity}: {message}\n{excerpt}")
    }

    fn excerpt(&self, line: &[u8], column: usize) -> String {
        let caret = column.saturating_sub(1).min(line.len());
        let (start, end) = (caret.saturating_sub(REACH), line.len().min(caret + REACH));
        let printable = |bytes: &[u8]| printable(&String::from_utf8_lossy(bytes));
        let before =
            format!("{}{}", if start > 0 { "…" } else { "" }, printable(&line[start..caret]));
        let after =
            format!("{}{}", printable(&line[caret..end]), if end < line.len() { "…" } else { "" });
        let padding: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
        format!("{before}{after}\n{padding}{}\n", self.paint("1;32", "^"))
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
