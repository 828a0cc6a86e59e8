//! What changes an expression's shape: views, reductions and matrix products.

use smalti_ir::{Result, ensure};

use crate::dtype::Class;
use crate::elementwise::Binary;
use crate::emitter::{Emitter, Input, Term};
use crate::{Expr, F32, F64, I32, Operand, Target};

impl<'k, T: Target> Expr<'k, T> {
    /// With a new axis of size 1 at `axis`. Python's `x[:, None]` is `x.expand_dims(1)`.
    #[track_caller]
    pub fn expand_dims(self, axis: usize) -> Self {
        self.k.make(|e| e.expand_dims(self.term, axis))
    }

    /// Repeated along new leading axes, and along its own of size 1.
    #[track_caller]
    pub fn broadcast_to(self, shape: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| e.broadcast(self.term, shape.as_ref()))
    }

    /// The same elements in row-major order, under another shape.
    #[track_caller]
    pub fn reshape(self, shape: impl AsRef<[i64]>) -> Self {
        self.k.make(|e| {
            let (from, to) = (e.shape(self.term)?, shape.as_ref());
            let ty = e.make_type(to, self.dtype())?;
            ensure!(
                !to.is_empty() && ty.element_count(e) == self.value().ty(e).element_count(e),
                "the shape {from:?} cannot be reshaped to {to:?}"
            );
            Ok(Term { value: e.target.reshape(e.b, self.value(), ty)?, ..self.term })
        })
    }

    /// With the axes in another order: axis `i` of the result is axis `order[i]` of this.
    #[track_caller]
    pub fn permute(self, order: impl AsRef<[usize]>) -> Self {
        self.k.make(|e| permute(e, self.term, order.as_ref()))
    }

    /// With the last two axes swapped.
    #[track_caller]
    pub fn transpose(self) -> Self {
        self.k.make(|e| {
            let shape = e.shape(self.term)?;
            let rank = shape.len();
            ensure!(rank >= 2, "transposing needs two axes, but the shape is {shape:?}");
            permute(e, self.term, &(0..rank - 2).chain([rank - 1, rank - 2]).collect::<Vec<_>>())
        })
    }

    /// The sum along `axis`, which the result lacks. It is computed in the elements' own type.
    #[track_caller]
    pub fn sum(self, axis: usize) -> Self {
        self.reduce_by(Binary::Add, axis)
    }

    /// The largest element along `axis`, which the result lacks.
    #[track_caller]
    pub fn max(self, axis: usize) -> Self {
        self.reduce_by(Binary::Max, axis)
    }

    /// The smallest element along `axis`, which the result lacks.
    #[track_caller]
    pub fn min(self, axis: usize) -> Self {
        self.reduce_by(Binary::Min, axis)
    }

    #[track_caller]
    fn reduce_by(self, by: Binary, axis: usize) -> Self {
        self.k.make(|e| {
            e.check_axis(self.term, axis)?;
            let dtype = self.dtype();
            ensure!(
                dtype.is_integer() || dtype.class() == Class::Float,
                "only numbers can be reduced, not `{dtype}`; convert it with `.to(…)`"
            );
            dtype.check_has_arithmetic()?;
            Ok(Term { value: e.target.reduce(e, self.term, axis, by)?, dtype })
        })
    }

    /// The matrix product, summed in `f32`, or `i32` for integers and `f64` for `f64`. A third axis in
    /// front is a batch. `f32` operands keep their full precision; `dot_with` trades that for speed.
    /// Triton's compiler may abort on a summed axis below 16, or on integers other than `i8`.
    #[track_caller]
    pub fn dot(self, rhs: Self) -> Self {
        self.dot_add(rhs, 0)
    }

    /// `sum + self.dot(rhs)` as one op, in the type of `sum`.
    #[track_caller]
    pub fn dot_add(self, rhs: Self, sum: impl Operand<'k, T>) -> Self {
        self.k.make(|e| {
            let sum = accumulator(e, self.term, rhs.term, sum.input())?;
            Ok(Term { value: e.target.dot(e.b, self.term, rhs.term, sum)?, ..sum })
        })
    }
}

fn permute(e: &mut Emitter<'_, '_>, term: Term, order: &[usize]) -> Result<Term> {
    let shape = e.shape(term)?;
    ensure!(
        order.len() == shape.len() && (0..shape.len()).all(|axis| order.contains(&axis)),
        "{order:?} is not an order of the axes of {shape:?}"
    );
    Ok(Term { value: e.target.transpose(e.b, term.value, order)?, ..term })
}

/// Checks the factors of a matrix product, and gives `sum` the shape of its result.
pub(crate) fn accumulator(
    e: &mut Emitter<'_, '_>,
    lhs: Term,
    rhs: Term,
    sum: Input,
) -> Result<Term> {
    let (a, b) = (e.shape(lhs)?, e.shape(rhs)?);
    let rank = a.len();
    ensure!(
        (rank == 2 || rank == 3)
            && b.len() == rank
            && a[..rank - 2] == b[..rank - 2]
            && a[rank - 1] == b[rank - 2],
        "matrices of the shapes {a:?} and {b:?} cannot be multiplied"
    );
    let are_small_floats = lhs.dtype.is_tiny_float() && rhs.dtype.is_tiny_float();
    ensure!(
        lhs.dtype == rhs.dtype || are_small_floats,
        "the factors must have one type, but are `{}` and `{}`; convert one with `.to(…)`",
        lhs.dtype,
        rhs.dtype
    );
    ensure!(
        matches!(lhs.dtype.class(), Class::Float | Class::Signed),
        "the factors must be floats or signed integers, but are `{}`",
        lhs.dtype
    );
    let dtype = match sum {
        Input::Term(sum) => sum.dtype,
        Input::Literal(..) if lhs.dtype.is_integer() => I32,
        Input::Literal(..) if lhs.dtype == F64 => F64,
        Input::Literal(..) => F32,
    };
    ensure!(
        dtype.class() == lhs.dtype.class(),
        "`{}` products cannot be summed in `{dtype}`",
        lhs.dtype
    );
    e.coerce(sum, dtype, &[&a[..rank - 1], &b[rank - 1..]].concat())
}
