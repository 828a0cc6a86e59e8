//! Finding the directive on a line, such as `CHECK-NEXT: text`.

use super::flags::Flags;
use crate::{Result, bail, ensure};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// `CHECK`, or `CHECK-COUNT-n`, with how many times it must match.
    Plain(u32),
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

pub(crate) const SUFFIXES: [(&str, Kind); 6] = [
    ("NEXT", Kind::Next),
    ("SAME", Kind::Same),
    ("EMPTY", Kind::Empty),
    ("NOT", Kind::Not),
    ("DAG", Kind::Dag),
    ("LABEL", Kind::Label),
];

pub(super) struct Directive<'a> {
    pub prefix: &'a str,
    pub kind: Kind,
    pub is_literal: bool,
    /// From the prefix to the end of the line.
    pub written: &'a str,
    /// What follows the colon.
    pub pattern: &'a str,
}

pub(crate) fn is_word_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// The first directive on `line`, unless a comment prefix comes before it.
pub(super) fn find<'a>(line: &'a str, flags: &'a Flags) -> Result<Option<Directive<'a>>> {
    let mut written = line;
    loop {
        written = written.trim_start_matches(|c| !is_word_character(c));
        if written.is_empty() {
            return Ok(None);
        }
        let all = flags.prefixes.iter().chain(&flags.comment_prefixes);
        let longest = all.filter(|prefix| written.starts_with(*prefix)).max_by_key(|it| it.len());
        if let Some(prefix) = longest {
            let rest = &written[prefix.len()..];
            if flags.comment_prefixes.contains(prefix) {
                if rest.starts_with(':') {
                    return Ok(None);
                }
            } else if let Some((kind, after)) = split_suffix(rest)?
                && let Some((is_literal, pattern)) = split_modifiers(after)
            {
                ensure!(!rest.starts_with('_'), "a `-` must follow `{prefix}`, and not a `_`");
                return Ok(Some(Directive { prefix, kind, is_literal, written, pattern }));
            }
        }
        written = written.trim_start_matches(is_word_character);
    }
}

fn split_suffix(text: &str) -> Result<Option<(Kind, &str)>> {
    let Some(text) = text.strip_prefix(['-', '_']) else { return Ok(Some((Kind::Plain(1), text))) };
    let rest = text.trim_start_matches(is_word_character);
    let suffix = &text[..text.len() - rest.len()];
    if let Some(count) = suffix.strip_prefix("COUNT-") {
        return match count.parse() {
            Ok(count @ 1..) if rest.starts_with([':', '{']) => Ok(Some((Kind::Plain(count), rest))),
            _ => bail!("a number above 0 and a colon must follow `-COUNT-`"),
        };
    }
    if let Some(other) = suffix.strip_prefix("NOT-").or(suffix.strip_suffix("-NOT")) {
        let is_combined =
            rest.starts_with(':') && ["DAG", "NEXT", "SAME", "EMPTY"].contains(&other);
        ensure!(!is_combined, "`-NOT` does not go with `-{other}`");
    }
    Ok(SUFFIXES.iter().find(|(name, _)| *name == suffix).map(|(_, kind)| (*kind, rest)))
}

/// Whether `text` opens with `{LITERAL}`, and what follows the colon.
fn split_modifiers(text: &str) -> Option<(bool, &str)> {
    if let Some(pattern) = text.strip_prefix(':') {
        return Some((false, pattern));
    }
    let (modifiers, pattern) = text.strip_prefix('{')?.split_once("}:")?;
    modifiers.split(',').all(|modifier| modifier.trim() == "LITERAL").then_some((true, pattern))
}
