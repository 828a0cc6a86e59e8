//! `types!` and `attributes!`: a dialect's own types and attributes.

mod format;

use proc_macro2::TokenTree;
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitStr, Path, Result, Token, Type};

use crate::Tokens;
use crate::syntax::{
    Clauses, Expression, braced_list, docs_or, optional, optional_value, qualified_name,
    snake_case, span_of_call, unknown_clause,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Type,
    Attribute,
}

struct Declaration {
    docs: Vec<Attribute>,
    rust_name: Ident,
    name: LitStr,
    fields: Vec<Field>,
    format: Option<LitStr>,
    syntax: Option<Path>,
    verify: Option<Path>,
    traits: Vec<Ident>,
    interfaces: Vec<Expression>,
    float_kind: Option<Path>,
    memref_layout: Option<Path>,
}

struct Field {
    docs: Vec<Attribute>,
    name: Ident,
    ty: Type,
    default: Option<Expression>,
}

impl Field {
    /// Whether the type is written with `f64`, as `Vec<f64>` is, and so has neither `Eq` nor `Hash`.
    fn holds_float(&self) -> bool {
        self.ty
            .to_token_stream()
            .into_iter()
            .any(|token| matches!(token, TokenTree::Ident(name) if name == "f64"))
    }

    /// What is compared and hashed for a `value` of this field. Floats go by their bits.
    fn comparison_key(&self, ir: &TokenTree, value: Tokens) -> Tokens {
        if self.holds_float() {
            quote!(#ir::spec::ParameterValue::to_parameter(&#value))
        } else {
            value
        }
    }
}

pub fn expand(ir: &TokenTree, input: ParseStream, kind: Kind) -> Result<Tokens> {
    let (mut tokens, mut specs) = (Tokens::new(), Vec::new());
    while !input.is_empty() {
        let declaration = declaration(input, kind)?;
        let spec = format_ident!("{}_SPEC", snake_case(&declaration.rust_name).to_uppercase());
        tokens.extend([
            structure(ir, &declaration, kind)?,
            registration(ir, &declaration, kind, &spec),
        ]);
        specs.push(spec);
    }
    let (list, spec) = if kind == Kind::Type {
        (quote!(TYPES), quote!(TypeSpec))
    } else {
        (quote!(ATTRIBUTES), quote!(AttrSpec))
    };
    Ok(quote! {
        #tokens
        /// What this module declares.
        pub(crate) static #list: &[&#ir::spec::#spec] = &[#(&#specs),*];
    })
}

/// `struct Name = "dialect.name" { clauses }`, where `;` stands for `{}`.
fn declaration(input: ParseStream, kind: Kind) -> Result<Declaration> {
    let docs = input.call(Attribute::parse_outer)?;
    input.parse::<Token![struct]>()?;
    let rust_name = input.parse()?;
    input.parse::<Token![=]>()?;
    let mut declaration = Declaration {
        docs,
        rust_name,
        name: qualified_name(input)?,
        fields: Vec::new(),
        format: None,
        syntax: None,
        verify: None,
        traits: Vec::new(),
        interfaces: Vec::new(),
        float_kind: None,
        memref_layout: None,
    };
    if input.parse::<Option<Token![;]>>()?.is_some() {
        return Ok(declaration);
    }
    let content;
    syn::braced!(content in input);
    let mut clauses = Clauses::default();
    while !content.is_empty() {
        let keyword = clauses.next(&content, &[])?;
        let path = || content.call(Path::parse_mod_style).map(Some);
        match (keyword.to_string().as_str(), kind) {
            ("fields", _) => declaration.fields = braced_list(&content, field)?,
            ("format", _) => declaration.format = Some(content.parse()?),
            ("syntax", _) => declaration.syntax = path()?,
            ("verify", _) => declaration.verify = path()?,
            ("interfaces", _) => declaration.interfaces = braced_list(&content, Parse::parse)?,
            ("traits", Kind::Type) => declaration.traits = braced_list(&content, Parse::parse)?,
            ("float_kind", Kind::Type) => declaration.float_kind = path()?,
            ("memref_layout", Kind::Attribute) => declaration.memref_layout = path()?,
            (_, Kind::Type) => {
                return Err(unknown_clause(
                    &keyword,
                    "fields, format, syntax, verify, interfaces, traits and float_kind",
                ));
            }
            (_, Kind::Attribute) => {
                return Err(unknown_clause(
                    &keyword,
                    "fields, format, syntax, verify, interfaces and memref_layout",
                ));
            }
        }
    }
    for (index, Field { name, .. }) in declaration.fields.iter().enumerate() {
        if declaration.fields[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(Error::new(name.span(), "there is another field of this name"));
        }
    }
    Ok(declaration)
}

fn field(input: ParseStream) -> Result<Field> {
    let (docs, name) = (input.call(Attribute::parse_outer)?, input.parse()?);
    input.parse::<Token![:]>()?;
    Ok(Field { docs, name, ty: input.parse()?, default: optional_value(input)? })
}

/// The struct, and how it is stored, read and written.
fn structure(ir: &TokenTree, declaration: &Declaration, kind: Kind) -> Result<Tokens> {
    let Declaration { docs, rust_name, name, fields, .. } = declaration;
    let title = format!("`{}{}`:", if kind == Kind::Type { '!' } else { '#' }, name.value());
    let names: Vec<_> = fields.iter().map(|field| &field.name).collect();
    let members = fields.iter().map(|Field { docs, name, ty, .. }| {
        let docs = docs_or(docs, &format!("The `{name}` field."));
        quote!(#docs pub #name: #ty)
    });
    let required = fields
        .iter()
        .filter(|field| field.default.is_none())
        .map(|Field { name, ty, .. }| quote!(#name: #ty));
    let values = fields.iter().map(|Field { name, default, .. }| match default {
        Some(default) => quote!(#name: #default),
        None => quote!(#name),
    });
    let definition = match fields[..] {
        [] => quote!(#[derive(Copy, Default)] pub struct #rust_name;),
        _ => quote! {
            #[non_exhaustive]
            pub struct #rust_name { #(#members),* }

            impl #rust_name {
                /// A value with these fields, and the defaults of any others.
                #[allow(clippy::too_many_arguments, clippy::new_without_default)]
                pub fn new(#(#required),*) -> Self {
                    Self { #(#values),* }
                }
            }
        },
    };
    let (parse, print) = match (&declaration.syntax, &declaration.format) {
        (Some(path), _) => (quote!(#path::parse(p)), quote!(#path::print(cx, out, self);)),
        (None, format) => {
            let text = format.as_ref().map_or(String::new(), LitStr::value);
            format::expand(ir, fields, &text)
                .map_err(|message| Error::new(format.as_ref().unwrap_or(name).span(), message))?
        }
    };
    // Deriving is preferred, since only it lets a constant of the struct be a pattern.
    let (derived_equality, written_equality) = if fields.iter().any(Field::holds_float) {
        (quote!(), equality(ir, declaration))
    } else {
        (quote!(#[derive(PartialEq, Eq, Hash)]), quote!())
    };
    Ok(quote! {
        #[doc = #title]
        #(#docs)*
        #[derive(Clone, Debug)]
        #derived_equality
        #definition
        #written_equality

        #[allow(unused_variables)]
        impl #ir::spec::Parameters for #rust_name {
            fn to_parameters(&self) -> ::std::vec::Vec<#ir::spec::Parameter> {
                ::std::vec![#(#ir::spec::ParameterValue::to_parameter(&self.#names)),*]
            }

            #[inline]
            fn from_parameters(parameters: &[#ir::spec::Parameter]) -> ::core::option::Option<Self> {
                let [#(#names),*] = parameters else { return None };
                Some(Self { #(#names: #ir::spec::ParameterValue::from_parameter(#names)?),* })
            }

            fn parse_body(p: &mut dyn #ir::asm::AsmParser) -> #ir::Result<Self> {
                #parse
            }

            fn print_body(&self, cx: &#ir::Context, out: &mut dyn #ir::asm::AsmWriter) {
                #print
            }
        }
    })
}

/// `PartialEq`, `Eq` and `Hash` for a struct with floats. Two are equal if they intern as one.
fn equality(ir: &TokenTree, declaration: &Declaration) -> Tokens {
    let Declaration { rust_name, fields, .. } = declaration;
    let (mut own_keys, mut other_keys) = (Vec::new(), Vec::new());
    for field @ Field { name, .. } in fields {
        own_keys.push(field.comparison_key(ir, quote!(self.#name)));
        other_keys.push(field.comparison_key(ir, quote!(other.#name)));
    }
    quote! {
        impl ::core::cmp::PartialEq for #rust_name {
            fn eq(&self, other: &Self) -> bool {
                #(#own_keys == #other_keys)&&*
            }
        }

        impl ::core::cmp::Eq for #rust_name {}

        impl ::core::hash::Hash for #rust_name {
            fn hash<H: ::core::hash::Hasher>(&self, state: &mut H) {
                #(::core::hash::Hash::hash(&#own_keys, state);)*
            }
        }
    }
}

/// The static spec, and the traits that tie the struct to it.
fn registration(ir: &TokenTree, declaration: &Declaration, kind: Kind, spec: &Ident) -> Tokens {
    let Declaration { rust_name, name, traits, interfaces, .. } = declaration;
    let decoded = quote!(&#ir::__private::decode::<#rust_name>(parameters));
    let verify = declaration.verify.as_ref().map(|verify| {
        let closure =
            quote_spanned!(span_of_call(verify)=> |cx, parameters| #verify(cx, #decoded?));
        quote!(verify: #closure,)
    });
    if kind == Kind::Attribute {
        let layout = declaration
            .memref_layout
            .as_ref()
            .map(|check| quote!(|cx, parameters, shape| #check(cx, #decoded?, shape)));
        let layout = optional(layout);
        return quote! {
            static #spec: #ir::spec::AttrSpec = #ir::spec::AttrSpec {
                #verify
                interfaces: &[#(&#interfaces),*],
                memref_layout: #layout,
                ..#ir::spec::AttrSpec::of::<#rust_name>(#name)
            };
            #ir::attribute_conversions!(#rust_name, #spec);
        };
    }
    let float_kind = optional(
        declaration
            .float_kind
            .as_ref()
            .map(|kind| quote!(|cx, parameters| #kind(cx, #decoded.ok()?))),
    );
    let description = format!("a `!{}`", name.value());
    quote! {
        static #spec: #ir::spec::TypeSpec = #ir::spec::TypeSpec {
            #verify
            interfaces: &[#(&#interfaces),*],
            traits: #ir::spec::TypeTraits::NONE #(.union(#ir::spec::TypeTraits::#traits))*,
            float_kind: #float_kind,
            ..#ir::spec::TypeSpec::of::<#rust_name>(#name)
        };

        impl #ir::spec::DialectType for #rust_name {
            const SPEC: &'static #ir::spec::TypeSpec = &#spec;
        }

        impl #rust_name {
            /// Admits every type of this kind, in an op's declaration.
            pub const CONSTRAINT: #ir::spec::TypeConstraint =
                #ir::spec::TypeConstraint::new(#description, |cx, ty| ty.is::<Self>(cx));

            /// Checks and interns the type.
            pub fn intern(&self, cx: &mut dyn #ir::TypeInterner) -> #ir::Result<#ir::Type> {
                let parameters = #ir::spec::Parameters::to_parameters(self);
                cx.intern_type(#ir::TypeKind::Dialect(#ir::spec::Parametric::new(&#spec, parameters)))
            }
        }
    }
}
