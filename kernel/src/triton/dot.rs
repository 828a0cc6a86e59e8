//! Matrix products, and which of them Triton can compile.

use smalti_dialects::triton::{self as tt, InputPrecision};
use smalti_ir::{Builder, Result, Value, bail, ensure};

use super::{Expr, Triton};
use crate::emitter::Term;
use crate::{BF16, DType, F16, F32, F64, I8, I32, Operand};

impl<'k> Expr<'k> {
    /// [`dot_add`](Self::dot_add), with `f32` factors rounded as `precision` says. Triton's Python
    /// uses [`InputPrecision::Tf32`] unless told otherwise.
    #[track_caller]
    #[must_use]
    pub fn dot_with(
        self,
        rhs: Self,
        sum: impl Operand<'k, Triton>,
        precision: InputPrecision,
    ) -> Self {
        self.dot_by(rhs, sum.input(), |e, sum| dot(e, self.term, rhs.term, sum, precision))
    }
}

/// Triton's verifier passes all that is refused here. Its backends then abort on most of it.
pub(super) fn dot(
    b: &mut Builder<'_>,
    lhs: Term,
    rhs: Term,
    sum: Term,
    precision: InputPrecision,
) -> Result<Value> {
    let factor = lhs.dtype;
    let accumulators = accumulators(factor)?;
    if !accumulators.contains(&sum.dtype) {
        let allowed: Vec<_> = accumulators.iter().map(|dtype| format!("`{dtype}`")).collect();
        let allowed = allowed.join(" or ");
        bail!("Triton sums `{factor}` products in {allowed}, not in `{}`", sum.dtype);
    }

    // One instruction of NVIDIA's tensor cores sums over 256 bits of each factor. Exact `f32`
    // products are made without them.
    let is_exact_f32 = factor == F32 && precision == InputPrecision::Ieee;
    let least = if is_exact_f32 { 1 } else { 256 / i64::from(factor.width()) };
    let summed = lhs.value.ty(b).shape_or_empty(b).last().copied().unwrap_or(1);
    ensure!(
        summed >= least,
        "the summed axis of `{factor}` factors needs {least} elements or more, but has {summed}"
    );
    // Hopper's tensor cores sum 8-bit floats with fewer bits than an `f32` has, and Triton uses them
    // only if the op allows that. Its Python allows it for any number of products.
    let imprecise_products = if factor.is_tiny_float() { 1 << 30 } else { 0 };
    let product = tt::dot(lhs.value, rhs.value, sum.value).input_precision(precision);
    product.max_num_imprecise_acc(imprecise_products).build(b)
}

/// The types in which products of `factor` can be summed.
fn accumulators(factor: DType) -> Result<&'static [DType]> {
    if factor == F16 || factor.is_tiny_float() {
        return Ok(&[F32, F16]);
    }
    match factor {
        BF16 | F32 => Ok(&[F32]),
        F64 => Ok(&[F64]),
        I8 => Ok(&[I32]),
        _ => bail!("Triton multiplies matrices of floats or of `i8`, not of `{factor}`"),
    }
}
