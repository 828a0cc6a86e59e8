//! Kernels for the TPU. Start with [`kernel`].
//!
//! The module is made to be imported whole, with `use smalti::tpu::{self, *}`. No name in it is also
//! in the prelude. The methods of an [`Expr`] and a [`Kernel`] are listed with the types that these
//! name. `Vmem`, `Smem`, `Hbm` and `Any` are here too, as cases of [`MemorySpace`]. What is seldom
//! named, and the SparseCore's kernels, are in `kernel::pallas`.

mod access;
mod bits;
mod blocks;
pub(crate) mod convolution;
mod debug;
mod dma;
mod grid;
mod index;
mod lowering;
mod math;
mod matmul;
pub(crate) mod mxu;
pub(crate) mod outputs;
mod parameters;
pub(crate) mod pipeline;
mod random;
mod recompute;
mod reference;
pub(crate) mod reinterpret;
mod scope;
pub(crate) mod semaphore;
mod signature;
pub(crate) mod sparse_core;
mod typed;
mod vector;
mod view;

use std::cell::RefCell;

pub use dma::Dma;
pub use grid::{GridAxis, arbitrary, parallel};
pub use index::{AxisIndex, Indices, Slice, slice};
pub use reference::Ref;
pub use semaphore::Semaphore;
use smalti_dialects::func;
pub use smalti_dialects::tpu::ContractPrecision;
use smalti_dialects::tpu::CoreType;
pub use smalti_dialects::tpu::MemorySpace::{self, Any, Hbm, Smem, Vmem};
use smalti_ir::builtin::{self, ModuleOp};
use smalti_ir::{Block, Builder, Context, FunctionType, InsertionPoint, Location, Result, Type};

pub use crate::dtype::*;
use crate::emitter::Term;

/// The TPU as a [`Target`](crate::Target).
#[derive(Debug)]
pub struct Tpu {
    core: Core,
    /// The kernel's block. Its first arguments are the point of the grid.
    entry: Block,
    grid: RefCell<Vec<GridAxis>>,
    parameters: RefCell<Vec<signature::Parameter>>,
    /// Those that are open, the innermost last.
    scopes: RefCell<Vec<scope::Scope>>,
    views: RefCell<Vec<view::View>>,
}

/// The kind of core that a kernel is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Core {
    Tensor,
    Scalar,
    /// With the lanes of a register, if the kernel is written by register.
    Vector {
        lanes: Option<usize>,
    },
}

impl crate::Target for Tpu {}

/// A TPU kernel that is being written.
pub type Kernel<'k> = crate::Kernel<'k, Tpu>;

/// A scalar or a vector in a TPU kernel.
pub type Expr<'k> = crate::Expr<'k, Tpu>;

/// A module that holds the kernel `name`, which runs once for each point of `grid`, the last axis
/// fastest. `body` runs once, now, on the point, and what it computes is the kernel. The first
/// mistake in it is the error, with its Rust line.
///
/// The body declares the arrays that it works on. The caller passes them in this order: those of
/// [`prefetch`](Kernel::prefetch), and then those of [`block`](Kernel::block) and
/// [`array`](Kernel::array) as they were declared, and last those marked as an
/// [`output`](Ref::output). If none is marked, the inputs must be declared before the outputs.
///
/// ```
/// use smalti::prelude::*;
/// use smalti::tpu::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = tpu::kernel(cx, "double", [parallel(4)], |k, [i]| {
///     let x = k.block([256, 128], F32, (i, 0));
///     let out = k.block([256, 128], F32, (i, 0));
///     out.store(x.load() * 2.0);
/// })?;
/// assert!(module.display(cx).to_string().contains("func.func @double"));
/// # Ok::<(), Diagnostic>(())
/// ```
#[track_caller]
pub fn kernel<const N: usize>(
    cx: &mut Context,
    name: &str,
    grid: [GridAxis; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> Result<ModuleOp> {
    kernel_on(Core::Tensor, cx, name, grid, body)
}

#[track_caller]
fn kernel_on<const N: usize>(
    core: Core,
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
    let core_type = match core {
        Core::Tensor => CoreType::TensorCore,
        Core::Scalar => CoreType::ScalarSubcore,
        Core::Vector { .. } => CoreType::VectorSubcore,
    };
    function.set_attr(cx, CoreType::ATTRIBUTE_NAME, core_type)?;
    let entry = function.required(cx, function.body(cx).entry_block(cx));
    let point = entry.arguments(cx).to_vec();
    let target = Tpu {
        core,
        entry,
        grid: RefCell::new(grid.into()),
        parameters: RefCell::default(),
        scopes: RefCell::default(),
        views: RefCell::default(),
    };
    crate::kernel::trace(cx, module, entry, target, |k| {
        body(k, std::array::from_fn(|axis| k.wrap(Some(Term { value: point[axis], dtype: I32 }))));
        k.step(|e| {
            e.set_location(location);
            let (grid, parameters) = (k.target().grid.take(), k.target().parameters.take());
            signature::complete(e, function, core, &grid, &parameters)
                .map_err(|error| error.at(location.position(e)))
        });
    })
}
