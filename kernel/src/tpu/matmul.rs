//! Products over any axes.

use smalti_dialects::arith;
use smalti_dialects::tpu::{self as mosaic, ContractPrecision, DotDimensionNumbersAttr};
use smalti_ir::{Builder, Result, Type, Value, ensure};

use super::{Expr, Tpu};
use crate::dot::sum_dtype;
use crate::elementwise::{Binary, binary};
use crate::emitter::{Emitter, Term};
use crate::{F32, Operand};

/// Pairs of axes, one of each factor.
#[derive(Clone, Copy)]
struct Contraction<'a> {
    summed: &'a [(usize, usize)],
    batch: &'a [(usize, usize)],
}

impl<'k> Expr<'k> {
    /// The product that sums over the pairs of axes in `summed`, for each index along the pairs in
    /// `batch`. A pair is an axis of `self` and one of `rhs`. The result has the batch axes, then the
    /// rest of `self`'s, and then the rest of `rhs`'s. Types are as for [`dot`](Self::dot).
    ///
    /// ```
    /// # use smalti::tpu::{self, *};
    /// # tpu::kernel(&mut smalti::context(), "k", [], |k, []| {
    /// let (queries, keys) = (k.zeros([4, 8, 128], BF16), k.zeros([4, 256, 128], I8));
    /// assert_eq!(queries.dot_general(keys, [(2, 2)], [(0, 0)]).shape(), [4, 8, 256]);
    /// # })?;
    /// # Ok::<(), smalti::Diagnostic>(())
    /// ```
    #[track_caller]
    #[must_use]
    pub fn dot_general(
        self,
        rhs: Self,
        summed: impl AsRef<[(usize, usize)]>,
        batch: impl AsRef<[(usize, usize)]>,
    ) -> Self {
        self.dot_general_with(rhs, summed, batch, 0, ContractPrecision::Fp32)
    }

    /// `sum` plus [`dot_general`](Self::dot_general), with `f32` factors rounded as `precision` says.
    #[track_caller]
    #[must_use]
    pub fn dot_general_with(
        self,
        rhs: Self,
        summed: impl AsRef<[(usize, usize)]>,
        batch: impl AsRef<[(usize, usize)]>,
        sum: impl Operand<'k, Tpu>,
        precision: ContractPrecision,
    ) -> Self {
        self.k.make(|e| {
            let (lhs, rhs) = (self.term, rhs.term);
            let axes = Contraction { summed: summed.as_ref(), batch: batch.as_ref() };
            let shape = axes.result_shape(&e.shape(lhs)?, &e.shape(rhs)?)?;
            let dtype = sum_dtype(e, lhs, rhs, sum.input())?;
            let sum = e.coerce(sum.input(), dtype, &shape)?;
            if axes.is_by_narrow_row(e, lhs, rhs) {
                return multiply_by_row(e, lhs, rhs, sum);
            }
            Ok(Term { value: axes.multiply(e, [lhs, rhs, sum], precision)?, dtype })
        })
    }

    /// [`dot_add`](Self::dot_add), with `f32` factors rounded as `precision` says. Pallas uses
    /// [`ContractPrecision::Bf16`] unless told otherwise.
    #[track_caller]
    #[must_use]
    pub fn dot_with(
        self,
        rhs: Self,
        sum: impl Operand<'k, Tpu>,
        precision: ContractPrecision,
    ) -> Self {
        self.dot_by(rhs, sum.input(), |e, sum| matmul(e, self.term, rhs.term, sum, precision))
    }
}

impl Contraction<'_> {
    fn pairs(self) -> impl Iterator<Item = (usize, usize)> {
        self.summed.iter().chain(self.batch).copied()
    }

    /// The axes of each factor that are in no pair.
    fn free_axes(self, lhs_rank: usize, rhs_rank: usize) -> (Vec<usize>, Vec<usize>) {
        let (left, right): (Vec<_>, Vec<_>) = self.pairs().unzip();
        let free = |rank, paired: &[usize]| (0..rank).filter(|a| !paired.contains(a)).collect();
        (free(lhs_rank, &left), free(rhs_rank, &right))
    }

    fn result_shape(self, lhs: &[i64], rhs: &[i64]) -> Result<Vec<i64>> {
        ensure!(!self.summed.is_empty(), "a product needs a pair of axes to sum over");
        for (left, right) in self.pairs() {
            ensure!(
                left < lhs.len() && lhs.get(left) == rhs.get(right),
                "axis {left} of the shape {lhs:?} cannot be paired with axis {right} of {rhs:?}"
            );
        }
        let (left, right) = self.free_axes(lhs.len(), rhs.len());
        let paired = self.pairs().count();
        ensure!(
            left.len() + paired == lhs.len() && right.len() + paired == rhs.len(),
            "an axis can be in only one pair"
        );
        let from_lhs = self.batch.iter().map(|pair| pair.0).chain(left).map(|axis| lhs[axis]);
        let shape: Vec<_> = from_lhs.chain(right.iter().map(|&axis| rhs[axis])).collect();
        ensure!(!shape.is_empty(), "the product would be a scalar; use `(a * b).sum(0)`");
        Ok(shape)
    }

    /// Whether this is a matrix times one transposed row of narrow numbers, which Pallas never asks
    /// of the matrix unit.
    fn is_by_narrow_row(self, b: &Builder<'_>, lhs: Term, rhs: Term) -> bool {
        let shape = |term: Term| term.value.ty(b).shape_or_empty(b);
        matches!((self.summed, self.batch, shape(lhs), shape(rhs)), ([(1, 1)], [], [_, _], [1, _]))
            && (lhs.dtype, rhs.dtype) != (F32, F32)
    }

    fn multiply(
        self,
        b: &mut Builder<'_>,
        [lhs, rhs, sum]: [Term; 3],
        precision: ContractPrecision,
    ) -> Result<Value> {
        let rank = |term: Term| term.value.ty(b).shape_or_empty(b).len();
        let (left, right) = self.free_axes(rank(lhs), rank(rhs));
        let [left, right]: [Vec<i64>; 2] =
            [left, right].map(|axes| axes.into_iter().map(|axis| axis as i64).collect());
        let sides = |pairs: &[(usize, usize)]| -> (Vec<i64>, Vec<i64>) {
            pairs.iter().map(|&(left, right)| (left as i64, right as i64)).unzip()
        };
        let (summed, batch) = (sides(self.summed), sides(self.batch));
        // Each axis of the result, as a factor and one of that factor's axes.
        let from_lhs = batch.0.iter().chain(&left).flat_map(|&axis| [0, axis]);
        let order = from_lhs.chain(right.iter().flat_map(|&axis| [1, axis])).collect();
        let mut numbers = DotDimensionNumbersAttr::new(summed.0, summed.1, left, right, order);
        (numbers.lhs_batch_dims, numbers.rhs_batch_dims) = batch;

        let ([lhs, rhs], precision) = factors_at(b, [lhs, rhs], precision)?;
        let mut product = mosaic::matmul(lhs, rhs, sum.value).dimension_numbers(numbers);
        if let Some(precision) = precision {
            product = product.precision(precision);
        }
        product.build(b)
    }
}

/// The factors and the precision that an op gets. A precision is only for two `f32` factors, so one
/// narrow factor is widened if the other is to keep more than the bits of a `bf16`.
pub(super) fn factors_at(
    b: &mut Builder<'_>,
    factors: [Term; 2],
    precision: ContractPrecision,
) -> Result<([Value; 2], Option<ContractPrecision>)> {
    let mut values = factors.map(|factor| factor.value);
    let wide = factors.iter().filter(|factor| factor.dtype == F32).count();
    if wide == 0 || wide == 1 && precision == ContractPrecision::Bf16 {
        return Ok((values, None));
    }
    for (value, Term { dtype, .. }) in values.iter_mut().zip(factors) {
        let ty = value.ty(b).with_element(&mut **b, Type::F32)?;
        if dtype.is_integer() {
            *value = arith::sitofp(*value, ty).build(b)?;
        } else if dtype != F32 {
            *value = arith::extf(*value, ty).build(b)?;
        }
    }
    Ok((values, Some(precision)))
}

fn multiply_by_row(e: &mut Emitter<'_, '_>, matrix: Term, row: Term, sum: Term) -> Result<Term> {
    let (matrix, row) = (e.cast(matrix, sum.dtype)?, e.cast(row, sum.dtype)?);
    let products = binary(e, Binary::Mul, matrix.into(), row.into())?;
    let sums = Term { value: e.target.reduce(e, products, 1, Binary::Add)?, ..sum };
    let column = e.expand_dims(sums, 1)?;
    binary(e, Binary::Add, sum.into(), column.into())
}

/// The plain product, of matrices or of a batch of them.
pub(super) fn matmul(
    b: &mut Builder<'_>,
    lhs: Term,
    rhs: Term,
    sum: Term,
    precision: ContractPrecision,
) -> Result<Value> {
    let row = lhs.value.ty(b).shape_or_empty(b).len() - 2;
    let batch: Vec<_> = (0..row).map(|axis| (axis, axis)).collect();
    // The matrix unit can transpose its right factor as it loads it.
    let swapped: Vec<_> = (0..row).chain([row + 1, row]).map(|axis| axis as i64).collect();
    if let Some(transpose) = rhs.value.defined_by::<mosaic::TransposeOp>(b) {
        let rhs = Term { value: transpose.vector(b), ..rhs };
        let axes = Contraction { summed: &[(row + 1, row + 1)], batch: &batch };
        if transpose.permutation(b) == swapped && !axes.is_by_narrow_row(b, lhs, rhs) {
            return axes.multiply(b, [lhs, rhs, sum], precision);
        }
    }
    Contraction { summed: &[(row + 1, row)], batch: &batch }.multiply(b, [lhs, rhs, sum], precision)
}
