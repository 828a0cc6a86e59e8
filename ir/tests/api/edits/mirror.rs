//! Making one edit twice: to the IR, and to its model.

use std::collections::BTreeMap;

use proptest::sample::Index;
use smalti_ir::{
    Block, Context, InsertionPoint, IrMapping, Location, Op, Region, Result, Type, Value,
};

use super::model::{BlockRecord, Model, OpRecord};
use super::{Edit, Side};
use crate::support::{context, state};

pub struct Mirror {
    cx: Context,
    model: Model,
    ops: Vec<Op>,
    blocks: Vec<Block>,
    regions: Vec<Region>,
    values: Vec<Value>,
}

fn pick<T: Copy>(all: &[T], index: Index) -> T {
    *index.get(all)
}

fn pick_each<T: Copy>(all: &[T], indices: &[Index]) -> Vec<T> {
    indices.iter().map(|&index| pick(all, index)).collect()
}

impl Mirror {
    /// Starts with one of everything, so that there is always something to pick.
    pub fn new() -> Self {
        let (ops, blocks, regions, values) = Default::default();
        let mut this =
            Self { cx: context(), model: Model::default(), ops, blocks, regions, values };
        this.create(Vec::new(), 1, Vec::new(), 1);
        this.append_block(this.regions[0]);
        this
    }

    pub fn assert_consistent(&self) {
        let Self { cx, model, .. } = self;
        model.assert_matches(cx);
        assert!(self.ops.iter().all(|op| op.is_erased(cx) != model.ops.contains_key(op)));
        assert!(self.blocks.iter().all(|b| b.is_erased(cx) != model.blocks.contains_key(b)));
        assert!(self.values.iter().all(|&value| value.is_erased(cx) != model.defines(value)));
    }

    pub fn apply(&mut self, edit: Edit) {
        let Self { cx, model, ops, blocks, regions, values } = self;
        match edit {
            Edit::Create { operands, results, successors, regions } => {
                let (operands, successors) =
                    (pick_each(values, &operands), pick_each(blocks, &successors));
                self.create(operands, results, successors, regions);
            }
            Edit::MoveOp { op, anchor, side } => {
                let point = match side {
                    Side::Start => InsertionPoint::Start(pick(blocks, anchor)),
                    Side::End => InsertionPoint::End(pick(blocks, anchor)),
                    Side::Before => InsertionPoint::Before(pick(ops, anchor)),
                    Side::After => InsertionPoint::After(pick(ops, anchor)),
                };
                let op = pick(ops, op);
                commit(model, op.move_to(cx, point), |model| move_op(model, op, point));
            }
            Edit::DetachOp(op) if model.ops.contains_key(op.get(ops)) => {
                pick(ops, op).detach(cx);
                model.detach_op(pick(ops, op));
            }
            Edit::EraseOp(op) => {
                let op = pick(ops, op);
                commit(model, op.erase(cx), |model| {
                    model.ops.contains_key(&op).then(|| *model = model.clone().without_op(op))
                });
            }
            Edit::CloneOp(op) => {
                let op = pick(ops, op);
                self.clone_op(op);
            }
            Edit::SetOperand { op, position, value } => {
                let (op, value) = (pick(ops, op), pick(values, value));
                commit(model, op.set_operand(cx, position, value), |model| {
                    model.ops.get_mut(&op)?.operands.get_mut(position).map(|slot| *slot = value)
                });
            }
            Edit::SetOperands { op, values: picks } => {
                let (op, operands) = (pick(ops, op), pick_each(values, &picks));
                commit(model, op.set_operands(cx, &operands), |model| {
                    model.ops.get_mut(&op).map(|record| record.operands = operands)
                });
            }
            Edit::SetSuccessor { op, position, block } => {
                let (op, block) = (pick(ops, op), pick(blocks, block));
                commit(model, op.set_successor(cx, position, block), |model| {
                    model.ops.get_mut(&op)?.successors.get_mut(position).map(|slot| *slot = block)
                });
            }
            Edit::ReplaceUses { from, to, only_first_operands } => {
                let (from, to) = (pick(values, from), pick(values, to));
                let outcome = match only_first_operands {
                    true => from.replace_uses_if(cx, to, |cx, each| each.operand_index(cx) == 0),
                    false => from.replace_all_uses_with(cx, to),
                };
                let reach = if only_first_operands { 1 } else { usize::MAX };
                commit(model, outcome, |model| {
                    let slots =
                        model.ops.values_mut().flat_map(|op| op.operands.iter_mut().take(reach));
                    slots.filter(|slot| **slot == from).for_each(|slot| *slot = to);
                    (model.defines(from) && model.defines(to)).then_some(())
                });
            }
            Edit::AppendBlock(region) if model.regions.contains_key(region.get(regions)) => {
                let region = pick(regions, region);
                self.append_block(region);
            }
            Edit::MoveBlock { block, region, next } => {
                let (block, next) = (pick(blocks, block), next.map(|next| pick(blocks, next)));
                // Mostly the region of `next`, since any other is refused.
                let region = match next.and_then(|next| model.region_of(next)) {
                    Some(home) if region.index(8) > 0 => home,
                    _ => pick(regions, region),
                };
                let outcome = block.move_to(cx, region, next);
                commit(model, outcome, |model| move_block(model, block, region, next));
            }
            Edit::EraseBlock(block) => {
                let block = pick(blocks, block);
                commit(model, block.erase(cx), |model| {
                    model.blocks.get(&block)?;
                    *model = model.clone().without_block(block);
                    Some(())
                });
            }
            Edit::AddArgument(block) if model.blocks.contains_key(block.get(blocks)) => {
                let block = pick(blocks, block);
                let argument = block.add_argument(cx, Type::I32, Location::UNKNOWN);
                model.blocks.get_mut(&block).unwrap().arguments.push(argument);
                values.push(argument);
            }
            Edit::EraseArgument { block, position } => {
                let block = pick(blocks, block);
                commit(model, block.erase_arguments(cx, |index| index == position), |model| {
                    let arguments = &mut model.blocks.get_mut(&block)?.arguments;
                    if position < arguments.len() {
                        arguments.remove(position);
                    }
                    Some(())
                });
            }
            // These cannot fail, and so panic on a stale handle.
            Edit::DetachOp(_) | Edit::AppendBlock(_) | Edit::AddArgument(_) => {}
        }
    }

    fn create(
        &mut self,
        operands: Vec<Value>,
        results: usize,
        successors: Vec<Block>,
        regions: usize,
    ) {
        let cx = &mut self.cx;
        let regions: Vec<_> = (0..regions).map(|_| Region::new(cx)).collect();
        let outcome = state(cx, "test.op")
            .operands(&operands)
            .result_types(&vec![Type::I32; results])
            .successors(&successors)
            .regions(&regions)
            .create(cx);
        let possible = operands.iter().all(|&value| self.model.defines(value))
            && successors.iter().all(|block| self.model.blocks.contains_key(block));
        assert_eq!(outcome.is_ok(), possible);
        if let Ok(op) = outcome {
            assert_eq!(op.results(cx).len(), results);
            let results = op.results(cx).collect();
            self.record_op(op, OpRecord { operands, results, successors, regions });
        }
    }

    fn record_op(&mut self, op: Op, record: OpRecord) {
        self.ops.push(op);
        self.values.extend(&record.results);
        self.regions.extend(&record.regions);
        self.model.regions.extend(record.regions.iter().map(|&region| (region, Vec::new())));
        assert_eq!(self.model.ops.insert(op, record), None);
    }

    fn append_block(&mut self, region: Region) {
        let block = region.append_block(&mut self.cx);
        self.record_block(region, block, BlockRecord::default());
    }

    fn record_block(&mut self, region: Region, block: Block, record: BlockRecord) {
        self.blocks.push(block);
        self.values.extend(&record.arguments);
        self.model.regions.get_mut(&region).unwrap().push(block);
        assert_eq!(self.model.blocks.insert(block, record), None);
    }

    fn clone_op(&mut self, op: Op) {
        if self.model.ops.contains_key(&op) && self.model.branches_across_regions_in(op) {
            return;
        }
        let outcome = op.deep_clone(&mut self.cx, &mut IrMapping::new());
        assert_eq!(outcome.is_ok(), self.model.ops.contains_key(&op));
        let Ok(copy) = outcome else { return };
        let (first_copy, mut copies) = (self.ops.len(), Copies::default());
        self.record_copy(op, copy, &mut copies);
        for op in &self.ops[first_copy..] {
            let record = self.model.ops.get_mut(op).unwrap();
            substitute(&mut record.operands, &copies.values);
            substitute(&mut record.successors, &copies.blocks);
        }
    }

    /// Takes only the new handles from the IR. Operands and successors are still the original's.
    fn record_copy(&mut self, op: Op, copy: Op, copies: &mut Copies) {
        let original = self.model.ops[&op].clone();
        let results: Vec<_> = copy.results(&self.cx).collect();
        let regions = copy.regions(&self.cx).to_vec();
        copies.values.extend(paired(&original.results, &results));
        let region_pairs = paired(&original.regions, &regions);
        self.record_op(copy, OpRecord { results, regions, ..original });
        for (region, region_copy) in region_pairs {
            let blocks: Vec<_> = region_copy.blocks(&self.cx).collect();
            for (block, block_copy) in paired(&self.model.regions[&region], &blocks) {
                let arguments = block_copy.arguments(&self.cx).to_vec();
                let ops: Vec<_> = block_copy.ops(&self.cx).collect();
                copies.blocks.insert(block, block_copy);
                copies.values.extend(paired(&self.model.blocks[&block].arguments, &arguments));
                let op_pairs = paired(&self.model.blocks[&block].ops, &ops);
                self.record_block(region_copy, block_copy, BlockRecord { arguments, ops });
                op_pairs.into_iter().for_each(|(op, copy)| self.record_copy(op, copy, copies));
            }
        }
    }
}

#[derive(Default)]
struct Copies {
    values: BTreeMap<Value, Value>,
    blocks: BTreeMap<Block, Block>,
}

fn paired<T: Copy>(originals: &[T], copies: &[T]) -> Vec<(T, T)> {
    assert_eq!(originals.len(), copies.len());
    originals.iter().copied().zip(copies.iter().copied()).collect()
}

fn substitute<T: Copy + Ord>(list: &mut [T], copies: &BTreeMap<T, T>) {
    list.iter_mut().for_each(|item| *item = *copies.get(item).unwrap_or(item));
}

/// Makes `edit` if it can be made and leaves nothing dangling, as the IR must have.
#[track_caller]
fn commit(model: &mut Model, outcome: Result<()>, edit: impl FnOnce(&mut Model) -> Option<()>) {
    let mut edited = model.clone();
    let possible = edit(&mut edited).is_some() && edited.is_closed();
    assert_eq!(outcome.is_ok(), possible, "{outcome:?}");
    if possible {
        *model = edited;
    }
}

fn move_op(model: &mut Model, op: Op, point: InsertionPoint) -> Option<()> {
    model.ops.get(&op)?;
    let (block, position) = match point {
        InsertionPoint::Start(block) => (block, 0),
        InsertionPoint::End(block) => (block, model.blocks.get(&block)?.ops.len()),
        InsertionPoint::Before(anchor) => model.place(anchor)?,
        InsertionPoint::After(anchor) => model.place(anchor).map(|(block, at)| (block, at + 1))?,
        _ => unreachable!("the edits use no other place"),
    };
    // The block must not be inside the op.
    model.clone().without_op(op).blocks.get(&block)?;
    let passed = model.blocks[&block].ops[..position].contains(&op);
    model.detach_op(op);
    model.blocks.get_mut(&block)?.ops.insert(position - usize::from(passed), op);
    Some(())
}

fn move_block(model: &mut Model, block: Block, region: Region, next: Option<Block>) -> Option<()> {
    model.blocks.get(&block)?;
    // The region must not be inside the block.
    model.clone().without_block(block).regions.get(&region)?;
    let blocks = &model.regions[&region];
    let position = match next {
        Some(next) => blocks.iter().position(|&each| each == next)?,
        None => blocks.len(),
    };
    let passed = blocks[..position].contains(&block);
    model.detach_block(block);
    model.regions.get_mut(&region)?.insert(position - usize::from(passed), block);
    Some(())
}
