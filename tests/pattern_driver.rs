//! Where the pattern driver stops, and what its options change.

use std::cell::Cell;

use smalti::dialects::arith::{self, AddIOp, ConstantOp, MulIOp};
use smalti::dialects::func::{FuncOp, ReturnOp};
use smalti::limits::PATTERN_ROUNDS;
use smalti::passes::{ApplyOptions, Lowering, Patterns};
use smalti::prelude::*;

const MARK: &str = "test.needed";

/// A function in which each product is the only user of the one before.
fn chain(cx: &mut Context, length: usize) -> Result<ModuleOp> {
    let products: String =
        (0..length).map(|n| format!("%v{} = arith.muli %v{n}, %v0 : i32\n", n + 1)).collect();
    let text = format!("func.func @f(%v0: i32) -> i32 {{ {products} return %v{length} : i32 }}");
    smalti::parse_module(cx, &text)
}

fn is_marked(cx: &Context, op: Op) -> bool {
    op.attr(cx, MARK).is_some()
}

fn marked(cx: &Context, module: ModuleOp) -> usize {
    module.walk(cx, WalkOrder::Pre).filter(|&op| is_marked(cx, op)).count()
}

/// Works against the order of the ops, so that a round from the top marks only one.
fn mark_backwards(r: &mut Rewriter, op: MulIOp) -> Result<()> {
    if op.result(r).users(r).any(|user| user.is::<ReturnOp>(r) || is_marked(r, user)) {
        op.set_attr(r, MARK, ())?;
    }
    Ok(())
}

#[test]
fn progress_against_the_order_of_the_ops_ends_in_linear_work() -> Result<()> {
    const LENGTH: usize = 1000;
    let (cx, visits) = (&mut smalti::context(), Cell::new(0));
    let module = chain(cx, LENGTH)?;
    let counting = |r: &mut Rewriter, op: MulIOp| {
        visits.set(visits.get() + 1);
        mark_backwards(r, op)
    };
    Patterns::new().with(counting).apply(cx, module)?;
    assert_eq!(marked(cx, module), LENGTH);
    assert!(visits.get() < 2 * PATTERN_ROUNDS * LENGTH, "{}", visits.get());
    Ok(())
}

#[test]
fn progress_that_takes_a_round_for_each_step_ends() -> Result<()> {
    let diamonds: String = (0..100)
        .map(|n| {
            format!(
                "^a{n}(%c{n}: i1): cf.cond_br %c{n}, ^left{n}, ^right{n}
                ^left{n}: func.call @g() : () -> () cf.br ^a{next}(%true : i1)
                ^right{n}: func.call @g() : () -> () cf.br ^a{next}(%unknown : i1)\n",
                next = n + 1
            )
        })
        .collect();
    let text = format!(
        "func.func private @g()
        func.func @f(%unknown: i1) {{ %true = arith.constant true cf.br ^a0(%true : i1)
        {diamonds} ^a100(%last: i1): return }}"
    );
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, &text)?;
    Patterns::canonical().apply(cx, module)?;
    assert!(!module.display(cx).to_string().contains("cf."));
    Ok(())
}

#[test]
fn patterns_that_undo_each_other_between_rounds_are_an_error() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, "func.func @f() { return }")?;
    let add_unreachable_block = |r: &mut Rewriter, function: FuncOp| {
        let body = function.regions(r)[0];
        if body.single_block(r).is_some() {
            let block = body.append_block(r);
            r.set_insertion_point(InsertionPoint::End(block));
            smalti::dialects::func::return_(&[]).build(r)?;
        }
        Ok(())
    };
    let error = Patterns::new().with(add_unreachable_block).apply(cx, module).unwrap_err();
    assert_eq!(
        error.message(),
        "the patterns do not come to an end: `func.func` is still being rewritten"
    );
    Ok(())
}

#[test]
fn a_pattern_that_sinks_constants_ends() -> Result<()> {
    let cx = &mut smalti::context();
    let text = "func.func @f(%x: i32) -> i32 { %c = arith.constant 3 : i32
        %0 = arith.muli %x, %x : i32 %1 = arith.addi %0, %c : i32 return %1 : i32 }";
    let module = smalti::parse_module(cx, text)?;
    let sink = |r: &mut Rewriter, constant: ConstantOp| {
        let user = constant.result(r).users(r).next().unwrap();
        if constant.next(r) != Some(user) {
            constant.move_to(r, InsertionPoint::Before(user))?;
        }
        Ok(())
    };
    Patterns::new().with(sink).apply(cx, module)?;
    let constant = module.walk(cx, WalkOrder::Pre).find(|op| op.is::<ConstantOp>(cx)).unwrap();
    assert!(constant.next(cx).unwrap().is::<AddIOp>(cx));
    Ok(())
}

#[test]
fn a_limit_stops_the_work_and_shows_in_the_outcome() -> Result<()> {
    let options = ApplyOptions::new();
    let cases = [
        (options, 10, true),
        (options.max_rounds(0), 0, false),
        (options.max_rounds(3), 3, false),
        (options.max_rounds(10), 10, false),
        (options.max_rounds(11), 10, true),
        (options.max_rewrites(0), 0, false),
        (options.max_rewrites(4), 4, false),
        (options.max_rewrites(11), 10, true),
        (options.max_rounds(usize::MAX).max_rewrites(usize::MAX), 10, true),
    ];
    for (options, marks, converged) in cases {
        let cx = &mut smalti::context();
        let module = chain(cx, 10)?;
        let outcome = Patterns::new().with(mark_backwards).apply_with(cx, module, options)?;
        assert_eq!(
            (marked(cx, module), outcome.changed, outcome.converged),
            (marks, marks > 0, converged),
            "{options:?}"
        );
    }
    Ok(())
}

#[test]
fn each_kind_of_simplification_has_its_switch_and_counts_as_a_change() -> Result<()> {
    let folds = [
        "%c = arith.constant 0 : i32 %0 = arith.addi %x, %c : i32 return %0 : i32",
        // Only a constant moves.
        "%0 = arith.muli %x, %x : i32 %c = arith.constant 3 : i32 %1 = arith.muli %0, %c : i32
        return %1 : i32",
    ];
    let dead_code = [
        "%0 = arith.muli %x, %x : i32 return %x : i32",
        "return %x : i32 ^unreachable: return %x : i32",
        "cf.br ^next(%x : i32) ^next(%unused: i32): return %x : i32",
    ];
    let all = ApplyOptions::new();
    let (no_folds, no_removal) = (all.fold(false), all.remove_dead_code(false));
    let groups = [(&folds[..], no_folds, no_removal), (&dead_code[..], no_removal, no_folds)];
    for (bodies, switched_off, switched_on) in groups {
        for body in bodies {
            let cx = &mut smalti::context();
            let text = format!("func.func @f(%x: i32) -> i32 {{ {body} }}");
            let module = smalti::parse_module(cx, &text)?;
            for (options, changes) in
                [(switched_off, false), (switched_on, true), (switched_on, false)]
            {
                let before = module.display(cx).to_string();
                let outcome = Patterns::new().apply_with(cx, module, options)?;
                assert_eq!((outcome.changed, outcome.converged), (changes, true), "{body}");
                assert_eq!(module.display(cx).to_string() != before, changes, "{body}");
            }
        }
    }
    Ok(())
}

#[test]
fn patterns_are_not_tried_in_an_unreachable_block_that_stays() -> Result<()> {
    let cx = &mut smalti::context();
    let text = "func.func @f(%x: i32) -> i32 { %0 = arith.muli %x, %x : i32 return %0 : i32
        ^unreachable: %1 = arith.muli %1, %0 : i32 return %1 : i32 }";
    let module = smalti::parse_module(cx, text)?;
    let to_sum = |r: &mut Rewriter, op: MulIOp| {
        let sum = arith::addi(op.lhs(r), op.rhs(r)).build(r)?;
        r.replace(op, &[sum])
    };
    let options = ApplyOptions::new().remove_dead_code(false);
    assert!(Patterns::new().with(to_sum).apply_with(cx, module, options)?.converged);
    let printed = module.display(cx).to_string();
    assert_eq!([printed.matches("addi").count(), printed.matches("muli").count()], [1, 1]);
    Ok(())
}

#[test]
fn a_pattern_may_erase_the_root_or_what_holds_it() -> Result<()> {
    // How many levels above the product the root is, and the op that is erased.
    for (root_level, erased_level) in [(1, 1), (1, 2), (2, 2)] {
        let cx = &mut smalti::context();
        let product = chain(cx, 3)?.walk(cx, WalkOrder::Post).next().unwrap();
        let [root, erased] =
            [root_level, erased_level].map(|level| product.ancestors(cx).nth(level).unwrap());
        let patterns = Patterns::new().with(|r, _: MulIOp| r.erase(erased));
        let outcome = patterns.apply_with(cx, root, ApplyOptions::new())?;
        assert!(outcome.changed && outcome.converged && root.is_erased(cx));
    }
    Ok(())
}

#[test]
fn no_pattern_runs_once_a_root_without_values_is_erased() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, "func.func private @f()")?;
    let erase_root = |r: &mut Rewriter, _: Op| r.erase(module);
    Patterns::new().with_any(erase_root).with_any(erase_root).apply(cx, module)?;
    assert!(module.is_erased(cx));
    Ok(())
}

#[test]
fn a_lowering_may_erase_its_root() -> Result<()> {
    let cx = &mut smalti::context();
    let module = chain(cx, 1)?;
    Lowering::of(&arith::DIALECT).with(|r, _: MulIOp| module.erase(r)).apply(cx, module)?;
    assert!(module.is_erased(cx));
    Ok(())
}
