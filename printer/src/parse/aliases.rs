//! `#name = attribute` and `!name = type`, and their uses.

use foldhash::{HashMap, HashSet};
use smalti_ir::__private::{AttrInternals, TypeInternals};
use smalti_ir::{Attr, Diagnostic, IntoAttr, Location, Op, Result, Type, Value};

use super::lexer::{leading_ordinal, ordinal};
use super::locations::TrailingLocation;
use super::word::Word;
use super::{Parser, shown};

#[derive(Clone, Copy)]
pub(super) enum Aliased {
    Type(Type),
    Attr(Attr),
    /// Not made an attribute unless it is used as one, which few are.
    Location(Location),
}

/// What takes its location from an alias that is defined further down.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Value),
}

struct DeferredUse {
    start: u32,
    name: DeferredName,
    user: Option<Located>,
}

/// A number spares going back to the text, which has long left the cache.
#[derive(Clone, Copy)]
enum DeferredName {
    Numbered(u32),
    OfLength(u32),
}

pub(super) struct Aliases<'a> {
    /// By name, with the sigil. The locations in `numbered` are left out.
    defined: HashMap<Word<'a>, Aliased>,
    /// What `#loc1`, `#loc2` and so on stand for, which spares each op a lookup in `defined`.
    numbered: Vec<Option<Aliased>>,
    /// Numbers from here on have no place in the list, so that a huge one costs nothing.
    number_limit: usize,
    deferred: Vec<DeferredUse>,
    /// What looked like an alias in an unknown dialect's text, but was not defined by then.
    undefined_in_opaque: HashSet<Word<'a>>,
}

impl<'a> Aliases<'a> {
    pub fn new(text_length: usize) -> Self {
        let (defined, number_limit) = (HashMap::default(), text_length / 16);
        Self {
            defined,
            numbered: Vec::new(),
            number_limit,
            deferred: Vec::new(),
            undefined_in_opaque: HashSet::default(),
        }
    }

    /// The names of attributes that are no locations, in the order of the text.
    pub fn attrs(&self) -> Vec<(String, Attr)> {
        let mut attrs = Vec::new();
        for (Word(name), aliased) in &self.defined {
            if let Aliased::Attr(attr) = aliased {
                attrs.push((*name, *attr));
            }
        }
        attrs.sort_unstable_by_key(|(name, _)| name.as_ptr());
        attrs.into_iter().map(|(name, attr)| (String::from_utf8_lossy(name).into(), attr)).collect()
    }

    /// The `7` of `#loc7`.
    #[inline]
    fn number(&self, name: &[u8]) -> Option<usize> {
        let number = ordinal(name.strip_prefix(b"#loc")?)? as usize;
        (number < self.number_limit).then_some(number)
    }

    #[inline]
    fn get(&self, name: &[u8]) -> Option<Aliased> {
        match self.number(name) {
            Some(number) => *self.numbered.get(number)?,
            None => self.defined.get(&Word(name)).copied(),
        }
    }

    /// What `name` stands for in an unknown dialect's text, where it need not be an alias at all.
    ///
    /// The answer for a name never changes, since the parser remembers what a text was read as.
    pub fn get_in_opaque(&mut self, name: &'a [u8]) -> Option<Aliased> {
        if self.undefined_in_opaque.contains(&Word(name)) {
            return None;
        }
        let aliased = self.get(name);
        if aliased.is_none() {
            self.undefined_in_opaque.insert(Word(name));
        }
        aliased
    }

    fn define(&mut self, name: &'a [u8], value: Aliased) {
        let number = self.number(name);
        if let Some(number) = number {
            self.numbered.resize(self.numbered.len().max(number + 1), None);
            self.numbered[number] = Some(value);
        }
        if number.is_none() || !matches!(value, Aliased::Location(_)) {
            self.defined.insert(Word(name), value);
        }
    }

    #[inline]
    fn numbered_location(&self, number: u32) -> Option<Location> {
        match self.numbered.get(number as usize)? {
            Some(Aliased::Location(location)) => Some(*location),
            _ => None,
        }
    }

    #[inline]
    fn defer(&mut self, start: usize, name: DeferredName) -> TrailingLocation {
        self.deferred.push(DeferredUse { start: start as u32, name, user: None });
        TrailingLocation::Deferred(self.deferred.len() as u32 - 1)
    }

    pub fn set_deferred_user(&mut self, deferred: u32, user: Located) {
        self.deferred[deferred as usize].user = Some(user);
    }
}

/// Whether `name` is of the kind that printing makes up, such as `#map` or `#loc7`.
pub(super) fn is_generated(name: &[u8]) -> bool {
    let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(&name[..name.len() - digits], b"#map" | b"#set" | b"#loc" | b"#distinct" | b"!tuple")
}

impl<'a> Parser<'a> {
    pub(super) fn alias_definition(&mut self) -> Result<()> {
        let start = self.lexer.offset;
        let name = self.lexer.peek_sigil_name()?;
        if name.contains(&b'.') {
            return Err(self.lexer.error(
                start,
                "an alias cannot have a `.` in its name, which would make it a dialect's",
            ));
        }
        if self.aliases.get(name).is_some() {
            return Err(self
                .lexer
                .error(start, format_args!("the alias `{}` is defined twice", shown(name))));
        }
        // A printer may give one of its own names to something else, below a text that has it.
        if self.aliases.undefined_in_opaque.contains(&Word(name)) && !is_generated(name) {
            let name = shown(name);
            return Err(self.lexer.error(
                start,
                format_args!("the alias `{name}` must be defined above its first use"),
            ));
        }
        self.lexer.advance(name.len());
        self.lexer.expect("=")?;
        let value = match name[0] {
            b'!' => Aliased::Type(self.ty()?),
            _ if self.lexer.eat("loc") => Aliased::Location(self.parenthesized_location()?),
            _ => Aliased::Attr(self.attr(None)?),
        };
        self.aliases.define(name, value);
        Ok(())
    }

    /// What the alias `name`, which is written at `start`, stands for.
    #[inline]
    fn aliased(&self, name: &[u8], start: usize) -> Result<Aliased> {
        self.aliases.get(name).ok_or_else(|| self.undefined_alias(name, start))
    }

    /// The same for a use as a type or an attribute, which is printed in full each time.
    pub(super) fn expand_alias(&mut self, name: &[u8], start: usize) -> Result<Aliased> {
        let aliased = self.aliased(name, start)?;
        let bytes = match aliased {
            Aliased::Type(ty) => ty.expanded_bytes(self.cx),
            Aliased::Attr(attr) => attr.expanded_bytes(self.cx),
            Aliased::Location(_) => 0,
        };
        self.allowance.spend(bytes).map_err(|error| self.lexer.locate(start, error))?;
        Ok(aliased)
    }

    pub(super) fn aliased_attr(&mut self, name: &[u8], start: usize) -> Result<Attr> {
        match self.expand_alias(name, start)? {
            Aliased::Attr(attr) => Ok(attr),
            Aliased::Location(location) => location.into_attr(self.cx),
            Aliased::Type(ty) => ty.into_attr(self.cx),
        }
    }

    #[cold]
    fn undefined_alias(&self, name: &[u8], start: usize) -> Diagnostic {
        let mut known: Vec<_> = self.aliases.defined.keys().map(|name| shown(name.0)).collect();
        let numbered = self.aliases.numbered.iter().enumerate();
        known.extend(
            numbered.filter_map(|(number, aliased)| aliased.map(|_| format!("#loc{number}"))),
        );
        known.sort();
        let error =
            self.lexer.error(start, format_args!("the alias `{}` is not defined", shown(name)));
        error.with_suggestion(&shown(name), known)
    }

    #[inline]
    fn as_location(&self, aliased: Aliased, name: &[u8], start: usize) -> Result<Location> {
        let location = match aliased {
            Aliased::Location(location) => Some(location),
            Aliased::Attr(attr) => attr.cast(self.cx),
            Aliased::Type(_) => None,
        };
        location.ok_or_else(|| {
            self.lexer.error(start, format_args!("`{}` is not a location", shown(name)))
        })
    }

    /// An alias inside a location, which must be defined already.
    pub(super) fn defined_location_alias(&mut self) -> Result<Location> {
        let start = self.lexer.offset;
        let name = self.lexer.sigil_name(b'#', "an alias")?;
        self.as_location(self.aliased(name, start)?, name, start)
    }

    /// An alias that is a whole location, which may be defined later.
    pub(super) fn location_alias(&mut self) -> Result<TrailingLocation> {
        let start = self.lexer.offset;
        let name = self.lexer.sigil_name(b'#', "an alias")?;
        if let Some(aliased) = self.aliases.get(name) {
            return self.as_location(aliased, name, start).map(TrailingLocation::Known);
        }
        Ok(self.aliases.defer(start, DeferredName::OfLength(name.len() as u32)))
    }

    /// `loc(#loc7)`, if it comes next. Nearly every op of a file with locations ends so.
    #[inline]
    pub(super) fn numbered_location_alias(&mut self) -> Option<TrailingLocation> {
        let rest = self.lexer.rest().strip_prefix(b"loc(#loc")?;
        let (number, digits) = leading_ordinal(rest)?;
        if rest.get(digits) != Some(&b')') {
            return None;
        }
        let start = self.lexer.offset + "loc(".len();
        self.lexer.advance("loc(#loc)".len() + digits);
        Some(match self.aliases.numbered_location(number) {
            Some(location) => TrailingLocation::Known(location),
            None => self.aliases.defer(start, DeferredName::Numbered(number)),
        })
    }

    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        for DeferredUse { start, name, user } in std::mem::take(&mut self.aliases.deferred) {
            let location = self.deferred_location(start as usize, name)?;
            match user {
                Some(Located::Op(op)) => op.set_location(self.cx, location),
                Some(Located::Argument(argument)) => argument.set_location(self.cx, location),
                None => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn deferred_location(&self, start: usize, name: DeferredName) -> Result<Location> {
        let length = match name {
            DeferredName::OfLength(length) => length as usize,
            DeferredName::Numbered(number) => match self.aliases.numbered_location(number) {
                Some(location) => return Ok(location),
                None => format!("#loc{number}").len(),
            },
        };
        let name = &self.lexer.source.text[start..][..length];
        self.as_location(self.aliased(name, start)?, name, start)
    }
}
