//! Removing attributes and locations, and making the attributes that must stay plainer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use super::all_ops;
use super::schedule::{Chunks, Pass};
use crate::{
    Attr, AttrKind, Context, DenseElements, Dictionary, Location, Op, OpState, Result, Value,
};

pub const ATTRIBUTES: Pass = Pass {
    count: |cx, root| removable(cx, root).len(),
    apply: |cx, root, range, _| {
        for (op, name) in &removable(cx, root)[range] {
            op.remove_attr(cx, name)?;
        }
        Ok(())
    },
    variants: 1,
    chunks: Chunks::DownTo(1),
};

/// Empties the dictionaries in a list such as `arg_attrs`, and turns dense elements into a splat.
pub const CONTENTS: Pass = Pass {
    count: |cx, root| contents(cx, root).len(),
    apply: simplify,
    variants: 1,
    chunks: Chunks::DownTo(1),
};

pub const LOCATIONS: Pass = Pass {
    count: |cx, root| located(cx, root).len(),
    apply: |cx, root, range, _| {
        for site in &located(cx, root)[range] {
            match *site {
                Located::Op(op) => op.set_location(cx, Location::UNKNOWN),
                Located::Argument(value) => value.set_location(cx, Location::UNKNOWN),
            }
        }
        Ok(())
    },
    variants: 1,
    chunks: Chunks::DownTo(1),
};

/// The properties and the discardable attributes of `op`, but for the sizes of its fields.
pub fn named(cx: &Context, op: Op) -> Vec<(Vec<u8>, Attr)> {
    let mut all = Vec::new();
    for field in op.spec(cx).into_iter().flat_map(|spec| spec.attr_fields()) {
        if let Some(value) = op.property(cx, field.field())
            && !matches!(field.name(), "operandSegmentSizes" | "resultSegmentSizes")
        {
            all.push((field.name().into(), value));
        }
    }
    for entry in op.discardable_attrs(cx).entries(cx) {
        all.push((entry.name.as_bytes(cx).to_vec(), entry.value));
    }
    all
}

fn removable(cx: &Context, root: Op) -> Vec<(Op, Vec<u8>)> {
    let mut sites = Vec::new();
    for op in all_ops(cx, root) {
        for (name, _) in named(cx, op) {
            let mut fields = op.spec(cx).into_iter().flat_map(|spec| spec.attr_fields());
            let field = fields.find(|field| field.name().as_bytes() == name);
            if field.is_none_or(|field| field.is_optional() || field.has_default()) {
                sites.push((op, name));
            }
        }
    }
    sites
}

/// The number of attributes that are not at their defaults.
pub fn count_set(cx: &mut Context, root: Op) -> Result<usize> {
    let mut defaults = HashMap::new();
    let mut count = 0;
    for op in all_ops(cx, root) {
        if let Entry::Vacant(entry) = defaults.entry(op.name(cx)) {
            // A new op has the defaults.
            let blank = OpState::new(op.name(cx), Location::UNKNOWN).create(cx)?;
            entry.insert(blank.properties(cx).to_vec());
            blank.erase(cx)?;
        }
        let pairs = op.properties(cx).iter().zip(&defaults[&op.name(cx)]);
        count += pairs.filter(|(value, default)| value != default).count();
        count += op.discardable_attrs(cx).entries(cx).len();
    }
    Ok(count)
}

/// Attributes by their op and name, each with a position if it is a list.
fn contents(cx: &Context, root: Op) -> Vec<(Op, Vec<u8>, usize)> {
    let mut sites = Vec::new();
    for op in all_ops(cx, root) {
        for (name, value) in named(cx, op) {
            match value.kind(cx) {
                AttrKind::DenseElements(elements) if !elements.is_splat() => {
                    sites.push((op, name, 0));
                }
                AttrKind::Array(list) => {
                    for (position, element) in list.iter().enumerate() {
                        if element.cast::<Dictionary>(cx).is_some_and(|attrs| !attrs.is_empty()) {
                            sites.push((op, name.clone(), position));
                        }
                    }
                }
                _ => {}
            }
        }
    }
    sites
}

fn simplify(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    for (op, name, position) in &contents(cx, root)[range] {
        let kind = match op.attr(cx, name).map(|value| value.kind(cx)) {
            Some(AttrKind::DenseElements(elements)) => {
                let per_element = if elements.layout().is_complex() { 2 } else { 1 };
                let first = elements.stored().take(per_element);
                AttrKind::DenseElements(DenseElements::from_scalars(cx, elements.ty(), first)?)
            }
            Some(AttrKind::Array(list)) => {
                let mut list = list.clone();
                list[*position] = Dictionary::default().into();
                AttrKind::Array(list)
            }
            _ => continue,
        };
        let value = Attr::new(cx, kind)?;
        op.set_attr(cx, name, value)?;
    }
    Ok(())
}

pub enum Located {
    Op(Op),
    Argument(Value),
}

/// All that has a known location.
pub fn located(cx: &Context, root: Op) -> Vec<Located> {
    let mut sites = Vec::new();
    for op in all_ops(cx, root) {
        if op.location(cx) != Location::UNKNOWN {
            sites.push(Located::Op(op));
        }
        for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)) {
            for &argument in block.arguments(cx) {
                if argument.location(cx) != Location::UNKNOWN {
                    sites.push(Located::Argument(argument));
                }
            }
        }
    }
    sites
}
