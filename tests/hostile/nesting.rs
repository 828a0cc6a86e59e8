//! Deep nesting. Tests run on threads of 2 MiB, so these also hold the stack that each limit takes.

use smalti::bytecode::{self, WriteOptions};
use smalti::passes::{self, PassManager};
use smalti::prelude::*;
use smalti::{IrMapping, builtin, limits};

use crate::round_trip::{check, context};
use crate::{assert_refused, holding};

fn nested(opening: &str, core: &str, closing: &str, depth: usize) -> String {
    format!("{}{core}{}", opening.repeat(depth), closing.repeat(depth))
}

/// `text` must be read at the promised depth, and be refused far beyond it.
#[track_caller]
fn assert_nests(promised: usize, text: impl Fn(usize) -> String) {
    check(text(promised).as_bytes()).unwrap();
    assert_refused(&text(100_000), "the limit is");
}

#[test]
fn regions_nest_to_their_limit() {
    assert_nests(256, |depth| nested("\"t.a\"() ({", "", "}) : () -> ()", depth));
    assert_nests(256, |depth| nested("module {", "", "}", depth));
    assert_nests(256, |depth| {
        let body = nested("scf.if %c { \"t.a\"() : () -> ()\n", "", "}", depth);
        format!("func.func @f(%c: i1) {{ {body} return }}")
    });
    assert_nests(256, |depth| {
        let open: String =
            (0..depth).map(|n| format!("scf.for %i{n} = %n to %m step %n {{\n")).collect();
        format!(
            "func.func @f(%n: index, %m: index) {{ {open} \"t.a\"() : () -> () {} return }}",
            "}".repeat(depth)
        )
    });
}

/// Each partition is two regions deep, of which the text shows one.
#[cfg(feature = "triton-gpu")]
#[test]
fn partitions_count_towards_the_limit() {
    let opening = "ttg.warp_specialize() default { ttg.warp_yield } partition0() num_warps(1) {";
    let text = |depth| nested(opening, "", "ttg.warp_return } : () -> ()\n", depth);
    assert_refused(&text(100), "cannot be inside another");
    assert_refused(&text(limits::REGION_DEPTH / 2 + 1), "the limit is");
    assert_refused(&text(100_000), "the limit is");
}

#[test]
fn types_nest_to_their_limit() {
    assert_nests(256, |depth| holding(&nested("tuple<", "i1", ">", depth)));
    assert_nests(256, |depth| holding(&nested("(", "i1", ") -> ()", depth)));
    assert_nests(256, |depth| holding(&nested("memref<1x", "i1", ">", depth)));
    assert_nests(128, |depth| holding(&nested("tensor<1xi1, ", "i1", ">", depth)));
    assert_nests(128, |depth| holding(&nested("!tt.tensordesc<1xi1, ", "i1", ">", depth)));
}

#[test]
fn attributes_nest_to_their_limit() {
    assert_nests(256, |depth| holding(&nested("[", "", "]", depth)));
    assert_nests(256, |depth| holding(&nested("{a = ", "1", "}", depth)));
    // These hold one another without their names.
    assert_nests(128, |depth| {
        let hints = nested("<unroll = <followupAll = ", "<>", ">>", depth);
        holding(&format!("#llvm.loop_annotation{hints}"))
    });
    assert_nests(256, |depth| {
        holding(&format!("affine_map<(d0) -> ({})>", nested("(", "d0", ") floordiv 3", depth)))
    });
    assert_nests(256, |depth| holding(&format!("affine_map<(d0) -> ({}d0)>", "-".repeat(depth))));
    assert_nests(256, |depth| {
        holding(&format!(
            "dense<{}> : tensor<{}i1>",
            nested("[", "true", "]", depth),
            "1x".repeat(depth)
        ))
    });
}

#[test]
fn locations_nest_to_their_limit() {
    let located = |location: String| format!("\"t.a\"() : () -> () loc({location})");
    assert_nests(1000, |depth| located(nested("callsite(\"a\" at ", "\"b\"", ")", depth)));
    assert_nests(1000, |depth| located(nested("\"a\"(", "\"b\"", ")", depth)));
    assert_nests(256, |depth| located(nested("fused[\"a\", \"b\"(", "\"c\"", ")]", depth)));
}

/// The limits are separate, so the stack must hold the deepest of each inside the other.
#[test]
fn the_deepest_attributes_fit_in_the_deepest_regions() {
    let depth = limits::REGION_DEPTH - 3;
    let loops: String =
        (0..depth).map(|n| format!("scf.for %i{n} = %n to %m step %n {{\n")).collect();
    let surroundings = [
        (format!("func.func @f(%n: index, %m: index) {{ {loops}"), "}".repeat(depth) + "return }"),
        ("builtin.module { func.func @f() {".repeat(depth / 2), "return } }".repeat(depth / 2)),
        (
            "func.func @f(%c: i1) {".to_owned() + &"scf.while : () -> () {".repeat(depth),
            "scf.condition(%c) } do { scf.yield }".repeat(depth) + "return }",
        ),
        ("module {".repeat(depth), "}".repeat(depth)),
        ("\"t.a\"() ({".repeat(depth), "}) : () -> ()".repeat(depth)),
    ];
    let levels = limits::ATTRIBUTE_DEPTH - 4;
    type Nest = fn(usize) -> String;
    let ops: [(usize, Nest); 9] = [
        (levels, |depth| holding(&nested("{a = ", "1", "}", depth))),
        (levels, |depth| holding(&nested("memref<1x", "i1", ">", depth))),
        (levels, |depth| holding(&nested("(", "i1", ") -> ()", depth))),
        (levels / 2, |depth| holding(&nested("!tt.tensordesc<1xi1, ", "i1", ">", depth))),
        (levels, |depth| {
            holding(&format!("affine_map<(d0) -> ({})>", nested("(", "d0", ") floordiv 3", depth)))
        }),
        (levels, |depth| {
            holding(&format!(
                "dense<{}> : tensor<{}i1>",
                nested("[", "true", "]", depth),
                "1x".repeat(depth)
            ))
        }),
        (4 * levels, |depth| {
            holding("1") + &format!(" loc({})", nested("callsite(\"a\" at ", "\"b\"", ")", depth))
        }),
        (4 * levels, |depth| {
            let opening: String = (0..depth).map(|n| format!("fused<{n}>[")).collect();
            holding("1") + &format!(" loc({opening}unknown{})", "]".repeat(depth))
        }),
        (2 * levels, |depth| {
            holding("1") + &format!(" loc({})", nested("fused[\"a\", \"b\"(", "\"c\"", ")]", depth))
        }),
    ];
    for (before, after) in &surroundings {
        for (deepest, op) in ops {
            check(format!("{before} {} {after}", op(deepest)).as_bytes()).unwrap();
            assert_refused(&format!("{before} {} {after}", op(10_000)), "the limit is");
        }
    }
}

/// Valid IR cannot nest all of these, but the parser does not know that yet.
#[test]
fn every_custom_form_leaves_room_for_the_deepest_attributes() {
    let openings = [
        "func.func @f() {",
        "tt.func @f() {",
        "scf.if %c {} else {",
        "scf.forall () in () {",
        "scf.parallel () = () to () step () {",
        "scf.index_switch %c case 1 {",
        "scf.execute_region {",
        "scf.reduce(%c : i1) {",
        "\"t.a\"() ({",
    ];
    let attributes = [
        "{a = ",
        "!tt.ptr<",
        "!tt.tensordesc<1xi1, ",
        "tensor<1xi1, ",
        "vector<1x",
        "tuple<",
        "(",
        "[",
        "distinct[0]<",
        "dense<tensor<i1> : ",
        "loc(fused<",
    ];
    let locations =
        ["fused[", "callsite(", "\"a\"("].map(|each| format!("loc({}", each.repeat(2000)));
    for attribute in attributes.map(|each| each.repeat(1000)).iter().chain(&locations) {
        for regions in openings.map(|each| each.repeat(limits::REGION_DEPTH - 1)) {
            assert_refused(&format!("{regions}\"t.a\"() {{a = {attribute}"), "the limit is");
        }
    }
}

#[test]
fn depth_through_aliases_counts() {
    assert_nests(256, |depth| {
        let aliases: String = (0..depth).map(|n| format!("#a{} = [#a{n}]\n", n + 1)).collect();
        format!("#a0 = unit\n{aliases}{}", holding(&format!("#a{depth}")))
    });
}

#[test]
fn depth_through_builders_counts() {
    fn modules(b: &mut Builder, depth: usize) -> Result<()> {
        let inside = |b: &mut Builder| if depth > 1 { modules(b, depth - 1) } else { Ok(()) };
        builtin::module(inside).build(b).map(drop)
    }
    let cx = &mut context();
    modules(&mut Builder::detached(cx), 256).unwrap();
    let error = modules(&mut Builder::detached(cx), 100_000).unwrap_err();
    assert!(error.message().contains("the limit is 288 levels"), "{error}");

    let tuples = (0..100_000).try_fold(Type::I1, |inner, _| Type::tuple(cx, &[inner]));
    assert!(tuples.unwrap_err().message().contains("the limit is 288 levels"));
}

/// Moving an op does not look at its depth, so everything after that must.
#[test]
fn depth_through_moves_is_refused_later() -> Result<()> {
    let cx = &mut context();
    let innermost = ModuleOp::new(cx, Location::UNKNOWN);
    let module = (0..100_000).try_fold(innermost, |inner, _| {
        let outer = ModuleOp::new(cx, Location::UNKNOWN);
        inner.move_to(cx, InsertionPoint::End(outer.body(cx))).map(|()| outer)
    })?;
    let copy = module.deep_clone(cx, &mut IrMapping::new())?;
    assert!(module.is_equivalent(cx, copy, Default::default()));
    copy.erase(cx)?;

    let manager = passes::all().into_iter().fold(PassManager::new(), PassManager::with);
    let refusals = [
        module.verify(cx).unwrap_err().to_string(),
        manager.run(cx, module).unwrap_err().to_string(),
        bytecode::write(cx, module, WriteOptions::new().assume_verified(true))
            .unwrap_err()
            .to_string(),
        module.display(cx).write_to(std::io::sink()).unwrap_err().to_string(),
    ];
    refusals
        .iter()
        .for_each(|refusal| assert!(refusal.contains("the limit is 288 levels"), "{refusal}"));
    Ok(())
}
