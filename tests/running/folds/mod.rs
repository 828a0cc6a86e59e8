//! Every fold and canonical form keeps what the interpreter computes.

mod excerpt;
mod inputs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use smalti::dialects::func::FuncOp;
use smalti::prelude::*;
use smalti::run::{self, Argument, Array, ElementType, Fault, Limits};
use smalti::{IrMapping, Number, Visibility, passes};

use crate::samples;

fn runner(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(1);
    TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() })
}

/// What a function returns for the inputs that `seed` gives, and then its arrays.
fn observe(cx: &Context, module: ModuleOp, name: &str, seed: u64) -> Result<Vec<Array>, Fault> {
    let launch = run::function(cx, module).entry(name).limits(Limits::new().steps(20_000));
    let is_named = |op: &Op| op.symbol_name(cx).is_some_and(|own| own.to_string_lossy(cx) == name);
    let function = module.body(cx).ops(cx).find(is_named).unwrap();
    let entry = function.regions(cx)[0].entry_block(cx).unwrap();

    let random = &mut Rng::with_seed(seed);
    let mut arrays = Vec::new();
    for ty in entry.argument_types(cx) {
        let element = ElementType::of(cx, ty.element_or_self(cx)).unwrap();
        let sizes = ty.shape(cx).unwrap_or_default().iter();
        let shape: Vec<_> = sizes.map(|&size| usize::try_from(size).unwrap_or(8)).collect();
        arrays.push(inputs::array(random, &run::meaning::Shaped::new(element, shape)));
    }
    let mut arguments: Vec<Argument> = Vec::new();
    for (array, ty) in arrays.iter_mut().zip(entry.argument_types(cx)) {
        arguments.push(if ty.element(cx).is_some() {
            array.into()
        } else if ty.float_kind(cx).is_some() {
            array.to_f64s()[0].into()
        } else {
            let bytes = array.bytes().iter().rev();
            Number::Integer(bytes.fold(0, |bits, &byte| bits << 8 | i128::from(byte))).into()
        });
    }
    let outcome = launch.on_print(|_| {}).run(arguments)?;
    Ok([outcome.results(), &arrays].concat())
}

/// One NaN is as good as another.
fn are_same(a: &Array, b: &Array) -> bool {
    let size = a.element().size();
    let lanes = a.bytes().chunks(size).zip(b.bytes().chunks(size));
    let numbers = a.to_f64s().into_iter().zip(b.to_f64s());
    a.shape() == b.shape()
        && lanes.zip(numbers).all(|((a, b), (x, y))| a == b || x.is_nan() && y.is_nan())
}

/// Whether there was anything to compare: a run with a fault may become anything.
fn compare(
    cx: &Context,
    [before, after]: [ModuleOp; 2],
    name: &str,
    seed: u64,
) -> Result<bool, TestCaseError> {
    let Ok(was) = observe(cx, before, name, seed) else { return Ok(false) };
    let is = observe(cx, after, name, seed);
    if is.as_ref().is_ok_and(|is| was.iter().zip(is).all(|(was, is)| are_same(was, is))) {
        return Ok(true);
    }
    let (before, after) = (before.display(cx), after.display(cx));
    Err(TestCaseError::fail(format!("`{name}` gave {was:?}, and gives {is:?}\n{before}\n{after}")))
}

fn copy_of(cx: &mut Context, module: ModuleOp) -> Result<ModuleOp> {
    Ok(module.deep_clone(cx, &mut IrMapping::new())?.cast(cx).unwrap())
}

/// The operands of all ops with this name.
fn count_of(cx: &Context, module: ModuleOp, name: &str) -> usize {
    let is_named = |op: &Op| op.spec(cx).is_some_and(|spec| spec.name() == name);
    module.walk(cx, WalkOrder::Pre).filter(is_named).map(|op| op.operands(cx).len()).sum()
}

#[test]
fn each_op_that_folds() {
    let mut cx = smalti::context();
    let mut uses: BTreeMap<&str, Vec<Op>> = BTreeMap::new();
    for (_, module) in
        [samples::modules(&mut cx, "ir"), samples::modules(&mut cx, "passes")].concat()
    {
        for op in module.walk(&cx, WalkOrder::Pre).filter(|&op| excerpt::is_plain(&cx, op)) {
            let spec = op.spec(&cx).unwrap();
            let can_fold = !spec.folds.is_empty() || !spec.canonical_forms.is_empty();
            // The interpreter does not run TTGIR.
            let is_ttgir = matches!(spec.dialect_name(), "amdg" | "ttg" | "ttng");
            if can_fold && !is_ttgir && !op.operands(&cx).is_empty() {
                uses.entry(spec.name()).or_default().push(op);
            }
        }
    }

    let (cx, mut problems) = (RefCell::new(cx), Vec::new());
    for (name, ops) in uses {
        let was_held = Cell::new(false);
        let verdict = runner(32).run(&(prop::sample::select(ops), any::<u64>()), |(op, seed)| {
            let cx = &mut *cx.borrow_mut();
            // Some ops take only constants, or live only in some functions.
            let Ok(before) = excerpt::around(cx, &mut Rng::with_seed(seed), op) else {
                return Ok(());
            };
            let after = copy_of(cx, before)?;
            passes::canonicalize(cx, *after)?;
            let has_folded = count_of(cx, after, name) < count_of(cx, before, name);
            if compare(cx, [before, after], "excerpt", seed)? && has_folded {
                was_held.set(true);
            }
            Ok(())
        });
        match verdict {
            Err(error) => problems.push(format!("{name}: {error}")),
            Ok(()) if !was_held.get() => problems.push(format!("{name} never folded and ran")),
            Ok(()) => {}
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

/// These have the patterns of control flow and of memory.
#[test]
fn each_function_that_the_passes_are_tested_on() -> Result<()> {
    let simplify = |cx: &mut Context, module: ModuleOp| {
        passes::canonicalize(cx, module)?;
        passes::cse(cx, module)?;
        passes::loop_invariant_code_motion(cx, module)
    };
    compare_functions(simplify, Visibility::ALL)
}

/// A private function may come to rely on what its callers pass, so it is run only through them.
#[test]
fn each_public_function_after_sccp() -> Result<()> {
    compare_functions(passes::sccp, &[Visibility::Public])
}

/// There is no random input for a semaphore.
fn takes_numbers(cx: &Context, function: Op) -> bool {
    let entry = function.regions(cx)[0].entry_block(cx);
    let mut types = entry.into_iter().flat_map(|entry| entry.argument_types(cx));
    types.all(|ty| ElementType::of(cx, ty.element_or_self(cx)).is_some())
}

fn compare_functions(
    transform: fn(&mut Context, ModuleOp) -> Result<()>,
    visibilities: &[Visibility],
) -> Result<()> {
    let cx = &mut smalti::context();
    let compared = Cell::new(0);
    for (file, before) in samples::modules(cx, "passes") {
        let after = copy_of(cx, before)?;
        transform(cx, after)?;
        for function in before.body(cx).ops(cx).filter(|op| op.is::<FuncOp>(cx)) {
            if !visibilities.contains(&function.visibility(cx)) || !takes_numbers(cx, function) {
                continue;
            }
            let name = function.symbol_name(cx).unwrap().to_string_lossy(cx);
            let is_exact = !function.display(cx).to_string().contains("fastmath");
            if !is_exact || run::function(cx, before).entry(&*name).parameters().is_err() {
                continue;
            }
            let verdict = runner(4).run(&any::<u64>(), |seed| {
                compared
                    .set(compared.get() + u32::from(compare(cx, [before, after], &name, seed)?));
                Ok(())
            });
            verdict.unwrap_or_else(|error| panic!("{file}: {error}"));
        }
    }
    assert!(compared.get() > 100, "only {} runs were compared", compared.get());
    Ok(())
}
