//! What is emitted into a context.

use smalti::dialect::Dialect;
use smalti::passes::{self, Pass, PassManager};
use smalti::prelude::*;
use smalti::{DiagnosticKind as Kind, Severity, Source, bytecode};

use crate::lines;

mod toy {
    use smalti::dialect::*;

    ops! {
        /// An op whose verifier warns.
        op OldOp = "toy.old" { verify warn }
    }

    fn warn(cx: &smalti::Context, op: OldOp) -> smalti::Result<()> {
        cx.emit(op.warning(cx, "it is deprecated"));
        Ok(())
    }
}

static TOY: Dialect = Dialect::new("toy").with_ops(&[toy::OPS]);

#[test]
fn a_verifier_warns_once_of_each_op_however_often_it_runs() -> Result<()> {
    let cx = &mut Context::with_dialects(&[&TOY]);
    // Enough ops for the verifier to cache their signature.
    let module = smalti::parse_module(cx, &"\"toy.old\"() : () -> ()\n".repeat(100))?;
    PassManager::parse(cx, "builtin.module(cse, cse)", &passes::all())?.run(cx, module)?;
    assert_eq!(lines(&cx.take_diagnostics()), Vec::from_iter(1..=100));
    assert_eq!(cx.take_diagnostics(), []);
    module.verify(cx)?;
    assert_eq!(cx.take_diagnostics().len(), 100);
    Ok(())
}

#[test]
fn a_pass_fails_with_the_errors_that_it_emits() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, "func.func private @f()\nfunc.func private @g()")?;
    let refuse = Pass::new("refuse", "", |cx, root| {
        for op in root.walk(cx, WalkOrder::Pre).skip(1) {
            cx.emit(op.error(cx, "no"));
            cx.emit(op.remark(cx, "seen"));
        }
        Ok(())
    });
    let later = Pass::new("later", "", |_, _| panic!("it ran after a failure"));
    cx.emit(Diagnostic::new("from before"));
    let manager = PassManager::new().with(refuse).with(later);
    let errors = manager.run(cx, module).unwrap_err().into_errors();
    assert_eq!(lines(&errors), [1, 2]);
    for error in errors {
        assert!(matches!(error.kind(), Kind::Pass { name: "refuse", .. }));
        assert_eq!(error.notes()[0].message(), "in the pass `refuse`");
    }
    let left: Vec<_> = cx.take_diagnostics().iter().map(Diagnostic::severity).collect();
    assert_eq!(left, [Severity::Error, Severity::Remark, Severity::Remark]);
    Ok(())
}

#[test]
fn each_function_that_a_pass_breaks_is_told_of() -> Result<()> {
    let cx = &mut smalti::context();
    let module = smalti::parse_module(cx, "func.func @f() { return }\nfunc.func @g() { return }")?;
    let erase_returns = Pass::new("erase", "", |cx, root| {
        let leaves = root.walk(cx, WalkOrder::Pre).filter(|op| op.regions(cx).is_empty());
        leaves.collect::<Vec<_>>().into_iter().try_for_each(|op| op.erase(cx))
    });
    let errors = PassManager::new().with(erase_returns).run(cx, module).unwrap_err().into_errors();
    assert_eq!(lines(&errors), [1, 2]);
    assert!(
        errors.iter().all(|error| error.to_string().ends_with("the pass `erase` broke the IR"))
    );
    Ok(())
}

fn emitted_by_reading(input: &[u8]) -> Vec<String> {
    let cx = &mut smalti::context();
    smalti::read_module(cx, Source::new("k.mlir", input)).unwrap();
    cx.take_diagnostics().iter().map(Diagnostic::to_string).collect()
}

#[test]
fn what_text_loses_is_a_warning() {
    assert_eq!(
        emitted_by_reading(b"{-# external_resources: { a: { key: true },\n b: {} } #-}"),
        [
            "k.mlir:1:27: warning: the external resources of `a` are left out",
            "k.mlir:2:2: warning: the external resources of `b` are left out"
        ]
    );
    assert_eq!(
        emitted_by_reading(br#""builtin.module"() <{sym_nam = "m"}> ({^bb0:}) : () -> ()"#),
        [
            "k.mlir:1:1: warning: builtin.module: `sym_nam` is no property of this op, and is left out\n\
          note: did you mean `sym_name`?"
        ]
    );
}

#[test]
fn what_bytecode_loses_is_a_warning() -> Result<()> {
    let cx = &mut smalti::context();
    let module = ModuleOp::new(cx, Location::UNKNOWN);
    let mut bytes = bytecode::write(cx, module, bytecode::WriteOptions::new())?;
    assert!(emitted_by_reading(&bytes).is_empty());

    // Section 6 lists the resources. It gets one external group, which is empty and named by string 0.
    let (without_groups, with_group) = ([6, 3, 1], [6, 7, 3, 1, 1]);
    let start = bytes.windows(3).rposition(|window| window == without_groups).unwrap();
    bytes.splice(start..start + 3, with_group);
    let [warning] = &emitted_by_reading(&bytes)[..] else { panic!("expected one warning") };
    assert!(warning.starts_with("warning: the external resources of `"), "{warning}");
    Ok(())
}

#[test]
fn equal_remarks_of_a_pass_all_count_while_the_verifier_still_warns_once() -> Result<()> {
    let cx = &mut Context::with_dialects(&[&TOY]);
    let module = smalti::parse_module(cx, "\"toy.old\"() : () -> ()")?;
    let repeat = Pass::new("repeat", "", |cx, root| {
        cx.emit(root.remark(cx, "again"));
        root.verify(cx)?;
        cx.emit(root.remark(cx, "again"));
        Ok(())
    });
    PassManager::new().with(repeat).run(cx, module)?;
    let emitted: Vec<_> = cx.take_diagnostics().iter().map(Diagnostic::severity).collect();
    assert_eq!(emitted, [Severity::Warning, Severity::Remark, Severity::Remark]);
    Ok(())
}
