//! `enums!`: enums and sets of flags.

use proc_macro2::TokenTree;
use quote::{format_ident, quote};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Attribute, Error, Ident, LitInt, LitStr, Result, Token};

use crate::Tokens;
use crate::syntax::{braced_list, docs_or, qualified_name, snake_case};

struct Declaration {
    docs: Vec<Attribute>,
    name: Ident,
    storage: Storage,
    /// What stands between flags. A plain enum has none.
    separator: Option<LitStr>,
    cases: Vec<Case>,
}

enum Storage {
    /// An integer attribute of the type `i32` or `i64`.
    Integer(Ident),
    /// An attribute of the dialect, with this name.
    Attribute(LitStr),
}

struct Case {
    docs: Tokens,
    name: Ident,
    value: u32,
    spelling: LitStr,
}

pub fn expand(ir: &TokenTree, input: ParseStream) -> Result<Tokens> {
    let (mut tokens, mut specs) = (Tokens::new(), Vec::new());
    while !input.is_empty() {
        let declaration = declaration(input)?;
        let spec = format_ident!("{}_SPEC", snake_case(&declaration.name).to_uppercase());
        tokens.extend(if declaration.separator.is_some() {
            flags(&declaration)
        } else {
            plain(&declaration)
        });
        tokens.extend(conversions(ir, &declaration, &spec));
        if matches!(declaration.storage, Storage::Attribute(_)) {
            specs.push(spec);
        }
    }
    Ok(quote! {
        #tokens
        /// The enums of this module that are stored as attributes of their dialect.
        #[allow(dead_code)]
        pub(crate) static ENUMS: &[&#ir::spec::AttrSpec] = &[#(&#specs),*];
    })
}

fn declaration(input: ParseStream) -> Result<Declaration> {
    let docs = input.call(Attribute::parse_outer)?;
    let keyword = input.call(Ident::parse_any)?;
    if keyword != "enum" && keyword != "flags" {
        return Err(Error::new(keyword.span(), "expected `enum` or `flags`"));
    }
    let name = input.parse()?;
    input.parse::<Token![:]>()?;
    let storage = if input.peek(LitStr) {
        Storage::Attribute(qualified_name(input)?)
    } else {
        Storage::Integer(input.parse()?)
    };
    if let Storage::Integer(ty) = &storage
        && ty != "i32"
        && ty != "i64"
    {
        return Err(Error::new(
            ty.span(),
            "expected `i32`, `i64`, or the name of an attribute in quotes",
        ));
    }
    let separator = if keyword == "flags" { Some(separator(input)?) } else { None };
    let cases = braced_list(input, case)?;
    for (index, case) in cases.iter().enumerate() {
        if cases[..index].iter().any(|other| {
            other.spelling.value() == case.spelling.value() || other.value == case.value
        }) {
            return Err(Error::new(
                case.name.span(),
                "an earlier case has this value or this spelling",
            ));
        }
    }
    Ok(Declaration { docs, name, storage, separator, cases })
}

fn separator(input: ParseStream) -> Result<LitStr> {
    match input.parse::<Ident>() {
        Ok(keyword) if keyword == "separator" => input.parse(),
        _ => Err(input.error("expected `separator`, and what stands between flags in quotes")),
    }
}

/// `Name = 0 => "spelling"`
fn case(input: ParseStream) -> Result<Case> {
    let docs = input.call(Attribute::parse_outer)?;
    let name = input.parse()?;
    input.parse::<Token![=]>()?;
    let value = input.parse::<LitInt>()?.base10_parse()?;
    input.parse::<Token![=>]>()?;
    let spelling: LitStr = input.parse()?;
    Ok(Case { docs: docs_or(&docs, &format!("`{}`", spelling.value())), name, value, spelling })
}

fn plain(Declaration { docs, name, cases, .. }: &Declaration) -> Tokens {
    let variants = cases.iter().map(|Case { docs, name, value, .. }| quote!(#docs #name = #value));
    let (names, values): (Vec<_>, Vec<_>) =
        cases.iter().map(|case| (&case.name, case.value)).unzip();
    quote! {
        #(#docs)*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u32)]
        pub enum #name { #(#variants),* }

        impl #name {
            /// Every case.
            pub const ALL: &'static [Self] = &[#(Self::#names),*];

            /// The case's number in MLIR.
            pub const fn value(self) -> u32 {
                self as u32
            }

            /// The case with this number.
            pub const fn from_value(value: u32) -> ::core::option::Option<Self> {
                match value {
                    #(#values => Some(Self::#names),)*
                    _ => None,
                }
            }
        }
    }
}

fn flags(Declaration { docs, name, cases, .. }: &Declaration) -> Tokens {
    let constants = cases
        .iter()
        .map(|Case { docs, name, value, .. }| quote!(#docs pub const #name: Self = Self(#value);));
    let all = cases.iter().fold(0, |all, case| all | case.value);
    quote! {
        #(#docs)*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct #name(u32);

        impl #name {
            #(#constants)*

            /// The bits in MLIR.
            pub const fn value(self) -> u32 {
                self.0
            }

            /// The flags with these bits.
            pub const fn from_value(value: u32) -> ::core::option::Option<Self> {
                if value & !#all == 0 { Some(Self(value)) } else { None }
            }

            /// Whether every flag of `other` is set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl ::core::ops::BitOr for #name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for #name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    }
}

fn conversions(
    ir: &TokenTree,
    Declaration { name, storage, separator, cases, .. }: &Declaration,
    spec: &Ident,
) -> Tokens {
    let (spellings, values): (Vec<_>, Vec<_>) =
        cases.iter().map(|case| (&case.spelling, case.value)).unzip();
    let (text, separator) = (name.to_string(), crate::syntax::optional(separator.as_ref()));
    let (storage, attribute) = match storage {
        Storage::Integer(ty) => {
            let ty = format_ident!("{}", ty.to_string().to_uppercase());
            (quote!(Integer(#ir::Type::#ty)), None)
        }
        Storage::Attribute(full_name) => (
            quote!(Attribute(&#spec)),
            Some(
                quote!(static #spec: #ir::spec::AttrSpec = #ir::spec::AttrSpec::of_enum::<#name>(#full_name);),
            ),
        ),
    };
    quote! {
        #attribute
        #ir::enum_conversions!(#name, #ir::__private::EnumSpec {
            name: #text,
            spellings: &[#(#spellings),*],
            values: &[#(#values),*],
            separator: #separator,
            storage: #ir::__private::EnumStorage::#storage,
        });
    }
}
