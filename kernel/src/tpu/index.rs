//! What picks a part of a reference.

use std::ops::{Range, RangeFull};

use super::{Expr, Tpu};
use crate::Operand;
use crate::emitter::Input;

/// What is taken of one axis.
#[derive(Clone, Copy, Debug)]
pub enum Pick {
    All,
    One(Input),
    Run { start: Input, size: i64 },
}

/// `size` elements of an axis. Make one with [`slice()`].
#[derive(Clone, Copy, Debug)]
pub struct Slice<S> {
    start: S,
    size: i64,
}

/// `size` elements of an axis from `start`, which may be an expression.
pub fn slice<S>(start: S, size: i64) -> Slice<S> {
    Slice { start, size }
}

/// What to take of one axis: an integer or an expression for one element, which drops the axis, `..`
/// for all, `a..b` for a fixed range, or a [`slice()`].
pub trait Axis<'k> {
    #[doc(hidden)]
    fn pick(self) -> Pick;
}

/// An [`Axis`] for the first axis, or a tuple of them for the first few. The rest are taken whole.
pub trait Index<'k> {
    #[doc(hidden)]
    fn picks(self) -> Vec<Pick>;
}

macro_rules! single_elements {
    ($($ty:ty),*) => {$(
        impl<'k> Axis<'k> for $ty {
            fn pick(self) -> Pick {
                Pick::One(Operand::<Tpu>::input(self))
            }
        }
    )*};
}
single_elements!(Expr<'k>, i32, i64, usize);

impl Axis<'_> for RangeFull {
    fn pick(self) -> Pick {
        Pick::All
    }
}

impl Axis<'_> for Range<i64> {
    fn pick(self) -> Pick {
        slice(self.start, self.end.saturating_sub(self.start)).pick()
    }
}

impl<'k, S: Operand<'k, Tpu>> Axis<'k> for Slice<S> {
    fn pick(self) -> Pick {
        Pick::Run { start: self.start.input(), size: self.size }
    }
}

impl<'k, A: Axis<'k>> Index<'k> for A {
    fn picks(self) -> Vec<Pick> {
        vec![self.pick()]
    }
}

macro_rules! tuples {
    ($(($($axis:ident $index:tt),*))*) => {$(
        impl<'k, $($axis: Axis<'k>),*> Index<'k> for ($($axis,)*) {
            fn picks(self) -> Vec<Pick> {
                vec![$(self.$index.pick()),*]
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
