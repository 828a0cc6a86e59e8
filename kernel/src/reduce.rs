//! Reductions along an axis.

use smalti_ir::ensure;

use crate::dtype::Class;
use crate::elementwise::Binary;
use crate::emitter::Term;
use crate::{Expr, Target};

impl<T: Target> Expr<'_, T> {
    /// The sum along `axis`, which the result lacks. Integers of under 32 bits are widened to 32
    /// first, as in Triton and JAX. The result keeps any other type. Triton adds narrow floats in
    /// that type too, while the TPU adds them in `f32` and rounds once, each as its Python does.
    #[track_caller]
    #[must_use]
    pub fn sum(self, axis: usize) -> Self {
        self.widened_for_sum().reduce_by(Binary::Add, axis)
    }

    /// The largest element along `axis`, which the result lacks. The larger of two is
    /// [`maximum`](Self::maximum).
    #[track_caller]
    #[must_use]
    pub fn max(self, axis: usize) -> Self {
        self.reduce_by(Binary::Max, axis)
    }

    /// The smallest element along `axis`, which the result lacks. The smaller of two is
    /// [`minimum`](Self::minimum).
    #[track_caller]
    #[must_use]
    pub fn min(self, axis: usize) -> Self {
        self.reduce_by(Binary::Min, axis)
    }

    #[track_caller]
    pub(crate) fn widened_for_sum(self) -> Self {
        let dtype = self.dtype();
        if dtype.is_integer() { self.to(dtype.at_least_32_bits()) } else { self }
    }

    #[track_caller]
    fn reduce_by(self, by: Binary, axis: usize) -> Self {
        self.k.make(|e| {
            let dtype = self.dtype();
            dtype.check_is_loaded()?;
            e.check_axis(self.term, axis)?;
            ensure!(
                dtype.is_integer() || dtype.class() == Class::Float,
                "only numbers can be reduced, not `{dtype}`; convert it with `.to(…)`"
            );
            dtype.check_has_arithmetic()?;
            let wide = e.cast(self.term, e.target.reduction_dtype(dtype, by))?;
            let value = e.target.reduce(e, wide, axis, by)?;
            e.cast(Term { value, ..wide }, dtype)
        })
    }
}
