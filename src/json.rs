//! Reading JSON. `subject` is what an error calls the text.

use std::borrow::Cow;

use hifijson::token::Lex;
use hifijson::{Error, SliceLexer, value};

use crate::{Diagnostic, Result};

/// Real inputs nest about five deep.
const DEPTH: usize = 128;

pub(crate) type Json<'a> = value::Value<&'a str, Cow<'a, str>>;

/// The value that is all of `text`.
pub(crate) fn parse<'a>(subject: &str, text: &'a [u8]) -> Result<Json<'a>> {
    let lexer = &mut SliceLexer::new(text);
    let value =
        lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(DEPTH, next, lexer));
    value.map_err(|error| refusal(subject, &error, text, lexer))
}

/// The value that `text` starts with.
#[cfg(feature = "tpu")]
pub(crate) fn parse_prefix<'a>(subject: &str, text: &'a [u8]) -> Result<Json<'a>> {
    let lexer = &mut SliceLexer::new(text);
    let next = lexer.ws_peek().ok_or(Error::Token(hifijson::Expect::Value));
    let value = next.and_then(|next| value::parse_bounded(DEPTH, next, lexer));
    value.map_err(|error| refusal(subject, &error, text, lexer))
}

fn refusal(subject: &str, error: &Error, text: &[u8], lexer: &SliceLexer) -> Diagnostic {
    let offset = text.len() - lexer.as_slice().len();
    Diagnostic::new(match error {
        Error::Depth => {
            format!("{subject} is nested too deep: the limit is {DEPTH} levels")
        }
        _ => format!("{subject} is not valid JSON: {error}, after {offset} bytes of it"),
    })
}

/// `None` unless `value` is an object with that field, and the field is not `null`.
pub(crate) fn field<'v, 'a>(value: &'v Json<'a>, name: &str) -> Option<&'v Json<'a>> {
    let Json::Object(fields) = value else { return None };
    let (_, field) = fields.iter().rfind(|(key, _)| key == name)?;
    (!matches!(field, Json::Null)).then_some(field)
}
