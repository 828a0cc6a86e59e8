//! Passes that take options.

use std::error::Error;

use smalti::DiagnosticKind;
use smalti::passes::{self, Pass, PassManager};
use smalti::prelude::*;

#[derive(Clone, Default)]
struct Options {
    count: u32,
    label: String,
    loud: bool,
}

/// A pass that emits its options.
fn echo() -> Pass {
    let run = |cx: &mut Context, op: Op, Options { count, label, loud }: &Options| {
        cx.emit(op.remark(cx, format_args!("{count}|{label}|{loud}")));
        Ok(())
    };
    Pass::with_options("echo", "", Options { count: 7, ..Options::default() }, run)
        .option("count", "", |options, count| options.count = count)
        .option("label", "", |options, label| options.label = label)
        .switch("loud", "", |options, loud| options.loud = loud)
        .build()
}

fn echoed_by(pass: Pass, pipeline: &str) -> Result<String> {
    let cx = &mut smalti::context();
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    PassManager::parse(cx, &format!("builtin.module({pipeline})"), &[pass])?.run(cx, module)?;
    let remarks = cx.take_diagnostics();
    let messages: Vec<_> = remarks.iter().map(Diagnostic::message).collect();
    Ok(messages.join(" and ").replace("builtin.module: ", ""))
}

#[test]
fn options_are_read_as_mlir_writes_them() -> Result<()> {
    for (pipeline, expected) in [
        ("echo", "7||false"),
        ("echo{ }", "7||false"),
        ("echo{  count=1 loud }", "1||true"),
        ("echo{loud=1 count=1 loud=false count='2'}", "2||false"),
        ("echo{label=a=b,c(d)}", "7|a=b,c(d)|false"),
        (r#"echo{label="é }" loud}"#, "7|é }|true"),
        ("echo{label={a {b}}}", "7|a {b}|false"),
        ("echo{label={a},{b}}", "7|{a},{b}|false"),
        ("echo{count=1}, echo", "1||false and 7||false"),
    ] {
        assert_eq!(echoed_by(echo(), pipeline)?, expected);
    }
    assert_eq!(echoed_by(echo().configured("count=3")?, "echo{loud}")?, "3||true");
    Ok(())
}

#[test]
fn mistakes_in_options_are_explained() {
    let refusal = |pipeline| echoed_by(echo(), pipeline).unwrap_err();
    for (pipeline, part) in [
        ("echo{cuont=1}", "no option `cuont`\nnote: did you mean `count`?"),
        ("echo{=}", "it has `count`, `label`, `loud`"),
        ("echo{count}", "needs a value"),
        ("echo{count=1,loud}", "cannot be `1,loud`"),
        ("echo{loud=yes}", "either `true` or `false`"),
        ("echo{label='a}", "a `'` in the options is not closed"),
        ("echo{label={a", "a `{` in the options is not closed"),
        ("echo{loud", "end without a `}`"),
    ] {
        let error = refusal(pipeline);
        assert!(error.to_string().contains(part), "{error}");
        assert_eq!(*error.kind(), DiagnosticKind::Pipeline);
    }
    assert!(refusal("echo{count=x}").source().unwrap().is::<std::num::ParseIntError>());
}

fn canonicalized(options: &str, text: &str) -> Result<String> {
    let cx = &mut smalti::context();
    cx.allow_unregistered_dialects(true);
    let module = smalti::parse_module(cx, text)?;
    let pipeline = format!("builtin.module(canonicalize{{{options}}})");
    PassManager::parse(cx, &pipeline, &passes::all())?.run(cx, module)?;
    Ok(module.display(cx).to_string())
}

const TWO_FOLDS: &str = "func.func @f(%x: i32) -> (i32, i32) {
  %zero = arith.constant 0 : i32
  %first = arith.addi %x, %zero : i32
  %second = arith.subi %x, %zero : i32
  return %first, %second : i32, i32
}";

#[test]
fn canonicalize_takes_its_limits_and_its_direction() -> Result<()> {
    let what_is_left = |options| -> Result<_> {
        let text = canonicalized(options, TWO_FOLDS)?;
        Ok((text.contains("addi"), text.contains("subi")))
    };
    let as_mlir_prints_it = "cse-between-iterations=false    max-iterations=10 max-num-rewrites=-1 \
                             region-simplify=normal test-convergence=false top-down=true";
    assert_eq!(what_is_left(as_mlir_prints_it)?, (false, false));
    assert_eq!(what_is_left("max-iterations=0")?, (true, true));
    assert_eq!(what_is_left("max-num-rewrites=0")?, (true, true));
    assert_eq!(what_is_left("max-num-rewrites=1")?, (false, false));
    assert_eq!(what_is_left("max-num-rewrites=1 max-iterations=1")?, (false, true));
    assert_eq!(what_is_left("max-num-rewrites=1 max-iterations=1 top-down=false")?, (true, false));
    assert_eq!(what_is_left("max-iterations=-1 test-convergence")?, (false, false));
    let error = what_is_left("max-iterations=1 test-convergence").unwrap_err();
    assert!(error.message().contains("has not converged"), "{error}");
    Ok(())
}

#[test]
fn canonicalize_can_run_cse_between_iterations() -> Result<()> {
    let text = "func.func @f(%x: i32) -> i32 {
      %unused = arith.constant 0 : i32
      %a = arith.muli %x, %x : i32
      %b = arith.muli %x, %x : i32
      %difference = arith.subi %a, %b : i32
      return %difference : i32
    }";
    assert!(canonicalized("", text)?.contains("subi"));
    assert!(canonicalized("cse-between-iterations", text)?.contains("return %c0_i32"));
    Ok(())
}

#[test]
fn canonicalize_can_keep_dead_block_arguments() -> Result<()> {
    let text = r#"func.func @f(%x: i32, %y: i32, %c: i1) {
      cf.br ^loop(%x : i32)
    ^loop(%dead: i32):
      "t.effect"() : () -> ()
      cf.cond_br %c, ^loop(%y : i32), ^exit
    ^exit:
      return
    }"#;
    assert!(canonicalized("region-simplify=normal", text)?.contains("^bb1:"));
    assert!(canonicalized("region-simplify=disabled", text)?.contains("^bb1(%0: i32):"));
    Ok(())
}
