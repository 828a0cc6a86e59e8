//! The lines of a test that speak to lit: `RUN:`, `XFAIL:` and their kin.

use crate::testing::file_check::is_word_character;
use crate::{Diagnostic, Result, SourcePosition};

const KEYWORDS: [&str; 7] =
    ["RUN", "XFAIL", "REQUIRES", "UNSUPPORTED", "DEFINE", "REDEFINE", "ALLOW_RETRIES"];

/// A `RUN:` line, joined with those that continue it.
pub(super) struct RunLine {
    pub text: String,
    pub position: SourcePosition,
}

pub(super) struct Script {
    pub lines: Vec<RunLine>,
    /// Where the test says `XFAIL: *`.
    pub expects_failure: Option<SourcePosition>,
}

impl Script {
    pub fn read(name: &str, text: &str) -> Result<Self> {
        let mut script = Self { lines: Vec::new(), expects_failure: None };
        let mut unfinished: Option<RunLine> = None;
        for (number, line) in (1..).zip(text.lines()) {
            let Some((keyword, rest)) = split_keyword(line) else { continue };
            let position = SourcePosition::new(name, number, 1);
            match (keyword, rest.trim()) {
                (_, rest) if rest.contains('\r') => {
                    return Err(Diagnostic::new("lines must end in LF or CRLF").at(position));
                }
                ("RUN", command) => {
                    let mut run =
                        unfinished.take().unwrap_or(RunLine { text: String::new(), position });
                    if let Some(start) = command.strip_suffix('\\') {
                        run.text += start.trim_end();
                        run.text.push(' ');
                        unfinished = Some(run);
                    } else {
                        run.text += command;
                        script.lines.push(run);
                    }
                }
                ("XFAIL", "*") => script.expects_failure = Some(position),
                ("XFAIL", _) => {
                    let message = "`XFAIL:` takes only `*`, since there are no features to name";
                    return Err(Diagnostic::new(message).at(position));
                }
                _ => {
                    let message = format!("lit's `{keyword}:` is not supported");
                    return Err(Diagnostic::new(message).at(position));
                }
            }
        }
        if let Some(run) = unfinished {
            let message = "this `RUN:` line ends in `\\`, but no other follows it";
            return Err(Diagnostic::new(message).at(run.position));
        }
        if script.lines.is_empty() {
            let error = Diagnostic::new("this test has no `// RUN:` line")
                .with_note("a file that is no test belongs in `Inputs`, or is named `*.out.mlir`");
            return Err(error.at(SourcePosition::new(name, 1, 1)));
        }
        Ok(script)
    }
}

/// The first keyword on `line`, and what follows its colon.
pub(super) fn split_keyword(line: &str) -> Option<(&str, &str)> {
    line.match_indices(':').find_map(|(colon, _)| {
        let word = line[..colon].rsplit(|c| !is_word_character(c)).next()?;
        KEYWORDS.contains(&word).then(|| (word, &line[colon + 1..]))
    })
}
