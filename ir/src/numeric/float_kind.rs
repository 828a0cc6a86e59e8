//! The floating-point formats.

use std::fmt;

/// What a format does with the encodings that IEEE 754 reserves for infinity and NaN.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Specials {
    Ieee,
    /// No infinity. NaN has every exponent and fraction bit set.
    NanIsAllOnes,
    /// No infinity and no negative zero, whose encoding is NaN.
    NanIsNegativeZero,
    /// Every encoding is a number.
    None,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub signed: bool,
    pub exponent_bits: u32,
    /// The stored bits of the significand.
    pub fraction_bits: u32,
    pub bias: i32,
    pub specials: Specials,
}

macro_rules! float_kinds {
    ($($(#[$doc:meta])* $kind:ident $name:literal:
        $sign:literal $exponent:literal $fraction:literal, $bias:literal, $specials:ident;)*) => {
        /// A floating-point format. In the names of the small ones, `E` and `M` count exponent and
        /// mantissa bits, `FN` means no infinity, `UZ` no negative zero, and `U` no sign.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum FloatKind {
            $(#[doc = concat!("`", $name, "`")] $(#[$doc])* $kind,)*
        }

        impl FloatKind {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            /// The name of the type.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$kind => $name,)* }
            }

            #[inline]
            pub(super) const fn layout(self) -> Layout {
                match self {
                    $(Self::$kind => Layout {
                        signed: $sign == 1,
                        exponent_bits: $exponent,
                        fraction_bits: $fraction,
                        bias: $bias,
                        specials: Specials::$specials,
                    },)*
                }
            }
        }
    };
}

float_kinds! {
    F16 "f16": 1 5 10, 15, Ieee;
    BF16 "bf16": 1 8 7, 127, Ieee;
    F32 "f32": 1 8 23, 127, Ieee;
    F64 "f64": 1 11 52, 1023, Ieee;
    /// stores the leading bit of its significand.
    F80 "f80": 1 15 64, 16383, Ieee;
    F128 "f128": 1 15 112, 16383, Ieee;
    /// is 19 bits wide.
    TF32 "tf32": 1 8 10, 127, Ieee;
    F8E5M2 "f8E5M2": 1 5 2, 15, Ieee;
    F8E4M3 "f8E4M3": 1 4 3, 7, Ieee;
    F8E3M4 "f8E3M4": 1 3 4, 3, Ieee;
    F8E4M3FN "f8E4M3FN": 1 4 3, 7, NanIsAllOnes;
    F8E5M2FNUZ "f8E5M2FNUZ": 1 5 2, 16, NanIsNegativeZero;
    F8E4M3FNUZ "f8E4M3FNUZ": 1 4 3, 8, NanIsNegativeZero;
    F8E4M3B11FNUZ "f8E4M3B11FNUZ": 1 4 3, 11, NanIsNegativeZero;
    /// holds only powers of two, and no zero.
    F8E8M0FNU "f8E8M0FNU": 0 8 0, 127, NanIsAllOnes;
    F8E5M3FNU "f8E5M3FNU": 0 5 3, 15, NanIsAllOnes;
    F6E2M3FN "f6E2M3FN": 1 2 3, 1, None;
    F6E3M2FN "f6E3M2FN": 1 3 2, 3, None;
    F4E2M1FN "f4E2M1FN": 1 2 1, 1, None;
}

impl FloatKind {
    /// The format whose type has this name.
    pub fn from_name(name: impl AsRef<[u8]>) -> Option<Self> {
        let name = name.as_ref();
        Self::ALL.iter().copied().find(|kind| kind.name().as_bytes() == name)
    }

    /// The number of bits in a value.
    #[inline]
    pub const fn width(self) -> u32 {
        let layout = self.layout();
        layout.signed as u32 + layout.exponent_bits + layout.fraction_bits
    }

    /// The number of bits in a significand, its leading one included.
    #[inline]
    pub const fn precision(self) -> u32 {
        self.layout().fraction_bits + !matches!(self, Self::F80) as u32
    }

    /// Whether the format has negative values.
    pub const fn is_signed(self) -> bool {
        self.layout().signed
    }
}

impl fmt::Display for FloatKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
