//! Whether a new op can stand where it is built.

use crate::spec::{OpSpec, Traits};
use crate::{Block, Context, Diagnostic, Op, Result, Value, bail, ensure};

/// A terminator may go before another, which it is about to replace.
#[inline]
pub(super) fn check_position(
    cx: &Context,
    spec: &OpSpec,
    block: Block,
    next: Option<Op>,
) -> Result<()> {
    match next {
        None => {
            if let Some(last) = block.terminator(cx) {
                let name = last.name(cx).display(cx);
                bail!("nothing can follow the `{name}` that ends the block");
            }
        }
        Some(next) => ensure!(
            !spec.traits.contains(Traits::Terminator) || next.has_traits(cx, Traits::Terminator),
            "a terminator must be the last op of its block"
        ),
    }
    Ok(())
}

#[inline]
pub(super) fn check_operands_are_in_scope(cx: &Context, op: Op) -> Result<()> {
    let data = op.data(cx);
    for (index, &operand) in cx.operands.values(data.operands(cx)).iter().enumerate() {
        if !operand.is_earlier_in_block(cx, data) {
            check_is_in_scope(cx, op, index, operand)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn check_is_in_scope(cx: &Context, op: Op, index: usize, operand: Value) -> Result<()> {
    let home = operand.parent_block(cx);
    let Some(why) = home.and_then(|home| out_of_scope(cx, operand, home, op)) else {
        return Ok(());
    };
    let error = Diagnostic::new(format_args!("operand #{index} {why}"));
    Err(error.with_note_at(operand.location(cx).position(cx), "it is defined here"))
}

/// Why `user` cannot use `value`, if that is certain. It is not while `user` is in detached IR.
fn out_of_scope(cx: &Context, value: Value, home: Block, user: Op) -> Option<&'static str> {
    for op in user.ancestors(cx) {
        if op != user && op.has_traits(cx, Traits::IsolatedFromAbove) {
            return Some("is defined in a region that cannot be seen from here");
        }
        let block = op.parent_block(cx)?;
        if block == home {
            let is_later =
                value.defining_op(cx).is_some_and(|source| !source.is_before_in_block(cx, op));
            let is_graph = block.parent_region(cx).is_some_and(|region| region.is_graph(cx));
            return (is_later && !is_graph).then_some("is defined only after this op");
        }
        if block.parent_region(cx)? == home.parent_region(cx)? {
            return None;
        }
    }
    None
}
