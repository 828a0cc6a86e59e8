//! The compile errors for mistakes in a declaration. `TRYBUILD=overwrite` records them anew.

#[test]
fn the_macros_explain_mistakes() {
    trybuild::TestCases::new().compile_fail("tests/declaration_errors/*.rs");
}

/// Only the compiler knows a function's signature or a constraint's value.
#[rustversion::attr(not(stable(1.95)), ignore = "recorded in the words of Rust 1.95")]
#[test]
fn the_compiler_blames_the_clause() {
    trybuild::TestCases::new().compile_fail("tests/declaration_errors/from_rustc/*.rs");
}
