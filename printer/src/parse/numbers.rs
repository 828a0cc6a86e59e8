//! Numbers, which mean nothing until their type is known.

use smalti_ir::__private::{ApFloatInternals, ApIntInternals};
use smalti_ir::{
    ApFloat, ApInt, Context, Diagnostic, FloatKind, Result, Scalar, Signedness, Type, bail, ensure,
};

use super::lexer::{Number, exponent_length};
use super::{Parser, shown};

/// A number with its sign.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    pub negative: bool,
    pub number: Number<'a>,
    /// Whether an exponent follows that is no part of the number, as in `1e-3`.
    has_stray_exponent: bool,
}

impl Literal<'_> {
    /// The literal as a value of the scalar type `ty`.
    pub fn to_scalar(self, cx: &Context, ty: Type) -> Result<Scalar> {
        if let Some(kind) = ty.float_kind(cx) {
            return Ok(Scalar::Float(self.to_float(kind)?));
        }
        match ty.integer_format(cx) {
            Some((width, signedness)) if !self.number.is_float => {
                let value =
                    ApInt::from_literal(width, signedness, self.negative, self.number.text)?;
                // MLIR holds a negative literal to a negative value, which rules out `-0`.
                let value = value.filter(|value| !self.negative || value.is_negative());
                value
                    .map(Scalar::Integer)
                    .ok_or_else(|| self.refuse(&format!("does not fit in `{}`", ty.display(cx))))
            }
            _ => Err(self.refuse(&format!("cannot have the type `{}`", ty.display(cx)))),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn to_float(self, kind: FloatKind) -> Result<ApFloat> {
        let Number { text, is_float } = self.number;
        if is_float {
            return ApFloat::from_decimal(
                kind,
                self.negative,
                str::from_utf8(text).unwrap_or_default(),
            );
        }
        if !self.number.is_hex() {
            let error = self.refuse("is an integer, but a float is wanted");
            // The lexer then gives the advice, as it places the error.
            if self.has_stray_exponent {
                return Err(error);
            }
            let sign = if self.negative { "-" } else { "" };
            return Err(error.with_note(format_args!("write `{sign}{}.0`", shown(text))));
        }
        ensure!(
            !self.negative,
            "a float in hex gives its bits, the sign among them, and so takes no `-`"
        );
        let Some(bits) = ApInt::from_literal(kind.width(), Signedness::Unsigned, false, text)?
        else {
            bail!("`{}` has more than the {} bits of `{kind}`", shown(text), kind.width());
        };
        let mut bytes = Vec::new();
        bits.append_le_bytes(&mut bytes);
        Ok(ApFloat::from_bits(
            kind,
            bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
        ))
    }

    fn refuse(self, why: &str) -> Diagnostic {
        Diagnostic::new(format_args!(
            "`{}{}` {why}",
            if self.negative { "-" } else { "" },
            shown(self.number.text)
        ))
    }
}

impl<'a> Parser<'a> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn literal(&mut self, what: &str) -> Result<Literal<'a>> {
        let negative = self.lexer.eat("-");
        match self.lexer.number() {
            Some(number) => {
                let has_stray_exponent = !number.is_float
                    && self.lexer.offset == self.lexer.last_end
                    && exponent_length(self.lexer.rest()) > 0;
                Ok(Literal { negative, number, has_stray_exponent })
            }
            None => Err(self.lexer.expected(if negative { "a number" } else { what })),
        }
    }

    pub(super) fn integer(&mut self) -> Result<i64> {
        let start = self.lexer.offset;
        let literal = self.literal("an integer")?;
        let magnitude = literal.number.to_u64().map(i128::from);
        let value = magnitude.and_then(|magnitude| {
            (if literal.negative { -magnitude } else { magnitude }).try_into().ok()
        });
        value
            .ok_or_else(|| self.lexer.locate(start, literal.refuse("is not an integer of 64 bits")))
    }

    pub(super) fn float(&mut self) -> Result<f64> {
        let start = self.lexer.offset;
        let literal = self.literal("a float")?;
        let value =
            literal.to_float(FloatKind::F64).map_err(|error| self.lexer.locate(start, error))?;
        if literal.number.is_float && value.is_infinite() {
            return Err(self.lexer.locate(start, literal.refuse("does not fit in `f64`")));
        }
        Ok(f64::from_bits(value.to_bits() as u64))
    }

    /// An integer with no sign that fits in `T`.
    pub(super) fn natural<T: TryFrom<u64>>(&mut self, what: &str) -> Result<T> {
        let start = self.lexer.offset;
        let Some(number) = self.lexer.number() else { return Err(self.lexer.expected(what)) };
        let value = number.to_u64().and_then(|value| value.try_into().ok());
        value.ok_or_else(|| {
            self.lexer.error(start, format_args!("`{}` cannot be {what}", shown(number.text)))
        })
    }
}
