//! What the builder keeps with a signature, and the context's cache of segment sizes.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use smalti::dialects::arith::{self, CmpIPredicate, IntegerOverflowFlags};
use smalti::dialects::memref;
use smalti::prelude::*;

use crate::{context, seeded};

const FUNCTION: &str = "func.func @f(%0: i32, %1: i1, %2: f32, %3: index, %4: vector<4xi32>,
    %5: memref<i32>, %6: memref<4xf32>) { return }";
const ARGUMENTS: usize = 7;

#[derive(Clone, Copy, Debug)]
enum Kind {
    Add,
    AddWithFlags,
    Compare,
    Select,
    Constant,
    Extend,
    Load,
    Allocate,
}

/// An op, with two numbers that pick its operands, types or attributes.
type Step = (Kind, usize, usize);

fn step() -> impl Strategy<Value = Step> {
    use Kind::*;
    let kinds = vec![Add, AddWithFlags, Compare, Select, Constant, Extend, Load, Allocate];
    // Most ops are valid only with two operands of one type.
    let pair = (0..ARGUMENTS, 0..ARGUMENTS, any::<bool>());
    (select(kinds), pair).prop_map(|(kind, (a, b, same))| (kind, a, if same { a } else { b }))
}

fn function_body(cx: &mut Context) -> Block {
    let module = smalti::parse_module(cx, FUNCTION).unwrap();
    module.walk(cx, WalkOrder::Post).next().unwrap().parent_block(cx).unwrap()
}

/// The op in generic form, or the error.
fn build(cx: &mut Context, block: Block, (kind, first, second): Step) -> Result<String, String> {
    let values = block.arguments(cx).to_vec();
    let (x, y, indices) = (values[first], values[second], [values[3]; 2]);
    let b = &mut Builder::new(cx, InsertionPoint::Start(block));
    let built = match kind {
        Kind::Add => arith::addi(x, y).build(b),
        Kind::AddWithFlags => arith::addi(x, y).overflow_flags(IntegerOverflowFlags::NSW).build(b),
        Kind::Compare => arith::cmpi(x, y, CmpIPredicate::Slt).build(b),
        Kind::Select => arith::select(values[1], x, y).build(b),
        Kind::Constant if second % 2 == 0 => arith::constant(first as i32 % 2).build(b),
        Kind::Constant => arith::constant(first as i64 % 2).build(b),
        Kind::Extend => arith::extsi(values[first % 2], y.ty(b)).build(b),
        Kind::Load => memref::load(values[5 + first % 2], &indices[..second % 2]).build(b),
        Kind::Allocate => {
            let layouts = ["memref<?xi8>", "memref<4xi8, strided<[?]>>", "memref<4xi8>"];
            let ty = smalti::parse_type(b, layouts[(first + second) % 3]).unwrap();
            let (sizes, symbols) = (&indices[..first % 2], &indices[..second % 2]);
            memref::alloc(ty).dynamic_sizes(sizes).symbol_operands(symbols).build(b)
        }
    };
    let op = built.map_err(|error| error.message().to_owned())?.defining_op(b).unwrap();
    op.verify(b).unwrap();
    Ok(op.display_with(b, PrintOptions::new().generic(true)).to_string())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_op_is_built_the_same_whatever_came_before(steps in vec(step(), 1..60)) {
        let shared = &mut context();
        let block = function_body(shared);
        for step in steps {
            let fresh = &mut context();
            let fresh_block = function_body(fresh);
            prop_assert_eq!(build(shared, block, step), build(fresh, fresh_block, step));
        }
    }
}
