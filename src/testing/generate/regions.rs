//! Giving an op its regions.
//!
//! They get their arguments and terminators first, and further ops only once the op verifies with those.
//! So every op is checked inside a valid parent, which its rules may rely on.

use smalti_ir::__private::{Arity, RegionSpec};

use super::choices::Choices;
use super::maker::{Maker, Place};
use super::plan::Plan;
use crate::spec::{OpSpec, OperandField, RegionField, Traits};
use crate::{Block, Op, Region, Type};

/// An attribute may say how many a region takes, and that attribute may be huge.
const MOST_ARGUMENTS: usize = 32;

impl Maker<'_> {
    pub(super) fn empty_regions(&mut self, spec: &OpSpec) -> Vec<Region> {
        let mut regions = Vec::new();
        for field in spec.regions {
            for _ in 0..if field.variadic { self.below(3) } else { 1 } {
                let region = Region::new(&mut self.cx);
                if field.min_blocks > 0 || !self.one_in(4) {
                    region.append_block(&mut self.cx);
                }
                regions.push(region);
            }
        }
        regions
    }

    /// Adds the arguments and the terminators.
    pub(super) fn outline_regions(&mut self, place: &Place, op: Op, plan: &Plan) -> Option<()> {
        let guesses = &mut Choices::seeded(plan.seed);
        let mut index = 0;
        for (position, field) in plan.spec.regions.iter().enumerate() {
            for region in op.region_group(&self.cx, RegionField(position as u8)).to_vec() {
                if let Some(block) = region.entry_block(&self.cx) {
                    let arguments = match field.arguments {
                        Some(declared) => declared(&self.cx, op, index),
                        None => self.guess_arguments(guesses, plan),
                    };
                    if arguments.len() > MOST_ARGUMENTS {
                        return None;
                    }
                    for ty in arguments {
                        let location = self.decorative_location();
                        block.add_argument(&mut self.cx, ty, location);
                    }
                    self.end_block(&mut self.place_in(place, op, block), guesses, plan, field)?;
                }
                index += 1;
            }
        }
        Some(())
    }

    /// Adds ops before the terminators, which then take some of their results.
    pub(super) fn fill_regions(&mut self, place: &Place, op: Op) {
        for region in op.regions(&self.cx).to_vec() {
            let Some(block) = region.entry_block(&self.cx) else { continue };
            let inner = &mut self.place_in(place, op, block);
            inner.next = block.terminator(&self.cx);
            inner.depth -= 1;
            for promise in [Traits::NoMemoryEffect, Traits::AlwaysSpeculatable] {
                if self.is_for_running()
                    && (op.has_traits(&self.cx, promise) || place.promised.contains(promise))
                {
                    inner.promised = inner.promised | promise;
                }
            }
            let count = self.below(4);
            self.add_ops(inner, count);
            let Some(terminator) = inner.next else { continue };
            for (index, old) in terminator.operands(&self.cx).to_vec().into_iter().enumerate() {
                let mut others = inner.values.clone();
                others.retain(|value| value.ty(&self.cx) == old.ty(&self.cx));
                if let Some(new) = self.recent(&others).filter(|_| !self.one_in(4)) {
                    _ = terminator.set_operand(&mut self.cx, index, new);
                }
            }
        }
    }

    fn place_in(&self, outer: &Place, op: Op, block: Block) -> Place {
        if op.has_traits(&self.cx, Traits::IsolatedFromAbove) {
            return Place::isolated(&self.cx, block, outer.depth);
        }
        outer.inside(&self.cx, block)
    }

    /// For a region whose declaration does not say: what a loop, a map or a reduction would take.
    fn guess_arguments(&self, guesses: &mut Choices, plan: &Plan) -> Vec<Type> {
        if plan.spec.traits().contains(Traits::NoRegionArguments) {
            return Vec::new();
        }
        let (operands, results) = (plan.operand_types(), plan.result_types());
        match guesses.below(12) {
            0 | 1 | 8.. => Vec::new(),
            2 => operands,
            3 => results,
            4 => [&operands[..operands.len().min(1)], &results].concat(),
            5 => [&[Type::INDEX], &results[..]].concat(),
            6 => self.elements_of(&operands),
            _ => self.elements_of(&operands).repeat(2),
        }
    }

    fn elements_of(&self, types: &[Type]) -> Vec<Type> {
        types.iter().map(|ty| ty.element_or_self(&self.cx)).collect()
    }

    fn end_block(
        &mut self,
        place: &mut Place,
        guesses: &mut Choices,
        parent: &Plan,
        field: &RegionSpec,
    ) -> Option<()> {
        let terminators = self.terminators_for(parent.spec, field);
        if terminators.is_empty() {
            return Some(());
        }
        let mut plan = Plan::new(guesses.pick(&terminators));
        let (operands, results) = (parent.operand_types(), parent.result_types());
        let yielded = match guesses.below(8) {
            0..3 => results,
            3 => operands,
            4 => self.elements_of(&operands),
            5 => self.elements_of(&results),
            6 => place.block.argument_types(&self.cx).collect(),
            _ => Vec::new(),
        };
        if let Some(last) = plan.spec.operands.last()
            && (last.arity == Arity::Variadic || yielded.len() == 1)
        {
            let last = OperandField(plan.spec.operands.len() as u8 - 1);
            plan = plan.with(last, &yielded);
        }
        self.hints = place.block.argument_types(&self.cx).collect();
        let plan = self.complete(plan)?;
        let operands = self.values_of(place, &plan.operand_types())?;
        let terminator = self.create(place, &plan, &operands, &[])?;
        if !terminator.regions(&self.cx).is_empty() {
            self.outline_regions(place, terminator, &plan)?;
        }
        Some(())
    }

    /// The ops that may end a region of `parent`.
    pub(super) fn terminators_for(
        &self,
        parent: &OpSpec,
        field: &RegionSpec,
    ) -> Vec<&'static OpSpec> {
        if let Some(declared) = field.terminator {
            return vec![declared()];
        }
        if parent.traits().contains(Traits::NoTerminator) {
            return Vec::new();
        }
        let (mut named, mut free) = (Vec::new(), Vec::new());
        for spec in self.cx.registered_ops() {
            if !spec.traits().contains(Traits::Terminator) || !spec.successors.is_empty() {
                continue;
            }
            if spec.parents().any(|each| each == parent) {
                named.push(spec);
            } else if spec.parents.is_empty() && spec.dialect_name() == parent.dialect_name() {
                free.push(spec);
            }
        }
        if named.is_empty() { free } else { named }
    }
}
