//! Reading op declarations.
//!
//! Invariant: an `Op` that is returned has passed `check_fields`, so the generators need not check its fields.

use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Ident, LitInt, Path, Result, Token, token};

use super::declaration::{
    Arity, AttributeDetails, Body, Constraint, Effect, Field, FieldId, Op, RegionDetails, Syntax,
    Tie, ValueDetails,
};
use crate::syntax::{
    Clauses, Expression, braced_list, optional_value, qualified_name, snake_case, unknown_clause,
};

/// `shape Name: Base + Base { … }` and `op View = "name": Base { … }`, where `;` stands for `{}`.
pub fn declarations(input: ParseStream) -> Result<Vec<Op>> {
    let (mut shapes, mut ops) = (Vec::<(Ident, Body)>::new(), Vec::<Op>::new());
    while !input.is_empty() {
        let docs = input.call(Attribute::parse_outer)?;
        let keyword = input.call(Ident::parse_any)?;
        if keyword == "shape" {
            shapes.push((input.parse()?, body(input, &shapes)?));
        } else if keyword == "op" {
            let view = input.parse()?;
            input.parse::<Token![=]>()?;
            let op = Op { docs, view, name: qualified_name(input)?, body: body(input, &shapes)? };
            if let Some(Op { view, .. }) = ops.iter().find(|it| it.name.value() == op.name.value())
            {
                return Err(Error::new(op.name.span(), format!("`{view}` has this name already")));
            }
            check_fields(&op)?;
            ops.push(op);
        } else {
            return Err(Error::new(keyword.span(), "expected `op` or `shape`"));
        }
    }
    Ok(ops)
}

fn body(input: ParseStream, shapes: &[(Ident, Body)]) -> Result<Body> {
    let mut body = Body::default();
    let mut more = input.parse::<Option<Token![:]>>()?.is_some();
    while more {
        let name: Ident = input.parse()?;
        let Some((_, shape)) = shapes.iter().find(|(each, _)| *each == name) else {
            return Err(Error::new(name.span(), format!("no shape `{name}` is declared above")));
        };
        inherit(&mut body, shape.clone());
        more = input.parse::<Option<Token![+]>>()?.is_some();
    }
    if input.parse::<Option<Token![;]>>()?.is_none() {
        let content;
        syn::braced!(content in input);
        let mut clauses = Clauses::default();
        while !content.is_empty() {
            clause(clauses.next(&content, REPEATABLE)?, &content, &mut body)?;
        }
    }
    Ok(body)
}

/// Lists grow, and single clauses are replaced.
fn inherit(body: &mut Body, shape: Body) {
    macro_rules! merge {
        ($($list:ident),*; $($single:ident),*) => {
            let Body { $($list,)* $($single,)* } = shape;
            $(body.$list.extend($list);)*
            $(body.$single = $single.or(body.$single.take());)*
        };
    }
    merge!(
        operands, results, attributes, regions, successors, traits, parents, interfaces, verify_signature, verify,
        verify_regions, builder_defaults, folds, canonical_forms;
        effects, terminator, default_dialect, result_name, syntax, generic_if, infer, verify_symbol_uses,
        builder_results
    );
}

const REPEATABLE: &[&str] = &[
    "operands",
    "results",
    "attributes",
    "regions",
    "successors",
    "traits",
    "parents",
    "interfaces",
    "builder_defaults",
    "fold",
    "canonicalize",
    "verify_signature",
    "verify",
    "verify_regions",
];

fn clause(keyword: Ident, input: ParseStream, body: &mut Body) -> Result<()> {
    let path = || input.call(Path::parse_mod_style);
    match keyword.to_string().as_str() {
        "operands" => body.operands.extend(braced_list(input, |input| field(input, value))?),
        "results" => body.results.extend(braced_list(input, |input| field(input, value))?),
        "attributes" => body.attributes.extend(braced_list(input, attribute_field)?),
        "regions" => body.regions.extend(braced_list(input, |input| field(input, region))?),
        "successors" => {
            body.successors.extend(braced_list(input, |input| field(input, |_| Ok(())))?)
        }
        "traits" => body.traits.extend(braced_list(input, Parse::parse)?),
        "parents" => body.parents.extend(braced_list(input, Path::parse_mod_style)?),
        "interfaces" => body.interfaces.extend(braced_list(input, Parse::parse)?),
        "effects" => body.effects = Some(braced_list(input, effect)?),
        "terminator" => body.terminator = Some(path()?),
        "default_dialect" => body.default_dialect = Some(input.parse()?),
        "result_name" => body.result_name = Some(input.parse()?),
        "format" => body.syntax = Some(Syntax::Format(input.parse()?)),
        "syntax" => body.syntax = Some(Syntax::Functions(path()?)),
        "generic_if" => body.generic_if = Some(path()?),
        "infer" => body.infer = Some(path()?),
        "builder_results" => body.builder_results = Some(path()?),
        "builder_defaults" => body.builder_defaults.extend(braced_list(input, builder_default)?),
        "fold" => body.folds.push(path()?),
        "canonicalize" => body.canonical_forms.extend(braced_list(input, Path::parse_mod_style)?),
        "verify_signature" => body.verify_signature.push(path()?),
        "verify" => body.verify.push(path()?),
        "verify_regions" => body.verify_regions.push(path()?),
        // A full path, since the check of a call is generic: `verify_call::<FuncOp>`.
        "verify_symbol_uses" => body.verify_symbol_uses = Some(input.parse()?),
        _ => {
            return Err(unknown_clause(
                &keyword,
                "operands, results, attributes, regions, successors, traits, parents, interfaces, effects, \
                 terminator, default_dialect, result_name, format, syntax, generic_if, infer, verify, \
                 verify_signature, verify_regions, verify_symbol_uses, fold, canonicalize, builder_results and builder_defaults",
            ));
        }
    }
    Ok(())
}

fn field<Details>(
    input: ParseStream,
    details: fn(ParseStream) -> Result<Details>,
) -> Result<Field<Details>> {
    let docs = input.call(Attribute::parse_outer)?;
    if let Some(since) = docs.iter().find(|each| is_since(each)) {
        return Err(Error::new_spanned(since, "only an attribute can have `since`"));
    }
    documented_field(docs, input, details)
}

/// A field that may have `#[since(n)]` among its doc comments.
fn attribute_field(input: ParseStream) -> Result<Field<AttributeDetails>> {
    let (sinces, docs): (Vec<_>, _) =
        input.call(Attribute::parse_outer)?.into_iter().partition(is_since);
    let mut field = documented_field(docs, input, attribute)?;
    for since in sinces {
        let version = since.parse_args::<LitInt>()?.base10_parse()?;
        let refuse = |message| Err(Error::new_spanned(&since, message));
        if field.details.since > 0 {
            return refuse("the attribute has a `since` already");
        }
        if version == 0 {
            return refuse("an op starts at version 0, so what it gains has `since(1)` or higher");
        }
        if field.arity == Arity::One && field.details.default.is_none() {
            return refuse(
                "older files lack this attribute, so it must be optional or have a default",
            );
        }
        field.details.since = version;
    }
    Ok(field)
}

fn is_since(attribute: &Attribute) -> bool {
    attribute.path().is_ident("since")
}

fn documented_field<Details>(
    docs: Vec<Attribute>,
    input: ParseStream,
    details: fn(ParseStream) -> Result<Details>,
) -> Result<Field<Details>> {
    let name = input.call(Ident::parse_any)?;
    let arity = if input.parse::<Option<Token![?]>>()?.is_some() {
        Arity::Optional
    } else if input.parse::<Option<Token![*]>>()?.is_some() {
        Arity::Variadic
    } else {
        Arity::One
    };
    Ok(Field { docs, name, arity, details: details(input)? })
}

fn value(input: ParseStream) -> Result<ValueDetails> {
    input.parse::<Token![:]>()?;
    let constraint = constraint(input)?;
    if input.peek(Token![=]) && input.peek2(Token![_]) {
        input.parse::<Token![=]>()?;
        input.parse::<Token![_]>()?;
        return Ok(ValueDetails { constraint, tie: None, is_marked_exact: true });
    }
    Ok(ValueDetails { constraint, tie: optional_value(input)?, is_marked_exact: false })
}

fn constraint(input: ParseStream) -> Result<Constraint> {
    let mut alternatives = Vec::new();
    loop {
        let path = input.call(Path::parse_mod_style)?;
        alternatives.push(match in_parentheses(input, constraint)? {
            Some(inner) => Constraint::Applied(path, Box::new(inner)),
            None => Constraint::Named(path),
        });
        if input.parse::<Option<Token![|]>>()?.is_none() {
            return Ok(if alternatives.len() == 1 {
                alternatives.remove(0)
            } else {
                Constraint::AnyOf(alternatives)
            });
        }
    }
}

fn in_parentheses<T>(input: ParseStream, inner: fn(ParseStream) -> Result<T>) -> Result<Option<T>> {
    if !input.peek(token::Paren) {
        return Ok(None);
    }
    let content;
    syn::parenthesized!(content in input);
    inner(&content).map(Some)
}

impl Parse for Tie {
    fn parse(input: ParseStream) -> Result<Self> {
        if !input.peek2(token::Paren) && !input.peek2(Token![::]) {
            return Ok(Self { origin: Some(input.call(Ident::parse_any)?), derive: None });
        }
        let derive = input.call(Path::parse_mod_style)?;
        let optional_field = |inner: ParseStream| {
            if inner.is_empty() { Ok(None) } else { Ident::parse_any(inner).map(Some) }
        };
        let origin = in_parentheses(input, optional_field)?
            .ok_or_else(|| input.error("expected `(field)`"))?;
        Ok(Self { origin, derive: Some(derive) })
    }
}

fn attribute(input: ParseStream) -> Result<AttributeDetails> {
    input.parse::<Token![:]>()?;
    let ty = input.parse()?;
    let admitted = input.parse::<Option<Token![as]>>()?.map(|_| input.parse()).transpose()?;
    Ok(AttributeDetails { ty, admitted, default: optional_value(input)?, since: 0 })
}

/// `: one_block(arguments) -> Terminator`
fn region(input: ParseStream) -> Result<RegionDetails> {
    input.parse::<Token![:]>()?;
    let kind: Ident = input.parse()?;
    let (min_blocks, max_blocks) = match kind.to_string().as_str() {
        "any_blocks" => (0, None),
        "some_blocks" => (1, None),
        "one_block" => (1, Some(1)),
        "optional_block" => (0, Some(1)),
        _ => {
            let message = "expected `one_block`, `optional_block`, `some_blocks` or `any_blocks`";
            return Err(Error::new(kind.span(), message));
        }
    };
    let arguments = in_parentheses(input, Path::parse_mod_style)?;
    let has_arrow = input.parse::<Option<Token![->]>>()?.is_some();
    let yields = if has_arrow { Some(input.call(Path::parse_mod_style)?) } else { None };
    Ok(RegionDetails { min_blocks, max_blocks, arguments, yields })
}

fn builder_default(input: ParseStream) -> Result<(Ident, Expression)> {
    let name = input.call(Ident::parse_any)?;
    input.parse::<Token![=]>()?;
    Ok((name, input.parse()?))
}

fn effect(input: ParseStream) -> Result<Effect> {
    Ok(Effect { kind: input.parse()?, on: in_parentheses(input, Ident::parse_any)? })
}

fn check_fields(op: &Op) -> Result<()> {
    let body = &op.body;
    let mut seen = Vec::new();
    let mut varying_results = 0;
    let infers_results = body.infer.is_some() || body.builder_results.is_some();
    for (id, name, arity) in body.fields() {
        varying_results += usize::from(matches!(id, FieldId::Result(_)) && arity != Arity::One);
        let complaint = match (id, arity) {
            _ if seen.contains(&snake_case(name)) => "the op has another field of this name",
            // Formats keep a bit for each property in a `u64`, and the segment sizes take one.
            _ if id.index() >= 63 => "an op can have at most 63 fields of a kind",
            (FieldId::Result(_), _) if varying_results > 1 && infers_results => {
                "only one result field can be optional or variadic if a function gives the types"
            }
            (FieldId::Attribute(_), Arity::Variadic) => {
                "an attribute cannot be variadic; make its type a list"
            }
            (FieldId::Region(_) | FieldId::Successor(_), Arity::Optional) => {
                "regions and successors cannot be optional"
            }
            (FieldId::Region(index), Arity::Variadic) if index + 1 < body.regions.len() => {
                "only the last region can be variadic"
            }
            (FieldId::Successor(index), Arity::Variadic) if index + 1 < body.successors.len() => {
                "only the last successor can be variadic"
            }
            _ => {
                seen.push(snake_case(name));
                continue;
            }
        };
        return Err(Error::new(name.span(), complaint));
    }
    for (id, field) in body.values() {
        let is_single_result = matches!(id, FieldId::Result(_)) && field.arity == Arity::One;
        if field.details.is_marked_exact && !is_single_result {
            return Err(Error::new(
                field.name.span(),
                "`= _` is for a result that is neither optional nor variadic",
            ));
        }
    }
    for (name, _) in &body.builder_defaults {
        body.resolve(name)?;
    }
    Ok(())
}
