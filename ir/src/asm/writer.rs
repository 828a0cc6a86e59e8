//! The sink that types and attributes are spelled into.

use std::fmt;

use super::{spell_attr, spell_location, spell_type};
use crate::{Attr, Context, DYNAMIC, Location, Resource, Sealed, Type};

/// When a number's `: type` is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeElision {
    /// It is always written.
    Never,
    /// It is left out for `i64` and `f64`, which a reader assumes.
    Default,
    /// The reader knows the type.
    Always,
}

/// Receives text. Nested types, attributes and locations go through their own methods, so that a
/// printer can put aliases in their place. [`AsmWriterExt`] has the conveniences.
///
/// The trait is sealed.
pub trait AsmWriter: Sealed {
    /// Writes bytes as they are.
    fn write_bytes(&mut self, bytes: &[u8]);

    /// Writes a type.
    fn write_type(&mut self, ty: Type);

    /// Writes an attribute.
    fn write_attr_eliding(&mut self, attr: Attr, elision: TypeElision);

    /// Writes the alias of `attr`, if it has one here, and returns whether it did. Syntax that spells
    /// an attribute's fields without its name calls this first.
    fn write_attr_alias(&mut self, _attr: Attr) -> bool {
        false
    }

    /// Writes a location that is part of another, without `loc(…)` around it.
    #[doc(hidden)]
    fn write_location(&mut self, location: Location);

    /// The number under which the distinct attribute `id` is written.
    #[doc(hidden)]
    fn distinct_number(&mut self, id: u32) -> usize;

    /// Learns that the text refers to `resource`.
    #[doc(hidden)]
    fn mention_resource(&mut self, _resource: Resource) {}

    /// The most elements that an attribute is written with.
    #[doc(hidden)]
    fn elements_limit(&self) -> Option<u64> {
        None
    }
}

/// Conveniences for every [`AsmWriter`].
pub trait AsmWriterExt: AsmWriter {
    /// Writes text as it is.
    #[inline]
    fn write(&mut self, text: &str) {
        self.write_bytes(text.as_bytes());
    }

    /// Writes an integer in decimal.
    #[inline]
    fn write_integer(&mut self, value: i64) {
        self.write(itoa::Buffer::new().format(value));
    }

    /// Writes a size, or `?` for [`DYNAMIC`].
    fn write_size(&mut self, size: i64) {
        if size == DYNAMIC { self.write("?") } else { self.write_integer(size) }
    }

    /// Writes each size with an `x` after it: `4x?x`.
    fn write_dimensions(&mut self, shape: &[i64]) {
        for &size in shape {
            self.write_size(size);
            self.write("x");
        }
    }

    /// Writes an attribute, with its type.
    fn write_attr(&mut self, attr: Attr) {
        self.write_attr_eliding(attr, TypeElision::Never);
    }

    /// Writes items with `, ` between them.
    #[inline]
    fn write_list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.write(", ");
            }
            write(self, item);
        }
    }

    /// Writes types with `, ` between them.
    #[inline]
    fn write_types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.write_list(types, Self::write_type);
    }

    /// Writes what follows `->`: the types in parentheses, unless there is one and it is no function.
    fn write_result_types(&mut self, cx: &Context, types: impl Iterator<Item = Type> + Clone) {
        let mut probe = types.clone();
        match (probe.next(), probe.next()) {
            (Some(only), None) if only.as_function(cx).is_none() => self.write_type(only),
            _ => {
                self.write("(");
                self.write_types(types);
                self.write(")");
            }
        }
    }

    /// Writes `(inputs) -> results`.
    fn write_functional_type(
        &mut self,
        cx: &Context,
        inputs: impl IntoIterator<Item = Type>,
        results: impl Iterator<Item = Type> + Clone,
    ) {
        self.write("(");
        self.write_types(inputs);
        self.write(") -> ");
        self.write_result_types(cx, results);
    }

    /// Writes a string literal.
    fn write_quoted(&mut self, text: &[u8]) {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') & (*byte != b'"') & (*byte != b'\\');
        self.write("\"");
        // Without a way out of the loop, the compiler checks many bytes at once.
        if text.iter().fold(true, |all, byte| all & is_plain(byte)) {
            self.write_bytes(text);
            return self.write("\"");
        }
        for run in text.split_inclusive(|byte| !is_plain(byte)) {
            match run {
                [plain @ .., b'\\'] => {
                    self.write_bytes(plain);
                    self.write("\\\\");
                }
                [plain @ .., last] if !is_plain(last) => {
                    self.write_bytes(plain);
                    self.write("\\");
                    self.write_hex(&[*last]);
                }
                _ => self.write_bytes(run),
            }
        }
        self.write("\"");
    }

    /// Writes two capital hex digits for each byte.
    fn write_hex(&mut self, bytes: &[u8]) {
        let digit = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
        for chunk in bytes.chunks(64) {
            let mut text = [[0; 2]; 64];
            for (pair, byte) in text.iter_mut().zip(chunk) {
                *pair = [digit(byte >> 4), digit(byte & 15)];
            }
            self.write_bytes(text[..chunk.len()].as_flattened());
        }
    }

    /// Writes a name bare if it can be read back so, and otherwise in quotes.
    fn write_keyword_or_string(&mut self, name: &[u8]) {
        let bare = name.first().is_some_and(|&first| first.is_ascii_alphabetic() || first == b'_')
            && name
                .iter()
                .all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'));
        if bare { self.write_bytes(name) } else { self.write_quoted(name) }
    }

    /// Writes `@name`.
    fn write_symbol_name(&mut self, name: &[u8]) {
        self.write("@");
        self.write_keyword_or_string(name);
    }

    /// Writes `name = value`, or only the name for `unit`.
    fn write_named_attr(&mut self, name: &[u8], value: Attr) {
        self.write_keyword_or_string(name);
        if value != Attr::UNIT {
            self.write(" = ");
            self.write_attr(value);
        }
    }
}

impl<W: AsmWriter + ?Sized> AsmWriterExt for W {}

/// The writer without aliases.
struct PlainWriter<'cx> {
    cx: &'cx Context,
    text: Vec<u8>,
    distinct: indexmap::IndexSet<u32, foldhash::fast::FixedState>,
}

impl Sealed for PlainWriter<'_> {}

impl AsmWriter for PlainWriter<'_> {
    fn write_bytes(&mut self, bytes: &[u8]) {
        self.text.extend_from_slice(bytes);
    }

    fn write_type(&mut self, ty: Type) {
        spell_type(self.cx, self, ty);
    }

    fn write_attr_eliding(&mut self, attr: Attr, elision: TypeElision) {
        spell_attr(self.cx, self, attr, elision);
    }

    fn write_location(&mut self, location: Location) {
        spell_location(self.cx, self, location);
    }

    fn distinct_number(&mut self, id: u32) -> usize {
        self.distinct.insert_full(id).0
    }
}

/// Displays what a function writes.
pub(crate) struct Spelled<'cx, F>(&'cx Context, F);

impl<'cx, F: Fn(&mut dyn AsmWriter)> Spelled<'cx, F> {
    pub fn new(cx: &'cx Context, spell: F) -> Self {
        Self(cx, spell)
    }
}

fn spelled(cx: &Context, spell: impl FnOnce(&mut dyn AsmWriter)) -> Vec<u8> {
    let mut out = PlainWriter { cx, text: Vec::new(), distinct: Default::default() };
    spell(&mut out);
    out.text
}

/// The text of `ty`, with any bytes that are not UTF-8.
pub fn type_text(cx: &Context, ty: Type) -> Vec<u8> {
    spelled(cx, |out| out.write_type(ty))
}

/// The text of `attr`, with any bytes that are not UTF-8.
pub fn attr_text(cx: &Context, attr: Attr) -> Vec<u8> {
    spelled(cx, |out| out.write_attr(attr))
}

impl<F: Fn(&mut dyn AsmWriter)> fmt::Display for Spelled<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&spelled(self.0, &self.1)))
    }
}
