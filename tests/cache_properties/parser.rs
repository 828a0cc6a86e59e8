//! The parser's caches of types, dictionaries, op names, and ops without operands.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use smalti::prelude::*;

use crate::seeded;

/// Syntax that may go on where it could have ended.
mod open_ended {
    use smalti::dialect::*;

    pub static DIALECT: Dialect = Dialect::new("t").with_ops(&[OPS]).with_types(&[TYPES]);

    types! {
        /// Has one bracket or two, and then maybe a keyword.
        struct OpenType = "t.q" {
            fields { first: u8, second: u8 = 0, scale: u8 = 0 }
            format "`<` $first `>` (`<` $second^ `>`)? (`by` $scale^)?"
        }

        /// Ends with another type.
        struct WrapperType = "t.wrap" {
            fields { inner: Type }
            format "`of` $inner"
        }
    }

    ops! {
        /// Takes what looks like its location as an attribute.
        op TagOp = "t.tag" {
            results { result: I1 }
            attributes { tag?: Attr }
            format "`with` (`loc` `(` $tag^ `)`)? attr-dict"
        }
    }
}

const TYPES: &[&str] = &[
    "!t.q<1>",
    "!t.q<1><2>",
    "!t.q<1> <3>",
    "!t.q<1> by 2",
    "!t.q<1>\n  <2>",
    "!t.q<1> // >\n by 3",
    "!t.wrap of !t.q<1>",
    "!t.wrap of !t.q<1><2>",
    "!t.wrap of tuple<i1>",
    "tuple<!t.q<1>>",
    "tuple<!t.q<1>, !t.q<1><2>>",
    "tuple<tuple<i1>>",
    "tuple<tuple<i1>, i1>",
    "tuple<\ni1>",
    "!u.opaque<\">\">",
    "!u.opaque<\">>\">",
    "!alias",
    "tensor<4x!alias>",
    "vector<4xi1>",
];

const DICTIONARIES: &[&str] = &[
    "",
    "{a}",
    "{a = {b}}",
    "{a = {b}, c}",
    "{a = \"}\"}",
    "{a = \"}}\"}",
    "{a\n}",
    "{a = !t.q<1>}",
    "{a = !t.q<1><2>}",
];

const RARE_MISTAKES: &[&str] =
    &["ub.poison : !t.q<1><>", "ub.poison : vector<4xi1><2>", "ub.poison {a}} : i1", "poison : i1"];

/// An op with one result, without the name of that.
fn op() -> impl Strategy<Value = String> {
    let poison = (select(DICTIONARIES), select(TYPES))
        .prop_map(|(dictionary, ty)| format!("ub.poison {dictionary} : {ty}"));
    let constant = select(&["1 : i8", "1 : i16", "1", "11 : i8", "{a} 1 : i8"][..])
        .prop_map(|value| format!("arith.constant {value}"));
    let generic = select(TYPES).prop_map(|ty| format!("\"ub.poison\"() : () -> {ty}"));
    let tag = select(&["t.tag with", "t.tag with {a}"][..]).prop_map(String::from);
    let mistake = select(RARE_MISTAKES).prop_map(String::from);
    let op = prop_oneof![30 => poison, 10 => constant, 10 => generic, 10 => tag, 1 => mistake];
    (op, select(&["", " loc(\"a\")", " loc(\"b\")"][..])).prop_map(|(op, location)| op + location)
}

/// Each op of `text` in generic form with its location, or else the error with its line and column.
fn parsed(text: &str) -> Result<Vec<String>, String> {
    let cx = &mut crate::context();
    cx.register_dialect(&open_ended::DIALECT);
    let module = smalti::parse_module(cx, &format!("!alias = i8\n{text}"));
    let ops = module.map_err(|error| error.to_string())?.body(cx).ops(cx);
    let options = PrintOptions::new().generic(true).locations(true).local_scope(true);
    let printed = ops.map(|op| op.display_with(cx, options).to_string());
    Ok(printed.map(|text| text.split_once(" = ").unwrap().1.to_owned()).collect())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_op_parses_the_same_whatever_came_before(ops in vec(op(), 1..24)) {
        let (mut together, mut one_by_one) = (String::new(), Ok(Vec::new()));
        for (index, op) in ops.iter().enumerate() {
            let line = format!("%v{index} = {op}\n");
            let alone = "\n".repeat(together.lines().count()) + &line;
            one_by_one = one_by_one.and_then(|mut all: Vec<_>| {
                all.extend(parsed(&alone)?);
                Ok(all)
            });
            together += &line;
        }
        prop_assert_eq!(parsed(&together), one_by_one, "{}", together);
    }
}
