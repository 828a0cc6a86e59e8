//! Putting ops into a block.

use smalti_ir::__private::{
    check_inputs, infer_results, set_result_segment_sizes, set_segment_sizes,
};

use super::maker::{Maker, Place};
use super::plan::Plan;
use crate::interfaces::Call;
use crate::spec::{OpSpec, Traits, ValueField};
use crate::{Block, Location, Op, OpName, OpState, SymbolTables, Type, Value};

/// With the types of the values at hand, before a plan is taken that is known to work.
const TRIES: usize = 10;

impl Maker<'_> {
    /// Adds about `count` ops, in runs of a few kinds each. A pattern needs two or three kinds of op to
    /// meet, which they would hardly do if each were drawn from all.
    pub(super) fn add_ops(&mut self, place: &mut Place, count: usize) {
        let all = self.generator.plain_ops(self.purpose);
        let mut kinds = Vec::new();
        for _ in 0..count {
            if kinds.is_empty() || self.one_in(6) {
                kinds = self.kinds_of_op(&all);
            }
            if let Some(spec) = self.any_of(&kinds)
                && let Some(op) = self.add_op(place, spec)
                && op.regions(&self.cx).is_empty()
                && self.one_in(6)
            {
                self.add_twin(place, op);
            }
            if self.generator.has_unregistered_ops(self.purpose)
                && self.one_in(4)
                && let Ok(op) = self.unregistered_op(place.depth.min(1))
                && op.move_to(&mut self.cx, place.point()).is_ok()
            {
                place.values.extend(op.results(&self.cx));
            }
        }
    }

    fn kinds_of_op(&mut self, all: &[&'static OpSpec]) -> Vec<&'static OpSpec> {
        // Ops that have patterns in common tend to be declared near one another.
        let mut centre = self.below(all.len());
        // The more an op is rewritten, the more there is to get wrong.
        let other = self.below(all.len());
        let rewrites =
            |index: usize| all.get(index).map(|spec| spec.folds.len() + spec.canonical_forms.len());
        if self.is_for_running() && rewrites(other) > rewrites(centre) {
            centre = other;
        }
        let kin = &all[centre.saturating_sub(4)..all.len().min(centre + 5)];
        let mut kinds = Vec::from_iter(all.get(centre).copied());
        for _ in 0..self.pick(&[1, 1, 2, 2, 3, 0]) {
            let among = if self.flag() { kin } else { all };
            kinds.extend(self.any_of(among));
        }
        // Those of an example were written to meet.
        if let Some(example) = self.any_of(&self.examples.clone()).filter(|_| self.flag()) {
            let producers =
                example.operands(&self.cx).iter().filter_map(|value| value.defining_op(&self.cx));
            let specs = producers.chain([example]).filter_map(|op| op.spec(&self.cx));
            let specs: Vec<_> = specs
                .filter(|spec| all.contains(spec) && !spec.traits().contains(Traits::ConstantLike))
                .collect();
            if !specs.is_empty() {
                return specs;
            }
        }
        kinds
    }

    /// Adds an op of one kind, with the constants and parameters that it needs.
    pub(super) fn add_op(&mut self, place: &mut Place, spec: &'static OpSpec) -> Option<Op> {
        if !spec.traits().contains(place.promised) {
            return None;
        }
        if spec.interface::<Call>().is_some() {
            return self.attempt(place, |this, place| this.build_call(place, spec));
        }
        let known = self.known_plan(spec);
        if (known.is_none() || self.flag())
            && let Some(op) = self.attempt(place, |this, place| this.copy_example(place, spec))
        {
            return Some(op);
        }
        let known = known?;
        self.hints = place.usable(&self.cx).iter().map(|value| value.ty(&self.cx)).collect();
        let guessed = self.retry(TRIES, |this| {
            let plan = this.complete(Plan::new(spec))?;
            this.attempt(place, |this, place| this.build(place, &plan))
        });
        guessed.or_else(|| self.attempt(place, |this, place| this.build(place, &known)))
    }

    /// Builds a valid op, or fails and leaves the cleaning up to [`Maker::attempt`].
    pub(super) fn build(&mut self, place: &mut Place, plan: &Plan) -> Option<Op> {
        let operands = self.values_of(place, &plan.operand_types())?;
        let op = self.create(place, plan, &operands, &[])?;
        if !op.regions(&self.cx).is_empty() {
            self.outline_regions(place, op, plan)?;
        }
        if plan.result_types().is_empty() {
            infer_results(&mut self.cx, op, plan.spec).ok()?;
        }
        self.check(op)?;
        if !op.regions(&self.cx).is_empty() && place.depth > 0 {
            self.fill_regions(place, op);
            self.check(op)?;
        }
        place.values.extend(op.results(&self.cx));
        Some(op)
    }

    /// Makes and inserts the op, with regions that hold only empty blocks. All but its results and those
    /// regions are as declared, so the functions of its declaration may look at it.
    pub(super) fn create(
        &mut self,
        place: &Place,
        plan: &Plan,
        operands: &[Value],
        successors: &[Block],
    ) -> Option<Op> {
        let (spec, mut properties) = (plan.spec, plan.properties.clone());
        let size = |field: ValueField| plan.of(field).map_or(1, <[Type]>::len);
        set_segment_sizes(&mut self.cx, spec, &mut properties, |field| size(field.into())).ok()?;
        set_result_segment_sizes(&mut self.cx, spec, &mut properties, |field| size(field.into()))
            .ok()?;
        let regions = self.replay(plan.seed, |this| this.empty_regions(spec));
        let op = OpState::new(OpName::of(&mut self.cx, spec).ok()?, self.decorative_location())
            .operands(operands)
            .result_types(&plan.result_types())
            .properties(&properties)
            .regions(&regions)
            .successors(successors)
            .create(&mut self.cx)
            .ok()?;
        op.move_to(&mut self.cx, place.point()).ok()?;
        check_inputs(&self.cx, op, spec).ok()?;
        self.decorate(op);
        Some(op)
    }

    pub(super) fn check(&self, op: Op) -> Option<()> {
        op.verify(&self.cx).ok()?;
        // The verifier does this only for a whole symbol table.
        let check_symbols = op.spec(&self.cx).and_then(|spec| spec.verify_symbol_uses);
        if let Some(check) = check_symbols {
            check(&self.cx, op, &mut SymbolTables::new()).ok()?;
        }
        Some(())
    }

    pub(super) fn decorative_location(&mut self) -> Location {
        if self.is_for_running() || self.flag() {
            return Location::UNKNOWN;
        }
        self.location(2).unwrap_or(Location::UNKNOWN)
    }

    /// Now and then adds discardable attributes, which a custom form may forget.
    pub(super) fn decorate(&mut self, op: Op) {
        if self.is_for_running() || !self.one_in(4) {
            return;
        }
        // An op may have rules about attributes without a dialect's prefix.
        let Ok(added) = self.dictionary("any.", 1) else { return };
        for entry in added.entries(&self.cx).to_vec() {
            let name = entry.name.as_bytes(&self.cx).to_vec();
            _ = op.set_attr(&mut self.cx, name, entry.value);
        }
    }
}

/// Whether an op can stand anywhere in a block, unlike a terminator or a function.
pub(super) fn is_plain(spec: &OpSpec) -> bool {
    !spec.traits().intersects(Traits::Terminator | Traits::Symbol) && spec.successors.is_empty()
}
