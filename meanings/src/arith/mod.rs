//! The arith dialect.

mod cast;
mod compare;
mod constant;
mod division;
mod float;
mod integer;

use smalti_dialects::arith::RoundingMode;

use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    let parts = [
        cast::meanings,
        compare::meanings,
        constant::meanings,
        division::meanings,
        float::meanings,
        integer::meanings,
    ];
    parts.iter().fold(meanings, |meanings, add| add(meanings))
}

pub fn rounding(mode: Option<RoundingMode>) -> Rounding {
    match mode {
        Some(RoundingMode::Downward) => Rounding::Down,
        Some(RoundingMode::Upward) => Rounding::Up,
        Some(RoundingMode::TowardZero) => Rounding::TowardZero,
        Some(RoundingMode::ToNearestAway) => Rounding::NearestAway,
        _ => Rounding::NearestEven,
    }
}

/// Adds a step that leaves an op's result undefined in the lanes where its operands break a promise
/// of its flags, such as `nsw`.
fn poison_if<const N: usize>(
    p: &mut Preparer<'_>,
    op: Op,
    reason: &'static str,
    is_broken: impl Fn([u64; N]) -> bool + 'static,
) -> Result<()> {
    let operands: [Slot; N] = fitting(operand_slots(p, op).try_into().ok())?;
    let result = *fitting(result_slots(p, op).first())?;
    p.step(move |m| {
        let broken = Datum::map(operands.map(|slot| m.get(slot)), 1, &is_broken);
        let checked = poisoned(m, m.get(result).clone(), &broken, reason);
        m.set(result, checked);
        Ok(())
    });
    Ok(())
}
