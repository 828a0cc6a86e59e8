//! When the memory of a value can be given back.

use std::iter;

use smalti_ir::{Block, Context, Op, Value};

/// The op of `block`, which defines `value`, after which nothing uses the value. `None` if another
/// block of the region uses it, or if it is an argument that nothing uses.
pub(super) fn last_user(cx: &Context, block: Block, value: Value) -> Option<Op> {
    let mut last = value.defining_op(cx);
    for user in value.users(cx) {
        // A use in a region counts for the whole op, which may run the region many times.
        let mut enclosing = iter::successors(Some(user), |op| op.parent_op(cx));
        let user = enclosing.find(|op| op.parent_block(cx) == Some(block))?;
        if last.is_none_or(|last| last.is_before_in_block(cx, user)) {
            last = Some(user);
        }
    }
    last
}
