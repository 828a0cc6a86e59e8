//! Caches the last signature that was built, for each op name. An op with the same inputs takes its
//! result type from there, and skips the checks that depend only on the signature.

use smallvec::SmallVec;

use crate::{Attr, Context, OpName, Type, Value};

struct Signature {
    properties: SmallVec<[Option<Attr>; 4]>,
    operands: SmallVec<[Type; 4]>,
    result: Type,
}

/// By the index of the op's name.
///
/// Invariant: each signature has passed the verifier, and belongs to a kind of op whose one result
/// follows from its properties and operand types alone. Types and attributes never change, so no entry
/// goes stale.
#[derive(Default)]
pub(crate) struct SignatureCache(Vec<Option<Signature>>);

impl Context {
    /// The type of the result, if the last op of this name had these inputs.
    #[inline]
    pub(super) fn cached_result_type(
        &self,
        name: OpName,
        properties: &[Option<Attr>],
        operands: &[Value],
    ) -> Option<Type> {
        let last = self.built_signatures.0.get(name.id())?.as_ref()?;
        let has_type =
            |(operand, &ty): (&Value, &Type)| !operand.is_erased(self) && operand.ty(self) == ty;
        let is_same = operands.len() == last.operands.len()
            && properties.iter().zip(last.properties.as_slice()).all(|(a, b)| a == b)
            && operands.iter().zip(last.operands.as_slice()).all(has_type);
        is_same.then_some(last.result)
    }

    pub(super) fn cache_signature(
        &mut self,
        name: OpName,
        properties: &[Option<Attr>],
        operands: &[Value],
        result: Type,
    ) {
        let operands = operands.iter().map(|operand| operand.ty(self)).collect();
        let signatures = &mut self.built_signatures.0;
        if signatures.len() <= name.id() {
            signatures.resize_with(name.id() + 1, || None);
        }
        signatures[name.id()] = Some(Signature { properties: properties.into(), operands, result });
    }
}
