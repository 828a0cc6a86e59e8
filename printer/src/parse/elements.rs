//! Dense, sparse and resource elements, and dense arrays.

use std::borrow::Cow;

use smalti_ir::asm::AsmParserExt;
use smalti_ir::{
    ApInt, Attr, AttrKind, DenseArray, DenseElements, Diagnostic, ElementLayout, Identifier,
    IntoAttr, Resource, Result, Scalar, Type, bail, ensure,
};

use super::numbers::Literal;
use super::strings::hex_bytes;
use super::{ATTRIBUTE_LEVEL, Parser};

enum Leaf<'a> {
    Number(Literal<'a>),
    Bool(bool),
    String(Cow<'a, [u8]>),
    /// A value that is written with its type.
    Typed(Attr),
}

/// Nested lists of values. They are read before their type, and so kept as text until it comes.
#[derive(Default)]
struct ElementsLiteral<'a> {
    /// Each leaf and where it starts. A complex number is two.
    leaves: Vec<(Leaf<'a>, usize)>,
    /// Empty for a splat.
    shape: Vec<i64>,
    /// Whether each leaf has its own `: type`.
    typed: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn dense_elements(&mut self, mut ty: Option<Type>) -> Result<Attr> {
        self.lexer.expect("<")?;
        let typed = self.lexer.peek() != b'(' && self.type_is_next();
        if typed {
            ty = Some(self.ty()?);
            self.lexer.expect(":")?;
        }
        let literal = if self.lexer.at(">") {
            ElementsLiteral::default()
        } else {
            self.elements_literal(typed)?
        };
        self.lexer.expect(">")?;
        let ty = self.elements_type(ty)?;
        self.elements_of_type(&literal, ty)
    }

    pub(super) fn sparse_elements(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.lexer.expect("<")?;
        let (mut indices, mut values) = Default::default();
        if !self.lexer.at(">") {
            indices = self.elements_literal(false)?;
            self.lexer.expect(",")?;
            values = self.elements_literal(false)?;
        }
        self.lexer.expect(">")?;
        let ty = self.elements_type(ty)?;
        let (rank, element) =
            (ty.shape_or_empty(self.cx).len() as i64, ty.element_or_self(self.cx));
        let index_shape = if indices.shape.is_empty() {
            vec![i64::from(!indices.leaves.is_empty()), rank]
        } else {
            indices.shape.clone()
        };
        let value_shape = if values.shape.is_empty() { &index_shape[..1] } else { &values.shape };
        let index_type = Type::tensor(self.cx, &index_shape, Type::I64)?;
        let value_type = Type::tensor(self.cx, value_shape, element)?;
        let (indices, values) = (
            self.elements_of_type(&indices, index_type)?,
            self.elements_of_type(&values, value_type)?,
        );
        Attr::new(self.cx, AttrKind::Sparse { ty, indices, values })
    }

    pub(super) fn dense_resource(&mut self, ty: Option<Type>) -> Result<Attr> {
        self.lexer.expect("<")?;
        let resource = self.resource_key()?;
        self.lexer.expect(">")?;
        let ty = self.elements_type(ty)?;
        Attr::new(self.cx, AttrKind::DenseResource { ty, resource })
    }

    pub(super) fn resource_key(&mut self) -> Result<Resource> {
        let text = self.lexer.word_or_string("a resource's key")?;
        let key = Identifier::new(self.cx, &text);
        Ok(*self.resources.entry(key).or_insert_with(|| Resource::new(self.cx, &text)))
    }

    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.lexer.expect("<")?;
        let element = self.ty()?;
        let layout = DenseArray::layout_for(self.cx, element)?;
        let mut bytes = Vec::new();
        if self.lexer.eat(":") {
            self.parse_separated(|parser| {
                let start = parser.lexer.offset;
                let leaf = parser.leaf()?;
                if element.width(parser.cx) == Some(1) && !matches!(leaf, Leaf::Bool(_)) {
                    return Err(parser
                        .lexer
                        .error(start, "the elements of this array are `true` or `false`"));
                }
                parser.allowance.spend(layout.size())?;
                parser.append_leaf(&leaf, start, layout, &mut bytes)
            })?;
        }
        self.lexer.expect(">")?;
        let array = DenseArray::from_bytes(self.cx, element, &bytes)?;
        Attr::new(self.cx, AttrKind::DenseArray(array))
    }

    fn elements_type(&mut self, given: Option<Type>) -> Result<Type> {
        self.trailing_type(given)?
            .ok_or_else(|| self.lexer.expected("`:` and the type of the elements"))
    }

    fn elements_literal(&mut self, typed: bool) -> Result<ElementsLiteral<'a>> {
        let mut literal = ElementsLiteral { typed, ..Default::default() };
        literal.shape = self.element_or_list(&mut literal)?;
        literal.shape.reverse();
        Ok(literal)
    }

    /// Returns the shape of what it read, innermost size first.
    fn element_or_list(&mut self, literal: &mut ElementsLiteral<'a>) -> Result<Vec<i64>> {
        if self.lexer.peek() != b'[' {
            self.element(literal)?;
            return Ok(Vec::new());
        }
        let mut inner = None;
        let mut item = |parser: &mut Self| {
            let start = parser.lexer.offset;
            let shape = parser.element_or_list(literal)?;
            if inner.as_ref().is_some_and(|first| *first != shape) {
                let message = "this item has another shape than the first of its list";
                return Err(parser.lexer.error(start, message));
            }
            inner = Some(shape);
            Ok(())
        };
        let count = self
            .nested(ATTRIBUTE_LEVEL, |parser| parser.parse_delimited("[", "]", &mut item))?
            .len();
        let mut shape = inner.unwrap_or_default();
        shape.push(count as i64);
        Ok(shape)
    }

    fn element(&mut self, literal: &mut ElementsLiteral<'a>) -> Result<()> {
        let mut push = |parser: &mut Self| {
            let start = parser.lexer.offset;
            let leaf =
                if literal.typed { Leaf::Typed(parser.attr(None)?) } else { parser.leaf()? };
            literal.leaves.push((leaf, start));
            Ok::<(), Diagnostic>(())
        };
        if !self.lexer.eat("(") {
            return push(self);
        }
        push(self)?;
        self.lexer.expect(",")?;
        push(self)?;
        self.lexer.expect(")")
    }

    #[inline]
    fn leaf(&mut self) -> Result<Leaf<'a>> {
        match self.lexer.peek() {
            b'"' => self.lexer.string().map(Leaf::String),
            b't' | b'f' => self.parse_bool().map(Leaf::Bool),
            _ => self.literal("a number, a string, `true` or `false`").map(Leaf::Number),
        }
    }

    #[inline]
    fn append_leaf(
        &self,
        leaf: &Leaf,
        start: usize,
        layout: ElementLayout,
        bytes: &mut Vec<u8>,
    ) -> Result<()> {
        let (cx, ty) = (&*self.cx, layout.scalar_type());
        let scalar = || match leaf {
            Leaf::Number(literal) => literal.to_scalar(cx, ty),
            Leaf::Bool(value) if ty.is_integer(cx) && ty.width(cx) == Some(1) => {
                Ok(Scalar::Integer(ApInt::wrapping(1, (*value).into())))
            }
            Leaf::Typed(attr) => match attr.kind(cx) {
                AttrKind::Integer { ty: own, value } if *own == ty => {
                    Ok(Scalar::Integer(value.clone()))
                }
                AttrKind::Float { ty: own, value } if *own == ty => Ok(Scalar::Float(*value)),
                _ => bail!("`{}` is not a value of `{}`", attr.display(cx), ty.display(cx)),
            },
            _ => bail!("this is not a value of `{}`", ty.display(cx)),
        };
        let scalar = scalar().map_err(|error| self.lexer.locate(start, error))?;
        scalar.append_le_bytes(bytes);
        Ok(())
    }

    fn elements_of_type(
        &mut self,
        ElementsLiteral { leaves, shape, .. }: &ElementsLiteral,
        ty: Type,
    ) -> Result<Attr> {
        let cx = &*self.cx;
        ensure!(
            ty.has_static_shape(cx),
            "elements need a type with a static shape, not `{}`",
            ty.display(cx)
        );
        ensure!(
            shape.is_empty() || shape == ty.shape_or_empty(cx),
            "the elements have the shape {shape:?}, unlike `{}`",
            ty.display(cx)
        );
        let Some(layout) = ElementLayout::of(cx, ty.element_or_self(cx)) else {
            return self.dense_strings(leaves, ty);
        };
        let mut bytes = Vec::new();
        if let ([(Leaf::String(hex), start)], []) = (&leaves[..], &shape[..]) {
            bytes = hex_bytes(hex).map_err(|error| self.lexer.locate(*start, error))?;
        } else {
            let elements = if shape.is_empty() {
                leaves.len().min(1)
            } else {
                shape.iter().product::<i64>() as usize
            };
            let leaves_per_element = if layout.is_complex() { 2 } else { 1 };
            let parts = if layout.is_complex() { "a pair, as in `(1, 2)`" } else { "one number" };
            ensure!(
                leaves.len() == elements * leaves_per_element,
                "an element of `{}` is {parts}",
                ty.display(cx)
            );
            self.allowance.spend(elements.saturating_mul(layout.size()))?;
            for (leaf, start) in leaves {
                self.append_leaf(leaf, *start, layout, &mut bytes)?;
            }
        }
        DenseElements::from_bytes(cx, ty, bytes)?.into_attr(self.cx)
    }

    fn dense_strings(&mut self, leaves: &[(Leaf, usize)], ty: Type) -> Result<Attr> {
        let values = leaves.iter().map(|(leaf, start)| match leaf {
            Leaf::String(text) => Ok(Identifier::new(self.cx, text)),
            _ => Err(self.lexer.error(
                *start,
                format_args!("the elements of `{}` are written as strings", ty.display(self.cx)),
            )),
        });
        let values = values.collect::<Result<_>>()?;
        Attr::new(self.cx, AttrKind::DenseStrings { ty, values })
    }
}
