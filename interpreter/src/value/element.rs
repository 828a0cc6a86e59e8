//! The types of lanes, and the Rust types that stand for them.

use std::fmt;

use half::{bf16, f16};
use smalti_ir::{Context, FloatKind, Type, TypeKind};

/// The type of a lane or of an array's element: a number of 1 to 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ElementType {
    /// An integer of this many bits. Whether it is signed is up to each op.
    Integer(u32),
    /// A float.
    Float(FloatKind),
}

impl ElementType {
    /// What `index` is at run time, and also an address.
    pub const INDEX: Self = Self::Integer(64);

    /// The element type for a builtin scalar type, if it has 1 to 64 bits.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        let element = match *ty.kind(cx) {
            TypeKind::Integer { width, .. } => Self::Integer(width),
            TypeKind::Index => Self::INDEX,
            TypeKind::Float(kind) => Self::Float(kind),
            _ => return None,
        };
        (1..=64).contains(&element.width()).then_some(element)
    }

    /// The number of bits.
    #[inline]
    pub fn width(self) -> u32 {
        match self {
            Self::Integer(width) => width,
            Self::Float(kind) => kind.width(),
        }
    }

    /// The number of bytes that an element takes in memory: 1, 2, 4 or 8.
    #[inline]
    pub fn size(self) -> usize {
        self.width().div_ceil(8).next_power_of_two() as usize
    }

    /// A lane with all its bits set.
    #[inline]
    pub fn ones(self) -> u64 {
        u64::MAX >> (64 - self.width().clamp(1, 64))
    }

    /// The float format, if this is one.
    pub fn float_kind(self) -> Option<FloatKind> {
        match self {
            Self::Float(kind) => Some(kind),
            Self::Integer(_) => None,
        }
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(width) => write!(f, "i{width}"),
            Self::Float(kind) => write!(f, "{kind}"),
        }
    }
}

/// Reads the low `width` bits of a lane as a signed integer.
#[inline]
pub fn sign_extend(bits: u64, width: u32) -> i64 {
    let unused = 64 - width;
    (bits << unused) as i64 >> unused
}

mod private {
    pub trait Sealed {
        /// Whether it is an unsigned integer, which may also hold the bits of a float.
        const IS_UNSIGNED: bool = false;
    }
}

/// A Rust type that a lane can be read as: `bool`, the integers up to 64 bits, `f32`, `f64`, and
/// the `f16` and `bf16` of the `half` crate.
pub trait Element: Copy + fmt::Debug + 'static + private::Sealed {
    /// The element type that it stands for.
    const TYPE: ElementType;

    /// The value in the low bits of a lane.
    fn from_lane(bits: u64) -> Self;
    /// The value's bits, with zeros above them.
    fn to_lane(self) -> u64;
}

macro_rules! integer_elements {
    ($($integer:ty: $unsigned:ty),*) => {$(
        impl private::Sealed for $integer {
            const IS_UNSIGNED: bool = <$integer>::MIN == 0;
        }

        impl Element for $integer {
            const TYPE: ElementType = ElementType::Integer(<$integer>::BITS);

            #[inline]
            fn from_lane(bits: u64) -> Self {
                bits as Self
            }

            #[inline]
            fn to_lane(self) -> u64 {
                self as $unsigned as u64
            }
        }
    )*};
}

integer_elements!(i8: u8, u8: u8, i16: u16, u16: u16, i32: u32, u32: u32, i64: u64, u64: u64);

macro_rules! float_elements {
    ($($float:ty: $kind:ident $bits:ty),*) => {$(
        impl private::Sealed for $float {}

        impl Element for $float {
            const TYPE: ElementType = ElementType::Float(FloatKind::$kind);

            #[inline]
            fn from_lane(bits: u64) -> Self {
                Self::from_bits(bits as $bits)
            }

            #[inline]
            fn to_lane(self) -> u64 {
                self.to_bits().into()
            }
        }
    )*};
}

float_elements!(f16: F16 u16, bf16: BF16 u16, f32: F32 u32, f64: F64 u64);

impl private::Sealed for bool {}

impl Element for bool {
    const TYPE: ElementType = ElementType::Integer(1);

    #[inline]
    fn from_lane(bits: u64) -> Self {
        bits != 0
    }

    #[inline]
    fn to_lane(self) -> u64 {
        self.into()
    }
}
