//! The solver, with a lattice that is not constants.

use smalti::dialects::arith::{AddIOp, MulIOp};
use smalti::dialects::scf::ForOp;
use smalti::passes::analysis::{self, Lattice, SparseAnalysis, States};
use smalti::passes::{self, PassManager};
use smalti::prelude::*;

use crate::{context, labelled, used_by};

/// The value is a multiple of two to this power.
#[derive(Clone, Copy, Debug, PartialEq)]
struct LowZeros(u32);

impl Lattice for LowZeros {
    fn join(&self, other: &Self) -> Self {
        Self(self.0.min(other.0))
    }
}

#[derive(Default)]
struct Alignment {
    /// How many states of operands it was shown.
    work: usize,
}

impl SparseAnalysis for Alignment {
    type State = LowZeros;

    fn entry_state(&mut self, cx: &Context, value: Value) -> LowZeros {
        let constant = value.constant(cx).and_then(|attr| attr.as_integer(cx));
        LowZeros(constant.map_or(0, i64::trailing_zeros))
    }

    fn visit(
        &mut self,
        cx: &mut Context,
        op: Op,
        states: &States<LowZeros>,
    ) -> Result<Vec<LowZeros>> {
        self.work += states.operands().len();
        Ok(match states.operands() {
            [a, b] if op.is::<AddIOp>(cx) => vec![a.join(b)],
            [a, b] if op.is::<MulIOp>(cx) => vec![LowZeros((a.0 + b.0).min(64))],
            _ => op.results(cx).map(|result| self.entry_state(cx, result)).collect(),
        })
    }

    fn visit_non_forwarded(
        &mut self,
        cx: &Context,
        op: Op,
        value: Value,
        states: &States<LowZeros>,
    ) -> LowZeros {
        self.work += states.operands().len();
        match states.operands() {
            [lower, _, step, ..] if op.is::<ForOp>(cx) => lower.join(step),
            _ => self.entry_state(cx, value),
        }
    }
}

const OFFSETS: &str = r#"
    func.func private @double(%x: i32) -> i32 {
        %c2 = arith.constant 2 : i32
        %y = arith.muli %x, %c2 : i32
        return %y : i32
    }
    func.func @f(%n: i32) {
        %c8 = arith.constant 8 : i32
        %c64 = arith.constant 64 : i32
        %false = arith.constant false
        %r = scf.for %i = %c64 to %n step %c8 iter_args(%offset = %c64) -> i32 : i32 {
            "t.use"(%i) {counter} : (i32) -> ()
            "t.use"(%offset) {carried} : (i32) -> ()
            %stride = func.call @double(%i) : (i32) -> i32
            %next = arith.addi %offset, %stride : i32
            %chosen = scf.if %false -> i32 {
                %odd = "t.make"() : () -> i32
                "t.use"(%odd) {dead} : (i32) -> ()
                scf.yield %odd : i32
            } else {
                scf.yield %next : i32
            }
            scf.yield %chosen : i32
        } {loop}
        "t.use"(%r) {result} : (i32) -> ()
        return
    }"#;

#[test]
fn states_go_through_loops_branches_and_calls() -> Result<()> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, OFFSETS)?;
    let solution = analysis::solve(cx, module, &mut Alignment::default())?;
    let zeros = |label| solution.state(used_by(cx, module, label)).map(|zeros| zeros.0);
    assert_eq!(
        ["counter", "carried", "result", "dead"].map(zeros),
        [Some(3), Some(4), Some(4), None]
    );
    assert!(solution.is_executable(labelled(cx, module, "result")));
    assert!(!solution.is_executable(labelled(cx, module, "dead")));
    Ok(())
}

#[test]
fn what_lies_outside_the_root_has_its_entry_state() -> Result<()> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, OFFSETS)?;
    let the_loop = labelled(cx, module, "loop");
    let solution = analysis::solve(cx, the_loop.parent_op(cx).unwrap(), &mut Alignment::default())?;
    assert_eq!(solution.state(used_by(cx, module, "counter")), Some(&LowZeros(3)));
    // The callee is outside.
    assert_eq!(solution.state(used_by(cx, module, "carried")), Some(&LowZeros(0)));

    let solution = analysis::solve(cx, the_loop, &mut Alignment::default())?;
    assert_eq!(solution.state(used_by(cx, module, "loop")), Some(&LowZeros(6)));
    assert_eq!(solution.state(used_by(cx, module, "counter")), Some(&LowZeros(0)));
    Ok(())
}

#[test]
fn a_wrong_number_of_states_and_an_erased_root_are_errors() -> Result<()> {
    struct Silent;

    impl SparseAnalysis for Silent {
        type State = LowZeros;

        fn entry_state(&mut self, _: &Context, _: Value) -> LowZeros {
            LowZeros(0)
        }

        fn visit(&mut self, _: &mut Context, _: Op, _: &States<LowZeros>) -> Result<Vec<LowZeros>> {
            Ok(Vec::new())
        }
    }

    let cx = &mut context();
    let module = smalti::parse_module(cx, OFFSETS)?;
    let error = analysis::solve(cx, module, &mut Silent).unwrap_err().to_string();
    assert!(error.contains("it has 1 result, but the analysis gave 0 states"), "{error}");
    module.erase(cx)?;
    assert!(analysis::solve(cx, module, &mut Silent).is_err());
    assert!(passes::sccp(cx, module).is_err());
    Ok(())
}

#[test]
fn sccp_on_one_function_assumes_nothing_of_the_others() -> Result<()> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, include_str!("../passes/sccp/calls.mlir"))?;
    PassManager::parse(cx, "builtin.module(func.func(sccp))", &passes::all())?.run(cx, module)?;
    let text = module.display(cx).to_string();
    assert!(
        text.contains("arith.muli %arg0, %arg0") && text.contains("return %0#0, %0#1"),
        "{text}"
    );
    assert!(!text.contains("arith.addi"), "{text}");
    Ok(())
}

const LENGTH: usize = 1500;

fn list(item: impl Fn(usize) -> String, separator: &str) -> String {
    (0..LENGTH).map(item).collect::<Vec<_>>().join(separator)
}

/// The state of what the op labelled `last` uses. The work must be a few steps for each item.
#[track_caller]
fn last_state(text: &str) -> u32 {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    let mut analysis = Alignment::default();
    let solution = analysis::solve(cx, module, &mut analysis).unwrap();
    assert!(analysis.work < 10 * LENGTH, "{}", analysis.work);
    solution.state(used_by(cx, module, "last")).unwrap().0
}

#[test]
fn carried_values_that_change_one_by_one_take_linear_work() {
    let types = list(|_| "i32".into(), ", ");
    let shifted = list(|n| if n == 0 { "%c2".into() } else { format!("%a{}", n - 1) }, ", ");
    let text = format!(
        "func.func @f(%n: i32) {{ %c2 = arith.constant 2 : i32 %c8 = arith.constant 8 : i32
        %r:{LENGTH} = scf.for %i = %c2 to %n step %c2 iter_args({}) -> ({types}) : i32 {{
            %wide = \"t.wide\"({}) : ({types}) -> i32
            scf.yield {shifted} : {types}
        }}
        \"t.use\"(%r#{}) {{last}} : (i32) -> () return }}",
        list(|n| format!("%a{n} = %c8"), ", "),
        list(|n| format!("%a{n}"), ", "),
        LENGTH - 1,
    );
    assert_eq!(last_state(&text), 1);
}

#[test]
fn long_chains_of_calls_and_blocks_need_no_stack() {
    let function = |n| {
        format!(
            "func.func private @f{n}(%x: i32) -> i32 {{ %y = call @f{}(%x) : (i32) -> i32
            %z = arith.addi %x, %y : i32 return %z : i32 }}",
            n + 1
        )
    };
    let text = format!(
        "{} func.func private @f{LENGTH}(%x: i32) -> i32 {{ cf.br ^b0(%x : i32)
        {} ^b{LENGTH}(%y: i32): return %y : i32 }}
        func.func @main() {{ %c4 = arith.constant 4 : i32 %r = call @f0(%c4) : (i32) -> i32
        \"t.use\"(%r) {{last}} : (i32) -> () return }}",
        list(function, "\n"),
        list(|n| format!("^b{n}(%x{n}: i32): cf.br ^b{}(%x{n} : i32)", n + 1), "\n"),
    );
    assert_eq!(last_state(&text), 2);
}
