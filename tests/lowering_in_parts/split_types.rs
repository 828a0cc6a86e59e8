//! One type that becomes several.

use super::*;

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
