//! Types.

use smalti_ir::__private::TypeInternals;
use smalti_ir::asm::AsmParserExt;
use smalti_ir::{
    Attr, DYNAMIC, FloatKind, FunctionType, Result, Signedness, Type, TypeKind, limits,
};

use super::lexer::decimal;
use super::{ATTRIBUTE_LEVEL, Parser, shown};

const CONTAINERS: [&str; 5] = ["vector", "tensor", "memref", "complex", "tuple"];
const PLAIN_WORDS: [&str; 3] = ["index", "none", "token"];

/// The width and signedness that a word such as `ui8` stands for.
fn integer_word(word: &[u8]) -> Option<(u32, Signedness)> {
    let (digits, signedness) = match word {
        [b'i', digits @ ..] => (digits, Signedness::Signless),
        [b's', b'i', digits @ ..] => (digits, Signedness::Signed),
        [b'u', b'i', digits @ ..] => (digits, Signedness::Unsigned),
        _ => return None,
    };
    let width = decimal(digits)
        .and_then(|width| width.try_into().ok())
        .unwrap_or(limits::INTEGER_WIDTH + 1);
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((width, signedness))
}

#[inline]
fn constant_type(word: &[u8]) -> Option<Type> {
    Some(match word {
        b"i1" => Type::I1,
        b"i32" => Type::I32,
        b"i64" => Type::I64,
        b"f32" => Type::F32,
        b"index" => Type::INDEX,
        b"none" => Type::NONE,
        b"token" => Type::TOKEN,
        [b'f' | b'b', ..] | b"tf32" => Type::float(FloatKind::from_name(word)?),
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn type_is_next(&self) -> bool {
        match self.lexer.peek_word() {
            [] => matches!(self.lexer.peek(), b'(' | b'!'),
            word => {
                CONTAINERS.iter().any(|name| name.as_bytes() == word)
                    || constant_type(word).is_some()
                    || integer_word(word).is_some()
            }
        }
    }

    pub(super) fn ty(&mut self) -> Result<Type> {
        // Two fast paths: a scalar is known by its word, and a container by its cached text.
        if !matches!(self.lexer.peek(), b'v' | b't' | b'm' | b'!') {
            let word = self.lexer.peek_word();
            if let Some(ty) = constant_type(word) {
                self.lexer.advance(word.len());
                return Ok(ty);
            }
        } else if let Some((ty, length)) = self.type_cache.get(self.lexer.rest()) {
            self.lexer.advance(length);
            return Ok(ty);
        }
        let start = self.lexer.offset;
        let ty = self.nested(ATTRIBUTE_LEVEL, Self::new_type)?;
        self.cache_type(start, ty);
        Ok(ty)
    }

    /// Caches the type that was just parsed from `start` on.
    #[inline(never)]
    fn cache_type(&mut self, start: usize, ty: Type) {
        let text = self.lexer.since(start);
        let seen = match text[0] {
            // A builtin container ends at its bracket, whatever follows.
            b'v' | b't' | b'm' => text,
            // A dialect's syntax may go on after a bracket, as in `!t.q<1><2>`, so where it ended
            // depends on the next token.
            b'!' => self.lexer.through_next_token(start),
            _ => return,
        };
        self.type_cache.insert(seen, text.len(), ty, ty.expanded_bytes(self.cx));
    }

    fn new_type(&mut self) -> Result<Type> {
        let word = self.lexer.peek_word();
        let body: fn(&mut Self) -> Result<TypeKind> = match (self.lexer.peek(), word) {
            (b'!', _) => return self.dialect_type(),
            (b'(', _) => {
                return self
                    .function_type()
                    .and_then(|ty| Type::new(self.cx, TypeKind::Function(ty)));
            }
            (_, b"vector") => Self::vector_body,
            (_, b"tensor") => Self::tensor_body,
            (_, b"memref") => Self::memref_body,
            (_, b"complex") => |parser| parser.ty().map(TypeKind::Complex),
            (_, b"tuple") => Self::tuple_body,
            _ => return self.scalar_type(word),
        };
        self.lexer.advance(word.len());
        self.lexer.expect("<")?;
        let kind = body(self)?;
        self.lexer.expect(">")?;
        Type::new(self.cx, kind)
    }

    fn scalar_type(&mut self, word: &[u8]) -> Result<Type> {
        let ty = match (constant_type(word), integer_word(word)) {
            (Some(ty), _) => ty,
            (_, Some((width, signedness))) => Type::integer_with(self.cx, width, signedness)?,
            _ => {
                let names = CONTAINERS
                    .into_iter()
                    .chain(PLAIN_WORDS)
                    .chain(FloatKind::ALL.iter().map(|kind| kind.name()));
                return Err(self.lexer.expected("a type").with_suggestion(&shown(word), names));
            }
        };
        self.lexer.advance(word.len());
        Ok(ty)
    }

    pub(super) fn function_type(&mut self) -> Result<FunctionType> {
        let inputs = self.parse_delimited("(", ")", Self::ty)?.into();
        self.lexer.expect("->")?;
        Ok(FunctionType { inputs, results: self.parse_result_types()?.into() })
    }

    fn tuple_body(&mut self) -> Result<TypeKind> {
        Ok(TypeKind::Tuple(if self.lexer.at(">") {
            Box::default()
        } else {
            self.parse_types()?.into()
        }))
    }

    fn size(&mut self) -> Result<i64> {
        let start = self.lexer.offset;
        if !self.lexer.peek().is_ascii_digit() {
            return Err(self.lexer.expected("a size"));
        }
        let size = decimal(self.lexer.digits()).and_then(|size| size.try_into().ok());
        size.ok_or_else(|| self.lexer.error(start, "this size does not fit in 63 bits"))
    }

    /// The `x` after a size, which runs into the next size or the element type.
    fn expect_x(&mut self) -> Result<()> {
        if self.lexer.peek() != b'x' {
            return Err(self.lexer.expected("`x`"));
        }
        self.lexer.advance(1);
        Ok(())
    }

    pub(super) fn dimensions(&mut self) -> Result<Vec<i64>> {
        let mut shape = Vec::new();
        while matches!(self.lexer.peek(), b'0'..=b'9' | b'?') {
            shape.push(if self.lexer.eat("?") { DYNAMIC } else { self.size()? });
            self.expect_x()?;
        }
        Ok(shape)
    }

    /// `4x8`
    pub(super) fn static_shape(&mut self) -> Result<Vec<i64>> {
        let mut shape = vec![self.size()?];
        while self.lexer.peek() == b'x' {
            self.expect_x()?;
            shape.push(self.size()?);
        }
        Ok(shape)
    }

    /// The shape of a tensor or memref, or `None` for `*x`.
    fn ranked_shape(&mut self) -> Result<Option<Box<[i64]>>> {
        if self.lexer.eat("*") {
            self.expect_x()?;
            return Ok(None);
        }
        Ok(Some(self.dimensions()?.into()))
    }

    fn vector_body(&mut self) -> Result<TypeKind> {
        let (mut shape, mut scalable) = (Vec::new(), Vec::new());
        while matches!(self.lexer.peek(), b'0'..=b'9' | b'[') {
            let bracketed = self.lexer.eat("[");
            shape.push(self.size()?);
            scalable.push(bracketed);
            if bracketed {
                self.lexer.expect("]")?;
            }
            self.expect_x()?;
        }
        Ok(TypeKind::Vector { shape: shape.into(), scalable: scalable.into(), element: self.ty()? })
    }

    fn tensor_body(&mut self) -> Result<TypeKind> {
        let (shape, element) = (self.ranked_shape()?, self.ty()?);
        let Some(shape) = shape else { return Ok(TypeKind::UnrankedTensor { element }) };
        let encoding =
            if self.lexer.eat(",") && !self.lexer.at(">") { Some(self.attr(None)?) } else { None };
        Ok(TypeKind::Tensor { shape, element, encoding })
    }

    fn memref_body(&mut self) -> Result<TypeKind> {
        let (shape, element) = (self.ranked_shape()?, self.ty()?);
        let (mut layout, mut memory_space) = (None, None::<Attr>);
        while self.lexer.eat(",") {
            let start = self.lexer.offset;
            let attr = self.attr(None)?;
            if memory_space.is_some() {
                return Err(self.lexer.error(start, "nothing can follow a memref's memory space"));
            }
            if !attr.is_memref_layout(self.cx) {
                memory_space = Some(attr);
            } else if shape.is_some() {
                layout = Some(attr);
            } else {
                return Err(self
                    .lexer
                    .error(start, "a memref of unknown rank cannot have a layout"));
            }
        }
        Ok(match shape {
            Some(shape) => TypeKind::MemRef { shape, element, layout, memory_space },
            None => TypeKind::UnrankedMemRef { element, memory_space },
        })
    }
}
