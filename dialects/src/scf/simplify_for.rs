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
        if self.unsigned_cmp(cx) {
            number.to_u64().map(i128::from)
        } else {
            number.to_i64().map(i128::from)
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
        // If `upper` is `lower + n`, and that sum cannot wrap, the distance is `n`.
        let sum: AddIOp = upper.defined_by(cx)?;
        let no_wrap = if self.unsigned_cmp(cx) {
            IntegerOverflowFlags::NUW
        } else {
            IntegerOverflowFlags::NSW
        };
        if sum.lhs(cx) != lower || !sum.overflow_flags(cx).contains(no_wrap) {
            return None;
        }
        number(sum.rhs(cx))
    }

    pub(super) fn trips(self, cx: &Context, known: KnownConstants<'_>) -> Option<Trips> {
        let step = self.step(cx);
        let Some(distance) = self.distance(cx, known) else {
            // A step is always positive, so a loop from 0 to its own step runs exactly once.
            let starts_at_zero = self.number(cx, self.lower_bound(cx), known) == Some(0);
            return (starts_at_zero && self.upper_bound(cx) == step).then_some(Trips::One);
        };
        if distance <= 0 {
            return Some(Trips::Zero);
        }
        match self.number(cx, step, known)? {
            step if step >= distance => Some(Trips::One),
            1.. => Some(Trips::AtLeastOne),
            _ => None,
        }
    }
}

/// A loop that never runs gives its initial values, and one that runs once is its body. One that
/// surely runs gives whatever it yields from outside.
pub(super) fn use_trip_count(r: &mut Rewriter, op: ForOp) -> Result<()> {
    let Some(trips) = op.trips(r, &|value| value.constant(r)) else { return Ok(()) };
    let mut inputs = op.init_args(r).to_vec();
    // In a graph region, a loop can start from its own results.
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
