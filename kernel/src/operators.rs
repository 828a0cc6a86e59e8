//! Rust's operators on expressions.

use std::ops;

use crate::elementwise::{Binary, binary, invert, negate};
use crate::operand::ToInput;
use crate::{Expr, Operand, Target};

/// Only one integer and one float type can stand on the left: with more, Rust could not tell the
/// type of `(1.0 - x)` soon enough to call a method on it.
macro_rules! operators {
    ($($operator:ident $method:ident $assign:ident $assign_method:ident $($left:ty)*;)*) => {$(
        impl<'k, T: Target, R: Operand<'k, T>> ops::$operator<R> for Expr<'k, T> {
            type Output = Self;

            #[track_caller]
            fn $method(self, rhs: R) -> Self {
                self.k.make(|e| binary(e, Binary::$operator, self.input(), rhs.input()))
            }
        }

        impl<'k, T: Target, R: Operand<'k, T>> ops::$assign<R> for Expr<'k, T> {
            #[track_caller]
            fn $assign_method(&mut self, rhs: R) {
                *self = ops::$operator::$method(*self, rhs);
            }
        }

        $(impl<'k, T: Target> ops::$operator<Expr<'k, T>> for $left {
            type Output = Expr<'k, T>;

            #[track_caller]
            fn $method(self, rhs: Expr<'k, T>) -> Expr<'k, T> {
                rhs.k.make(|e| binary(e, Binary::$operator, self.input(), rhs.input()))
            }
        })*
    )*};
}
operators! {
    Add add AddAssign add_assign i64 f64;
    Sub sub SubAssign sub_assign i64 f64;
    Mul mul MulAssign mul_assign i64 f64;
    Div div DivAssign div_assign i64 f64;
    Rem rem RemAssign rem_assign i64 f64;
    BitAnd bitand BitAndAssign bitand_assign i64;
    BitOr bitor BitOrAssign bitor_assign i64;
    BitXor bitxor BitXorAssign bitxor_assign i64;
    Shl shl ShlAssign shl_assign i64;
    Shr shr ShrAssign shr_assign i64;
}

impl<T: Target> ops::Neg for Expr<'_, T> {
    type Output = Self;

    #[track_caller]
    fn neg(self) -> Self {
        self.k.make(|e| negate(e, self.term))
    }
}

impl<T: Target> ops::Not for Expr<'_, T> {
    type Output = Self;

    #[track_caller]
    fn not(self) -> Self {
        self.k.make(|e| invert(e, self.term))
    }
}

/// Rust would only say that a `Ref` cannot be added. These impls never apply, and make it say why.
#[cfg(feature = "tpu")]
mod unloaded {
    use std::ops;

    use crate::tpu::{Expr, Ref};

    #[diagnostic::on_unimplemented(
        message = "a `Ref` is memory, and has no arithmetic",
        label = "is a `.load()` missing?"
    )]
    pub trait NeedsLoad {}

    macro_rules! operators {
        ($($operator:ident $method:ident)*) => {$(
            #[doc(hidden)]
            impl<'k, R: NeedsLoad> ops::$operator<R> for Ref<'k> {
                type Output = Expr<'k>;

                fn $method(self, _: R) -> Expr<'k> {
                    unreachable!("no type has the trait `NeedsLoad`")
                }
            }
        )*};
    }
    operators!(Add add Sub sub Mul mul Div div);
}
