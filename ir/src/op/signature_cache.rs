//! Caches the signatures that have verified.
//!
//! Most of what a declaration asks depends only on an op's signature: its name, properties and types.
//! A kernel has few signatures, each many times over. The verifier has a cache for each of its runs,
//! since it cannot change the context. The builder's is in the context, and also gives the result type.

use smallvec::SmallVec;

use crate::{Attr, Context, Op, OpName, ResultRange, Type, Value};

const SLOT_BITS: u32 = 10;

/// What the cache is keyed by. Of the operands and results, only the types count.
pub(crate) struct Signature<'a> {
    pub name: OpName,
    pub properties: &'a [Option<Attr>],
    pub operands: &'a [Value],
    /// None for an op that is yet to be built.
    pub results: ResultRange,
}

impl<'a> Signature<'a> {
    #[inline]
    pub fn of(cx: &'a Context, op: Op) -> Self {
        Self {
            name: op.name(cx),
            properties: op.properties(cx),
            operands: op.operands(cx),
            results: op.results(cx),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slot(&self, cx: &Context) -> usize {
        let mut hash = 0u64;
        let mut mix = |id: usize| hash = (hash ^ id as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mix(self.name.id());
        for attr in self.properties.iter().flatten() {
            mix(attr.id());
        }
        for operand in self.operands {
            mix(operand.ty(cx).id());
        }
        for result in self.results.clone() {
            mix(result.ty(cx).id());
        }
        (hash >> (u64::BITS - SLOT_BITS)) as usize
    }
}

/// A copy of a signature, which stays true when its op is edited or erased.
struct Entry<T> {
    name: OpName,
    properties: SmallVec<[Option<Attr>; 4]>,
    operand_types: SmallVec<[Type; 4]>,
    result_types: SmallVec<[Type; 4]>,
    value: T,
}

impl<T> Entry<T> {
    #[inline]
    fn matches(&self, cx: &Context, signature: &Signature<'_>) -> bool {
        let Signature { name, properties, operands, results } = signature;
        let has_same_counts = self.name == *name
            && self.operand_types.len() == operands.len()
            && self.result_types.len() == results.len();
        if !has_same_counts || self.properties.as_slice() != *properties {
            return false;
        }
        for (operand, &ty) in operands.iter().zip(self.operand_types.as_slice()) {
            if operand.ty(cx) != ty {
                return false;
            }
        }
        for (result, &ty) in results.clone().zip(self.result_types.as_slice()) {
            if result.ty(cx) != ty {
                return false;
            }
        }
        true
    }
}

/// A table by the hash of the signature, where a new entry evicts the one in its slot.
///
/// Invariant: only a signature that has passed its checks is inserted. Types and attributes never
/// change, so no entry goes stale. Regions and successors are no part of a signature, so an op that has
/// any must be neither looked up nor inserted.
pub(crate) struct SignatureCache<T> {
    /// Positions in `entries`, so that a small module touches little memory. Empty until the first insertion.
    slots: Vec<Option<u16>>,
    entries: Vec<Entry<T>>,
}

impl<T> Default for SignatureCache<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), entries: Vec::new() }
    }
}

impl<T: Copy> SignatureCache<T> {
    /// What was inserted with this signature, unless it was evicted.
    #[inline]
    pub fn get(&self, cx: &Context, signature: &Signature<'_>) -> Option<T> {
        let position = (*self.slots.get(signature.slot(cx))?)?;
        let entry = &self.entries[usize::from(position)];
        entry.matches(cx, signature).then_some(entry.value)
    }

    #[inline(never)]
    pub fn insert(&mut self, cx: &Context, signature: &Signature<'_>, value: T) {
        let entry = Entry {
            name: signature.name,
            properties: SmallVec::from_slice(signature.properties),
            operand_types: signature.operands.iter().map(|operand| operand.ty(cx)).collect(),
            result_types: signature.results.clone().types(cx).collect(),
            value,
        };
        self.slots.resize(1 << SLOT_BITS, None);
        let slot = &mut self.slots[signature.slot(cx)];
        match *slot {
            Some(position) => self.entries[usize::from(position)] = entry,
            None => {
                *slot = Some(self.entries.len() as u16);
                self.entries.push(entry);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Location, OpState, Result, Signedness};

    #[test]
    fn signatures_that_share_a_slot_are_told_apart() -> Result<()> {
        let cx = &mut Context::with_dialects(&[]);
        cx.allow_unregistered_dialects(true);
        let state = OpState::new(OpName::new(cx, "test.op")?, Location::UNKNOWN);
        let mut cache = SignatureCache::default();
        // More signatures than slots.
        for width in 1..=2 << SLOT_BITS {
            let ty = Type::new(
                cx,
                crate::TypeKind::Integer { width, signedness: Signedness::Signless },
            )?;
            let op = state.result_types(&[ty]).create(cx)?;
            let twin = state.result_types(&[ty]).create(cx)?;
            assert_eq!(cache.get(cx, &Signature::of(cx, op)), None);
            cache.insert(cx, &Signature::of(cx, op), width);
            assert_eq!(cache.get(cx, &Signature::of(cx, twin)), Some(width));
        }
        Ok(())
    }
}
