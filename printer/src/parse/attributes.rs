//! Attributes.

use smalti_ir::__private::AttrInternals;
use smalti_ir::asm::AsmParserExt;
use smalti_ir::{
    Attr, AttrKind, DYNAMIC, Dictionary, Identifier, IntoAttr, NamedAttr, Result, SymbolRef, Type,
};

use super::{ATTRIBUTE_LEVEL, Parser, shown};

/// Reads what follows an attribute's first word, given its type if that is known.
type Body<'a> = fn(&mut Parser<'a>, Option<Type>) -> Result<Attr>;

const WORDS: [&str; 12] = [
    "true",
    "false",
    "unit",
    "dense",
    "sparse",
    "dense_resource",
    "array",
    "affine_map",
    "affine_set",
    "strided",
    "distinct",
    "loc",
];

impl<'a> Parser<'a> {
    fn body_for(word: &[u8]) -> Option<Body<'a>> {
        Some(match word {
            b"true" => |_, _| Ok(Attr::TRUE),
            b"false" => |_, _| Ok(Attr::FALSE),
            b"unit" => |_, _| Ok(Attr::UNIT),
            b"dense" => Self::dense_elements,
            b"sparse" => Self::sparse_elements,
            b"dense_resource" => Self::dense_resource,
            b"array" => |parser, _| parser.dense_array(),
            b"affine_map" => |parser, _| parser.affine_map(),
            b"affine_set" => |parser, _| parser.integer_set(),
            b"strided" => |parser, _| parser.strided_layout(),
            b"distinct" => |parser, _| parser.distinct(),
            b"loc" => |parser, _| parser.parenthesized_location()?.into_attr(parser.cx),
            _ => return None,
        })
    }

    pub(super) fn attr_is_next(&self) -> bool {
        match self.lexer.peek_word() {
            [] => {
                matches!(self.lexer.peek(), b'0'..=b'9' | b'"' | b'[' | b'@' | b'#' | b'(' | b'!')
                    || self.lexer.at("-")
            }
            // What follows an op is its own location, not an attribute.
            b"loc" => false,
            word => Self::body_for(word).is_some() || self.type_is_next(),
        }
    }

    /// An attribute. If its type `ty` is given, it is not written.
    pub(super) fn attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let word = self.lexer.peek_word();
        let body: Body<'a> = match (self.lexer.peek(), Self::body_for(word)) {
            (_, Some(body)) => body,
            (b'0'..=b'9' | b'-', _) => Self::number_attr,
            (b'"', _) => Self::string_attr,
            (b'#', _) => Self::dialect_attr,
            (b'@', _) => |parser, _| parser.symbol_ref(),
            (b'[', _) => |parser, _| parser.array(),
            (b'{', _) => |parser, _| parser.dictionary().map(Attr::from),
            _ if self.type_is_next() => {
                return self
                    .nested(ATTRIBUTE_LEVEL, Self::ty)?
                    .into_attr(self.cx)
                    .map_err(|error| self.lexer.locate(self.lexer.last_end, error));
            }
            _ => {
                return Err(self
                    .lexer
                    .expected("an attribute")
                    .with_suggestion(&shown(word), WORDS));
            }
        };
        self.nested(ATTRIBUTE_LEVEL, |parser| {
            if !word.is_empty() {
                parser.lexer.advance(word.len());
            }
            body(parser, ty)
        })
    }

    /// The type that is given, or else the one after a `:`, if there is one.
    pub(super) fn trailing_type(&mut self, given: Option<Type>) -> Result<Option<Type>> {
        if given.is_none() && self.lexer.eat(":") { self.ty().map(Some) } else { Ok(given) }
    }

    fn number_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let literal = self.literal("a number")?;
        let default = if literal.number.is_float { Type::F64 } else { Type::I64 };
        let ty = self.trailing_type(ty)?.unwrap_or(default);
        literal.to_scalar(self.cx, ty)?.into_typed_attr(self.cx, ty)
    }

    fn string_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let value = Identifier::new(self.cx, self.lexer.string()?);
        let ty = self.trailing_type(ty)?;
        Attr::new(self.cx, AttrKind::String { value, ty })
    }

    fn array(&mut self) -> Result<Attr> {
        let elements = self.parse_delimited("[", "]", |parser| parser.attr(None))?;
        Attr::new(self.cx, AttrKind::Array(elements.into()))
    }

    pub(super) fn dictionary(&mut self) -> Result<Dictionary> {
        let start = self.lexer.offset;
        if let Some((dictionary, length)) = self.dictionary_cache.get(self.lexer.rest()) {
            self.lexer.advance(length);
            return Ok(dictionary);
        }
        let mut seen = foldhash::HashSet::default();
        let entries = self.parse_delimited("{", "}", |parser| {
            let name = parser.entry_name(&mut seen)?;
            let value = if parser.lexer.eat("=") { parser.attr(None)? } else { Attr::UNIT };
            Ok(NamedAttr { name, value })
        })?;
        let dictionary =
            Dictionary::new(self.cx, &entries).map_err(|error| self.lexer.locate(start, error))?;
        let text = self.lexer.since(start);
        let expanded_bytes = Attr::from(dictionary).expanded_bytes(self.cx);
        self.dictionary_cache.insert(text, text.len(), dictionary, expanded_bytes);
        Ok(dictionary)
    }

    fn entry_name(&mut self, seen: &mut foldhash::HashSet<Identifier>) -> Result<Identifier> {
        let start = self.lexer.offset;
        let text = self.lexer.word_or_string("an attribute's name")?;
        let name = Identifier::new(self.cx, &text);
        if text.is_empty() {
            return Err(self.lexer.error(start, "an attribute's name cannot be empty"));
        }
        if !seen.insert(name) {
            let message = format!("the attribute `{}` is given twice", shown(&text));
            return Err(self.lexer.error(start, message));
        }
        Ok(name)
    }

    fn symbol_ref(&mut self) -> Result<Attr> {
        let root = Identifier::new(self.cx, self.lexer.symbol_name()?);
        let mut nested = Vec::new();
        while self.lexer.eat("::") {
            nested.push(Identifier::new(self.cx, self.lexer.symbol_name()?));
        }
        SymbolRef::new(root, &nested).into_attr(self.cx)
    }

    fn stride_or_offset(&mut self) -> Result<i64> {
        if self.lexer.eat("?") {
            return Ok(DYNAMIC);
        }
        let sign = if self.lexer.eat("-") { -1 } else { 1 };
        Ok(sign * self.natural::<i64>("an integer of 64 bits or `?`")?)
    }

    fn strided_layout(&mut self) -> Result<Attr> {
        self.lexer.expect("<")?;
        let strides = self.parse_delimited("[", "]", Self::stride_or_offset)?.into();
        let mut offset = 0;
        if self.lexer.eat(",") {
            self.lexer.expect("offset")?;
            self.lexer.expect(":")?;
            offset = self.stride_or_offset()?;
        }
        self.lexer.expect(">")?;
        Attr::new(self.cx, AttrKind::StridedLayout { strides, offset })
    }

    fn distinct(&mut self) -> Result<Attr> {
        self.lexer.expect("[")?;
        let number = self.natural("the number of a distinct attribute")?;
        self.lexer.expect("]")?;
        self.lexer.expect("<")?;
        let referenced = if self.lexer.at(">") { Attr::UNIT } else { self.attr(None)? };
        self.lexer.expect(">")?;
        let Some(&known) = self.distinct_attrs.get(&number) else {
            let attr = Attr::distinct(self.cx, referenced)?;
            self.distinct_attrs.insert(number, attr);
            return Ok(attr);
        };
        smalti_ir::ensure!(
            matches!(known.kind(self.cx), AttrKind::Distinct { referenced: earlier, .. } if *earlier == referenced),
            "`distinct[{number}]` refers to something else further up",
        );
        Ok(known)
    }
}
