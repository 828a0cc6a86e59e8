//! Copying ops from the user's examples, for those whose rules are too hard to meet by chance.

use super::maker::{Maker, Place};
use super::ops::is_plain;
use super::plan::{Plan, is_fast_math};
use crate::builtin::ModuleOp;
use crate::constraints::ANY;
use crate::spec::{AttrField, OpSpec, Traits};
use crate::{Context, IrMapping, Op, Value, WalkOrder};

impl Maker<'_> {
    /// Chooses the example that `module` draws on. Rules may read a module's attributes, so it gets those.
    pub(super) fn take_an_example(&mut self, module: ModuleOp) {
        let examples = &self.generator.examples;
        let Some(example) = examples.get(self.choices.below(examples.len())) else { return };
        self.take_example(module, *example);
    }

    pub(super) fn take_example(&mut self, module: ModuleOp, example: ModuleOp) {
        let Ok(copy) = example.deep_clone_into(&self.generator.context.borrow(), &mut self.cx)
        else {
            return;
        };
        // A file may hold a module for each set of attributes.
        let mut modules: Vec<_> = copy.walk(&self.cx, WalkOrder::Pre).collect();
        modules.retain(|op| op.is::<ModuleOp>(&self.cx));
        let chosen = self.pick(&modules);
        let attributes = chosen.discardable_attrs(&self.cx);
        _ = module.set_discardable_attrs(&mut self.cx, attributes);
        self.examples = chosen.walk(&self.cx, WalkOrder::Pre).collect();
    }

    pub(super) fn copy_example(&mut self, place: &mut Place, spec: &'static OpSpec) -> Option<Op> {
        let mut alike = self.examples.clone();
        alike.retain(|op| op.spec(&self.cx) == Some(spec));
        let example = self.any_of(&alike)?;
        self.copy(place, example, &mut IrMapping::new(), 2)
    }

    /// Adds an op like `model` on other values, for the patterns that want two alike.
    pub(super) fn add_twin(&mut self, place: &mut Place, model: Op) {
        self.attempt(place, |this, place| this.copy(place, model, &mut IrMapping::new(), 0));
    }

    /// Changes one property, if the op then still verifies.
    fn vary(&mut self, op: Op) -> Option<()> {
        let spec = op.spec(&self.cx)?;
        let index = self.below(spec.attributes.len());
        let Some(declared) = spec.attributes.get(index) else { return Some(()) };
        let (field, old) = (AttrField(index as u8), op.properties(&self.cx)[index]);
        let new = match old.and_then(|old| old.ty(&self.cx)) {
            Some(ty) if spec.traits().contains(Traits::ConstantLike) => self.constant_attr(ty).ok(),
            _ if self.one_in(4) => {
                declared.default.as_ref().and_then(|default| (default.make)(&mut self.cx).ok())
            }
            _ => self.property(&Plan::new(spec), declared),
        };
        if op.set_property(&mut self.cx, field, new).is_err() || self.check(op).is_none() {
            op.set_property(&mut self.cx, field, old).ok()?;
        }
        Some(())
    }

    /// Often copies the ops that gave it its operands too, as far as `depth` back.
    fn copy(
        &mut self,
        place: &mut Place,
        example: Op,
        mapping: &mut IrMapping,
        depth: usize,
    ) -> Option<Op> {
        if !example.walk(&self.cx, WalkOrder::Pre).all(|op| self.may_copy(op)) {
            return None;
        }
        for used in values_from_outside(&self.cx, example) {
            if mapping.value(used) != used {
                continue;
            }
            let producer = used.defining_op(&self.cx).filter(|op| {
                depth > 0
                    && op.spec(&self.cx).is_some_and(is_plain)
                    && op.regions(&self.cx).is_empty()
                    && self.may_copy(*op)
            });
            match producer {
                Some(producer) if !self.one_in(5) => {
                    _ = self.copy(place, producer, mapping, depth - 1)?
                }
                _ => mapping.map_value(used, self.value_of(place, used.ty(&self.cx), &[])?),
            }
        }
        let copy = example.deep_clone(&mut self.cx, mapping).ok()?;
        copy.move_to(&mut self.cx, place.point()).ok()?;
        self.check(copy)?;
        if self.flag() {
            self.vary(copy)?;
        }
        place.values.extend(copy.results(&self.cx));
        Some(copy)
    }

    fn may_copy(&self, op: Op) -> bool {
        let cx = &self.cx;
        let Some(spec) = op.spec(cx) else { return !self.is_for_running() };
        // The symbols that it names are not copied.
        if spec.verify_symbol_uses.is_some() || !self.generator.can_use(spec, self.purpose) {
            return false;
        }
        let mut values = op.operands(cx).iter().copied().chain(op.results(cx));
        let is_inexact = op.properties(cx).iter().flatten().any(|&attr| is_fast_math(cx, attr));
        values.all(|value| self.suits(ANY, value.ty(cx))) && !(is_inexact && self.is_for_running())
    }
}

fn values_from_outside(cx: &Context, root: Op) -> Vec<Value> {
    let is_inside = |value: Value| {
        value.parent_block(cx).is_some_and(|block| block.enclosing_ops(cx).any(|op| op == root))
    };
    let used = root.walk(cx, WalkOrder::Pre).flat_map(|op| op.operands(cx)).copied();
    used.filter(|&value| !is_inside(value)).collect()
}
