//! Each of the main jobs, in ops for each second: `cargo bench --bench core`.

#[path = "support/workloads.rs"]
mod workloads;

use divan::Bencher;
use smalti::FunctionType;
use smalti::bytecode::{self, WriteOptions};
use smalti::dialects::{arith, func};
use smalti::prelude::*;

const OPS: usize = 100_000;

fn main() {
    divan::Divan::default().sample_count(10).items_count(OPS).config_with_args().main();
}

fn parsed() -> (Context, ModuleOp) {
    let mut cx = smalti::context();
    let module = smalti::parse_module(&mut cx, &workloads::kernels(OPS)).unwrap();
    (cx, module)
}

#[divan::bench]
fn build() -> Context {
    let mut cx = smalti::context();
    let signature = FunctionType::new(&[Type::I32], &[Type::I32]);
    let function = func::func("chain", &signature).body(|b, arguments| {
        Ok(vec![(0..OPS).try_fold(arguments[0], |sum, _| arith::addi(sum, sum).build(b))?])
    });
    function.build(&mut Builder::detached(&mut cx)).unwrap();
    cx
}

#[divan::bench]
fn walk(bencher: Bencher) {
    let (cx, module) = parsed();
    bencher
        .bench(|| module.walk(&cx, WalkOrder::Pre).map(|op| op.operands(&cx).len()).sum::<usize>());
}

#[divan::bench]
fn verify(bencher: Bencher) {
    let (cx, module) = parsed();
    bencher.bench(|| module.verify(&cx).unwrap());
}

#[divan::bench]
fn parse_and_verify(bencher: Bencher) {
    let text = workloads::kernels(OPS);
    bencher.with_inputs(smalti::context).bench_refs(|cx| smalti::parse_module(cx, &text).unwrap());
}

#[divan::bench]
fn print(bencher: Bencher) {
    let (cx, module) = parsed();
    let display = module.display_with(&cx, PrintOptions::new().assume_verified(true));
    bencher.bench(|| display.write_to(std::io::sink()).unwrap());
}

#[divan::bench]
fn read_bytecode_and_verify(bencher: Bencher) {
    let (cx, module) = parsed();
    let bytes = bytecode::write(&cx, module, WriteOptions::new()).unwrap();
    bencher.with_inputs(smalti::context).bench_refs(|cx| bytecode::read(cx, &bytes).unwrap());
}

#[divan::bench]
fn write_bytecode(bencher: Bencher) {
    let (cx, module) = parsed();
    bencher
        .bench(|| bytecode::write(&cx, module, WriteOptions::new().assume_verified(true)).unwrap());
}

#[divan::bench(args = smalti::passes::all())]
fn pass_and_verify(bencher: Bencher, pass: &smalti::passes::Pass) {
    let manager = smalti::passes::PassManager::new().with(pass.clone());
    bencher.with_inputs(parsed).bench_refs(|(cx, module)| manager.run(cx, *module).unwrap());
}
