//! What smalti's other commands do just as `smalti-opt` does.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

pub use smalti_printer::__private::{Spelling, parse_with_spelling};

pub use super::report::printable;
use super::report::{Reporter, allows_colour};
#[cfg(feature = "testing")]
pub use crate::testing::reduce::Reduction;
use crate::{Context, Diagnostic, Result, Source};

/// The name and the bytes of the file at `path`, or of standard input if that is `-`.
pub fn read_input(path: &Path) -> Result<(String, Vec<u8>)> {
    super::input::read((path != Path::new("-")).then_some(path), &mut io::stdin())
}

/// Replaces a file whole, or not at all.
pub fn write_file(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    super::destination::write(Some(path), &mut io::sink(), produce)
}

/// Whether standard output is a terminal that may have colour.
pub fn stdout_has_colour() -> bool {
    io::stdout().is_terminal() && allows_colour(std::env::var_os)
}

/// Shows an error on standard error, with its line of `source`.
pub fn report(tool: &str, severity: &str, error: &Diagnostic, source: Option<Source>) {
    with_reporter(tool, |reporter| reporter.report_as(severity, error, source));
}

/// Shows on standard error what has been emitted into `cx`.
pub fn report_emitted(tool: &str, cx: &Context, source: Source) {
    with_reporter(tool, |reporter| reporter.report_all(&cx.take_diagnostics(), Some(source)));
}

fn with_reporter(tool: &str, show: impl FnOnce(&mut Reporter)) {
    let mut stderr = io::stderr();
    let may_colour = stderr.is_terminal() && allows_colour(std::env::var_os);
    show(&mut Reporter::new(tool, &mut stderr).colour(may_colour));
}
