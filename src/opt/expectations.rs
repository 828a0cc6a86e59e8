//! `--verify-diagnostics`: holding errors against comments such as `expected-error @+1 {{text}}`.

use regex_lite::{Regex, RegexBuilder};

use crate::{Diagnostic, Result, Source, SourcePosition, bail, ensure};

const SEVERITIES: [&str; 4] = ["error", "note", "warning", "remark"];

/// A part has one error at most, with its notes. Each expectation is held against each of them.
const MOST_EXPECTATIONS: usize = 32;

/// The time that a regex takes grows with its size times that of the message.
const LONGEST_REGEX: usize = 500;
const MOST_COMPILED_BYTES: usize = 32 << 10;

struct Expectation {
    severity: &'static str,
    /// `None` is `@unknown`: no line of this file.
    line: Option<u32>,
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

/// What is wrong, given the error that reading `source` gave. Notes need not be expected.
pub(super) fn check(source: Source, error: Option<&Diagnostic>) -> Vec<Diagnostic> {
    let mut expectations = match read(source) {
        Ok(expectations) => expectations,
        Err(malformed) => return vec![malformed],
    };
    let mut meet = |severity: &str, position: Option<&SourcePosition>, message: &str| {
        let line =
            position.filter(|position| position.file() == source.name()).map(SourcePosition::line);
        let met = |each: &Expectation| {
            each.severity == severity && each.line == line && each.matches(message)
        };
        expectations.iter().position(met).map(|index| expectations.remove(index)).is_some()
    };
    let mut problems = Vec::new();
    if let Some(error) = error {
        if !meet("error", error.position(), error.message()) {
            problems.push(
                Diagnostic::new(format_args!("unexpected error: {}", error.message()))
                    .at(error.position().cloned()),
            );
        }
        error.notes().iter().for_each(|note| {
            _ = meet("note", note.position().or(error.position()), note.message())
        });
    }
    problems.extend(expectations.into_iter().map(|unmet| {
        Diagnostic::new(format_args!(
            "the expected {} \"{}\" did not occur",
            unmet.severity, unmet.text
        ))
        .at(unmet.written_at)
    }));
    problems
}

/// A comment, split up.
struct Comment<'a> {
    severity: &'static str,
    is_regex: bool,
    designator: &'a str,
    text: &'a str,
    column: usize,
}

fn comment(line: &str) -> Option<Comment<'_>> {
    let column = line.find("expected-")?;
    let rest = &line[column + "expected-".len()..];
    let severity = SEVERITIES.into_iter().find(|severity| rest.starts_with(severity))?;
    let (head, text) = rest[severity.len()..].split_once("{{")?;
    let designator = head.strip_prefix("-re").unwrap_or(head).trim();
    let text = text.trim_end().strip_suffix("}}")?;
    let comment = Comment { severity, is_regex: head.starts_with("-re"), designator, text, column };
    (designator.is_empty() || designator.starts_with('@')).then_some(comment)
}

fn read(source: Source) -> Result<Vec<Expectation>> {
    let lines = source.lines().map(|(number, line)| (number, String::from_utf8_lossy(line)));
    let marked: Vec<_> =
        lines.filter(|(_, line)| comment(line).is_some()).take(MOST_EXPECTATIONS + 1).collect();
    let code_lines = || {
        let numbers = source.lines().map(|(number, _)| number);
        numbers.filter(|number| marked.binary_search_by_key(number, |line| line.0).is_err())
    };
    let mut expectations = Vec::new();
    for (number, line) in &marked {
        let Some(found) = comment(line) else { continue };
        let written_at = SourcePosition::new(source.name(), *number, (found.column + 1) as u32);
        let refusal = |message| Diagnostic::new(message).at(written_at.clone());
        if expectations.len() == MOST_EXPECTATIONS {
            let message = format!("too many expectations: the limit is {MOST_EXPECTATIONS}");
            let hint = "reading stops at the first error; give each its own part, with `--split-input-file`";
            return Err(refusal(message).with_note(hint));
        }
        let target = match found.designator {
            "" => Some(Some(*number)),
            "@unknown" => Some(None),
            "@above" => code_lines().take_while(|code| code < number).last().map(Some),
            "@below" => code_lines().find(|code| code > number).map(Some),
            offset => (offset[1..].parse().ok())
                .and_then(|offset| number.checked_add_signed(offset))
                .map(Some),
        };
        let line =
            target.ok_or_else(|| refusal(format!("`{}` names no line", found.designator)))?;
        let regex = found.is_regex.then(|| regex(found.text)).transpose();
        let regex = regex.map_err(|error| error.at(written_at.clone()))?;
        let (severity, text) = (found.severity, found.text.to_owned());
        expectations.push(Expectation { severity, line, regex, text, written_at });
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
