//! The model of integers: true arithmetic on numbers without bounds, and a remainder at the end.

use num_bigint::BigInt;
use num_traits::{Euclid, Signed, ToPrimitive, Zero};

/// The bits of an integer, read as unsigned.
#[derive(Clone, Debug, PartialEq)]
pub struct Integer {
    pub width: u32,
    pub bits: BigInt,
}

impl Integer {
    pub fn wrap(width: u32, value: impl Into<BigInt>) -> Self {
        Self { width, bits: value.into().rem_euclid(&(BigInt::from(1) << width)) }
    }

    /// `None` if the number does not fit.
    pub fn exact(width: u32, value: BigInt, signed: bool) -> Option<Self> {
        Some(Self::wrap(width, value.clone())).filter(|wrapped| wrapped.read(signed) == value)
    }

    pub fn read(&self, signed: bool) -> BigInt {
        let negative = signed && self.bits.bit((self.width - 1).into());
        &self.bits - (BigInt::from(negative) << self.width)
    }
}

/// What `compute` gives for a reading of the operands, or `None` for an overflow that `flags` rule out.
pub fn wrapping(width: u32, flags: &str, compute: impl Fn(bool) -> BigInt) -> Option<Integer> {
    for (flag, signed) in [("nsw", true), ("nuw", false)] {
        if flags.contains(flag) {
            Integer::exact(width, compute(signed), signed)?;
        }
    }
    Some(Integer::wrap(width, compute(false)))
}

/// The first result of an op. `None` is poison, or undefined behavior.
pub fn binary(name: &str, flags: &str, a: &Integer, b: &Integer) -> Option<Integer> {
    let (width, signed) = (a.width, name.contains("si"));
    let (x, y) = (a.read(signed), b.read(signed));
    let count = || b.bits.to_u32().filter(|&count| count < width);
    let floor = |x: &BigInt| (x * y.signum()).div_euclid(&y.abs());
    let result = match name {
        "addi" | "addui_extended" => return wrapping(width, flags, |s| a.read(s) + b.read(s)),
        "subi" | "subui_extended" => return wrapping(width, flags, |s| a.read(s) - b.read(s)),
        "muli" | "mulsi_extended" | "mului_extended" => {
            return wrapping(width, flags, |s| a.read(s) * b.read(s));
        }
        "shli" => return count().and_then(|count| wrapping(width, flags, |s| a.read(s) << count)),
        "shrsi" | "shrui" => x >> count()?,
        "andi" => x & y,
        "ori" => x | y,
        "xori" => x ^ y,
        "maxsi" | "maxui" => x.max(y),
        "minsi" | "minui" => x.min(y),
        _ if y.is_zero() => return None,
        "divsi" | "divui" => x / y,
        "remsi" | "remui" => x % y,
        "floordivsi" => floor(&x),
        "ceildivsi" | "ceildivui" => -floor(&-x),
        _ => panic!("the model lacks `{name}`"),
    };
    Integer::exact(width, result, signed)
}

pub fn second_result(name: &str, a: &Integer, b: &Integer) -> Integer {
    let signed = name.contains("si");
    match name {
        "addui_extended" => Integer::wrap(1, (&a.bits + &b.bits) >> a.width),
        "subui_extended" => Integer::wrap(1, a.bits < b.bits),
        _ => Integer::wrap(a.width, (a.read(signed) * b.read(signed)) >> a.width),
    }
}

/// The ops of math.
pub fn unary(name: &str, a: &Integer) -> Integer {
    let digits = format!("{:0width$b}", a.bits, width = a.width as usize);
    let result = match name {
        "absi" => a.read(true).abs(),
        "ctlz" => digits.chars().take_while(|&digit| digit == '0').count().into(),
        "cttz" => digits.chars().rev().take_while(|&digit| digit == '0').count().into(),
        "ctpop" => digits.matches('1').count().into(),
        _ => panic!("the model lacks `{name}`"),
    };
    Integer::wrap(a.width, result)
}
