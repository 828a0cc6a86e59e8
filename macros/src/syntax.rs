//! Pieces of syntax that all declarations share.

use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitStr, Result, Token};

use crate::Tokens;

/// `{ item, item }`
pub fn braced_list<T>(input: ParseStream, item: fn(ParseStream) -> Result<T>) -> Result<Vec<T>> {
    let content;
    syn::braced!(content in input);
    Ok(content.parse_terminated(item, Token![,])?.into_iter().collect())
}

/// A Rust expression, taken as the tokens up to the next comma.
#[derive(Clone)]
pub struct Expression(Tokens);

impl Parse for Expression {
    fn parse(input: ParseStream) -> Result<Self> {
        let mut tokens = Tokens::new();
        while !input.is_empty() && !input.peek(Token![,]) {
            tokens.extend([input.parse::<proc_macro2::TokenTree>()?]);
        }
        if tokens.is_empty() {
            Err(input.error("expected an expression"))
        } else {
            Ok(Self(tokens))
        }
    }
}

impl ToTokens for Expression {
    fn to_tokens(&self, tokens: &mut Tokens) {
        self.0.to_tokens(tokens);
    }
}

/// `= value`, if it comes next.
pub fn optional_value<T: Parse>(input: ParseStream) -> Result<Option<T>> {
    if !input.peek(Token![=]) {
        return Ok(None);
    }
    input.parse::<Token![=]>()?;
    input.parse().map(Some)
}

/// A string of the form `"dialect.name"`.
pub fn qualified_name(input: ParseStream) -> Result<LitStr> {
    let name: LitStr = input.parse()?;
    match name.value().split_once('.') {
        Some((dialect, rest)) if !dialect.is_empty() && !rest.is_empty() => Ok(name),
        _ => Err(Error::new(name.span(), "a name starts with its dialect, as in \"arith.addi\"")),
    }
}

/// The doc comments, or `fallback` if there are none.
pub fn docs_or(docs: &[Attribute], fallback: &str) -> Tokens {
    if docs.is_empty() { quote!(#[doc = #fallback]) } else { quote!(#(#docs)*) }
}

/// The tokens of an `Option` that holds `value`.
pub fn optional(value: Option<impl ToTokens>) -> Tokens {
    value.map_or(
        quote!(::core::option::Option::None),
        |value| quote!(::core::option::Option::Some(#value)),
    )
}

/// `overflowFlags` and `outLHS` become `overflow_flags` and `out_lhs`.
pub fn snake_case(name: &Ident) -> String {
    let mut snake = String::new();
    let mut after_lower = false;
    for letter in name.unraw().to_string().replace("NaN", "Nan").chars() {
        if letter.is_ascii_uppercase() && after_lower {
            snake.push('_');
        }
        after_lower = letter.is_ascii_lowercase() || letter.is_ascii_digit();
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// An identifier for `name`, raw if that is a keyword.
pub fn identifier(name: &str, span: proc_macro2::Span) -> Ident {
    if syn::parse_str::<Ident>(name).is_ok() {
        Ident::new(name, span)
    } else {
        Ident::new_raw(name, span)
    }
}

/// The keywords of one declaration's clauses.
#[derive(Default)]
pub struct Clauses(Vec<Ident>);

impl Clauses {
    /// Reads the next keyword. It is an error if the clause would silently replace an earlier one.
    pub fn next(&mut self, input: ParseStream, repeatable: &[&str]) -> Result<Ident> {
        if input.peek(Token![,]) || input.peek(Token![;]) {
            return Err(input.error("nothing stands between clauses; remove this"));
        }
        let keyword = input.call(Ident::parse_any)?;
        if repeatable.iter().any(|each| keyword == each) {
            return Ok(keyword);
        }
        if self.0.contains(&keyword) {
            return Err(Error::new(
                keyword.span(),
                format!("there is a `{keyword}` clause already"),
            ));
        }
        let is_form = |keyword: &Ident| keyword == "format" || keyword == "syntax";
        if is_form(&keyword) && self.0.iter().any(is_form) {
            let message = "the custom form comes from `format` or from `syntax`, not from both";
            return Err(Error::new(keyword.span(), message));
        }
        self.0.push(keyword.clone());
        Ok(keyword)
    }
}

/// A span for generated code that calls `function`, so that a wrong signature is reported at its name.
pub fn span_of_call(function: &syn::Path) -> proc_macro2::Span {
    let here = proc_macro2::Span::call_site();
    function.segments.last().map_or(here, |last| here.located_at(last.ident.span()))
}

pub fn unknown_clause(found: &Ident, known: &str) -> Error {
    Error::new(found.span(), format!("`{found}` is not a clause here; the clauses are {known}"))
}
