//! Float arithmetic.

use smalti_dialects::arith::*;
use smalti_dialects::vector::CombiningKind;

use crate::numeric::exact::{self, Operation};
use crate::numeric::{Combiner, float};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: AddFOp| rounded(p, *op, op.roundingmode(p), Operation::Add, |[a, b]| a + b))
        .with(|p, op: SubFOp| rounded(p, *op, op.roundingmode(p), Operation::Sub, |[a, b]| a - b))
        .with(|p, op: MulFOp| rounded(p, *op, op.roundingmode(p), Operation::Mul, |[a, b]| a * b))
        .with(|p, op: DivFOp| rounded(p, *op, op.roundingmode(p), Operation::Div, |[a, b]| a / b))
        .with(|p, op: RemFOp| float::binary(p, op, libm::fmod))
        .with(|p, op: NegFOp| float::with_sign(p, op, |[x]| !x))
        .with(|p, op: MaximumFOp| Combiner::op(p, op, CombiningKind::MaximumF))
        .with(|p, op: MinimumFOp| Combiner::op(p, op, CombiningKind::MinimumF))
        .with(|p, op: MaxNumFOp| Combiner::op(p, op, CombiningKind::MaxNumF))
        .with(|p, op: MinNumFOp| Combiner::op(p, op, CombiningKind::MinNumF))
        .with(|p, op: MaximumNumFOp| Combiner::op(p, op, CombiningKind::MaxNumF))
        .with(|p, op: MinimumNumFOp| Combiner::op(p, op, CombiningKind::MinNumF))
        .with(|p, op: FlushDenormalsOp| {
            let smallest = format_of(result_of(p, op)?.element)?.smallest_normal();
            float::op(p, op, move |[x]| if x.abs() < smallest { 0f64.copysign(x) } else { x })
        })
}

fn rounded(
    p: &mut Preparer<'_>,
    op: Op,
    mode: Option<RoundingMode>,
    operation: Operation,
    to_nearest: impl Fn([f64; 2]) -> f64 + 'static,
) -> Result<()> {
    match super::rounding(mode) {
        Rounding::NearestEven => float::op(p, op, to_nearest),
        rounding => exact::op::<2>(p, op, operation, rounding),
    }
}
