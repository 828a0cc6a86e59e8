//! Small files that stand for huge ones.

use smalti::bytecode::{self, WriteOptions};
use smalti::limits;
use smalti::prelude::*;

use crate::round_trip::context;
use crate::{assert_refused, holding, lines};

#[test]
fn aliases_that_double_are_refused() {
    let doubling = |first: &str, next: fn(usize) -> String| {
        format!("{first}\n{}", (0..60).map(next).collect::<String>())
    };
    assert_refused(
        &doubling("#a0 = unit", |n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)),
        "too large",
    );
    assert_refused(
        &doubling("!a0 = i1", |n| format!("!a{} = tuple<!a{n}, !a{n}>\n", n + 1)),
        "too large",
    );
    let sites =
        doubling("#a0 = loc(\"a\")", |n| format!("#a{} = loc(callsite(#a{n} at #a{n}))\n", n + 1));
    assert_refused(&sites, "too large");
}

fn doubled_type(times: usize) -> String {
    format!("!a0 = i1\n{}", lines(times, |n| format!("!a{} = tuple<!a{n}, !a{n}>", n + 1)))
}

#[test]
fn each_use_of_an_alias_counts() {
    let uses = |count| doubled_type(16) + &lines(count, |_| holding("!a16"));
    smalti::parse_module(&mut context(), &uses(10)).unwrap();
    assert_refused(&uses(1000), "once it is expanded: the limit is 32 MiB");
}

#[test]
fn wide_elements_count() {
    let splats = lines(100, |n| holding(&format!("dense<{n}> : tensor<2xi16777215>")));
    assert_refused(&splats, "once it is expanded");
    assert_refused(
        &holding(&format!("array<i16777208: {}0>", "1, ".repeat(100))),
        "once it is expanded",
    );
}

#[test]
fn implied_results_count() {
    let ops = lines(100, |_| "vector.to_elements %v : vector<100000xi1>".into());
    assert_refused(
        &format!("func.func @f(%v: vector<100000xi1>) {{ {ops} return }}"),
        "once it is expanded",
    );
}

#[test]
fn a_chain_of_fused_locations_counts() {
    let mut text = format!("#a = loc(fused[{}\"b\"])\n", lines(5000, |n| format!("\"a\":{n}:1,")));
    text += &format!("#b = loc(fused[{}#a])", "#a, ".repeat(2000));
    assert_refused(&text, "once it is expanded");
}

/// A module with an attribute of `count` copies of a string of 64 KiB.
fn module_that_repeats(cx: &mut Context, count: usize) -> Result<ModuleOp> {
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    let text = Attr::string(cx, "a".repeat(1 << 16))?;
    let all = Attr::array(cx, &vec![text; count])?;
    module.set_attr(cx, "t.a", all).map(|()| module)
}

#[test]
fn an_entry_of_bytecode_counts_with_its_shared_parts() -> Result<()> {
    let cx = &mut context();
    let [small, large] = [100, 1000].map(|count| module_that_repeats(cx, count));
    let [small, large] =
        [small?, large?].map(|each| bytecode::write(cx, each, WriteOptions::new()));
    bytecode::read(cx, &small?)?;
    assert!(bytecode::read(cx, &large?).unwrap_err().message().contains("once it is expanded"));
    Ok(())
}

#[test]
fn a_long_line_is_printed_in_pieces() -> Result<()> {
    struct Longest(usize);
    impl std::io::Write for Longest {
        fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
            self.0 = self.0.max(bytes.len());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> std::io::Result<()> {
            Ok(())
        }
    }
    let (cx, mut longest) = (&mut context(), Longest(0));
    module_that_repeats(cx, 100)?.display(cx).write_to(&mut longest).unwrap();
    assert!((1 << 16..1 << 18).contains(&longest.0), "{}", longest.0);
    Ok(())
}

#[test]
fn a_message_that_quotes_something_huge_stays_short() {
    let [values, types] = ["%x", "!a10"].map(|each| [each; 500].join(", "));
    let text =
        format!("{}func.func @f(%x: !a10) {{ return {values} : {types} }}", doubled_type(10));
    let error = smalti::parse_module(&mut context(), &text).unwrap_err();
    assert!(error.message().ends_with(", …)`"), "{error}");
    assert!(error.message().len() < 3000);
}

#[test]
fn a_search_goes_through_a_shared_location_once() -> Result<()> {
    let cx = &mut context();
    let doubled =
        (0..20).try_fold(Location::UNKNOWN, |half, _| Location::call_site(cx, half, half))?;
    let mut steps = 0;
    assert_eq!(
        doubled.find_map(cx, |_| {
            steps += 1;
            None::<()>
        }),
        None
    );
    assert!(steps < 100, "{steps}");
    Ok(())
}

#[test]
fn bytecode_that_could_not_be_read_back_is_not_written() {
    let refusal = |text: &str| {
        let cx = &mut context();
        let module = smalti::parse_module(cx, text).unwrap();
        bytecode::write(cx, module, WriteOptions::new()).unwrap_err().message().to_owned()
    };
    let long = "a".repeat(limits::NAME_BYTES + 1);
    assert!(refusal(&format!("\"t.{long}\"() : () -> ()")).contains("name is too long"));
    assert!(
        refusal(&holding(&format!("dense_resource<{long}> : tensor<1xi8>")))
            .contains("key is too long")
    );

    let uses = lines(5000, |n| holding(&format!("dense_resource<r{n}> : tensor<1xi8>")));
    let blobs = lines(5000, |n| format!("r{n}: \"0x0000010001\","));
    let padded = format!(
        "{uses}{{-# dialect_resources: {{ builtin: {{ {blobs} r: \"0x01000000\" }} }} #-}}"
    );
    assert!(refusal(&padded).contains("too much padding"));
}

#[test]
fn the_widest_integers_are_not_folded() -> Result<()> {
    let folds = |ty: &str| {
        let cx = &mut context();
        let text = format!(
            "func.func @f() -> {ty} {{ %0 = arith.constant -3 : {ty} %1 = arith.remui %0, %0 : {ty} return %1 : {ty} }}"
        );
        let module = smalti::parse_module(cx, &text)?;
        smalti::passes::canonicalize(cx, module)?;
        Ok::<_, Diagnostic>(!module.display(cx).to_string().contains("remui"))
    };
    assert_eq!([folds("i4096")?, folds("i16777215")?], [true, false]);
    Ok(())
}
