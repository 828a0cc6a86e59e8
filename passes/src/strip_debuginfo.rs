//! Forgetting locations.

use smalti_ir::__private::OpInternals;
use smalti_ir::{Context, Location, Op, Result, WalkOrder};

/// Makes the location of every op and block argument unknown.
pub fn strip_debuginfo(cx: &mut Context, root: impl Into<Op>) -> Result<()> {
    let root = root.into();
    root.check_live(cx)?;
    relocate(cx, root, |_, _| Location::UNKNOWN);
    Ok(())
}

/// Replaces each location in `root` with what `map` makes of it.
pub(crate) fn relocate(
    cx: &mut Context,
    root: Op,
    mut map: impl FnMut(&mut Context, Location) -> Location,
) {
    for op in root.walk(cx, WalkOrder::Pre).collect::<Vec<_>>() {
        let location = map(cx, op.location(cx));
        op.set_location(cx, location);
        let blocks = op.regions(cx).iter().flat_map(|region| region.blocks(cx));
        for argument in blocks.flat_map(|block| block.arguments(cx)).copied().collect::<Vec<_>>() {
            let location = map(cx, argument.location(cx));
            argument.set_location(cx, location);
        }
    }
}
