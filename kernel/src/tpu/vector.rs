//! What only the TPU does with vectors.

use std::ops::Range;

use smalti_dialects::tpu::{self as mosaic, ContractPrecision};
use smalti_dialects::vector;
use smalti_ir::{Number, Signed, ensure};

use super::lowering::matmul;
use super::{Expr, Kernel, Tpu};
use crate::emitter::{Input, Term};
use crate::operand::ToInput;
use crate::shape::check_axis;
use crate::{I32, Operand};

impl<'k> Kernel<'k> {
    /// In each element, its own index along `axis`, as `i32`.
    #[track_caller]
    pub fn iota(self, shape: impl AsRef<[i64]>, axis: usize) -> Expr<'k> {
        self.make(|e| {
            let shape = shape.as_ref();
            check_axis(shape, axis)?;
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
    pub fn slice(self, range: Range<i64>, axis: usize) -> Self {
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
        self.dot_by(rhs, sum.input(), |e, sum| matmul(e, self.term, rhs.term, sum, precision))
    }
}
