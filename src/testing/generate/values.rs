//! Finding a value of some type: one that there is, a new constant or a new parameter.

use super::maker::{Maker, Place};
use super::plan::Plan;
use crate::dialects::arith;
use crate::spec::{ResultField, Traits};
use crate::testing::program::inputs::Passing;
use crate::{Type, Value};

impl Maker<'_> {
    pub(super) fn values_of(&mut self, place: &mut Place, types: &[Type]) -> Option<Vec<Value>> {
        let mut values = vec![None; types.len()];
        // The first to be chosen gets the newest value, and any operand should.
        let start = self.below(types.len());
        for index in (start..types.len()).chain(0..start) {
            // `x - x` is worth a try, but ends a chain of ops.
            let taken: Vec<_> = if self.one_in(8) {
                Vec::new()
            } else {
                values.iter().flatten().copied().collect()
            };
            values[index] = Some(self.value_of(place, types[index], &taken)?);
        }
        values.into_iter().collect()
    }

    /// It is none of `taken` if that can be helped.
    pub(super) fn value_of(
        &mut self,
        place: &mut Place,
        ty: Type,
        taken: &[Value],
    ) -> Option<Value> {
        // An op on constants alone is folded at once, and so is part of no pattern.
        let is_first = taken.is_empty() && self.constants_in_eight < 4;
        if self.below(8) < self.constants_in_eight
            && !(is_first && self.flag())
            && let Some(constant) = self.new_constant(place, ty)
        {
            return Some(constant);
        }
        let mut all = place.usable(&self.cx);
        all.retain(|value| value.ty(&self.cx) == ty);
        // Patterns such as `(a + b) - b` take an operand of the op that gives the other value.
        if let Some(producer) = taken.iter().find_map(|value| value.defining_op(&self.cx))
            && self.one_in(3)
        {
            let mut operands = producer.operands(&self.cx).to_vec();
            operands.retain(|operand| all.contains(operand));
            if let Some(shared) = self.any_of(&operands) {
                return Some(shared);
            }
        }
        let mut free = all.clone();
        free.retain(|value| !taken.contains(value));
        if free.is_empty() || self.one_in(2 + 2 * free.len()) {
            return self.new_value(place, ty).or_else(|| self.any_of(&all));
        }
        let computed = free.iter().rev().find(|value| {
            value.defining_op(&self.cx).is_some() && value.constant(&self.cx).is_none()
        });
        match computed {
            Some(&newest) if !self.one_in(3) => Some(newest),
            _ => self.any_of(&free),
        }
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
