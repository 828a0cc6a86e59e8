//! The printer's caches of spellings and of the last location, and the bytecode writer's and reader's
//! of the entries in their tables.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use smalti::bytecode::{self, WriteOptions};
use smalti::prelude::*;

use crate::{context, seeded};

const TYPES: &[&str] = &["i64", "f64", "tuple<i64>", "memref<4xi8, 1>", "tensor<4xi8, 1>", "!t.a"];

/// In an array or as a memory space, `1 : i64` is printed without its type.
const ATTRIBUTES: &[&str] = &[
    "1 : i64",
    "[1 : i64]",
    "1.0 : f64",
    "[1.0 : f64, 1 : i64]",
    "i64",
    "\"a\"",
    "\"a\" : i64",
    "@a",
    "{a = \"a\"}",
    "loc(\"a\")",
    "dense<1> : tensor<2xi64>",
    "affine_map<(d0) -> (d0 + 1)>",
];

const LOCATIONS: &[&str] = &["unknown", "\"a\"", "\"a\":1:1", "\"a\":1:2", "fused[\"a\", \"b\"]"];

/// An op in a module of its own, so that its values are numbered by themselves.
fn part() -> impl Strategy<Value = String> {
    let parts = (select(&["t.a", "t.b"][..]), select(ATTRIBUTES), select(TYPES), select(LOCATIONS));
    parts.prop_map(|(name, attr, ty, location)| {
        format!(
            "module {{ %0 = \"{name}\"() {{a = {attr}}} : () -> {ty} loc({location}) }} loc({location})\n"
        )
    })
}

fn module_of(cx: &mut Context, parts: &str) -> ModuleOp {
    smalti::parse_module(cx, &format!("module {{ {parts} }} loc(unknown)")).unwrap()
}

/// Each op in `module`, from a printer of its own.
fn printed_one_by_one(cx: &Context, module: ModuleOp) -> Vec<String> {
    let options = PrintOptions::new().locations(true).local_scope(true);
    module.body(cx).ops(cx).map(|op| op.display_with(cx, options).to_string()).collect()
}

/// What `parts` read back as from text with aliases, and from old and new bytecode.
fn read_back(parts: &str) -> [Vec<String>; 3] {
    let cx = &mut context();
    let module = module_of(cx, parts);
    let text = module.display_with(cx, PrintOptions::new().locations(true)).to_string();
    let written = |options| bytecode::write(cx, module, options).unwrap();
    let files =
        [text.into_bytes(), written(WriteOptions::new().version(0)), written(WriteOptions::new())];
    files.map(|file| {
        let cx = &mut context();
        let module = smalti::read_module(cx, smalti::Source::new("file", &file)).unwrap();
        printed_one_by_one(cx, module)
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_op_is_printed_the_same_whatever_came_before(parts in vec(part(), 1..16)) {
        let cx = &mut context();
        let module = module_of(cx, &parts.concat());
        let options = PrintOptions::new().locations(true).local_scope(true);
        let together = module.display_with(cx, options).to_string();
        let one_by_one = format!("module {{\n{}\n}} loc(unknown)", printed_one_by_one(cx, module).join("\n"));
        let unindented = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim().to_owned()));
        prop_assert_eq!(unindented(&together), unindented(&one_by_one));
    }

    #[test]
    fn an_op_reads_back_the_same_whatever_came_before(parts in vec(part(), 1..16)) {
        let together = read_back(&parts.concat());
        for (index, part) in parts.iter().enumerate() {
            for (together, alone) in together.iter().zip(read_back(part)) {
                prop_assert_eq!(&together[index], &alone[0]);
            }
        }
    }
}
