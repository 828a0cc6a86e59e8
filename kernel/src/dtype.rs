//! The types of elements.

use std::fmt;

use smalti_ir::{FloatKind, Number, Result, Type, bail, ensure};

/// The type of an element: a boolean, an integer, a float, or in Triton a pointer to one.
///
/// Unlike the IR's integers, these are signed or unsigned, which is what picks `divsi` or `divui`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DType {
    scalar: Scalar,
    /// How many pointers lead to the scalar.
    depth: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scalar {
    Bool,
    Signed(Type, u8),
    Unsigned(Type, u8),
    Float(FloatKind),
}

/// What picks the op for an operator.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Bool,
    Signed,
    Unsigned,
    Float,
    Pointer,
}

macro_rules! dtypes {
    ($($name:ident = $scalar:expr, $doc:literal;)*) => {$(
        #[doc = $doc]
        pub const $name: DType = DType { scalar: $scalar, depth: 0 };
    )*};
}
dtypes! {
    BOOL = Scalar::Bool, "What comparisons give, and masks hold.";
    I8 = Scalar::Signed(Type::I8, 8), "A signed 8-bit integer.";
    I16 = Scalar::Signed(Type::I16, 16), "A signed 16-bit integer.";
    I32 = Scalar::Signed(Type::I32, 32), "A signed 32-bit integer.";
    I64 = Scalar::Signed(Type::I64, 64), "A signed 64-bit integer.";
    U8 = Scalar::Unsigned(Type::I8, 8), "An unsigned 8-bit integer.";
    U16 = Scalar::Unsigned(Type::I16, 16), "An unsigned 16-bit integer.";
    U32 = Scalar::Unsigned(Type::I32, 32), "An unsigned 32-bit integer.";
    U64 = Scalar::Unsigned(Type::I64, 64), "An unsigned 64-bit integer.";
    F8E4M3FN = Scalar::Float(FloatKind::F8E4M3FN), "An 8-bit float with 4 bits of exponent, and no infinity.";
    F8E5M2 = Scalar::Float(FloatKind::F8E5M2), "An 8-bit float with 5 bits of exponent.";
    F16 = Scalar::Float(FloatKind::F16), "IEEE half precision.";
    BF16 = Scalar::Float(FloatKind::BF16), "The upper half of an `f32`.";
    F32 = Scalar::Float(FloatKind::F32), "IEEE single precision.";
    F64 = Scalar::Float(FloatKind::F64), "IEEE double precision.";
}

impl DType {
    /// A signed 4-bit integer, which only the TPU has.
    pub const I4: Self = Self { scalar: Scalar::Signed(Type::I8, 4), depth: 0 };
    /// An unsigned 4-bit integer, which only the TPU has.
    pub const U4: Self = Self { scalar: Scalar::Unsigned(Type::I8, 4), depth: 0 };
    /// A signed 2-bit integer, which only the TPU has.
    pub const I2: Self = Self { scalar: Scalar::Signed(Type::I8, 2), depth: 0 };
    /// An unsigned 2-bit integer, which only the TPU has.
    pub const U2: Self = Self { scalar: Scalar::Unsigned(Type::I8, 2), depth: 0 };

    /// A float of a format that has no constant here.
    pub const fn float(kind: FloatKind) -> Self {
        Self { scalar: Scalar::Float(kind), depth: 0 }
    }

    #[cfg(feature = "triton")]
    pub(crate) const fn pointer(self) -> Self {
        Self { depth: self.depth.saturating_add(1), ..self }
    }

    /// The type that a pointer points to. For any other type it is an error.
    pub fn pointee(self) -> Result<Self> {
        ensure!(self.depth > 0, "expected pointers, but got `{self}`");
        Ok(Self { depth: self.depth - 1, ..self })
    }

    /// The type that `ty` is, with integers taken as signed.
    pub(crate) fn of_scalar(cx: &smalti_ir::Context, ty: Type) -> Result<Self> {
        let integer = [BOOL, I8, I16, I32, I64].into_iter().find(|each| each.scalar_type() == ty);
        match integer.or(ty.float_kind(cx).map(Self::float)) {
            Some(dtype) => Ok(dtype),
            None => bail!("an expression cannot have elements of type `{}`", ty.display(cx)),
        }
    }

    pub(crate) fn class(self) -> Class {
        match self.scalar {
            _ if self.depth > 0 => Class::Pointer,
            Scalar::Bool => Class::Bool,
            Scalar::Signed(..) => Class::Signed,
            Scalar::Unsigned(..) => Class::Unsigned,
            Scalar::Float(_) => Class::Float,
        }
    }

    /// Whether this is a signed or an unsigned integer. `BOOL` is neither.
    pub fn is_integer(self) -> bool {
        matches!(self.class(), Class::Signed | Class::Unsigned)
    }

    /// Whether this is a signed integer.
    pub fn is_signed(self) -> bool {
        self.class() == Class::Signed
    }

    /// Whether this is an unsigned integer.
    pub fn is_unsigned(self) -> bool {
        self.class() == Class::Unsigned
    }

    /// Whether this is a float.
    pub fn is_float(self) -> bool {
        self.class() == Class::Float
    }

    /// Whether this is a pointer.
    pub fn is_pointer(self) -> bool {
        self.class() == Class::Pointer
    }

    pub(crate) fn is_sub_byte_integer(self) -> bool {
        self.is_integer() && self.width() < 8
    }

    /// Whether this is a float of 8 bits or fewer.
    pub(crate) fn is_tiny_float(self) -> bool {
        self.class() == Class::Float && self.width() <= 8
    }

    /// Refuses a pointer where a number is needed. The cause is nearly always a missing load.
    pub(crate) fn check_is_loaded(self) -> Result<()> {
        ensure!(!self.is_pointer(), "expected a number, but got `{self}`; is a `.load()` missing?");
        Ok(())
    }

    /// The devices only store, convert and `dot` their smallest numbers.
    pub(crate) fn check_has_arithmetic(self) -> Result<()> {
        self.check_is_loaded()?;
        let is_tiny = self.is_tiny_float() || self.is_sub_byte_integer();
        ensure!(!is_tiny, "`{self}` has no arithmetic; convert it with `.to(…)`");
        Ok(())
    }

    /// The type in the IR; for a pointer, that of what it points to.
    ///
    /// Hazard: this gives `i8` for an integer of under 8 bits, since [`Type`] has no constant for one.
    /// The target's `element_type` makes the real type.
    pub(crate) fn scalar_type(self) -> Type {
        match self.scalar {
            Scalar::Bool => Type::I1,
            Scalar::Signed(ty, _) | Scalar::Unsigned(ty, _) => ty,
            Scalar::Float(kind) => Type::float(kind),
        }
    }

    /// The number of bits: 1 for `BOOL`, and 64 for a pointer.
    pub fn width(self) -> u32 {
        match self.scalar {
            _ if self.depth > 0 => 64,
            Scalar::Bool => 1,
            Scalar::Signed(_, width) | Scalar::Unsigned(_, width) => width.into(),
            Scalar::Float(kind) => kind.width(),
        }
    }

    /// The 32-bit type of the same kind for a narrower number, and otherwise this type.
    pub(crate) fn at_least_32_bits(self) -> Self {
        [I32, U32, F32].into_iter().find(|&wide| self.widens_to(wide)).unwrap_or(self)
    }

    /// The least and the greatest value.
    pub(crate) fn bounds(self) -> (Number, Number) {
        let count = 1i128 << self.width().min(64);
        match self.class() {
            Class::Float => (f64::NEG_INFINITY.into(), f64::INFINITY.into()),
            Class::Signed => ((-count / 2).into(), (count / 2 - 1).into()),
            _ => (0.into(), (count - 1).into()),
        }
    }

    /// Refuses an integer that only the IR's signless type would take, such as -1 for `u32`.
    pub(crate) fn check_holds(self, number: Number) -> Result<()> {
        ensure!(self.class() != Class::Pointer, "the number {number} cannot be a `{self}`");
        if let (Number::Integer(value), (Number::Integer(min), Number::Integer(max))) =
            (number, self.bounds())
        {
            ensure!((min..=max).contains(&value), "{value} does not fit in `{self}`");
        }
        Ok(())
    }

    /// Whether every value of this type is one of `wider`, and of the same kind.
    pub(crate) fn widens_to(self, wider: Self) -> bool {
        let is_wider = match self.class() {
            Class::Float => self.width() < wider.width() && (wider == F32 || wider == F64),
            Class::Signed | Class::Unsigned => self.width() < wider.width(),
            Class::Bool | Class::Pointer => false,
        };
        self == wider || self.class() == wider.class() && is_wider
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.scalar {
            _ if self.depth > 0 => write!(f, "ptr({})", Self { depth: self.depth - 1, ..*self }),
            Scalar::Bool => f.write_str("bool"),
            Scalar::Signed(_, width) => write!(f, "i{width}"),
            Scalar::Unsigned(_, width) => write!(f, "u{width}"),
            Scalar::Float(kind) => write!(f, "{kind}"),
        }
    }
}

impl fmt::Debug for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
