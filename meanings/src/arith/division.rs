//! Integer quotients and remainders.

use smalti_dialects::arith::*;

use super::poison_if;
use crate::numeric::convert::integer;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: DivSIOp| {
            signed(p, *op, Part::Quotient, i64::wrapping_div)?;
            check_exact(p, *op, op.is_exact(p), true)
        })
        .with(|p, op: DivUIOp| {
            divide(p, *op, false, Part::Quotient, |a, b| a / b)?;
            check_exact(p, *op, op.is_exact(p), false)
        })
        .with(|p, op: RemSIOp| signed(p, *op, Part::Remainder, i64::wrapping_rem))
        .with(|p, op: RemUIOp| divide(p, *op, false, Part::Remainder, |a, b| a % b))
        .with(|p, op: CeilDivUIOp| divide(p, *op, false, Part::Quotient, u64::div_ceil))
        .with(|p, op: CeilDivSIOp| {
            signed(p, *op, Part::Quotient, |a, b| {
                let is_cut_down = a.wrapping_rem(b) != 0 && (a < 0) == (b < 0);
                a.wrapping_div(b) + i64::from(is_cut_down)
            })
        })
        .with(|p, op: FloorDivSIOp| {
            signed(p, *op, Part::Quotient, |a, b| {
                let is_cut_up = a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
                a.wrapping_div(b) - i64::from(is_cut_up)
            })
        })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Quotient,
    Remainder,
}

fn signed(
    p: &mut Preparer<'_>,
    op: Op,
    part: Part,
    compute: impl Fn(i64, i64) -> i64 + 'static,
) -> Result<()> {
    let width = result_of(p, op)?.width();
    divide(p, op, true, part, move |a, b| {
        compute(sign_extend(a, width), sign_extend(b, width)) as u64
    })
}

/// `compute` never sees a divisor of zero.
fn divide(
    p: &mut Preparer<'_>,
    op: Op,
    is_signed: bool,
    part: Part,
    compute: impl Fn(u64, u64) -> u64 + 'static,
) -> Result<()> {
    let result = result_of(p, op)?;
    let (width, has_lanes) = (result.width(), result.count() != 0);
    p.compute(op, move |_, [a, b]| {
        let divisor = b.as_splat::<u64>().filter(|&divisor| divisor != 0);
        // Offsets are often taken modulo a size that they do not reach, and stay evenly spaced.
        if part == Part::Remainder
            && a.count().is_some()
            && let (Some(divisor), Some(spaced)) = (divisor, a.progression(width))
            && let Some(range) = spaced.range(is_signed)
            && *range.start() >= 0
            && *range.end() < integer(divisor, width, is_signed)
        {
            return Ok(a.clone());
        }
        if divisor.is_none() && has_lanes {
            // A lane that is undefined already is one that the kernel means to discard.
            let is_zero = Datum::map([a, b], 1, |[_, b]: [u64; 2]| b == 0);
            if let Some(lane) = first_true(&is_zero) {
                return Err(
                    Fault::new(FaultKind::DivisionByZero, "it divides by zero").in_lane(lane)
                );
            }
        }
        Ok(Datum::map([a, b], width, |[a, b]: [u64; 2]| compute(a, b.max(1))))
    })
}

fn check_exact(p: &mut Preparer<'_>, op: Op, is_exact: bool, is_signed: bool) -> Result<()> {
    if !is_exact {
        return Ok(());
    }
    let width = result_of(p, op)?.width();
    poison_if(p, op, "where an `exact` division has a remainder", move |[a, b]| {
        b != 0 && integer(a, width, is_signed) % integer(b, width, is_signed) != 0
    })
}
