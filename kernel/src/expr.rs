//! Expressions, and what can stand in for one.

use std::fmt;

use smalti_ir::{Number, Value, ensure};

use crate::elementwise::{Binary, Comparison, binary, compare};
use crate::emitter::{Input, Term};
use crate::{BOOL, DType, F32, I32, I64, Kernel, Target};

/// A scalar, or a block of elements, that the kernel computes.
///
/// It has Rust's operators, with Rust's meaning: `/` and `%` on integers round toward zero, and `>>`
/// keeps the sign of a signed one. A Rust number can stand on their right, and an `i64` or `f64` on
/// their left too. Comparisons are methods, since Rust's own must give a `bool`.
#[must_use]
pub struct Expr<'k, T> {
    pub(crate) k: Kernel<'k, T>,
    pub(crate) term: Term,
}

/// An [`Expr`], or a Rust number or `bool`.
pub trait Operand<'k, T>: Copy {
    #[doc(hidden)]
    fn input(self) -> Input;
}

impl<'k, T> Operand<'k, T> for Expr<'k, T> {
    fn input(self) -> Input {
        self.term.into()
    }
}

macro_rules! literals {
    ($($rust:ty => $dtype:ident),*) => {$(
        impl<T> Operand<'_, T> for $rust {
            fn input(self) -> Input {
                let number = Number::from(self);
                Input::Literal(number, if $dtype.check_holds(number).is_ok() { $dtype } else { I64 })
            }
        }
    )*};
}
literals!(bool => BOOL, i32 => I32, i64 => I32, u32 => I32, u64 => I32, usize => I32, f32 => F32, f64 => F32);

/// One [`Operand`] for each axis, as a tuple or an array.
pub trait Operands<'k, T>: Copy {
    #[doc(hidden)]
    fn inputs(self) -> Vec<Input>;
}

impl<'k, T, A: Operand<'k, T>, const N: usize> Operands<'k, T> for [A; N] {
    fn inputs(self) -> Vec<Input> {
        self.map(A::input).into()
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<'k, T, $($part: Operand<'k, T>),*> Operands<'k, T> for ($($part,)*) {
            fn inputs(self) -> Vec<Input> {
                vec![$(self.$index.input()),*]
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));

macro_rules! comparisons {
    ($($name:ident $comparison:ident $doc:literal,)*) => {$(
        #[doc = $doc]
        #[track_caller]
        pub fn $name(self, other: impl Operand<'k, T>) -> Self {
            self.k.make(|e| compare(e, Comparison::$comparison, self.input(), other.input()))
        }
    )*};
}

impl<'k, T: Target> Expr<'k, T> {
    /// The type of the elements.
    pub fn dtype(self) -> DType {
        self.term.dtype
    }

    /// The size of each axis. A scalar has none, and neither has anything once a mistake was made.
    #[track_caller]
    pub fn shape(self) -> Vec<i64> {
        self.k.step(|e| e.shape(self.term)).unwrap_or_default()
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
        eq Eq "`==`",
        ne Ne "`!=`, which holds if either side is NaN.",
        lt Lt "`<`",
        le Le "`<=`",
        gt Gt "`>`",
        ge Ge "`>=`",
    }

    /// The larger at each element. As in their Python, Triton passes over a NaN and the TPU keeps it.
    #[track_caller]
    pub fn maximum(self, other: impl Operand<'k, T>) -> Self {
        self.k.make(|e| binary(e, Binary::Max, self.input(), other.input()))
    }

    /// The smaller at each element. NaN fares as in [`Expr::maximum`].
    #[track_caller]
    pub fn minimum(self, other: impl Operand<'k, T>) -> Self {
        self.k.make(|e| binary(e, Binary::Min, self.input(), other.input()))
    }

    /// The quotient of positive integers, rounded up.
    #[track_caller]
    pub fn div_ceil(self, divisor: impl Operand<'k, T>) -> Self {
        self.k.step(|_| {
            ensure!(self.dtype().is_integer(), "`div_ceil` needs integers, not `{}`", self.dtype());
            Ok(())
        });
        (self + divisor - 1) / divisor
    }

    /// Promises that an integer, or a pointer's address in bytes, is a multiple of `divisor`, which
    /// lets the compiler use wide, aligned accesses. Go on with the result.
    #[track_caller]
    pub fn multiple_of(self, divisor: i32) -> Self {
        self.k.make(|e| {
            ensure!(divisor > 0, "the divisor must be positive, but is {divisor}");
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
