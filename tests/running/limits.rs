//! A run that would not end, or would not fit, ends with a message.

use smalti::run::{self, Fault, FaultKind, Limits};

fn run_with(text: &str, limits: Limits, n: i64) -> Result<i64, Fault> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, text).unwrap();
    run::function(cx, module).limits(limits).run((n,))?.result(0)
}

#[test]
fn steps() {
    let count = "func.func @count(%n: i64) -> i64 {
        %zero = arith.constant 0 : i64
        %one = arith.constant 1 : i64
        %0 = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> (i64) : i64 {
          %next = arith.addi %sum, %one : i64
          scf.yield %next : i64
        }
        return %0 : i64
      }";
    let fault = run_with(count, Limits::new().steps(1000), i64::MAX).unwrap_err();
    assert_eq!(fault.kind(), FaultKind::Limit);
    assert_eq!(run_with(count, Limits::new().steps(100_000), 1000).unwrap(), 1000);
}

#[test]
fn a_loop_that_changes_nothing_ends_at_once() {
    let spin = "func.func @spin(%n: i64) -> i64 { cf.br ^loop ^loop: cf.br ^loop }";
    let fault = run_with(spin, Limits::new().steps(u64::MAX), 0).unwrap_err();
    assert!(matches!(fault.kind(), FaultKind::Limit | FaultKind::Deadlock), "{fault}");
}

#[test]
fn calls_do_not_use_the_stack() {
    let descend = "func.func @descend(%n: i64) -> i64 {
        %one = arith.constant 1 : i64
        %is_last = arith.cmpi eq, %n, %one : i64
        cf.cond_br %is_last, ^end(%n : i64), ^deeper
      ^deeper:
        %less = arith.subi %n, %one : i64
        %0 = call @descend(%less) : (i64) -> i64
        cf.br ^end(%0 : i64)
      ^end(%result: i64):
        return %result : i64
      }";
    assert_eq!(run_with(descend, Limits::new(), 50_000).unwrap_err().kind(), FaultKind::Limit);
    assert_eq!(run_with(descend, Limits::new().call_depth(50_000), 50_000).unwrap(), 1);
}

#[test]
fn memory() {
    let allocate = "func.func @allocate(%n: i64) -> i64 {
        %size = arith.index_cast %n : i64 to index
        %0 = memref.alloca(%size) : memref<?xf32>
        return %n : i64
      }";
    for (limits, count) in [(Limits::new(), 1 << 60), (Limits::new().memory(1 << 16), 1 << 20)] {
        assert_eq!(run_with(allocate, limits, count).unwrap_err().kind(), FaultKind::Limit);
    }
    assert_eq!(run_with(allocate, Limits::new(), 1 << 20).unwrap(), 1 << 20);

    let huge = "func.func @huge(%n: i64) -> i64 {
        %0 = vector.step : vector<1099511627776xindex>
        return %n : i64
      }";
    assert_eq!(run_with(huge, Limits::new(), 0).unwrap_err().kind(), FaultKind::Limit);
}
