//! Mistakes that are easy to make, and hard to find.

use std::backtrace::Backtrace;

use smalti::triton::{self, *};

use crate::support::*;

#[test]
fn a_forgotten_load_is_called_that() {
    let uses: [for<'k> fn(Expr<'k>, Expr<'k>); 16] = [
        |p, _| _ = p + p,
        |p, x| _ = p + x,
        |p, _| _ = p * 2.0,
        |p, x| _ = x * p,
        |p, x| _ = x - p,
        |p, _| _ = -p,
        |p, _| _ = !p,
        |p, _| _ = p.gt(0),
        |p, _| _ = p.exp(),
        |p, _| _ = p.abs(),
        |p, _| _ = p.sum(0),
        |p, _| _ = p.dot(p),
        |p, _| _ = p.to(F16),
        |p, _| p.store(p),
        |p, x| _ = p.kernel().select(true, p, x),
        |p, _| p.kernel().when(p, || ()),
    ];
    for (index, misuse) in uses.into_iter().enumerate() {
        let cx = &mut smalti::context();
        let error = triton::kernel(cx, "k", [ptr(F32), F32], |_, [p, x]| misuse(p, x)).unwrap_err();
        assert!(error.message().ends_with("is a `.load()` missing?"), "#{index}: {error}");
    }
    triton_mistake([ptr(F32)], |_, [p]| _ = p.sqrt())
        .is("sqrt", "expected a number, but got `ptr(f32)`; is a `.load()` missing?");
}

const ROOT_LINE: u32 = line!() + 2;
fn root(x: Expr) -> Expr {
    x.sqrt()
}

fn roots(x: Expr) -> Expr {
    x.kernel().for_(0, 4, 1, x, |_, x| root(x))
}

#[test]
fn a_mistake_in_a_helper_names_the_calls_that_led_there() {
    let cx = &mut smalti::context();
    let (error, line) =
        (triton::kernel(cx, "k", [I32], |_, [n]| _ = roots(n)).unwrap_err(), line!());
    assert_eq!(error.position().unwrap().line(), ROOT_LINE);

    let calls: Vec<_> = error.notes().iter().map(|note| note.position().unwrap().line()).collect();
    let has_debug_info = Backtrace::force_capture().to_string().contains("helpers.rs:");
    assert_eq!(calls, if has_debug_info { vec![ROOT_LINE + 4, line] } else { vec![] });
}
