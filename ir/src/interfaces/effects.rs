//! What running an op does, as far as moving or removing it goes.

use crate::interfaces::{Effect, MemoryEffects, Speculatable};
use crate::spec::Traits;
use crate::{Context, Op, WalkOrder};

impl Op {
    /// What the op itself does to memory, without the ops in its regions. `None` is anything.
    #[inline]
    pub fn own_effects(self, cx: &Context) -> Option<&'static [Effect]> {
        let spec = self.spec(cx)?;
        if spec.traits.contains(Traits::NoMemoryEffect) {
            return Some(&[]);
        }
        let declared = self.interface::<MemoryEffects>(cx).map(|effects| effects.of(cx, self));
        declared.or(spec.traits.contains(Traits::RecursiveMemoryEffects).then_some(&[]))
    }

    /// Whether `holds` of this op, and of those in its regions for as far down as ops have `recursive`.
    #[inline]
    fn holds_within(self, cx: &Context, recursive: Traits, holds: impl Fn(Self) -> bool) -> bool {
        if !self.has_traits(cx, recursive) {
            return holds(self);
        }
        let mut walk = self.walk(cx, WalkOrder::Pre);
        while let Some(op) = walk.next() {
            if !holds(op) {
                return false;
            }
            if !op.has_traits(cx, recursive) {
                walk.skip_regions();
            }
        }
        true
    }

    /// Whether neither the op nor anything that it runs touches memory.
    #[inline]
    pub fn has_no_memory_effect(self, cx: &Context) -> bool {
        let is_free = |op: Self| op.own_effects(cx).is_some_and(<[_]>::is_empty);
        self.holds_within(cx, Traits::RecursiveMemoryEffects, is_free)
    }

    /// Whether the op may run where it would not have: it has no effects, and cannot trap or hang.
    pub fn is_pure(self, cx: &Context) -> bool {
        let is_speculatable = |op: Self| match op.interface::<Speculatable>(cx) {
            Some(speculatable) => speculatable.holds(cx, op),
            None => {
                op.has_traits(cx, Traits::AlwaysSpeculatable)
                    || op.has_traits(cx, Traits::RecursivelySpeculatable)
            }
        };
        self.has_no_memory_effect(cx)
            && self.holds_within(cx, Traits::RecursivelySpeculatable, is_speculatable)
    }

    /// Whether the op is there only for its results: it at most reads, allocates, and fills what it allocates.
    #[inline]
    pub fn is_removable(self, cx: &Context) -> bool {
        let is_harmless = |op: Self| {
            let effects = op.own_effects(cx);
            effects.is_some_and(|all| {
                all.iter().all(|each| {
                    matches!(each, Effect::Read(_) | Effect::Allocate(_) | Effect::Initialize(_))
                })
            })
        };
        self.spec(cx)
            .is_some_and(|spec| !spec.traits.intersects(Traits::Terminator | Traits::Symbol))
            && self.holds_within(cx, Traits::RecursiveMemoryEffects, is_harmless)
    }

    /// Whether the op is [removable](Op::is_removable), and nothing uses its results.
    #[inline]
    pub fn is_dead(self, cx: &Context) -> bool {
        self.results(cx).all(|result| !result.has_uses(cx)) && self.is_removable(cx)
    }
}
