//! The arrays of a call, checked against the kernel's parameters.

use smalti_ir::counted;
use smalti_kernel::__private::{ALIASES_ATTRIBUTE, OUTPUTS_ATTRIBUTE};

use super::CallOptions;
use crate::builtin::ModuleOp;
use crate::dialects::func::FuncOp;
use crate::{
    Context, DYNAMIC, Dictionary, FromAttr, Result, Signedness, Type, Value, bail, ensure,
};

/// The rows and the columns of the tiles in which a TensorCore copies blocks.
const TILE: [i64; 2] = [8, 128];

pub(super) struct Call<'a> {
    pub name: String,
    /// How many sizes of the grid are passed, before the inputs.
    pub dynamic_sizes: usize,
    pub inputs: &'a [Type],
    pub outputs: &'a [Type],
    /// For each output, the input whose memory it takes.
    pub aliases: Vec<Option<usize>>,
}

impl<'a> Call<'a> {
    /// `module` must be valid.
    pub fn new(
        cx: &Context,
        module: ModuleOp,
        [inputs, outputs]: [&'a [Type]; 2],
        options: &CallOptions,
        is_tiled: bool,
    ) -> Result<Self> {
        // The functions that pick blocks follow the kernel. The kernels of a module for several
        // kinds of core all take the same arrays.
        let Some(kernel) = module.body(cx).ops(cx).find_map(|op| op.cast::<FuncOp>(cx)) else {
            return Err(module.error(cx, "it holds no `func.func`, and so no TPU kernel"));
        };
        let at_kernel = |error: crate::Diagnostic| error.at(kernel.location(cx).position(cx));
        let signature = Signature::of(cx, kernel).map_err(at_kernel)?;
        signature.check_counts(inputs.len(), outputs.len()).map_err(at_kernel)?;

        let named = |noun, arrays: &'a [Type]| {
            arrays.iter().enumerate().map(move |(index, &ty)| (format!("{noun} {index}"), ty))
        };
        let arrays = named("input", inputs).chain(named("output", outputs));
        for ((name, array), parameter) in arrays.zip(&signature.parameters) {
            let position = parameter.value.location(cx).position(cx);
            parameter.check(cx, &name, array, is_tiled).map_err(|error| error.at(position))?;
        }

        let mut call = Self {
            name: module.sym_name(cx).unwrap_or(kernel.sym_name(cx)).0.to_string_lossy(cx).into(),
            dynamic_sizes: signature.dynamic_sizes,
            inputs,
            outputs,
            aliases: vec![None; outputs.len()],
        };
        for &(input, output) in signature.aliases.iter().chain(&options.aliases) {
            call.add_alias(cx, input, output).map_err(at_kernel)?;
        }
        Ok(call)
    }

    fn add_alias(&mut self, cx: &Context, input: usize, output: usize) -> Result<()> {
        let subject = format!("output {output} cannot alias input {input}");
        let (Some(from), Some(to)) = (self.inputs.get(input), self.outputs.get(output)) else {
            let inputs = counted(self.inputs.len(), "input");
            bail!("{subject}: the call has {inputs} and {}", counted(self.outputs.len(), "output"));
        };
        ensure!(from == to, "{subject}: `{}` is not `{}`", to.display(cx), from.display(cx));
        if self.aliases[output] == Some(input) {
            return Ok(());
        }
        ensure!(self.aliases[output].is_none(), "{subject}: it aliases another");
        ensure!(!self.aliases.contains(&Some(input)), "{subject}: another output does");
        self.aliases[output] = Some(input);
        Ok(())
    }

    /// `options` as the `backend_config` needs them. There the sizes of the grid count as inputs,
    /// and both ends of an alias must name the same memory.
    pub fn config_options(&self, options: &CallOptions) -> Result<CallOptions> {
        let mut options = options.clone();
        let (inputs, outputs) = (&mut options.input_memories, &mut options.output_memories);
        for (memories, noun, count) in
            [(&mut *inputs, "input", self.inputs.len()), (outputs, "output", self.outputs.len())]
        {
            ensure!(
                memories.is_empty() || memories.len() == count,
                "the call has {}, but `{noun}_memories` lists {}",
                counted(count, noun),
                memories.len()
            );
            memories.resize(count, None);
        }
        for (output, &input) in self.aliases.iter().enumerate() {
            let Some(input) = input else { continue };
            let [from, to] = [inputs[input], options.output_memories[output]];
            ensure!(
                from.is_none() || to.is_none() || from == to,
                "output {output} aliases input {input}, so it cannot lie in another memory"
            );
            inputs[input] = from.or(to);
            options.output_memories[output] = from.or(to);
        }
        inputs.splice(0..0, vec![None; self.dynamic_sizes]);
        Ok(options)
    }
}

/// What a kernel's function says about its call.
struct Signature {
    dynamic_sizes: usize,
    prefetched: usize,
    /// One for each input and output.
    parameters: Vec<Parameter>,
    /// The number of outputs, if the kernel declares them.
    outputs: Option<usize>,
    /// Pairs of an input and an output.
    aliases: Vec<(usize, usize)>,
}

impl Signature {
    fn of(cx: &Context, kernel: FuncOp) -> Result<Self> {
        let grid: &[i64] = attribute(cx, kernel, "iteration_bounds")?.unwrap_or_default();
        let prefetched = count(cx, kernel, "scalar_prefetch")?.unwrap_or(0);
        let scratch = count(cx, kernel, "scratch_operands")?.unwrap_or(0);
        let windows: Vec<Dictionary> = attribute(cx, kernel, "window_params")?.unwrap_or_default();

        let Some(entry) = kernel.body(cx).entry_block(cx) else { bail!("the kernel has no body") };
        let all = entry.arguments(cx);
        let arrays = all.get(grid.len()..all.len().saturating_sub(scratch));
        let Some(arrays) = arrays.filter(|arrays| arrays.len() >= prefetched) else {
            bail!("the kernel has too few parameters for its grid, prefetch and scratch");
        };
        let mut parameters = Vec::new();
        for (position, &value) in arrays.iter().enumerate() {
            let window = position.checked_sub(prefetched).and_then(|index| windows.get(index));
            let is_block = window.is_some_and(|window| window.get(cx, "window_bounds").is_some());
            parameters.push(Parameter { value, is_block });
        }

        let declared: &[i64] = attribute(cx, kernel, ALIASES_ATTRIBUTE)?.unwrap_or_default();
        let mut aliases = Vec::new();
        for (output, &input) in declared.iter().enumerate() {
            // An output without an alias has -1.
            if let Ok(input) = usize::try_from(input) {
                aliases.push((input, output));
            }
        }
        Ok(Self {
            dynamic_sizes: grid.iter().filter(|&&size| size == DYNAMIC).count(),
            prefetched,
            parameters,
            outputs: count(cx, kernel, OUTPUTS_ATTRIBUTE)?,
            aliases,
        })
    }

    fn check_counts(&self, inputs: usize, outputs: usize) -> Result<()> {
        if let Some(declared) = self.outputs {
            let declared_outputs = counted(declared, "output");
            ensure!(
                outputs == declared,
                "the kernel has {declared_outputs}, but the call has {outputs}"
            );
        }
        ensure!(
            inputs + outputs == self.parameters.len(),
            "the kernel takes {}, but the call has {} and {}",
            counted(self.parameters.len(), "array"),
            counted(inputs, "input"),
            counted(outputs, "output")
        );
        ensure!(inputs >= self.prefetched, "a prefetched array must be an input");
        Ok(())
    }
}

struct Parameter {
    value: Value,
    /// Whether the kernel sees the array through a window, which may be smaller or larger.
    is_block: bool,
}

impl Parameter {
    fn check(&self, cx: &Context, name: &str, array: Type, is_tiled: bool) -> Result<()> {
        let memref = self.value.ty(cx);
        let subject = format!("{name} is `{}`", array.display(cx));
        ensure!(
            array.is_tensor(cx) && array.has_static_shape(cx) && array.encoding(cx).is_none(),
            "{subject}, but must be a tensor with a static shape and no encoding"
        );
        let (given, taken) = (array.element_or_self(cx), memref.element_or_self(cx));
        ensure!(given != Type::I1, "{subject}, but a kernel takes booleans as `i32`");
        // StableHLO tells `ui8` from `i8`, and a kernel's memrefs do not.
        let is_unsigned_twin = given.signedness(cx) == Some(Signedness::Unsigned)
            && taken.is_integer(cx)
            && given.width(cx) == taken.width(cx);
        ensure!(
            memref.is_memref(cx) && given.is_scalar(cx) && (given == taken || is_unsigned_twin),
            "{subject}, but the kernel takes `{}`",
            memref.display(cx)
        );

        let (sizes, seen) = (array.shape_or_empty(cx), memref.shape_or_empty(cx));
        if !self.is_block {
            let fits = array.has_compatible_shape(cx, memref);
            ensure!(fits, "{subject}, but the kernel takes it whole, with the shape {seen:?}");
            return Ok(());
        }
        let subject = format!("{subject}, but its blocks have the shape {seen:?}");
        ensure!(sizes.len() == seen.len(), "{subject}");
        if is_tiled && let Some(first) = sizes.len().checked_sub(TILE.len()) {
            for (axis, tile) in (first..).zip(TILE) {
                ensure!(
                    seen[axis] == sizes[axis] || seen[axis] % tile == 0,
                    "{subject}: along axis {axis} they must span it, or be a multiple of {tile}"
                );
            }
        }
        Ok(())
    }
}

fn attribute<'cx, T: FromAttr<'cx>>(
    cx: &'cx Context,
    kernel: FuncOp,
    name: &str,
) -> Result<Option<T>> {
    let Some(attr) = kernel.attr(cx, name) else { return Ok(None) };
    match attr.cast(cx) {
        Some(value) => Ok(Some(value)),
        None => bail!("the kernel's `{name}` cannot be `{}`", attr.display(cx)),
    }
}

fn count(cx: &Context, kernel: FuncOp, name: &str) -> Result<Option<usize>> {
    let Some(attr) = kernel.attr(cx, name) else { return Ok(None) };
    match attr.as_integer(cx).map(usize::try_from) {
        Some(Ok(count)) => Ok(Some(count)),
        _ => bail!("the kernel's `{name}` must be a count, but is `{}`", attr.display(cx)),
    }
}
