//! Expressions.

use std::fmt;

use smalti_ir::{Value, ensure};

use crate::elementwise::{Binary, Comparison, binary, compare};
use crate::emitter::{Term, positive_i32};
use crate::operand::ToInput;
use crate::{DType, Kernel, Operand, Shape, Target};

/// A scalar, or a block of elements, that the kernel computes.
///
/// It has Rust's operators, with Rust's meaning: `/` and `%` on integers round toward zero, and `>>`
/// keeps the sign of a signed one. A Rust number can stand on their right, and an `i64` or `f64` on
/// their left too. Comparisons are methods, since Rust's own must give a `bool`.
///
/// ```
/// # use smalti::triton::{self, *};
/// # triton::kernel(&mut smalti::context(), "k", [F32], |k, [scale]| {
/// let (rows, columns) = (k.arange(0..16).expand_dims(1), k.arange(0..32));
/// let x = (rows * 32 + columns).to(F32) * scale;
/// let lower = k.select(rows.ge(columns), 1.0 - x.exp(), 0.0);
/// assert_eq!(lower.sum(1).shape(), [16]);
/// # })?;
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
// Its methods are `#[must_use]` one by one, since the result of an atomic is often not needed.
pub struct Expr<'k, T> {
    pub(crate) k: Kernel<'k, T>,
    pub(crate) term: Term,
}

macro_rules! comparisons {
    ($($name:ident $comparison:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        #[must_use]
        pub fn $name(self, other: impl Operand<'k, T>) -> Self {
            self.k.make(|e| compare(e, Comparison::$comparison, self.input(), other.input()))
        }
    )*};
}

impl<'k, T: Target> Expr<'k, T> {
    /// The type of the elements. It means nothing once a mistake was made.
    pub fn dtype(self) -> DType {
        self.term.dtype
    }

    /// The size of each axis.
    #[track_caller]
    pub fn shape(self) -> Shape<'k> {
        self.k.measure(|e| e.shape(self.term))
    }

    /// The value in the IR, for typed builders: see [`Kernel::expr`].
    pub fn value(self) -> Value {
        self.term.value
    }

    /// The kernel that this is a part of, so that a function on expressions needs nothing else.
    pub fn kernel(self) -> Kernel<'k, T> {
        self.k
    }

    comparisons! {
        eq Eq "`==` at each element, as `BOOL`.",
        ne Ne "`!=` at each element, as `BOOL`. It holds if either side is NaN.",
        lt Lt "`<` at each element, as `BOOL`.",
        le Le "`<=` at each element, as `BOOL`.",
        gt Gt "`>` at each element, as `BOOL`.",
        ge Ge "`>=` at each element, as `BOOL`.",
    }

    /// The larger at each element. As in their Python, Triton passes over a NaN and the TPU keeps it.
    #[track_caller]
    #[must_use]
    pub fn maximum(self, other: impl Operand<'k, T>) -> Self {
        self.k.make(|e| binary(e, Binary::Max, self.input(), other.input()))
    }

    /// The smaller at each element. NaN fares as in [`Expr::maximum`].
    #[track_caller]
    #[must_use]
    pub fn minimum(self, other: impl Operand<'k, T>) -> Self {
        self.k.make(|e| binary(e, Binary::Min, self.input(), other.input()))
    }

    /// The quotient of positive integers, rounded up.
    #[track_caller]
    #[must_use]
    pub fn div_ceil(self, divisor: impl Operand<'k, T>) -> Self {
        self.k.step(|_| {
            self.dtype().check_is_loaded()?;
            ensure!(self.dtype().is_integer(), "`div_ceil` needs integers, not `{}`", self.dtype());
            Ok(())
        });
        (self + divisor - 1) / divisor
    }

    /// Promises that an integer, or a pointer's address in bytes, is a multiple of `divisor`, which
    /// lets the compiler use wide, aligned accesses. Go on with the result.
    ///
    /// The promise holds for the result alone, inside the loop or branch that makes it. Only a
    /// Triton kernel's parameter is marked for all its uses, by a promise made outside any of those.
    /// Where Triton has no way to say so little, the promise is dropped.
    #[track_caller]
    #[must_use]
    pub fn multiple_of(self, divisor: i64) -> Self {
        self.k.make(|e| {
            let divisor = positive_i32("the divisor", divisor)?;
            let is_float = e.type_of(self.value())?.element_or_self(e).is_float(e);
            ensure!(!is_float, "a `{}` cannot be promised to be a multiple", self.dtype());
            Ok(Term { value: e.target.multiple_of(e.b, self.value(), divisor)?, ..self.term })
        })
    }
}

impl<T> Clone for Expr<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Expr<'_, T> {}

impl<T> fmt::Debug for Expr<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Expr").field(&self.term.value).field(&self.term.dtype).finish()
    }
}
