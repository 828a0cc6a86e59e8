//! `--verify-diagnostics`: checking diagnostics against comments such as `expected-error @+1 {{text}}`.

use std::collections::HashMap;

use regex_lite::{Regex, RegexBuilder};

use smalti_printer::__private::numbered_lines;

use crate::{Diagnostic, Result, Source, SourcePosition, bail, ensure};

const SEVERITIES: [&str; 4] = ["error", "note", "warning", "remark"];

const MOST_EXPECTATIONS: usize = 1 << 15;
/// Each diagnostic is compared with every expectation for its line, so this bounds the time.
const MOST_FOR_ONE_LINE: usize = 32;

/// The time that a regex takes grows with its size times that of the message.
const LONGEST_REGEX: usize = 500;
const MOST_COMPILED_BYTES: usize = 32 << 10;

/// Which diagnostics need a comment that expects them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    All,
    OnlyExpected,
}

/// Those that are not met yet, by the line that they are for. `None` is `@unknown`: no line of this file.
type Expectations = HashMap<Option<u32>, Vec<Expectation>>;

struct Expectation {
    severity: &'static str,
    /// Without one, `text` is literal.
    regex: Option<Regex>,
    text: String,
    written_at: SourcePosition,
}

impl Expectation {
    fn matches(&self, message: &str) -> bool {
        match &self.regex {
            Some(regex) => regex.is_match(message),
            None => message.contains(&self.text),
        }
    }
}

/// What is wrong, given the diagnostics that `source` gave. Notes need not be expected.
pub(super) fn check(
    source: Source,
    diagnostics: &[Diagnostic],
    strictness: Strictness,
) -> Vec<Diagnostic> {
    let mut expectations = match read(source) {
        Ok(expectations) => expectations,
        Err(malformed) => return vec![malformed],
    };
    let mut meet = |severity: &str, position: Option<&SourcePosition>, message: &str| {
        let line =
            position.filter(|position| position.file() == source.name()).map(SourcePosition::line);
        let Some(waiting) = expectations.get_mut(&line) else { return false };
        let is_met = |each: &Expectation| each.severity == severity && each.matches(message);
        let Some(index) = waiting.iter().position(is_met) else { return false };
        waiting.remove(index);
        true
    };
    let mut problems = Vec::new();
    for diagnostic in diagnostics {
        let (severity, position) = (diagnostic.severity(), diagnostic.position());
        let was_expected = meet(severity.name(), position, diagnostic.message());
        if !was_expected && strictness == Strictness::All {
            let message = format!("unexpected {severity}: {}", diagnostic.message());
            problems.push(Diagnostic::new(message).at(position.cloned()));
        }
        for note in diagnostic.notes() {
            meet("note", note.position().or(position), note.message());
        }
    }
    let mut unmet: Vec<_> = expectations.into_values().flatten().collect();
    unmet.sort_by_key(|expectation| expectation.written_at.line());
    for Expectation { severity, text, written_at, .. } in unmet {
        let message = format!("the expected {severity} \"{text}\" did not occur");
        problems.push(Diagnostic::new(message).at(written_at));
    }
    problems
}

/// A comment, split up.
pub(super) struct Comment<'a> {
    severity: &'static str,
    is_regex: bool,
    designator: &'a str,
    text: &'a str,
    column: usize,
}

pub(super) fn comment(line: &str) -> Option<Comment<'_>> {
    let column = line.find("expected-")?;
    let rest = &line[column + "expected-".len()..];
    let severity = SEVERITIES.into_iter().find(|severity| rest.starts_with(severity))?;
    let (head, text) = rest[severity.len()..].split_once("{{")?;
    let designator = head.strip_prefix("-re").unwrap_or(head).trim();
    let text = text.trim_end().strip_suffix("}}")?;
    let comment = Comment { severity, is_regex: head.starts_with("-re"), designator, text, column };
    (designator.is_empty() || designator.starts_with('@')).then_some(comment)
}

fn read(source: Source) -> Result<Expectations> {
    let mut marked = Vec::new();
    let (mut first_line, mut last_line) = (u32::MAX, 0);
    for (number, line) in numbered_lines(source) {
        (first_line, last_line) = (first_line.min(number), number);
        let line = String::from_utf8_lossy(line);
        let Some(found) = comment(&line) else { continue };
        let written_at = SourcePosition::new(source.name(), number, (found.column + 1) as u32);
        if marked.len() == MOST_EXPECTATIONS {
            let message = format!("too many expectations: the limit is {MOST_EXPECTATIONS}");
            return Err(Diagnostic::new(message).at(written_at));
        }
        marked.push((written_at, line));
    }

    let mut expectations = Expectations::new();
    // `@above` and `@below` look past the other expectations of a run of lines.
    for run in marked.chunk_by(|(a, _), (b, _)| a.line() + 1 == b.line()) {
        let above = run[0].0.line().checked_sub(1).filter(|&line| line >= first_line);
        let below = run[run.len() - 1].0.line().checked_add(1).filter(|&line| line <= last_line);
        for (written_at, line) in run {
            let Some(found) = comment(line) else { continue };
            let refusal = |message| Diagnostic::new(message).at(written_at.clone());
            // The outer `None` is a designator that names no line, and the inner one is `@unknown`.
            let target = match found.designator {
                "" => Some(Some(written_at.line())),
                "@unknown" => Some(None),
                "@above" => above.map(Some),
                "@below" => below.map(Some),
                offset => (offset[1..].parse().ok())
                    .and_then(|offset| written_at.line().checked_add_signed(offset))
                    .map(Some),
            };
            let line =
                target.ok_or_else(|| refusal(format!("`{}` names no line", found.designator)))?;
            let waiting = expectations.entry(line).or_default();
            if waiting.len() == MOST_FOR_ONE_LINE {
                return Err(refusal(format!(
                    "too many expectations for one line: the limit is {MOST_FOR_ONE_LINE}"
                )));
            }
            let regex = found.is_regex.then(|| regex(found.text)).transpose();
            waiting.push(Expectation {
                severity: found.severity,
                regex: regex.map_err(|error| error.at(written_at.clone()))?,
                text: found.text.to_owned(),
                written_at: written_at.clone(),
            });
        }
    }
    Ok(expectations)
}

/// What stands in `{{…}}` inside `text` is a regex, and the rest is literal.
fn regex(text: &str) -> Result<Regex> {
    ensure!(
        text.len() <= LONGEST_REGEX,
        "this pattern is too long: the limit is {LONGEST_REGEX} bytes"
    );
    let (mut pattern, mut rest) = (String::new(), text);
    while let Some((literal, after)) = rest.split_once("{{") {
        let Some((regex, after)) = after.split_once("}}") else {
            bail!("a `{{{{` in this pattern is not closed")
        };
        pattern += &format!("{}(?:{regex})", regex_lite::escape(literal));
        rest = after;
    }
    RegexBuilder::new(&(pattern + &regex_lite::escape(rest)))
        .size_limit(MOST_COMPILED_BYTES)
        .build()
        .or_else(|error| bail!("this pattern is not valid: {error}"))
}
