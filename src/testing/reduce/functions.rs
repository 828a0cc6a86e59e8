//! Removing symbols, and changing the parameters and results of functions along with their calls.

use std::collections::HashSet;
use std::ops::Range;

use super::schedule::{Chunks, Pass};
use super::{all_ops, fields, ops};
use crate::interfaces::{Call, Callable};
use crate::spec::Traits;
use crate::{
    Attr, AttrKind, Block, Context, Dictionary, FunctionType, Location, Op, Result, Type, Value,
    WalkOrder, bail, ensure,
};

/// Each new parameter makes a new function type, so their cost grows with the square of their number.
const MOST_PARAMETERS: usize = 256;

pub const SYMBOLS: Pass = Pass {
    count: |cx, root| unreferenced(cx, root).len(),
    apply: |cx, root, range, _| ops::erase(cx, &unreferenced(cx, root)[range]),
    variants: 1,
    chunks: Chunks::DownTo(1),
};

pub const RESULTS: Pass = Pass {
    count: |cx, root| results(cx, root).len(),
    apply: drop_results,
    variants: 1,
    chunks: Chunks::DownTo(1),
};

pub const PARAMETERS: Pass = Pass {
    count: |cx, root| unused_parameters(cx, root).len(),
    apply: drop_parameters,
    variants: 1,
    chunks: Chunks::DownTo(1),
};

/// Uses the first parameter of a type in the place of later ones.
pub const MERGE_PARAMETERS: Pass = Pass {
    count: |cx, root| repeated_parameters(cx, root).len(),
    apply: merge_parameters,
    variants: 1,
    chunks: Chunks::DownTo(1),
};

/// The symbols whose names nothing else mentions.
pub fn unreferenced(cx: &Context, root: Op) -> Vec<Op> {
    let mut mentioned = HashSet::new();
    for op in root.walk(cx, WalkOrder::Pre) {
        for path in op.symbol_references(cx) {
            mentioned.extend(path.names().iter().copied());
        }
    }
    let mut symbols = all_ops(cx, root);
    symbols.retain(|&op| {
        op != root && op.symbol_name(cx).is_some_and(|name| !mentioned.contains(&name))
    });
    symbols
}

fn signature(cx: &Context, function: Op) -> Option<&FunctionType> {
    function.interface::<Callable>(cx)?;
    let AttrKind::Type(ty) = function.attr(cx, "function_type")?.kind(cx) else { return None };
    ty.as_function(cx)
}

/// Changes the lists of input and result types of `function`.
fn edit_signature(
    cx: &mut Context,
    function: Op,
    edit: impl FnOnce(&mut Vec<Type>, &mut Vec<Type>),
) -> Result<()> {
    let Some(signature) = signature(cx, function) else { bail!("it is not a function") };
    let (mut inputs, mut results) = (signature.inputs.to_vec(), signature.results.to_vec());
    edit(&mut inputs, &mut results);
    let ty = Type::function(cx, &inputs, &results)?;
    let attr = Attr::new(cx, AttrKind::Type(ty))?;
    function.set_attr(cx, "function_type", attr)
}

/// Changes `arg_attrs` or `res_attrs`, if the function has it.
fn edit_list(
    cx: &mut Context,
    function: Op,
    name: &str,
    edit: impl FnOnce(&mut Vec<Attr>),
) -> Result<()> {
    let Some(AttrKind::Array(list)) = function.attr(cx, name).map(|attr| attr.kind(cx)) else {
        return Ok(());
    };
    let mut list = list.to_vec();
    edit(&mut list);
    if list.iter().all(|&attrs| attrs == Dictionary::default().into()) {
        return function.remove_attr(cx, name);
    }
    let list = Attr::array(cx, &list)?;
    function.set_attr(cx, name, list)
}

pub fn entry(cx: &Context, function: Op) -> Option<Block> {
    function.interface::<Callable>(cx)?.body(cx, function)?.entry_block(cx)
}

/// The function whose parameters `op` can use.
pub fn around(cx: &Context, op: Op) -> Option<Op> {
    let mut parents = std::iter::successors(op.parent_op(cx), |op| op.parent_op(cx));
    let is_function = |op: Op| signature(cx, op).is_some();
    let scope =
        parents.find(|&op| is_function(op) || op.has_traits(cx, Traits::IsolatedFromAbove))?;
    is_function(scope).then_some(scope)
}

pub fn returns(cx: &Context, function: Op) -> Vec<Op> {
    let blocks = std::iter::successors(entry(cx, function), |block| block.next(cx));
    let ends = blocks.filter_map(|block| block.last_op(cx));
    ends.filter(|op| op.has_traits(cx, Traits::ReturnLike)).collect()
}

pub fn calls(cx: &Context, function: Op) -> Vec<Op> {
    let (Some(table), Some(name)) = (function.parent_op(cx), function.symbol_name(cx)) else {
        return Vec::new();
    };
    let is_call = |&op: &Op| {
        op.interface::<Call>(cx).is_some_and(|call| call.callee(cx, op) == Some(name))
            && op.nearest_symbol_table(cx) == Some(table)
    };
    table.walk(cx, WalkOrder::Pre).filter(is_call).collect()
}

/// Gives the function around `op` one more parameter, unless calls would have to pass it.
pub fn add_parameter(cx: &mut Context, op: Op, ty: Type) -> Result<Value> {
    let Some(function) = around(cx, op) else { bail!("it is in no function") };
    let Some(entry) = entry(cx, function) else { bail!("the function has no body") };
    ensure!(entry.arguments(cx).len() < MOST_PARAMETERS, "the function has enough parameters");
    ensure!(calls(cx, function).is_empty(), "the function is called");
    edit_signature(cx, function, |inputs, _| inputs.push(ty))?;
    edit_list(cx, function, "arg_attrs", |list| list.push(Dictionary::default().into()))?;
    Ok(entry.add_argument(cx, ty, Location::UNKNOWN))
}

/// Makes `exit`, the only return of `function`, return `values`.
pub fn set_returned(cx: &mut Context, function: Op, exit: Op, values: &[Value]) -> Result<()> {
    let types = values.iter().map(|value| value.ty(cx)).collect();
    edit_signature(cx, function, |_, results| *results = types)?;
    edit_list(cx, function, "res_attrs", Vec::clear)?;
    exit.set_operands(cx, values)
}

/// Each function with each position in one of the lists of its signature.
fn positions(cx: &Context, root: Op, list: fn(&FunctionType) -> &[Type]) -> Vec<(Op, usize)> {
    let mut sites = Vec::new();
    for op in root.walk(cx, WalkOrder::Pre) {
        if let Some(signature) = signature(cx, op) {
            sites.extend((0..list(signature).len()).map(|position| (op, position)));
        }
    }
    sites
}

fn results(cx: &Context, root: Op) -> Vec<(Op, usize)> {
    positions(cx, root, |signature| &signature.results)
}

fn unused_parameters(cx: &Context, root: Op) -> Vec<(Op, usize)> {
    let mut sites = positions(cx, root, |signature| &signature.inputs);
    sites.retain(|&(function, position)| {
        let parameter = entry(cx, function).and_then(|entry| entry.arguments(cx).get(position));
        parameter.is_none_or(|parameter| !parameter.has_uses(cx))
    });
    sites
}

/// A parameter, and the first one of its type.
fn with_first_of_type(cx: &Context, function: Op, position: usize) -> Option<(Value, Value)> {
    let parameters = entry(cx, function)?.arguments(cx);
    let parameter = *parameters.get(position)?;
    let first = parameters[..position].iter().find(|other| other.ty(cx) == parameter.ty(cx))?;
    Some((parameter, *first))
}

fn repeated_parameters(cx: &Context, root: Op) -> Vec<(Op, usize)> {
    let mut sites = positions(cx, root, |signature| &signature.inputs);
    sites.retain(|&(function, position)| with_first_of_type(cx, function, position).is_some());
    sites
}

fn remove_at<T>(list: &mut Vec<T>, position: usize) {
    if position < list.len() {
        list.remove(position);
    }
}

fn drop_results(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    for &(function, position) in results(cx, root)[range].iter().rev() {
        edit_signature(cx, function, |_, results| remove_at(results, position))?;
        edit_list(cx, function, "res_attrs", |list| remove_at(list, position))?;
        for exit in returns(cx, function) {
            fields::drop_operand(cx, exit, position)?;
        }
        for call in calls(cx, function) {
            fields::drop_result(cx, call, position)?;
        }
    }
    Ok(())
}

fn drop_parameters(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    for &(function, position) in unused_parameters(cx, root)[range].iter().rev() {
        drop_parameter(cx, function, position)?;
    }
    Ok(())
}

fn merge_parameters(cx: &mut Context, root: Op, range: Range<usize>, _: usize) -> Result<()> {
    for &(function, position) in repeated_parameters(cx, root)[range].iter().rev() {
        if let Some((parameter, first)) = with_first_of_type(cx, function, position) {
            parameter.replace_all_uses_with(cx, first)?;
            drop_parameter(cx, function, position)?;
        }
    }
    Ok(())
}

fn drop_parameter(cx: &mut Context, function: Op, position: usize) -> Result<()> {
    let count = signature(cx, function).map_or(0, |signature| signature.inputs.len());
    edit_signature(cx, function, |inputs, _| remove_at(inputs, position))?;
    edit_list(cx, function, "arg_attrs", |list| remove_at(list, position))?;
    if let Some(entry) = entry(cx, function) {
        entry.erase_arguments(cx, |index| index == position)?;
    }
    for call in calls(cx, function) {
        // A call's arguments are its last operands.
        let first = call.operands(cx).len().saturating_sub(count);
        fields::drop_operand(cx, call, first + position)?;
    }
    Ok(())
}
