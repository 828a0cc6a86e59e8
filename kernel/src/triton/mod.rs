//! Kernels for Triton. Start with [`kernel`].
//!
//! The module is made to be imported whole, with `use smalti::triton::{self, *}`. No name in it is
//! also in the prelude. The methods of an [`Expr`] and a [`Kernel`] are listed with the types that
//! these name. `X`, `Y` and `Z` are here too, as the cases of [`ProgramIDDim`].

mod arithmetic;
mod arrange;
mod atomic;
mod combine;
mod descriptor;
mod dot;
mod foreign;
mod functions;
mod fuse;
mod hints;
mod libdevice;
pub mod library;
mod loops;
mod lowering;
mod memory;
mod program;
mod random;
mod reduce;
mod scaled;
mod sort;

pub use descriptor::Descriptor;
use smalti_dialects::triton as tt;
pub use smalti_dialects::triton::InputPrecision;
pub use smalti_dialects::triton::ProgramIDDim::{self, X, Y, Z};
use smalti_ir::builtin::{self, ModuleOp};
use smalti_ir::{Builder, Context, FunctionType, Location, Result};

pub use crate::dtype::*;
use crate::emitter::Term;
use crate::target::Lowering;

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
/// [`parameter`](Kernel::parameter) adds parameters whose number is not known to Rust's compiler.
///
/// ```
/// use smalti::prelude::*;
/// use smalti::triton::{self, *};
///
/// let cx = &mut smalti::context();
/// let module = triton::kernel(cx, "double", [ptr(F32), I32], |k, [x, n]| {
///     let offsets = k.program_id(X) * 256 + k.arange(0..256);
///     let (pointers, mask) = (x + offsets, offsets.lt(n));
///     pointers.store_masked(pointers.load_masked(mask) * 2.0, mask);
/// })?;
/// assert!(module.display(cx).to_string().contains("tt.func public @double"));
/// # Ok::<(), Diagnostic>(())
/// ```
#[track_caller]
pub fn kernel<const N: usize>(
    cx: &mut Context,
    name: &str,
    parameters: [DType; N],
    body: impl for<'k> FnOnce(Kernel<'k>, [Expr<'k>; N]),
) -> Result<ModuleOp> {
    let location = Location::caller(cx);
    check_name(name).map_err(|error| error.at(location.position(cx)))?;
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
        k.step(|e| functions::finish(e, function));
    })
}

/// The name becomes a symbol of the GPU's assembly, and Triton aborts on one that cannot be.
fn check_name(name: &str) -> Result<()> {
    let is_plain = name.starts_with(|first: char| !first.is_ascii_digit())
        && name.chars().all(|each| each.is_ascii_alphanumeric() || each == '_');
    smalti_ir::ensure!(
        is_plain,
        "`{name}` cannot name a kernel: use ASCII letters, digits and `_`, and no digit first"
    );
    Ok(())
}
