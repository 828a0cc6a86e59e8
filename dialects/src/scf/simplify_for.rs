//! Canonical forms of `scf.for` that follow from how often it runs.

use smalti_ir::Scalar;
use smalti_ir::dialect::*;
use smalti_ir::interfaces::KnownConstants;

use super::ForOp;
use super::rewriting::{is_outside, passed, run_once};
use crate::arith::{AddIOp, IntegerOverflowFlags};

/// How often the body of a loop runs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trips {
    Zero,
    One,
    AtLeastOne,
}

impl ForOp {
    /// A constant bound or step as the loop reads it.
    fn number(self, cx: &Context, value: Value, known: KnownConstants<'_>) -> Option<i128> {
        let Scalar::Integer(number) = known(value)?.cast(cx)? else { return None };
        match self.unsigned_cmp(cx) {
            true => number.to_u64().map(i128::from),
            false => number.to_i64().map(i128::from),
        }
    }

    /// The upper bound less the lower.
    fn distance(self, cx: &Context, known: KnownConstants<'_>) -> Option<i128> {
        let (lower, upper) = (self.lower_bound(cx), self.upper_bound(cx));
        if lower == upper {
            return Some(0);
        }
        let number = |value| self.number(cx, value, known);
        if let (Some(lower), Some(upper)) = (number(lower), number(upper)) {
            return Some(upper - lower);
        }
        let sum: AddIOp = upper.defined_by(cx)?;
        let exact = match self.unsigned_cmp(cx) {
            true => IntegerOverflowFlags::NUW,
            false => IntegerOverflowFlags::NSW,
        };
        let is_offset = sum.lhs(cx) == lower && sum.overflow_flags(cx).contains(exact);
        number(sum.rhs(cx)).filter(|_| is_offset)
    }

    pub(super) fn trips(self, cx: &Context, known: KnownConstants<'_>) -> Option<Trips> {
        let step = self.step(cx);
        let Some(distance) = self.distance(cx, known) else {
            // A step is positive, so it is one step from zero.
            let starts_at_zero = self.number(cx, self.lower_bound(cx), known) == Some(0);
            return (starts_at_zero && self.upper_bound(cx) == step).then_some(Trips::One);
        };
        Some(match self.number(cx, step, known) {
            _ if distance <= 0 => Trips::Zero,
            Some(step) if step >= distance => Trips::One,
            Some(1..) => Trips::AtLeastOne,
            _ => return None,
        })
    }
}

/// A loop that never runs gives its initial values, and one that runs once is its body. One that
/// surely runs gives whatever it yields from outside.
pub(super) fn use_trip_count(r: &mut Rewriter, op: ForOp) -> Result<()> {
    let Some(trips) = op.trips(r, &|value| value.constant(r)) else { return Ok(()) };
    let mut inputs = op.init_args(r).to_vec();
    if inputs.iter().any(|input| input.defining_op(r) == Some(*op)) {
        return Ok(());
    }
    match trips {
        Trips::Zero => r.replace(*op, &inputs),
        Trips::One => {
            inputs.insert(0, op.lower_bound(r));
            let body = op.region(r);
            run_once(r, *op, body, &inputs)
        }
        Trips::AtLeastOne => {
            for (result, value) in op.results(r).zip(passed(r, op.body(r)).to_vec()) {
                if is_outside(r, value, *op) {
                    result.replace_all_uses_with(r, value)?;
                }
            }
            Ok(())
        }
    }
}
