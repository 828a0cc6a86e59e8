//! Loop-invariant code motion.
//!
//! Ops are tried in their order, so one whose operands have just been moved out follows them.

use smalti_ir::__private::OpInternals;
use smalti_ir::interfaces::LoopLike;
use smalti_ir::spec::Traits;
use smalti_ir::{Context, InsertionPoint, Op, Result, Value, WalkOrder};

/// Moves pure ops whose operands all come from outside a loop to just before it, innermost loops first.
///
/// # Panics
///
/// It may if `root` does not verify. A [`PassManager`](crate::PassManager) checks that first.
pub fn loop_invariant_code_motion(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    root.check_live(cx)?;
    let with_regions =
        root.walk(cx, WalkOrder::Post).filter(|&op| op != root && !op.regions(cx).is_empty());
    let loops: Vec<_> =
        with_regions.filter_map(|op| Some((op, op.interface::<LoopLike>(cx)?))).collect();
    for (loop_op, interface) in loops {
        let body: Vec<_> =
            interface.regions(cx, loop_op).flat_map(|region| region.ops(cx)).collect();
        for op in body {
            if is_invariant(cx, op, loop_op) {
                op.move_to(cx, InsertionPoint::Before(loop_op))?;
            }
        }
    }
    Ok(())
}

fn is_invariant(cx: &Context, op: Op, loop_op: Op) -> bool {
    // A value varies if it is defined in the loop, unless that is inside `op` and so moves with it.
    let varies = |value: &Value| {
        let around = value.parent_block(cx).into_iter().flat_map(|block| block.enclosing_ops(cx));
        around.take_while(|&outer| outer != op).any(|outer| outer == loop_op)
    };
    !op.has_traits(cx, Traits::Terminator)
        && !op.walk(cx, WalkOrder::Pre).flat_map(|inner| inner.operands(cx)).any(varies)
        && op.is_pure(cx)
}
