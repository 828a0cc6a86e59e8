//! Matrix products.

use smalti_ir::{Result, Value, ensure};

use crate::dtype::Class;
use crate::emitter::{Emitter, Input, Term};
use crate::{DType, Expr, F32, F64, I32, Operand, Target};

impl<'k, T: Target> Expr<'k, T> {
    /// The matrix product, summed in `f32`, or `i32` for integers and `f64` for `f64`. A third axis in
    /// front is a batch. `f32` operands keep their full precision; `dot_with` trades that for speed.
    ///
    /// On the TPU the factors may differ in type, and their sum is `f32` if either is a float.
    ///
    /// Triton takes no integers but `i8`. Its summed axis must hold 32 bytes, as 16 `f16`s do, except
    /// for `f32` at full precision. There, `sum + a.dot(b)` becomes one op, except for 8-bit floats.
    #[track_caller]
    #[must_use]
    pub fn dot(self, rhs: Self) -> Self {
        self.dot_add(rhs, 0)
    }

    /// `sum + self.dot(rhs)` as one op, in the type of `sum`. That must be the type that
    /// [`dot`](Self::dot) sums in. Triton can also sum `f16` and 8-bit floats in `f16`.
    #[track_caller]
    #[must_use]
    pub fn dot_add(self, rhs: Self, sum: impl Operand<'k, T>) -> Self {
        self.dot_by(rhs, sum.input(), |e, sum| e.target.dot(e.b, self.term, rhs.term, sum))
    }

    /// Checks the factors, and has `multiply` add their product to `sum`.
    #[track_caller]
    pub(crate) fn dot_by(
        self,
        rhs: Self,
        sum: Input,
        multiply: impl FnOnce(&mut Emitter<'_, 'k>, Term) -> Result<Value>,
    ) -> Self {
        self.k.make(|e| {
            let sum = accumulator(e, self.term, rhs.term, sum)?;
            Ok(Term { value: multiply(e, sum)?, ..sum })
        })
    }
}

/// Checks the factors of a matrix product, and gives `sum` the shape of its result.
fn accumulator(e: &mut Emitter<'_, '_>, lhs: Term, rhs: Term, sum: Input) -> Result<Term> {
    for dtype in [lhs.dtype, rhs.dtype, sum.dtype()] {
        dtype.check_is_loaded()?;
    }
    let (a, b) = (e.shape(lhs)?, e.shape(rhs)?);
    let rank = a.len();
    ensure!(
        (rank == 2 || rank == 3)
            && b.len() == rank
            && a[..rank - 2] == b[..rank - 2]
            && a[rank - 1] == b[rank - 2],
        "matrices of the shapes {a:?} and {b:?} cannot be multiplied"
    );
    let dtype = sum_dtype(e, lhs, rhs, sum)?;
    e.coerce(sum, dtype, &[&a[..rank - 1], &b[rank - 1..]].concat())
}

/// Checks the types of the factors, and gives the type in which their products are summed.
pub(crate) fn sum_dtype(e: &Emitter<'_, '_>, lhs: Term, rhs: Term, sum: Input) -> Result<DType> {
    let (lhs, rhs) = (lhs.dtype, rhs.dtype);
    let are_small_floats = lhs.is_tiny_float() && rhs.is_tiny_float();
    ensure!(
        lhs == rhs || are_small_floats || e.target.multiplies_mixed_types(),
        "the factors must have one type, but are `{lhs}` and `{rhs}`; convert one with `.to(…)`"
    );
    for factor in [lhs, rhs] {
        ensure!(
            matches!(factor.class(), Class::Float | Class::Signed),
            "the factors must be floats or signed integers, but are `{factor}`"
        );
    }
    // A float times an integer is a float.
    let product = if lhs.is_integer() { rhs } else { lhs };
    let dtype = match sum {
        Input::Term(sum) => sum.dtype,
        Input::Literal(..) if product.is_integer() => I32,
        Input::Literal(..) if product == F64 => F64,
        Input::Literal(..) => F32,
    };
    ensure!(dtype.class() == product.class(), "`{product}` products cannot be summed in `{dtype}`");
    Ok(dtype)
}
