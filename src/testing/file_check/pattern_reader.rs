//! Reads a pattern: plain text, `{{regex}}`, `[[variable]]` and `[[#number]]`.

use std::collections::{HashMap, HashSet};

use super::automaton::Automaton;
use super::expression::Expression;
use super::flags::Flags;
use super::format::Format;
use super::pattern::{Definition, Part, Pattern};
use super::regex::{self, Regex};
use super::variables::{Variables, is_name};
use crate::{Result, bail, ensure};

/// Reads the patterns of one file, in order, since a name keeps its kind and its format.
pub(super) struct PatternReader<'a> {
    flags: &'a Flags,
    strings: HashSet<String>,
    formats: HashMap<String, Format>,
    /// What has been read of the current pattern.
    pattern: Pattern,
}

impl<'a> PatternReader<'a> {
    pub fn new(flags: &'a Flags) -> Self {
        let (strings, formats) = Default::default();
        Self { flags, strings, formats, pattern: Pattern::default() }
    }

    /// Reads what follows `-D`: `NAME=text` or `#NAME=expression`.
    pub fn define(&mut self, text: &str, variables: &mut Variables) -> Result<()> {
        let Some((name, value)) = text.split_once('=') else { bail!("`-D{text}` has no `=`") };
        let Some(name) = name.strip_prefix('#') else {
            self.declare(name, None)?;
            variables.strings.insert(name.to_owned(), value.into());
            return Ok(());
        };
        let (format, name) = split_format(name)?;
        let expression = Expression::parse(value, None)?;
        let format = self.format_of(format, &expression)?;
        self.declare(name.trim(), Some(format))?;
        variables.numbers.insert(name.trim().to_owned(), expression.evaluate(variables)?);
        Ok(())
    }

    pub fn read(&mut self, text: &str, line: Option<u32>, is_whole_line: bool) -> Result<Pattern> {
        let padding = if self.flags.strict_whitespace { "" } else { " *" };
        if is_whole_line {
            self.add_regex(&format!("^{padding}"))?;
        }
        let mut rest = text;
        while !rest.is_empty() {
            if let Some(inside) = rest.strip_prefix("{{") {
                let Some((regex, after)) = inside.split_once("}}") else {
                    bail!("a `{{{{` is not closed")
                };
                self.add_regex(regex)?;
                rest = after;
            } else if rest.starts_with("[[") && !rest.starts_with("[[[") {
                let (block, after) = split_block(&rest[2..])?;
                self.add_block(block, line)?;
                rest = after;
            } else {
                let opens = |pair: &[u8]| pair == b"{{" || pair == b"[[";
                let next = rest.as_bytes()[1..].windows(2).position(opens);
                let (plain, after) = rest.split_at(next.map_or(rest.len(), |next| next + 1));
                self.pattern.parts.push(Part::Text(plain.into()));
                rest = after;
            }
        }
        if is_whole_line {
            self.add_regex(&format!("{padding}$"))?;
        }
        Ok(std::mem::take(&mut self.pattern))
    }

    /// Each term of a sequence is a part of its own, since each in turn takes as much as it can.
    fn add_regex(&mut self, text: &str) -> Result<()> {
        let mut waiting = vec![regex::parse(text, self.flags.ignore_case)?];
        while let Some(regex) = waiting.pop() {
            match regex {
                Regex::Sequence(terms) => waiting.extend(terms.into_iter().rev()),
                Regex::Byte(byte) => self.pattern.parts.push(Part::Text(vec![byte])),
                _ => self.pattern.parts.push(Part::Regex(Automaton::new(&regex)?)),
            }
        }
        Ok(())
    }

    fn add_block(&mut self, block: &str, line: Option<u32>) -> Result<()> {
        if let Some(numeric) = block.strip_prefix('#') {
            return self.add_number(numeric, line);
        }
        if let Some(offset) = block.strip_prefix("@LINE") {
            let is_offset = offset.starts_with(['+', '-']) && offset[1..].parse::<u64>().is_ok();
            ensure!(offset.is_empty() || is_offset, "expected `@LINE`, `@LINE+n` or `@LINE-n`");
            return self.add_number(block, line);
        }
        if let Some((name, regex)) = block.split_once(':') {
            let first = self.pattern.parts.len();
            if !regex.is_empty() {
                self.add_regex(regex)?;
            }
            return self.add_definition(name, first, None);
        }
        check_name(block)?;
        let mut definitions = self.pattern.definitions.iter().rev();
        let part = match definitions.find(|each| each.name == block && each.format.is_none()) {
            Some(definition) => Part::Again(definition.parts.clone()),
            None => Part::Variable(block.to_owned()),
        };
        self.pattern.parts.push(part);
        Ok(())
    }

    /// Reads `%format, NAME: == expression`, of which every part is optional.
    fn add_number(&mut self, block: &str, line: Option<u32>) -> Result<()> {
        let (format, rest) = split_format(block)?;
        let (name, rest) = match rest.split_once(':') {
            Some((name, rest)) => (Some(name.trim()), rest.trim()),
            None => (None, rest.trim()),
        };
        let first = self.pattern.parts.len();
        let format = if rest.is_empty() {
            let format = format.unwrap_or(Format::UNSIGNED);
            self.add_regex(&format.regex())?;
            format
        } else {
            let expression = Expression::parse(rest.strip_prefix("==").unwrap_or(rest), line)?;
            let format = self.format_of(format, &expression)?;
            self.pattern.parts.push(Part::Number(expression, format));
            format
        };
        match name {
            Some(name) => self.add_definition(name, first, Some(format)),
            None => Ok(()),
        }
    }

    /// The format that is `stated`, or else that of the variables in `expression`.
    fn format_of(&self, stated: Option<Format>, expression: &Expression) -> Result<Format> {
        let mut chosen = stated;
        for name in expression.names() {
            ensure!(
                self.pattern.definitions.iter().all(|definition| definition.name != name),
                "`#{name}` cannot be used on the line that defines it"
            );
            let format = self.formats.get(name).copied().unwrap_or(Format::UNSIGNED);
            ensure!(
                stated.is_some() || chosen.is_none_or(|chosen| chosen == format),
                "the variables of this expression differ in format, so it must state one"
            );
            chosen = chosen.or(Some(format));
        }
        Ok(chosen.unwrap_or(Format::UNSIGNED))
    }

    fn add_definition(&mut self, name: &str, first: usize, format: Option<Format>) -> Result<()> {
        self.declare(name, format)?;
        let parts = first..self.pattern.parts.len();
        self.pattern.definitions.push(Definition { name: name.to_owned(), parts, format });
        Ok(())
    }

    fn declare(&mut self, name: &str, format: Option<Format>) -> Result<()> {
        check_name(name)?;
        if let Some(format) = format {
            ensure!(!self.strings.contains(name), "`{name}` is a string already");
            let earlier = self.formats.insert(name.to_owned(), format);
            ensure!(earlier.is_none_or(|it| it == format), "`#{name}` has another format already");
        } else {
            ensure!(!self.formats.contains_key(name), "`{name}` is a number already");
            self.strings.insert(name.to_owned());
        }
        Ok(())
    }
}

fn check_name(name: &str) -> Result<()> {
    ensure!(
        is_name(name),
        "`{name}` is not the name of a variable; for a plain `[[`, put `{{LITERAL}}` before the colon"
    );
    Ok(())
}

fn split_format(text: &str) -> Result<(Option<Format>, &str)> {
    match text.split_once(',') {
        // A comma after a parenthesis is between the arguments of a function.
        Some((format, rest)) if !format.contains('(') => {
            Ok((Some(Format::parse(format.trim())?), rest))
        }
        _ => Ok((None, text)),
    }
}

/// What stands before and after the `]]` that closes a block. A regex in it may hold brackets.
fn split_block(text: &str) -> Result<(&str, &str)> {
    let mut depth = 0usize;
    let mut bytes = text.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'[' => depth += 1,
            b']' if depth > 0 => depth -= 1,
            b']' if text[index..].starts_with("]]") => {
                return Ok((&text[..index], &text[index + 2..]));
            }
            b']' => break,
            _ => {}
        }
    }
    bail!("a `[[` is not closed; for a plain one, put `{{LITERAL}}` before the colon")
}
