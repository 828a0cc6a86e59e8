//! Caches the signatures that have verified.
//!
//! Most of what a declaration asks depends only on an op's signature: its name, properties and types.
//! A kernel has few signatures, each many times over.

use crate::{Context, Op, Result};

const SLOT_BITS: u32 = 10;
/// The table is allocated only after this many ops, since fewer would not repay it.
const WARM_UP: usize = 64;

/// A table of ops by the hash of their signature, where a new op evicts the one in its slot.
///
/// Invariant: each op in the table has passed the checks, and has not changed since. The cache lives
/// only as long as one run of the verifier, which cannot edit the IR.
#[derive(Default)]
pub(super) struct SignatureCache {
    slots: Vec<Option<Op>>,
    lookups: usize,
}

impl SignatureCache {
    /// Runs `check`, unless an op with the same signature has passed it.
    #[inline]
    pub fn check(
        &mut self,
        cx: &Context,
        op: Op,
        check: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        self.lookups += 1;
        // Regions and successors are checked along with the signature, but are no part of it.
        let has_regions_or_successors = op.data(cx).extras.is_some();
        if self.lookups < WARM_UP || has_regions_or_successors {
            return check();
        }
        if self.slots.is_empty() {
            self.slots = vec![None; 1 << SLOT_BITS];
        }
        let slot = &mut self.slots[(hash(cx, op) >> (u64::BITS - SLOT_BITS)) as usize];
        if slot.is_some_and(|cached| have_same_signature(cx, cached, op)) {
            return Ok(());
        }
        check()?;
        *slot = Some(op);
        Ok(())
    }
}

#[inline]
fn hash(cx: &Context, op: Op) -> u64 {
    let mix = |hash: u64, index: usize| (hash ^ index as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut hash = mix(0, op.name(cx).id());
    hash = op.properties(cx).iter().flatten().fold(hash, |hash, attr| mix(hash, attr.id()));
    hash = op.operands(cx).iter().fold(hash, |hash, operand| mix(hash, operand.ty(cx).id()));
    op.results(cx).fold(hash, |hash, result| mix(hash, result.ty(cx).id()))
}

#[inline]
fn have_same_signature(cx: &Context, a: Op, b: Op) -> bool {
    let (operands, others) = (a.operands(cx), b.operands(cx));
    a.name(cx) == b.name(cx)
        && operands.len() == others.len()
        && a.results(cx).len() == b.results(cx).len()
        && a.properties(cx).iter().zip(b.properties(cx)).all(|(a, b)| a == b)
        && operands.iter().zip(others).all(|(a, b)| a.ty(cx) == b.ty(cx))
        && a.results(cx).zip(b.results(cx)).all(|(a, b)| a.ty(cx) == b.ty(cx))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Diagnostic, Location, OpName, OpState};

    #[test]
    fn only_a_signature_that_passed_is_cached() -> Result<()> {
        let cx = &mut Context::with_dialects(&[]);
        cx.allow_unregistered_dialects(true);
        let op = OpState::new(OpName::new(cx, "test.op")?, Location::UNKNOWN).create(cx)?;
        let fail = || Err(Diagnostic::new("invalid"));
        let mut cache = SignatureCache::default();
        for _ in 0..2 * WARM_UP {
            assert!(cache.check(cx, op, fail).is_err());
        }
        cache.check(cx, op, || Ok(()))?;
        cache.check(cx, op, fail)
    }
}
