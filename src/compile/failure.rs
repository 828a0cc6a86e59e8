//! From what a failing Triton printed to a diagnostic.
//!
//! Triton's exceptions say little more than that a stage failed. The cause is in the log, among a
//! dump of the module, in the words of whichever part found it:
//!
//! | Part | Its line |
//! |---|---|
//! | A pass | `src/k.rs:8:9: error: …`, and then lines with `note:` |
//! | The parser, and the translation to LLVM | `loc(…"src/k.rs":8:9…): error: …` |
//! | LLVM, or a failed assertion | `LLVM ERROR: …`, or ``…: Assertion `…' failed.`` |
//! | ptxas, in the exception | `ptxas k.ptx, line 39; error   : …` |

use std::collections::BTreeSet;
use std::fs;

use regex_lite::Regex;

use super::child::Finished;
use crate::builtin::ModuleOp;
use crate::{Context, Diagnostic, LocationKind, SourcePosition, WalkOrder};

/// What follows every failure of a pass, whatever its cause.
const PIPELINE_FAILED: &str = "Failures have been detected";

/// `text` is the module as Triton got it.
pub(super) fn explain(
    cx: &Context,
    module: ModuleOp,
    text: &str,
    finished: &Finished,
) -> Diagnostic {
    let reader = Reader { sources: Sources::of(cx, module), text, finished };
    let exception = finished.exception();
    let cause = exception.as_deref().and_then(|exception| reader.ptxas_error(exception));
    let cause = cause.or_else(|| reader.first_logged_error());
    match (cause, exception) {
        (Some(cause), Some(_)) => cause.into_diagnostic("Triton cannot compile this"),
        (Some(cause), None) => {
            cause.into_diagnostic(&format!("Triton aborted ({})", finished.status))
        }
        (None, Some(exception)) => finished
            .quote_log(Diagnostic::new(format_args!("Triton cannot compile this: {exception}"))),
        (None, None) => finished
            .quote_log(Diagnostic::new(format_args!("Triton aborted ({})", finished.status))),
    }
}

#[derive(Default)]
struct Cause {
    message: String,
    position: Option<SourcePosition>,
    notes: Vec<(Option<SourcePosition>, String)>,
}

impl Cause {
    fn into_diagnostic(self, headline: &str) -> Diagnostic {
        let mut error = Diagnostic::new(format_args!("{headline}: {}", self.message));
        for (position, note) in self.notes {
            error = error.with_note_at(position, note);
        }
        error.at(self.position)
    }
}

struct Reader<'a> {
    sources: Sources,
    text: &'a str,
    finished: &'a Finished,
}

impl Reader<'_> {
    fn first_logged_error(&self) -> Option<Cause> {
        // Indented lines quote the module or its source, where a string could say anything.
        let mut lines = self.finished.log.lines().filter(|line| !line.starts_with([' ', '\t']));
        let mut cause = lines.find_map(|line| self.error_in(line))?;
        for line in lines {
            let Some((place, note)) = line.split_once(": note: ") else { break };
            cause.notes.push((self.sources.spelled_as(place), note.trim().to_owned()));
        }
        Some(cause)
    }

    fn error_in(&self, line: &str) -> Option<Cause> {
        let unplaced = |message: &str| Cause { message: message.trim().into(), ..Cause::default() };
        if let Some(message) = line.strip_prefix("LLVM ERROR: ").or(line.strip_prefix("error: ")) {
            return Some(unplaced(message));
        }
        let Some((place, message)) = line.split_once(": error: ") else {
            return line.find("Assertion `").map(|start| unplaced(&line[start..]));
        };
        if message.starts_with(PIPELINE_FAILED) {
            return None;
        }
        let mut cause = unplaced(message);
        if let Some(unread) = self.unparsed_line(place) {
            cause.position = self.sources.first_quoted_in(unread);
            cause.notes.push((None, format!("it cannot read `{}`", unread.trim())));
        } else {
            cause.position = self.sources.spelled_as(place);
        }
        Some(cause)
    }

    /// The line of the module's text that `place` names. Only the parser knows of those lines.
    fn unparsed_line(&self, place: &str) -> Option<&str> {
        let found = pattern(r#"smalti-\w+[/\\]+kernel\.ttir"?:(\d+):\d+"#).captures(place)?;
        let number: usize = found[1].parse().ok()?;
        self.text.lines().nth(number.checked_sub(1)?)
    }

    fn ptxas_error(&self, exception: &str) -> Option<Cause> {
        let found = pattern(r"(?m)^ptxas\S* (?:.*, line (\d+); )?(?:error|fatal) *: (.*)")
            .captures(exception)?;
        let line = found.get(1).and_then(|line| line.as_str().parse().ok());
        let position = line.and_then(|line| self.source_of_ptx_line(line));
        Some(Cause { message: format!("ptxas: {}", &found[2]), position, notes: Vec::new() })
    }

    /// Follows the last `.loc` before a line of the PTX that ptxas refused.
    fn source_of_ptx_line(&self, line: usize) -> Option<SourcePosition> {
        let mut paths =
            fs::read_dir(self.finished.folder()).ok()?.flatten().map(|file| file.path());
        let path =
            paths.find(|path| path.extension().is_some_and(|extension| extension == "ptx"))?;
        let ptx = fs::read_to_string(path).ok()?;
        let before = ptx.lines().take(line);
        let directive =
            before.filter_map(|line| line.trim_start().strip_prefix(".loc\t")).last()?;
        // The first number is a file, which is the kernel's even for an op from another.
        let mut numbers = directive.split([' ', '\t', ',']).skip(1).map(str::parse);
        self.sources.only_one_at(numbers.next()?.ok()?, numbers.next()?.ok()?)
    }
}

/// Every line, column and file that the module's locations mention. A position in the log counts
/// only if it is one of these, since Triton also names files of its own.
struct Sources(BTreeSet<(u32, u32, String)>);

impl Sources {
    fn of(cx: &Context, module: ModuleOp) -> Self {
        let mut places = BTreeSet::new();
        for op in module.walk(cx, WalkOrder::Pre) {
            // The closure always gives `None`, so that `find_map` visits every part of the location.
            op.location(cx).find_map(cx, |kind| {
                let (file, (line, column)) = match *kind {
                    LocationKind::File { file, line, column } => (file, (line, column)),
                    LocationKind::FileRange { file, range } => (file, range.start()),
                    _ => return None,
                };
                places.insert((line, column, file.to_string_lossy(cx).into()));
                None::<()>
            });
        }
        Self(places)
    }

    fn find(&self, file: &str, line: &str, column: &str) -> Option<SourcePosition> {
        let (line, column) = (line.parse().ok()?, column.parse().ok()?);
        let is_known = self.0.contains(&(line, column, file.to_owned()));
        is_known.then(|| SourcePosition::new(file, line, column))
    }

    /// For `file:line:column` or `loc(…)`.
    fn spelled_as(&self, place: &str) -> Option<SourcePosition> {
        if place.starts_with("loc(") {
            return self.first_quoted_in(place);
        }
        let (rest, column) = place.rsplit_once(':')?;
        let (file, line) = rest.rsplit_once(':')?;
        self.find(file, line, column)
    }

    /// The first `"file":line:column` in `text`. The locations of LLVM's dialect carry attributes
    /// that only Triton can parse, so the rest is skipped.
    fn first_quoted_in(&self, text: &str) -> Option<SourcePosition> {
        let found = pattern(r#"("[^"]*"):(\d+):(\d+)"#).captures(text)?;
        let cx = &mut Context::with_dialects(&[]);
        let file = crate::parse_attr(cx, &found[1]).ok()?;
        self.find(file.cast(cx)?, &found[2], &found[3])
    }

    fn only_one_at(&self, line: u32, column: u32) -> Option<SourcePosition> {
        let mut places = self.0.iter().filter(|place| (place.0, place.1) == (line, column));
        match (places.next(), places.next()) {
            (Some((_, _, file)), None) => Some(SourcePosition::new(file, line, column)),
            _ => None,
        }
    }
}

fn pattern(text: &'static str) -> Regex {
    Regex::new(text).expect("the patterns of this file are valid")
}
