//! The source that hand-written syntax reads from.

use std::fmt;

use crate::{Attr, Context, Diagnostic, Dictionary, Identifier, Result, Sealed, Type};

/// A place in the text being parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position(#[doc(hidden)] pub u32);

/// Reads text. It always stands at the start of a token: spaces and comments are never seen.
/// [`AsmParserExt`] has the conveniences.
///
/// An error that is returned without a position is placed at the construct being read.
///
/// The trait is sealed.
pub trait AsmParser: Sealed {
    /// The context that is being read into.
    fn context(&self) -> &Context;

    /// The context, to intern what was read.
    fn context_mut(&mut self) -> &mut Context;

    /// Where the next token starts.
    fn position(&self) -> Position;

    /// Places `error` at `position`, unless it has a place already.
    fn locate(&self, position: Position, error: Diagnostic) -> Diagnostic;

    /// The error that `what` should have come next, as in "a type".
    fn expected(&self, what: &str) -> Diagnostic;

    /// Whether a keyword or punctuation comes next. `%`, `@`, `^`, `#`, `!` and `"` match the tokens
    /// that start with them.
    fn at(&self, token: &str) -> bool;

    /// Steps over a keyword or punctuation, if it comes next.
    fn eat(&mut self, token: &str) -> bool;

    /// [`AsmParser::eat`], where it is an error if the token does not come next. A source that makes its
    /// text up as it is read needs to know that.
    #[doc(hidden)]
    #[inline]
    fn eat_required(&mut self, token: &str) -> bool {
        self.eat(token)
    }

    /// Which of `names` comes next, as a bare word.
    #[doc(hidden)]
    fn peek_one_of(&self, names: &[&str]) -> Option<usize> {
        let keyword = self.peek_keyword()?;
        names.iter().position(|name| *name == keyword)
    }

    /// The bare word that comes next, if one does.
    fn peek_keyword(&self) -> Option<&str>;

    /// Whether an integer comes next.
    fn at_integer(&self) -> bool;

    /// Whether a type comes next.
    fn at_type(&self) -> bool;

    /// Whether an attribute comes next. A dictionary does not count, being an op's `attr-dict`.
    fn at_attr(&self) -> bool;

    /// Reads an integer.
    fn parse_integer(&mut self) -> Result<i64>;

    /// Reads an integer that has no sign, and may be too large for [`AsmParser::parse_integer`].
    fn parse_u64(&mut self) -> Result<u64>;

    /// Reads a float: a decimal with a point, or its bits in hex. A decimal that would round to
    /// infinity is an error.
    fn parse_f64(&mut self) -> Result<f64>;

    /// Reads a string literal.
    fn parse_string(&mut self) -> Result<Vec<u8>>;

    /// Reads `@name`.
    fn parse_symbol_name(&mut self) -> Result<Identifier>;

    /// Reads sizes that each have an `x` after them, such as `4x?x`. There may be none.
    fn parse_dimensions(&mut self) -> Result<Vec<i64>>;

    /// Reads one or more static sizes with an `x` between them, such as `4x8`.
    fn parse_shape(&mut self) -> Result<Vec<i64>>;

    /// Reads a type.
    fn parse_type(&mut self) -> Result<Type>;

    /// Reads an attribute.
    fn parse_attr(&mut self) -> Result<Attr>;

    /// Reads an attribute whose type is known, and so is not written.
    fn parse_attr_of_type(&mut self, ty: Type) -> Result<Attr>;

    /// Reads an attribute through `parse`, as one more level of nesting.
    #[doc(hidden)]
    fn parse_attr_with(
        &mut self,
        parse: &dyn Fn(&mut dyn AsmParser) -> Result<Attr>,
    ) -> Result<Attr>;

    /// Reads `{name = value, …}` if it comes next, and is otherwise empty.
    fn parse_optional_dictionary(&mut self) -> Result<Dictionary>;
}

/// Conveniences for every [`AsmParser`].
pub trait AsmParserExt: AsmParser {
    /// An error at `position`.
    fn error_at(&self, position: Position, message: impl fmt::Display) -> Diagnostic {
        self.locate(position, Diagnostic::new(message))
    }

    /// Steps over a keyword or punctuation, which must come next.
    #[inline]
    fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat_required(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"))) }
    }

    /// Reads an integer that must fit in `T`.
    fn parse_integer_as<T: TryFrom<i64>>(&mut self) -> Result<T> {
        let start = self.position();
        let value = self.parse_integer()?;
        let ty = std::any::type_name::<T>();
        T::try_from(value)
            .map_err(|_| self.error_at(start, format_args!("{value} does not fit in `{ty}`")))
    }

    /// Reads `true` or `false`.
    fn parse_bool(&mut self) -> Result<bool> {
        let value = self.at("true");
        if self.eat("true") || self.eat_required("false") {
            Ok(value)
        } else {
            Err(self.expected("`true` or `false`"))
        }
    }

    /// Reads one of `names`, bare or in quotes, and returns its index. `what` names the set.
    fn parse_one_of(&mut self, what: &str, names: &[&str]) -> Result<usize> {
        let start = self.position();
        if let Some(index) = self.peek_one_of(names) {
            self.expect(names[index])?;
            return Ok(index);
        }
        let found = match self.peek_keyword() {
            Some(keyword) => keyword.to_owned(),
            None if self.at("\"") => String::from_utf8_lossy(&self.parse_string()?).into_owned(),
            None => {
                return Err(
                    self.expected(&format!("a case of `{what}`: one of {}", names.join(", ")))
                );
            }
        };
        names.iter().position(|name| *name == found).ok_or_else(|| {
            let message = format!(
                "`{found}` is not a case of `{what}`; the choices are {}",
                names.join(", ")
            );
            self.error_at(start, message).with_suggestion(&found, names)
        })
    }

    /// Reads one or more items with commas between them.
    #[inline]
    fn parse_separated<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads any number of items with commas between them, inside `open` and `close`.
    #[inline]
    fn parse_delimited<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(Vec::new());
        }
        let items = self.parse_separated(item)?;
        if self.eat_required(close) {
            Ok(items)
        } else {
            Err(self.expected(&format!("`,` or `{close}`")))
        }
    }

    /// Reads one or more types with commas between them.
    fn parse_types(&mut self) -> Result<Vec<Type>> {
        self.parse_separated(Self::parse_type)
    }

    /// Reads what follows `->`: one type, or any number in parentheses.
    fn parse_result_types(&mut self) -> Result<Vec<Type>> {
        if self.at("(") {
            self.parse_delimited("(", ")", Self::parse_type)
        } else {
            Ok(vec![self.parse_type()?])
        }
    }

    /// Reads `-> results` if it comes next, and is otherwise empty.
    fn parse_optional_arrow_types(&mut self) -> Result<Vec<Type>> {
        if self.eat("->") { self.parse_result_types() } else { Ok(Vec::new()) }
    }
}

impl<P: AsmParser + ?Sized> AsmParserExt for P {}
