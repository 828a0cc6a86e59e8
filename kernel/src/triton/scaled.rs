//! Matrix products in the microscaling formats, such as MXFP4.

use smalti_dialects::triton::{self as tt, ScaleDotElemType};
use smalti_ir::{Result, Value, bail, ensure};

use super::{Expr, Kernel, Triton};
use crate::emitter::{Emitter, Term};
use crate::{BF16, F8E4M3FN, F8E5M2, F16, F32, Operand, U8};

/// A factor of [`Kernel::dot_scaled`]. [`Expr::scaled`] makes one, and a bare matrix converts to
/// one without scales.
///
/// The type of the matrix is its format: `F8E4M3FN`, `F8E5M2`, `BF16`, `F16`, or `U8` for two `e2m1`
/// floats in each byte, the first in the lower half.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Scaled<'k> {
    matrix: Expr<'k>,
    scales: Option<Expr<'k>>,
    is_packed_along_sum: bool,
    is_fast_math: bool,
}

impl<'k> From<Expr<'k>> for Scaled<'k> {
    fn from(matrix: Expr<'k>) -> Self {
        Self { matrix, scales: None, is_packed_along_sum: true, is_fast_math: false }
    }
}

impl<'k> Expr<'k> {
    /// This matrix as a factor of [`Kernel::dot_scaled`], with a scale for each run of 32 values along
    /// the summed axis. `scales` has a row for each row of a left factor, or for each *column* of a
    /// right one. A `U8` scale `s` stands for `2^(s - 127)`. NVFP4 has an `F8E4M3FN` for each 16 values.
    pub fn scaled(self, scales: Self) -> Scaled<'k> {
        Scaled { scales: Some(scales), ..self.into() }
    }
}

impl Scaled<'_> {
    /// Says that the two `e2m1` values of a byte are neighbours across the summed axis, not along it.
    /// Triton cannot compile that for hip:gfx942.
    pub fn packed_across(self) -> Self {
        Self { is_packed_along_sum: false, ..self }
    }

    /// Lets the product ignore the scales that are NaN, those of the other factor too.
    pub fn fast_math(self) -> Self {
        Self { is_fast_math: true, ..self }
    }

    fn format(self) -> Result<ScaleDotElemType> {
        let dtype = self.matrix.dtype();
        ensure!(
            self.is_packed_along_sum || dtype == U8,
            "only pairs of `e2m1` in `u8` are packed, not `{dtype}`"
        );
        Ok(match dtype {
            F8E4M3FN => ScaleDotElemType::E4M3,
            F8E5M2 => ScaleDotElemType::E5M2,
            BF16 => ScaleDotElemType::Bf16,
            F16 => ScaleDotElemType::Fp16,
            U8 => ScaleDotElemType::E2M1,
            _ => bail!(
                "a scaled factor holds floats of 8 or 16 bits, or `e2m1` in `u8`, not `{dtype}`"
            ),
        })
    }

    /// The shape in values, not in bytes. The summed axis is the last, or the one before it.
    fn unpacked_shape(self, e: &Emitter<'_, '_>, sums_last: bool) -> Result<Vec<i64>> {
        let mut shape = e.shape(self.matrix.term)?;
        let rank = shape.len();
        ensure!(rank == 2 || rank == 3, "a factor needs 2 or 3 axes, but has the shape {shape:?}");
        if self.matrix.dtype() == U8 {
            shape[if sums_last == self.is_packed_along_sum { rank - 1 } else { rank - 2 }] *= 2;
        }
        Ok(shape)
    }

    /// The scales, if there are any, which must have `rows` that each cover `summed` values.
    fn checked_scales(
        self,
        e: &Emitter<'_, '_>,
        rows: &[i64],
        summed: i64,
    ) -> Result<Option<Value>> {
        let Some(scales) = self.scales else { return Ok(None) };
        let run = match scales.dtype() {
            U8 => 32,
            F8E4M3FN => 16,
            other => bail!("scales must be `u8` or `{F8E4M3FN}`, not `{other}`"),
        };
        let (wanted, found) = ([rows, &[summed / run]].concat(), e.shape(scales.term)?);
        ensure!(found == wanted, "the scales must have the shape {wanted:?}, but have {found:?}");
        Ok(Some(scales.value()))
    }
}

impl<'k> Kernel<'k> {
    /// `sum` plus the product of two [`Scaled`] matrices, in `f32`. The summed axis needs 32 values or
    /// more. A GPU without instructions for it multiplies in `bf16` or `f16`.
    ///
    /// A third axis in front is a batch, but Triton aborts on a batch with scales on the right for
    /// cuda:80 and cuda:90. For cuda:80 it has no `F8E4M3FN`, and no `e2m1` beside `F16`.
    ///
    /// ```
    /// # use smalti::triton::{self, *};
    /// # triton::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let activations = k.zeros([64, 128], BF16);
    /// let (weights, scales) = (k.zeros([64, 32], U8), k.zeros([32, 4], U8));
    /// let product = k.dot_scaled(activations, weights.scaled(scales), 0.0);
    /// assert_eq!(product.shape(), [64, 32]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn dot_scaled(
        self,
        lhs: impl Into<Scaled<'k>>,
        rhs: impl Into<Scaled<'k>>,
        sum: impl Operand<'k, Triton>,
    ) -> Expr<'k> {
        let (lhs, rhs): (Scaled<'k>, Scaled<'k>) = (lhs.into(), rhs.into());
        self.make(|e| {
            let formats = (lhs.format()?, rhs.format()?);
            let (a, b) = (lhs.unpacked_shape(e, true)?, rhs.unpacked_shape(e, false)?);
            let (batch, rows, summed) = (&a[..a.len() - 2], a[a.len() - 2], a[a.len() - 1]);
            let columns = b[b.len() - 1];
            ensure!(
                b == [batch, &[summed, columns]].concat(),
                "matrices of {a:?} and {b:?} values cannot be multiplied"
            );
            // Triton aborts on fewer, even where there are no scales.
            ensure!(summed >= 32, "the summed axis needs 32 values or more, but has {summed}");
            let lhs_scales = lhs.checked_scales(e, &[batch, &[rows]].concat(), summed)?;
            let rhs_scales = rhs.checked_scales(e, &[batch, &[columns]].concat(), summed)?;
            let sum = e.coerce(sum.input(), F32, &[batch, &[rows, columns]].concat())?;
            let (x, y) = (lhs.matrix.value(), rhs.matrix.value());
            let product = tt::dot_scaled(x, y, sum.value, formats.0, formats.1)
                .a_scale(lhs_scales)
                .b_scale(rhs_scales)
                .lhs_k_pack(lhs.is_packed_along_sum)
                .rhs_k_pack(rhs.is_packed_along_sum)
                .fast_math(lhs.is_fast_math || rhs.is_fast_math);
            Ok(Term { value: product.build(e)?, dtype: F32 })
        })
    }
}
