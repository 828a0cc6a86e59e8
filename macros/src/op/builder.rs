//! Generating an op's typed builder: a function for the required parts, and a struct with a method
//! for each optional one.
//!
//! Hazard: the function's parameters come in the order in which `expand` adds the parts. Programs call
//! it, so neither that order nor the choice of what is a parameter may change.

use proc_macro2::TokenTree;
use quote::{format_ident, quote, quote_spanned};
use syn::{Attribute, Error, Ident, Result};

use super::declaration::{Arity, Body, Field, FieldId, Op, RegionDetails};
use super::implied_types::{self, Rule};
use super::rust_value::RustValue;
use crate::Tokens;
use crate::syntax::{docs_or, identifier, snake_case};

/// The builder's parts, as the fields add to them.
#[derive(Default)]
struct Parts {
    /// The type parameters of the struct, with their bounds.
    generics: Vec<(Ident, Tokens)>,
    parameters: Vec<Tokens>,
    members: Vec<Tokens>,
    initializers: Vec<Tokens>,
    setters: Vec<Tokens>,
}

/// One field, as the builder takes and holds it.
struct Part<'a> {
    name: Ident,
    docs: &'a [Attribute],
    taken: Tokens,
    held: Tokens,
    /// From `name`, as taken, to what is held.
    convert: Tokens,
    /// What is held until it is set. Without this, the field is a parameter.
    default: Option<Tokens>,
}

impl<'a> Part<'a> {
    fn plain<T>(field: &'a Field<T>, ty: Tokens) -> Self {
        let name = identifier(&snake_case(&field.name), field.name.span());
        let (docs, convert) = (&field.docs, quote!(#name));
        Self { name, docs, taken: ty.clone(), held: ty, convert, default: None }
    }

    /// One `item`, an `Option` or a slice, and the slice that the draft takes.
    fn listed<T>(body: &Body, field: &'a Field<T>, item: Tokens) -> (Self, Tokens) {
        let part = Self::plain(field, item.clone());
        let name = part.name.clone();
        match field.arity {
            Arity::One => (part, quote!(&[self.#name])),
            Arity::Optional => {
                let held = quote!(::core::option::Option<#item>);
                let taken = quote!(impl ::core::convert::Into<#held>);
                let (convert, default) = (quote!(#name.into()), Some(quote!(None)));
                (Self { taken, held, convert, default, ..part }, quote!(self.#name.as_slice()))
            }
            Arity::Variadic => {
                let default = body.builder_default(&field.name).map(|value| quote!(#value));
                (Self { default, ..Self::plain(field, quote!(&'a [#item])) }, quote!(self.#name))
            }
        }
    }
}

impl Parts {
    fn add(&mut self, Part { name, docs, taken, held, convert, default }: Part) {
        self.members.push(quote!(#name: #held));
        let Some(default) = default else {
            self.parameters.push(quote!(#name: #taken));
            self.initializers.push(quote!(#name: #convert));
            return;
        };
        self.initializers.push(quote!(#name: #default));
        self.add_setter(&name, docs, &taken, quote!(self.#name = #convert));
    }

    fn add_setter(&mut self, name: &Ident, docs: &[Attribute], taken: &Tokens, effect: Tokens) {
        let docs = docs_or(docs, &format!("Sets `{}`.", syn::ext::IdentExt::unraw(name)));
        self.setters.push(quote! {
            #docs
            #[inline]
            pub fn #name(mut self, #name: #taken) -> Self {
                #effect;
                self
            }
        });
    }

    /// Returns the slice that the draft takes for each field.
    fn add_values<T>(&mut self, body: &Body, fields: &[Field<T>], item: Tokens) -> Vec<Tokens> {
        let mut slices = Vec::new();
        for field in fields {
            let (part, slice) = Part::listed(body, field, item.clone());
            self.add(part);
            slices.push(slice);
        }
        slices
    }

    /// Returns what each property slot gets.
    fn add_attributes(&mut self, ir: &TokenTree, body: &Body) -> Vec<Tokens> {
        let mut slots = Vec::new();
        for field in &body.attributes {
            let rust = RustValue::of(field);
            let preset = body.builder_default(&field.name);
            let is_required = field.arity == Arity::One && field.details.default.is_none();
            let mut ty = rust.ty(ir, &quote!('a));
            if matches!(rust, RustValue::Any) && is_required && preset.is_none() {
                let parameter = format_ident!("A{}", self.generics.len());
                ty = quote!(#parameter);
                self.generics.push((parameter, quote!(#ir::IntoAttr)));
            }
            let mut part = Part::plain(field, ty.clone());
            let name = part.name.clone();
            let convert = rust.conversion(ir, &quote!(value), &quote!(b));
            if is_required || field.is_flag() {
                part.default = match preset {
                    Some(value) => Some(quote!(#value)),
                    None if field.is_flag() => Some(quote!(false)),
                    None => None,
                };
                slots.push(quote!({ let value = self.#name; #convert }));
            } else {
                part.held = quote!(::core::option::Option<#ty>);
                part.convert = quote!(Some(#name));
                part.default = Some(quote!(None));
                slots.push(quote!(match self.#name { Some(value) => #convert, None => Ok(None) }));
            }
            self.add(part);
        }
        slots
    }

    /// Returns the statements that push the region's drafts.
    fn add_region(&mut self, ir: &TokenTree, op: &Op, index: usize) -> Tokens {
        let (view, field) = (&op.view, &op.body.regions[index]);
        let RegionDetails { min_blocks, max_blocks, arguments, yields } = &field.details;
        let yields = yields.as_ref().or(op.body.terminator.as_ref());
        let boxed = quote!(#ir::__private::RegionBody<'a>);
        let mut part = Part::plain(field, boxed.clone());
        let name = part.name.clone();

        let (values, argument) = match arguments {
            Some(_) => (quote!(&[#ir::Value]), quote!(arguments)),
            None => (quote!(), quote!()),
        };
        let (output, finish) = match yields {
            Some(_) => (quote!(::std::vec::Vec<#ir::Value>), quote!()),
            None => (quote!(()), quote!(.map(|()| ::std::vec::Vec::new()))),
        };
        part.taken =
            quote!(impl FnOnce(&mut #ir::Builder<'_>, #values) -> #ir::Result<#output> + 'a);
        let pattern = if arguments.is_some() { quote!(arguments) } else { quote!(_) };
        let closure = quote!(::std::boxed::Box::new(|b, #pattern| #name(b, #argument) #finish));

        let declared = quote!(&<#view as #ir::OpView>::spec().regions[#index]);
        let push = |body: Tokens| quote!(regions.push(#ir::__private::DraftRegion { body: #body, field: #declared }););
        if field.arity == Arity::Variadic {
            self.members.push(quote!(#name: ::std::vec::Vec<#boxed>));
            self.initializers.push(quote!(#name: ::std::vec::Vec::new()));
            let docs = syn::parse_quote!(#[doc = "Adds one more of these regions."]);
            self.add_setter(&name, &[docs], &part.taken, quote!(self.#name.push(#closure)));
            let push = push(quote!(Some(body)));
            return quote!(for body in self.#name { #push });
        }
        let is_required = *min_blocks > 0 || index == 0 && max_blocks.is_some();
        part.held = quote!(::core::option::Option<#boxed>);
        part.convert = quote!(Some(#closure));
        part.default = if is_required { None } else { Some(quote!(None)) };
        self.add(part);
        push(quote!(self.#name))
    }

    /// Only an op with regions takes these: the ops inside may read them while they are built.
    fn add_discardable_attrs(&mut self, ir: &TokenTree) -> Tokens {
        let docs = syn::parse_quote!(
            #[doc = "Attaches attributes of other dialects, before the regions are filled."]
        );
        self.add(Part {
            name: format_ident!("discardable_attrs"),
            docs: &[docs],
            taken: quote!(#ir::Dictionary),
            held: quote!(::core::option::Option<#ir::Dictionary>),
            convert: quote!(Some(discardable_attrs)),
            default: Some(quote!(None)),
        });
        quote!(self.discardable_attrs)
    }

    /// Returns the draft's members that say what the results are.
    fn add_results(&mut self, ir: &TokenTree, op: &Op) -> Result<Tokens> {
        let Op { view, body, .. } = op;
        if let Some(infer) = body.builder_results.as_ref().or(body.infer.as_ref()) {
            let infer = quote!(|cx, op| #infer(cx, #view(op).into()));
            if body.builder_results.is_none() && !body.has_trait("InferredResultsAreDefaults") {
                return Ok(quote!(result_types: &[], result_rules: &[], infer: Some(#infer)));
            }
            let docs = syn::parse_quote!(#[doc = "Gives the results other types than the usual."]);
            self.add(Part {
                name: format_ident!("result_types"),
                docs: &[docs],
                taken: quote!(&'a [#ir::Type]),
                held: quote!(::core::option::Option<&'a [#ir::Type]>),
                convert: quote!(Some(result_types)),
                default: Some(quote!(None)),
            });
            return Ok(quote! {
                result_types: &[(0, self.result_types.unwrap_or_default())],
                result_rules: &[],
                infer: if self.result_types.is_some() { None } else { Some(#infer) }
            });
        }
        let mut known: Vec<_> = (0..body.operands.len()).map(FieldId::Operand).collect();
        let (mut plan, mut given) = (Vec::new(), Vec::new());
        for (index, field) in body.results.iter().enumerate() {
            implied_types::follow(body, &mut known, &mut plan)?;
            let target = FieldId::Result(index);
            if known.contains(&target) {
                continue;
            }
            known.push(target);
            if field.arity == Arity::One && field.details.is_exact() {
                plan.push(Rule { target, origin: None, derive: None });
                continue;
            }
            let (part, slice) = Part::listed(body, field, quote!(#ir::Type));
            let index = index as u8;
            given.push(quote!((#index, #slice)));
            self.add(part);
        }
        let rules = plan.iter().map(|rule| rule.tokens(ir));
        Ok(
            quote!(result_types: &[#(#given),*], result_rules: const { &[#(#rules),*] }, infer: None),
        )
    }
}

/// `scf.for` becomes `for_`, and `tt.reduce.return` becomes `reduce_return`.
fn function_name(op: &Op) -> Result<Ident> {
    let whole = op.name.value();
    let name = whole.split_once('.').map_or(&*whole, |(_, name)| name).replace('.', "_");
    let name = syn::parse_str::<Ident>(&name).or_else(|_| syn::parse_str(&format!("{name}_")));
    let name = name.map_err(|_| Error::new(op.name.span(), "this cannot name a Rust function"))?;
    Ok(Ident::new(&snake_case(&name), op.name.span()))
}

pub fn expand(ir: &TokenTree, op: &Op) -> Result<Tokens> {
    let Op { docs, view, name, body } = op;
    let mut parts = Parts::default();
    let operands = parts.add_values(body, &body.operands, quote!(#ir::Value));
    let properties = parts.add_attributes(ir, body);
    let successors = parts.add_values(body, &body.successors, quote!(#ir::Block));
    let results = parts.add_results(ir, op)?;
    let mut regions = Vec::new();
    for index in 0..body.regions.len() {
        regions.push(parts.add_region(ir, op, index));
    }
    let discardable_attrs =
        if regions.is_empty() { quote!(None) } else { parts.add_discardable_attrs(ir) };

    let Parts { generics, parameters, members, initializers, setters } = parts;
    let (type_names, bounds): (Vec<_>, Vec<_>) = generics.into_iter().unzip();
    let view_name = view.to_string();
    let builder = format_ident!("{}Builder", view_name.strip_suffix("Op").unwrap_or(&view_name));
    let (function, spec) = (function_name(op)?, op.spec_name());
    let (output, finish) = match &body.results[..] {
        [only] if only.arity == Arity::One && regions.is_empty() => {
            (quote!(#ir::Value), quote!(op.required(b, op.results(b).next())))
        }
        _ => (quote!(#view), quote!(#view(op))),
    };
    let title = format!("`{}`:", name.value());
    let summary = format!(
        "The parts of one [`{view}`] that is yet to be built. [`{function}()`] starts one."
    );
    let mutable = (!regions.is_empty()).then(|| quote!(mut));
    let signature = quote_spanned!(name.span()=> pub fn #function);
    Ok(quote! {
        #[doc = #title]
        #(#docs)*
        #[inline]
        #[allow(clippy::too_many_arguments, clippy::redundant_field_names)]
        #signature <'a, #(#type_names: #bounds),*>(#(#parameters),*) -> #builder<'a, #(#type_names),*> {
            #builder { #(#initializers,)* _parts: ::core::marker::PhantomData }
        }

        #[doc = #summary]
        #[must_use = "nothing is made until `build` is called"]
        pub struct #builder<'a, #(#type_names),*> {
            #(#members,)*
            _parts: ::core::marker::PhantomData<&'a ()>,
        }

        #[allow(clippy::should_implement_trait, clippy::wrong_self_convention)]
        impl<'a, #(#type_names: #bounds),*> #builder<'a, #(#type_names),*> {
            #(#setters)*

            /// Makes the op where `b` stands, and checks it. On an error the IR stays as it was.
            #[inline]
            #[track_caller]
            pub fn build(self, b: &mut #ir::Builder<'_>) -> #ir::Result<#output> {
                let #mutable regions = ::std::vec::Vec::new();
                #(#regions)*
                let op = #ir::__private::Draft {
                    spec: &#spec,
                    location: b.location(),
                    operands: &[#(#operands),*],
                    properties: &[#(#properties),*],
                    discardable_attrs: #discardable_attrs,
                    successors: &[#(#successors),*],
                    #results
                }
                .build(b, regions)?;
                Ok(#finish)
            }
        }

        impl<#(#type_names),*> ::core::fmt::Debug for #builder<'_, #(#type_names),*> {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.write_str(#name)
            }
        }
    })
}
