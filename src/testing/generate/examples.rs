//! Copying ops from the user's examples, for those whose rules are too hard to meet by chance.

use super::maker::{Maker, Place};
use super::ops::is_plain;
use super::plan::{Plan, is_fast_math};
use crate::builtin::ModuleOp;
use crate::constraints::ANY;
use crate::spec::{AttrField, OpSpec};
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
        let copy = self.copy(place, example, &mut IrMapping::new(), 2)?;

        let index = self.below(spec.attributes.len());
        if let Some(declared) = spec.attributes.get(index).filter(|_| self.flag()) {
            let (field, old) = (AttrField(index as u8), copy.properties(&self.cx)[index]);
            let new = self.property(&Plan::new(spec), declared);
            if copy.set_property(&mut self.cx, field, new).is_err() || self.check(copy).is_none() {
                copy.set_property(&mut self.cx, field, old).ok()?;
            }
        }
        Some(copy)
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
                Some(producer) if !self.one_in(3) => {
                    _ = self.copy(place, producer, mapping, depth - 1)?
                }
                _ => mapping.map_value(used, self.value_of(place, used.ty(&self.cx))?),
            }
        }
        let copy = example.deep_clone(&mut self.cx, mapping).ok()?;
        copy.move_to(&mut self.cx, place.point()).ok()?;
        self.check(copy)?;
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
