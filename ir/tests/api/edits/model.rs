//! The IR as plain lists, in which every question is answered by a search.

use std::collections::BTreeMap;

use smalti_ir::{Block, Context, Op, Region, Value, ValueKind};

#[derive(Clone, Debug, PartialEq)]
pub struct OpRecord {
    pub operands: Vec<Value>,
    pub results: Vec<Value>,
    pub successors: Vec<Block>,
    pub regions: Vec<Region>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockRecord {
    pub arguments: Vec<Value>,
    pub ops: Vec<Op>,
}

/// What is not erased.
#[derive(Clone, Default)]
pub struct Model {
    pub ops: BTreeMap<Op, OpRecord>,
    pub blocks: BTreeMap<Block, BlockRecord>,
    pub regions: BTreeMap<Region, Vec<Block>>,
}

fn positions<T: PartialEq>(list: &[T], wanted: T) -> impl Iterator<Item = usize> {
    (0..list.len()).filter(move |&index| list[index] == wanted)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

impl Model {
    pub fn defines(&self, value: Value) -> bool {
        self.ops.values().any(|op| op.results.contains(&value))
            || self.blocks.values().any(|block| block.arguments.contains(&value))
    }

    pub fn uses(&self, value: Value) -> impl Iterator<Item = (Op, usize)> {
        self.ops.iter().flat_map(move |(&op, record)| {
            positions(&record.operands, value).map(move |index| (op, index))
        })
    }

    fn edges(&self, block: Block) -> impl Iterator<Item = (Op, usize)> {
        self.ops.iter().flat_map(move |(&op, record)| {
            positions(&record.successors, block).map(move |index| (op, index))
        })
    }

    pub fn place(&self, op: Op) -> Option<(Block, usize)> {
        self.blocks
            .iter()
            .find_map(|(&block, record)| Some((block, positions(&record.ops, op).next()?)))
    }

    pub fn region_of(&self, block: Block) -> Option<Region> {
        self.regions.iter().find(|(_, blocks)| blocks.contains(&block)).map(|(&region, _)| region)
    }

    /// Whether a branch inside `root` goes to another of its regions. That is never valid, and a
    /// clone need not follow it.
    pub fn branches_across_regions_in(&self, root: Op) -> bool {
        let outside = self.clone().without_op(root);
        self.ops.iter().filter(|(op, _)| !outside.ops.contains_key(op)).any(|(&op, record)| {
            let home = self.place(op).and_then(|(block, _)| self.region_of(block));
            let mut inner = record.successors.iter().filter(|b| !outside.blocks.contains_key(b));
            inner.any(|&block| self.region_of(block) != home)
        })
    }

    pub fn detach_op(&mut self, op: Op) {
        self.blocks.values_mut().for_each(|block| block.ops.retain(|&each| each != op));
    }

    pub fn detach_block(&mut self, block: Block) {
        self.regions.values_mut().for_each(|blocks| blocks.retain(|&each| each != block));
    }

    /// This model without `op` and what it holds.
    pub fn without_op(mut self, op: Op) -> Self {
        self.detach_op(op);
        for region in self.ops.remove(&op).unwrap().regions {
            self =
                self.regions.remove(&region).unwrap().into_iter().fold(self, Self::without_block);
        }
        self
    }

    /// This model without `block` and what it holds.
    pub fn without_block(mut self, block: Block) -> Self {
        self.detach_block(block);
        self.blocks.remove(&block).unwrap().ops.into_iter().fold(self, Self::without_op)
    }

    /// Whether every operand and successor exists.
    pub fn is_closed(&self) -> bool {
        self.ops.values().all(|op| {
            op.operands.iter().all(|&value| self.defines(value))
                && op.successors.iter().all(|block| self.blocks.contains_key(block))
        })
    }

    pub fn assert_matches(&self, cx: &Context) {
        for (&op, record) in &self.ops {
            assert_eq!(op.operands(cx), record.operands);
            assert_eq!(op.successors(cx), record.successors);
            assert_eq!(op.regions(cx), record.regions);
            assert_eq!(op.results(cx).collect::<Vec<_>>(), record.results);
            assert_eq!(op.parent_block(cx), self.place(op).map(|(block, _)| block));
            assert!(record.regions.iter().all(|region| region.parent_op(cx) == Some(op)));
            self.assert_values(cx, &record.results, |index| ValueKind::Result { op, index });
        }
        for (&block, BlockRecord { arguments, ops }) in &self.blocks {
            assert_eq!(block.arguments(cx), arguments);
            self.assert_values(cx, arguments, |index| ValueKind::Argument { block, index });
            assert_eq!(sorted(block.incoming_edges(cx)), sorted(self.edges(block)));
            assert_eq!(block.parent_region(cx), self.region_of(block));

            let backwards = std::iter::successors(block.last_op(cx), |op| op.previous(cx));
            assert!(block.ops(cx).eq(ops.iter().copied()));
            assert!(backwards.eq(ops.iter().rev().copied()));
            assert!(ops.is_sorted_by(|a, b| a.is_before_in_block(cx, *b)));
        }
        for (region, blocks) in &self.regions {
            let backwards =
                std::iter::successors(region.last_block(cx), |block| block.previous(cx));
            assert!(region.blocks(cx).eq(blocks.iter().copied()));
            assert!(backwards.eq(blocks.iter().rev().copied()));
        }
    }

    fn assert_values(&self, cx: &Context, values: &[Value], kind: impl Fn(usize) -> ValueKind) {
        for (index, &value) in values.iter().enumerate() {
            assert_eq!(value.kind(cx), kind(index));
            let uses = value.uses(cx).map(|each| (each.owner(cx), each.operand_index(cx)));
            assert_eq!(sorted(uses), sorted(self.uses(value)));
        }
    }
}
