//! Control flow among the blocks of a function. Every branch goes forward, so a program ends.

use super::maker::{Maker, Place};
use super::plan::Plan;
use crate::interfaces::Branch;
use crate::spec::OpSpec;
use crate::{Block, Op, Type, Value};

impl Maker<'_> {
    /// Ends the block with a branch, whose ways meet again in a new block. `place` moves on to that.
    pub(super) fn add_branch(&mut self, place: &mut Place, spec: &'static OpSpec) -> Option<()> {
        let region = place.block.parent_region(&self.cx)?;
        let mut count = 0;
        for field in spec.successors {
            count += if field.variadic { self.below(3) } else { 1 };
        }
        // A way can have a block of its own only if there is an op to leave that by.
        let mut jumps = self.generator.ops_for(self.purpose);
        jumps.retain(|spec| {
            matches!(spec.successors, [only] if !only.variadic)
                && spec.interface::<Branch>().is_some()
        });
        let jump = self.any_of(&jumps);

        let meeting = region.append_block(&mut self.cx);
        let mut targets = Vec::new();
        for _ in 0..count {
            let is_direct = jump.is_none() || self.one_in(3);
            targets.push(if is_direct { meeting } else { region.append_block(&mut self.cx) });
        }
        let mut sides = targets.clone();
        sides.retain(|&block| block != meeting);

        let mut carried = Vec::new();
        if spec.interface::<Branch>().is_some() {
            let usable = place.usable(&self.cx);
            for _ in 0..self.below(3) {
                carried.extend(self.recent(&usable).map(|value| value.ty(&self.cx)));
            }
        }
        for &ty in &carried {
            let location = self.decorative_location();
            meeting.add_argument(&mut self.cx, ty, location);
        }
        if self.branch(place, spec, &targets).is_none() {
            _ = Block::erase_all(&mut self.cx, &[&sides[..], &[meeting]].concat());
            return Some(());
        }
        for side in sides {
            let inner = &mut place.inside(&self.cx, side);
            let count = self.below(3);
            self.add_ops(inner, count);
            self.branch(inner, jump?, &[meeting])?;
        }
        meeting.move_to(&mut self.cx, region, None).ok()?;
        *place = place.inside(&self.cx, meeting);
        Some(())
    }

    fn branch(
        &mut self,
        place: &mut Place,
        spec: &'static OpSpec,
        targets: &[Block],
    ) -> Option<Op> {
        self.retry(30, |this| {
            this.attempt(place, |this, place| this.try_branch(place, spec, targets))
        })
    }

    fn try_branch(
        &mut self,
        place: &mut Place,
        spec: &'static OpSpec,
        targets: &[Block],
    ) -> Option<Op> {
        let mut passed = Vec::new();
        for target in targets {
            let types: Vec<Type> = target.argument_types(&self.cx).collect();
            passed.push(self.values_of(place, &types)?);
        }
        // The lists are for the successors, and the interface fills them in.
        let mut plan = Plan::new(spec);
        for field in spec.operand_fields().filter(|field| field.is_variadic()) {
            plan = plan.with(field.field(), &[]);
        }
        self.hints = place.usable(&self.cx).iter().map(|value| value.ty(&self.cx)).collect();
        let plan = self.complete(plan)?;
        let operands = self.values_of(place, &plan.operand_types())?;
        let op = self.create(place, &plan, &operands, targets)?;
        if let Some(branch) = spec.interface::<Branch>() {
            let lists: Vec<&[Value]> = passed.iter().map(Vec::as_slice).collect();
            branch.set_operands(&mut self.cx, op, &lists).ok()?;
        }
        self.check(op).map(|()| op)
    }
}
