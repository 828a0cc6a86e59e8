//! Input that is made to break things.

mod carried_values;
mod expansion;
mod findings;
mod long_runs;
mod mutate;
mod nesting;
mod round_trip;
mod running;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use smalti::bytecode::{self, WriteOptions};

use self::mutate::mutate;
use self::round_trip::check;

fn holding(attribute: &str) -> String {
    format!("\"t.a\"() {{a = {attribute}}} : () -> ()")
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

#[track_caller]
fn assert_refused(text: &str, wanted: &str) {
    let error = check(text.as_bytes()).unwrap_err();
    assert!(error.message().contains(wanted), "{}", error.message());
}

#[test]
fn a_huge_splat_stays_a_splat_through_folding() {
    let ty = "tensor<1000000x1000000xi32>";
    let text = format!(
        "func.func @f() -> {ty} {{ %0 = arith.constant dense<3> : {ty} %1 = arith.muli %0, %0 : {ty} return %1 : {ty} }}"
    );
    check(text.as_bytes()).unwrap();
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, &text).unwrap();
    smalti::passes::canonicalize(cx, *module).unwrap();
    assert!(smalti::Print::display(module, cx).to_string().contains("dense<9>"));
}

#[test]
fn huge_numbers_are_refused_or_cost_little() {
    assert_refused(&holding(&format!("{} : i16777215", "9".repeat(1_000_000))), "the limit is");
    assert_refused(&holding(&format!("0.{} : f16", "9".repeat(1_000_000))), "the limit is");
    check(holding(&format!("memref<{}i1>", "1x".repeat(1024))).as_bytes()).unwrap();
    assert_refused(&holding(&format!("tensor<{}i1>", "1x".repeat(1025))), "the limit is 1024");
    assert_refused(&holding("i16777216"), "16777215");
    assert_refused("%0:4000000000 = \"t.a\"() : () -> i1", "names for 4000000000");
    assert_refused(
        &holding("dense<\"0x0102\"> : tensor<4611686018427387904x4xi8>"),
        "too many elements",
    );
    check(holding("7 : i16777215").as_bytes()).unwrap();
    check(holding("dense<1> : tensor<4611686018427387904x4611686018427387904xi8>").as_bytes())
        .unwrap();
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let clean = include_str!("../../examples/scale.mlir");
    let printed = |text: &str| {
        let cx = &mut smalti::context();
        let module = smalti::parse_module(cx, text).unwrap();
        smalti::Print::display(module, cx).to_string()
    };
    let saved = [
        clean.replace('\n', "\r\n"),
        format!("\u{FEFF}{clean}"),
        clean.replace("  ", "\t"),
        clean.trim_end().to_owned(),
        format!("// 内核, ядро\n{clean}"),
    ];
    saved.iter().for_each(|text| assert_eq!(printed(text), printed(clean)));
    let utf16: Vec<_> =
        format!("\u{FEFF}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(&utf16).unwrap_err().message(), "the text is UTF-16; save it as UTF-8");
}

#[test]
fn most_ops_of_the_samples_run_by_themselves() {
    let outcomes: Vec<_> = samples().iter().flat_map(|sample| running::run_all(sample)).collect();
    let ran = outcomes.iter().filter(|outcome| outcome.is_ok()).count();
    assert!(2 * ran > outcomes.len(), "only {ran} of {} ran", outcomes.len());
}

fn samples() -> Vec<Vec<u8>> {
    let entries = |folder| std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/ir");
    let mut paths: Vec<_> = entries(root).flat_map(entries).collect();
    paths.retain(|path| !path.to_string_lossy().contains("invalid"));
    paths.sort();
    paths.into_iter().map(|path| std::fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn changed_text_is_refused_or_reads_back(sample in prop::sample::select(samples()), seed: u64) {
        if let Err(error) = check(&mutate(&sample, seed)) {
            prop_assert!(error.position().is_some(), "{}", error);
        }
    }

    #[test]
    fn changed_text_runs_or_has_a_fault(sample in prop::sample::select(samples()), seed: u64) {
        for fault in running::run_all(&mutate(&sample, seed)).into_iter().filter_map(Result::err) {
            prop_assert!(!fault.diagnostic().message().is_empty());
        }
    }

    #[test]
    fn changed_bytecode_is_refused_or_reads_back(
        sample in prop::sample::select(samples()),
        version in 0..=bytecode::LATEST_VERSION,
        (place, step) in (any::<Index>(), -4..=4i8),
    ) {
        let cx = &mut round_trip::context();
        let module = smalti::parse_module(cx, &sample)?;
        let mut bytes = bytecode::write(cx, module, WriteOptions::new().version(version))?;
        // A small number is stored doubled, so this gives a neighbouring index, which is often valid.
        let place = place.index(bytes.len());
        bytes[place] = bytes[place].wrapping_add_signed(2 * step);
        prop_assert!(check(&bytes).is_ok() || step != 0);
    }
}
