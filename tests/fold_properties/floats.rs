//! The model of floats: `rustc_apfloat`, and the hardware where it has the format and the rounding.

use num_bigint::BigInt;
use rustc_apfloat::ieee::{BFloat, Double, Float8E5M2, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float as Ieee, FloatConvert, Round};
use smalti::FloatKind::{self, BF16, F8E5M2, F16, F32, F64, F80, F128};

pub const KINDS: &[FloatKind] = &[F8E5M2, F16, BF16, F32, F64, F80, F128];

/// Evaluates `$body` with `$format` as the type for a kind.
macro_rules! with_format {
    ($kind:expr, $format:ident => $body:expr) => {
        with_format!($kind, $format => $body; F8E5M2 Float8E5M2, F16 Half, BF16 BFloat, F32 Single, F64 Double, F80 X87DoubleExtended, F128 Quad)
    };
    ($kind:expr, $format:ident => $body:expr; $($each:ident $ty:ty),*) => {
        match $kind {
            $($each => { type $format = $ty; $body })*
            other => panic!("the model lacks `{other}`"),
        }
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Float {
    pub kind: FloatKind,
    pub bits: u128,
}

/// One NaN is as good as another.
impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && (self.bits == other.bits || self.is_nan() && other.is_nan())
    }
}

impl Float {
    pub fn new(kind: FloatKind, value: Quad, round: Round) -> Self {
        let bits = with_format!(kind, F => {
            FloatConvert::<F>::convert_r(value, round, &mut false).value.to_bits()
        });
        Self { kind, bits }
    }

    /// The exact value.
    pub fn quad(self) -> Quad {
        with_format!(self.kind, F => F::from_bits(self.bits).convert(&mut false).value)
    }

    pub fn is_nan(self) -> bool {
        self.quad().is_nan()
    }

    pub fn from_integer(kind: FloatKind, value: &BigInt) -> Self {
        Self {
            kind,
            bits: with_format!(kind, F => value.to_string().parse::<F>().unwrap().to_bits()),
        }
    }

    /// Rounded toward zero.
    pub fn to_integer(self) -> Option<BigInt> {
        let value = Some(self.quad()).filter(|value| value.is_finite())?;
        let shift = if value.is_zero() { 0 } else { (value.ilogb() - 120).max(0) };
        Some(BigInt::from(value.scalbn(-shift).to_i128(128).value) << shift)
    }
}

pub fn unary(name: &str, a: Float) -> Float {
    with_format!(a.kind, F => {
        let x = F::from_bits(a.bits);
        let whole = |round| x.round_to_integral(round).value;
        let result = match name {
            "negf" => -x,
            "absf" => x.abs(),
            "flush_denormals" if x.is_denormal() => F::ZERO.copy_sign(x),
            "flush_denormals" => x,
            "ceil" => whole(Round::TowardPositive),
            "floor" => whole(Round::TowardNegative),
            "trunc" => whole(Round::TowardZero),
            "round" => whole(Round::NearestTiesToAway),
            "roundeven" => whole(Round::NearestTiesToEven),
            _ => panic!("the model lacks `{name}`"),
        };
        Float { kind: a.kind, bits: result.to_bits() }
    })
}

macro_rules! on_hardware {
    ($float:ty, $name:expr, $a:expr, $b:expr) => {{
        let (x, y) = (<$float>::from_bits($a.bits as _), <$float>::from_bits($b.bits as _));
        let results =
            [("addf", x + y), ("subf", x - y), ("mulf", x * y), ("divf", x / y), ("remf", x % y)];
        results.iter().find(|(name, _)| *name == $name).map(|(_, z)| z.to_bits().into())
    }};
}

pub fn binary(name: &str, round: Round, a: Float, b: Float) -> Float {
    let native = match (a.kind, round) {
        (F32, Round::NearestTiesToEven) => on_hardware!(f32, name, a, b),
        (F64, Round::NearestTiesToEven) => on_hardware!(f64, name, a, b),
        _ => None,
    };
    let bits = native.unwrap_or_else(|| {
        with_format!(a.kind, F => emulate(name, round, F::from_bits(a.bits), F::from_bits(b.bits)).to_bits())
    });
    Float { kind: a.kind, bits }
}

fn emulate<F: Ieee>(name: &str, round: Round, x: F, y: F) -> F {
    match name {
        "addf" => x.add_r(y, round).value,
        "subf" => x.sub_r(y, round).value,
        "mulf" => x.mul_r(y, round).value,
        "divf" => x.div_r(y, round).value,
        "remf" => x.c_fmod(y).value,
        _ if name.ends_with("numf") && x.is_nan() => y,
        _ if name.ends_with("numf") && y.is_nan() => x,
        _ if name.starts_with("max") => x.maximum(y),
        _ if name.starts_with("min") => x.minimum(y),
        _ => panic!("the model lacks `{name}`"),
    }
}
