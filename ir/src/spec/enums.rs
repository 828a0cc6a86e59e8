//! What every declared enum shares: its cases as data, and the code that reads them.

use std::cmp::Reverse;

use super::{AttrSpec, Parameter};
use crate::asm::{AsmParser, AsmParserExt, AsmWriter, AsmWriterExt};
use crate::{Attr, AttrKind, Context, Diagnostic, Result, Type, ensure};

/// A Rust type that `enums!` declared.
pub trait Enum: Copy {
    /// Its declaration.
    const SPEC: &'static EnumSpec;
}

/// The declaration of an enum, or of a set of flags.
pub struct EnumSpec {
    /// The name of the Rust type.
    pub name: &'static str,
    /// How each case is written.
    pub spellings: &'static [&'static str],
    /// The number of each case, in the same order.
    pub values: &'static [u32],
    /// What is written between flags. A plain enum has none.
    pub separator: Option<&'static str>,
    /// What it is as an attribute.
    pub storage: EnumStorage,
}

/// The kind of attribute that holds an enum's value.
pub enum EnumStorage {
    /// An integer of this type.
    Integer(Type),
    /// An attribute of the enum's dialect.
    Attribute(&'static AttrSpec),
}

impl EnumSpec {
    fn is_valid(&self, value: u32) -> bool {
        match self.separator {
            None => self.values.contains(&value),
            Some(_) => self.values.iter().fold(value, |rest, bits| rest & !bits) == 0,
        }
    }

    /// Calls `write` with the pieces of the value's text. A name for several flags comes first.
    pub fn spell(&self, value: u32, mut write: impl FnMut(&'static str)) {
        self.spell_to(value, &mut write);
    }

    /// It is not generic, so that its sort is compiled once and not for each enum.
    fn spell_to(&self, value: u32, write: &mut dyn FnMut(&'static str)) {
        let cases = self.values.iter().copied().zip(self.spellings.iter().copied());
        if let Some((_, spelling)) = cases.clone().find(|&(bits, _)| bits == value) {
            return write(spelling);
        }
        let mut cases: Vec<_> = cases.filter(|&(bits, _)| bits != 0).collect();
        cases.sort_by_key(|(bits, _)| Reverse(bits.count_ones()));
        let mut rest = value;
        for (bits, spelling) in cases {
            if rest & bits == bits {
                let is_first = rest == value;
                if !is_first {
                    write(self.separator.unwrap_or_default());
                }
                write(spelling);
                rest &= !bits;
            }
        }
    }

    /// The number of a case, or of several flags, from its spelling.
    pub fn value_of_text(&self, text: &str) -> Result<u32> {
        let case = |word: &str| match self.spellings.iter().position(|spelling| *spelling == word) {
            Some(index) => Ok(self.values[index]),
            None => Err(Diagnostic::new(format_args!("`{word}` is not {}", self.describe()))
                .with_suggestion(word, self.spellings)),
        };
        match self.separator {
            None => case(text),
            Some(separator) => text
                .split(separator.trim())
                .try_fold(0, |value, word| Ok(value | case(word.trim())?)),
        }
    }

    /// Names the enum and its cases, for a message.
    pub fn describe(&self) -> String {
        format!("a case of `{}` ({})", self.name, self.spellings.join(", "))
    }

    /// Whether the text goes on with a value of this enum.
    pub fn is_next(&self, p: &dyn AsmParser) -> bool {
        match self.storage {
            EnumStorage::Attribute(_) if p.at("<") || p.at("#") => true,
            _ => p.at("\"") || p.peek_one_of(self.spellings).is_some(),
        }
    }

    /// Reads a case, or flags with their separators.
    pub fn parse_value(&self, p: &mut dyn AsmParser) -> Result<u32> {
        let mut value = 0;
        loop {
            value |= self.values[p.parse_one_of(self.name, self.spellings)?];
            if !self.separator.is_some_and(|separator| p.eat(separator.trim())) {
                return Ok(value);
            }
        }
    }

    /// Writes what [`EnumSpec::parse_value`] reads.
    pub fn print_value(&self, out: &mut dyn AsmWriter, value: u32) {
        match self.separator {
            None => self.spell(value, |text| out.write_keyword_or_string(text.as_bytes())),
            Some(_) => self.spell(value, |text| out.write(text)),
        }
    }

    /// The attribute that stores `value`.
    pub fn attr_of(&self, cx: &mut Context, value: u32) -> Result<Attr> {
        match self.storage {
            EnumStorage::Integer(ty) => Attr::integer(cx, ty, value),
            EnumStorage::Attribute(spec) => spec.intern(cx, vec![Parameter::Integer(value.into())]),
        }
    }

    /// The number that `attr` stores for this enum, which may be no case's.
    #[inline]
    pub fn value_of_attr(&self, cx: &Context, attr: Attr) -> Option<u32> {
        match (&self.storage, attr.kind(cx)) {
            (EnumStorage::Integer(wanted), AttrKind::Integer { ty, value }) if ty == wanted => {
                value.to_u64()?.try_into().ok()
            }
            (EnumStorage::Attribute(spec), AttrKind::Dialect(attr)) if attr.is(spec) => {
                stored_value(attr.parameters())
            }
            _ => None,
        }
    }

    /// Reads the attribute. If it is `bare`, no `<…>` is around the case.
    pub fn parse_attr(&self, p: &mut dyn AsmParser, bare: bool) -> Result<Attr> {
        match self.storage {
            EnumStorage::Attribute(spec) if !bare => spec.parse_unnamed(p),
            _ => self.parse_value(p).and_then(|value| self.attr_of(p.context_mut(), value)),
        }
    }

    /// Writes what [`EnumSpec::parse_attr`] reads.
    pub fn print_attr(&self, cx: &Context, out: &mut dyn AsmWriter, attr: Attr, bare: bool) {
        match (&self.storage, self.value_of_attr(cx, attr)) {
            (EnumStorage::Attribute(spec), _) if !bare => spec.print_unnamed(cx, out, attr),
            (_, Some(value)) => self.print_value(out, value),
            (_, None) => out.write_attr(attr),
        }
    }
}

fn stored_value(parameters: &[Parameter]) -> Option<u32> {
    match *parameters {
        [Parameter::Integer(value)] => value.try_into().ok(),
        _ => None,
    }
}

#[doc(hidden)]
impl AttrSpec {
    /// The attribute `#name<case>`.
    pub const fn of_enum<E: Enum>(name: &'static str) -> Self {
        Self {
            name,
            parse: |p| {
                p.expect("<")?;
                let value = E::SPEC.parse_value(p)?;
                p.expect(">").map(|()| vec![Parameter::Integer(value.into())])
            },
            print: |_, out, parameters| {
                out.write("<");
                E::SPEC.print_value(out, stored_value(parameters).unwrap_or_default());
                out.write(">");
            },
            verify: |_, parameters| {
                ensure!(
                    stored_value(parameters).is_some_and(|value| E::SPEC.is_valid(value)),
                    "expected {}",
                    E::SPEC.describe()
                );
                Ok(())
            },
            interfaces: &[],
            memref_layout: None,
        }
    }
}

/// Implements the conversions of a declared enum. Blanket impls would rule out other crates'.
#[doc(hidden)]
#[macro_export]
macro_rules! enum_conversions {
    ($name:ident, $spec:expr) => {
        const _: () = {
            use ::core::option::Option;
            use $crate::__private::{Enum, EnumSpec};
            use $crate::asm::{AsmParser, AsmWriter};
            use $crate::spec::{Parameter, ParameterValue, Property};
            use $crate::{Attr, Context, Diagnostic, FromAttr, IntoAttr, Result};

            static SPEC: EnumSpec = $spec;

            fn known(value: u32) -> Result<$name> {
                $name::from_value(value)
                    .ok_or_else(|| Diagnostic::new(::std::format!("expected {}", SPEC.describe())))
            }

            impl Enum for $name {
                const SPEC: &'static EnumSpec = &SPEC;
            }

            impl ::core::fmt::Display for $name {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    let mut text = ::std::string::String::new();
                    SPEC.spell(self.value(), |piece| text.push_str(piece));
                    f.pad(&text)
                }
            }

            impl ::core::str::FromStr for $name {
                type Err = Diagnostic;

                fn from_str(text: &str) -> Result<Self> {
                    SPEC.value_of_text(text).and_then(known)
                }
            }

            impl IntoAttr for $name {
                fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                    SPEC.attr_of(cx, self.value())
                }
            }

            impl FromAttr<'_> for $name {
                #[inline]
                fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                    Self::from_value(SPEC.value_of_attr(cx, attr)?)
                }
            }

            impl ParameterValue for $name {
                fn to_parameter(&self) -> Parameter {
                    self.value().to_parameter()
                }

                fn from_parameter(parameter: &Parameter) -> Option<Self> {
                    Self::from_value(u32::from_parameter(parameter)?)
                }

                fn parse(p: &mut dyn AsmParser) -> Result<Self> {
                    SPEC.parse_value(p).and_then(known)
                }

                fn print(&self, _: &Context, out: &mut dyn AsmWriter) {
                    SPEC.print_value(out, self.value());
                }
            }

            impl Property for $name {
                fn describe() -> ::std::string::String {
                    SPEC.describe()
                }

                fn accepts(cx: &Context, attr: Attr) -> bool {
                    Self::from_attr(cx, attr).is_some()
                }

                fn is_next(p: &dyn AsmParser) -> bool {
                    SPEC.is_next(p)
                }

                fn parse_attr(p: &mut dyn AsmParser) -> Result<Attr> {
                    SPEC.parse_attr(p, false)
                }

                fn print_attr(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
                    SPEC.print_attr(cx, out, attr, false);
                }

                fn parse_entry(p: &mut dyn AsmParser) -> Result<Attr> {
                    SPEC.parse_attr(p, true)
                }

                fn print_entry(cx: &Context, out: &mut dyn AsmWriter, attr: Attr) {
                    SPEC.print_attr(cx, out, attr, true);
                }
            }
        };
    };
}
