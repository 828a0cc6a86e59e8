//! Structural equality of ops.

use crate::{Context, IrMapping, Op, Region, Value, WalkOrder};

/// What [`Op::is_equivalent`] compares. The default is everything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Equivalence {
    ignore_locations: bool,
}

impl Equivalence {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lets the locations of ops and block arguments differ.
    pub fn ignore_locations(self, ignore_locations: bool) -> Self {
        Self { ignore_locations }
    }
}

impl Op {
    /// Whether the two ops are the same up to the identity of the values and blocks that they
    /// define: they have the same names, types and attributes throughout, corresponding uses of what
    /// is defined inside, and identical uses of what is defined outside.
    pub fn is_equivalent(self, cx: &Context, other: Self, equivalence: Equivalence) -> bool {
        let mut matcher =
            Matcher { cx, equivalence, forward: IrMapping::new(), backward: IrMapping::new() };
        let is_own = |value: &Value| [Some(self), Some(other)].contains(&value.defining_op(cx));
        // The fast path: the op uses nothing that it defines, so no value needs mapping.
        if self.regions(cx).is_empty() && !self.operands(cx).iter().any(is_own) {
            return matcher.match_shape(self, other)
                && self.operands(cx) == other.operands(cx)
                && self.successors(cx) == other.successors(cx);
        }
        // Equal block lengths keep the two walks in step. Uses are compared in a second pass,
        // because they may come before their definitions.
        let pairs = || self.walk(cx, WalkOrder::Pre).zip(other.walk(cx, WalkOrder::Pre));
        pairs().all(|(a, b)| matcher.match_definitions(a, b))
            && pairs().all(|(a, b)| matcher.match_uses(a, b))
    }
}

struct Matcher<'cx> {
    cx: &'cx Context,
    equivalence: Equivalence,
    forward: IrMapping,
    /// Keeps a value from outside one op from matching itself inside the other.
    backward: IrMapping,
}

impl Matcher<'_> {
    fn pair(&mut self, a: Value, b: Value) {
        self.forward.map_value(a, b);
        self.backward.map_value(b, a);
    }

    fn match_definitions(&mut self, a: Op, b: Op) -> bool {
        for (a, b) in a.results(self.cx).zip(b.results(self.cx)) {
            self.pair(a, b);
        }
        self.match_shape(a, b)
    }

    fn match_shape(&mut self, a: Op, b: Op) -> bool {
        let cx = self.cx;
        a.name(cx) == b.name(cx)
            && (self.equivalence.ignore_locations || a.location(cx) == b.location(cx))
            && a.properties(cx) == b.properties(cx)
            && a.discardable_attrs(cx) == b.discardable_attrs(cx)
            && a.results(cx).types(cx).eq(b.results(cx).types(cx))
            && a.regions(cx).len() == b.regions(cx).len()
            && a.regions(cx).iter().zip(b.regions(cx)).all(|(&a, &b)| self.match_blocks(a, b))
    }

    fn match_blocks(&mut self, a: Region, b: Region) -> bool {
        let cx = self.cx;
        if a.blocks(cx).count() != b.blocks(cx).count() {
            return false;
        }
        for (a, b) in a.blocks(cx).zip(b.blocks(cx)) {
            self.forward.map_block(a, b);
            if a.ops(cx).count() != b.ops(cx).count()
                || !a.argument_types(cx).eq(b.argument_types(cx))
            {
                return false;
            }
            for (&a, &b) in a.arguments(cx).iter().zip(b.arguments(cx)) {
                self.pair(a, b);
                if !self.equivalence.ignore_locations && a.location(cx) != b.location(cx) {
                    return false;
                }
            }
        }
        true
    }

    fn match_uses(&self, a: Op, b: Op) -> bool {
        let Self { cx, forward: mapping, backward, .. } = self;
        a.operands(cx).iter().map(|&value| mapping.value(value)).eq(b.operands(cx).iter().copied())
            && b.operands(cx)
                .iter()
                .map(|&value| backward.value(value))
                .eq(a.operands(cx).iter().copied())
            && a.successors(cx)
                .iter()
                .map(|&block| mapping.block(block))
                .eq(b.successors(cx).iter().copied())
    }
}
