//! Kernels for the TPU: `use smalti::tpu::*`, and start with [`kernel`].

mod dma;
mod index;
mod lowering;
mod parameters;
mod reference;
mod signature;

use std::cell::RefCell;
use std::ops::Range;

pub use dma::{Dma, Semaphore};
pub use index::{Axis, Index, Slice, slice};
pub use reference::Ref;
pub use smalti_dialects::tpu::ContractPrecision;
pub use smalti_dialects::tpu::MemorySpace::{self, Any, Hbm, Smem, Vmem};
use smalti_dialects::tpu::{self as mosaic, CoreType, DimensionSemantics};
use smalti_dialects::{func, vector};
use smalti_ir::builtin::{self, ModuleOp};
use smalti_ir::{
    Builder, Context, FunctionType, InsertionPoint, Location, Number, Result, Signed, Type, ensure,
};

use crate::Operand;
pub use crate::dtype::*;
use crate::emitter::{Input, Term};

/// The TPU's TensorCore as a [`Target`](crate::Target).
#[derive(Debug)]
pub struct Tpu {
    parameters: RefCell<Vec<signature::Parameter>>,
    views: RefCell<Vec<reference::View>>,
}

impl crate::Target for Tpu {}

/// A TPU kernel that is being written.
pub type Kernel<'k> = crate::Kernel<'k, Tpu>;

/// A scalar or a vector in a TPU kernel.
pub type Expr<'k> = crate::Expr<'k, Tpu>;

/// One axis of a kernel's grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridAxis {
    size: i64,
    semantics: DimensionSemantics,
}

/// An axis of `size` steps that do not depend on each other, and may run on several cores.
pub const fn parallel(size: i64) -> GridAxis {
    GridAxis { size, semantics: DimensionSemantics::Parallel }
}

/// An axis of `size` steps that run in order, as one that accumulates must.
pub const fn arbitrary(size: i64) -> GridAxis {
    GridAxis { size, semantics: DimensionSemantics::Arbitrary }
}

/// A module that holds the kernel `name`, which runs once for each point of `grid`, the last axis
/// fastest. `body` runs once, now, on the point, and what it computes is the kernel. The first
/// mistake in it is the error, with its Rust line.
///
/// The body declares the arrays that it works on. The caller passes them in this order: those of
/// [`prefetch`](Kernel::prefetch), and then those of [`block`](Kernel::block) and
/// [`array`](Kernel::array) as they were declared, where the inputs must come before the outputs.
#[track_caller]
pub fn kernel<const N: usize>(
    cx: &mut Context,
    name: &str,
    grid: [GridAxis; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> Result<ModuleOp> {
    let location = Location::caller(cx);
    let b = &mut Builder::detached(cx);
    b.set_location(location);
    let module = builtin::module(|_| Ok(())).sym_name(name).build(b)?;
    b.set_insertion_point(InsertionPoint::End(module.body(b)));
    let signature = FunctionType::new(&[Type::I32; N], &[]);
    let function = func::func(name, &signature).body(|_, _| Ok(Vec::new())).build(b)?;
    function.set_attr(cx, CoreType::ATTRIBUTE_NAME, CoreType::TensorCore)?;
    let entry = function.required(cx, function.body(cx).entry_block(cx));
    let point = entry.arguments(cx).to_vec();
    let target = Tpu { parameters: RefCell::default(), views: RefCell::default() };
    crate::kernel::trace(cx, module, entry, target, |k| {
        body(k, std::array::from_fn(|axis| k.wrap(Some(Term { value: point[axis], dtype: I32 }))));
        k.step(|e| {
            e.set_location(location);
            signature::complete(e, function, &grid, &k.target().parameters.take())
                .map_err(|error| error.at(location.position(e)))
        });
    })
}

impl<'k> Kernel<'k> {
    /// In each element, its own index along `axis`, as `i32`.
    #[track_caller]
    pub fn iota(self, shape: impl AsRef<[i64]>, axis: usize) -> Expr<'k> {
        self.make(|e| {
            let shape = shape.as_ref();
            ensure!(axis < shape.len(), "the shape {shape:?} has no axis {axis}");
            let ty = e.make_type(shape, I32)?;
            let value = if let &[size] = shape {
                // Mosaic counts only in two axes or more.
                let row = mosaic::iota(&[1], e.make_type(&[1, size], I32)?).build(e)?;
                vector::shape_cast(row, ty).build(e)?
            } else {
                mosaic::iota(&[axis as i32], ty).build(e)?
            };
            Ok(Term { value, dtype: I32 })
        })
    }

    /// `parts`, one after another along `axis`.
    #[track_caller]
    pub fn concatenate(self, parts: &[Expr<'k>], axis: usize) -> Expr<'k> {
        self.make(|e| {
            ensure!(!parts.is_empty(), "there is nothing to concatenate");
            let inputs: Vec<_> = parts.iter().map(|part| part.input()).collect();
            let (dtype, mut values) = (e.common_dtype(&inputs)?, Vec::new());
            for part in parts {
                e.check_axis(part.term, axis)?;
                values.push(e.cast(part.term, dtype)?.value);
            }
            let value = match values[..] {
                [only] => only,
                _ => mosaic::concatenate(&values, axis as i32).build(e)?,
            };
            Ok(Term { value, dtype })
        })
    }
}

impl<'k> Expr<'k> {
    /// The elements at `range` along `axis`.
    #[track_caller]
    pub fn slice(self, axis: usize, range: Range<i64>) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let mut sizes = e.shape(self.term)?;
            ensure!(
                0 <= range.start && range.start < range.end && range.end <= sizes[axis],
                "{range:?} is not within axis {axis} of the shape {sizes:?}"
            );
            let (mut offsets, strides) = (vec![0; sizes.len()], vec![1; sizes.len()]);
            (offsets[axis], sizes[axis]) = (range.start, range.end - range.start);
            let part = vector::extract_strided_slice(self.value(), &offsets, &sizes, &strides);
            Ok(Term { value: part.build(e)?, ..self.term })
        })
    }

    /// The elements moved `shift` places on along `axis`. Those at the end come round to the front.
    /// A Rust number may be negative, but an expression must not be.
    #[track_caller]
    pub fn roll(self, shift: impl Operand<'k, Tpu>, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let size = i128::from(e.shape(self.term)?[axis]);
            let shift = match shift.input() {
                Input::Literal(Number::Integer(shift), dtype) => {
                    Input::Literal(shift.rem_euclid(size).into(), dtype)
                }
                shift => shift,
            };
            let shift = e.coerce(shift, I32, &[])?.value;
            let rolled = mosaic::dynamic_rotate(self.value(), shift, Signed(axis as i32));
            Ok(Term { value: rolled.build(e)?, ..self.term })
        })
    }

    /// [`dot_add`](Self::dot_add), with `f32` factors rounded as `precision` says. Pallas uses
    /// [`ContractPrecision::Bf16`] unless told otherwise.
    #[track_caller]
    pub fn dot_with(
        self,
        rhs: Self,
        sum: impl Operand<'k, Tpu>,
        precision: ContractPrecision,
    ) -> Self {
        self.k.make(|e| {
            let sum = crate::shape::accumulator(e, self.term, rhs.term, sum.input())?;
            Ok(Term {
                value: lowering::matmul(e, self.term, rhs.term, sum, Some(precision))?,
                ..sum
            })
        })
    }
}
