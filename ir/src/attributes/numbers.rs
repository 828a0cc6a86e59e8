//! Numbers of the types that Rust has no primitive for, as attributes.

use crate::{
    ApFloat, ApInt, Attr, AttrKind, Context, DenseElements, FromAttr, IntoAttr, Result, Scalar,
    Sealed, Signedness, Type, bail, ensure,
};

/// An integer or a float that has no type yet. Every Rust number converts to one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Number {
    /// An integer. `true` is 1.
    Integer(i128),
    /// A float.
    Float(f64),
}

macro_rules! into_numbers {
    ($variant:ident: $($number:ty),*) => {$(
        impl From<$number> for Number {
            fn from(value: $number) -> Self {
                Self::$variant(value as _)
            }
        }
    )*};
}
into_numbers!(Integer: bool, i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, usize);
into_numbers!(Float: f32, f64);

impl Number {
    /// The number as a value of the integer, index or float type `ty`. A float is rounded to the
    /// nearest. It is an error if the number is out of range, if it is a float and the type is not,
    /// or if it is an integer that the float type cannot hold exactly.
    pub fn to_scalar(self, cx: &Context, ty: Type) -> Result<Scalar> {
        let scalar = match (self, ty.integer_format(cx), ty.float_kind(cx)) {
            (Self::Integer(value), Some((width, signedness)), _) => {
                ApInt::checked(width, signedness, value).map(Scalar::Integer)
            }
            (Self::Integer(value), _, Some(kind)) => ApFloat::from(value as f64)
                .checked_convert(kind)
                // Casting back saturates, so `i128::MAX`, which no `f64` holds, would seem exact.
                .filter(|float| float.to_f64() as i128 == value && value != i128::MAX)
                .map(Scalar::Float),
            (Self::Float(value), _, Some(kind)) => {
                ApFloat::from(value).checked_convert(kind).map(Scalar::Float)
            }
            (Self::Float(_), Some(_), _) => {
                bail!("the float {self} cannot have the integer type `{}`", ty.display(cx))
            }
            _ => bail!("the number {self} cannot have the type `{}`", ty.display(cx)),
        };
        let Some(scalar) = scalar else { bail!("{self} does not fit in `{}`", ty.display(cx)) };
        Ok(scalar)
    }
}

impl std::fmt::Display for Number {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Float(value) => write!(f, "{value:?}"),
        }
    }
}

/// Reads an integer, a float, or the one element of a splat. Signless integers are read as signed,
/// except that `true` is 1, and floats wider than `f64` are rounded.
impl FromAttr<'_> for Number {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        Self::from_scalar(cx, &attr.cast(cx)?, attr.ty(cx)?.element_or_self(cx))
    }
}

/// Reads an integer, a float, or the one element of a splat.
impl FromAttr<'_> for Scalar {
    #[inline]
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        match attr.kind(cx) {
            AttrKind::Integer { value, .. } => Some(Self::Integer(value.clone())),
            AttrKind::Float { value, .. } => Some(Self::Float(*value)),
            AttrKind::DenseElements(elements)
                if elements.is_splat() && !elements.layout().is_complex() =>
            {
                elements.stored().next()
            }
            _ => None,
        }
    }
}

/// A number of any type, as in `Typed(0.5, Type::BF16)`. With a vector or tensor type it is a splat.
/// See [`Number::to_scalar`] for what fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typed<T>(pub T, pub Type);

impl<T: Into<Number>> IntoAttr for Typed<T> {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        let Self(number, ty) = self;
        number.into().to_scalar(cx, ty.element_or_self(cx))?.into_typed_attr(cx, ty)
    }
}

/// An `index`: `Index(4)` is `4 : index`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Index(pub i64);

impl IntoAttr for Index {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Attr::integer(cx, Type::INDEX, self.0)
    }
}

impl FromAttr<'_> for Index {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        if attr.ty(cx) != Some(Type::INDEX) {
            return None;
        }
        attr.as_integer(cx).map(Self)
    }
}

/// A signed integer, where a plain one would be signless: `Signed(4i32)` is `4 : si32`, and
/// `Signed(true)` is `-1 : si1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signed<T>(pub T);

/// An unsigned integer: `Unsigned(4u8)` is `4 : ui8`, and `Unsigned(true)` is `1 : ui1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unsigned<T>(pub T);

macro_rules! integers_with_signedness {
    ($kind:ident: $($integer:ty = $width:literal $read:expr),*) => {$(
        impl IntoAttr for $kind<$integer> {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                let ty = Type::integer_with(cx, $width, Signedness::$kind)?;
                Attr::new(cx, AttrKind::Integer { ty, value: ApInt::wrapping($width, self.0.into()) })
            }
        }

        impl FromAttr<'_> for $kind<$integer> {
            fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                let AttrKind::Integer { ty, value } = attr.kind(cx) else { return None };
                if ty.signedness(cx) != Some(Signedness::$kind) || value.width() != $width {
                    return None;
                }
                value.to_i64().map($read).map(Self)
            }
        }
    )*};
}
integers_with_signedness!(Signed:
    bool = 1 |bits| bits != 0, i8 = 8 |bits| bits as i8, i16 = 16 |bits| bits as i16,
    i32 = 32 |bits| bits as i32, i64 = 64 |bits| bits
);
integers_with_signedness!(Unsigned:
    bool = 1 |bits| bits != 0, u8 = 8 |bits| bits as u8, u16 = 16 |bits| bits as u16,
    u32 = 32 |bits| bits as u32, u64 = 64 |bits| bits as u64
);

/// A Rust value that can be an element of [`Dense`]. A primitive must have the element type's exact
/// width; a [`Number`] is converted to it, which is how to make elements such as `bf16`.
///
/// The trait is sealed.
pub trait Element: Copy + Sealed {
    /// The element type of [`Dense::tensor`].
    const TYPE: Type;

    /// The value as an element of type `ty`.
    fn to_scalar(self, cx: &Context, ty: Type) -> Result<Scalar>;

    /// The value, if the element of type `ty` is exactly of this kind.
    fn from_scalar(cx: &Context, scalar: &Scalar, ty: Type) -> Option<Self>;
}

macro_rules! integer_elements {
    ($($element:ty: $ty:expr, $width:literal, $write:expr, $read:expr;)*) => {$(
        impl Sealed for $element {}

        impl Element for $element {
            const TYPE: Type = $ty;

            fn to_scalar(self, _: &Context, _: Type) -> Result<Scalar> {
                Ok(Scalar::Integer(ApInt::wrapping($width, $write(self))))
            }

            fn from_scalar(_: &Context, scalar: &Scalar, _: Type) -> Option<Self> {
                match scalar {
                    Scalar::Integer(value) if value.width() == $width => value.to_i64().map($read),
                    _ => None,
                }
            }
        }
    )*};
}
integer_elements! {
    bool: Type::I1, 1, i128::from, |bits| bits != 0;
    i8: Type::I8, 8, i128::from, |bits| bits as i8;
    i16: Type::I16, 16, i128::from, |bits| bits as i16;
    i32: Type::I32, 32, i128::from, |bits| bits as i32;
    i64: Type::I64, 64, i128::from, |bits| bits;
    Index: Type::INDEX, 64, |index: Index| index.0.into(), Index;
}

macro_rules! float_elements {
    ($($element:ty: $kind:ident),*) => {$(
        impl Sealed for $element {}

        impl Element for $element {
            const TYPE: Type = Type::$kind;

            fn to_scalar(self, _: &Context, _: Type) -> Result<Scalar> {
                Ok(self.into())
            }

            fn from_scalar(_: &Context, scalar: &Scalar, _: Type) -> Option<Self> {
                match scalar {
                    Scalar::Float(value) if value.kind() == crate::FloatKind::$kind => {
                        value.to_bits().try_into().ok().map(Self::from_bits)
                    }
                    _ => None,
                }
            }
        }
    )*};
}
float_elements!(f32: F32, f64: F64);

impl Sealed for Number {}

impl Element for Number {
    const TYPE: Type = Type::F64;

    fn to_scalar(self, cx: &Context, ty: Type) -> Result<Scalar> {
        Self::to_scalar(self, cx, ty)
    }

    fn from_scalar(cx: &Context, scalar: &Scalar, ty: Type) -> Option<Self> {
        let unsigned = ty == Type::I1 || ty.signedness(cx) == Some(Signedness::Unsigned);
        match scalar {
            Scalar::Integer(value) => value.to_i128(unsigned).map(Self::Integer),
            Scalar::Float(value) => Some(Self::Float(value.to_f64())),
        }
    }
}

/// A slice as the elements of a constant vector or tensor, in row-major order. Read them back with
/// [`DenseElements::values`].
///
/// ```
/// # use smalti::prelude::*;
/// # let cx = &mut smalti::context();
/// let ty = Type::vector(cx, &[2, 2], Type::I32)?;
/// let attr = smalti::Dense::new(&[1, 2, 3, 4], ty).into_attr(cx)?;
/// assert_eq!(attr.display(cx).to_string(), "dense<[[1, 2], [3, 4]]> : vector<2x2xi32>");
/// # Ok::<(), Diagnostic>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Dense<'a, T> {
    values: &'a [T],
    ty: Option<Type>,
}

impl<'a, T: Element> Dense<'a, T> {
    /// The elements of the shaped type `ty`. There must be exactly as many as it has.
    pub fn new(values: &'a [T], ty: Type) -> Self {
        Self { values, ty: Some(ty) }
    }

    /// The elements of a tensor of rank 1.
    pub fn tensor(values: &'a [T]) -> Self {
        Self { values, ty: None }
    }
}

impl<T: Element> IntoAttr for Dense<'_, T> {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        let count = self.values.len() as i64;
        let ty = self.ty.map_or_else(|| Type::tensor(cx, &[count], T::TYPE), Ok)?;
        let element = ty.element_or_self(cx);
        let scalars = self.values.iter().map(|value| value.to_scalar(cx, element));
        let elements = DenseElements::from_scalars(cx, ty, scalars.collect::<Result<Vec<_>>>()?)?;
        // One value would do as a splat, but is more likely a mistake.
        let wanted = ty.element_count(cx).unwrap_or(count);
        ensure!(
            count == wanted || elements.layout().is_complex(),
            "`{}` has {wanted} elements, but got {count}",
            ty.display(cx)
        );
        elements.into_attr(cx)
    }
}

impl DenseElements {
    /// Every element, a splat's repeated, if they are of the kind `T`.
    pub fn values<T: Element>(&self, cx: &Context) -> Option<impl Iterator<Item = T> + use<T>> {
        let ty = self.layout().scalar_type();
        let stored: Vec<T> =
            self.stored().map(|each| T::from_scalar(cx, &each, ty)).collect::<Option<_>>()?;
        let count = usize::try_from(self.ty().element_count(cx)?).ok()?;
        let parts = 1 + usize::from(self.layout().is_complex());
        Some(stored.into_iter().cycle().take(count.checked_mul(parts)?))
    }
}
