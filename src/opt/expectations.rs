//! `--verify-diagnostics`: holding errors against comments such as `expected-error @+1 {{text}}`.

use regex_lite::Regex;

use crate::{Diagnostic, Result, Source, SourcePosition, bail};

const SEVERITIES: [&str; 4] = ["error", "note", "warning", "remark"];

struct Expectation {
    severity: &'static str,
    /// `None` is `@unknown`: no line of this file.
    line: Option<u32>,
    pattern: Regex,
    text: String,
    written_at: SourcePosition,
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
            each.severity == severity && each.line == line && each.pattern.is_match(message)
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
    let lines: Vec<_> =
        source.lines().map(|(number, line)| (number, String::from_utf8_lossy(line))).collect();
    let mut expectations = Vec::new();
    for (index, (number, line)) in lines.iter().enumerate() {
        let Some(found) = comment(line) else { continue };
        let written_at = SourcePosition::new(source.name(), *number, found.column as u32 + 1);
        let is_code = |(_, line): &&(u32, _)| comment(std::ops::Deref::deref(line)).is_none();
        let target = match found.designator {
            "" => Some(Some(*number)),
            "@unknown" => Some(None),
            "@above" => lines[..index].iter().rfind(is_code).map(|&(number, _)| Some(number)),
            "@below" => lines[index..].iter().find(is_code).map(|&(number, _)| Some(number)),
            offset => offset[1..]
                .parse()
                .ok()
                .and_then(|offset| number.checked_add_signed(offset))
                .map(Some),
        };
        let no_line = || {
            Diagnostic::new(format_args!("`{}` names no line", found.designator))
                .at(written_at.clone())
        };
        let (line, pattern) = (
            target.ok_or_else(no_line)?,
            pattern(&found).map_err(|error| error.at(written_at.clone()))?,
        );
        expectations.push(Expectation {
            severity: found.severity,
            line,
            pattern,
            text: found.text.to_owned(),
            written_at,
        });
    }
    Ok(expectations)
}

/// The text is literal, except that with `-re` what stands in `{{…}}` inside it is a regex.
fn pattern(comment: &Comment) -> Result<Regex> {
    let (mut pattern, mut rest) = (String::new(), comment.text);
    while let Some((literal, after)) = rest.split_once("{{").filter(|_| comment.is_regex) {
        let Some((regex, after)) = after.split_once("}}") else {
            bail!("a `{{{{` in this pattern is not closed")
        };
        pattern += &format!("{}(?:{regex})", regex_lite::escape(literal));
        rest = after;
    }
    Regex::new(&(pattern + &regex_lite::escape(rest)))
        .or_else(|error| bail!("this pattern is not valid: {error}"))
}
