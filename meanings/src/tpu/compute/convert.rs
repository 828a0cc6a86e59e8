//! Conversions.

use smalti_dialects::arith;
use smalti_dialects::tpu::*;

use crate::numeric::convert::{self, Overflow};
use crate::support::*;
use crate::vector::regroup_bits;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: FPToSIOp| to_integer(p, *op, true, op.rounding_mode(p)))
        .with(|p, op: FPToUIOp| to_integer(p, *op, false, op.rounding_mode(p)))
        .with(|p, op: SIToFPOp| {
            convert::integer_to_float(p, *op, true, rounding(op.rounding_mode(p)))
        })
        .with(|p, op: UIToFPOp| {
            convert::integer_to_float(p, *op, false, rounding(op.rounding_mode(p)))
        })
        .with(|p, op: TruncFOp| convert::float_to_float(p, *op, rounding(op.rounding_mode(p))))
        .with(|p, op: ExtFOp| convert::float_to_float(p, *op, Rounding::NearestEven))
        .with(stochastic)
        .with(bitcast)
}

/// JAX means arith's conversions to saturate in a TPU kernel.
pub fn with_saturating_casts(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: arith::FPToSIOp| to_integer(p, *op, true, RoundingMode::TowardsZero))
        .with(|p, op: arith::FPToUIOp| to_integer(p, *op, false, RoundingMode::TowardsZero))
}

fn rounding(mode: RoundingMode) -> Rounding {
    if mode == RoundingMode::TowardsZero { Rounding::TowardZero } else { Rounding::NearestEven }
}

fn to_integer(p: &mut Preparer<'_>, op: Op, is_signed: bool, mode: RoundingMode) -> Result<()> {
    let to_whole = if mode == RoundingMode::TowardsZero { libm::trunc } else { libm::roundeven };
    convert::float_to_integer(p, op, is_signed, to_whole, Overflow::Saturates)
}

/// Rounds up or down at random, to the nearer neighbour more often. The odds are those of the hardware,
/// but the same random bits may round the other way there.
fn stochastic(p: &mut Preparer<'_>, op: StochasticConvertOp) -> Result<()> {
    let result = same_count(p, *op)?;
    let format = format_of(result.element)?;
    p.elementwise(op, move |[bits, random]: [u32; 2]| {
        let x = f64::from(f32::from_bits(bits));
        let [below, above] =
            [Rounding::Down, Rounding::Up].map(|direction| format.encode_rounding(x, direction));
        let gap = format.decode(above) - format.decode(below);
        if !gap.is_normal() {
            return format.encode(x);
        }
        let chance = (x - format.decode(below)) / gap;
        if f64::from(random) < chance * 2f64.powi(32) { above } else { below }
    })
}

/// The rows of the narrower type are the fields of one row of the wider.
fn bitcast(p: &mut Preparer<'_>, op: BitcastOp) -> Result<()> {
    let (from, to) = (operand_of(p, op)?, result_of(p, op)?);
    let (old, new) = (from.width() as usize, to.width() as usize);
    if old == new {
        return identity(p, op);
    }
    let columns = if let [.., _, columns] = from.shape[..] { columns } else { 1 };
    let (fields, words) = (old.max(new) / old.min(new), from.count().min(to.count()));
    let fits = from.count() * old == to.count() * new && old.max(new).is_multiple_of(old.min(new));
    ensure!(fits && words.is_multiple_of(columns), "its shapes do not fit");
    let rows = words / columns;
    let shape = if old < new { [rows, fields, columns] } else { [rows, columns, fields] };
    let swap = fitting(Selection::transpose(&shape, &[0, 2, 1]))?;
    p.compute(op, move |_, [x]| {
        Ok(if old < new {
            regroup_bits(&swap.apply(x), &from, to.width())
        } else {
            swap.apply(&regroup_bits(x, &from, to.width()))
        })
    })
}
