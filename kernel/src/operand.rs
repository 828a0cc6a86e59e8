//! What can stand in for an expression.

use smalti_ir::Number;

use crate::emitter::Input;
use crate::{BOOL, Expr, F32, I32, I64};

/// An [`Expr`], or a Rust number or `bool`. This trait is sealed.
///
/// A number takes the type of the expression that it meets. If it meets none, an integer is `I32`,
/// or `I64` if it needs the room, and a float is `F32`.
#[expect(private_bounds)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither an expression of this kernel nor a number that it takes",
    note = "if this is a `Ref`, a `.load()` is missing"
)]
pub trait Operand<'k, T>: Copy + ToInput {}

/// One [`Operand`] for each axis, as an array, a slice, or a tuple of two to five. This trait is sealed.
#[expect(private_bounds)]
pub trait Operands<'k, T>: Copy + ToInputs {}

pub(crate) trait ToInput {
    fn input(self) -> Input;
}

pub(crate) trait ToInputs {
    fn inputs(self) -> Vec<Input>;
}

impl<'k, T> Operand<'k, T> for Expr<'k, T> {}

impl<T> ToInput for Expr<'_, T> {
    fn input(self) -> Input {
        self.term.into()
    }
}

macro_rules! literals {
    ($($rust:ty => $dtype:ident),*) => {$(
        impl<T> Operand<'_, T> for $rust {}

        impl ToInput for $rust {
            fn input(self) -> Input {
                let number = Number::from(self);
                Input::Literal(number, if $dtype.check_holds(number).is_ok() { $dtype } else { I64 })
            }
        }
    )*};
}
literals!(bool => BOOL, i32 => I32, i64 => I32, u32 => I32, u64 => I32, usize => I32, f32 => F32, f64 => F32);

impl<'k, T, A: Operand<'k, T>, const N: usize> Operands<'k, T> for [A; N] {}

impl<A: ToInput, const N: usize> ToInputs for [A; N] {
    fn inputs(self) -> Vec<Input> {
        self.map(A::input).into()
    }
}

impl<'k, T, A: Operand<'k, T>> Operands<'k, T> for &[A] {}

impl<A: ToInput + Copy> ToInputs for &[A] {
    fn inputs(self) -> Vec<Input> {
        self.iter().map(|each| each.input()).collect()
    }
}

macro_rules! tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        impl<'k, T, $($part: Operand<'k, T>),*> Operands<'k, T> for ($($part,)*) {}

        impl<$($part: ToInput),*> ToInputs for ($($part,)*) {
            fn inputs(self) -> Vec<Input> {
                vec![$(self.$index.input()),*]
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
