//! Filling the regions of an op that is being built, from its builder's closures.

use super::Builder;
use super::draft::{check_after_regions, check_before_regions, locate, withdraw};
use super::placement::check_position;
use crate::spec::declaration::RegionSpec;
use crate::spec::{OpSpec, Traits};
use crate::{
    Block, Context, InsertionPoint, Location, Op, Region, Result, Value, assemble, ensure,
};

/// Fills a region's entry block from its arguments, and returns the operands of its terminator.
pub type RegionBody<'a> = Box<dyn FnOnce(&mut Builder<'_>, &[Value]) -> Result<Vec<Value>> + 'a>;

/// One region of a [`Draft`](super::Draft).
pub struct DraftRegion<'a> {
    /// Without one, the region stays empty.
    pub body: Option<RegionBody<'a>>,
    /// Its declaration, whose terminator takes what `body` returns.
    pub field: &'static RegionSpec,
}

impl DraftRegion<'_> {
    pub(super) fn create(&self, cx: &mut Context) -> Region {
        let region = Region::new(cx);
        if self.body.is_some() {
            region.append_block(cx);
        }
        region
    }

    pub(super) fn fill(self, outer: &mut Builder<'_>, op: Op, index: usize) -> Result<()> {
        let cx = &mut *outer.cx;
        let (Some(body), Some(entry)) = (self.body, op.regions(cx)[index].entry_block(cx)) else {
            return Ok(());
        };
        let location = op.location(cx);
        let mut arguments = Vec::new();
        for ty in self.field.arguments.map_or(Vec::new(), |types| types(cx, op, index)) {
            arguments.push(entry.add_argument(cx, ty, location));
        }
        let b = &mut Builder { cx, point: Some(InsertionPoint::End(entry)), ..*outer };
        let values = body(b, &arguments)?;
        // The closure has the whole context, and may have erased the op.
        op.check_live(b)?;

        // It may also have gone on to another block, which is then the one to end.
        let place = b.point.map(|point| point.resolve(b)).transpose()?;
        let (Some(terminator), Some((block, next))) = (self.field.terminator, place) else {
            return check_is_filled(b, op, index, entry);
        };
        if values.is_empty() && block.terminator(b).is_some() {
            return Ok(());
        }
        build_terminator(b, terminator(), location, &values, block, next)
    }
}

fn build_terminator(
    cx: &mut Context,
    spec: &'static OpSpec,
    location: Location,
    operands: &[Value],
    block: Block,
    next: Option<Op>,
) -> Result<()> {
    let created = check_position(cx, spec, block, next)
        .and_then(|()| assemble::create_terminator(cx, spec, location, operands));
    let op = created.map_err(|error| locate(cx, error, spec, location))?;
    op.link(cx, block, next);
    let checked =
        check_before_regions(cx, op, spec).and_then(|()| check_after_regions(cx, op, spec));
    checked.map_err(|error| withdraw(cx, op, error))
}

/// For a region whose terminator only its closure can build.
fn check_is_filled(cx: &Context, op: Op, index: usize, entry: Block) -> Result<()> {
    let Some(region) = op.spec(cx).and_then(|spec| spec.regions.get(index)) else { return Ok(()) };
    ensure!(
        entry.first_op(cx).is_some() || op.has_traits(cx, Traits::NoTerminator),
        "the closure for `{}` must build a terminator, but built nothing",
        region.name
    );
    Ok(())
}
