// What an atomic gives can be dropped without a warning.
#![deny(unused_must_use)]

use smalti::run::FaultKind;
use smalti::triton::library::{MemSemantic, MemSyncScope};

use crate::messages::assert_holds;
use crate::support::*;

#[test]
fn floats_of_either_sign_keep_their_extreme() {
    let held = [1.0, 1.0, -1.0, -1.0, 2.0, -2.0, 0.0, f32::NEG_INFINITY];
    let given = [2.0, -2.0, 2.0, -2.0, 1.0, -1.0, -0.0, -9.0];
    let input = [held, held, given].concat();
    let [old, larger, smaller] = results::<_, f32, 3>("atomic_floats", &input, |k, x| {
        let (at, given) = (k.arange(0..8), take(x + 16, &[8]));
        let old = (x + at).atomic_max(given);
        (x + 8 + at).atomic_min_masked(given, at.ne(1));
        k.barrier();
        [old, take(x, &[8]), take(x + 8, &[8])]
    });
    assert_eq!(bits(&old), bits(&held));
    assert_eq!(bits(&larger), bits(&[2.0, 1.0, 2.0, -1.0, 2.0, -1.0, 0.0, -9.0]));
    assert_eq!(bits(&smaller), bits(&[1.0, 1.0, -1.0, -2.0, 1.0, -2.0, -0.0, f32::NEG_INFINITY]));
}

#[test]
fn programs_agree_on_the_extremes_of_doubles() {
    let (cx, module) = saved("atomic_doubles", [ptr(F64), ptr(F64)], |k, [x, out]| {
        let own = (x + k.program_id(X)).load();
        out.atomic_max(own);
        (out + 1).atomic().semantic(MemSemantic::Relaxed).fetch_min(own);
    });
    let (x, mut out) = ([-3.0, -0.5, -7.0, -2.0], [f64::NEG_INFINITY, f64::INFINITY]);
    run::triton(&cx, module).grid([4]).run((&x, &mut out)).unwrap();
    assert_eq!(out, [-0.5, -7.0]);
}

#[test]
fn each_update_takes_a_semantic_and_a_scope() {
    let (cx, module) = saved("atomic_updates", [ptr(I32)], |_, [x]| {
        let at = |index: i64| (x + index).atomic().semantic(MemSemantic::Relaxed);
        at(0).scope(MemSyncScope::Cta).fetch_add(3);
        at(1).scope(MemSyncScope::System).fetch_max(20);
        at(2).fetch_and(6);
        at(3).fetch_or(6);
        at(4).fetch_xor(6);
        at(5).swap(6);
        at(6).compare_and_swap(12, 1);
        at(7).mask(false).swap(0);
    });
    let parts = ["add, relaxed, cta", "max, relaxed, sys", "atomic_cas relaxed, gpu"];
    assert_holds(&text(&cx, module), &parts);
    let mut x = [12; 8];
    run::triton(&cx, module).grid([1]).run((&mut x,)).unwrap();
    assert_eq!(x, [15, 20, 4, 14, 10, 6, 1, 12]);
}

/// The second program writes a number and raises a flag, for which the first waits.
fn hand_over(name: &str, semantic: MemSemantic) -> Result<[i32; 4], FaultKind> {
    let (cx, module) = saved(name, [ptr(I32)], |k, [flag]| {
        let receive = || {
            flag.atomic().poll(1);
            (flag + 2).store((flag + 1).load() + flag.atomic().load());
            (flag + 3).store(flag.atomic().poll_for(1, 1000).to(I32));
        };
        let send = || {
            (flag + 1).store(41);
            flag.atomic().semantic(semantic).store(1);
        };
        k.if_(k.program_id(X).eq(0), receive, send);
    });
    let mut memory = [0; 4];
    run::triton(&cx, module).grid([2]).run((&mut memory,)).map_err(|fault| fault.kind())?;
    Ok(memory)
}

#[test]
fn a_flag_orders_accesses_unless_it_is_relaxed() {
    assert_eq!(hand_over("atomic_flag", MemSemantic::Release), Ok([1, 41, 42, 1]));
    assert_eq!(hand_over("atomic_flag_relaxed", MemSemantic::Relaxed), Err(FaultKind::Race));
}

#[test]
#[deny(unfulfilled_lint_expectations)]
fn only_an_atomic_is_dropped_without_a_warning() {
    let [found] = results::<_, i32, 1>("atomic_unused", &[1], |k, x| {
        x.atomic_add(2);
        x.atomic_cas(3, 4);
        #[expect(unused_must_use, reason = "a hint holds only for the value that it returns")]
        x.multiple_of(16);
        k.barrier();
        [x.load()]
    });
    assert_eq!(found, [4]);
}
