//! The macros that declare ops, types, attributes and enums.
//!
//! Use them through `smalti`, whose wrappers carry the documentation and pass in the path of the
//! core crate, so that generated code works wherever it is expanded.
//!
//! Hazards:
//!
//! - A macro sees only tokens. What depends on a constant's value or a function's signature is left to
//!   the compiler, through generated code that carries the span of the user's words.
//! - What is generated is its user's public API. The same declaration must keep giving the same names and
//!   signatures, and a new inherent method or constant could clash with one that the user has written.

mod enums;
mod format;
mod op;
mod parametric;
mod syntax;

use proc_macro::TokenStream;
use proc_macro2::TokenTree;
use syn::parse::{ParseStream, Parser};

type Tokens = proc_macro2::TokenStream;

/// Runs `expand` on the input after its first token, which names the core crate.
fn run(
    input: TokenStream,
    expand: impl FnOnce(&TokenTree, ParseStream) -> syn::Result<Tokens>,
) -> TokenStream {
    let parser = |input: ParseStream| expand(&input.parse()?, input);
    parser.parse(input).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// See `smalti::dialect::ops!`.
#[proc_macro]
pub fn declare_ops(input: TokenStream) -> TokenStream {
    run(input, op::expand)
}

/// See `smalti::dialect::enums!`.
#[proc_macro]
pub fn declare_enums(input: TokenStream) -> TokenStream {
    run(input, enums::expand)
}

/// See `smalti::dialect::types!`.
#[proc_macro]
pub fn declare_types(input: TokenStream) -> TokenStream {
    run(input, |ir, input| parametric::expand(ir, input, parametric::Kind::Type))
}

/// See `smalti::dialect::attributes!`.
#[proc_macro]
pub fn declare_attributes(input: TokenStream) -> TokenStream {
    run(input, |ir, input| parametric::expand(ir, input, parametric::Kind::Attribute))
}
