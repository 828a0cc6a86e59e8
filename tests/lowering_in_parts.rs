//! Lowering several dialects, only some ops, and one type to several.

use smalti::Print;
use smalti::dialect::*;
use smalti::dialects::arith;
use smalti::dialects::func::{function_like, function_syntax};
use smalti::passes::{Lowering, LoweringRewriter};

types! {
    struct PairType = "toy.pair";
    struct NothingType = "toy.nothing";
    struct CountType = "toy.count";
    struct TwiceType = "toy.twice" { fields { element: Type } format "`<` $element `>`" }
}

attributes! { struct OfAttr = "toy.of" { fields { ty: Type } format "`<` $ty `>`" } }

ops! {
    op PackOp = "toy.pack" {
        operands { first: I32, second: F32 }
        results { result: PairType::CONSTRAINT }
        format "$first `,` $second attr-dict `:` type($result)"
    }
    op FirstOp = "toy.first" {
        operands { input: ANY }
        results { result: I32 }
        format "$input attr-dict `:` type($input)"
    }
    op NextOp = "toy.next" {
        operands { input: ANY }
        results { result: ANY = input }
        format "$input attr-dict `:` type($input)"
    }
    op HeadOp = "toy.head" {
        operands { input: TwiceType::CONSTRAINT }
        results { result: ANY }
        traits { Pure }
        format "$input attr-dict `:` type($input) `to` type($result)"
    }
    op FuncOp = "toy.func" {
        attributes {
            sym_name: SymbolName,
            function_type: &FunctionType,
            sym_visibility?: &str,
            arg_attrs?: Vec<Dictionary>,
            res_attrs?: Vec<Dictionary>,
        }
        regions { body: any_blocks(function_like::input_types) -> ReturnOp }
        traits { IsolatedFromAbove, Symbol }
        interfaces { Callable::new(FuncOp::BODY) }
        syntax function_syntax
        verify function_like::verify_function
    }
    op ReturnOp = "toy.return" {
        operands { values*: ANY }
        traits { Pure, ReturnLike }
        parents { FuncOp }
        format "attr-dict ($values^ `:` type($values))?"
        verify function_like::verify_return
    }
    op CallOp = "toy.call" {
        operands { arguments*: ANY }
        results { outputs*: ANY }
        attributes { callee: FlatSymbolRef }
        interfaces { Call::new(CallOp::ARGUMENTS) }
        format "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)"
        verify_symbol_uses function_like::verify_call::<FuncOp>
    }
    op ScopeOp = "toy.scope" {
        operands { input: ANY }
        results { result: ANY = input }
        regions { body: one_block }
        format "$input `:` type($input) $body attr-dict"
    }
    op LeaveOp = "toy.leave" {
        operands { input: ANY }
        traits { Terminator }
        format "$input attr-dict `:` type($input)"
    }
    op JumpOp = "toy.jump" {
        operands { hint: CountType::CONSTRAINT, values*: ANY }
        successors { dest }
        traits { Terminator }
        interfaces { Branch::new(&[JumpOp::VALUES]) }
        format "$hint `:` type($hint) `,` $dest `(` $values `:` type($values) `)` attr-dict"
    }
}

static TOY: Dialect =
    Dialect::new("toy").with_ops(&[OPS]).with_types(&[TYPES]).with_attributes(&[ATTRIBUTES]);

mod mid {
    use smalti::dialect::*;

    types! { struct WordType = "mid.word"; }

    ops! {
        op DoubleOp = "mid.double" {
            operands { input: WordType::CONSTRAINT }
            results { result: WordType::CONSTRAINT = input }
            format "$input attr-dict `:` type($input)"
        }
    }

    pub static DIALECT: Dialect = Dialect::new("mid").with_ops(&[OPS]).with_types(&[TYPES]);
}

const CAST: &str = "builtin.unrealized_conversion_cast";

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&TOY);
    cx.register_dialect(&mid::DIALECT);
    cx.allow_unregistered_dialects(true);
    cx
}

fn lower(lowering: &Lowering, text: &str) -> Result<String> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    lowering.apply(cx, module)?;
    module.verify(cx).unwrap();
    Ok(module.display(cx).to_string())
}

#[track_caller]
fn assert_lowers(lowering: &Lowering, text: &str, wanted: &str) {
    let cx = &mut context();
    let wanted = smalti::parse_module(cx, &*wanted.replace("CAST", CAST)).unwrap();
    let (output, wanted) = (lower(lowering, text).unwrap(), wanted.display(cx).to_string());
    assert!(output == wanted, "got\n{output}\nbut wanted\n{wanted}");
}

#[track_caller]
fn assert_fails(lowering: &Lowering, text: &str, line: u32, message: &str) {
    let error = lower(lowering, text).unwrap_err();
    assert!(error.message().contains(message), "{error}");
    assert_eq!(error.position().map(|position| position.line()), Some(line), "{error}");
}

fn lower_pack(r: &mut LoweringRewriter, op: PackOp) -> Result<()> {
    let parts = [op.first(r), op.second(r)];
    r.replace_with_parts(op, &[&parts])
}

fn lower_first(r: &mut LoweringRewriter, op: FirstOp) -> Result<()> {
    let parts = r.lowered_parts(op.input(r))?;
    r.replace(op, &parts[..1])
}

fn types_only() -> Lowering<'static> {
    Lowering::of(&TOY)
        .with_split_type(|_, _: PairType| Ok(vec![Type::I32, Type::F32]))
        .with_split_type(|_, _: NothingType| Ok(Vec::new()))
        .with_type(|_, _: CountType| Ok(Type::I32))
}

fn splitting() -> Lowering<'static> {
    types_only().with(lower_pack).with(lower_first)
}

#[test]
fn signatures_and_calls_take_the_parts() {
    assert_lowers(
        &splitting(),
        "func.func private @g(!toy.nothing {my.a}, !toy.pair {my.b}, i1 {my.c}, tuple<!toy.pair>)
             -> (!toy.pair {my.d}, !toy.nothing)
         func.func @f(%n: !toy.nothing, %i: i32, %x: f32, %c: i1, %t: tuple<!toy.pair>) -> (i32, !toy.pair) {
           %p = toy.pack %i, %x : !toy.pair
           %r:2 = call @g(%n, %p, %c, %t) : (!toy.nothing, !toy.pair, i1, tuple<!toy.pair>) -> (!toy.pair, !toy.nothing)
           %first = toy.first %r#0 : !toy.pair
           return %first, %p : i32, !toy.pair
         }",
        "func.func private @g(i32 {my.b}, f32 {my.b}, i1 {my.c}, tuple<i32, f32>) -> (i32 {my.d}, f32 {my.d})
         func.func @f(%i: i32, %x: f32, %c: i1, %t: tuple<i32, f32>) -> (i32, i32, f32) {
           %r:2 = call @g(%i, %x, %c, %t) : (i32, f32, i1, tuple<i32, f32>) -> (i32, f32)
           return %r#0, %i, %x : i32, i32, f32
         }",
    );
}

#[test]
fn an_indirect_call_repeats_the_attributes_of_its_arguments() {
    assert_lowers(
        &splitting(),
        r#"func.func @f(%g: (i1, !toy.pair) -> (), %c: i1, %p: !toy.pair) {
             "func.call_indirect"(%g, %c, %p) <{arg_attrs = [{}, {my.a}]}> : ((i1, !toy.pair) -> (), i1, !toy.pair) -> ()
             return
           }"#,
        r#"func.func @f(%g: (i1, i32, f32) -> (), %c: i1, %i: i32, %x: f32) {
             "func.call_indirect"(%g, %c, %i, %x) <{arg_attrs = [{}, {my.a}, {my.a}]}> : ((i1, i32, f32) -> (), i1, i32, f32) -> ()
             return
           }"#,
    );
}

#[test]
fn loops_and_ifs_carry_the_parts() {
    assert_lowers(
        &splitting(),
        "func.func @f(%n: index, %c: i1, %p: !toy.pair, %k: !toy.count, %x: f32) -> (!toy.pair, !toy.count) {
           %r:2 = scf.for %j = %n to %n step %n iter_args(%q = %p, %l = %k) -> (!toy.pair, !toy.count) {
             %s = scf.if %c -> !toy.pair {
               %i = toy.first %q : !toy.pair
               %new = toy.pack %i, %x : !toy.pair
               scf.yield %new : !toy.pair
             } else {
               scf.yield %p : !toy.pair
             }
             scf.yield %s, %k : !toy.pair, !toy.count
           }
           %w = scf.while (%a = %r#0) : (!toy.pair) -> !toy.pair {
             scf.condition(%c) %a : !toy.pair
           } do {
           ^body(%b: !toy.pair):
             scf.yield %b : !toy.pair
           }
           return %w, %r#1 : !toy.pair, !toy.count
         }",
        "func.func @f(%n: index, %c: i1, %p0: i32, %p1: f32, %k: i32, %x: f32) -> (i32, f32, i32) {
           %r:3 = scf.for %j = %n to %n step %n iter_args(%q0 = %p0, %q1 = %p1, %l = %k) -> (i32, f32, i32) {
             %s:2 = scf.if %c -> (i32, f32) {
               scf.yield %q0, %x : i32, f32
             } else {
               scf.yield %p0, %p1 : i32, f32
             }
             scf.yield %s#0, %s#1, %k : i32, f32, i32
           }
           %w:2 = scf.while (%a0 = %r#0, %a1 = %r#1) : (i32, f32) -> (i32, f32) {
             scf.condition(%c) %a0, %a1 : i32, f32
           } do {
           ^body(%b0: i32, %b1: f32):
             scf.yield %b0, %b1 : i32, f32
           }
           return %w#0, %w#1, %r#2 : i32, f32, i32
         }",
    );
}

#[test]
fn branches_pass_the_parts_even_to_a_block_above() {
    assert_lowers(
        &splitting(),
        "func.func @f(%c: i1, %i: i32, %p: !toy.pair, %q: !toy.pair) -> !toy.pair {
           cf.cond_br %c, ^pick(%p : !toy.pair), ^pick(%q : !toy.pair)
         ^early:
           return %a : !toy.pair
         ^pick(%a: !toy.pair):
           cf.switch %i : i32, [default: ^early, 1: ^end(%a : !toy.pair), 2: ^end(%q : !toy.pair)]
         ^end(%b: !toy.pair):
           return %b : !toy.pair
         }",
        "func.func @f(%c: i1, %i: i32, %p0: i32, %p1: f32, %q0: i32, %q1: f32) -> (i32, f32) {
           cf.cond_br %c, ^pick(%p0, %p1 : i32, f32), ^pick(%q0, %q1 : i32, f32)
         ^early:
           return %a0, %a1 : i32, f32
         ^pick(%a0: i32, %a1: f32):
           cf.switch %i : i32, [default: ^early, 1: ^end(%a0, %a1 : i32, f32), 2: ^end(%q0, %q1 : i32, f32)]
         ^end(%b0: i32, %b1: f32):
           return %b0, %b1 : i32, f32
         }",
    );
}

#[test]
fn parts_where_one_value_must_stand_are_an_error_at_the_op() {
    let in_function = |op: &str| {
        format!(
            "func.func @f(%c: i1, %p: !toy.pair, %q: !toy.pair) -> !toy.pair {{\n%r = {op}\nreturn %r : !toy.pair }}"
        )
    };
    let select = in_function("arith.select %c, %p, %q : !toy.pair");
    assert_fails(
        &splitting(),
        &select,
        2,
        "`!toy.pair` becomes 2 types, but `true_value` is one value",
    );
    let unknown = in_function(r#""my.op"(%p) : (!toy.pair) -> !toy.pair"#);
    assert_fails(&splitting(), &unknown, 2, "it is not registered");
    let tensor = "func.func private @f(tensor<4x!toy.pair>)";
    assert_fails(
        &splitting(),
        tensor,
        1,
        "2 types, but only one can stand in `tensor<4x!toy.pair>`",
    );

    let next = in_function("toy.next %p : !toy.pair");
    let asks_for_one = types_only().with(|r, op: NextOp| r.lowered(op.input(r)).map(drop));
    assert_fails(
        &asks_for_one,
        &next,
        2,
        "2 types, but `lowered` gives one value: use `lowered_parts`",
    );
    let gives_one = types_only().with(|r, op: NextOp| {
        let parts = r.lowered_parts(op.input(r))?;
        r.replace(op, &parts[..1])
    });
    assert_fails(&gives_one, &next, 2, "becomes `(i32, f32)`, but the pattern gives `i32`");
    let gives_none = types_only().with(|r, op: NextOp| r.replace(op, &[]));
    assert_fails(&gives_none, &next, 2, "it has 1 result, but the pattern gives 0");
}

const TWO_STEPS: &str = "func.func @f(%i: i32, %x: f32) -> (i32, !toy.pair) {
  %p = toy.pack %i, %x : !toy.pair
  %q = toy.next %p : !toy.pair
  %r = toy.next %q : !toy.pair
  %first = toy.first %r : !toy.pair
  return %first, %r : i32, !toy.pair
}";

fn drop_next(r: &mut LoweringRewriter, op: NextOp) -> Result<()> {
    let parts = r.lowered_parts(op.input(r))?;
    r.replace_with_parts(op, &[&parts])
}

#[test]
fn ops_that_stay_meet_the_others_through_casts() {
    let wanted = "func.func @f(%i: i32, %x: f32) -> (i32, i32, f32) {
      %p = CAST %i, %x : i32, f32 to !toy.pair
      %q = toy.next %p : !toy.pair
      %r = toy.next %q : !toy.pair
      %parts:2 = CAST %r : !toy.pair to i32, f32
      return %parts#0, %parts#0, %parts#1 : i32, i32, f32
    }";
    assert_fails(&splitting(), TWO_STEPS, 3, "no pattern lowers it");
    assert_lowers(&splitting().partial(), TWO_STEPS, wanted);
    let legal =
        splitting().with(drop_next).with_legal_ops(|cx, op| op.cast::<NextOp>(cx).is_some());
    assert_lowers(&legal, TWO_STEPS, wanted);
}

#[test]
fn a_second_lowering_finishes_what_a_partial_one_left() {
    let half = lower(&splitting().partial(), TWO_STEPS).unwrap();
    assert_eq!(lower(&splitting().partial(), &half).unwrap(), half);
    let whole = splitting().with(drop_next);
    assert_eq!(lower(&whole, &half).unwrap(), lower(&whole, TWO_STEPS).unwrap());
}

#[test]
fn an_op_that_stays_keeps_its_arguments_and_its_terminator() {
    assert_lowers(
        &types_only().with_legal_ops(|cx, op| op.cast::<ScopeOp>(cx).is_some()),
        "func.func @f(%k: !toy.count) -> !toy.count {
           %r = toy.scope %k : !toy.count {
           ^body(%a: !toy.count):
             %b = func.call @f(%a) : (!toy.count) -> !toy.count
             toy.leave %b : !toy.count
           }
           return %r : !toy.count
         }",
        "func.func @f(%k: i32) -> i32 {
           %old = CAST %k : i32 to !toy.count
           %r = toy.scope %old : !toy.count {
           ^body(%a: !toy.count):
             %new = CAST %a : !toy.count to i32
             %b = func.call @f(%new) : (i32) -> i32
             %back = CAST %b : i32 to !toy.count
             toy.leave %back : !toy.count
           }
           %s = CAST %r : !toy.count to i32
           return %s : i32
         }",
    );
}

#[test]
fn a_branch_that_stays_passes_lowered_values() {
    assert_lowers(
        &types_only().partial(),
        "func.func @f(%k: !toy.count, %p: !toy.pair) -> !toy.pair {
           toy.jump %k : !toy.count, ^end(%p : !toy.pair)
         ^end(%q: !toy.pair):
           return %q : !toy.pair
         }",
        "func.func @f(%k: i32, %i: i32, %x: f32) -> (i32, f32) {
           %old = CAST %k : i32 to !toy.count
           toy.jump %old : !toy.count, ^end(%i, %x : i32, f32)
         ^end(%q0: i32, %q1: f32):
           return %q0, %q1 : i32, f32
         }",
    );
}

#[test]
fn a_value_of_no_parts_is_made_from_nothing_for_an_op_that_stays() {
    assert_lowers(
        &types_only().partial(),
        "func.func @f(%n: !toy.nothing) -> !toy.nothing {
           %m = toy.next %n : !toy.nothing
           return %m : !toy.nothing
         }",
        "func.func @f() {
           %n = CAST to !toy.nothing
           %m = toy.next %n : !toy.nothing
           return
         }",
    );
}

#[test]
fn a_partial_lowering_keeps_the_types_that_have_no_rule() {
    let counts = Lowering::of(&TOY).with_type(|_, _: CountType| Ok(Type::I32)).partial();
    assert_lowers(
        &counts,
        "func.func private @f(!toy.count, !toy.pair)",
        "func.func private @f(i32, !toy.pair)",
    );
}

#[test]
fn a_legal_function_with_a_lowered_call_is_an_error() {
    let text = "func.func private @g(!toy.count) attributes {my.keep}
        func.func @f(%k: !toy.count) {
          call @g(%k) : (!toy.count) -> ()
          return
        }";
    let lowering = types_only().with_legal_ops(|cx, op| op.attr(cx, "my.keep").is_some());
    assert_fails(&lowering, text, 3, "!toy.count");
}

fn through_mid() -> Lowering<'static> {
    Lowering::of(&mid::DIALECT)
        .with_dialect(&TOY)
        .with_type(|cx, _: CountType| mid::WordType.intern(cx))
        .with(|r, op: NextOp| {
            let input = r.lowered(op.input(r))?;
            let doubled = mid::double(input).build(r)?;
            r.replace(op, &[doubled])
        })
}

const BOTH_DIALECTS: &str =
    "func.func @f(%k: !toy.count, %w: !mid.word) -> (!toy.count, !mid.word) {
  %next = toy.next %k : !toy.count
  %double = mid.double %w : !mid.word
  return %next, %double : !toy.count, !mid.word
}";

#[test]
fn one_dialect_is_lowered_through_another() {
    let lowering = through_mid().with_type(|_, _: mid::WordType| Ok(Type::I64)).with(
        |r, op: mid::DoubleOp| {
            let input = r.lowered(op.input(r))?;
            let sum = arith::addi(input, input).build(r)?;
            r.replace(op, &[sum])
        },
    );
    assert_lowers(
        &lowering,
        BOTH_DIALECTS,
        "func.func @f(%k: i64, %w: i64) -> (i64, i64) {
           %next = arith.addi %k, %k : i64
           %double = arith.addi %w, %w : i64
           return %next, %double : i64, i64
         }",
    );
}

#[test]
fn each_of_the_dialects_must_go() {
    assert_fails(&through_mid(), BOTH_DIALECTS, 1, "no rule lowers the type `!mid.word`");
    let without_pattern = through_mid().with_type(|_, _: mid::WordType| Ok(Type::I64));
    assert_fails(&without_pattern, BOTH_DIALECTS, 2, "no pattern lowers it");
}

#[test]
fn rules_that_lead_in_a_circle_are_an_error() {
    let circle = through_mid().with_type(|cx, _: mid::WordType| CountType.intern(cx));
    let text = "func.func private @f(!toy.count)";
    assert_fails(&circle, text, 1, "the rules do not come to an end for `!toy.count`");
}

fn nesting() -> Lowering<'static> {
    splitting().with_split_type(|_, twice: TwiceType| Ok(vec![twice.element; 2])).with(
        |r, op: HeadOp| {
            let parts = r.lowered_parts(op.input(r))?;
            r.replace(op, &parts[..1])
        },
    )
}

#[test]
fn what_a_rule_gives_is_lowered_in_its_turn() {
    assert_lowers(
        &nesting(),
        "!inner = !toy.twice<!toy.count>
         func.func @f(%n: !toy.twice<!toy.nothing>, %t: !toy.twice<!inner>) -> (!inner, !toy.count, !toy.nothing) {
           %inner = toy.head %t : !toy.twice<!inner> to !inner
           %k = toy.head %inner : !inner to !toy.count
           %m = toy.head %n : !toy.twice<!toy.nothing> to !toy.nothing
           return %inner, %k, %m : !inner, !toy.count, !toy.nothing
         }",
        "func.func @f(%a: i32, %b: i32, %c: i32, %d: i32) -> (i32, i32, i32) {
           return %a, %b, %a : i32, i32, i32
         }",
    );
    let text = "func.func private @f(!toy.twice<tuple<!toy.count>>)";
    let unwrap = || Lowering::of(&TOY).with_type(|_, twice: TwiceType| Ok(twice.element));
    assert_fails(&unwrap(), text, 1, "no rule lowers the type `!toy.count`");
    let keeps_counts = unwrap().with_type(|cx, count: CountType| count.intern(cx));
    assert_lowers(&keeps_counts, text, "func.func private @f(tuple<!toy.count>)");
}

#[test]
fn deep_types_are_lowered_unless_they_grow_past_the_limit() {
    let nested = |open: &str, depth: usize| {
        format!("func.func private @f({}!toy.count{})", open.repeat(depth), ">".repeat(depth))
    };
    let unwrap = types_only().with_type(|_, twice: TwiceType| Ok(twice.element));
    assert_lowers(&unwrap, &nested("!toy.twice<", 280), "func.func private @f(i32)");
    assert_fails(&nesting(), &nested("!toy.twice<", 60), 1, "the limit is 65536 steps");

    // A rule that never ends, and puts a deep type around its own each time.
    let wraps = Lowering::of(&TOY).with_type(|cx, count: CountType| {
        let mut ty = count.intern(cx)?;
        for _ in 0..140 {
            let encoding = OfAttr::new(ty).intern(cx)?;
            ty = Type::encoded_tensor(cx, &[], Type::I1, Some(encoding))?;
        }
        Ok(ty)
    });
    assert_fails(&wraps, &nested("", 0), 1, "the rules do not come to an end");
}

#[test]
fn types_are_lowered_inside_attributes() {
    let text = r#"func.func private @f(tensor<4xf32, #toy.of<!toy.count>>, memref<4xf32, {a = !toy.count}>)
        attributes {my.text = "a" : !toy.count, my.opaque = #my.attr : !toy.count}
        "my.op"() <{a = !toy.count}> : () -> ()
        toy.func private @g() attributes {my.of = #toy.of<!toy.count>}"#;
    assert_lowers(&own_functions(), text, &text.replace("!toy.count", "i32"));

    let on_another_op = "func.func private @f() attributes {my.of = [#toy.of<!toy.count>]}";
    assert_lowers(&own_functions(), on_another_op, on_another_op);

    for (attr, message) in [
        ("#toy.of<!toy.pair>", "only one can stand in the attribute `#toy.of<!toy.pair>`"),
        ("distinct[0]<!toy.count>", "a distinct attribute cannot be lowered"),
        ("dense<1> : tensor<4xi32, !toy.count>", "cannot take another type"),
    ] {
        let text = format!("toy.func private @g() attributes {{my.a = {attr}}}");
        assert_fails(&own_functions(), &text, 1, message);
        let error = lower(&own_functions(), &text).unwrap_err();
        assert_eq!(error.notes()[0].message(), "in the attribute `my.a`");
    }
}

fn own_functions() -> Lowering<'static> {
    splitting().with_retyped_ops(|cx, op| op.is::<FuncOp>(cx) || op.is::<CallOp>(cx))
}

#[test]
fn retyped_ops_stay_and_take_the_new_types() {
    let text = "toy.func @f(%p: !toy.pair {my.a}, %k: !toy.count) -> (!toy.pair, i32) {
        %r:2 = toy.call @f(%p, %k) : (!toy.pair, !toy.count) -> (!toy.pair, i32)
        %i = toy.first %r#0 : !toy.pair
        toy.return %r#0, %i : !toy.pair, i32
      }";
    let wanted = "toy.func @f(%i: i32 {my.a}, %x: f32 {my.a}, %k: i32) -> (i32, f32, i32) {
        %r:3 = toy.call @f(%i, %x, %k) : (i32, f32, i32) -> (i32, f32, i32)
        toy.return %r#0, %r#1, %r#0 : i32, f32, i32
      }";
    assert_lowers(&own_functions(), text, wanted);
    assert_lowers(&own_functions().partial(), text, wanted);
    let error = lower(&splitting(), text).unwrap_err();
    assert!(error.notes()[0].message().contains("`with_retyped_ops`"), "{error}");
}

#[test]
fn a_retyped_op_must_admit_the_new_types() {
    let text = "func.func @f(%k: !toy.count, %i: i32) {
        toy.jump %k : !toy.count, ^end(%i : i32)
      ^end(%j: i32):
        func.call @f(%k, %j) : (!toy.count, i32) -> ()
        return
      }";
    assert_fails(&types_only().with_retyped_ops(|_, _| true), text, 2, "`hint`");
}

#[test]
fn a_legal_op_is_still_folded_and_erased_if_dead() {
    assert_lowers(
        &nesting().with_legal_ops(|_, _| true),
        "func.func @f(%t: !toy.twice<i32>, %i: i32) -> i32 {
           %dead = toy.head %t : !toy.twice<i32> to i32
           %same = arith.andi %i, %i : i32
           return %same : i32
         }",
        "func.func @f(%t: !toy.twice<i32>, %i: i32) -> i32 { return %i : i32 }",
    );
}

#[test]
fn a_pattern_that_only_asks_for_lowered_values_has_not_matched() {
    let idle = || splitting().with(|r, op: NextOp| r.lowered_parts(op.input(r)).map(drop));
    assert_fails(&idle(), TWO_STEPS, 3, "toy.next: no pattern lowers it");
    assert_eq!(lower(&idle().partial(), TWO_STEPS), lower(&splitting().partial(), TWO_STEPS));
    assert_eq!(
        lower(&idle().with(drop_next), TWO_STEPS),
        lower(&splitting().with(drop_next), TWO_STEPS)
    );
}

#[test]
fn a_pattern_that_only_leaves_dead_ops_is_named() {
    // With some number of them, the limit falls on the erasing of one.
    for count in 1..=2 {
        let litters = splitting().with(move |r, op: NextOp| {
            let parts = r.lowered_parts(op.input(r))?;
            for _ in 0..count {
                arith::muli(parts[0], parts[0]).build(r)?;
            }
            Ok(())
        });
        let text = "func.func @f(%p: !toy.pair) {\n%q = toy.next %p : !toy.pair\nreturn }";
        assert_fails(&litters, text, 2, "`toy.next` is still being rewritten");
    }
}

#[test]
fn ops_that_must_agree_are_named_if_only_one_is_legal() {
    let text = "func.func @f(%n: index, %k: !toy.count) -> !toy.count {
        %r = scf.for %i = %n to %n step %n iter_args(%a = %k) -> !toy.count {
          %b = func.call @f(%n, %a) : (index, !toy.count) -> !toy.count
          scf.yield %b : !toy.count
        }
        return %r : !toy.count
      }";
    for (legal, other) in [
        ("func.func", "func.call"),
        ("func.call", "func.func"),
        ("func.return", "func.func"),
        ("scf.yield", "scf.for"),
    ] {
        for rules in [
            types_only(),
            Lowering::of(&TOY).with_split_type(|_, _: CountType| Ok(vec![Type::I1; 2])),
        ] {
            let lowering =
                rules.with_legal_ops(move |cx, op| op.name(cx).display(cx).to_string() == legal);
            let error = lower(&lowering, text).unwrap_err().to_string();
            assert!(
                error.contains(&format!("`{legal}` keeps the old types and `{other}` takes")),
                "{error}"
            );
        }
    }
}
