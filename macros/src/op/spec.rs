//! Generating an op's static `OpSpec`.

use proc_macro2::TokenTree;
use quote::{quote, quote_spanned};
use syn::{Error, Path, Result};

use super::declaration::{
    Arity, AttributeDetails, Body, Effect, Field, FieldId, Op, RegionDetails, ValueDetails,
};
use super::{format, implied_types};
use crate::Tokens;
use crate::syntax::{optional, span_of_call};

pub fn expand(ir: &TokenTree, op: &Op) -> Result<Tokens> {
    let Op { view, name, body, .. } = op;
    let spec = op.spec_name();
    let traits = body.traits.iter().map(|name| quote!(.union(#ir::spec::Traits::#name)));
    let operands = body.operands.iter().map(|field| value(ir, field));
    let results = body.results.iter().map(|field| value(ir, field));
    let (attributes, sorted_attributes) = attributes(ir, body);
    let operand_layout = operand_layout(ir, body);
    let result_segments =
        optional(body.result_segments().map(|slot| FieldId::Attribute(slot).tokens(ir)));
    let regions = body.regions.iter().map(|field| region(ir, op, field));
    let successors = body.successors.iter().map(|field| {
        let (name, variadic) = (field.text(), field.arity == Arity::Variadic);
        quote!(#ir::__private::SuccessorSpec { name: #name, variadic: #variadic })
    });
    let type_rules = implied_types::declared(body)?.into_iter().map(|rule| rule.tokens(ir));
    let spec_of = |view: &Path| quote!(<#view as #ir::OpView>::spec);
    let parents = body.parents.iter().map(spec_of);
    let terminator = optional(body.terminator.as_ref().map(spec_of));
    let default_dialect = body.default_dialect.as_ref().map_or(String::new(), syn::LitStr::value);
    let interfaces = interfaces(ir, body)?;
    let (format, checks) =
        body.syntax.as_ref().map(|syntax| format::expand(ir, op, syntax)).transpose()?.unzip();
    let format = optional(format);
    let exactness_checks = implied_types::exactness_checks(ir, body);

    // `into` lets a function take the view, or a plain `Op` if several kinds of op share it.
    let call = |function: &Path, rest: Tokens| quote_spanned!(span_of_call(function)=> #function(cx, #view(op).into() #rest));
    let all_of = |checks: &[Path]| {
        let calls = checks.iter().map(|check| call(check, quote!()));
        let all = quote!(|cx, op| { #(let checked: #ir::Result<()> = #calls; checked?;)* Ok(()) });
        optional((!checks.is_empty()).then_some(all))
    };
    let verify_signature = all_of(&body.verify_signature);
    let (verify, verify_regions) = (all_of(&body.verify), all_of(&body.verify_regions));
    let infer = body.infer.as_ref().map(|infer| call(infer, quote!()));
    let infer = optional(infer.map(|call| quote!(|cx, op| #call)));
    let symbol_uses = body.verify_symbol_uses.as_ref().map(|check| call(check, quote!(, symbols)));
    let symbol_uses = optional(symbol_uses.map(|call| quote!(|cx, op, symbols| #call)));
    let folds = body.folds.iter().map(|fold| {
        let call = call(fold, quote!());
        quote_spanned! {span_of_call(fold)=> |cx, op| {
            let folded: ::core::option::Option<_> = #call;
            folded.map(#ir::__private::FoldedResults::from)
        }}
    });
    let canonical_forms = body.canonical_forms.iter().map(|pattern| call(pattern, quote!()));

    Ok(quote! {
        #checks
        #exactness_checks
        static #spec: #ir::spec::OpSpec = #ir::__private::OpDeclaration {
            name: #name,
            traits: #ir::spec::Traits::NONE #(#traits)*,
            operands: &[#(#operands),*],
            operand_layout: #ir::__private::OperandLayout::#operand_layout,
            results: &[#(#results),*],
            result_segments: #result_segments,
            attributes: &[#(#attributes),*],
            sorted_attributes: &[#(#sorted_attributes),*],
            regions: &[#(#regions),*],
            successors: &[#(#successors),*],
            type_rules: &[#(#type_rules),*],
            parents: &[#(#parents),*],
            terminator: #terminator,
            default_dialect: #default_dialect,
            interfaces: &[#(&#interfaces),*],
            format: #format,
            infer: #infer,
            verify_signature: #verify_signature,
            verify: #verify,
            verify_regions: #verify_regions,
            verify_symbol_uses: #symbol_uses,
            folds: &[#(#folds),*],
            canonical_forms: &[#(|cx, op| #canonical_forms),*],
        }
        .into_spec();
    })
}

fn value(ir: &TokenTree, field: &Field<ValueDetails>) -> Tokens {
    let (name, constraint) = (field.text(), field.details.constraint.tokens(ir));
    let arity = match field.arity {
        Arity::One => quote!(One),
        Arity::Optional => quote!(Optional),
        Arity::Variadic => quote!(Variadic),
    };
    quote!(#ir::__private::ValueSpec { name: #name, arity: #ir::__private::Arity::#arity, constraint: #constraint })
}

fn operand_layout(ir: &TokenTree, body: &Body) -> Tokens {
    if body.has_segments() {
        let sizes = FieldId::Attribute(body.attributes.len()).tokens(ir);
        quote!(Segments(#sizes))
    } else if body.operands.iter().all(|operand| operand.arity == Arity::One) {
        quote!(Fixed)
    } else {
        quote!(Even)
    }
}

/// The specs of the property slots, and their fields in the order of their names.
fn attributes(ir: &TokenTree, body: &Body) -> (Vec<Tokens>, Vec<Tokens>) {
    let mut specs: Vec<_> = body.attributes.iter().map(|field| attribute(ir, field)).collect();
    let mut names: Vec<_> = body.attributes.iter().map(Field::text).collect();
    let operand_sizes = body.has_segments().then_some("operandSegmentSizes");
    let result_sizes = body.result_segments().map(|_| "resultSegmentSizes");
    for name in operand_sizes.into_iter().chain(result_sizes) {
        names.push(name.to_owned());
        specs.push(quote!(#ir::__private::AttributeSpec {
            name: #name,
            optional: false,
            constraint: #ir::__private::AttrConstraint::of::<&[i32]>(),
            default: None,
            since: 0,
        }));
    }
    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by_key(|&index| &names[index]);
    (specs, order.into_iter().map(|index| FieldId::Attribute(index).tokens(ir)).collect())
}

fn attribute(ir: &TokenTree, field: &Field<AttributeDetails>) -> Tokens {
    let (name, ty, is_optional) = (field.text(), &field.details.ty, field.arity == Arity::Optional);
    let default = optional(field.details.default.as_ref().map(|value| {
        quote!(#ir::__private::DefaultValue {
            make: |cx| <#ty as #ir::IntoAttr>::into_attr(#value, cx),
            matches: |cx, attr| {
                let default: #ty = #value;
                attr.cast::<#ty>(cx) == Some(default)
            },
        })
    }));
    let since = field.details.since;
    let admitted = field.details.admitted.as_ref().unwrap_or(ty);
    quote!(#ir::__private::AttributeSpec {
        name: #name,
        optional: #is_optional,
        constraint: #ir::__private::AttrConstraint::of::<#admitted>(),
        default: #default,
        since: #since,
    })
}

fn region(ir: &TokenTree, op: &Op, field: &Field<RegionDetails>) -> Tokens {
    let (name, variadic) = (field.text(), field.arity == Arity::Variadic);
    let (min, max) = (field.details.min_blocks, field.details.max_blocks);
    let max = max.map_or(quote!(usize::MAX), |max| quote!(#max));
    let (view, types) = (&op.view, field.details.arguments.as_ref());
    let arguments =
        optional(types.map(|types| quote!(|cx, op, index| #types(cx, #view(op).into(), index))));
    let yields = field.details.yields.as_ref().or(op.body.terminator.as_ref());
    let terminator = optional(yields.map(|view| quote!(<#view as #ir::OpView>::spec)));
    quote!(#ir::__private::RegionSpec {
        name: #name,
        variadic: #variadic,
        min_blocks: #min,
        max_blocks: #max,
        arguments: #arguments,
        terminator: #terminator,
    })
}

fn interfaces(ir: &TokenTree, body: &Body) -> Result<Vec<Tokens>> {
    let mut interfaces: Vec<_> =
        body.interfaces.iter().map(|interface| quote!(#interface)).collect();
    if let Some(name) = &body.result_name {
        interfaces.push(
            quote!(#ir::interfaces::ResultName::from_signature(|_, _, name| name.push_str(#name))),
        );
    }
    if let Some(effects) = &body.effects {
        let effects =
            effects.iter().map(|each| effect(ir, body, each)).collect::<Result<Vec<_>>>()?;
        interfaces.push(quote!(#ir::interfaces::MemoryEffects::Always(&[#(#ir::interfaces::Effect::#effects),*])));
    }
    Ok(interfaces)
}

fn effect(ir: &TokenTree, body: &Body, Effect { kind, on }: &Effect) -> Result<Tokens> {
    let id = on.as_ref().map(|name| body.resolve(name)).transpose()?;
    let field = id.map(|id| id.tokens(ir));
    let anywhere_or_field = optional(field.as_ref());
    match (kind.to_string().as_str(), id) {
        ("read", None | Some(FieldId::Operand(_))) => {
            Ok(quote_spanned!(kind.span()=> Read(#anywhere_or_field)))
        }
        ("write", None | Some(FieldId::Operand(_))) => {
            Ok(quote_spanned!(kind.span()=> Write(#anywhere_or_field)))
        }
        ("allocate", Some(FieldId::Result(_))) => Ok(quote!(Allocate(#field))),
        ("free", Some(FieldId::Operand(_))) => Ok(quote!(Free(#field))),
        _ => Err(Error::new(
            kind.span(),
            "expected `read`, `write`, `read(operand)`, `write(operand)`, `allocate(result)` or `free(operand)`",
        )),
    }
}
