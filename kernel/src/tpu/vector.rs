//! What only the TPU does with vectors.

use std::ops::Range;

use smalti_dialects::tpu::{self as mosaic, ReductionKind};
use smalti_dialects::vector;
use smalti_ir::{Number, Result, Signed, Value, ensure};

use super::{Core, Expr, Kernel, Tpu};
use crate::emitter::{Emitter, Input, Term};
use crate::operand::ToInput;
use crate::shape::check_axis;
use crate::{BF16, BOOL, I32, Operand, U16};

impl<'k> Kernel<'k> {
    /// In each element, its own index along `axis`, as `i32`.
    #[track_caller]
    #[must_use]
    pub fn iota(self, shape: impl AsRef<[i64]>, axis: usize) -> Expr<'k> {
        self.make(|e| {
            let shape = shape.as_ref();
            check_axis(shape, axis)?;
            let ty = e.make_type(shape, I32)?;
            let value = if let (&[size], Core::Tensor) = (shape, self.target().core) {
                // A TensorCore counts only in two axes or more.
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
    #[must_use]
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
    #[must_use]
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

    /// The scalar at `position`. A number narrower than 32 bits is widened first.
    #[track_caller]
    #[must_use]
    pub fn element(self, position: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| {
            let (position, shape) = (position.as_ref(), e.shape(self.term)?);
            let is_inside = position.iter().zip(&shape).all(|(at, &size)| (0..size).contains(at));
            ensure!(
                !shape.is_empty() && position.len() == shape.len() && is_inside,
                "the shape {shape:?} has no element {position:?}"
            );
            let dtype = self.dtype().at_least_32_bits();
            let wide = e.cast(self.term, if dtype == BOOL { I32 } else { dtype })?;
            // Mosaic extracts only the first element of a vector.
            let ones = vec![1; shape.len()];
            let one = vector::extract_strided_slice(wide.value, position, &ones, &ones).build(e)?;
            let value = vector::extract(one, &vec![0; shape.len()]).build(e)?;
            e.cast(Term { value, ..wide }, dtype)
        })
    }

    /// The elements moved `shift` places on along `axis`. Those at the end come round to the front.
    /// A Rust number may be negative, but an expression must not be.
    #[track_caller]
    #[must_use]
    pub fn roll(self, shift: impl Operand<'k, Tpu>, axis: usize) -> Self {
        self.k.make(|e| {
            let shift = shift_along(e, self.term, shift.input(), axis)?;
            let rolled = mosaic::dynamic_rotate(self.value(), shift, Signed(axis as i32));
            Ok(Term { value: rolled.build(e)?, ..self.term })
        })
    }

    /// As [`roll`](Self::roll), but the slice `j` along `stride_axis` moves `j * stride` places more.
    #[track_caller]
    #[must_use]
    pub fn roll_strided(
        self,
        shift: impl Operand<'k, Tpu>,
        axis: usize,
        stride: i64,
        stride_axis: usize,
    ) -> Self {
        self.k.make(|e| {
            let shift = shift_along(e, self.term, shift.input(), axis)?;
            e.check_axis(self.term, stride_axis)?;
            let stride = stride.rem_euclid(e.shape(self.term)?[axis]);
            I32.check_holds(stride.into())?;
            let rolled = mosaic::dynamic_rotate(self.value(), shift, Signed(axis as i32))
                .stride(Signed(stride as i32))
                .stride_dimension(Signed(stride_axis as i32));
            Ok(Term { value: rolled.build(e)?, ..self.term })
        })
    }

    /// For each of `indices`, the element at that index along `axis`, and at its own place along the
    /// others. A TensorCore does this along the last two axes.
    #[track_caller]
    #[must_use]
    pub fn take_along_axis(self, indices: Self, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            e.type_of(indices.value())?;
            let dtype = indices.dtype();
            ensure!(dtype.is_integer(), "the indices must be integers, but are `{dtype}`");
            let taken =
                mosaic::dynamic_gather(self.value(), indices.value(), &[axis as i32]).build(e)?;
            Ok(Term { value: taken, ..self.term })
        })
    }

    /// The index of the first largest `F32` or `BF16` along `axis`, which the result lacks, as `I32`.
    #[track_caller]
    #[must_use]
    pub fn argmax(self, axis: usize) -> Self {
        self.k.make(|e| index_of(e, self.term, axis, ReductionKind::ArgMax))
    }

    /// As [`argmax`](Self::argmax), for the smallest.
    #[track_caller]
    #[must_use]
    pub fn argmin(self, axis: usize) -> Self {
        self.k.make(|e| index_of(e, self.term, axis, ReductionKind::ArgMin))
    }
}

fn shift_along(e: &mut Emitter<'_, '_>, source: Term, shift: Input, axis: usize) -> Result<Value> {
    e.check_axis(source, axis)?;
    let size = i128::from(e.shape(source)?[axis]);
    let shift = match shift {
        Input::Literal(Number::Integer(shift), dtype) => {
            Input::Literal(shift.rem_euclid(size).into(), dtype)
        }
        shift => shift,
    };
    Ok(e.coerce(shift, I32, &[])?.value)
}

fn index_of(
    e: &mut Emitter<'_, '_>,
    source: Term,
    axis: usize,
    kind: ReductionKind,
) -> Result<Term> {
    e.check_axis(source, axis)?;
    let mut shape = e.shape(source)?;
    shape.remove(axis);
    // Mosaic finds an index only in two axes or more.
    let (source, axis) =
        if shape.is_empty() { (e.expand_dims(source, 0)?, 1) } else { (source, axis) };
    let found = mosaic::reduce_index(source.value, axis as i32, kind).build(e)?;
    let dtype = if source.dtype == BF16 { U16 } else { I32 };
    let found = e.cast(Term { value: found, dtype }, I32)?.value;
    let value = if shape.is_empty() {
        vector::extract(found, &[0, 0]).build(e)?
    } else {
        let ty = e.make_type(&shape, I32)?;
        mosaic::reshape(found, ty).build(e)?
    };
    Ok(Term { value, dtype: I32 })
}
