//! Attributes from Rust values, and back.

use std::borrow::Cow;

use crate::affine::{AffineMap, IntegerSet};
use crate::{
    ApFloat, Attr, AttrKind, Context, DenseElements, FunctionType, Identifier, Location, Result,
    Type, TypeKind,
};

/// A Rust value that stands for an attribute.
///
/// | Rust | Attribute |
/// |---|---|
/// | `()`, `bool` | `unit`, `true` |
/// | `i8` to `i64`, `f32`, `f64` | `1 : i32`, `1.0 : f32` |
/// | [`Index`](crate::Index), [`Signed`](crate::Signed), [`Unsigned`](crate::Unsigned) | `1 : index`, `1 : si32`, `1 : ui8` |
/// | [`Typed`](crate::Typed) | `0.5 : bf16`, `3 : i4`, `dense<1.0> : tensor<8xf16>` |
/// | [`Dense`](crate::Dense) | `dense<[1, 2]> : tensor<2xi32>` |
/// | `&str`, `String`, [`Type`] | `"text"`, `f32` |
/// | [`SymbolName`], [`FlatSymbolRef`] | `"name"`, `@name` |
/// | `&[bool]`, `&[i8]` to `&[i64]`, `&[f32]`, `&[f64]` | `array<i64: 1, 2>` |
/// | `Vec<T>`, for any `T` of this table | `[1, 2]`, `["a"]`, `[[1], [2, 3]]` |
/// | [`Dictionary`](crate::Dictionary), [`SymbolRef`], [`AffineMap`], [`DenseElements`], … | itself |
///
/// Dense arrays of floats are read back as `Box<[f32]>` and `Box<[f64]>`.
///
/// A dialect's enums and attributes implement it through their declarations.
pub trait IntoAttr {
    /// Interns the attribute. A value that does not fit is an error.
    fn into_attr(self, cx: &mut Context) -> Result<Attr>;
}

/// A Rust value that can be read from an attribute. See [`IntoAttr`] for which is which.
pub trait FromAttr<'cx>: Sized {
    /// The value, if `attr` is exactly of this kind: an `i32` is not read from `1 : i64`.
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self>;
}

impl IntoAttr for Attr {
    fn into_attr(self, _: &mut Context) -> Result<Attr> {
        Ok(self)
    }
}

impl FromAttr<'_> for Attr {
    fn from_attr(_: &Context, attr: Attr) -> Option<Self> {
        Some(attr)
    }
}

impl IntoAttr for () {
    fn into_attr(self, _: &mut Context) -> Result<Attr> {
        Ok(Attr::UNIT)
    }
}

impl FromAttr<'_> for () {
    fn from_attr(_: &Context, attr: Attr) -> Option<Self> {
        (attr == Attr::UNIT).then_some(())
    }
}

impl IntoAttr for bool {
    fn into_attr(self, _: &mut Context) -> Result<Attr> {
        Ok(if self { Attr::TRUE } else { Attr::FALSE })
    }
}

impl FromAttr<'_> for bool {
    fn from_attr(_: &Context, attr: Attr) -> Option<Self> {
        matches!(attr, Attr::TRUE | Attr::FALSE).then_some(attr == Attr::TRUE)
    }
}

macro_rules! signless_integers {
    ($($integer:ty => $ty:path),*) => {$(
        impl IntoAttr for $integer {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                Attr::integer(cx, $ty, self)
            }
        }

        impl FromAttr<'_> for $integer {
            #[inline]
            fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                match attr.kind(cx) {
                    AttrKind::Integer { ty: $ty, value } => value.to_i64()?.try_into().ok(),
                    _ => None,
                }
            }
        }
    )*};
}
signless_integers!(i8 => Type::I8, i16 => Type::I16, i32 => Type::I32, i64 => Type::I64);

macro_rules! floats {
    ($($float:ty => $ty:path),*) => {$(
        impl IntoAttr for $float {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                Attr::new(cx, AttrKind::Float { ty: $ty, value: ApFloat::from(self) })
            }
        }

        impl FromAttr<'_> for $float {
            fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                match attr.kind(cx) {
                    AttrKind::Float { ty: $ty, value } => value.to_bits().try_into().ok().map(Self::from_bits),
                    _ => None,
                }
            }
        }
    )*};
}
floats!(f32 => Type::F32, f64 => Type::F64);

impl IntoAttr for Identifier {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Attr::new(cx, AttrKind::String { value: self, ty: None })
    }
}

impl FromAttr<'_> for Identifier {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        match *attr.kind(cx) {
            AttrKind::String { value, .. } => Some(value),
            _ => None,
        }
    }
}

impl IntoAttr for &str {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Attr::string(cx, self)
    }
}

impl IntoAttr for String {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Attr::string(cx, self)
    }
}

/// Reads a string only if it is UTF-8.
impl FromAttr<'_> for String {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        attr.cast::<&str>(cx).map(Self::from)
    }
}

impl<T, const N: usize> IntoAttr for &[T; N]
where
    for<'a> &'a [T]: IntoAttr,
{
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        self.as_slice().into_attr(cx)
    }
}

/// Reads a string only if it is UTF-8.
impl<'cx> FromAttr<'cx> for &'cx str {
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
        str::from_utf8(attr.cast::<Identifier>(cx)?.as_bytes(cx)).ok()
    }
}

/// Reads any string, with U+FFFD for bytes that are not UTF-8.
impl<'cx> FromAttr<'cx> for Cow<'cx, str> {
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
        Some(attr.cast::<Identifier>(cx)?.to_string_lossy(cx))
    }
}

impl<T: IntoAttr> IntoAttr for Vec<T> {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        let elements =
            self.into_iter().map(|element| element.into_attr(cx)).collect::<Result<_>>()?;
        Attr::new(cx, AttrKind::Array(elements))
    }
}

impl<'cx, T: FromAttr<'cx>> FromAttr<'cx> for Vec<T> {
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
        attr.cast::<&[Attr]>(cx)?.iter().map(|element| element.cast(cx)).collect()
    }
}

impl IntoAttr for &[Attr] {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Attr::array(cx, self)
    }
}

impl<'cx> FromAttr<'cx> for &'cx [Attr] {
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
        match attr.kind(cx) {
            AttrKind::Array(elements) => Some(elements),
            _ => None,
        }
    }
}

/// Conversions for the values that one variant of [`AttrKind`] holds as they are.
macro_rules! variants {
    ($($name:ident),* ; $($borrowed:ident),*) => {
        $(
            variants!(@into $name);

            impl FromAttr<'_> for $name {
                fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
                    match *attr.kind(cx) {
                        AttrKind::$name(value) => Some(value),
                        _ => None,
                    }
                }
            }
        )*
        $(
            variants!(@into $borrowed);

            impl IntoAttr for &$borrowed {
                fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                    self.clone().into_attr(cx)
                }
            }

            impl<'cx> FromAttr<'cx> for &'cx $borrowed {
                fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
                    match attr.kind(cx) {
                        AttrKind::$borrowed(value) => Some(value),
                        _ => None,
                    }
                }
            }
        )*
    };
    (@into $name:ident) => {
        impl IntoAttr for $name {
            fn into_attr(self, cx: &mut Context) -> Result<Attr> {
                Attr::new(cx, AttrKind::$name(self))
            }
        }
    };
}
variants!(Type, Location; SymbolRef, AffineMap, IntegerSet, DenseElements);

impl IntoAttr for &FunctionType {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        Type::new(cx, TypeKind::Function(self.clone()))?.into_attr(cx)
    }
}

impl<'cx> FromAttr<'cx> for &'cx FunctionType {
    fn from_attr(cx: &'cx Context, attr: Attr) -> Option<Self> {
        attr.cast::<Type>(cx)?.as_function(cx)
    }
}

/// `@outer::@inner`: a path through nested symbol tables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SymbolRef(Box<[Identifier]>);

impl SymbolRef {
    /// The path that starts at `root` and goes through `nested`.
    pub fn new(root: Identifier, nested: &[Identifier]) -> Self {
        Self([&[root], nested].concat().into())
    }

    /// The names, outermost first. There is at least one.
    pub fn names(&self) -> &[Identifier] {
        &self.0
    }
}

/// `@name`: a reference to a symbol of the nearest symbol table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FlatSymbolRef(pub Identifier);

impl FlatSymbolRef {
    /// A reference to the symbol `name`.
    pub fn new(cx: &mut Context, name: impl AsRef<[u8]>) -> Self {
        Self(Identifier::new(cx, name))
    }
}

impl IntoAttr for FlatSymbolRef {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        SymbolRef::new(self.0, &[]).into_attr(cx)
    }
}

impl FromAttr<'_> for FlatSymbolRef {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        match *attr.cast::<&SymbolRef>(cx)?.names() {
            [name] => Some(Self(name)),
            _ => None,
        }
    }
}

/// The name that an op defines as a symbol. It is stored as a string, and written `@name`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SymbolName(pub Identifier);

impl SymbolName {
    /// Interns `name`.
    pub fn new(cx: &mut Context, name: impl AsRef<[u8]>) -> Self {
        Self(Identifier::new(cx, name))
    }
}

impl IntoAttr for SymbolName {
    fn into_attr(self, cx: &mut Context) -> Result<Attr> {
        self.0.into_attr(cx)
    }
}

impl FromAttr<'_> for SymbolName {
    fn from_attr(cx: &Context, attr: Attr) -> Option<Self> {
        attr.cast(cx).map(Self)
    }
}
