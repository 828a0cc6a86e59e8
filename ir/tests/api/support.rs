//! Short ways to make IR, and the seed of every property.

use proptest::test_runner::{Config, RngSeed};
use smalti_ir::builtin::ModuleOp;
use smalti_ir::{
    Block, Context, InsertionPoint, Location, Op, OpName, OpState, Region, Type, Value,
};

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A context in which an op may have any name.
pub fn context() -> Context {
    let mut cx = Context::with_dialects(&[]);
    cx.allow_unregistered_dialects(true);
    cx
}

/// An empty module, and its block.
pub fn module(cx: &mut Context) -> (Op, Block) {
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    (module.into(), module.body(cx))
}

pub fn state<'a>(cx: &mut Context, name: &str) -> OpState<'a> {
    OpState::new(OpName::new(cx, name).unwrap(), Location::UNKNOWN)
}

/// Appends an op that is made of whatever `parts` sets.
pub fn append<'a>(
    cx: &mut Context,
    block: Block,
    name: &str,
    parts: impl FnOnce(OpState<'a>) -> OpState<'a>,
) -> Op {
    let op = parts(state(cx, name)).create(cx).unwrap();
    op.move_to(cx, InsertionPoint::End(block)).unwrap();
    op
}

/// Appends an op with one `i32` result.
pub fn compute(cx: &mut Context, block: Block, name: &str, operands: &[Value]) -> (Op, Value) {
    let op = append(cx, block, name, |op| op.operands(operands).result_types(&[Type::I32]));
    (op, op.results(cx).next().unwrap())
}

pub fn branch(cx: &mut Context, block: Block, successors: &[Block]) -> Op {
    append(cx, block, "test.branch", |op| op.successors(successors))
}

/// Appends an op with one region of `N` empty blocks.
pub fn holder<const N: usize>(cx: &mut Context, block: Block, name: &str) -> (Op, [Block; N]) {
    let regions = [Region::new(cx)];
    let blocks = std::array::from_fn(|_| regions[0].append_block(cx));
    (append(cx, block, name, |op| op.regions(&regions)), blocks)
}
