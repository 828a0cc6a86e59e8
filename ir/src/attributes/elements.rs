//! The elements of a constant vector or tensor.

use super::validate::{check_element_count, check_static_shape};
use crate::{
    ApFloat, ApInt, Attr, AttrKind, Context, FloatKind, Result, Type, TypeKind, bail, counted,
    ensure,
};

/// An integer or a float.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    /// A value of an integer type or of `index`.
    Integer(ApInt),
    /// A value of a float type.
    Float(ApFloat),
}

impl Scalar {
    /// Appends the value in little-endian order, in whole bytes.
    #[inline]
    pub fn append_le_bytes(&self, out: &mut Vec<u8>) {
        match self {
            Self::Integer(value) if value.width() == 0 => out.push(0),
            Self::Integer(value) => value.append_le_bytes(out),
            Self::Float(value) => {
                let size = value.kind().width().div_ceil(8) as usize;
                out.extend_from_slice(&value.to_bits().to_le_bytes()[..size]);
            }
        }
    }

    /// The value as an attribute of type `ty`: a splat, if that is a vector or a tensor.
    pub fn into_typed_attr(self, cx: &mut Context, ty: Type) -> Result<Attr> {
        if ty.element(cx).is_some() {
            let splat = DenseElements::from_scalars(cx, ty, [self])?;
            return Attr::new(cx, AttrKind::DenseElements(splat));
        }
        match self {
            Self::Integer(value) => Attr::new(cx, AttrKind::Integer { ty, value }),
            Self::Float(value) => Attr::new(cx, AttrKind::Float { ty, value }),
        }
    }
}

/// How the values of an element type are stored: little-endian, each scalar in whole bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ElementLayout {
    scalar_type: Type,
    width: u32,
    float: Option<FloatKind>,
    complex: bool,
}

impl ElementLayout {
    /// The layout of an integer, float, index or complex type.
    pub fn of(cx: &Context, element: Type) -> Option<Self> {
        let (scalar_type, complex) = match *element.kind(cx) {
            TypeKind::Complex(part) => (part, true),
            _ => (element, false),
        };
        let width = if scalar_type == Type::INDEX { 64 } else { scalar_type.width(cx)? };
        Some(Self { scalar_type, width, float: scalar_type.float_kind(cx), complex })
    }

    /// The element type, or the type of its parts if it is complex.
    pub fn scalar_type(self) -> Type {
        self.scalar_type
    }

    /// Whether an element is a pair of scalars.
    pub fn is_complex(self) -> bool {
        self.complex
    }

    /// The bytes in a scalar.
    pub(crate) fn scalar_size(self) -> usize {
        self.width.div_ceil(8).max(1) as usize
    }

    /// The bytes in an element.
    pub fn size(self) -> usize {
        self.scalar_size() << usize::from(self.complex)
    }

    /// Reads one scalar from its bytes.
    #[inline]
    pub fn read(self, bytes: &[u8]) -> Scalar {
        match self.float {
            Some(kind) => {
                let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
                Scalar::Float(ApFloat::from_bits(kind, bits))
            }
            // As in MLIR, any bit of its byte makes an `i1` true.
            None if self.width == 1 => {
                Scalar::Integer(ApInt::wrapping(1, bytes.iter().any(|&byte| byte != 0).into()))
            }
            None => Scalar::Integer(ApInt::from_le_bytes(self.width, bytes)),
        }
    }

    /// Spare bits, and those that an `f80` repeats, make no difference.
    fn are_equal(self, a: &[u8], b: &[u8]) -> bool {
        let scalars =
            |bytes| <[u8]>::chunks_exact(bytes, self.scalar_size()).map(|each| self.read(each));
        a == b || scalars(a).eq(scalars(b))
    }

    fn holds(self, scalar: &Scalar) -> bool {
        match scalar {
            Scalar::Integer(value) => self.float.is_none() && value.width() == self.width,
            Scalar::Float(value) => self.float == Some(value.kind()),
        }
    }
}

/// The numbers of a `dense<…>` attribute. If all are the same, only one is stored: a splat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: Type,
    layout: ElementLayout,
    bytes: Box<[u8]>,
}

impl DenseElements {
    /// Elements of the shaped type `ty` from their bytes, in row-major order and as
    /// [`ElementLayout`] says. The bytes of a single element make a splat.
    pub fn from_bytes(cx: &Context, ty: Type, mut bytes: Vec<u8>) -> Result<Self> {
        let layout = Self::layout_for(cx, ty)?;
        let size = layout.size();
        ensure!(
            bytes.len().is_multiple_of(size),
            "an element of `{}` takes {}, so {} cannot be split into them",
            ty.display(cx),
            counted(size, "byte"),
            counted(bytes.len(), "byte"),
        );
        if bytes.len() != size {
            check_element_count(cx, ty, bytes.len() / size)?;
        }
        // An `i0` has no bits to store, so even none of them are a splat.
        if layout.width == 0 {
            bytes = vec![0; size];
        }
        if bytes.len() > size && layout.are_equal(&bytes[size..], &bytes[..bytes.len() - size]) {
            bytes.truncate(size);
        }
        Ok(Self { ty, layout, bytes: bytes.into() })
    }

    /// Elements of the shaped type `ty` from their values, two for each complex element. A single
    /// element makes a splat.
    pub fn from_scalars(
        cx: &Context,
        ty: Type,
        scalars: impl IntoIterator<Item = Scalar>,
    ) -> Result<Self> {
        let layout = Self::layout_for(cx, ty)?;
        let mut bytes = Vec::new();
        for scalar in scalars {
            if !layout.holds(&scalar) {
                let given = match scalar {
                    Scalar::Integer(value) => format!("{}-bit integers", value.width()),
                    Scalar::Float(value) => format!("`{}` values", value.kind()),
                };
                bail!(
                    "`{}` has `{}` elements, but got {given}",
                    ty.display(cx),
                    layout.scalar_type.display(cx)
                );
            }
            scalar.append_le_bytes(&mut bytes);
        }
        Self::from_bytes(cx, ty, bytes)
    }

    fn layout_for(cx: &Context, ty: Type) -> Result<ElementLayout> {
        check_static_shape(cx, ty)?;
        let element = ty.element_or_self(cx);
        let Some(layout) = ElementLayout::of(cx, element) else {
            bail!("numbers cannot be elements of type `{}`", element.display(cx));
        };
        Ok(layout)
    }

    /// The shaped type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// How each element is stored.
    pub fn layout(&self) -> ElementLayout {
        self.layout
    }

    /// The stored elements: one for a splat, and otherwise all.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.bytes.len() == self.layout.size()
    }

    /// The stored scalars: those of one element for a splat, and otherwise all.
    pub fn stored(&self) -> impl ExactSizeIterator<Item = Scalar> {
        self.bytes.chunks_exact(self.layout.scalar_size()).map(|bytes| self.layout.read(bytes))
    }

    /// The scalar at a row-major position, counting two for a complex element. A splat has one at
    /// every position.
    pub fn scalar(&self, position: usize) -> Option<Scalar> {
        let size = self.layout.scalar_size();
        let position =
            if self.is_splat() { position % (self.bytes.len() / size) } else { position };
        self.bytes.chunks_exact(size).nth(position).map(|bytes| self.layout.read(bytes))
    }
}
