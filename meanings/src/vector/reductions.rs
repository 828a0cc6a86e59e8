//! Reductions of vectors.

use smalti_dialects::vector::*;

use crate::numeric::{Along, Combiner};
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings
        .with(|p, op: ReductionOp| {
            let dimensions: Vec<_> = (0..operand_of(p, op)?.shape.len()).collect();
            reduce(p, *op, op.kind(p), &dimensions, op.acc(p))
        })
        .with(|p, op: MultiDimReductionOp| {
            let dimensions = naturals(op.reduction_dims(p))?;
            // MLIR folds a reduction over nothing to its source, without the accumulator.
            let accumulator = (!dimensions.is_empty()).then(|| op.acc(p));
            reduce(p, *op, op.kind(p), &dimensions, accumulator)
        })
}

/// The meaning of an op that combines its first operand along `dimensions`, and then with
/// `accumulator`.
pub fn reduce(
    p: &mut Preparer<'_>,
    op: Op,
    kind: CombiningKind,
    dimensions: &[usize],
    accumulator: Option<Value>,
) -> Result<()> {
    let (source, result) = (operand_of(p, op)?, result_of(p, op)?);
    let combiner = Combiner::new(kind, source.element)?;
    let (mut shape, mut axes) = (source.shape, Vec::new());
    for &dimension in dimensions {
        axes.push(Along::new(&shape, dimension)?);
        shape[dimension] = 1;
    }
    ensure!(Shaped::new(source.element, shape).count() == result.count(), "its shapes do not fit");
    ensure!(
        source.element == result.element,
        "its result must have the element type of its operand"
    );

    let (source, output) = (operand_slots(p, op)[0], result_slots(p, op)[0]);
    let accumulator = accumulator.map(|accumulator| p.slot(accumulator));
    p.step(move |m| {
        let mut value = m.get(source).clone();
        for &along in &axes {
            value = combiner.reduce(m, along, &value);
        }
        if let Some(accumulator) = accumulator {
            value = combiner.apply(m.get(accumulator), &value);
        }
        m.set(output, if result.shape.is_empty() { value.extract(0) } else { value });
        Ok(())
    });
    Ok(())
}
