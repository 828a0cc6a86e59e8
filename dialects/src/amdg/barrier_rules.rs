//! Which memdescs are barriers.

use smalti_ir::dialect::*;

use crate::ttg::launch::num_ctas;
use crate::ttg::ops::memory_rules::memdesc_of;
use crate::ttg::{Dim, MemDescType};
use crate::ttng::barrier_rules::{check_is_plain, holds_words};

/// For an op whose first operand is a barrier.
pub fn verify_barrier(cx: &Context, op: Op) -> Result<()> {
    check_barrier(cx, op, *op.required(cx, op.operands(cx).first()))
}

/// For a copy, whose second memdesc is the barrier that it arrives at, if it has one.
pub fn verify_barrier_of_copy(cx: &Context, op: Op) -> Result<()> {
    let mut memdescs = op.operands(cx).iter().filter(|value| value.ty(cx).is::<MemDescType>(cx));
    match memdescs.nth(1) {
        Some(&barrier) => check_barrier(cx, op, barrier),
        None => Ok(()),
    }
}

/// A barrier has a word for each CTA, or for each group of CTAs that share one.
fn check_barrier(cx: &Context, op: Op, barrier: Value) -> Result<()> {
    let memdesc = memdesc_of(cx, barrier)?;
    ensure!(
        holds_words(cx, &memdesc)
            && matches!(memdesc.shape[..], [words] if words <= num_ctas(cx, op)),
        "a barrier must be a row of `i64`, at most one for each CTA, but is `{}`",
        barrier.ty(cx).display(cx)
    );
    check_is_plain(cx, &memdesc, "a barrier")?;
    let layout = memdesc.to_linear(cx)?.without_broadcast(Dim::Block);
    let steps = layout.flat_bases(Dim::Block);
    ensure!(
        steps.iter().enumerate().all(|(bit, &step)| step == 1 << bit),
        "the CTAs must take the words of a barrier in order, but `block` steps through them by {steps:?}"
    );
    Ok(())
}
