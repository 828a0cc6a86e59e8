//! Types inside what a rule gives, and inside attributes.

use super::*;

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
