//! No pass changes what the interpreter computes.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smalti::passes::{self, PassManager};
use smalti::prelude::*;
use smalti::spec::{OpSpec, Traits};
use smalti::testing::{Failure, Generator};

use crate::{files, generator};

const CONTROL_FLOW: &[&str] = &[
    "scf",
    "cf",
    "func",
    "arith.addi",
    "arith.cmpi",
    "arith.select",
    "arith.divsi",
    "memref.load",
    "memref.store",
];

/// As in MLIR, a constant step of 0 is invalid here, and so passing constants on can break code that
/// never runs.
fn control_flow() -> Generator {
    generator(CONTROL_FLOW, &[]).without(["scf.parallel"]).unwrap()
}

/// The environment comes first, as it does for a `Generator`.
fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(0);
    }
    config
}

fn run(cx: &mut Context, module: Op, pipeline: &str) -> Result<()> {
    PassManager::parse(cx, &format!("builtin.module({pipeline})"), &passes::all())?.run(cx, module)
}

fn all_passes(cx: &mut Context, module: Op) -> Result<()> {
    run(cx, module, "inline,sccp,canonicalize,cse,loop-invariant-code-motion,symbol-dce")
}

#[test]
fn canonicalizing_numbers() -> Result<(), Failure> {
    let mut examples = files(&["passes/canonicalize"]);
    examples.retain(|text| text.matches("arith.").count() > 10 && !text.contains("scf."));
    generator(&["arith", "math"], &examples).cases(800).check_pass(passes::canonicalize)
}

#[test]
fn canonicalizing_vectors() -> Result<(), Failure> {
    generator(&["vector", "memref"], &[]).cases(200).check_pass(passes::canonicalize)
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Making a program takes far longer than checking a pass on it, so the passes share them.
    #[test]
    fn each_pass_on_control_flow(program in control_flow().programs()) {
        for pass in ["canonicalize", "cse", "inline", "loop-invariant-code-motion", "sccp"] {
            let verdict = program.check_pass(|cx, module| run(cx, module, pass));
            prop_assert!(verdict.is_ok(), "{pass}: {}", verdict.unwrap_err());
        }
    }
}

#[test]
fn all_passes_on_triton_kernels() -> Result<(), Failure> {
    let names =
        ["tt", "arith.addi", "arith.addf", "arith.cmpi", "arith.select", "scf.for", "scf.if"];
    generator(&names, &[]).triton_kernels().cases(300).check_pass(all_passes)
}

#[test]
fn all_passes_on_the_functions_that_they_are_tested_on() -> Result<()> {
    let folders = ["canonicalize", "cse", "inline", "loop-invariant-code-motion", "sccp"];
    let (generator, mut count) = (generator(&["func"], &[]), 0);
    for text in folders.iter().flat_map(|folder| files(&[&format!("passes/{folder}")])) {
        // Some files hold only what cannot be run.
        for program in generator.programs_in(&text).unwrap_or_default() {
            program.check_pass(passes::canonicalize)?;
            program.check_pass(all_passes)?;
            count += 1;
        }
    }
    assert!(count > 60, "only {count} functions were run");
    Ok(())
}

/// The operands of all ops of one kind, of which a fold or a pattern leaves fewer.
fn operand_count(cx: &Context, root: Op, spec: &'static OpSpec) -> usize {
    let ops = root.walk(cx, WalkOrder::Pre).filter(|op| op.spec(cx) == Some(spec));
    ops.map(|op| op.operands(cx).len()).sum()
}

/// A search over all ops says little about any one of them, so each gets programs of its own.
#[test]
fn each_op_that_folds_does_so_rightly() {
    let examples = files(&["passes/canonicalize"]);
    let (cx, mut problems) = (smalti::context(), Vec::new());
    for spec in cx.registered_ops() {
        let can_fold = !spec.folds.is_empty() || !spec.canonical_forms.is_empty();
        let computes =
            !spec.operands.is_empty() && !spec.results.is_empty() && spec.regions.is_empty();
        // The interpreter runs neither TTGIR nor what stands for something else.
        let is_run = matches!(spec.dialect_name(), "arith" | "math" | "tpu" | "tt" | "vector");
        if !(can_fold && computes && is_run && spec.traits().contains(Traits::NoMemoryEffect)) {
            continue;
        }
        let own: Vec<_> =
            examples.iter().filter(|text| text.contains(spec.name())).cloned().collect();
        let has_folded = Cell::new(false);
        let verdict = generator(&[spec.name()], &own).cases(12).check_pass(|cx, module| {
            let before = operand_count(cx, module, spec);
            passes::canonicalize(cx, module)?;
            has_folded.set(has_folded.get() || operand_count(cx, module, spec) < before);
            Ok(())
        });
        match verdict {
            Err(failure) => problems.push(format!("{}: {failure}", spec.name())),
            Ok(()) if !has_folded.get() => problems.push(format!("{} never folded", spec.name())),
            Ok(()) => {}
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}
