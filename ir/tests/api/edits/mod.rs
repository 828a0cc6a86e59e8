//! Random edits, made both to the IR and to a naive model. An edit must be refused exactly when the
//! model cannot make it, and must then change nothing.

mod mirror;
mod model;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use self::mirror::Mirror;
use crate::support::seeded;

/// An `Index` picks among all ops, blocks, regions or values that were ever made, erased or not.
#[derive(Clone, Debug)]
enum Edit {
    Create { operands: Vec<Index>, results: usize, successors: Vec<Index>, regions: usize },
    MoveOp { op: Index, anchor: Index, side: Side },
    DetachOp(Index),
    EraseOp(Index),
    CloneOp(Index),
    SetOperand { op: Index, position: usize, value: Index },
    SetOperands { op: Index, values: Vec<Index> },
    SetSuccessor { op: Index, position: usize, block: Index },
    ReplaceUses { from: Index, to: Index, only_first_operands: bool },
    AppendBlock(Index),
    MoveBlock { block: Index, region: Index, next: Option<Index> },
    EraseBlock(Index),
    AddArgument(Index),
    EraseArgument { block: Index, position: usize },
}

#[derive(Clone, Copy, Debug)]
enum Side {
    Start,
    End,
    Before,
    After,
}

fn edits() -> impl Strategy<Value = Edit> {
    let (one, few) = (any::<Index>, |most| vec(any::<Index>(), 0..=most));
    let sides = prop::sample::select(&[Side::Start, Side::End, Side::Before, Side::After]);
    prop_oneof![
        5 => (few(3), 0..3usize, few(2), 0..3usize).prop_map(
            |(operands, results, successors, regions)| {
                Edit::Create { operands, results, successors, regions }
            }
        ),
        7 => (one(), one(), sides).prop_map(|(op, anchor, side)| Edit::MoveOp { op, anchor, side }),
        1 => one().prop_map(Edit::DetachOp),
        2 => one().prop_map(Edit::EraseOp),
        1 => one().prop_map(Edit::CloneOp),
        2 => (one(), 0..3usize, one())
            .prop_map(|(op, position, value)| Edit::SetOperand { op, position, value }),
        2 => (one(), few(4)).prop_map(|(op, values)| Edit::SetOperands { op, values }),
        2 => (one(), 0..2usize, one())
            .prop_map(|(op, position, block)| Edit::SetSuccessor { op, position, block }),
        2 => (one(), one(), any::<bool>()).prop_map(|(from, to, only_first_operands)| {
            Edit::ReplaceUses { from, to, only_first_operands }
        }),
        3 => one().prop_map(Edit::AppendBlock),
        2 => (one(), one(), any::<Option<Index>>())
            .prop_map(|(block, region, next)| Edit::MoveBlock { block, region, next }),
        1 => one().prop_map(Edit::EraseBlock),
        2 => one().prop_map(Edit::AddArgument),
        1 => (one(), 0..2usize).prop_map(|(block, position)| Edit::EraseArgument { block, position }),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn edits_keep_every_list_consistent(edits in vec(edits(), 1..100)) {
        let mut mirror = Mirror::new();
        for edit in edits {
            mirror.apply(edit);
            mirror.assert_consistent();
        }
    }
}
