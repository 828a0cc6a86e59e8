//! The kind, the range and the cause.

use std::error::Error;
use std::io;
use std::panic::{RefUnwindSafe, UnwindSafe};

use smalti::prelude::*;
use smalti::{DiagnosticKind as Kind, SourceRange};

use crate::{broken, error_of};

#[test]
fn errors_have_kinds_to_match_on() {
    let kind = |text: &str| error_of(text).kind().clone();
    assert_eq!(kind("func.func @"), Kind::Syntax);
    assert_eq!(kind(&broken("f")), Kind::Verification);
    assert_eq!(kind(&"module {".repeat(400)), Kind::Limit);
    assert_eq!(kind("%0 = ub.poison : i99999999"), Kind::Limit);
    assert!(matches!(kind("arith.ad"), Kind::UnknownOp { name, .. } if name == "arith.ad"));
    let twice = "func.func private @f()\n".repeat(2);
    assert!(matches!(kind(&twice), Kind::DuplicateSymbol { name, .. } if name == "f"));
    let early = "func.func @f(%x: i8) { %0 = arith.addi %x, %0 : i8 return }";
    assert!(matches!(kind(early), Kind::Dominance { operand: 1, .. }));
    let outside =
        r#"%0 = ub.poison : i8 "builtin.module"() ({ %1 = arith.addi %0, %0 : i8 }) : () -> ()"#;
    assert!(matches!(
        kind(outside),
        Kind::Isolation { operand: 0, isolated, .. } if isolated == "builtin.module"
    ));
    let cut_short = smalti::read_module(&mut smalti::context(), b"ML\xEFR").unwrap_err();
    assert_eq!(*cut_short.kind(), Kind::Bytecode);
    assert_eq!(*Diagnostic::new("anything").kind(), Kind::Other);
}

#[test]
fn a_range_is_that_of_the_token_or_of_the_location() {
    let columns =
        |line, column, end_column| Some(SourceRange::Columns { line, column, end_column });
    assert_eq!(error_of("\n%0 = arith.constant 300 : i8").range(), columns(2, 21, 24));
    assert_eq!(error_of("func.return %missing : i8").range(), columns(1, 13, 21));
    let located = |location| error_of(&format!("func.return loc({location})")).range();
    assert_eq!(located(r#""name"("k.py":7:4 to :19)"#), columns(7, 4, 19));
    assert_eq!(located(r#"callsite("k.py":1:1 at "k.py":7:4 to :19)"#), None);
}

#[test]
fn an_error_of_input_or_output_is_kept_as_the_cause() {
    let error = Diagnostic::from(io::Error::from(io::ErrorKind::NotFound));
    assert_eq!(*error.kind(), Kind::Io);
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    assert_eq!(cause.map(io::Error::kind), Some(io::ErrorKind::NotFound));
    assert_eq!(error, error.clone());
    assert_ne!(error, error.clone().with_cause("another"));
}

// Neither a cause nor the sink may cost what programs have relied on.
const _: () = {
    const fn crosses_threads_and_panics<T: Send + Sync + UnwindSafe + RefUnwindSafe>() {}
    crosses_threads_and_panics::<Diagnostic>();
    const fn crosses_threads<T: Send + Sync>() {}
    crosses_threads::<Context>();
    assert!(size_of::<Diagnostic>() == size_of::<usize>());
};
