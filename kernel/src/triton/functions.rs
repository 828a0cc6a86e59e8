//! The functions of a module: more parameters for the kernel, early returns, and calls.

use smalti_dialects::cf;
use smalti_dialects::triton::{self as tt, FuncOp};
use smalti_ir::{
    Block, Context, FunctionType, InsertionPoint, Result, SymbolName, Type, bail, ensure,
};

use super::{Expr, Kernel, Triton, check_name, fuse, hints};
use crate::bundle::{refill, terms};
use crate::control::scalar_condition;
use crate::emitter::{Emitter, Term};
use crate::{Bundle, DType, Operand, Operands};

/// A function of a Triton kernel that is not inlined, and gives an `R`. It comes from
/// [`function`](crate::Kernel::function).
#[derive(Clone, Copy, Debug)]
#[must_use = "nothing runs until `call` is called"]
pub struct Callee<'k, R> {
    k: Kernel<'k>,
    /// There is none after a mistake.
    function: Option<FuncOp>,
    /// The function's own values, which stand for their types.
    parameters: &'k [Expr<'k>],
    results: R,
}

impl<'k> Kernel<'k> {
    /// One more parameter of the kernel, after all those so far.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # let dtypes = vec![F16, F32];
    /// triton::kernel(&mut smalti::context(), "k", [], |k, []| {
    ///     let inputs: Vec<_> = dtypes.iter().map(|&dtype| k.parameter(ptr(dtype))).collect();
    /// })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn parameter(self, dtype: DType) -> Expr<'k> {
        self.make(|e| {
            let kernel = current_function(e)?;
            ensure!(
                kernel.sym_visibility(e).as_deref() == Some("public"),
                "a parameter of the kernel cannot be declared inside another function"
            );
            let (ty, location, entry) = (e.make_type(&[], dtype)?, e.location(), entry(e, kernel));
            let value = entry.add_argument(e, ty, location);
            set_signature(e, kernel, &[])?;
            Ok(Term { value, dtype })
        })
    }

    /// Ends the program, or the [`function`](Self::function) that is being written, if the scalar
    /// `condition` holds. It cannot stand in a loop or a branch.
    ///
    /// What follows runs conditionally, as a branch does. So give hints on parameters before it.
    #[track_caller]
    pub fn return_if(self, condition: impl Operand<'k, Triton>) {
        self.step(|e| {
            let condition = scalar_condition(e, condition.input())?;
            let block = current_block(e)?;
            // The block of a loop or branch has no terminator while its closure runs.
            let Some(end) = block.terminator(e) else {
                bail!("a return cannot stand in a loop, branch or combiner");
            };
            let (rest, exit) = (block.split_before(e, end)?, e.append_block(&[])?);
            e.set_insertion_point(InsertionPoint::End(block));
            cf::cond_br(condition, &[], &[], exit, rest).build(e)?;
            e.set_insertion_point(InsertionPoint::End(exit));
            tt::return_(&[]).build(e)?;
            resume(e, rest);
            Ok(())
        });
    }

    /// A function that stays one on the device, as with `@triton.jit(noinline=True)`. It takes and
    /// gives scalars, and `body` can use no other value of the kernel. A plain Rust function on
    /// expressions is the way to write one that is inlined.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [ptr(F32)], |k, [x]| {
    /// let scaled = k.function("scaled", [ptr(F32), F32], |[at, by]| at.load() * by);
    /// x.store(scaled.call((x + 1, 2.0)) + scaled.call((x + 2, 3.0)));
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    pub fn function<const N: usize, R: Bundle<'k, Triton>>(
        self,
        name: &str,
        parameters: [DType; N],
        body: impl FnOnce([Expr<'k>; N]) -> R,
    ) -> Callee<'k, R> {
        let opened = self.step(|e| {
            let outer = current_block(e)?;
            let function = declare(e, name, &parameters)?;
            let entry = entry(e, function);
            resume(e, entry);
            Ok((outer, function, entry.arguments(e).to_vec()))
        });
        let arguments = std::array::from_fn(|index| {
            let dtype = parameters[index];
            self.wrap(opened.as_ref().map(|(.., values)| Term { value: values[index], dtype }))
        });
        let results = body(arguments);
        let mut function = None;
        if let Some((outer, opened, _)) = opened {
            function = self.step(|e| {
                give(e, opened, &terms(results))?;
                resume(e, outer);
                Ok(opened)
            });
        }
        Callee { k: self, function, parameters: self.list(arguments), results }
    }
}

impl<'k, R: Bundle<'k, Triton>> Callee<'k, R> {
    /// Calls the function with a scalar for each parameter, and gives its results.
    #[track_caller]
    pub fn call(self, arguments: impl Operands<'k, Triton>) -> R {
        let results = self.k.step(|e| {
            let Some(function) = self.function else { bail!("this function was never made") };
            let inputs = arguments.inputs();
            let (taken, given) = (self.parameters.len(), inputs.len());
            ensure!(taken == given, "the number of arguments must be {taken}, but is {given}");
            let mut values = Vec::new();
            for (input, parameter) in inputs.into_iter().zip(self.parameters) {
                values.push(e.coerce(input, parameter.dtype(), &[])?.value);
            }
            let types: Vec<_> = terms(self.results).iter().map(|term| term.value.ty(e)).collect();
            let name = function.sym_name(e).0.to_string_lossy(e).into_owned();
            Ok(tt::call(&values, &name, &types).build(e)?.results(e))
        });
        refill(self.results, results.into_iter().flatten())
    }
}

/// Does what has to wait until all the uses of each value are known.
pub(super) fn finish(cx: &mut Context, kernel: FuncOp) -> Result<()> {
    let module = kernel.required(cx, kernel.parent_block(cx));
    let functions: Vec<FuncOp> = module.ops(cx).filter_map(|op| op.cast(cx)).collect();
    for function in functions {
        fuse::fuse_dots(cx, function)?;
        hints::place_hints(cx, function)?;
    }
    Ok(())
}

/// An empty function at the end of the module.
fn declare(e: &mut Emitter<'_, '_>, name: &str, parameters: &[DType]) -> Result<FuncOp> {
    check_name(name)?;
    let current = current_function(e)?;
    let module = current.required(e, current.parent_block(e));
    let symbol = SymbolName::new(e, name);
    let is_taken =
        module.ops(e).filter_map(|op| op.cast::<FuncOp>(e)).any(|op| op.sym_name(e) == symbol);
    ensure!(!is_taken, "there is a function called `{name}` already");

    let inputs = parameters.iter().map(|&dtype| e.make_type(&[], dtype));
    let signature = FunctionType::new(&inputs.collect::<Result<Vec<_>>>()?, &[]);
    e.set_insertion_point(InsertionPoint::End(module));
    let function = tt::func(name, &signature).sym_visibility("private");
    let function = function.body(|_, _| Ok(Vec::new())).build(e)?;
    function.set_attr(e, "noinline", true)?;
    Ok(function)
}

/// Makes `function`, whose last block is the current one, return `results`.
fn give(e: &mut Emitter<'_, '_>, function: FuncOp, results: &[Term]) -> Result<()> {
    for &result in results {
        let shape = e.shape(result)?;
        ensure!(shape.is_empty(), "a function gives scalars, but this has the shape {shape:?}");
    }
    let block = current_block(e)?;
    ensure!(
        results.is_empty() || block.is_entry(e),
        "a function with results cannot return early; use `k.if_(…)`"
    );
    let values: Vec<_> = results.iter().map(|result| result.value).collect();
    function.required(e, block.terminator(e)).set_operands(e, &values)?;
    let types: Vec<_> = values.iter().map(|value| value.ty(e)).collect();
    set_signature(e, function, &types)
}

/// Brings the function's type into line with its arguments.
fn set_signature(cx: &mut Context, function: FuncOp, results: &[Type]) -> Result<()> {
    let inputs: Vec<_> = entry(cx, function).argument_types(cx).collect();
    function.set_function_type(cx, &FunctionType::new(&inputs, results))
}

fn entry(cx: &Context, function: FuncOp) -> Block {
    function.required(cx, function.body(cx).entry_block(cx))
}

/// Goes on at the end of `block`, but before its terminator.
fn resume(e: &mut Emitter<'_, '_>, block: Block) {
    let point = block.terminator(e).map_or(InsertionPoint::End(block), InsertionPoint::Before);
    e.set_insertion_point(point);
}

fn current_block(e: &Emitter<'_, '_>) -> Result<Block> {
    match e.block() {
        Some(block) => Ok(block),
        None => bail!("a typed builder has moved the kernel's insertion point"),
    }
}

fn current_function(e: &Emitter<'_, '_>) -> Result<FuncOp> {
    match e.function().and_then(|op| op.cast(e)) {
        Some(function) => Ok(function),
        None => bail!("a typed builder has moved the kernel's insertion point"),
    }
}
