//! Generating unregistered ops, which may have any name, properties, regions and successors.
//!
//! The ops come first. They then get operands from among all the values that they may use, which in
//! graphs and across blocks are often defined further down.

use super::Maker;
use crate::spec::Traits;
use crate::{
    Block, Dominance, InsertionPoint, Op, OpName, OpState, Region, Result, Value, WalkOrder,
};

impl Maker<'_> {
    /// An op without operands, in no block.
    pub fn unregistered_op(&mut self, depth: usize) -> Result<Op> {
        let regions = self.up_to(depth.min(2), |this| this.unregistered_region(depth - 1))?;
        let mut name = [b"unregistered.", &self.bytes()[..]].concat();
        name.retain(|&byte| byte != 0);
        let name = OpName::new(&mut self.cx, name)?;
        let properties = self.maybe(|this| this.dictionary("", 1))?.map(Into::into);
        OpState::new(name, self.location(2)?)
            .discardable_attrs(self.dictionary("", 1)?)
            .result_types(&self.any_types(1)?)
            .properties(&[properties])
            .regions(&regions)
            .create(&mut self.cx)
    }

    fn unregistered_region(&mut self, depth: usize) -> Result<Region> {
        let region = Region::new(&mut self.cx);
        let count = self.pick(&[1, 1, 0, 2, 4]);
        let blocks: Vec<Block> = (0..count).map(|_| region.append_block(&mut self.cx)).collect();
        for &block in &blocks {
            for ty in self.any_types(1)? {
                let location = self.location(1)?;
                block.add_argument(&mut self.cx, ty, location);
            }
            for op in self.up_to(2, |this| this.unregistered_op(depth))? {
                op.move_to(&mut self.cx, InsertionPoint::End(block))?;
            }
            // A region of one block is a graph, which needs no terminator.
            if count > 1 {
                let targets: Vec<_> = (0..self.below(3)).map(|_| self.pick(&blocks[1..])).collect();
                let name = OpName::new(&mut self.cx, "unregistered.end")?;
                let state = OpState::new(name, self.location(1)?).successors(&targets);
                state.create(&mut self.cx)?.move_to(&mut self.cx, InsertionPoint::End(block))?;
            }
        }
        Ok(region)
    }

    /// Gives operands to the unregistered ops in `module`.
    pub fn connect_unregistered_ops(&mut self, module: Op) -> Result<()> {
        let ops: Vec<_> = module.walk(&self.cx, WalkOrder::Pre).collect();
        let mut dominance = Dominance::new();
        for op in ops {
            if op.spec(&self.cx).is_some() {
                continue;
            }
            let mut usable = self.values_around(op);
            usable.retain(|&value| dominance.value_dominates(&self.cx, value, op));
            let operands: Vec<_> =
                (0..self.below(4)).filter_map(|_| self.any_of(&usable)).collect();
            op.set_operands(&mut self.cx, &operands)?;
        }
        Ok(())
    }

    /// The values of the regions around `op`, as far as the nearest function or module.
    fn values_around(&self, op: Op) -> Vec<Value> {
        let cx = &self.cx;
        let mut values = Vec::new();
        for around in
            op.ancestors(cx).take_while(|op| !op.has_traits(cx, Traits::IsolatedFromAbove))
        {
            for block in around.parent_region(cx).into_iter().flat_map(|region| region.blocks(cx)) {
                values.extend(block.arguments(cx));
                values.extend(block.ops(cx).flat_map(|op| op.results(cx)));
            }
        }
        values
    }
}
