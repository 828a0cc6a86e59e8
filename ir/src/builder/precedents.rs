//! Sparing a new op the checks that the last of its kind has passed, if it has the same signature.

use smallvec::SmallVec;

use crate::{Attr, Context, OpName, Type, Value};

/// The properties and operand types of an op whose one result follows from them, and that result.
struct Precedent {
    properties: SmallVec<[Option<Attr>; 4]>,
    operands: SmallVec<[Type; 4]>,
    result: Type,
}

/// By the index of the op's name.
#[derive(Default)]
pub(crate) struct Precedents(Vec<Option<Precedent>>);

impl Context {
    /// The type of the result, if the last op of this name had these inputs.
    #[inline]
    pub(super) fn precedent(
        &self,
        name: OpName,
        properties: &[Option<Attr>],
        operands: &[Value],
    ) -> Option<Type> {
        let last = self.precedents.0.get(name.id())?.as_ref()?;
        let has_type =
            |(operand, &ty): (&Value, &Type)| !operand.is_erased(self) && operand.ty(self) == ty;
        let is_alike = operands.len() == last.operands.len()
            && properties.iter().zip(last.properties.as_slice()).all(|(a, b)| a == b)
            && operands.iter().zip(last.operands.as_slice()).all(has_type);
        is_alike.then_some(last.result)
    }

    pub(super) fn set_precedent(
        &mut self,
        name: OpName,
        properties: &[Option<Attr>],
        operands: &[Value],
        result: Type,
    ) {
        let operands = operands.iter().map(|operand| operand.ty(self)).collect();
        let all = &mut self.precedents.0;
        all.resize_with(all.len().max(name.id() + 1), || None);
        all[name.id()] = Some(Precedent { properties: properties.into(), operands, result });
    }
}
