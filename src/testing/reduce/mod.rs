//! Shrinking a module for as long as it stays interesting.
//!
//! `reduction` is the search, and `schedule` says which edit it tries next. Each other file holds one
//! family of edits. None names an op outside builtin: they read declarations, traits and interfaces,
//! and an edit may be careless, since a candidate that does not verify is skipped.

mod attributes;
mod blocks;
mod carried;
mod fields;
mod folds;
mod functions;
mod measure;
mod ops;
mod reduction;
mod regions;
mod schedule;
mod sizes;
mod substitutes;

pub use self::reduction::Reduction;
use crate::builtin::ModuleOp;
use crate::{Context, Op, Result, WalkOrder};

/// Gives the smallest module that it can make of `module` for which `is_interesting` still holds.
///
/// The result is a new module in `cx`, and `module` stays as it is. Each candidate verifies, is
/// smaller than the last interesting one, and is offered once. It comes in a context of its own with
/// the dialects of `cx`, so the predicate may change it, for example by running a pass.
///
/// It is an error if `module` does not verify, or is not interesting itself.
///
/// ```
/// use smalti::dialects::math;
/// use smalti::prelude::*;
///
/// let cx = &mut smalti::context();
/// let module = smalti::parse_module(cx, "func.func @f(%x: f32, %y: f32) -> f32 {
///     %0 = arith.addf %x, %y : f32
///     %1 = math.exp %0 : f32
///     %2 = arith.mulf %1, %y : f32
///     return %2 : f32
/// }")?;
/// let small = smalti::testing::reduce(cx, module, |cx, candidate| {
///     candidate.walk(cx, WalkOrder::Pre).any(|op| op.is::<math::ExpOp>(cx))
/// })?;
/// // The module, the function, `math.exp` and the return.
/// assert_eq!(small.walk(cx, WalkOrder::Pre).count(), 4);
/// # Ok::<(), Diagnostic>(())
/// ```
pub fn reduce(
    cx: &mut Context,
    module: ModuleOp,
    mut is_interesting: impl FnMut(&mut Context, ModuleOp) -> bool,
) -> Result<ModuleOp> {
    let mut holds = |(cx, module): (&Context, ModuleOp)| -> Result<bool> {
        let (mut cx, copy) = reduction::isolate(cx, module)?;
        Ok(is_interesting(&mut cx, copy))
    };
    let mut reduction = Reduction::new(cx, module)?;
    if !holds(reduction.best())? {
        return Err(module.error(cx, "it is not interesting, so there is nothing to reduce"));
    }
    while let Some(candidate) = reduction.next_candidate() {
        if holds(candidate)? {
            reduction.accept();
        }
    }
    let (from, best) = reduction.best();
    reduction::copy_into(from, best, cx)
}

/// `root` and all the ops in it, each before those that it holds.
fn all_ops(cx: &Context, root: Op) -> Vec<Op> {
    root.walk(cx, WalkOrder::Pre).collect()
}
