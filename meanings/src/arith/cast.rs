//! Casts.

use smalti_dialects::arith::*;
use smalti_ir::builtin::UnrealizedConversionCastOp;

use super::{poison_if, rounding};
use crate::numeric::convert::{self, Overflow};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: ExtSIOp| resize(p, *op, true))
        .with(|p, op: IndexCastOp| resize(p, *op, true))
        .with(|p, op: ExtUIOp| {
            resize(p, *op, false)?;
            check_sign(p, *op, op.non_neg(p))
        })
        .with(|p, op: IndexCastUIOp| {
            resize(p, *op, false)?;
            check_sign(p, *op, op.non_neg(p))
        })
        .with(trunci)
        .with(|p, op: ExtFOp| convert::float_to_float(p, *op, Rounding::NearestEven))
        .with(|p, op: TruncFOp| convert::float_to_float(p, *op, rounding(op.roundingmode(p))))
        .with(|p, op: ConvertFOp| convert::float_to_float(p, *op, rounding(op.roundingmode(p))))
        .with(|p, op: ScalingExtFOp| scale(p, *op, Rounding::NearestEven, |x, scale| x * scale))
        .with(|p, op: ScalingTruncFOp| {
            scale(p, *op, rounding(op.roundingmode(p)), |x, scale| x / scale)
        })
        .with(|p, op: SIToFPOp| convert::integer_to_float(p, *op, true, Rounding::NearestEven))
        .with(|p, op: UIToFPOp| {
            convert::integer_to_float(p, *op, false, Rounding::NearestEven)?;
            check_sign(p, *op, op.non_neg(p))
        })
        .with(|p, op: FPToSIOp| {
            convert::float_to_integer(p, *op, true, libm::trunc, Overflow::Undefined)
        })
        .with(|p, op: FPToUIOp| {
            convert::float_to_integer(p, *op, false, libm::trunc, Overflow::Undefined)
        })
        .with(|p, op: BitcastOp| {
            // A memref has no lanes, and is refused here.
            result_of(p, op)?;
            identity(p, op)
        })
        .with(unrealized_cast)
}

fn resize(p: &mut Preparer<'_>, op: Op, is_signed: bool) -> Result<()> {
    let (from, to) = (operand_of(p, op)?.width(), result_of(p, op)?.width());
    p.compute(op, move |_, [x]| Ok(convert::between_integers(x, from, to, is_signed)))
}

fn check_sign(p: &mut Preparer<'_>, op: Op, is_non_negative: bool) -> Result<()> {
    if !is_non_negative {
        return Ok(());
    }
    let width = operand_of(p, op)?.width();
    poison_if(p, op, "where an `nneg` operand is negative", move |[x]| sign_extend(x, width) < 0)
}

fn trunci(p: &mut Preparer<'_>, op: TruncIOp) -> Result<()> {
    resize(p, *op, false)?;
    let (from, to) = (operand_of(p, op)?.width(), result_of(p, op)?.element);
    for (flag, is_signed) in [(IntegerOverflowFlags::NSW, true), (IntegerOverflowFlags::NUW, false)]
    {
        if op.overflow_flags(p).contains(flag) {
            poison_if(p, *op, "where it overflows against its flags", move |[x]| {
                convert::integer(x, from, is_signed)
                    != convert::integer(x & to.ones(), to.width(), is_signed)
            })?;
        }
    }
    Ok(())
}

fn scale(
    p: &mut Preparer<'_>,
    op: Op,
    rounding: Rounding,
    apply: fn(f64, f64) -> f64,
) -> Result<()> {
    let (input, output) =
        (format_of(operand_of(p, op)?.element)?, format_of(result_of(p, op)?.element)?);
    let of_scale = format_of(p.shaped(op.operands(p)[1])?.element)?;
    p.elementwise(op, move |[x, scale]| {
        // Only the exponent of the scale counts.
        let scale = of_scale.decode(scale);
        let power = if scale.is_finite() {
            libm::scalbn(1.0, libm::ilogb(scale).max(-127))
        } else {
            f64::NAN
        };
        output.encode_rounding(apply(input.decode(x), power), rounding)
    })
}

/// A lowering that is half done leaves these between types that have the same lanes.
fn unrealized_cast(p: &mut Preparer<'_>, op: UnrealizedConversionCastOp) -> Result<()> {
    ensure!(operand_of(p, op)? == result_of(p, op)?, "its two types have different lanes");
    identity(p, op)
}
