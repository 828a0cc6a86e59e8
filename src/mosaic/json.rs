//! As much of JSON as a `backend_config` needs.

use std::borrow::Cow;
use std::fmt::{self, Display};

use hifijson::token::Lex;
use hifijson::{Error, Expect, SliceLexer, value};

use crate::{Diagnostic, Result};

/// Real configs nest about five deep.
const DEPTH: usize = 128;

pub(super) type Json<'a> = value::Value<&'a str, Cow<'a, str>>;

/// The value that is all of `text`.
pub(super) fn parse(text: &[u8]) -> Result<Json<'_>> {
    let lexer = &mut SliceLexer::new(text);
    let value =
        lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(DEPTH, next, lexer));
    value.map_err(|error| refusal(&error, text, lexer))
}

/// The value that `text` starts with.
pub(super) fn parse_prefix(text: &[u8]) -> Result<Json<'_>> {
    let lexer = &mut SliceLexer::new(text);
    let next = lexer.ws_peek().ok_or(Error::Token(Expect::Value));
    let value = next.and_then(|next| value::parse_bounded(DEPTH, next, lexer));
    value.map_err(|error| refusal(&error, text, lexer))
}

fn refusal(error: &Error, text: &[u8], lexer: &SliceLexer) -> Diagnostic {
    let offset = text.len() - lexer.as_slice().len();
    Diagnostic::new(match error {
        Error::Depth => {
            format!("the `backend_config` is nested too deep: the limit is {DEPTH} levels")
        }
        _ => format!("the `backend_config` is not valid JSON: {error}, after {offset} bytes of it"),
    })
}

/// `None` unless `value` is an object with that field, and the field is not `null`.
pub(super) fn field<'v, 'a>(value: &'v Json<'a>, name: &str) -> Option<&'v Json<'a>> {
    let Json::Object(fields) = value else { return None };
    let (_, field) = fields.iter().rfind(|(key, _)| key == name)?;
    (!matches!(field, Json::Null)).then_some(field)
}

/// An object to be written. Its names and strings must need no escapes.
///
/// An older libtpu may not know a field, so what is unset, false or empty is left out.
#[derive(Default)]
pub(super) struct Object(Vec<String>);

impl Object {
    /// `value` must display as JSON.
    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.0.push(format!("\"{name}\":{value}"));
        self
    }

    pub fn string(self, name: &str, text: &str) -> Self {
        self.with(name, format_args!("\"{text}\""))
    }

    pub fn optional(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |object, value| object.with(name, value))
    }

    pub fn flag(self, name: &str, is_set: bool) -> Self {
        self.optional(name, is_set.then_some(true))
    }

    pub fn list(self, name: &str, elements: impl IntoIterator<Item = impl Display>) -> Self {
        let elements: Vec<_> = elements.into_iter().map(|each| each.to_string()).collect();
        self.optional(name, (!elements.is_empty()).then(|| format!("[{}]", elements.join(","))))
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0.join(","))
    }
}
