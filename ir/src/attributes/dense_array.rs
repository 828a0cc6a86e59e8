//! Flat arrays of numbers.

use std::ops::Range;

use super::summed_array::SummedArray;
use crate::{
    ApFloat, ApInt, Attr, AttrKind, Context, ElementLayout, FromAttr, IntoAttr, Result, Scalar,
    Type, bail, ensure,
};

/// The numbers of an `array<…>` attribute.
///
/// Arrays of `bool`, `i8`, `i16`, `i32` and `i64` convert to and from slices without a copy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseArray(Storage);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Storage {
    Bool(Box<[bool]>),
    I8(Box<[i8]>),
    I16(Box<[i16]>),
    I32(SummedArray),
    I64(Box<[i64]>),
    Other(ElementLayout, Box<[u8]>),
}

fn decode<T, const N: usize>(bytes: &[u8], from_le_bytes: fn([u8; N]) -> T) -> Box<[T]> {
    bytes.as_chunks().0.iter().copied().map(from_le_bytes).collect()
}

impl DenseArray {
    /// The layout of `element`, which must be `i1`, or an integer or float type of whole bytes.
    // Public since the first release, whose programs call it.
    #[doc(hidden)]
    pub fn layout_for(cx: &Context, element: Type) -> Result<ElementLayout> {
        match (element.width(cx), ElementLayout::of(cx, element)) {
            (Some(width), Some(layout)) if width == 1 || width.is_multiple_of(8) => Ok(layout),
            _ => bail!(
                "an `array` holds `i1`, or integers or floats of whole bytes, not `{}`",
                element.display(cx)
            ),
        }
    }

    /// An array from its elements' bytes, stored as [`ElementLayout`] says.
    pub fn from_bytes(cx: &Context, element: Type, bytes: &[u8]) -> Result<Self> {
        let layout = Self::layout_for(cx, element)?;
        ensure!(
            bytes.len().is_multiple_of(layout.size()),
            "{} bytes are not a whole number of `{}`",
            bytes.len(),
            element.display(cx),
        );
        Ok(Self(match element {
            Type::I1 => Storage::Bool(decode(bytes, |[byte]| byte != 0)),
            Type::I8 => Storage::I8(decode(bytes, i8::from_le_bytes)),
            Type::I16 => Storage::I16(decode(bytes, i16::from_le_bytes)),
            Type::I32 => Storage::I32(decode(bytes, i32::from_le_bytes).as_ref().into()),
            Type::I64 => Storage::I64(decode(bytes, i64::from_le_bytes)),
            _ => Storage::Other(layout, bytes.into()),
        }))
    }

    /// The type of the elements.
    pub fn element(&self) -> Type {
        match &self.0 {
            Storage::Bool(_) => Type::I1,
            Storage::I8(_) => Type::I8,
            Storage::I16(_) => Type::I16,
            Storage::I32(_) => Type::I32,
            Storage::I64(_) => Type::I64,
            Storage::Other(layout, _) => layout.scalar_type(),
        }
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        match &self.0 {
            Storage::Bool(values) => values.len(),
            Storage::I8(values) => values.len(),
            Storage::I16(values) => values.len(),
            Storage::I32(values) => values.len(),
            Storage::I64(values) => values.len(),
            Storage::Other(layout, bytes) => bytes.len() / layout.size(),
        }
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Takes the elements as the sizes of consecutive lists, and finds the list at `index` in
    /// constant time. It is `None` past the end, for a negative size, or if they are not `i32`.
    ///
    /// The range is meaningless if an earlier size is negative, or if their sum is no `i32`.
    pub fn segment(&self, index: usize) -> Option<Range<usize>> {
        match &self.0 {
            Storage::I32(sizes) => sizes.segment(index),
            _ => None,
        }
    }

    /// The elements.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Scalar> {
        let integer = |width, value| Scalar::Integer(ApInt::wrapping(width, value));
        (0..self.len()).map(move |i| match &self.0 {
            Storage::Bool(values) => integer(1, values[i].into()),
            Storage::I8(values) => integer(8, values[i].into()),
            Storage::I16(values) => integer(16, values[i].into()),
            Storage::I32(values) => integer(32, values[i].into()),
            Storage::I64(values) => integer(64, values[i].into()),
            Storage::Other(layout, bytes) => {
                layout.read(&bytes[i * layout.size()..][..layout.size()])
            }
        })
    }
}

macro_rules! integer_slices {
    ($($element:ty => $storage:ident),*) => {$(
        impl IntoAttr for &[$element] {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                Attr::new(cx, AttrKind::DenseArray(DenseArray(Storage::$storage(self.into()))))
            }
        }

        impl<'cx> FromAttr<'cx> for &'cx [$element] {
            #[inline]
            fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
                match attr.kind(cx) {
                    AttrKind::DenseArray(DenseArray(Storage::$storage(values))) => Some(values),
                    _ => None,
                }
            }
        }
    )*};
}
integer_slices!(bool => Bool, i8 => I8, i16 => I16, i32 => I32, i64 => I64);

macro_rules! float_slices {
    ($($element:ty => $ty:expr),*) => {$(
        impl IntoAttr for &[$element] {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                let bytes: Vec<u8> = self.iter().flat_map(|value| value.to_le_bytes()).collect();
                let array = DenseArray::from_bytes(cx, $ty, &bytes)?;
                Attr::new(cx, AttrKind::DenseArray(array))
            }
        }

        /// Reads a dense array, whose floats are stored as bits and so cannot be borrowed.
        impl FromAttr<'_> for Box<[$element]> {
            fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                match attr.kind(cx) {
                    AttrKind::DenseArray(DenseArray(Storage::Other(layout, bytes))) if layout.scalar_type() == $ty => {
                        Some(decode(bytes, <$element>::from_le_bytes))
                    }
                    _ => None,
                }
            }
        }

        impl From<$element> for Scalar {
            fn from(value: $element) -> Self {
                Self::Float(ApFloat::from(value))
            }
        }
    )*};
}
float_slices!(f32 => Type::F32, f64 => Type::F64);
