//! Casts and arithmetic that arith lacks.

use smalti_dialects::triton::*;

use crate::numeric::{convert, float};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: IntToPtrOp| identity(p, op))
        .with(|p, op: PtrToIntOp| identity(p, op))
        .with(|p, op: BitcastOp| identity(p, op))
        .with(|p, op: AnnotateOp| identity(p, op))
        .with(fp_to_fp)
        .with(|p, op: ClampFOp| match op.propagate_nan(p) {
            PropagateNan::All => {
                float::op(p, op, |[x, low, high]| float::minimum(float::maximum(x, low), high))
            }
            _ => float::op(p, op, |[x, low, high]| {
                float::min_number(float::max_number(x, low), high)
            }),
        })
        .with(|p, op: PreciseSqrtOp| float::unary(p, op, f64::sqrt))
        .with(|p, op: PreciseDivFOp| float::binary(p, op, |x, y| x / y))
        .with(|p, op: ApproxDivFOp| float::binary(p, op, |x, y| x / y))
        .with(|p, op: MulhiUIOp| high_product(p, *op, false))
}

/// The upper half of a product.
pub fn high_product(p: &mut Preparer<'_>, op: Op, is_signed: bool) -> Result<()> {
    let width = result_of(p, op)?.width();
    p.elementwise(op, move |[a, b]| {
        (convert::integer(a, width, is_signed).wrapping_mul(convert::integer(b, width, is_signed))
            >> width) as u64
    })
}

fn fp_to_fp(p: &mut Preparer<'_>, op: FpToFpOp) -> Result<()> {
    let is_toward_zero = op.rounding(p) == Some(RoundingMode::Rtz);
    let rounding = if is_toward_zero { Rounding::TowardZero } else { Rounding::NearestEven };
    let (from, to) =
        (format_of(operand_of(p, op)?.element)?, format_of(result_of(p, op)?.element)?);
    if from.kind() == to.kind() {
        return identity(p, op);
    }
    if to.kind().width() > 8 {
        return convert::float_to_float(p, *op, rounding);
    }
    // To 8 bits, the hardware saturates. Cutting off bits instead keeps an infinity, if there is one.
    let keeps_infinity = is_toward_zero && to.decode(to.encode(f64::INFINITY)).is_infinite();
    let largest = to.largest();
    p.elementwise(op, move |[bits]| match from.decode(bits) {
        x if x.is_infinite() && keeps_infinity => to.encode(x),
        x => to.encode_rounding(x.clamp(-largest, largest), rounding),
    })
}
