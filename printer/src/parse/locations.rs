//! Locations.

use smalti_ir::{Attr, Identifier, Location, Result, SourceRange};

use super::Parser;

/// What follows an op or an argument.
pub(super) enum TrailingLocation {
    Known(Location),
    /// A use of an alias that is defined further down, by its place in the list of such uses.
    Deferred(u32),
}

impl Parser<'_> {
    /// The place of the next token.
    #[inline]
    pub(super) fn here(&mut self) -> Location {
        let (line, column) = self.lexer.line_and_column();
        Location::file(self.cx, self.file, line, column)
    }

    /// `loc(…)`, if it comes next.
    #[inline]
    pub(super) fn trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if self.lexer.peek() != b'l' {
            return Ok(None);
        }
        match self.numbered_location_alias() {
            Some(location) => Ok(Some(location)),
            None => self.other_trailing_location(),
        }
    }

    #[inline(never)]
    fn other_trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if !self.lexer.eat("loc") {
            return Ok(None);
        }
        self.lexer.expect("(")?;
        let location = match self.lexer.peek() {
            b'#' => self.location_alias()?,
            _ => TrailingLocation::Known(self.location()?),
        };
        self.lexer.expect(")")?;
        Ok(Some(location))
    }

    pub(super) fn parenthesized_location(&mut self) -> Result<Location> {
        self.lexer.expect("(")?;
        let location = self.location()?;
        self.lexer.expect(")")?;
        Ok(location)
    }

    fn location(&mut self) -> Result<Location> {
        let parse = match self.lexer.peek() {
            b'#' => Self::defined_location_alias,
            b'"' => Self::file_or_name,
            _ if self.lexer.eat("unknown") => return Ok(Location::UNKNOWN),
            _ if self.lexer.eat("callsite") => Self::call_site,
            _ if self.lexer.eat("fused") => Self::fused,
            _ => return Err(self.lexer.expected("a location")),
        };
        self.nested(1, parse)
    }

    fn call_site(&mut self) -> Result<Location> {
        self.lexer.expect("(")?;
        let callee = self.location()?;
        self.lexer.expect("at")?;
        let caller = self.location()?;
        self.lexer.expect(")")?;
        Location::call_site(self.cx, callee, caller)
    }

    /// It has a loop of its own, since `parse_delimited` would triple the stack that a level takes.
    fn fused(&mut self) -> Result<Location> {
        let (metadata, mut parts) = (self.fused_metadata()?, Vec::new());
        while self.has_fused_part(parts.is_empty())? {
            parts.push(self.location()?);
        }
        self.allowance.fuse(self.cx, &parts, metadata)
    }

    fn fused_metadata(&mut self) -> Result<Option<Attr>> {
        if !self.lexer.eat("<") {
            return Ok(None);
        }
        let metadata = self.attr(None)?;
        self.lexer.expect(">")?;
        Ok(Some(metadata))
    }

    /// Steps over the `[` or `,` before a part, or over the `]` if there is none.
    fn has_fused_part(&mut self, is_first: bool) -> Result<bool> {
        if is_first {
            self.lexer.expect("[")?;
        }
        if self.lexer.eat("]") {
            return Ok(false);
        }
        if !is_first && !self.lexer.eat(",") {
            return Err(self.lexer.expected("`,` or `]`"));
        }
        Ok(true)
    }

    fn file_or_name(&mut self) -> Result<Location> {
        let name = Identifier::new(self.cx, self.lexer.string()?);
        if self.lexer.eat(":") {
            return self.file_location(name);
        }
        let child =
            if self.lexer.at("(") { self.parenthesized_location()? } else { Location::UNKNOWN };
        Location::named(self.cx, name, child)
    }

    fn file_location(&mut self, file: Identifier) -> Result<Location> {
        let line = self.natural("a line number")?;
        if !self.lexer.eat(":") {
            return Ok(Location::file_range(self.cx, file, SourceRange::Line(line)));
        }
        let column = self.natural("a column number")?;
        if !self.lexer.eat("to") {
            return Ok(Location::file(self.cx, file, line, column));
        }
        let end_line = if self.lexer.at(":") { None } else { Some(self.natural("a line number")?) };
        self.lexer.expect(":")?;
        let end_column = self.natural("a column number")?;
        let range = match end_line {
            None => SourceRange::Columns { line, column, end_column },
            Some(end_line) => SourceRange::Lines { line, column, end_line, end_column },
        };
        Ok(Location::file_range(self.cx, file, range))
    }
}
