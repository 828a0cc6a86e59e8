//! Finding a value of some type: one that there is, a new constant or a new parameter.

use super::maker::{Maker, Place};
use super::plan::Plan;
use crate::dialects::arith;
use crate::spec::{ResultField, Traits};
use crate::testing::program::inputs::Passing;
use crate::{Type, Value};

impl Maker<'_> {
    pub(super) fn values_of(&mut self, place: &mut Place, types: &[Type]) -> Option<Vec<Value>> {
        let mut values: Vec<Value> = Vec::new();
        for &ty in types {
            let mut value = self.value_of(place, ty)?;
            // `x - x` is worth a try, but ends a chain of ops.
            if values.contains(&value) && !self.one_in(4) {
                value = self.value_of(place, ty)?;
            }
            values.push(value);
        }
        Some(values)
    }

    pub(super) fn value_of(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        if self.below(8) < self.constants_in_eight
            && let Some(constant) = self.new_constant(place, ty)
        {
            return Some(constant);
        }
        let mut existing = place.usable(&self.cx);
        existing.retain(|value| value.ty(&self.cx) == ty);
        if self.one_in(2 + 2 * existing.len()) || existing.is_empty() {
            return self.new_value(place, ty).or_else(|| self.any_of(&existing));
        }
        // Patterns such as `(a + b) - b` take an operand of the op before.
        let last = existing.last().and_then(|value| value.defining_op(&self.cx));
        if let Some(op) = last.filter(|_| self.one_in(4)) {
            let mut operands = op.operands(&self.cx).to_vec();
            operands.retain(|operand| existing.contains(operand));
            return self.any_of(&operands).or(existing.last().copied());
        }
        self.recent(&existing)
    }

    /// A parameter if there can be one, and otherwise a constant.
    pub(super) fn new_value(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        let parameter = self.attempt(place, |this, place| this.new_parameter(place, ty));
        parameter.or_else(|| self.new_constant(place, ty))
    }

    pub(super) fn new_parameter(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        if self.is_for_running() {
            #[cfg(feature = "triton")]
            if let Some(tensor) = self.tensor_from_memory(place, ty) {
                return Some(tensor);
            }
            Passing::of(&self.cx, &self.generator.meanings, ty)?;
        }
        let location = self.decorative_location();
        Some(place.entry?.add_argument(&mut self.cx, ty, location))
    }

    pub(super) fn new_constant(&mut self, place: &mut Place, ty: Type) -> Option<Value> {
        // A dialect's folds may know only its own constants.
        let mut own = self.generator.plain_ops(self.purpose);
        own.retain(|spec| {
            spec.traits().contains(Traits::ConstantLike) && spec.dialect_name() != "arith"
        });
        own.retain(|spec| {
            spec.results.len() == 1 && spec.results[0].constraint.accepts(&self.cx, ty)
        });
        let is_builtin = ty.element_or_self(&self.cx).is_scalar(&self.cx);
        if let Some(spec) = self.any_of(&own)
            && (!is_builtin || self.one_in(3))
            && self.known_plan(spec).is_some()
        {
            let made = self.retry(4, |this| {
                let plan = this.complete(Plan::new(spec).with(ResultField(0), &[ty]))?;
                this.attempt(place, |this, place| this.build(place, &plan))
            });
            if let Some(op) = made {
                return op.results(&self.cx).next();
            }
        }
        let attr = self.constant_attr(ty).ok()?;
        let constant = arith::constant(attr).build(&mut self.builder(place)).ok()?;
        place.values.push(constant);
        Some(constant)
    }
}
