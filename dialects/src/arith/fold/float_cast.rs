//! Casts to and from floats.

use super::int_cast::Extension;
use super::*;

fn float_kind(cx: &Context, ty: Type) -> Option<FloatKind> {
    ty.element_or_self(cx).float_kind(cx)
}

/// An `arith.sitofp` or an `arith.uitofp`.
pub(super) struct FromInteger {
    pub op: Op,
    pub input: Value,
    pub signedness: Signedness,
    pub width: u32,
    pub kind: FloatKind,
}

impl FromInteger {
    pub fn of(cx: &Context, op: Op) -> Option<Self> {
        let signedness = if op.is::<SIToFPOp>(cx) {
            Signed
        } else if op.is::<UIToFPOp>(cx) {
            Unsigned
        } else {
            return None;
        };
        let [input] = operands(cx, op);
        let (width, kind) =
            (integer_width(cx, input.ty(cx))?, float_kind(cx, result_type(cx, op))?);
        Some(Self { op, input, signedness, width, kind })
    }

    pub fn convert(&self, integer: &ApInt) -> Option<ApFloat> {
        ApFloat::from_integer(self.kind, integer, self.signedness)
    }

    /// The least and the greatest input.
    pub fn ends(&self) -> [ApInt; 2] {
        let least = ApInt::least(self.width, self.signedness);
        let greatest = !&least;
        [least, greatest]
    }

    /// Whether every input converts without rounding. It is enough to try zero and the ends of the
    /// range, since no other input needs more precision or range.
    fn is_exact(&self) -> bool {
        let survives = |integer: &ApInt| {
            let back =
                self.convert(integer).and_then(|x| x.to_integer(self.width, self.signedness));
            back.as_ref() == Some(integer)
        };
        self.ends().iter().chain([&ApInt::wrapping(self.width, 0)]).all(survives)
    }
}

/// A constant that another format holds without rounding.
pub fn between_floats(cx: &mut Context, op: Op) -> Option<Folded> {
    let kind = float_kind(cx, result_type(cx, op))?;
    evaluate(cx, op, |[x]: [ApFloat; 1]| x.convert_exactly(kind))
}

/// A rounding that is widened again may be left out, if both casts allow contraction.
pub fn extf(cx: &mut Context, op: ExtFOp) -> Option<Folded> {
    let first = definition_as::<TruncFOp>(cx, op.input(cx))?;
    let shared = first.fastmath(cx)? & op.fastmath(cx)?;
    let source = first.input(cx);
    let can_skip =
        shared.contains(FastMathFlags::CONTRACT) && source.ty(cx) == result_type(cx, *op);
    can_skip.then_some(source.into())
}

/// `truncf(extf(x))` is `x`, if the round trip changes no value. Widening makes a signaling NaN quiet,
/// and every format of more than 8 bits has one. Narrower formats are checked value by value.
pub fn truncf(cx: &mut Context, op: TruncFOp) -> Option<Folded> {
    let ([source], ty) = (operands_of::<ExtFOp, 1>(cx, op.input(cx))?, result_type(cx, *op));
    let (narrow, wide) = (float_kind(cx, ty)?, float_kind(cx, op.input(cx).ty(cx))?);
    let survives = |bits| match ApFloat::from_bits(narrow, bits) {
        nan if nan.is_nan() => !nan.is_signaling() && nan.convert(wide).is_nan(),
        number => number.convert_exactly(wide).is_some(),
    };
    (source.ty(cx) == ty && narrow.width() <= 8 && (0..1 << narrow.width()).all(survives))
        .then(|| source.into())
}

pub fn from_integer(cx: &mut Context, op: Op) -> Option<Folded> {
    let cast = FromInteger::of(cx, op)?;
    evaluate(cx, op, |[x]| cast.convert(&x))
}

pub fn to_integer(cx: &mut Context, op: Op) -> Option<Folded> {
    let signedness = if op.is::<FPToSIOp>(cx) { Signed } else { Unsigned };
    let width = integer_width(cx, result_type(cx, op))?;
    evaluate(cx, op, |[x]: [ApFloat; 1]| x.to_integer(width, signedness))
}

fn replace_with_conversion(r: &mut Rewriter, op: Op, from: Extension) -> Result<()> {
    let ty = result_type(r, op);
    let converted = match from.signedness {
        Unsigned => arith::uitofp(from.input, ty).non_neg(from.non_negative).build(r)?,
        _ => arith::sitofp(from.input, ty).build(r)?,
    };
    r.replace(op, &[converted])
}

/// An integer need not be extended to become a float.
pub fn skip_extension(r: &mut Rewriter, op: Op) -> Result<()> {
    match FromInteger::of(r, op).and_then(|cast| Extension::before(r, op, cast.signedness)) {
        Some(extension) => replace_with_conversion(r, op, extension),
        None => Ok(()),
    }
}

/// An integer can go straight to the narrow float, unless it was rounded on the way to the wide
/// one: rounding twice is not rounding once.
pub fn skip_wide_float(r: &mut Rewriter, op: TruncFOp) -> Result<()> {
    let Some(first) = op.input(r).defining_op(r).and_then(|first| FromInteger::of(r, first)) else {
        return Ok(());
    };
    if op.roundingmode(r).is_some() || !first.is_exact() {
        return Ok(());
    }
    let non_negative = first.op.cast::<UIToFPOp>(r).is_some_and(|cast| cast.non_neg(r));
    let from = Extension { input: first.input, signedness: first.signedness, non_negative };
    replace_with_conversion(r, *op, from)
}
