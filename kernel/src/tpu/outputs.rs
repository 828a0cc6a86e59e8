//! Which arrays a kernel gives back, and which of those take the memory of an input.

use smalti_dialects::func::FuncOp;
use smalti_ir::{Context, Diagnostic, Location, Result, bail, ensure};

use super::Ref;
use super::signature::{Parameter, Role};
use super::view::View;
use crate::emitter::Emitter;

/// What a kernel does with one of its parameters.
#[derive(Debug, Default)]
pub(super) struct Usage {
    pub is_output: bool,
    /// The input whose memory this output takes, by its position among the declarations.
    alias: Option<usize>,
    first_write: Option<Location>,
}

/// The attribute of a kernel's function that counts its [outputs](Ref::output), as an `i64`.
/// They are its last parameters before the scratch. A kernel that declares none lacks it.
pub const OUTPUTS_ATTRIBUTE: &str = "smalti.outputs";

/// The attribute of a kernel's function that holds an `i64` for each output: the position of the
/// input that it [aliases](Ref::output_aliasing), or -1. Positions count the arrays of the call,
/// the prefetched ones first. A kernel without aliases lacks it.
pub const ALIASES_ATTRIBUTE: &str = "smalti.aliases";

impl<'k> Ref<'k> {
    /// Declares this block or array to be an output. The outputs come after all inputs in the call,
    /// wherever they were declared, and the module says how many there are. Once a kernel has one,
    /// writing to an input is a mistake, unless an output aliases it.
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [parallel(4)], |k, [i]| {
    /// let out = k.block([8, 128], F32, (i, 0)).output();
    /// let x = k.block([8, 128], F32, (i, 0));
    /// out.store(x.load() * 2.0);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[must_use]
    #[track_caller]
    pub fn output(self) -> Self {
        self.k.step(|e| {
            let position = self.operand_position(e)?;
            self.k.target().parameters.borrow_mut()[position].usage.is_output = true;
            Ok(())
        });
        self
    }

    /// Declares this to be an [`output`](Self::output) in the memory of `input`, so that what the
    /// kernel does not write keeps the input's value. A block of it still starts undefined.
    #[must_use]
    #[track_caller]
    pub fn output_aliasing(self, input: Self) -> Self {
        self.k.step(|e| {
            let (to, from) = (self.operand_position(e)?, input.operand_position(e)?);
            let mut parameters = self.k.target().parameters.borrow_mut();
            let [output, input] = [to, from].map(|position| &parameters[position]);
            let [output_type, input_type] = [output, input].map(|each| each.placeholder.ty(e));
            let are_whole = [output, input].iter().all(|each| matches!(each.role, Role::Array(_)));
            ensure!(
                output_type.element_or_self(e) == input_type.element_or_self(e)
                    && (!are_whole || output_type.shape(e) == input_type.shape(e)),
                "an output of the type `{}` cannot alias an input of the type `{}`",
                output_type.display(e),
                input_type.display(e)
            );
            ensure!(output.usage.alias.is_none(), "this output already aliases an input");
            ensure!(
                parameters.iter().all(|each| each.usage.alias != Some(from)),
                "another output already aliases this input"
            );
            parameters[to].usage.alias = Some(from);
            Ok(())
        });
        self.output()
    }

    /// The view, for an op that writes through it.
    pub(super) fn written_view(self, e: &mut Emitter<'_, '_>) -> Result<View> {
        if let Some(position) = self.parameter_position(e)? {
            let mut parameters = self.k.target().parameters.borrow_mut();
            parameters[position].usage.first_write.get_or_insert(e.location());
        }
        self.view()
    }

    /// The position among the declarations of the block or array that this is a part of.
    pub(super) fn operand_position(self, e: &Emitter<'_, '_>) -> Result<usize> {
        match self.parameter_position(e)? {
            Some(position) if self.k.target().parameters.borrow()[position].is_operand() => {
                Ok(position)
            }
            _ => bail!("this takes a reference from `k.block(…)` or `k.array(…)`"),
        }
    }

    /// The position among the declarations of the parameter that this is a part of.
    pub(super) fn parameter_position(self, e: &Emitter<'_, '_>) -> Result<Option<usize>> {
        let mut memref = self.view()?.base;
        e.type_of(memref)?;
        // Every op that makes a view of a memref takes that as its first operand.
        while let Some(&viewed) = memref.defining_op(e).and_then(|op| op.operands(e).first()) {
            memref = viewed;
        }
        let parameters = self.k.target().parameters.borrow();
        Ok(parameters.iter().position(|each| each.placeholder == memref))
    }
}

/// Checks the declarations against each other, and records them on `kernel`. `arrays` are those of
/// the call, in its order.
pub(super) fn record(
    cx: &mut Context,
    kernel: FuncOp,
    parameters: &[Parameter],
    arrays: &[&Parameter],
) -> Result<()> {
    let outputs: Vec<_> = arrays.iter().filter(|each| each.usage.is_output).collect();
    if outputs.is_empty() {
        return Ok(());
    }
    for (position, parameter) in parameters.iter().enumerate() {
        let is_aliased = outputs.iter().any(|output| output.usage.alias == Some(position));
        if parameter.usage.is_output && is_aliased {
            let error = Diagnostic::new("this is an output, so no output can alias it");
            return Err(error.at(parameter.location.position(cx)));
        }
        let is_read_only = parameter.is_operand() && !parameter.usage.is_output && !is_aliased;
        if is_read_only && let Some(write) = parameter.usage.first_write {
            let error = Diagnostic::new("this writes to an input; declare it with `.output()`");
            return Err(error.at(write.position(cx)));
        }
    }

    kernel.set_attr(cx, OUTPUTS_ATTRIBUTE, outputs.len() as i64)?;
    let mut aliases = Vec::new();
    for output in outputs {
        let input = output.usage.alias.map(|position| parameters[position].placeholder);
        let position = arrays.iter().position(|array| Some(array.placeholder) == input);
        aliases.push(position.map_or(-1, |position| position as i64));
    }
    if aliases.iter().any(|&position| position >= 0) {
        kernel.set_attr(cx, ALIASES_ATTRIBUTE, aliases.as_slice())?;
    }
    Ok(())
}
