//! A user's dialect, with the functions and the folds that ours have.

use smalti::dialects::arith;
use smalti::passes;
use smalti::prelude::*;

mod toy {
    use smalti::dialect::*;
    use smalti::dialects::func::{function_like, function_syntax};
    use smalti::dialects::{arith, folding};
    use smalti::{ApFloat, ApInt};

    pub static DIALECT: Dialect =
        Dialect::new("toy").with_ops(&[OPS]).with_constants(arith::materialize_constant);

    ops! {
        op FuncOp = "toy.func" {
            attributes {
                sym_name: SymbolName,
                function_type: &FunctionType,
                sym_visibility?: &str,
                arg_attrs?: Vec<Dictionary>,
                res_attrs?: Vec<Dictionary>,
                cold?: (),
            }
            regions { body: any_blocks(function_like::input_types) -> ReturnOp }
            traits { IsolatedFromAbove, Symbol }
            interfaces { Callable::new(FuncOp::BODY), INLINABLE }
            syntax function_syntax
            verify function_like::verify_function
        }

        op ReturnOp = "toy.return" {
            operands { values*: ANY }
            traits { Pure, ReturnLike }
            parents { FuncOp }
            format "attr-dict ($values^ `:` type($values))?"
            verify function_like::verify_return
        }

        op CallOp = "toy.call" {
            operands { arguments*: ANY }
            results { outputs*: ANY }
            attributes { callee: FlatSymbolRef }
            interfaces { Call::new(CallOp::ARGUMENTS) }
            format "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, $outputs)"
            verify_symbol_uses function_like::verify_call::<FuncOp>
        }

        /// A difference that has no value unless it is positive or zero.
        op MinusOp = "toy.minus" {
            operands { lhs: like(I32), rhs: like(I32) }
            results { result: like(I32) }
            traits { Pure, Elementwise, SameOperandsAndResultType }
            format "$lhs `,` $rhs attr-dict `:` type($result)"
            fold fold_minus
        }

        op SignBitOp = "toy.sign_bit" {
            operands { input: like(FLOAT) }
            results { result: like(I1) = i1_like(input) }
            traits { Pure, Elementwise }
            format "$input attr-dict `:` type($input)"
            fold fold_sign_bit
        }

        // The ops below are declared wrongly.

        op NoArgAttrsOp = "toy.no_arg_attrs" {
            attributes { sym_name: SymbolName, function_type: &FunctionType, sym_visibility?: &str }
            regions { body: any_blocks }
            traits { Symbol }
            syntax function_syntax
            verify function_like::verify_function
        }

        op NoInterfaceOp = "toy.no_interface" {
            attributes { callee: FlatSymbolRef }
            format "$callee attr-dict"
            verify_symbol_uses function_like::verify_call::<FuncOp>
        }

        /// Its folds take too many operands, the wrong kind of number, or give the wrong type.
        op MisfoldedOp = "toy.misfolded" {
            operands { input: I32 }
            results { result: I32 }
            format "$input attr-dict"
            fold fold_two_operands
            fold fold_sign_bit
            fold fold_to_bool
        }
    }

    const INLINABLE: Inlinable = Inlinable::new(
        |cx, _, callee| callee.attr(cx, "cold").is_none(),
        function_like::build_branch,
    );

    fn fold_minus(cx: &mut Context, op: MinusOp) -> Option<Folded> {
        if folding::uniform::<ApInt>(cx, op.rhs(cx)).is_some_and(|rhs| rhs.is_zero()) {
            return Some(op.lhs(cx).into());
        }
        folding::evaluate(cx, *op, |[a, b]: [ApInt; 2]| {
            Some(&a - &b).filter(|difference| !difference.is_negative())
        })
    }

    fn fold_sign_bit(cx: &mut Context, op: Op) -> Option<Folded> {
        folding::evaluate(cx, op, |[x]: [ApFloat; 1]| Some(x.is_negative()))
    }

    fn fold_two_operands(cx: &mut Context, op: Op) -> Option<Folded> {
        folding::evaluate(cx, op, |[a, _]: [ApInt; 2]| Some(a))
    }

    fn fold_to_bool(cx: &mut Context, op: Op) -> Option<Folded> {
        folding::evaluate(cx, op, |[x]: [ApInt; 1]| Some(x.is_zero()))
    }
}

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&toy::DIALECT);
    cx
}

/// The text of a module after `pass`, which must leave it valid.
fn after(text: &str, pass: impl FnOnce(&mut Context, ModuleOp) -> Result<()>) -> Result<String> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text)?;
    pass(cx, module)?;
    module.verify(cx)?;
    Ok(module.display(cx).to_string())
}

#[test]
fn functions_print_as_they_were_read() -> Result<()> {
    let text = "module {
  toy.func private @declared(i32 {toy.unit = 4 : i32}, f32) -> (f32 {toy.finite})
  toy.func @main(%arg0: i32 {toy.small}, %arg1: f32) -> f32 attributes {toy.entry, cold} {
    %0 = toy.call @declared(%arg0, %arg1) : (i32, f32) -> f32
    toy.return %0 : f32
  }
}";
    assert_eq!(after(text, |_, _| Ok(()))?, text);
    Ok(())
}

#[test]
fn a_builder_gives_the_body_its_arguments_and_its_return() -> Result<()> {
    let cx = &mut context();
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    let b = &mut Builder::at_end(cx, module.body(cx));
    toy::func("twice", &smalti::FunctionType::new(&[Type::I32], &[Type::I32]))
        .body(|b, x| Ok(vec![arith::addi(x[0], x[0]).build(b)?]))
        .build(b)?;
    module.verify(cx)?;
    let text = module.display(cx).to_string();
    assert!(text.contains("toy.func @twice(%arg0: i32) -> i32"), "{text}");
    assert!(text.contains("toy.return %0 : i32"), "{text}");
    Ok(())
}

#[test]
fn mistakes_in_functions_calls_and_declarations_are_explained() {
    let call = |call: &str| {
        format!(
            "toy.func private @f(i32) -> i32
             func.func private @other()
             toy.func @main(%x: i32, %y: f32) {{ {call} toy.return }}"
        )
    };
    for (text, part) in [
        (call("%0 = toy.call @f(%y) : (f32) -> i32"), "the callee takes"),
        (call("%0 = toy.call @f(%x) : (i32) -> f32"), "the callee returns"),
        (call("toy.call @absent() : () -> ()"), "there is no function `@absent`"),
        (call("toy.call @other() : () -> ()"), "must be a `toy.func`"),
        (call("toy.no_interface @f"), "must declare the interface `Call`"),
        ("toy.func @f() -> i32 { toy.return }".into(), "must return the function's results"),
        ("toy.func private @f(i32 {plain})".into(), "needs a dialect's prefix"),
        ("toy.no_arg_attrs private @f()".into(), "must declare the attribute `arg_attrs`"),
    ] {
        let error = smalti::parse_module(&mut context(), text.as_str()).unwrap_err().to_string();
        assert!(error.contains(part), "{text}\n{error}");
    }
}

const CALLS: &str = "
    toy.func private @choose(%c: i1, %x: i32, %y: i32) -> i32 {
      cf.cond_br %c, ^first, ^second
    ^first:
      toy.return %x : i32
    ^second:
      %z = toy.minus %x, %y : i32
      toy.return %z : i32
    }
    toy.func private @rare(%x: i32) -> i32 attributes {cold} { toy.return %x : i32 }
    toy.func private @unused() { toy.return }
    toy.func @main(%c: i1, %x: i32, %y: i32) -> i32 {
      %0 = toy.call @choose(%c, %x, %y) : (i1, i32, i32) -> i32
      %1 = toy.call @rare(%0) : (i32) -> i32
      toy.return %1 : i32
    }";

#[test]
fn calls_are_inlined_where_the_dialect_allows_it() -> Result<()> {
    let text = after(CALLS, passes::inline)?;
    let (_, main) = text.split_once("toy.func @main").unwrap();
    assert!(!main.contains("@choose") && main.contains("toy.minus"), "{text}");
    assert!(main.contains("toy.call @rare"), "{text}");
    Ok(())
}

#[test]
fn only_private_functions_without_calls_are_dead() -> Result<()> {
    let text = after(CALLS, passes::symbol_dce)?;
    assert!(!text.contains("@unused"), "{text}");
    assert_eq!(text.matches("toy.func").count(), 3, "{text}");
    Ok(())
}

/// The canonical form of a function whose `body` computes `%r` of type `ty`.
fn folded(ty: &str, body: &str) -> Result<String> {
    let text = format!("toy.func @f(%x: {ty}) -> {ty} {{ {body} toy.return %r : {ty} }}");
    after(&text, passes::canonicalize)
}

#[test]
fn constants_fold_element_by_element() -> Result<()> {
    for (ty, lhs, rhs, expected) in [
        ("i32", "arith.constant 7", "arith.constant 3", "arith.constant 4 : i32"),
        ("i32", "ub.poison", "arith.constant 3", "ub.poison"),
        ("tensor<9xi32>", "arith.constant dense<7>", "arith.constant dense<2>", "dense<5>"),
        ("vector<2xi32>", "arith.constant dense<[7, 9]>", "arith.constant dense<1>", "[6, 8]"),
    ] {
        let body = format!("%a = {lhs} : {ty} %b = {rhs} : {ty} %r = toy.minus %a, %b : {ty}");
        let text = folded(ty, &body)?;
        assert!(text.contains(expected) && !text.contains("toy.minus"), "{text}");
    }

    let body = "%a = arith.constant dense<[-0.0, 2.0]> : vector<2xf16>
                %r = toy.sign_bit %a : vector<2xf16>";
    let text = folded("vector<2xi1>", body)?;
    assert!(text.contains("dense<[true, false]>"), "{text}");

    let text = folded("i32", "%a = arith.constant 0 : i32 %r = toy.minus %x, %a : i32")?;
    assert!(text.contains("toy.return %arg0"), "{text}");
    Ok(())
}

#[test]
fn an_op_stays_if_one_element_has_no_result() -> Result<()> {
    let body = "%a = arith.constant dense<[7, 1]> : vector<2xi32>
                %b = arith.constant dense<3> : vector<2xi32>
                %r = toy.minus %a, %b : vector<2xi32>";
    assert!(folded("vector<2xi32>", body)?.contains("toy.minus"));
    Ok(())
}

#[test]
fn a_fold_that_does_not_fit_its_op_does_nothing() -> Result<()> {
    let text = folded("i32", "%a = arith.constant 7 : i32 %r = toy.misfolded %a")?;
    assert!(text.contains("toy.misfolded"), "{text}");
    Ok(())
}
