//! Sparing ops the checks that an op just like them has passed.
//!
//! Most of what a declaration asks depends only on an op's signature: its name, properties and types.
//! A kernel has few signatures, each many times over.

use crate::{Context, Op};

const SLOT_BITS: u32 = 10;
/// Fewer ops than this do not repay the table.
const WARM_UP: usize = 64;

/// For each hash, the last op that passed.
#[derive(Default)]
pub(super) struct Signatures {
    passed: Vec<Option<Op>>,
    asked: usize,
}

impl Signatures {
    /// Whether an op with this signature was asked about before. Only a verifier that stops at its first
    /// error can take that as having passed.
    #[inline]
    pub fn is_repeated(&mut self, cx: &Context, op: Op) -> bool {
        self.asked += 1;
        if self.asked < WARM_UP || op.data(cx).extras.is_some() {
            return false;
        }
        if self.passed.is_empty() {
            self.passed = vec![None; 1 << SLOT_BITS];
        }
        let slot = &mut self.passed[(hash(cx, op) >> (u64::BITS - SLOT_BITS)) as usize];
        let is_repeated = slot.is_some_and(|earlier| are_alike(cx, earlier, op));
        if !is_repeated {
            *slot = Some(op);
        }
        is_repeated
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
fn are_alike(cx: &Context, a: Op, b: Op) -> bool {
    let (operands, others) = (a.operands(cx), b.operands(cx));
    a.name(cx) == b.name(cx)
        && operands.len() == others.len()
        && a.results(cx).len() == b.results(cx).len()
        && a.properties(cx).iter().zip(b.properties(cx)).all(|(a, b)| a == b)
        && operands.iter().zip(others).all(|(a, b)| a.ty(cx) == b.ty(cx))
        && a.results(cx).zip(b.results(cx)).all(|(a, b)| a.ty(cx) == b.ty(cx))
}
