//! Decoding attributes and types when they are first used.
//!
//! An entry can refer to any other, so a chain of them may be as long as the file. Decoding does not
//! recurse: an entry whose parts are not ready notes them, and is tried again after them.
//!
//! Hazard: an entry may thus be read several times. It must have no effect, such as making a distinct
//! attribute, until it has all its parts.

use smalti_ir::__private::{AttrInternals, TypeInternals};
use smalti_ir::{Attr, Context, Diagnostic, Dictionary, IntoAttr, Location, Result, Type};
use smalti_printer::{Source, parse_attr, parse_type};

use super::cursor::{Cursor, error_at};
use super::tables::Tables;

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    data: Cursor<'a>,
    is_binary: bool,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Encoded,
    /// It waits for its parts.
    InProgress,
    Ready(Decoded),
}

/// A location becomes an attribute only where it is used as one.
#[derive(Clone, Copy)]
pub enum Decoded {
    Attr(Attr),
    Location(Location),
    Type(Type),
}

impl<'a> Entry<'a> {
    pub fn new(data: Cursor<'a>, is_binary: bool) -> Self {
        Self { data, is_binary, state: State::Encoded }
    }
}

/// Why an entry was not decoded.
pub enum Stop {
    /// It must be tried again, after the parts that it has noted.
    MissingParts,
    /// The bytes are not an entry. The error has its offset.
    Damaged(Diagnostic),
    /// The entry is well-formed, but is no valid type or attribute.
    Invalid(Diagnostic),
}

impl From<Diagnostic> for Stop {
    fn from(error: Diagnostic) -> Self {
        Self::Damaged(error)
    }
}

pub type Step<T> = Result<T, Stop>;

/// Gives the byte offset to an error of the core, which knows none.
#[cold]
pub fn at_byte(offset: usize, error: Diagnostic) -> Diagnostic {
    let mut placed = error_at(offset, error.message()).with_kind(error.kind().clone());
    for note in error.notes() {
        placed = placed.with_note(note.message());
    }
    placed
}

/// One attempt at one entry.
pub struct Decoder<'d, 'a> {
    pub cx: &'d mut Context,
    pub tables: &'d mut Tables<'a>,
    pub data: Cursor<'a>,
    missing: &'d mut Vec<usize>,
}

impl Decoder<'_, '_> {
    /// The entry, or `None` if it has to be decoded first.
    fn part(&mut self, index: usize) -> Step<Option<Decoded>> {
        match self.tables.entries[index].state {
            State::Ready(decoded) => Ok(Some(decoded)),
            State::InProgress => Err(self.data.error("an attribute or a type holds itself").into()),
            State::Encoded => {
                self.missing.push(index);
                Ok(None)
            }
        }
    }

    fn attr_part(&mut self) -> Step<Option<Decoded>> {
        let index = self.data.index(self.tables.attr_count, "attribute")?;
        self.part(index)
    }

    fn type_part(&mut self) -> Step<Option<Decoded>> {
        let Tables { entries, attr_count, .. } = &*self.tables;
        let index = attr_count + self.data.index(entries.len() - attr_count, "type")?;
        self.part(index)
    }

    /// All missing parts are noted at once, or a long list would be tried as often as it is long.
    fn parts(
        &mut self,
        count: usize,
        part: fn(&mut Self) -> Step<Option<Decoded>>,
    ) -> Step<Vec<Decoded>> {
        let parts = (0..count).map(|_| part(self)).collect::<Step<Vec<_>>>()?;
        parts.into_iter().collect::<Option<_>>().ok_or(Stop::MissingParts)
    }

    pub fn ty(&mut self) -> Step<Type> {
        Ok(self.type_part()?.ok_or(Stop::MissingParts)?.into_type(&self.data)?)
    }

    pub fn types(&mut self) -> Step<Box<[Type]>> {
        let count = self.data.count()?;
        let parts = self.parts(count, Self::type_part)?;
        Ok(parts.into_iter().map(|part| part.into_type(&self.data)).collect::<Result<_>>()?)
    }

    pub fn attr(&mut self) -> Step<Attr> {
        Ok(self.attr_part()?.ok_or(Stop::MissingParts)?.into_attr(self.cx, &self.data)?)
    }

    /// An attribute that only some codes have.
    pub fn attr_if(&mut self, is_present: bool) -> Step<Option<Attr>> {
        if is_present { Ok(Some(self.attr()?)) } else { Ok(None) }
    }

    pub fn attrs(&mut self, count: usize) -> Step<Vec<Attr>> {
        let parts = self.parts(count, Self::attr_part)?;
        Ok(parts
            .into_iter()
            .map(|part| part.into_attr(self.cx, &self.data))
            .collect::<Result<_>>()?)
    }

    pub fn location(&mut self) -> Step<Location> {
        Ok(self.attr_part()?.ok_or(Stop::MissingParts)?.into_location(&self.data)?)
    }

    pub fn locations(&mut self) -> Step<Vec<Location>> {
        let count = self.data.count()?;
        let parts = self.parts(count, Self::attr_part)?;
        Ok(parts.into_iter().map(|part| part.into_location(&self.data)).collect::<Result<_>>()?)
    }

    fn text(&mut self, is_type: bool) -> Step<Decoded> {
        let [text @ .., 0] = self.data.rest() else {
            return Err(self.data.error("a text lacks its final NUL").into());
        };
        let source = Source::new("<bytecode>", text);
        let decoded = if is_type {
            Decoded::Type(parse_type(self.cx, source).map_err(Stop::Invalid)?)
        } else {
            let attr = parse_attr(self.cx, source).map_err(Stop::Invalid)?;
            attr.cast(self.cx).map_or(Decoded::Attr(attr), Decoded::Location)
        };
        self.tables.allowance.spend(decoded.expanded_bytes(self.cx)).map_err(Stop::Invalid)?;
        Ok(decoded)
    }

    fn binary(&mut self, is_type: bool) -> Step<Decoded> {
        let decoded =
            if is_type { Decoded::Type(self.builtin_type()?) } else { self.builtin_attr()? };
        self.data.expect_end("an attribute or a type")?;
        // Not spent, since sharing one large constant many times is what bytecode is for.
        self.tables.allowance.admit(decoded.expanded_bytes(self.cx)).map_err(Stop::Invalid)?;
        Ok(decoded)
    }
}

impl Decoded {
    fn expanded_bytes(self, cx: &Context) -> usize {
        match self {
            Self::Attr(attr) => attr.expanded_bytes(cx),
            Self::Type(ty) => ty.expanded_bytes(cx),
            Self::Location(_) => 0,
        }
    }

    #[inline]
    fn into_type(self, at: &Cursor<'_>) -> Result<Type> {
        if let Self::Type(ty) = self { Ok(ty) } else { Err(at.error("expected a type")) }
    }

    #[inline]
    fn into_location(self, at: &Cursor<'_>) -> Result<Location> {
        if let Self::Location(location) = self {
            Ok(location)
        } else {
            Err(at.error("expected a location"))
        }
    }

    #[inline]
    fn into_attr(self, cx: &mut Context, at: &Cursor<'_>) -> Result<Attr> {
        match self {
            Self::Attr(attr) => Ok(attr),
            Self::Location(location) => {
                location.into_attr(cx).map_err(|error| at_byte(at.offset, error))
            }
            Self::Type(_) => Err(at.error("expected an attribute")),
        }
    }
}

impl Tables<'_> {
    #[inline]
    fn resolve(&mut self, cx: &mut Context, index: usize) -> Result<Decoded> {
        match self.entries[index].state {
            State::Ready(decoded) => Ok(decoded),
            _ => self.decode(cx, index),
        }
    }

    #[inline(never)]
    fn decode(&mut self, cx: &mut Context, root: usize) -> Result<Decoded> {
        let (mut index, mut pending) = (root, Vec::new());
        loop {
            let Entry { data, is_binary, state } = self.entries[index];
            if let State::Ready(decoded) = state {
                let Some(next) = pending.pop() else { return Ok(decoded) };
                index = next;
                continue;
            }
            self.entries[index].state = State::InProgress;
            // Missing parts are pushed above it, and so are decoded before it comes up again.
            pending.push(index);
            let is_type = index >= self.attr_count;
            let mut decoder = Decoder { cx, tables: self, data, missing: &mut pending };
            let attempt = if is_binary { decoder.binary(is_type) } else { decoder.text(is_type) };
            match attempt {
                Ok(decoded) => self.entries[index].state = State::Ready(decoded),
                Err(Stop::MissingParts) => {}
                Err(Stop::Damaged(error)) => return Err(error),
                Err(Stop::Invalid(error)) => return Err(at_byte(data.offset, error)),
            }
            index = pending.pop().unwrap_or(root);
        }
    }

    #[inline]
    pub fn type_at(&mut self, cx: &mut Context, index: u64, at: &Cursor<'_>) -> Result<Type> {
        let index = at.check_index(index, self.entries.len() - self.attr_count, "type")?;
        self.resolve(cx, self.attr_count + index)?.into_type(at)
    }

    #[inline]
    pub fn attr_at(&mut self, cx: &mut Context, index: u64, at: &Cursor<'_>) -> Result<Attr> {
        let index = at.check_index(index, self.attr_count, "attribute")?;
        self.resolve(cx, index)?.into_attr(cx, at)
    }

    #[inline]
    pub fn location(&mut self, cx: &mut Context, data: &mut Cursor<'_>) -> Result<Location> {
        let index = data.index(self.attr_count, "attribute")?;
        self.resolve(cx, index)?.into_location(data)
    }

    pub fn dictionary(&mut self, cx: &mut Context, data: &mut Cursor<'_>) -> Result<Dictionary> {
        let index = data.unsigned()?;
        self.attr_at(cx, index, data)?.cast(cx).ok_or_else(|| data.error("expected a dictionary"))
    }
}
