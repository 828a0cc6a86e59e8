//! Loops and branches, and values that try to leave them.

use smalti::dialects::arith;
use smalti::triton::*;

use crate::support::*;

#[test]
fn for_carries_values_in_order() {
    let text = on_triton([I32, F32, F32], |k, [n, a, b]| {
        _ = k.for_(0, n, 1, (a, b), |_, (a, b)| (b, a + b));
    });
    let parts = [
        "iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (f32, f32)",
        "%1 = arith.addf %arg4, %arg5",
        "scf.yield %arg5, %1",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn the_counter_has_the_type_of_the_bounds() {
    for (dtype, parts) in
        [(U32, ["scf.for unsigned %", ": i32 {"]), (I64, ["scf.for %", ": i64 {"])]
    {
        let text =
            on_triton([dtype], |k, [n]| k.for_(0, n, 1, (), |i, ()| assert_eq!(i.dtype(), dtype)));
        assert_holds(&text, &parts);
    }
}

#[test]
fn while_tests_and_then_steps() {
    let text = on_triton([I32], |k, [n]| _ = k.while_(n, |n| n.gt(1), |n| n >> 1));
    let parts = [
        "scf.while (%arg1 = %arg0)",
        "cmpi sgt, %arg1",
        "scf.condition(%1) %arg1",
        "} do {",
        "shrsi %arg1",
    ];
    assert_holds(&text, &parts);
}

#[test]
fn branches_nest_and_when_has_no_else() {
    let text = on_triton([BOOL, ptr(I32), I32], |k, [c, out, n]| {
        k.when(c, || out.store(k.if_(c, || n, || n * n)));
    });
    assert_holds(
        &text,
        &["scf.if %arg0 {", "%0 = scf.if", "yield %arg2", "else", "muli", "tt.store %arg1, %0"],
    );
    assert_eq!(text.matches("else").count(), 1);
}

#[test]
fn mistakes_in_loops_and_branches() {
    triton_mistake([I32], |k, [n]| _ = k.for_(0, n, 1, n, |_, x| x.to(F32))).is(
        "for_",
        "for value #0 the loop starts with `i32` of the shape [], but its body gives `f32` of the shape []",
    );
    triton_mistake([I32], |k, [n]| _ = k.if_(n.gt(0), || n, || k.arange(0..4))).is(
        "if_",
        "for value #0 one branch gives `i32` of the shape [], but the other `i32` of the shape [4]",
    );
    triton_mistake([I32], |k, [n]| k.for_(n, 0, 0, (), |_, ()| ()))
        .is("for_", "the step of a loop cannot be 0");
    triton_mistake([F32], |k, [x]| k.for_(0, x, 1, (), |_, ()| ()))
        .is("for_", "the bounds of a loop must be scalar integers, but are `f32` of the shape []");
    triton_mistake([], |k, []| k.when(k.arange(0..4).gt(0), || ()))
        .is("when", "the condition must be a scalar `bool`, but is `bool` of the shape [4]");
    triton_mistake([I32], |k, [n]| _ = k.while_(n, |n| n, |n| n))
        .is("while_", "the condition must be a scalar `bool`, but is `i32` of the shape []");
}

const ENDED: &str =
    "this value belongs to a loop, branch or combiner that has ended; return it from there";

#[test]
fn nothing_escapes_a_region() {
    let leaks: [for<'k> fn(Kernel<'k>, &mut Expr<'k>); 6] = [
        |k, x| k.for_(0, 4, 1, (), |i, ()| *x = i),
        |k, x| k.for_(0, 4, 1, (), |i, ()| *x += i),
        |k, x| k.when(true, || *x += 1),
        |k, x| k.while_((), |()| k.scalar(false, BOOL), |()| *x += 1),
        |k, x| {
            _ = k.reduce(k.arange(0..4), 0, |a, b| {
                *x = a;
                b
            });
        },
        |k, x| {
            _ = k.scan(k.arange(0..4), 0, |a, b| {
                *x = a + b;
                *x
            });
        },
    ];
    type Misuse = for<'k> fn(Kernel<'k>, Expr<'k>);
    let uses: [(&str, Misuse); 8] = [
        ("x + 1", |_, x| _ = x + 1),
        ("to", |_, x| _ = x.to(I32)),
        ("multiple_of", |_, x| _ = x.multiple_of(2)),
        ("print", |k, x| k.print("x", x)),
        ("assert", |k, x| k.assert(x, "x")),
        ("assume", |k, x| k.assume(x)),
        ("for_", |k, x| _ = k.for_(0, 4, 1, x, |_, x| x)),
        ("if_", |k, x| _ = k.if_(true, || x, || x)),
    ];
    for leak in leaks {
        for (code, misuse) in uses {
            let error = triton_mistake([I32], |k, [mut x]| {
                leak(k, &mut x);
                misuse(k, x);
            });
            error.is(code, ENDED);
        }
    }
}

#[test]
fn nothing_crosses_from_one_branch_to_the_other() {
    let error = triton_mistake([I32], |k, [n]| {
        let shared = std::cell::Cell::new(n);
        k.if_(true, || shared.set(n + 1), || _ = shared.get() * 2);
    });
    error.is("shared.get() * 2", "arith.muli: operand #0 is not defined on every path to this use");
}

#[test]
fn an_escaped_value_is_refused_by_typed_builders() {
    let error = triton_mistake([I32], |k, [mut x]| {
        k.for_(0, 4, 1, (), |i, ()| x = i);
        _ = k.expr(|b| arith::addi(x.value(), x.value()).build(b));
    });
    error.is("expr", "arith.addi: this `i32` value was erased");
}

#[cfg(feature = "run")]
#[test]
fn a_negative_step_counts_down() -> smalti::Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::triton::kernel(cx, "k", [ptr(I32), I32, I32], |k, [out, start, end]| {
        _ = k.for_(start, end, -3, out, |i, out| {
            out.store(i);
            out + 1
        });
    })?;
    let (min, max) = (i32::MIN, i32::MAX);
    for (start, end) in
        [(10, 0), (9, 0), (2, -5), (4, 4), (0, 7), (min + 7, min), (max - 2, max - 9)]
    {
        let mut seen = vec![77i32; 5];
        smalti::run::triton(cx, module).run((&mut seen, start, end))?;
        let mut expected: Vec<_> = (end + 1..=start).rev().step_by(3).collect();
        expected.resize(5, 77);
        assert_eq!(seen, expected, "from {start} to {end}");
    }
    Ok(())
}
