//! The rule of every control-flow edge: the values that leave have the types of those that arrive.

use std::fmt::Display;

use smalti_ir::dialect::*;

/// The arguments of the region's entry block.
pub(super) fn arguments(cx: &Context, region: Region) -> &[Value] {
    region.entry_block(cx).map_or(&[], |block| block.arguments(cx))
}

/// The last op of the region's entry block.
pub(super) fn last_op(cx: &Context, region: Region) -> Option<Op> {
    region.entry_block(cx)?.last_op(cx)
}

/// The `T` that must end a region of one block.
pub(super) fn terminator<T: OpView>(cx: &Context, region: Region, what: impl Display) -> Result<T> {
    let wanted = T::spec().name();
    let Some(last) = last_op(cx, region) else {
        bail!("{what} must end with `{wanted}`, but is empty")
    };
    match last.cast(cx) {
        Some(terminator) => Ok(terminator),
        None => bail!("{what} must end with `{wanted}`, not `{}`", last.name(cx).display(cx)),
    }
}

/// Checks the values that `source` passes against the types that `target` has.
pub(super) fn check_edge(
    cx: &Context,
    (source, passed): (Op, &[Value]),
    (target, wanted): (&str, impl Iterator<Item = Type> + Clone),
) -> Result<()> {
    let passed = passed.iter().map(|value| value.ty(cx));
    if passed.clone().eq(wanted.clone()) {
        return Ok(());
    }
    let error = Diagnostic::new(format_args!(
        "{target} are {}, but `{}` passes {}",
        TypeList::new(cx, wanted),
        source.name(cx).display(cx),
        TypeList::new(cx, passed),
    ));
    if source.has_traits(cx, Traits::Terminator) {
        return Err(error.with_note_at(source.location(cx).position(cx), "they are passed here"));
    }
    Err(error)
}

/// Checks each `scf.yield` that ends a block of `op` against the results of `op`.
pub(super) fn verify_yields(cx: &Context, op: Op) -> Result<()> {
    let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
    for exit in blocks.filter_map(|block| block.last_op(cx)?.cast::<super::YieldOp>(cx)) {
        check_edge(cx, (*exit, exit.values(cx)), ("the results", op.results(cx).types(cx)))?;
    }
    Ok(())
}

/// The types of `values`.
pub(super) fn types(cx: &Context, values: &[Value]) -> impl Iterator<Item = Type> + Clone {
    values.iter().map(|value| value.ty(cx))
}
