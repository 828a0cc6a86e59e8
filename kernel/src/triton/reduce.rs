//! The reductions and scans that Triton has beyond `sum`, `max` and `min`.

use smalti_dialects::triton as tt;
use smalti_ir::{Builder, Result, Value, ensure};

use super::lowering::combine;
use super::{Expr, Triton};
use crate::dtype::Class;
use crate::elementwise::{Binary, Comparison, binary, compare, select};
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, I32, Operand};

impl<'k> Expr<'k> {
    /// The index of the largest element along `axis`, as `i32`. Of several, it is the first. If there
    /// is a NaN, it can be any.
    #[track_caller]
    #[must_use]
    pub fn argmax(self, axis: usize) -> Self {
        self.max_with_index(axis).1
    }

    /// As [`argmax`](Self::argmax), for the smallest.
    #[track_caller]
    #[must_use]
    pub fn argmin(self, axis: usize) -> Self {
        self.min_with_index(axis).1
    }

    /// The largest element along `axis` and its [index](Self::argmax), from one reduction.
    #[track_caller]
    #[must_use]
    pub fn max_with_index(self, axis: usize) -> (Self, Self) {
        self.best_with_index(Comparison::Gt, axis)
    }

    /// The smallest element along `axis` and its [index](Self::argmin), from one reduction.
    #[track_caller]
    #[must_use]
    pub fn min_with_index(self, axis: usize) -> (Self, Self) {
        self.best_with_index(Comparison::Lt, axis)
    }

    #[track_caller]
    fn best_with_index(self, beats: Comparison, axis: usize) -> (Self, Self) {
        let indices = self.positions(axis).broadcast_to(self.shape());
        let results = self.k.step(|e| {
            let dtype = self.dtype();
            ensure!(
                dtype.class() != Class::Pointer,
                "pointers cannot be compared; compare their offsets"
            );
            dtype.check_has_arithmetic()?;
            let keep_better = |b: &mut Builder<'_>, pairs: &[Value]| {
                let [x, y] = [0, 2].map(|at| Term { value: pairs[at], dtype }.into());
                let [i, j] = [1, 3].map(|at| Term { value: pairs[at], dtype: I32 }.into());
                better(&mut Emitter { b, target: &Triton }, beats, (x, i), (y, j))
            };
            let sources = [self.value(), indices.value()];
            let op = tt::reduce(&sources, axis as i32, keep_better).build(e)?;
            let results: Vec<_> = op.results(e).collect();
            Ok((Term { value: results[0], dtype }, Term { value: results[1], dtype: I32 }))
        });
        let (value, index) = results.unzip();
        (self.k.wrap(value), self.k.wrap(index))
    }

    /// The exclusive or of the integers or booleans along `axis`.
    #[track_caller]
    #[must_use]
    pub fn xor_sum(self, axis: usize) -> Self {
        self.reduce_bits(Binary::BitXor, axis)
    }

    /// The or of the integers or booleans along `axis`.
    #[track_caller]
    #[must_use]
    pub fn reduce_or(self, axis: usize) -> Self {
        self.reduce_bits(Binary::BitOr, axis)
    }

    #[track_caller]
    fn reduce_bits(self, by: Binary, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let dtype = self.dtype();
            ensure!(
                dtype.is_integer() || dtype == BOOL,
                "`{}` does not apply to `{dtype}`",
                by.spelling()
            );
            Ok(Term { value: e.target.reduce(e, self.term, axis, by)?, dtype })
        })
    }

    /// The sum of each element and all those before it along `axis`, in the type of a [`sum`](Self::sum).
    #[track_caller]
    #[must_use]
    pub fn cumsum(self, axis: usize) -> Self {
        self.scan_by(Binary::Add, axis)
    }

    /// As [`cumsum`](Self::cumsum), for the product.
    #[track_caller]
    #[must_use]
    pub fn cumprod(self, axis: usize) -> Self {
        self.scan_by(Binary::Mul, axis)
    }

    #[track_caller]
    fn scan_by(self, by: Binary, axis: usize) -> Self {
        let wide = self.widened_for_sum().term;
        self.k.make(|e| {
            e.check_axis(wide, axis)?;
            let body = |b: &mut Builder<'_>, pair: &[Value]| combine(b, by, wide, pair);
            let op = tt::scan(&[wide.value], axis as i32, body).build(e)?;
            Ok(Term { value: op.required(e, op.results(e).next()), ..wide })
        })
    }

    /// `exp` of each element, scaled to a sum of 1 along `axis`. That of a narrower float is computed
    /// in `f32`, and rounded once.
    #[track_caller]
    #[must_use]
    pub fn softmax(self, axis: usize) -> Self {
        self.k.step(|_| crate::math::check_float("softmax", self.dtype()));
        let x = self.to(self.dtype().at_least_32_bits());
        let weights = (x - x.max(axis).expand_dims(axis)).exp();
        (weights / weights.sum(axis).expand_dims(axis)).to(self.dtype())
    }

    /// For each integer from 0 up to `bins`, how many elements equal it, as `i32`. `bins` must be a
    /// power of two, and the elements integers of up to 32 bits. Those in no bin are not counted.
    #[track_caller]
    #[must_use]
    pub fn histogram(self, bins: i64) -> Self {
        self.count_into(bins, None)
    }

    /// The [`histogram`](Self::histogram) of the elements under `mask`.
    #[track_caller]
    #[must_use]
    pub fn histogram_masked(self, bins: i64, mask: impl Operand<'k, Triton>) -> Self {
        let mask = self.k.full(self.shape(), mask, BOOL);
        self.count_into(bins, Some(mask.flatten().value()))
    }

    #[track_caller]
    fn count_into(self, bins: i64, mask: Option<Value>) -> Self {
        let dtype = self.dtype();
        self.k.step(|_| {
            ensure!(
                dtype.is_integer() && dtype.width() <= 32,
                "a histogram counts integers of up to 32 bits, not `{dtype}`"
            );
            Ok(())
        });
        let elements = self.to(I32).flatten();
        self.k.make(|e| {
            let ty = e.make_type(&[bins], I32)?;
            let value = tt::histogram(elements.value(), ty).mask(mask).build(e)?;
            Ok(Term { value, dtype: I32 })
        })
    }
}

/// Of two elements with their indices, the one that `beats` the other, or on a tie the earlier.
fn better(
    e: &mut Emitter<'_, '_>,
    beats: Comparison,
    (x, i): (Input, Input),
    (y, j): (Input, Input),
) -> Result<Vec<Value>> {
    let (is_tie, is_earlier) =
        (compare(e, Comparison::Eq, x, y)?, compare(e, Comparison::Lt, i, j)?);
    let wins_tie = binary(e, Binary::BitAnd, is_tie.into(), is_earlier.into())?;
    let is_better = compare(e, beats, x, y)?;
    let wins = binary(e, Binary::BitOr, is_better.into(), wins_tie.into())?.into();
    Ok(vec![select(e, wins, x, y)?.value, select(e, wins, i, j)?.value])
}
