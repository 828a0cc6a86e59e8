//! The rules that hold for the regions and blocks of every op.

use crate::spec::Traits;
use crate::{Block, Context, Diagnostic, Op, Region, Result, Type, ensure, limits};

pub(super) fn check_regions(cx: &Context, op: Op, depth: usize) -> Result<()> {
    limits::check_region_depth(depth)?;
    for (index, region) in op.regions(cx).iter().enumerate() {
        let Some(entry) = region.entry_block(cx) else { continue };
        ensure!(
            entry.next(cx).is_none() || !op.has_traits(cx, Traits::GraphRegions),
            "region #{index} is a graph, and so can have only one block",
        );
        ensure!(
            entry.incoming_edges(cx).len() == 0,
            "nothing may branch to the entry block of region #{index}"
        );
    }
    Ok(())
}

/// Whether the region's op is declared with `traits`, or is unregistered and so might be.
fn parent_may_have(cx: &Context, region: Region, traits: Traits) -> bool {
    region.parent_op(cx).is_none_or(|op| op.spec(cx).is_none() || op.has_traits(cx, traits))
}

fn needs_terminator(cx: &Context, region: Region) -> bool {
    region.single_block(cx).is_none() || !parent_may_have(cx, region, Traits::NoTerminator)
}

pub(super) fn check_block_start(cx: &Context, region: Region, block: Block) -> Result<()> {
    let token = block.arguments(cx).iter().find(|argument| argument.ty(cx) == Type::TOKEN);
    if let Some(token) = token
        && !(block.is_entry(cx) && parent_may_have(cx, region, Traits::TokenProducer))
    {
        let error = Diagnostic::new(
            "only the entry block of an op that produces tokens can take a `token`",
        );
        return Err(error.at(token.location(cx).position(cx)));
    }
    ensure!(
        block.first_op(cx).is_some() || !needs_terminator(cx, region),
        "a block is empty, but needs a terminator"
    );
    Ok(())
}

pub(super) fn check_block_end(cx: &Context, region: Region, block: Block) -> Result<()> {
    let Some(last) = block.last_op(cx) else { return Ok(()) };
    if last.successors(cx).iter().any(|successor| successor.parent_region(cx) != Some(region)) {
        return Err(last.error(cx, "it branches to a block of another region"));
    }
    if last.spec(cx).is_some_and(|spec| !spec.traits.contains(Traits::Terminator))
        && needs_terminator(cx, region)
    {
        return Err(last.error(cx, "the block ends here without a terminator"));
    }
    Ok(())
}
