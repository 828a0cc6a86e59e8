//! Reads a file of directives.

use super::automaton::Automaton;
use super::directive::{self, Directive, Kind};
use super::flags::Flags;
use super::input::normalize;
use super::pattern::{Part, Pattern};
use super::pattern_reader::PatternReader;
use super::regex::Regex;
use super::variables::Variables;
use crate::{Diagnostic, Result, Source, SourcePosition, bail, ensure};

pub(super) struct Check {
    pub kind: Kind,
    pub pattern: Pattern,
    pub written: String,
    /// `None` is for `--implicit-check-not`.
    pub position: Option<SourcePosition>,
}

pub(crate) struct Checks {
    pub(super) written: Vec<Check>,
    pub(super) implicit: Vec<Check>,
    /// Those of `-D`.
    pub(super) variables: Variables,
}

impl Checks {
    pub fn read(source: Source, flags: &Flags) -> Result<Self> {
        let mut reader = PatternReader::new(flags);
        let mut checks =
            Self { written: Vec::new(), implicit: Vec::new(), variables: Variables::default() };
        for definition in &flags.definitions {
            reader.define(definition, &mut checks.variables)?;
        }
        for text in &flags.implicit_not {
            let text = text.trim_end_matches([' ', '\t']);
            ensure!(!text.is_empty(), "`--implicit-check-not` needs a pattern");
            let (pattern, written) =
                (reader.read(text, None, false)?, format!("--implicit-check-not={text}"));
            checks.implicit.push(Check { kind: Kind::Not, pattern, written, position: None });
        }

        let mut unused: Vec<_> = flags.prefixes.iter().map(String::as_str).collect();
        let mut has_anchor = false;
        let normal = normalize(source.text(), flags);
        for (number, line) in (1..).zip(String::from_utf8_lossy(&normal).split('\n')) {
            let position = SourcePosition::new(source.name(), number, 1);
            let place = |error: Diagnostic| error.at(position.clone());
            let Some(found) = directive::find(line, flags).map_err(place)? else { continue };
            let Directive { kind, prefix, written, .. } = found;
            if matches!(kind, Kind::Next | Kind::Same | Kind::Empty) && !has_anchor {
                let message = format!("`{written}` has no match before it to go on from");
                return Err(place(Diagnostic::new(message)));
            }
            has_anchor |= !matches!(kind, Kind::Not | Kind::Dag);
            unused.retain(|other| *other != prefix);
            let pattern = read_pattern(&found, number, flags, &mut reader).map_err(place)?;
            let written = written.to_owned();
            checks.written.push(Check { kind, pattern, written, position: Some(position) });
        }

        let may_be_unused = (flags.allow_unused_prefixes && !checks.written.is_empty())
            || (flags.has_default_prefix && !checks.implicit.is_empty());
        if let Some(prefix) = unused.first()
            && !may_be_unused
        {
            bail!("`{}` has no directive with the prefix `{prefix}`", source.name());
        }
        Ok(checks)
    }

    /// The numbers of the lines that hold directives.
    pub fn lines(&self) -> impl Iterator<Item = u32> {
        self.written.iter().filter_map(|check| check.position.as_ref()).map(SourcePosition::line)
    }
}

fn read_pattern(
    directive: &Directive,
    line: u32,
    flags: &Flags,
    reader: &mut PatternReader,
) -> Result<Pattern> {
    let Directive { kind, is_literal, mut pattern, .. } = *directive;
    if !(flags.strict_whitespace && flags.match_full_lines) {
        pattern = pattern.trim_matches([' ', '\t']);
    }
    let of_parts = |parts| Pattern { parts, definitions: Vec::new() };
    if kind == Kind::Empty {
        ensure!(pattern.is_empty(), "`-EMPTY` takes no pattern");
        let line_end = Part::Regex(Automaton::new(&Regex::LineEnd)?);
        return Ok(of_parts(vec![Part::Text(b"\n".into()), line_end]));
    }
    ensure!(!pattern.is_empty(), "this directive has no pattern");
    if is_literal {
        return Ok(of_parts(vec![Part::Text(pattern.into())]));
    }
    let pattern = reader.read(pattern, Some(line), flags.match_full_lines && kind != Kind::Not)?;
    ensure!(
        kind != Kind::Label || !pattern.has_variables(),
        "`-LABEL` can neither define nor use a variable, since labels are found first"
    );
    Ok(pattern)
}
