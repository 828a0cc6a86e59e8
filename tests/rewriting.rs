//! Patterns and the pass manager, as a user drives them.

use smalti::dialects::arith::{self, AddIOp, MulIOp};
use smalti::dialects::func::FuncOp;
use smalti::passes::{self, Pass, PassManager, Patterns};
use smalti::prelude::*;

const TEXT: &str = "func.func @f(%x: i32, %y: f32) -> i32 {
  %0 = arith.addi %x, %x : i32
  %1 = arith.addi %0, %0 : i32
  return %1 : i32
}
func.func private @g()";

fn parsed() -> (Context, ModuleOp) {
    let mut cx = smalti::context();
    let module = smalti::parse_module(&mut cx, TEXT).unwrap();
    (cx, module)
}

fn doubling_to_product(r: &mut Rewriter, add: AddIOp) -> Result<()> {
    if add.lhs(r) != add.rhs(r) {
        return Ok(());
    }
    let two = arith::constant(2).build(r)?;
    let product = arith::muli(add.lhs(r), two).build(r)?;
    r.replace(add, &[product])
}

fn product_to_doubling(r: &mut Rewriter, product: MulIOp) -> Result<()> {
    let sum = arith::addi(product.lhs(r), product.lhs(r)).build(r)?;
    r.replace(product, &[sum])
}

#[test]
fn patterns_apply_everywhere_and_their_constants_merge() {
    let (mut cx, module) = parsed();
    Patterns::new().with(doubling_to_product).apply(&mut cx, module).unwrap();
    let text = module.display(&cx).to_string();
    let count = |name| text.matches(name).count();
    assert_eq!([count("arith.addi"), count("arith.muli"), count("arith.constant")], [0, 2, 1]);
}

#[test]
fn an_edit_in_place_counts_as_a_match() {
    let (mut cx, module) = parsed();
    let count_up = |r: &mut Rewriter, add: AddIOp| {
        let visits = add.attr(r, "test.visits").and_then(|attr| attr.cast(r)).unwrap_or(0i32);
        add.set_attr(r, "test.visits", (visits + 1).min(500))
    };
    Patterns::new().with(count_up).apply(&mut cx, module).unwrap();
    assert_eq!(module.display(&cx).to_string().matches("test.visits = 500").count(), 2);
}

#[test]
fn patterns_that_undo_each_other_are_an_error() {
    let (mut cx, module) = parsed();
    let patterns = Patterns::new().with(doubling_to_product).with(product_to_doubling);
    let error = patterns.apply(&mut cx, module).unwrap_err();
    assert!(error.message().starts_with("the patterns do not come to an end: `arith."), "{error}");
    assert_eq!(error.position().unwrap().line(), 2);
    module.verify(&cx).unwrap();
}

#[test]
fn a_replacement_must_keep_the_types() {
    let (mut cx, module) = parsed();
    let before = module.display(&cx).to_string();
    let to_float = |r: &mut Rewriter, add: AddIOp| {
        let float = add.parent_block(r).unwrap().arguments(r)[1];
        r.replace(add, &[float])
    };
    let error = Patterns::new().with(to_float).apply(&mut cx, module).unwrap_err();
    assert_eq!(error.message(), "arith.addi: its results `(i32)` cannot be replaced by `(f32)`");
    assert_eq!(module.display(&cx).to_string(), before);
}

fn runs(manager: &PassManager) -> Result<Vec<String>> {
    let ((mut cx, module), mut runs) = (parsed(), Vec::new());
    manager.run_observed(&mut cx, module, |cx, run| {
        let symbol = run.op.symbol_name(cx).map_or("top".into(), |name| name.to_string_lossy(cx));
        runs.push(format!("{} {symbol}", run.pass.name()));
    })?;
    Ok(runs)
}

fn pipeline(text: &str) -> Result<PassManager> {
    PassManager::parse(&smalti::context(), text, &passes::all())
}

#[test]
fn nested_passes_run_op_by_op() {
    let wanted = ["cse f", "canonicalize f", "cse g", "canonicalize g", "symbol-dce top"];
    let inner = PassManager::new().with(Pass::new("cse", "", passes::cse)).with(Pass::new(
        "canonicalize",
        "",
        passes::canonicalize,
    ));
    let built = PassManager::new().nest::<FuncOp>(inner).with(Pass::new(
        "symbol-dce",
        "",
        passes::symbol_dce,
    ));
    assert_eq!(runs(&built).unwrap(), wanted);
    for anchor in ["func.func", "any"] {
        let text = format!("builtin.module({anchor}(cse, canonicalize{{}}), symbol-dce)");
        assert_eq!(runs(&pipeline(&text).unwrap()).unwrap(), wanted);
    }
}

#[test]
fn the_pass_that_broke_the_ir_is_named() {
    let behead = Pass::new("behead", "", |cx, root| {
        let last =
            root.walk(cx, WalkOrder::Pre).find(|op| op.is::<smalti::dialects::func::ReturnOp>(cx));
        last.unwrap().erase(cx)
    });
    let error = runs(&PassManager::new().with(behead)).unwrap_err();
    assert_eq!(error.notes().last().unwrap().message(), "the pass `behead` broke the IR");
}

#[test]
fn a_nested_pass_that_breaks_a_call_is_named() {
    let text = "module @inner {
        func.func @caller() { call @callee() : () -> () return }
        func.func private @callee()
    }";
    let edit = |name: &'static str, attribute: &'static str, value: &'static str| {
        let pass = Pass::new(name, "", move |cx, function| {
            let value = smalti::parse_attr(cx, value)?;
            let mut ops = function.walk(cx, WalkOrder::Post);
            match ops.find(|op| op.attr(cx, attribute).is_some()) {
                Some(op) if attribute == "callee" || function.next(cx).is_none() => {
                    op.set_attr(cx, attribute, value)
                }
                _ => Ok(()),
            }
        });
        PassManager::new().with(pass)
    };
    let cse = Pass::new("cse", "", passes::cse);
    let cases = [
        (edit("rename", "sym_name", "\"other\""), "the pass `rename`"),
        (edit("collide", "sym_name", "\"caller\""), "the pass `collide`"),
        (edit("retype", "function_type", "(i1) -> ()"), "the pass `retype`"),
        (edit("redirect", "callee", "@none").with(cse), "one of the passes `redirect`, `cse`"),
    ];
    for (passes, blamed) in cases {
        let cx = &mut smalti::context();
        let module = smalti::parse_module(cx, &format!("module {{ {text} }}")).unwrap();
        let manager =
            PassManager::new().nest::<ModuleOp>(PassManager::new().nest::<FuncOp>(passes));
        let error = manager.run(cx, module).unwrap_err();
        assert_eq!(error.notes().last().unwrap().message(), format!("{blamed} broke the IR"));
    }
}

#[test]
fn the_dump_after_a_nested_pass_numbers_only_its_own_op() {
    let tool = smalti::opt::Tool::new("smalti-opt", "", smalti::context);
    let arguments = [
        "--pass-pipeline=builtin.module(func.func(cse))",
        "--mlir-print-ir-after-all",
        "--mlir-print-op-generic",
    ];
    let text = "func.func @f(%x: i1) { return } func.func @g(%x: i1) { return }";
    let mut dumps = Vec::new();
    let status = tool.run(arguments, &mut text.as_bytes(), &mut Vec::new(), &mut dumps);
    assert_eq!(status, std::process::ExitCode::SUCCESS);
    assert_eq!(String::from_utf8(dumps).unwrap().matches("^bb0(%arg0: i1)").count(), 2);
}

#[test]
fn mistakes_in_a_pipeline_are_explained() {
    let refusal = |text| pipeline(text).and_then(|manager| runs(&manager)).unwrap_err().to_string();
    assert_eq!(
        refusal("builtin.module(canonicalise)"),
        "error: there is no pass `canonicalise`\nnote: did you mean `canonicalize`?\nnote: at column 28 of the pipeline"
    );
    assert!(refusal("cse").contains("a pipeline starts with its op"));
    assert!(refusal("builtin.module(cse").contains("expected `,` or `)`"));
    assert!(refusal("builtin.module(cse{x=1})").contains("takes no options"));
    assert!(refusal("func.func(cse)").contains("the pipeline is for `func.func`"));
    assert!(refusal("builtin.module(func.func(symbol-dce))").contains("only on a symbol table"));
}

#[test]
fn an_inlined_op_remembers_its_call() {
    let cx = &mut smalti::context();
    let text = r#"func.func @f(%x: i32) -> i32 {
          %0 = call @g(%x) : (i32) -> i32 loc("call")
          return %0 : i32
        }
        func.func private @g(%x: i32) -> i32 {
          %0 = arith.muli %x, %x : i32 loc("square")
          return %0 : i32
        }"#;
    let module = smalti::parse_module(cx, text).unwrap();
    passes::inline(cx, *module).unwrap();
    let product = module.walk(cx, WalkOrder::Pre).find(|op| op.is::<MulIOp>(cx)).unwrap();
    assert_eq!(
        product.location(cx).display(cx).to_string(),
        r#"loc(callsite("square" at "call"))"#
    );
}

#[test]
fn passes_refuse_an_erased_op() -> Result<()> {
    let cx = &mut smalti::context();
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    module.erase(cx)?;
    let outcomes = [
        smalti::passes::canonicalize(cx, module),
        smalti::passes::cse(cx, module),
        smalti::passes::inline(cx, module),
        smalti::passes::loop_invariant_code_motion(cx, module),
        smalti::passes::strip_debuginfo(cx, module),
        smalti::passes::symbol_dce(cx, module),
        PassManager::new().run(cx, module),
    ];
    for outcome in outcomes {
        assert_eq!(outcome.unwrap_err().message(), "this `builtin.module` op was erased");
    }
    Ok(())
}

#[test]
fn a_manager_verifies_before_its_first_pass() -> Result<()> {
    let cx = &mut smalti::context();
    let text = "func.func @f(%x: i32) -> i32 { %0 = arith.addi %x, %x : i32 return %0 : i32 }";
    let module = smalti::parse_module(cx, text)?;
    module.walk(cx, WalkOrder::Post).next().unwrap().set_operands(cx, &[])?;
    let manager = smalti::passes::all().into_iter().fold(PassManager::new(), PassManager::with);
    assert_eq!(
        manager.run(cx, module).unwrap_err().message(),
        "arith.addi: needs 2 operands, but has 0"
    );
    Ok(())
}

#[test]
fn a_pattern_can_match_any_op() -> Result<()> {
    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(true);
    let module = smalti::parse_module(
        cx,
        r#""t.a"() {t.drop} : () -> () "t.b"() : () -> () func.func private @f() attributes {t.drop}"#,
    )?;
    let drop_marked = |r: &mut Rewriter, op: Op| match op.attr(r, "t.drop") {
        Some(_) => r.erase(op),
        None => Ok(()),
    };
    Patterns::new().with_any(drop_marked).apply(cx, module)?;
    assert_eq!(module.display(cx).to_string(), "module {\n  \"t.b\"() : () -> ()\n}");
    Ok(())
}
