//! What Mosaic wants to know besides the body: the parameters in their order, the grid, and a
//! function for each block's index.

use smalti_dialects::func::{self, FuncOp};
use smalti_dialects::tpu::{MemorySpace, PipelineMode};
use smalti_dialects::{arith, memref};
use smalti_ir::spec::Traits;
use smalti_ir::{
    Builder, Context, Dictionary, FlatSymbolRef, FunctionType, InsertionPoint, IrMapping, Location,
    NamedAttr, Result, Type, Value, bail, ensure,
};

use super::GridAxis;
use super::outputs::{self, Usage};
use crate::I32;
use crate::emitter::constant_integer;

#[derive(Debug)]
pub(super) struct Parameter {
    pub placeholder: Value,
    pub location: Location,
    pub role: Role,
    pub usage: Usage,
}

impl Parameter {
    /// Whether this is an input or an output.
    pub fn is_operand(&self) -> bool {
        !matches!(self.role, Role::Prefetch | Role::Scratch)
    }
}

#[derive(Debug)]
pub(super) enum Role {
    Prefetch,
    /// With its index along each axis.
    Block(Vec<Value>),
    Array(MemorySpace),
    Scratch,
}

pub(super) fn complete(
    b: &mut Builder<'_>,
    kernel: FuncOp,
    grid: &[GridAxis],
    parameters: &[Parameter],
) -> Result<()> {
    let sizes: Vec<_> = grid.iter().map(|axis| axis.size).collect();
    ensure!(
        sizes.iter().all(|&size| size > 0),
        "the grid's sizes must be positive, but are {sizes:?}"
    );
    for &size in &sizes {
        I32.check_holds(size.into())?;
    }
    let having =
        |wanted: fn(&Role) -> bool| parameters.iter().filter(move |each| wanted(&each.role));
    let prefetched = having(|role| matches!(role, Role::Prefetch));
    let mut operands: Vec<_> = parameters.iter().filter(|each| each.is_operand()).collect();
    operands.sort_by_key(|each| each.usage.is_output);
    let operands = operands.into_iter();
    let scratch = having(|role| matches!(role, Role::Scratch));

    let arrays: Vec<_> = prefetched.clone().chain(operands.clone()).collect();
    outputs::record(b, kernel, parameters, &arrays)?;

    let entry = kernel.required(b, kernel.body(b).entry_block(b));
    for parameter in arrays.into_iter().chain(scratch.clone()) {
        let ty = parameter.placeholder.ty(b);
        let argument = entry.add_argument(b, ty, parameter.location);
        parameter.placeholder.replace_all_uses_with(b, argument)?;
    }
    let inputs: Vec<_> = entry.argument_types(b).collect();
    kernel.set_function_type(b, &FunctionType::new(&inputs, &[]))?;
    let semantics: Vec<_> = grid.iter().map(|axis| axis.semantics).collect();
    kernel.set_attr(b, "dimension_semantics", semantics)?;
    kernel.set_attr(b, "scalar_prefetch", prefetched.clone().count() as i64)?;
    kernel.set_attr(b, "scratch_operands", scratch.count() as i64)?;
    if grid.is_empty() && operands.clone().all(|each| matches!(each.role, Role::Array(_))) {
        return Ok(());
    }
    ensure!(!grid.is_empty(), "blocks need a grid; without one, use `k.array(…)`");

    let sources = entry.arguments(b)[..grid.len() + prefetched.count()].to_vec();
    b.set_insertion_point(InsertionPoint::After(*kernel));
    let windows = operands.enumerate().map(|(position, operand)| {
        b.set_location(operand.location);
        check_tiling(b, operand, grid, &sources)
            .map_err(|error| error.at(operand.location.position(b)))?;
        window(b, operand, &format!("transform_{position}"), &sources)
    });
    let windows = windows.collect::<Result<Vec<_>>>()?;
    kernel.set_attr(b, "iteration_bounds", sizes.as_slice())?;
    kernel.set_attr(b, "window_params", windows)
}

/// The last two sizes of a block must be whole tiles, or span the array. Its size is not known here,
/// but an axis whose index is sure to leave zero has several blocks.
fn check_tiling(
    cx: &Context,
    operand: &Parameter,
    grid: &[GridAxis],
    point: &[Value],
) -> Result<()> {
    const TILE: [i64; 2] = [8, 128];

    let shape = operand.placeholder.ty(cx).shape_or_empty(cx);
    let (Role::Block(index), Some(first)) = (&operand.role, shape.len().checked_sub(TILE.len()))
    else {
        return Ok(());
    };
    for (axis, tile) in (first..).zip(TILE) {
        let index = index[axis];
        let follows_grid = grid.iter().zip(point).any(|(along, &at)| at == index && along.size > 1);
        let is_past_first =
            !index.is_erased(cx) && constant_integer(cx, index).is_some_and(|index| index != 0);
        ensure!(
            shape[axis] % tile == 0 || !(follows_grid || is_past_first),
            "axis {axis} has several blocks of the shape {shape:?}, \
             so its size must be a multiple of {tile}"
        );
    }
    Ok(())
}

/// Builds the function `name` that gives the operand's block index from `sources`.
fn window(
    b: &mut Builder<'_>,
    operand: &Parameter,
    name: &str,
    sources: &[Value],
) -> Result<Dictionary> {
    let shape = operand.placeholder.ty(b).shape_or_empty(b).to_vec();
    let mut entries = Vec::new();
    match operand.role {
        // It is copied only once, so a second buffer would be wasted.
        Role::Array(MemorySpace::Vmem) => {
            entries.push(NamedAttr::new(b, "pipeline_mode", PipelineMode::Synchronous)?);
        }
        Role::Array(MemorySpace::Smem) | Role::Block(_) => {}
        _ => return Ok(Dictionary::EMPTY),
    }
    let inputs: Vec<_> = sources.iter().map(|source| source.ty(b)).collect();
    let signature = FunctionType::new(&inputs, &vec![Type::I32; shape.len()]);
    let body = |b: &mut Builder<'_>, arguments: &[Value]| match &operand.role {
        Role::Block(index) => recompute(b, index, sources, arguments)
            .map_err(|error| error.at(operand.location.position(b))),
        _ => Ok(vec![arith::constant(0).build(b)?; shape.len()]),
    };
    func::func(name, &signature).body(body).build(b)?;
    let transform = FlatSymbolRef::new(b, name);
    entries.push(NamedAttr::new(b, "transform_indices", transform)?);
    entries.push(NamedAttr::new(b, "window_bounds", shape.as_slice())?);
    Dictionary::new(b, &entries)
}

/// Copies the ops that lead from `sources` to `values`, to start from `arguments` instead.
fn recompute(
    b: &mut Builder<'_>,
    values: &[Value],
    sources: &[Value],
    arguments: &[Value],
) -> Result<Vec<Value>> {
    let mut mapping = IrMapping::new();
    sources.iter().zip(arguments).for_each(|(&from, &to)| mapping.map_value(from, to));
    let mut pending: Vec<_> = values.iter().rev().copied().collect();
    while let Some(&value) = pending.last() {
        if mapping.value(value) != value {
            pending.pop();
            continue;
        }
        let op = (!value.is_erased(b)).then(|| value.defining_op(b)).flatten();
        let (Some(op), Some(point)) = (op.filter(|&op| is_repeatable(b, op)), b.insertion_point())
        else {
            bail!("a block's index may depend only on the grid and on prefetched scalars");
        };
        match op.operands(b).iter().find(|&&operand| mapping.value(operand) == operand) {
            Some(&operand) => pending.push(operand),
            None => op.deep_clone(b, &mut mapping)?.move_to(b, point)?,
        }
    }
    Ok(values.iter().map(|&value| mapping.value(value)).collect())
}

/// A load from anything but prefetched scalars fails in its turn, on the reference.
fn is_repeatable(cx: &Context, op: smalti_ir::Op) -> bool {
    op.regions(cx).is_empty() && op.has_traits(cx, Traits::NoMemoryEffect)
        || op.is::<memref::LoadOp>(cx)
}
