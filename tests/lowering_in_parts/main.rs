//! Lowering several dialects, only some ops, and one type to several.
//!
//! This file has the dialects and the rules that the tests share.

mod kept_ops;
mod nested_types;
mod partial;
mod several_dialects;
mod split_types;

use smalti::Print;
use smalti::dialect::*;
use smalti::dialects::arith;
use smalti::dialects::func::{function_like, function_syntax};
use smalti::passes::{Lowering, LoweringRewriter};

types! {
    struct PairType = "toy.pair";
    struct NothingType = "toy.nothing";
    struct CountType = "toy.count";
    struct TwiceType = "toy.twice" { fields { element: Type } format "`<` $element `>`" }
}

attributes! { struct OfAttr = "toy.of" { fields { ty: Type } format "`<` $ty `>`" } }

ops! {
    op PackOp = "toy.pack" {
        operands { first: I32, second: F32 }
        results { result: PairType::CONSTRAINT }
        format "$first `,` $second attr-dict `:` type($result)"
    }
    op FirstOp = "toy.first" {
        operands { input: ANY }
        results { result: I32 }
        format "$input attr-dict `:` type($input)"
    }
    op NextOp = "toy.next" {
        operands { input: ANY }
        results { result: ANY = input }
        format "$input attr-dict `:` type($input)"
    }
    op HeadOp = "toy.head" {
        operands { input: TwiceType::CONSTRAINT }
        results { result: ANY }
        traits { Pure }
        format "$input attr-dict `:` type($input) `to` type($result)"
    }
    op FuncOp = "toy.func" {
        attributes {
            sym_name: SymbolName,
            function_type: &FunctionType,
            sym_visibility?: &str,
            arg_attrs?: Vec<Dictionary>,
            res_attrs?: Vec<Dictionary>,
        }
        regions { body: any_blocks(function_like::input_types) -> ReturnOp }
        traits { IsolatedFromAbove, Symbol }
        interfaces { Callable::new(FuncOp::BODY) }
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
    op ScopeOp = "toy.scope" {
        operands { input: ANY }
        results { result: ANY = input }
        regions { body: one_block }
        format "$input `:` type($input) $body attr-dict"
    }
    op LeaveOp = "toy.leave" {
        operands { input: ANY }
        traits { Terminator }
        format "$input attr-dict `:` type($input)"
    }
    op JumpOp = "toy.jump" {
        operands { hint: CountType::CONSTRAINT, values*: ANY }
        successors { dest }
        traits { Terminator }
        interfaces { Branch::new(&[JumpOp::VALUES]) }
        format "$hint `:` type($hint) `,` $dest `(` $values `:` type($values) `)` attr-dict"
    }
}

static TOY: Dialect =
    Dialect::new("toy").with_ops(&[OPS]).with_types(&[TYPES]).with_attributes(&[ATTRIBUTES]);

mod mid {
    use smalti::dialect::*;

    types! { struct WordType = "mid.word"; }

    ops! {
        op DoubleOp = "mid.double" {
            operands { input: WordType::CONSTRAINT }
            results { result: WordType::CONSTRAINT = input }
            format "$input attr-dict `:` type($input)"
        }
    }

    pub static DIALECT: Dialect = Dialect::new("mid").with_ops(&[OPS]).with_types(&[TYPES]);
}

const CAST: &str = "builtin.unrealized_conversion_cast";

fn context() -> Context {
    let mut cx = smalti::context();
    cx.register_dialect(&TOY);
    cx.register_dialect(&mid::DIALECT);
    cx.allow_unregistered_dialects(true);
    cx
}

fn lower(lowering: &Lowering, text: &str) -> Result<String> {
    let cx = &mut context();
    let module = smalti::parse_module(cx, text).unwrap();
    lowering.apply(cx, module)?;
    module.verify(cx).unwrap();
    Ok(module.display(cx).to_string())
}

#[track_caller]
fn assert_lowers(lowering: &Lowering, text: &str, wanted: &str) {
    let cx = &mut context();
    let wanted = smalti::parse_module(cx, &*wanted.replace("CAST", CAST)).unwrap();
    let (output, wanted) = (lower(lowering, text).unwrap(), wanted.display(cx).to_string());
    assert!(output == wanted, "got\n{output}\nbut wanted\n{wanted}");
}

#[track_caller]
fn assert_fails(lowering: &Lowering, text: &str, line: u32, message: &str) {
    let error = lower(lowering, text).unwrap_err();
    assert!(error.message().contains(message), "{error}");
    assert_eq!(error.position().map(|position| position.line()), Some(line), "{error}");
}

fn lower_pack(r: &mut LoweringRewriter, op: PackOp) -> Result<()> {
    let parts = [op.first(r), op.second(r)];
    r.replace_with_parts(op, &[&parts])
}

fn lower_first(r: &mut LoweringRewriter, op: FirstOp) -> Result<()> {
    let parts = r.lowered_parts(op.input(r))?;
    r.replace(op, &parts[..1])
}

fn types_only() -> Lowering<'static> {
    Lowering::of(&TOY)
        .with_split_type(|_, _: PairType| Ok(vec![Type::I32, Type::F32]))
        .with_split_type(|_, _: NothingType| Ok(Vec::new()))
        .with_type(|_, _: CountType| Ok(Type::I32))
}

fn splitting() -> Lowering<'static> {
    types_only().with(lower_pack).with(lower_first)
}

const TWO_STEPS: &str = "func.func @f(%i: i32, %x: f32) -> (i32, !toy.pair) {
  %p = toy.pack %i, %x : !toy.pair
  %q = toy.next %p : !toy.pair
  %r = toy.next %q : !toy.pair
  %first = toy.first %r : !toy.pair
  return %first, %r : i32, !toy.pair
}";

fn drop_next(r: &mut LoweringRewriter, op: NextOp) -> Result<()> {
    let parts = r.lowered_parts(op.input(r))?;
    r.replace_with_parts(op, &[&parts])
}

fn own_functions() -> Lowering<'static> {
    splitting().with_retyped_ops(|cx, op| op.is::<FuncOp>(cx) || op.is::<CallOp>(cx))
}

fn nesting() -> Lowering<'static> {
    splitting().with_split_type(|_, twice: TwiceType| Ok(vec![twice.element; 2])).with(
        |r, op: HeadOp| {
            let parts = r.lowered_parts(op.input(r))?;
            r.replace(op, &parts[..1])
        },
    )
}
