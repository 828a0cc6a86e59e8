//! The verifier's cache of signatures.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use smalti::prelude::*;
use smalti::{IrMapping, OpName, OpState};

use crate::{context, seeded};

const VALID: &str =
    "func.func @f(%i: i32, %l: i64, %f: f32, %c: i1, %n: index, %m: memref<4xi32>) {
    %0 = arith.addi %i, %i : i32
    %1 = arith.addf %f, %f : f32
    %2 = arith.cmpi slt, %i, %i : i32
    %3 = arith.extsi %i : i32 to i64
    %4 = arith.select %c, %l, %l : i64
    %5 = arith.constant 1 : i32
    %6 = memref.load %m[%n] : memref<4xi32>
    %7 = memref.alloc(%n) : memref<?xi32>
    return
}";

/// A change to one part of an op, which may well leave it valid.
#[derive(Clone, Debug)]
enum Damage {
    Name(Index),
    Operand(Index, Index),
    OperandCount(usize),
    ResultType(Index),
    ResultCount(usize),
    Property(Index, Index),
    Region,
}

fn damage() -> impl Strategy<Value = Damage> {
    let index = any::<Index>;
    prop_oneof![
        index().prop_map(Damage::Name),
        (index(), index()).prop_map(|(slot, value)| Damage::Operand(slot, value)),
        (0..4usize).prop_map(Damage::OperandCount),
        index().prop_map(Damage::ResultType),
        (0..3usize).prop_map(Damage::ResultCount),
        (index(), index()).prop_map(|(slot, value)| Damage::Property(slot, value)),
        Just(Damage::Region),
    ]
}

fn damaged_copy(cx: &mut Context, op: Op, damage: Damage, values: &[Value]) -> Result<Op> {
    let (mut operands, mut properties) = (op.operands(cx).to_vec(), op.properties(cx).to_vec());
    let (mut types, mut regions): (Vec<_>, _) = (op.results(cx).types(cx).collect(), Vec::new());
    let mut name = op.name(cx);
    match damage {
        Damage::Name(pick) => {
            name = OpName::new(cx, pick.get(&["arith.subi", "arith.mulf", "arith.trunci"]))?;
        }
        Damage::Operand(slot, value) if !operands.is_empty() => {
            *slot.get_mut(&mut operands) = *value.get(values);
        }
        Damage::OperandCount(count) => operands.resize(count, values[0]),
        Damage::ResultType(value) => types[0] = value.get(values).ty(cx),
        Damage::ResultCount(count) => types.resize(count, types[0]),
        Damage::Property(slot, value) if !properties.is_empty() => {
            let text = *value.get(&["1 : i64", "99 : i64", "unit", "array<i32: 0, 1>"]);
            *slot.get_mut(&mut properties) = Some(smalti::parse_attr(cx, text)?);
        }
        Damage::Region => regions.push(Region::new(cx)),
        Damage::Operand(..) | Damage::Property(..) => {}
    }
    let state = OpState::new(op.name(cx), op.location(cx)).operands(&operands);
    let copy = state.result_types(&types).properties(&properties).regions(&regions).create(cx)?;
    copy.set_name(cx, name)?;
    Ok(copy)
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_op_verifies_the_same_whatever_came_before(
        copies in vec(any::<Index>(), 100..150),
        damages in vec((any::<Index>(), damage()), 1..3),
    ) {
        let cx = &mut context();
        let module = smalti::parse_module(cx, VALID)?;
        let block = module.walk(cx, WalkOrder::Post).next().unwrap().parent_block(cx).unwrap();
        let (arguments, mut originals) = (block.arguments(cx).to_vec(), Vec::from_iter(block.ops(cx)));
        let end = InsertionPoint::Before(originals.pop().unwrap());
        // Enough valid ops to fill the cache.
        for pick in copies {
            pick.get(&originals).deep_clone(cx, &mut IrMapping::new())?.move_to(cx, end)?;
        }
        for (pick, damage) in damages {
            damaged_copy(cx, *pick.get(&originals), damage, &arguments)?.move_to(cx, end)?;
        }
        let one_by_one = block.ops(cx).try_for_each(|op| op.verify(cx));
        prop_assert_eq!(module.verify(cx), one_by_one);
    }
}
