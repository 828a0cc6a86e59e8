//! Aliases in the text of an unknown dialect's type or attribute.
//!
//! That text is kept as it is, but the definitions of aliases end with the file. So each use is
//! replaced with what it stands for, and the text means the same in any file, and in bytecode.

use std::borrow::Cow;

use smalti_ir::__private::{Allowance, balanced_length, spell_attr, spell_location, spell_type};
use smalti_ir::asm::{AsmWriter, AsmWriterExt, TypeElision};
use smalti_ir::{Attr, Context, Diagnostic, Location, Resource, Result, Type, ensure};

use super::aliases::{Aliased, is_generated};
use super::{Parser, shown};

impl<'a> Parser<'a> {
    /// `text`, which starts at `start` in the file, with its aliases written out.
    pub(super) fn inline_aliases(&mut self, text: &'a [u8], start: usize) -> Result<Cow<'a, [u8]>> {
        let (mut inlined, mut copied) = (Vec::new(), 0);
        for found in find_uses(text) {
            let Some(aliased) = self.aliases.get_in_opaque(found.name) else { continue };
            let spelling = spell(self.cx, &mut self.allowance, aliased, found.is_in_location);
            let spelling = spelling.map_err(|error| {
                let (name, reason) = (shown(found.name), error.message());
                self.lexer.error(
                    start + found.offset,
                    format_args!("`{name}` cannot be kept in an unknown dialect's text: {reason}"),
                )
            })?;
            if stays_a_name(found.name, &spelling) {
                continue;
            }
            inlined.extend_from_slice(&text[copied..found.offset]);
            inlined.extend_from_slice(&spelling);
            copied = found.offset + found.name.len();
        }
        if copied == 0 {
            return Ok(Cow::Borrowed(text));
        }
        inlined.extend_from_slice(&text[copied..]);
        Ok(Cow::Owned(inlined))
    }
}

/// MLIR leaves the name of every alias, and drops its definition. Its bytes are kept to where a person
/// has named a builtin type or attribute. What tools write, and whatever holds a dialect's type or
/// attribute, is written out.
fn stays_a_name(name: &[u8], spelling: &[u8]) -> bool {
    !is_generated(name) && memchr::memchr2(b'#', b'!', spelling).is_none()
}

/// The names in `text` that would change its meaning if a file defined them, without their sigils.
pub(crate) fn kept_alias_names(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let names = find_uses(text).into_iter().map(|found| found.name);
    names.filter(|name| !is_generated(name)).map(|name| &name[1..])
}

/// `#name` or `!name`, with neither the `.` nor the `<` that would make it a dialect's.
struct AliasUse<'a> {
    name: &'a [u8],
    offset: usize,
    /// Whether it stands in `loc(…)`, where a location has no `loc(…)` of its own.
    is_in_location: bool,
}

/// What looks like an alias in `text`, outside its strings. Its brackets and quotes are balanced.
fn find_uses(text: &[u8]) -> Vec<AliasUse<'_>> {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$.".contains(byte);
    let (mut uses, mut offset, mut location_end) = (Vec::new(), 0, 0);
    while let Some(&first) = text.get(offset) {
        let rest = &text[offset..];
        offset += match first {
            b'"' => balanced_length(rest).unwrap_or(rest.len()),
            b'#' | b'!' => {
                let name = rest[1..].iter().take_while(|byte| is_word(byte) || **byte == b'-');
                let mut length = 1 + name.count();
                // The dash of an arrow is no part of the name.
                if rest[length - 1..].starts_with(b"->") {
                    length -= 1;
                }
                let name = &rest[..length];
                if length > 1 && !name.contains(&b'.') && rest.get(length) != Some(&b'<') {
                    uses.push(AliasUse { name, offset, is_in_location: offset < location_end });
                }
                length
            }
            _ => {
                if offset >= location_end && rest.starts_with(b"loc(") {
                    location_end = offset + 3 + balanced_length(&rest[3..]).unwrap_or(0);
                }
                rest.iter().take_while(|byte| is_word(byte)).count().max(1)
            }
        };
    }
    uses
}

/// The whole text of `aliased`, or why no text can stand for it.
fn spell(
    cx: &Context,
    allowance: &mut Allowance,
    aliased: Aliased,
    is_in_location: bool,
) -> Result<Vec<u8>> {
    // The brackets stand for those of the text around it, which it must not close.
    let mut speller = Speller { cx, allowance, text: b"<".to_vec(), failure: None };
    match aliased {
        Aliased::Type(ty) => speller.write_type(ty),
        Aliased::Attr(attr) => speller.write_attr(attr),
        Aliased::Location(location) if is_in_location => speller.write_location(location),
        Aliased::Location(location) => {
            speller.write("loc(");
            speller.write_location(location);
            speller.write(")");
        }
    }
    speller.write(">");
    let Speller { text, failure, .. } = speller;
    if let Some(failure) = failure {
        return Err(failure);
    }
    ensure!(balanced_length(&text) == Ok(text.len()), "a `>` in it would end that text");
    Ok(text[1..text.len() - 1].to_vec())
}

/// Spells without aliases, and stops at the first failure.
struct Speller<'s> {
    cx: &'s Context,
    allowance: &'s mut Allowance,
    text: Vec<u8>,
    failure: Option<Diagnostic>,
}

impl Speller<'_> {
    fn fail(&mut self, reason: &str) {
        self.failure.get_or_insert_with(|| Diagnostic::new(reason));
    }
}

impl smalti_ir::__private::Sealed for Speller<'_> {}

impl AsmWriter for Speller<'_> {
    fn write_bytes(&mut self, bytes: &[u8]) {
        if self.failure.is_none() {
            match self.allowance.spend(bytes.len()) {
                Ok(()) => self.text.extend_from_slice(bytes),
                Err(error) => self.failure = Some(error),
            }
        }
    }

    fn write_type(&mut self, ty: Type) {
        if self.failure.is_none() {
            spell_type(self.cx, self, ty);
        }
    }

    fn write_attr_eliding(&mut self, attr: Attr, elision: TypeElision) {
        if self.failure.is_none() {
            spell_attr(self.cx, self, attr, elision);
        }
    }

    fn write_location(&mut self, location: Location) {
        if self.failure.is_none() {
            spell_location(self.cx, self, location);
        }
    }

    fn distinct_number(&mut self, _: u32) -> usize {
        self.fail("it holds a distinct attribute, whose number means nothing in another file");
        0
    }

    fn mention_resource(&mut self, _: Resource) {
        self.fail("it holds a resource, whose data would be left behind");
    }
}
