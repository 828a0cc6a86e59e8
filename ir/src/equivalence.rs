//! Structural equality of ops.

use crate::{Context, IrMapping, Op, Region, WalkOrder};

/// Whether [`Op::is_equivalent`] looks at locations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locations {
    /// Ops and block arguments must have equal locations.
    Compare,
    /// Locations may differ.
    Ignore,
}

impl Op {
    /// Whether the two ops are the same up to the identity of the values and blocks that they
    /// define: they have the same names, types and attributes throughout, corresponding uses of what
    /// is defined inside, and identical uses of what is defined outside.
    pub fn is_equivalent(self, cx: &Context, other: Self, locations: Locations) -> bool {
        let mut matcher = Matcher { cx, locations, mapping: IrMapping::new() };
        // Equal block lengths keep the two walks in step. Uses are compared in a second pass,
        // because they may come before their definitions.
        let pairs = || self.walk(cx, WalkOrder::Pre).zip(other.walk(cx, WalkOrder::Pre));
        pairs().all(|(a, b)| matcher.match_definitions(a, b))
            && pairs().all(|(a, b)| matcher.match_uses(a, b))
    }
}

struct Matcher<'cx> {
    cx: &'cx Context,
    locations: Locations,
    mapping: IrMapping,
}

impl Matcher<'_> {
    fn match_definitions(&mut self, a: Op, b: Op) -> bool {
        let cx = self.cx;
        a.results(cx).zip(b.results(cx)).for_each(|(a, b)| self.mapping.map_value(a, b));
        a.name(cx) == b.name(cx)
            && (self.locations == Locations::Ignore || a.location(cx) == b.location(cx))
            && a.properties(cx) == b.properties(cx)
            && a.discardable_attrs(cx) == b.discardable_attrs(cx)
            && a.results(cx).types(cx).eq(b.results(cx).types(cx))
            && a.regions(cx).len() == b.regions(cx).len()
            && a.regions(cx).iter().zip(b.regions(cx)).all(|(&a, &b)| self.match_blocks(a, b))
    }

    fn match_blocks(&mut self, a: Region, b: Region) -> bool {
        let cx = self.cx;
        a.blocks(cx).count() == b.blocks(cx).count()
            && a.blocks(cx).zip(b.blocks(cx)).all(|(a, b)| {
                self.mapping.map_block(a, b);
                a.ops(cx).count() == b.ops(cx).count()
                    && a.argument_types(cx).eq(b.argument_types(cx))
                    && a.arguments(cx).iter().zip(b.arguments(cx)).all(|(&a, &b)| {
                        self.mapping.map_value(a, b);
                        self.locations == Locations::Ignore || a.location(cx) == b.location(cx)
                    })
            })
    }

    fn match_uses(&self, a: Op, b: Op) -> bool {
        let Self { cx, mapping, .. } = self;
        a.operands(cx).iter().map(|&value| mapping.value(value)).eq(b.operands(cx).iter().copied())
            && a.successors(cx)
                .iter()
                .map(|&block| mapping.block(block))
                .eq(b.successors(cx).iter().copied())
    }
}
