//! What the attributes of a kernel say about its call.

use smalti_dialects::tpu::{CoreType, DimensionSemantics, MemorySpace};
use smalti_interpreter::__private::ArgumentInternals;
use smalti_interpreter::{Argument, Given};
use smalti_ir::{Context, DYNAMIC, Dictionary, Number, counted};

use super::window::WindowSpec;
use crate::launch::{Parameter, name_of, parameters_of, wrong_argument};
use crate::support::*;
use crate::tpu::system::{CoreId, Declared, Site, space_of};

/// A chip has a few dozen cores. Far more would only make the run slow.
const MOST_CORES: usize = 1 << 12;

/// The function that one kind of core runs.
pub struct Kernel {
    pub function: Op,
    /// Its position among the entries that are prepared.
    pub entry: usize,
    kind: CoreType,
    /// The size of each axis of the grid, or [`DYNAMIC`].
    bounds: Vec<i64>,
    pub semantics: Vec<DimensionSemantics>,
    /// The prefetched scalars, the inputs and the results.
    pub operands: Vec<Operand>,
    pub prefetched: usize,
    /// How many of the operands are results, if the kernel says so. Pallas's kernels do not.
    pub declared_results: Option<usize>,
    pub scratch: Vec<Declared>,
}

pub struct Operand {
    pub parameter: Value,
    pub element: ElementType,
    /// Without one, the kernel is given the array itself.
    pub window: Option<WindowSpec>,
}

impl Kernel {
    /// The first function, and any other that names a kind of core, as when a SparseCore's sequencer
    /// and its subcores run side by side. Then all the functions that they need prepared.
    pub fn all(
        cx: &Context,
        meanings: &Meanings,
        functions: &[Op],
    ) -> Result<(Vec<Self>, Vec<Op>), Fault> {
        let (mut kernels, mut entries) = (Vec::<Self>::new(), Vec::new());
        for (position, &function) in functions.iter().enumerate() {
            let names_a_core = function.attr(cx, "tpu.core_type").is_some()
                && function.attr(cx, "dimension_semantics").is_some();
            if position > 0 && !names_a_core {
                continue;
            }
            let at_function = |error| Fault::from(error).located(cx, function, None);
            let kernel = Self::new(cx, meanings, function, &mut entries).map_err(at_function)?;
            kernel.check_beside(&kernels).map_err(at_function)?;
            kernels.push(kernel);
        }
        Ok((kernels, entries))
    }

    /// Checks that this kernel can run in one call with `others`.
    fn check_beside(&self, others: &[Self]) -> Result<()> {
        for other in others {
            ensure!(
                other.kind != self.kind && other.parameters() == self.parameters(),
                "the kernels of one module must be for different cores, and take the same arguments"
            );
        }
        Ok(())
    }

    fn new(cx: &Context, meanings: &Meanings, function: Op, entries: &mut Vec<Op>) -> Result<Self> {
        let count = |name| {
            function.attr(cx, name).and_then(|attr| attr.as_integer(cx)).unwrap_or(0) as usize
        };
        let (prefetched, scratch_count) = (count("scalar_prefetch"), count("scratch_operands"));
        let bounds =
            attribute::<&[i64]>(cx, function, "iteration_bounds")?.unwrap_or_default().to_vec();
        let mut semantics =
            attribute::<Vec<DimensionSemantics>>(cx, function, "dimension_semantics")?
                .unwrap_or_default();
        semantics.resize(bounds.len(), DimensionSemantics::Arbitrary);
        let windows =
            attribute::<Vec<Dictionary>>(cx, function, "window_params")?.unwrap_or_default();
        let entry = entries.len();
        entries.push(function);

        let parameters = parameters_of(cx, function);
        let needed = bounds.len().saturating_add(prefetched).saturating_add(scratch_count);
        ensure!(
            needed <= parameters.len(),
            "its grid, prefetch and scratch need more parameters than it has"
        );
        let (indices, memrefs) = parameters.split_at(bounds.len());
        ensure!(
            indices.iter().all(|index| index.ty(cx) == smalti_ir::Type::I32),
            "its first parameters must be an `i32` for each axis of the grid"
        );
        let (passed, scratch) = memrefs.split_at(memrefs.len() - scratch_count);
        ensure!(
            windows.is_empty() || windows.len() == passed.len() - prefetched,
            "`window_params` must have an entry for each input and result"
        );

        let mut this = Self {
            function,
            entry,
            kind: attribute(cx, function, "tpu.core_type")?.unwrap_or(CoreType::TensorCore),
            bounds,
            semantics,
            operands: Vec::new(),
            prefetched,
            declared_results: function.attr(cx, "smalti.outputs").map(|_| count("smalti.outputs")),
            scratch: Vec::new(),
        };
        for (position, &parameter) in passed.iter().enumerate() {
            let (ty, argument) = (parameter.ty(cx), this.dynamic_bounds() + position);
            let element = element_of(cx, meanings, parameter)?;
            let mut window = None;
            if !matches!(space_of(cx, ty), MemorySpace::Hbm | MemorySpace::Host) {
                let name = format!("the block of argument {argument}");
                let buffer = declare(cx, meanings, parameter, Site::Window(argument), name)?;
                let entry =
                    position.checked_sub(prefetched).and_then(|position| windows.get(position));
                let inputs = &parameters[..indices.len() + prefetched];
                window = Some(WindowSpec::new(
                    cx,
                    function,
                    inputs,
                    buffer,
                    entry.copied().unwrap_or_default(),
                    entries,
                )?);
            }
            this.operands.push(Operand { parameter, element, window });
        }
        for (position, &parameter) in scratch.iter().enumerate() {
            let noun = if space_of(cx, parameter.ty(cx)) == MemorySpace::SemaphoreMem {
                "semaphore"
            } else {
                "buffer"
            };
            this.scratch.push(declare(
                cx,
                meanings,
                parameter,
                Site::Scratch(position),
                format!("the {noun} that is scratch {position}"),
            )?);
        }
        Ok(this)
    }

    /// How many arguments come before the arrays.
    pub fn dynamic_bounds(&self) -> usize {
        self.bounds.iter().filter(|&&bound| bound == DYNAMIC).count()
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        let bounds =
            std::iter::repeat_n(Parameter::Scalar(ElementType::Integer(32)), self.dynamic_bounds());
        bounds
            .chain(self.operands.iter().map(|operand| Parameter::Array(operand.element)))
            .collect()
    }

    /// The grid of a call with these arguments, whose number is checked too.
    pub fn grid_for(&self, cx: &Context, arguments: &[Argument<'_>]) -> Result<Vec<usize>, Fault> {
        let wrong = |message: String| {
            Fault::new(FaultKind::Argument, message).located(cx, self.function, None)
        };
        let expected = self.dynamic_bounds() + self.operands.len();
        if arguments.len() != expected {
            let (name, takes) = (name_of(cx, self.function), counted(expected, "argument"));
            return Err(wrong(format!("`{name}` takes {takes}, but is given {}", arguments.len())));
        }
        let (mut grid, mut position) = (Vec::new(), 0);
        for &bound in &self.bounds {
            let mut size = i128::from(bound);
            if bound == DYNAMIC {
                let Given::Number(Number::Integer(given)) = arguments[position].given() else {
                    return Err(wrong_argument(
                        cx,
                        position,
                        None,
                        "must be a whole number: the size of an axis of the grid",
                    ));
                };
                (size, position) = (given, position + 1);
            }
            grid.push(
                usize::try_from(size).map_err(|_| {
                    wrong(format!("an axis of the grid cannot have the size {size}"))
                })?,
            );
        }
        let steps = grid.iter().try_fold(1usize, |steps, &size| steps.checked_mul(size.max(1)));
        if steps.is_none_or(|steps| steps > i32::MAX as usize) {
            return Err(wrong(format!(
                "a grid has at most {} steps, but this is {grid:?}",
                i32::MAX
            )));
        }
        Ok(grid)
    }

    /// The product of the sizes of the axes with one kind of semantics.
    fn size_along(&self, grid: &[usize], kind: DimensionSemantics) -> usize {
        grid.iter()
            .zip(&self.semantics)
            .filter(|&(_, &each)| each == kind)
            .map(|(size, _)| size)
            .product()
    }

    /// The cores of a device that the grid is dealt out to, beside `others` that the run has.
    pub fn cores(
        &self,
        device: usize,
        grid: &[usize],
        others: usize,
    ) -> Result<Vec<CoreId>, Fault> {
        let cores = self.size_along(grid, DimensionSemantics::CoreParallel);
        let subcores = self.size_along(grid, DimensionSemantics::SubcoreParallel);
        if others + cores * subcores > MOST_CORES {
            return Err(Fault::new(
                FaultKind::Argument,
                format!("a run has at most {MOST_CORES} cores, on all its devices together"),
            ));
        }
        let id = |n| CoreId { device, kind: self.kind, core: n / subcores, subcore: n % subcores };
        Ok((0..cores * subcores).map(id).collect())
    }
}

fn attribute<'cx, T: smalti_ir::FromAttr<'cx>>(
    cx: &'cx Context,
    function: Op,
    name: &str,
) -> Result<Option<T>> {
    let Some(attr) = function.attr(cx, name) else { return Ok(None) };
    let Some(value) = attr.cast(cx) else { bail!("`{name}` cannot be `{}`", attr.display(cx)) };
    Ok(Some(value))
}

fn element_of(cx: &Context, meanings: &Meanings, parameter: Value) -> Result<ElementType> {
    let ty = parameter.ty(cx);
    let inner = meanings.shaped(cx, ty.element_or_self(cx))?;
    let is_plain = ty.is_memref(cx) && ty.shape(cx).is_some() && inner.shape.is_empty();
    ensure!(
        is_plain,
        "after the indices of the grid it must take memrefs of scalars, and not `{}`",
        ty.display(cx)
    );
    Ok(inner.element)
}

fn declare(
    cx: &Context,
    meanings: &Meanings,
    parameter: Value,
    site: Site,
    name: String,
) -> Result<Declared> {
    let (ty, element) = (parameter.ty(cx), element_of(cx, meanings, parameter)?);
    ensure!(
        ty.has_static_shape(cx),
        "{name} must have a static shape, but is `{}`",
        ty.display(cx)
    );
    Ok(Declared::new(cx, site, name, ty, Shaped::new(element, naturals(ty.shape_or_empty(cx))?)))
}
