//! Kernels for Triton: `use smalti::triton::*`, and start with [`kernel`].

mod combine;
mod descriptor;
mod lowering;
mod memory;

use std::ops::Range;

pub use descriptor::Descriptor;
use smalti_dialects::triton::{self as tt, ProgramIDDim};
pub use smalti_dialects::triton::{InputPrecision, ProgramIDDim::*};
use smalti_dialects::{llvm, ttg};
use smalti_ir::builtin::{self, ModuleOp};
use smalti_ir::{Builder, Context, FunctionType, Location, Result, ensure};

use crate::dtype::Class;
pub use crate::dtype::*;
use crate::emitter::Term;
use crate::target::Lowering;
use crate::{Bundle, Operand};

/// Triton as a [`Target`](crate::Target).
#[derive(Debug)]
#[non_exhaustive]
pub struct Triton;

impl crate::Target for Triton {}

/// A Triton kernel that is being written.
pub type Kernel<'k> = crate::Kernel<'k, Triton>;

/// A scalar or a tensor in a Triton kernel.
pub type Expr<'k> = crate::Expr<'k, Triton>;

/// A pointer to a number of `dtype` in global memory.
pub const fn ptr(dtype: DType) -> DType {
    dtype.pointer()
}

/// A module that holds the kernel `name`, with parameters of these types. `body` runs once, now, and
/// what it computes is the kernel. The first mistake in it is the error, with its Rust line.
#[track_caller]
pub fn kernel<const N: usize>(
    cx: &mut Context,
    name: &str,
    parameters: [DType; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> Result<ModuleOp> {
    let location = Location::caller(cx);
    let inputs = parameters.iter().map(|&dtype| Triton.element_type(cx, dtype));
    let inputs = inputs.collect::<Result<Vec<_>>>();
    let signature =
        FunctionType::new(&inputs.map_err(|error| error.at(location.position(cx)))?, &[]);
    let b = &mut Builder::detached(cx);
    b.set_location(location);
    let module = builtin::module(|_| Ok(())).build(b)?;
    b.set_insertion_point(smalti_ir::InsertionPoint::End(module.body(b)));
    let function = tt::func(name, &signature).sym_visibility("public");
    let function = function.body(|_, _| Ok(Vec::new())).build(b)?;
    let entry = function.required(cx, function.body(cx).entry_block(cx));
    let values = entry.arguments(cx).to_vec();
    crate::kernel::trace(cx, module, entry, Triton, |k| {
        let term = |index: usize| Term { value: values[index], dtype: parameters[index] };
        body(k, std::array::from_fn(|index| k.wrap(Some(term(index)))));
    })
}

impl<'k> Kernel<'k> {
    /// The index of this program along an axis of the grid.
    #[track_caller]
    pub fn program_id(self, axis: ProgramIDDim) -> Expr<'k> {
        self.expr(|b| tt::get_program_id(axis).build(b))
    }

    /// The size of the grid along an axis.
    #[track_caller]
    pub fn num_programs(self, axis: ProgramIDDim) -> Expr<'k> {
        self.expr(|b| tt::get_num_programs(axis).build(b))
    }

    /// The integers of `range`, as `i32`. There must be a power of two of them.
    #[track_caller]
    pub fn arange(self, range: Range<i64>) -> Expr<'k> {
        self.make(|e| {
            [range.start, range.end].iter().try_for_each(|&end| I32.check_holds(end.into()))?;
            e.make_type(&[range.end - range.start], I32)?;
            let value = tt::make_range(range.start as i32, range.end as i32).build(e)?;
            Ok(Term { value, dtype: I32 })
        })
    }

    /// Prints `prefix` and the elements of `values` from the device.
    #[track_caller]
    pub fn print(self, prefix: &str, values: impl Bundle<'k, Triton>) {
        let terms = crate::bundle::terms(values);
        let values: Vec<_> = terms.iter().map(|term| term.value).collect();
        let signed: Vec<_> =
            terms.iter().map(|x| i32::from(x.dtype.class() == Class::Signed)).collect();
        self.step(|e| {
            values.iter().try_for_each(|&value| e.type_of(value).map(drop))?;
            tt::print(&values, prefix, &signed).build(e)
        });
    }

    /// Stops the kernel with `message` if `condition` fails for any element.
    #[track_caller]
    pub fn assert(self, condition: Expr<'k>, message: &str) {
        self.step(|e| {
            let shape = e.shape(condition.term)?;
            tt::assert(e.coerce(condition.input(), BOOL, &shape)?.value, message).build(e)
        });
    }

    /// Promises the compiler that the scalar `condition` holds.
    #[track_caller]
    pub fn assume(self, condition: Expr<'k>) {
        self.step(|e| {
            crate::control::check_condition(e, condition.input())?;
            llvm::intr_assume(condition.value()).build(e)
        });
    }

    /// Waits for all the threads of this program.
    #[track_caller]
    pub fn barrier(self) {
        self.build(|b| ttg::barrier(ttg::AddrSpace::ALL).build(b));
    }
}

impl<'k> Expr<'k> {
    /// Promises that along each axis the elements come in runs of `run` consecutive integers.
    #[track_caller]
    pub fn max_contiguous(self, run: i32) -> Self {
        self.k.make(|e| {
            ensure!(run > 0, "the length of a run must be positive, but is {run}");
            e.type_of(self.value())?;
            lowering::hint(e, self.value(), "tt.contiguity", run).map(|()| self.term)
        })
    }

    /// [`dot_add`](Self::dot_add), with `f32` factors rounded as `precision` says. Triton's Python
    /// uses [`InputPrecision::Tf32`] unless told otherwise.
    #[track_caller]
    pub fn dot_with(
        self,
        rhs: Self,
        sum: impl Operand<'k, Triton>,
        precision: InputPrecision,
    ) -> Self {
        self.k.make(|e| {
            let sum = crate::shape::accumulator(e, self.term, rhs.term, sum.input())?;
            let product = tt::dot(self.value(), rhs.value(), sum.value).input_precision(precision);
            Ok(Term { value: product.build(e)?, ..sum })
        })
    }
}
