//! Generating an op's typed view.

use proc_macro2::TokenTree;
use quote::{format_ident, quote};
use syn::Ident;

use super::declaration::{Arity, AttributeDetails, Body, Field, FieldId, Op};
use super::rust_value::RustValue;
use crate::Tokens;
use crate::syntax::{docs_or, identifier, snake_case};

pub fn expand(ir: &TokenTree, op: &Op) -> Tokens {
    let Op { docs, view, name, body } = op;
    let spec = op.spec_name();
    let title = format!("`{}`:", name.value());
    let members = body.fields().map(|(id, name, arity)| member(ir, body, id, name, arity));
    quote! {
        #[doc = #title]
        #(#docs)*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #view(#ir::Op);

        /// An accessor panics if the op was erased, or lacks a part that its declaration requires.
        impl #view {
            #(#members)*
        }

        impl #ir::OpView for #view {
            #[inline]
            fn spec() -> &'static #ir::spec::OpSpec {
                &#spec
            }

            #[inline]
            fn wrap(op: #ir::Op) -> Self {
                Self(op)
            }
        }

        impl ::core::ops::Deref for #view {
            type Target = #ir::Op;

            #[inline]
            fn deref(&self) -> &#ir::Op {
                &self.0
            }
        }

        impl ::core::convert::From<#view> for #ir::Op {
            #[inline]
            fn from(view: #view) -> Self {
                view.0
            }
        }
    }
}

/// A field's constant, for hand-written syntax, and its accessors.
fn member(ir: &TokenTree, body: &Body, id: FieldId, name: &Ident, arity: Arity) -> Tokens {
    let snake = snake_case(name);
    let (constant, getter) =
        (format_ident!("{}", snake.to_uppercase()), identifier(&snake, name.span()));
    let (field_type, field) = (id.type_name(), id.tokens(ir));
    let listed = |item: Tokens, list: Tokens| match arity {
        Arity::One => (item, quote!(self.0.required(cx, #list.first().copied()))),
        Arity::Optional => (quote!(::core::option::Option<#item>), quote!(#list.first().copied())),
        Arity::Variadic => (quote!(&[#item]), list),
    };
    let (docs, noun, (output, read)) = match id {
        FieldId::Operand(index) => (
            &body.operands[index].docs,
            "operand",
            listed(quote!(#ir::Value), quote!(self.0.operand_group(cx, #field))),
        ),
        FieldId::Region(index) => (
            &body.regions[index].docs,
            "region",
            listed(quote!(#ir::Region), quote!(self.0.region_group(cx, #field))),
        ),
        FieldId::Successor(index) => (
            &body.successors[index].docs,
            "successor",
            listed(quote!(#ir::Block), quote!(self.0.successor_group(cx, #field))),
        ),
        FieldId::Result(index) => (&body.results[index].docs, "result", results(ir, arity, &field)),
        FieldId::Attribute(index) => {
            (&body.attributes[index].docs, "attribute", attribute(&body.attributes[index], &field))
        }
    };
    let setter = setter(ir, body, id, &getter, arity);
    let plural = if arity == Arity::Variadic { "s" } else { "" };
    let docs = docs_or(docs, &format!("The `{}` {noun}{plural}.", syn::ext::IdentExt::unraw(name)));
    quote! {
        #[allow(dead_code)]
        pub(crate) const #constant: #ir::spec::#field_type = #field;

        #docs
        #[inline]
        #[track_caller]
        pub fn #getter(self, cx: &#ir::Context) -> #output {
            #read
        }

        #setter
    }
}

fn setter(ir: &TokenTree, body: &Body, id: FieldId, getter: &Ident, arity: Arity) -> Tokens {
    let field = id.tokens(ir);
    let (ty, write, checks) = match id {
        FieldId::Operand(_) => {
            let (ty, values) = match arity {
                Arity::One => (quote!(#ir::Value), quote!(&[value])),
                Arity::Optional => {
                    (quote!(::core::option::Option<#ir::Value>), quote!(value.as_slice()))
                }
                Arity::Variadic => (quote!(&[#ir::Value]), quote!(value)),
            };
            (
                ty,
                quote!(#ir::__private::OpInternals::set_operand_field(self.0, cx, #field, #values)),
                "the field's own constraint",
            )
        }
        FieldId::Attribute(index) => {
            let attribute = &body.attributes[index];
            let rust = RustValue::of(attribute);
            let (mut ty, mut attr) =
                (rust.ty(ir, &quote!()), rust.conversion(ir, &quote!(value), &quote!(cx)));
            if arity == Arity::Optional
                && attribute.details.default.is_none()
                && !attribute.is_flag()
            {
                ty = quote!(::core::option::Option<#ty>);
                attr = quote!(match value { Some(value) => #attr, None => Ok(None) });
            }
            let write = quote! {
                let attr: #ir::Result<_> = #attr;
                self.0.set_property(cx, #field, attr?)
            };
            (ty, write, "the kind of attribute")
        }
        _ => return Tokens::new(),
    };
    let name = format_ident!("set_{}", getter);
    let docs =
        format!("Changes [`Self::{getter}`]. It checks {checks}, and leaves the rest to `verify`.");
    quote! {
        #[doc = #docs]
        #[inline]
        pub fn #name(self, cx: &mut #ir::Context, value: #ty) -> #ir::Result<()> {
            #write
        }
    }
}

fn results(ir: &TokenTree, arity: Arity, field: &Tokens) -> (Tokens, Tokens) {
    let range = quote!(self.0.result_group(cx, #field));
    match arity {
        Arity::One => (quote!(#ir::Value), quote!(self.0.required(cx, #range.next()))),
        Arity::Optional => (quote!(::core::option::Option<#ir::Value>), quote!(#range.next())),
        Arity::Variadic => (quote!(#ir::ResultRange), range),
    }
}

fn attribute(attribute: &Field<AttributeDetails>, field: &Tokens) -> (Tokens, Tokens) {
    let ty = &attribute.details.ty;
    // A string may hold any bytes, so it cannot always be lent as a `&str`.
    let ty = if attribute.is_string() { quote!(::std::borrow::Cow<'_, str>) } else { quote!(#ty) };
    let read = quote!(self.0.property_as(cx, #field));
    match (attribute.arity, &attribute.details.default) {
        _ if attribute.is_flag() => (quote!(bool), quote!(self.0.property(cx, #field).is_some())),
        (Arity::Optional, Some(default)) if attribute.is_string() => {
            (ty, quote!(#read.unwrap_or(#default.into())))
        }
        (Arity::Optional, Some(default)) => (ty, quote!(#read.unwrap_or(#default))),
        (Arity::Optional, None) => (quote!(::core::option::Option<#ty>), read),
        _ => (ty, quote!(self.0.required(cx, #read))),
    }
}
