//! What the parser, the printer and both sides of bytecode keep for ops that differ only in their values,
//! and the lists of uses, which are made when they are first needed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use smalti::bytecode::{self, WriteOptions};
use smalti::prelude::*;
use smalti::{AsmState, Source};

use crate::seeded;

/// Syntax that the text and the signature of an op do not settle.
mod unusual {
    use smalti::dialect::*;

    pub static DIALECT: Dialect = Dialect::new("t").with_ops(&[OPS]);

    ops! {
        /// Spells its operands the other way round, and may go on with a keyword.
        op SwapOp = "t.swap" {
            operands { first: I32, second: I32 }
            results { result: I32 }
            attributes { twice?: () }
            format "$second `,` $first (`twice` $twice^)? attr-dict"
        }

        /// Keeps the place where it is written, and prints whether it follows one of its kind.
        op HereOp = "t.here" {
            results { result: I32 }
            attributes { place?: Attr }
            syntax here
        }
    }

    mod here {
        use super::*;

        pub fn parse(parser: &mut dyn OpParser) -> Result<()> {
            parser.eat("again");
            let place = parser.op_location().into_attr(parser.context_mut())?;
            parser.set_property_attr(HereOp::PLACE, place);
            parser.add_type(HereOp::RESULT.into(), Type::I32);
            Ok(())
        }

        pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: HereOp) {
            if op.previous(cx).is_some_and(|previous| previous.is::<HereOp>(cx)) {
                out.write(" again");
            }
        }
    }
}

/// `A` and `B` stand for values of `i32`.
const OPS: &[&str] = &[
    "arith.addi A, B : i32",
    "arith.addi A,B : i32",
    "arith.addi A, B overflow<nsw> : i32",
    "arith.addi A, B {a = \"%x\"} : i32",
    "arith.addi A, B {a = \"%y\"} : i32",
    "arith.addi A, B {a = \" loc(\"} : i32",
    "arith.addi A, B {a = affine_map<(d0) -> (d0)>} : i32",
    "arith.addi A, B : i32 // %x",
    "arith.addi A,\n B : i32",
    "arith.subi A, B : i32",
    "arith.constant 1 : i32",
    "arith.constant 2 : i32",
    "\"arith.addi\"(A, B) : (i32, i32) -> i32",
    "\"u.op\"(A, B) : (i32, i32) -> i32",
    "\"u.op\"(A, B) <{a}> : (i32, i32) -> i32",
    // The types of the operands of these have one digest in the bytecode reader.
    "\"u.op\"(A) : (i32) -> i32",
    "\"u.op\"(%bit, A) : (i1, i32) -> i32",
    "\"u.op\"(A) : (i32) -> i64",
    "func.call @g(A) : (i32) -> i32",
    "call @g(A) : (i32) -> i32",
    "t.swap A, B",
    "t.swap A, B\n twice",
    "t.swap A, B twice",
    "t.here",
];

const VALUES: &[&str] = &["%x", "%y", "%x-y", "%7", "%pair#0", "%pair#1", "%pair"];
/// Of another type, not defined, no name at all, and no such result.
const MISTAKES: &[&str] = &["%wide", "%none", "%", "%pair#2"];
const ENDINGS: &[&str] = &["", "", "\r", " ", " loc(\"a\")", " loc(unknown)"];

fn op(mistakes: u32) -> impl Strategy<Value = String> {
    let value = || prop_oneof![100 => select(VALUES), mistakes => select(MISTAKES)];
    (select(OPS), value(), value(), select(ENDINGS))
        .prop_map(|(op, a, b, ending)| op.replace('A', a).replace('B', b) + ending)
}

/// A function that holds the ops, with blank lines in place of those that are not to be written.
fn text_of<'a>(ops: impl Iterator<Item = (&'a String, bool)>) -> String {
    let mut text = String::from(
        "func.func private @g(i32) -> i32
        func.func @f(%x: i32, %y: i32, %x-y: i32, %7: i32, %wide: i64, %bit: i1) {
        %pair:2 = \"u.pair\"() : () -> (i32, i32)\n",
    );
    for (index, (op, is_written)) in ops.enumerate() {
        if is_written {
            text += &format!("%v{index} = {op}\n");
        } else {
            text += &"\n".repeat(op.lines().count());
        }
    }
    text + "return }"
}

fn context() -> Context {
    let mut cx = crate::context();
    cx.register_dialect(&unusual::DIALECT);
    cx
}

fn parse(cx: &mut Context, ops: &[String]) -> ModuleOp {
    smalti::parse_module(cx, &text_of(ops.iter().map(|op| (op, true)))).unwrap()
}

/// The ops between the pair and the `return`.
fn ops_of(cx: &Context, module: ModuleOp) -> Vec<Op> {
    let all: Vec<_> = module.walk(cx, WalkOrder::Pre).collect();
    all[4..all.len() - 1].to_vec()
}

/// Each op in generic form with its location, and without the name of its result.
fn described(cx: &Context, module: ModuleOp) -> Vec<String> {
    let state = AsmState::new(cx, module, PrintOptions::new().generic(true).locations(true));
    let printed = ops_of(cx, module).into_iter().map(|op| state.op(op).to_string());
    printed.map(|text| text.split_once(" = ").unwrap().1.to_owned()).collect()
}

fn read(text: &str) -> Result<Vec<String>, String> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).map_err(|error| error.to_string())?;
    Ok(described(cx, module))
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_op_parses_the_same_whatever_came_before(ops in vec(op(0), 1..40), last in op(50)) {
        let ops = [ops, vec![last]].concat();
        let mut one_by_one = Vec::new();
        for only in 0..ops.len() {
            one_by_one.push(read(&text_of(ops.iter().enumerate().map(|(index, op)| (op, index == only)))));
        }
        let one_by_one: Result<Vec<_>, _> = one_by_one.into_iter().collect();
        let together = text_of(ops.iter().map(|op| (op, true)));
        prop_assert_eq!(read(&together), one_by_one.map(|ops| ops.concat()), "{}", together);
    }

    #[test]
    fn an_op_prints_the_same_whatever_came_before(ops in vec(op(0), 1..80), generic: bool) {
        let cx = &mut context();
        let module = parse(cx, &ops);
        let options = PrintOptions::new().generic(generic).local_scope(true);
        let together = module.display_with(cx, options).to_string();
        // No location here has a name, but with this option each value's name is worked out by itself.
        for op in ops_of(cx, module) {
            op.set_location(cx, Location::UNKNOWN);
        }
        let state = AsmState::new(cx, module, options.names_from_locations(true));
        let mut lines = together.lines().skip_while(|line| !line.contains("u.pair")).skip(1);
        for op in ops_of(cx, module) {
            // Only inside its function does a call print without its dialect.
            let alone = state.op(op).to_string().replace(" func.call", " call");
            prop_assert_eq!(lines.next().unwrap().trim(), alone);
        }
    }

    #[test]
    fn like_ops_read_back_from_bytecode(ops in vec(op(0), 1..80), version in 5..=6u64) {
        let cx = &mut context();
        let module = parse(cx, &ops);
        let bytes = bytecode::write(cx, module, WriteOptions::new().version(version))?;
        let other = &mut context();
        let read = smalti::read_module(other, Source::new("file", &bytes))?;
        prop_assert_eq!(described(other, read), described(cx, module));
    }

    #[test]
    fn uses_are_the_same_whenever_their_lists_are_made(ops in vec(op(0), 1..40)) {
        let uses = |are_made_first: bool| {
            let cx = &mut context();
            let unused = Value::placeholder(cx, Type::I1);
            assert!(!(are_made_first && unused.has_uses(cx)));
            let module = parse(cx, &ops);
            let values = module.walk(cx, WalkOrder::Pre).flat_map(|op| op.operands(cx));
            let uses = values.flat_map(|value| value.uses(cx));
            Vec::from_iter(uses.map(|each| (each.owner(cx).id(), each.operand_index(cx))))
        };
        prop_assert_eq!(uses(false), uses(true));
    }
}
