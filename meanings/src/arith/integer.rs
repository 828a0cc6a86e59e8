//! Integer arithmetic that wraps around, and shifts.

use smalti_dialects::arith::*;
use smalti_dialects::vector::CombiningKind;

use super::poison_if;
use crate::numeric::Combiner;
use crate::numeric::convert::integer;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: AddIOp| {
            sum(p, *op, 1)?;
            check_overflow(p, *op, op.overflow_flags(p), |a, b| a.checked_add(b))
        })
        .with(|p, op: SubIOp| {
            sum(p, *op, -1)?;
            check_overflow(p, *op, op.overflow_flags(p), |a, b| a.checked_sub(b))
        })
        .with(|p, op: MulIOp| {
            product(p, op)?;
            check_overflow(p, *op, op.overflow_flags(p), |a, b| a.checked_mul(b))
        })
        .with(|p, op: AndIOp| Combiner::op(p, op, CombiningKind::And))
        .with(|p, op: OrIOp| Combiner::op(p, op, CombiningKind::Or))
        .with(|p, op: XOrIOp| Combiner::op(p, op, CombiningKind::Xor))
        .with(|p, op: MaxSIOp| Combiner::op(p, op, CombiningKind::MaxSI))
        .with(|p, op: MaxUIOp| Combiner::op(p, op, CombiningKind::MaxUI))
        .with(|p, op: MinSIOp| Combiner::op(p, op, CombiningKind::MinSI))
        .with(|p, op: MinUIOp| Combiner::op(p, op, CombiningKind::MinUI))
        .with(|p, op: ShLIOp| {
            shift(p, *op, |bits, count, _| bits.wrapping_shl(count))?;
            let power = |count| 1i128.checked_shl(u32::try_from(count).ok()?);
            check_overflow(p, *op, op.overflow_flags(p), move |a, count| {
                a.checked_mul(power(count)?)
            })
        })
        .with(|p, op: ShRUIOp| {
            shift(p, *op, |bits, count, _| bits.wrapping_shr(count))?;
            check_exact_shift(p, *op, op.is_exact(p))
        })
        .with(|p, op: ShRSIOp| {
            shift(p, *op, |bits, count, width| {
                sign_extend(bits, width).wrapping_shr(count) as u64
            })?;
            check_exact_shift(p, *op, op.is_exact(p))
        })
        .with(|p, op: AddUIExtendedOp| extended(p, *op, false, i128::wrapping_add))
        .with(|p, op: SubUIExtendedOp| extended(p, *op, false, i128::wrapping_sub))
        .with(|p, op: MulUIExtendedOp| extended(p, *op, false, i128::wrapping_mul))
        .with(|p, op: MulSIExtendedOp| extended(p, *op, true, i128::wrapping_mul))
}

/// `a + b * sign`
fn sum(p: &mut Preparer<'_>, op: Op, sign: i64) -> Result<()> {
    let Shaped { element, shape, .. } = result_of(p, op)?;
    let width = element.width();
    p.compute(op, move |_, [a, b]| {
        if (a.count().is_some() || b.count().is_some())
            && let (Some(a), Some(b)) = (a.progression(width), b.progression(width))
            && let Some(sum) = a.plus(&b, sign, &shape)
        {
            return Ok(sum.into());
        }
        Ok(match sign {
            1 => Datum::map([a, b], width, |[a, b]| u64::wrapping_add(a, b)),
            _ => Datum::map([a, b], width, |[a, b]| u64::wrapping_sub(a, b)),
        })
    })
}

fn product(p: &mut Preparer<'_>, op: MulIOp) -> Result<()> {
    let width = result_of(p, op)?.width();
    p.compute(op, move |_, [a, b]| {
        for (spaced, factor) in [(a, b), (b, a)] {
            if spaced.count().is_some()
                && let (Some(spaced), Some(factor)) = (spaced.progression(width), factor.as_splat())
            {
                return Ok(spaced.times(factor).into());
            }
        }
        let product = Datum::map([a, b], width, |[a, b]| u64::wrapping_mul(a, b));
        Ok(defined_where_absorbed(product, [a, b], 0))
    })
}

/// `compute` takes the bits, the count and the width.
fn shift(
    p: &mut Preparer<'_>,
    op: Op,
    compute: impl Fn(u64, u32, u32) -> u64 + 'static,
) -> Result<()> {
    let width = result_of(p, op)?.width();
    p.compute(op, move |m, [bits, count]| {
        if let Some(count) = count.as_splat::<u64>().filter(|&count| count < width.into()) {
            return Ok(Datum::map([bits], width, |[bits]| compute(bits, count as u32, width)));
        }
        let shifted =
            Datum::map([bits, count], width, |[bits, count]| compute(bits, count as u32, width));
        let is_too_far = Datum::map([count], 1, |[count]: [u64; 1]| count >= width.into());
        Ok(poisoned(m, shifted, &is_too_far, "where a shift is by the whole width or more"))
    })
}

fn check_exact_shift(p: &mut Preparer<'_>, op: Op, is_exact: bool) -> Result<()> {
    if !is_exact {
        return Ok(());
    }
    let reason = "where an `exact` shift loses bits";
    poison_if(p, op, reason, |[bits, count]| bits != 0 && u64::from(bits.trailing_zeros()) < count)
}

/// Makes the lanes undefined in which the true result breaks a promise of `flags`.
fn check_overflow(
    p: &mut Preparer<'_>,
    op: Op,
    flags: IntegerOverflowFlags,
    exactly: impl Fn(i128, i128) -> Option<i128> + Copy + 'static,
) -> Result<()> {
    let element = result_of(p, op)?.element;
    for (flag, is_signed) in [(IntegerOverflowFlags::NSW, true), (IntegerOverflowFlags::NUW, false)]
    {
        if flags.contains(flag) {
            let read = move |bits| integer(bits, element.width(), is_signed);
            poison_if(p, op, "where it overflows against its flags", move |[a, b]| {
                exactly(read(a), read(b))
                    .is_none_or(|exact| read(exact as u64 & element.ones()) != exact)
            })?;
        }
    }
    Ok(())
}

/// An op that gives the low bits of an exact result, and then the bits above them.
fn extended(
    p: &mut Preparer<'_>,
    op: Op,
    is_signed: bool,
    exactly: fn(i128, i128) -> i128,
) -> Result<()> {
    let (operands, width) = (operand_slots(p, op), result_of(p, op)?.width());
    for (result, shift) in op.results(p).zip([0, width]) {
        let (slot, result_width) = (p.slot(result), p.shaped(result)?.width());
        let operands = [operands[0], operands[1]];
        p.step(move |m| {
            let part = Datum::map(operands.map(|slot| m.get(slot)), result_width, |[a, b]| {
                (exactly(integer(a, width, is_signed), integer(b, width, is_signed)) >> shift)
                    as u64
            });
            m.set(slot, part);
            Ok(())
        });
    }
    Ok(())
}
