//! How far a promise reaches.

use smalti::dialects::triton::annotate;
use smalti::triton::*;

use crate::support::*;

const BY_16: &str = "{tt.divisibility = dense<16> : tensor<1xi32>}";

type Hint = for<'k> fn(Expr<'k>) -> Expr<'k>;
const HINTS: [Hint; 2] = [|x| x.multiple_of(16), |x| x.max_contiguous(16)];

/// Each runs its closure in one kind of region.
type Region = for<'k> fn(Kernel<'k>, Expr<'k>, &dyn Fn());
const REGIONS: [Region; 6] = [
    |k, n, body| k.when(n.gt(0), body),
    |k, n, body| k.if_(n.gt(0), || (), body),
    |k, n, body| k.for_(0, n, 1, (), |_, ()| body()),
    |k, n, body| k.while_((), |()| n.gt(0), |()| body()),
    |k, n, body| k.when(n.gt(0), || k.for_(0, n, 1, (), |_, ()| body())),
    |k, _, body| {
        _ = k.reduce(k.arange(0..4), 0, |a, b| {
            body();
            a + b
        });
    },
];

fn count_hints(text: &str) -> usize {
    assert!(!text.contains("annotate"), "{text}");
    text.matches("tt.divisibility").count() + text.matches("tt.contiguity").count()
}

#[test]
fn an_unconditional_hint_marks_the_parameter_with_the_strongest_promise() {
    let text = on_triton([I32, I32], |_, [_, n]| _ = (n.multiple_of(16), n.multiple_of(2)));
    assert_holds(&text, &["(%arg0: i32, %arg1: i32 {tt.divisibility = 16 : i32})"]);
}

#[test]
fn a_hint_in_a_region_leaves_the_parameter_alone() {
    for region in REGIONS {
        let text = on_triton([I32], |k, [n]| region(k, n, &|| _ = n.multiple_of(16) * n));
        assert_eq!(count_hints(&text), 0, "{text}");
        assert_holds(&text, &["arith.muli %arg0, %arg0"]);
    }
}

#[test]
fn a_hint_in_a_region_goes_on_a_copy_in_that_region() {
    for (region, hint) in REGIONS.into_iter().flat_map(|region| HINTS.map(|hint| (region, hint))) {
        let text = on_triton([I32], |k, [n]| {
            let offsets = k.arange(0..64) * n;
            region(k, n, &|| _ = hint(offsets) ^ offsets);
        });
        assert_eq!(count_hints(&text), 1, "{text}");
        let copy = text.split(" = arith.muli %0, %1 {tt.").next().unwrap().rsplit(' ').next();
        let hinted_use = format!("arith.xori {}, %2", copy.unwrap());
        assert_holds(&text, &["%2 = arith.muli %0, %1 : ", "{\n", "arith.muli", &hinted_use]);
    }
}

#[test]
fn a_hint_reaches_only_the_uses_of_its_result() {
    let text = on_triton([I32], |_, [n]| {
        let square = n * n;
        _ = square.multiple_of(16) ^ square;
    });
    let copy = format!("%1 = arith.muli %arg0, %arg0 {BY_16}");
    assert_holds(&text, &["%0 = arith.muli %arg0, %arg0 : ", &copy, "arith.xori %1, %0"]);
}

#[test]
fn a_load_is_never_repeated_for_a_hint() {
    let text = on_triton([ptr(I32)], |k, [p]| {
        let (alone, shared, outside) = (p.load(), p.load(), p.load());
        _ = alone.multiple_of(16) ^ shared.multiple_of(16) ^ shared;
        k.when(true, || p.store(outside.multiple_of(16)));
    });
    assert_holds(&text, &[&format!("%0 = tt.load %arg0 {BY_16}")]);
    assert_eq!((count_hints(&text), text.matches("tt.load").count()), (1, 3), "{text}");
}

#[test]
fn hints_in_a_row_share_one_op() {
    let text = on_triton([I32], |k, [n]| {
        let offsets = k.arange(0..64) + n;
        k.when(n.gt(0), || _ = offsets.multiple_of(16).max_contiguous(8));
    });
    assert_holds(&text, &["scf.if", "{tt.contiguity = dense<8>", "tt.divisibility = dense<16>"]);
    assert_eq!(text.matches("arith.addi").count(), 2, "{text}");
}

#[test]
fn a_hint_is_dropped_where_triton_has_no_safe_place_for_it() {
    let text = on_triton([I32], |k, [n]| {
        let total = k.for_(0, n, 1, n, |i, total| i + total.multiple_of(16));
        let picked = k.if_(n.gt(0), || n, || total.multiple_of(16));
        _ = picked.multiple_of(16) + k.scalar(5, I32).multiple_of(16);
    });
    assert_eq!(count_hints(&text), 0, "{text}");
}

#[test]
fn a_hint_on_a_counter_goes_on_an_op_that_gives_the_counter() {
    for (dtype, op) in [(I32, "maxsi"), (U32, "maxui")] {
        let text = on_triton([dtype, dtype], |k, [start, n]| {
            k.for_(start, n, n, (), |i, ()| _ = i.multiple_of(16) ^ i);
        });
        assert_holds(&text, &[&format!("%0 = arith.{op} %arg2, %arg0 {BY_16}"), "xori %0, %arg2"]);
    }
}

#[test]
fn each_axis_can_have_its_own_amount() {
    let text = on_triton([I32], |k, [n]| {
        let x = k.zeros([4, 64], I32) + n;
        let x = x.multiple_of_per_axis([1, 16]).max_contiguous_per_axis([1, 24]);
        _ = (x.max_constancy_per_axis([4, 1]) * 2).max_constancy(2);
    });
    let hints = [
        "constancy = dense<[4, 1]>",
        "contiguity = dense<[1, 8]>",
        "divisibility = dense<[1, 16]>",
    ];
    assert_holds(&text, &hints);
    assert_holds(&text, &["arith.muli", "tt.constancy = dense<2> : tensor<2xi32>"]);
    triton_mistake([], |k, []| _ = k.arange(0..8).multiple_of_per_axis([1, 8]))
        .is("multiple_of_per_axis", "the shape [8] needs a number for each axis, but got [1, 8]");
}

#[test]
fn nothing_that_is_promised_after_a_return_reaches_back() {
    let text = on_triton([I32], |k, [n]| {
        k.return_if((n % 16).ne(0));
        k.assume(n.multiple_of(16).gt(0));
    });
    assert_eq!((count_hints(&text), text.matches("assume").count()), (0, 0), "{text}");
}

#[test]
fn a_loop_takes_hints() {
    let text = on_triton([I32], |k, [n]| {
        let range = k.range(0, n, 1).num_stages(4).unroll(2).flatten().warp_specialize();
        range.disallow_acc_multi_buffer().for_((), |_, ()| k.range(0, n, 1).for_((), |_, ()| ()));
    });
    let hints = "} {tt.disallow_acc_multi_buffer, tt.flatten, tt.loop_unroll_factor = 2 : i32, \
                 tt.num_stages = 4 : i32, tt.warp_specialize}";
    assert_holds(&text, &["scf.for", "scf.for", "}\n", hints]);
    triton_mistake([I32], |k, [n]| k.range(0, n, 1).unroll(0).for_((), |_, ()| ()))
        .is("for_", "the unroll factor must be positive, but is 0");
}

#[test]
fn a_hint_is_lowered_to_a_power_of_two() {
    let text = on_triton([ptr(F32)], |k, [p]| {
        _ = (p.multiple_of(24), k.arange(0..8).max_contiguous(6));
    });
    assert_holds(&text, &["tt.divisibility = 8 :", "tt.contiguity = dense<2>"]);
}

#[test]
fn an_assumption_in_a_region_is_dropped() {
    for region in REGIONS {
        let text = on_triton([I32], |k, [n]| {
            region(k, n, &|| k.assume(n.lt(9)));
            k.assume(n.ne(3));
        });
        assert_eq!(text.matches("llvm.intr.assume").count(), 1, "{text}");
        assert_holds(&text, &["cmpi ne", "llvm.intr.assume"]);
    }
}

#[test]
fn an_annotation_from_a_typed_builder_stays() {
    let text = on_triton([I32], |k, [n]| _ = k.expr(|b| annotate(n.value()).build(b)));
    assert_holds(&text, &["tt.annotate %arg0"]);
}

#[test]
fn mistakes() {
    triton_mistake([I32], |_, [n]| _ = n.max_contiguous(8))
        .is("max_contiguous", "a scalar has no runs; this needs a tensor");
    let error = triton_mistake([I32], |k, [mut n]| {
        k.when(n.gt(0), || n = n.multiple_of(16));
        _ = n + 1;
    });
    error.is(
        "n + 1",
        "this value belongs to a loop, branch or combiner that has ended; return it from there",
    );
}
