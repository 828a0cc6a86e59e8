//! Working out the types that are not written, from those that are.
//!
//! A plan is a list of rules. Invariant: in the plan of a format or a builder, each rule's origin is known
//! by the time that the rule is reached.

use proc_macro2::TokenTree;
use quote::{quote, quote_spanned};
use syn::{Error, Path, Result};

use super::declaration::{Arity, Body, Field, FieldId, ValueDetails};
use crate::Tokens;
use crate::syntax::optional;

/// The types of `target` follow from `origin`, or for `None` from `derive` alone or else from
/// its own constraint.
#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub target: FieldId,
    pub origin: Option<FieldId>,
    pub derive: Option<&'a Path>,
}

impl Rule<'_> {
    pub fn tokens(&self, ir: &TokenTree) -> Tokens {
        let target = self.target.value_tokens(ir);
        let origin = match self.origin {
            None if self.derive.is_some() => quote!(Nothing),
            None => quote!(Constraint),
            Some(field @ FieldId::Attribute(_)) => {
                let field = field.tokens(ir);
                quote!(Attribute(#field))
            }
            Some(field) => {
                let field = field.value_tokens(ir);
                quote!(Value(#field))
            }
        };
        let derive = optional(self.derive.map(|derive| match self.origin {
            Some(_) => quote!(#derive),
            None => quote!(|cx, _| #derive(cx)),
        }));
        quote!(#ir::__private::TypeRule { target: #target, origin: #ir::__private::TypeOrigin::#origin, derive: #derive })
    }
}

/// The rules that the fields state with `=`.
pub fn declared(body: &Body) -> Result<Vec<Rule<'_>>> {
    let mut rules = Vec::new();
    for (target, field) in body.values() {
        let Some(tie) = &field.details.tie else { continue };
        let origin = tie.origin.as_ref().map(|name| body.resolve(name)).transpose()?;
        if let (Some(name), Some(FieldId::Region(_) | FieldId::Successor(_))) =
            (&tie.origin, origin)
        {
            return Err(Error::new(
                name.span(),
                "a type can follow only from an operand, a result or an attribute",
            ));
        }
        rules.push(Rule { target, origin, derive: tie.derive.as_ref() });
    }
    Ok(rules)
}

/// Every way to get one field's types from another's.
fn candidates(body: &Body) -> Result<Vec<Rule<'_>>> {
    let mut rules = declared(body)?;
    // A plain tie between two values holds both ways.
    for rule in rules.clone() {
        if let Some(origin) = rule.origin
            && origin.is_value()
            && rule.derive.is_none()
        {
            rules.push(Rule { target: origin, origin: Some(rule.target), derive: None });
        }
    }
    let all_alike = body.has_trait("SameOperandsAndResultType");
    let alike: Vec<_> = body
        .values()
        .map(|(id, _)| id)
        .filter(|id| {
            all_alike || matches!(id, FieldId::Operand(_)) && body.has_trait("SameTypeOperands")
        })
        .collect();
    for &origin in alike.iter().filter(|&&id| body.arity(id) == Arity::One) {
        rules.extend(alike.iter().filter(|&&id| id != origin).map(|&target| Rule {
            target,
            origin: Some(origin),
            derive: None,
        }));
    }
    // An origin must be there whenever its target is, and must say how many results there are.
    rules.retain(|rule| {
        match (rule.origin.map(|origin| body.arity(origin)), body.arity(rule.target), rule.target) {
            (Some(Arity::Variadic), target, _) => target == Arity::Variadic,
            (Some(Arity::One) | None, target, FieldId::Result(_)) => target == Arity::One,
            (origin, ..) => origin != Some(Arity::Optional),
        }
    });
    Ok(rules)
}

/// Adds the rules that lead on from the `known` fields, for as long as there are any.
pub fn follow<'a>(
    body: &'a Body,
    known: &mut Vec<FieldId>,
    plan: &mut Vec<Rule<'a>>,
) -> Result<()> {
    let rules = candidates(body)?;
    let applies = |rule: &&Rule, known: &[FieldId]| {
        !known.contains(&rule.target)
            && rule.origin.is_none_or(|origin| !origin.is_value() || known.contains(&origin))
    };
    while let Some(&rule) = rules.iter().find(|rule| applies(rule, known)) {
        known.push(rule.target);
        plan.push(rule);
    }
    Ok(())
}

/// The rules that complete a format which spells the types of `known`, and compile-time checks that
/// the constraints they rely on admit one type.
pub fn for_format<'a>(
    ir: &TokenTree,
    body: &'a Body,
    mut known: Vec<FieldId>,
) -> Result<(Vec<Rule<'a>>, Tokens)> {
    let (mut plan, mut checks) = (Vec::new(), Tokens::new());
    let inferred = body.infer.is_some() && !known.iter().any(|id| matches!(id, FieldId::Result(_)));
    loop {
        follow(body, &mut known, &mut plan)?;
        let open = body.values().filter(|(id, _)| {
            !(known.contains(id) || inferred && matches!(id, FieldId::Result(_)))
        });
        let Some((target, field)) = open.min_by_key(|(_, field)| field.details.tie.is_some())
        else {
            break;
        };
        let complaint = format!(
            "the format must hold `type(${})`, since nothing else gives that type",
            field.text()
        );
        if matches!(target, FieldId::Result(_)) && field.arity != Arity::One {
            return Err(Error::new(field.name.span(), complaint));
        }
        checks.extend(assert_exact(ir, field, &complaint));
        known.push(target);
        plan.push(Rule { target, origin: None, derive: None });
    }
    plan.retain(|rule| !(inferred && matches!(rule.target, FieldId::Result(_))));
    Ok((plan, checks))
}

/// Compile-time checks that each result with `= _` has a constraint that admits one type.
pub fn exactness_checks(ir: &TokenTree, body: &Body) -> Tokens {
    let mut checks = Tokens::new();
    for field in body.results.iter().filter(|field| field.details.is_marked_exact) {
        let complaint =
            format!("`{}` has `= _`, so its constraint must admit exactly one type", field.text());
        checks.extend(assert_exact(ir, field, &complaint));
    }
    checks
}

fn assert_exact(ir: &TokenTree, field: &Field<ValueDetails>, complaint: &str) -> Tokens {
    let constraint = field.details.constraint.tokens(ir);
    quote_spanned!(field.name.span()=> const _: () = assert!(#constraint.exact_type().is_some(), #complaint);)
}

/// For hand-written syntax, which may give any of the types: the engine skips a rule whose target
/// it has or whose origin it lacks.
pub fn for_functions(body: &Body) -> Result<Vec<Rule<'_>>> {
    let fixed = body
        .values()
        .filter(|(id, field)| matches!(id, FieldId::Operand(_)) || field.arity == Arity::One);
    let mut plan: Vec<_> =
        fixed.map(|(target, _)| Rule { target, origin: None, derive: None }).collect();
    plan.extend(candidates(body)?);
    plan.retain(|rule| !(body.infer.is_some() && matches!(rule.target, FieldId::Result(_))));
    Ok(plan)
}
