//! The verdict that is kept with a signature.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use smalti::prelude::*;
use smalti::{OpName, OpState};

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

/// A change to an op that has verified, or to a value that it uses.
#[derive(Clone, Debug)]
enum Edit {
    Copy(Damage),
    Operand(Index, Index),
    Operands(Vec<Index>),
    OperandType(Index, Index),
    ResultType(Index),
    Name(Index),
}

fn edit() -> impl Strategy<Value = Edit> {
    let index = any::<Index>;
    prop_oneof![
        4 => damage().prop_map(Edit::Copy),
        1 => (index(), index()).prop_map(|(slot, value)| Edit::Operand(slot, value)),
        1 => vec(index(), 0..4).prop_map(Edit::Operands),
        1 => (index(), index()).prop_map(|(slot, value)| Edit::OperandType(slot, value)),
        1 => index().prop_map(Edit::ResultType),
        1 => index().prop_map(Edit::Name),
    ]
}

/// Returns the op that the edit made or changed.
fn apply(cx: &mut Context, op: Op, edit: Edit, values: &[Value]) -> Result<Op> {
    let operands = op.operands(cx).to_vec();
    match edit {
        Edit::Copy(damage) => {
            let copy = damaged_copy(cx, op, damage, values)?;
            copy.move_to(cx, InsertionPoint::After(op))?;
            return Ok(copy);
        }
        Edit::Operand(..) | Edit::OperandType(..) if operands.is_empty() => {}
        Edit::Operand(slot, value) => {
            op.set_operand(cx, slot.index(operands.len()), *value.get(values))?
        }
        Edit::Operands(picks) => {
            op.set_operands(cx, &Vec::from_iter(picks.iter().map(|pick| *pick.get(values))))?
        }
        Edit::OperandType(slot, value) => {
            slot.get(&operands).set_type(cx, value.get(values).ty(cx))
        }
        Edit::ResultType(value) => {
            op.results(cx).next().unwrap().set_type(cx, value.get(values).ty(cx))
        }
        Edit::Name(pick) => {
            let name = OpName::new(cx, pick.get(&["arith.addi", "arith.addf"]))?;
            op.set_name(cx, name)?;
        }
    }
    Ok(op)
}

/// Whether the op verifies in a context that has verified nothing like it.
fn verifies_alone(cx: &Context, op: Op) -> bool {
    let block = op.parent_block(cx).unwrap();
    let types = block.argument_types(cx).enumerate();
    let arguments =
        Vec::from_iter(types.map(|(index, ty)| format!("%arg{index}: {}", ty.display(cx))));
    let op = op.display_with(cx, PrintOptions::new().generic(true));
    let text = format!("func.func @f({}) {{ {op} return }}", arguments.join(", "));
    smalti::parse_module(&mut context(), &text).is_ok()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn an_op_verifies_the_same_whatever_came_before(edits in vec((any::<Index>(), edit()), 1..4)) {
        let cx = &mut context();
        let module = smalti::parse_module(cx, VALID)?;
        let block = module.walk(cx, WalkOrder::Post).next().unwrap().parent_block(cx).unwrap();
        let (arguments, mut originals) = (block.arguments(cx).to_vec(), Vec::from_iter(block.ops(cx)));
        originals.pop();
        for (pick, edit) in edits {
            let op = apply(cx, *pick.get(&originals), edit, &arguments)?;
            // Twice, since the first time may leave a verdict behind.
            for _ in 0..2 {
                prop_assert_eq!(op.verify(cx).is_ok(), verifies_alone(cx, op), "{}", op.display(cx));
            }
        }
    }
}
