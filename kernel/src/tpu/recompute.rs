//! Computing an index again for another point of a grid.

use smalti_dialects::memref;
use smalti_dialects::tpu::GetIterationBoundOp;
use smalti_ir::spec::Traits;
use smalti_ir::{Builder, Context, IrMapping, Op, Result, Value};

/// Copies the ops that lead to `value` to where `b` stands, and returns what it has become. They
/// start from what `mapping` replaces, and from what `is_shared` says can be used as it is. It is
/// `None` if some op on the way cannot be repeated.
pub(super) fn recompute(
    b: &mut Builder<'_>,
    value: Value,
    mapping: &mut IrMapping,
    is_shared: &dyn Fn(&Context, Value) -> bool,
) -> Result<Option<Value>> {
    let mut pending = vec![value];
    while let Some(&next) = pending.last() {
        if next.is_erased(b) {
            return Ok(None);
        }
        let is_ready = |value| mapping.value(value) != value || is_shared(b, value);
        if is_ready(next) {
            pending.pop();
            continue;
        }
        let op = next.defining_op(b).filter(|&op| is_repeatable(b, op));
        let (Some(op), Some(point)) = (op, b.insertion_point()) else { return Ok(None) };
        match op.operands(b).iter().find(|&&operand| !is_ready(operand)) {
            Some(&operand) => pending.push(operand),
            None => op.deep_clone(b, mapping)?.move_to(b, point)?,
        }
    }
    Ok(Some(mapping.value(value)))
}

/// Any `memref.load` counts. If its memref cannot be used at the new place, `recompute` fails when it
/// comes to that operand.
fn is_repeatable(cx: &Context, op: Op) -> bool {
    op.regions(cx).is_empty() && op.has_traits(cx, Traits::NoMemoryEffect)
        || op.is::<memref::LoadOp>(cx)
        || op.is::<GetIterationBoundOp>(cx)
}
