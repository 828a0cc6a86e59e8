//! What follows the colon of a directive, and finding it in the input.

use std::borrow::Cow;
use std::ops::Range;

use super::automaton::Automaton;
use super::expression::Expression;
use super::format::Format;
use super::input::Input;
use super::search::{self, Piece};
use super::variables::Variables;
use crate::Result;

pub(super) enum Part {
    Text(Vec<u8>),
    Regex(Automaton),
    /// A variable of an earlier line.
    Variable(String),
    /// A variable of this line, by the parts that define it.
    Again(Range<usize>),
    Number(Expression, Format),
}

pub(super) struct Definition {
    pub name: String,
    pub parts: Range<usize>,
    /// `None` is for a string.
    pub format: Option<Format>,
}

#[derive(Default)]
pub(super) struct Pattern {
    pub parts: Vec<Part>,
    pub definitions: Vec<Definition>,
}

impl Pattern {
    /// The first match that lies in `region`. It sets the variables that the pattern defines.
    pub fn find(
        &self,
        input: &Input,
        region: Range<usize>,
        variables: &mut Variables,
    ) -> Result<Option<Range<usize>>> {
        let mut pieces = Vec::new();
        for part in &self.parts {
            pieces.push(match part {
                Part::Text(text) => Piece::Text(input.fold(Cow::Borrowed(text))),
                Part::Regex(automaton) => Piece::Regex(automaton),
                Part::Variable(name) => Piece::Text(input.fold(variables.string(name)?.into())),
                Part::Again(parts) => Piece::Again(parts.start, parts.end),
                Part::Number(expression, format) => {
                    let text = format.spell(expression.evaluate(variables)?)?;
                    Piece::Text(input.fold(text.into_bytes().into()))
                }
            });
        }
        // Variables that are empty would match anywhere, and so check nothing.
        if pieces.iter().all(|piece| matches!(piece, Piece::Text(text) if text.is_empty()))
            && self.definitions.is_empty()
        {
            return Ok(None);
        }
        let (text, folded) = (&input.text[region.clone()], &input.folded()[region.clone()]);
        let Some(bounds) = search::find(&pieces, text, folded)? else { return Ok(None) };
        for Definition { name, parts, format } in &self.definitions {
            let value = &text[bounds[parts.start]..bounds[parts.end]];
            match format {
                Some(format) => _ = variables.numbers.insert(name.clone(), format.value(value)?),
                None => _ = variables.strings.insert(name.clone(), value.to_vec()),
            }
        }
        Ok(Some(region.start + bounds[0]..region.start + bounds[self.parts.len()]))
    }

    /// Whether it uses or defines a variable.
    pub fn has_variables(&self) -> bool {
        self.definitions.iter().any(|definition| definition.format.is_none())
            || self.parts.iter().any(|part| matches!(part, Part::Variable(_) | Part::Number(..)))
    }

    pub fn uses(&self, name: &str) -> bool {
        self.parts.iter().any(|part| match part {
            Part::Variable(used) => used == name,
            Part::Number(expression, _) => expression.names().any(|used| used == name),
            _ => false,
        })
    }

    /// The text that it looks for, without its regexes.
    pub fn known_text(&self, variables: &Variables) -> Vec<u8> {
        let mut known = Vec::new();
        for part in &self.parts {
            match part {
                Part::Text(text) => known.extend(text),
                Part::Variable(name) => known.extend(variables.string(name).unwrap_or_default()),
                _ => {}
            }
        }
        known
    }
}
