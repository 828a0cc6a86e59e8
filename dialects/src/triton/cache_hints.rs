//! `custom<cache_hints>(ref($cachePolicy), attr-dict)`: the dictionary of an access.
//!
//! Up to Triton 3.8 the cache policy stands before it, as `cacheModifier = cg evictionPolicy = evict_last`.

use smalti_ir::dialect::*;

use super::version::since;
use super::{CacheModifier, CachePolicyAttr, EvictionPolicy};

pub fn parse(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
    // Most accesses have neither hints nor a dictionary.
    if p.at(":") {
        return Ok(());
    }
    parse_hints(p, field)?;
    p.parse_attr_dict()
}

pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
    if print_hints(cx, out, op, field) {
        out.write_attr_dict(op, &[field]);
    } else {
        out.write_attr_dict(op, &[]);
    }
}

/// Reads the two hints, in either order. Each may be left out.
fn parse_hints(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
    let (mut modifier, mut eviction) = (None, None);
    loop {
        if p.at("cacheModifier") {
            parse_hint(p, "cacheModifier", &mut modifier)?;
        } else if p.at("evictionPolicy") {
            parse_hint(p, "evictionPolicy", &mut eviction)?;
        } else {
            break;
        }
    }
    let cache_modifier = modifier.unwrap_or(CacheModifier::None);
    let eviction_policy = eviction.unwrap_or(EvictionPolicy::Normal);
    if cache_modifier == CacheModifier::None && eviction_policy == EvictionPolicy::Normal {
        return Ok(());
    }
    p.set_property(field, CachePolicyAttr { cache_modifier, eviction_policy })
}

fn parse_hint<T: ParameterValue>(
    p: &mut dyn OpParser,
    name: &str,
    hint: &mut Option<T>,
) -> Result<()> {
    if hint.is_some() {
        return Err(p.error_at(p.position(), format_args!("`{name}` is given twice")));
    }
    p.expect(name)?;
    p.expect("=")?;
    *hint = Some(T::parse(p)?);
    Ok(())
}

/// The op's policy, if the release spells it as hints.
fn hinted_policy(cx: &Context, op: Op, field: AttrField) -> Option<CachePolicyAttr> {
    let policy = op.property_as(cx, field)?;
    since::CACHE_POLICY.is_after_printed(cx).then_some(policy)
}

/// Returns whether the policy is spelled as hints.
fn print_hints(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) -> bool {
    let Some(policy) = hinted_policy(cx, op, field) else { return false };
    if policy.cache_modifier != CacheModifier::None {
        out.write(" cacheModifier = ");
        policy.cache_modifier.print(cx, out);
    }
    if policy.eviction_policy != EvictionPolicy::Normal {
        out.write(" evictionPolicy = ");
        policy.eviction_policy.print(cx, out);
    }
    true
}

/// `custom<cache_hints::clause>($cachePolicy)`: for the ops that have `cachePolicy = …` outside their
/// dictionary.
#[cfg(feature = "triton-gpu")]
pub mod clause {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
        if !p.eat("cachePolicy") {
            return parse_hints(p, field);
        }
        p.expect("=")?;
        let policy = p.parse_attr()?;
        p.set_property_attr(field, policy);
        Ok(())
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
        if print_hints(cx, out, op, field) {
            return;
        }
        if let Some(policy) = op.property(cx, field) {
            out.write(" cachePolicy = ");
            out.write_attr(policy);
        }
    }
}

/// The hints alone, for the ops that have something between them and the [`dictionary`].
#[cfg(feature = "triton-gpu")]
pub mod hints {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, field: AttrField) -> Result<()> {
        parse_hints(p, field)
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
        print_hints(cx, out, op, field);
    }
}

/// The dictionary alone, without a policy that [`hints`] has written.
#[cfg(feature = "triton-gpu")]
pub mod dictionary {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, _: AttrField) -> Result<()> {
        p.parse_attr_dict()
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, field: AttrField) {
        let placed: &[_] = if hinted_policy(cx, op, field).is_some() { &[field] } else { &[] };
        out.write_attr_dict(op, placed);
    }
}
