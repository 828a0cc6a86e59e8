//! `ops!`: from declarations to specs, typed views and typed builders.

mod builder;
mod declaration;
mod format;
mod implied_types;
mod parse;
mod rust_value;
mod spec;
mod view;

use proc_macro2::TokenTree;
use quote::quote;
use syn::parse::ParseStream;

use crate::Tokens;

pub fn expand(ir: &TokenTree, input: ParseStream) -> syn::Result<Tokens> {
    let ops = parse::declarations(input)?;
    let mut tokens = Tokens::new();
    for op in &ops {
        tokens.extend([spec::expand(ir, op)?, view::expand(ir, op), builder::expand(ir, op)?]);
    }
    let specs = ops.iter().map(declaration::Op::spec_name);
    Ok(quote! {
        #tokens
        /// The ops that this module declares.
        pub(crate) static OPS: &[&#ir::spec::OpSpec] = &[#(&#specs),*];
    })
}
