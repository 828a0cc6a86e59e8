//! The Rust value that builders and setters take for an attribute.

use proc_macro2::TokenTree;
use quote::quote;
use syn::{GenericArgument, PathArguments, Type};

use super::declaration::{AttributeDetails, Field};
use crate::Tokens;

pub enum RustValue<'a> {
    /// A `bool` for an optional `unit`.
    Flag,
    /// Any attribute.
    Any,
    /// A `&str` for a `SymbolName` or a `FlatSymbolRef`.
    Symbol(&'a Type),
    /// A slice for a `Vec`.
    Array(&'a Type),
    Reference(&'a Type),
    Declared(&'a Type),
}

impl<'a> RustValue<'a> {
    pub fn of(field: &'a Field<AttributeDetails>) -> Self {
        let ty = &field.details.ty;
        let last = match ty {
            _ if field.is_flag() => return Self::Flag,
            Type::Reference(reference) => return Self::Reference(&reference.elem),
            Type::Path(path) => path.path.segments.last(),
            _ => None,
        };
        match last.map(|last| (last.ident.to_string(), &last.arguments)) {
            Some((name, _)) if name == "Attr" => Self::Any,
            Some((name, _)) if name == "SymbolName" || name == "FlatSymbolRef" => Self::Symbol(ty),
            Some((name, PathArguments::AngleBracketed(list))) if name == "Vec" => {
                match list.args.first() {
                    Some(GenericArgument::Type(element)) => Self::Array(element),
                    _ => Self::Declared(ty),
                }
            }
            _ => Self::Declared(ty),
        }
    }

    pub fn ty(&self, ir: &TokenTree, lifetime: &Tokens) -> Tokens {
        match self {
            Self::Flag => quote!(bool),
            Self::Any => quote!(#ir::Attr),
            Self::Symbol(_) => quote!(&#lifetime str),
            Self::Array(element) => quote!(&#lifetime [#element]),
            Self::Reference(target) => quote!(&#lifetime #target),
            Self::Declared(ty) => quote!(#ty),
        }
    }

    /// An expression for the `Result<Option<Attr>>` that `value` stands for.
    pub fn conversion(&self, ir: &TokenTree, value: &Tokens, cx: &Tokens) -> Tokens {
        let value = match self {
            Self::Flag => return quote!(Ok(#value.then_some(#ir::Attr::UNIT))),
            Self::Symbol(ty) => quote!(<#ty>::new(#cx, #value)),
            Self::Array(_) => quote!(#value.to_vec()),
            _ => quote!(#value),
        };
        quote!(#ir::IntoAttr::into_attr(#value, #cx).map(Some))
    }
}
