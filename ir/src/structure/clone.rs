//! Copying ops and regions.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::op::Types;
use crate::{Block, Context, Op, OpState, Region, Result, Value};

/// Which values and blocks stand for which in a copy. Cloning reads it for what is defined outside
/// the original, and maps all that is defined inside to its copy.
#[derive(Clone, Debug, Default)]
pub struct IrMapping {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
}

impl IrMapping {
    /// An empty mapping.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes copies use `to` where the original uses `from`.
    pub fn map_value(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// Makes copies branch to `to` where the original branches to `from`.
    pub fn map_block(&mut self, from: Block, to: Block) {
        self.blocks.insert(from, to);
    }

    /// What stands for `value`, which is itself unless it is mapped.
    pub fn value(&self, value: Value) -> Value {
        self.values.get(&value).copied().unwrap_or(value)
    }

    /// What stands for `block`, which is itself unless it is mapped.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

impl Op {
    /// Copies the op and all that it holds. The copy is in no block.
    pub fn deep_clone(self, cx: &mut Context, mapping: &mut IrMapping) -> Result<Self> {
        self.check_live(cx)?;
        let mut cloner = Cloner { mapping, regions: Vec::new(), ops: Vec::new() };
        let copy = cloner.clone_without_contents(cx, self)?;
        cloner.finish(cx)?;
        Ok(copy)
    }
}

impl Region {
    /// Copies the region and all that it holds. The copy belongs to no op.
    pub fn deep_clone(self, cx: &mut Context, mapping: &mut IrMapping) -> Result<Self> {
        self.check_live(cx)?;
        let copy = Self::new(cx);
        Cloner { mapping, regions: vec![(self, copy)], ops: Vec::new() }.finish(cx)?;
        Ok(copy)
    }
}

struct Cloner<'a> {
    mapping: &'a mut IrMapping,
    /// Regions whose copies are still empty.
    regions: Vec<(Region, Region)>,
    /// Ops whose copies have no operands yet, because a use may come before its definition.
    ops: Vec<(Op, Op)>,
}

impl Cloner<'_> {
    /// Copies an op with no operands and with empty regions. [`Cloner::finish`] fills both in.
    fn clone_without_contents(&mut self, cx: &mut Context, op: Op) -> Result<Op> {
        let regions: SmallVec<[_; 2]> =
            (0..op.regions(cx).len()).map(|_| Region::new(cx)).collect();
        self.regions.extend(op.regions(cx).iter().copied().zip(regions.iter().copied()));
        let successors: SmallVec<[_; 2]> =
            op.successors(cx).iter().map(|&block| self.mapping.block(block)).collect();
        let copy = OpState::new(op.name(cx), op.location(cx))
            .result_types(&op.results(cx).types(cx).collect::<Types>())
            .properties(&SmallVec::<[_; 8]>::from_slice(op.properties(cx)))
            .discardable_attrs(op.discardable_attrs(cx))
            .regions(&regions)
            .successors(&successors)
            .create(cx)?;
        self.mapping.values.extend(op.results(cx).zip(copy.results(cx)));
        self.ops.push((op, copy));
        Ok(copy)
    }

    fn finish(mut self, cx: &mut Context) -> Result<()> {
        while let Some((region, copy)) = self.regions.pop() {
            let blocks: SmallVec<[_; 2]> = region.blocks(cx).collect();
            for &block in &blocks {
                let block_copy = copy.append_block(cx);
                self.mapping.map_block(block, block_copy);
                for index in 0..block.arguments(cx).len() {
                    let argument = block.arguments(cx)[index];
                    let (ty, location) = (argument.ty(cx), argument.location(cx));
                    self.mapping.map_value(argument, block_copy.add_argument(cx, ty, location));
                }
            }
            for block in blocks {
                let mut cursor = block.first_op(cx);
                while let Some(op) = cursor {
                    self.clone_without_contents(cx, op)?.link(cx, self.mapping.block(block), None);
                    cursor = op.next(cx);
                }
            }
        }
        for (op, copy) in self.ops {
            let operands: SmallVec<[_; 8]> =
                op.operands(cx).iter().map(|&value| self.mapping.value(value)).collect();
            copy.set_operands(cx, &operands)?;
        }
        Ok(())
    }
}
