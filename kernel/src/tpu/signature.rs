//! What Mosaic wants to know besides the body: the parameters in their order, the grid, and a
//! function for each block's index.

use smalti_dialects::func::FuncOp;
use smalti_dialects::tpu::MemorySpace;
use smalti_ir::{Builder, FunctionType, InsertionPoint, Location, Result, Value, ensure};

use super::blocks::{Block, check_tiling, fixed_window, window};
use super::grid::check_grid;
use super::outputs::{self, Usage};
use super::{Core, GridAxis};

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
    Block(Block),
    Array(MemorySpace),
    Scratch,
}

/// Turns the placeholders into arguments of `kernel`, and adds the attributes and index functions.
pub(super) fn complete(
    b: &mut Builder<'_>,
    kernel: FuncOp,
    core: Core,
    grid: &[GridAxis],
    parameters: &[Parameter],
) -> Result<()> {
    check_grid(grid)?;
    let having =
        |wanted: fn(&Role) -> bool| parameters.iter().filter(move |each| wanted(&each.role));
    let prefetched = having(|role| matches!(role, Role::Prefetch));
    let mut operands: Vec<_> = parameters.iter().filter(|each| each.is_operand()).collect();
    // The sort is stable: inputs first, and each group in the order of its declarations.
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
    let mut windows = Vec::new();
    for (position, operand) in operands.enumerate() {
        if core != Core::Tensor {
            windows.push(fixed_window(b, operand, grid)?);
            continue;
        }
        b.set_location(operand.location);
        check_tiling(b, operand, grid, &sources)
            .map_err(|error| error.at(operand.location.position(b)))?;
        windows.push(window(b, operand, &format!("transform_{position}"), &sources)?);
    }
    let sizes: Vec<_> = grid.iter().map(|axis| axis.size).collect();
    kernel.set_attr(b, "iteration_bounds", sizes.as_slice())?;
    kernel.set_attr(b, "window_params", windows)
}
