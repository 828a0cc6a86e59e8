//! Launching a Triton kernel on a grid.

use smalti_dialects::triton::TensorDescType;
use smalti_interpreter::{Arguments, Run, row_major_strides};
use smalti_ir::{Context, Type};

use super::descriptor::Descriptor;
use crate::launch::{Launch, Outcome, Parameter, parameters_of, wrong_argument};
use crate::support::*;

/// The kind of [`Launch`] that [`triton`] makes.
#[derive(Clone, Debug)]
pub struct Triton {
    grid: Vec<usize>,
    is_reversed: bool,
}

/// Sets up a run of the Triton kernel in `module`.
///
/// ```
/// use smalti::triton::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = triton::kernel(cx, "double", [ptr(F32), I32], |k, [x, n]| {
///     let offsets = k.program_id(X) * 64 + k.arange(0..64);
///     let mask = offsets.lt(n);
///     (x + offsets).store_masked((x + offsets).load_masked(mask) * 2.0, mask);
/// })?;
/// let mut x = vec![1.5f32; 100];
/// smalti::run::triton(cx, module).grid([2]).run((&mut x, 100))?;
/// assert_eq!(x, [3.0; 100]);
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
pub fn triton(cx: &Context, module: impl Into<Op>) -> Launch<'_, Triton> {
    Launch::new(cx, module.into(), Triton { grid: Vec::new(), is_reversed: false })
}

impl Launch<'_, Triton> {
    /// Gives the number of programs along X, Y and Z. An axis that is left out has one.
    pub fn grid(mut self, grid: impl Into<Vec<usize>>) -> Self {
        self.kind.grid = grid.into();
        self
    }

    /// Starts the last program first. A kernel whose atomics order its programs by luck, and not by
    /// what they return, shows its race in one of the two orders.
    pub fn reversed(mut self) -> Self {
        self.kind.is_reversed = true;
        self
    }

    /// What [`run`](Self::run) takes. This also finds all that cannot be run.
    pub fn parameters(&self) -> Result<Vec<Parameter>, Fault> {
        self.parameters_of_entry()
    }

    /// Runs every program of the grid.
    ///
    /// A pointer takes an array. So does a tensor descriptor: if its sizes and strides follow it as
    /// parameters, as Triton's front end has them, those describe the tensor, and otherwise the
    /// array's [shape](smalti_interpreter::Argument::shaped) does.
    ///
    /// # Errors
    ///
    /// The first fault.
    pub fn run<'a>(self, arguments: impl Arguments<'a>) -> Result<Outcome, Fault> {
        let (cx, module) = (self.cx, self.module);
        let is_for_tpu = |op: Op| op.attr(cx, "scalar_prefetch").is_some();
        if !module.is_erased(cx)
            && module.regions(cx).iter().flat_map(|body| body.ops(cx)).any(is_for_tpu)
        {
            return Err(Fault::new(
                FaultKind::Argument,
                "this is a TPU kernel, which `run::tpu` runs",
            ));
        }
        let mut grid = self.kind.grid.clone();
        let count = grid.iter().try_fold(1usize, |count, &size| count.checked_mul(size.max(1)));
        if grid.len() > 3 || count.is_none_or(|count| count > i32::MAX as usize) {
            let message = format!(
                "a grid has at most 3 axes and {} programs, but this is {grid:?}",
                i32::MAX
            );
            return Err(Fault::new(FaultKind::Argument, message));
        }
        grid.resize(3, 1);
        let is_reversed = self.kind.is_reversed;
        self.run_on_grid(&grid, is_reversed, arguments.into_arguments())
    }
}

/// Turns the addresses that were given for descriptors into descriptors, and checks the hints on
/// the parameters.
pub fn complete_arguments(
    cx: &Context,
    run: &Run<'_>,
    function: Op,
    values: &mut [Datum],
) -> Result<(), Fault> {
    let parameters = parameters_of(cx, function);
    for (position, &parameter) in parameters.iter().enumerate() {
        let Some(ty) = parameter.ty(cx).cast::<TensorDescType>(cx) else { continue };
        let (base, rank) = (values[position].lane::<u64>(0), ty.shape.len());
        let flattened = [vec![Type::I32; rank], vec![Type::I64; rank]].concat();
        let following = parameters[position + 1..].iter().map(|value| value.ty(cx));
        let (shape, strides) = if following.take(2 * rank).eq(flattened) {
            let (sizes, strides) = values[position + 1..][..2 * rank].split_at(rank);
            let sizes = sizes.iter().map(|size| size.lane::<i32>(0).into());
            (sizes.collect(), strides.iter().map(|stride| stride.lane(0)).collect())
        } else {
            let shape = run
                .memory
                .locate(base)
                .map_or(&[][..], |(array, _)| &run.memory.shaped(array).shape);
            if shape.len() != rank {
                let problem = format!("must have a shape of rank {rank}, but has {shape:?}");
                return Err(wrong_argument(cx, position, Some(parameter), &problem));
            }
            (shape.iter().map(|&size| size as i64).collect(), row_major_strides(shape))
        };
        values[position] =
            Datum::of_object(Descriptor { base, shape, strides, pads_with_nan: false });
    }
    super::hints::check_arguments(cx, function, values)
}
