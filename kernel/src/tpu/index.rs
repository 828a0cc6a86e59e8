//! What picks a part of a reference.

use std::ops::{Range, RangeFull};

use super::{Expr, Tpu};
use crate::Operand;
use crate::emitter::Input;
use crate::operand::ToInput;

/// What is taken of one axis.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pick {
    All,
    One(Input),
    Run { start: Input, size: i64, stride: i64, length: Option<Input> },
}

/// `size` elements of an axis. Make one with [`slice()`].
#[derive(Clone, Copy, Debug)]
pub struct Slice<S> {
    start: S,
    size: i64,
    stride: i64,
    length: Option<Input>,
}

/// `size` elements of an axis from `start`, which may be an expression.
pub fn slice<S>(start: S, size: i64) -> Slice<S> {
    Slice { start, size, stride: 1, length: None }
}

impl<S> Slice<S> {
    /// With its elements `stride` apart. Such a part can be loaded and stored, but not copied.
    #[must_use]
    pub fn strided(self, stride: i64) -> Self {
        Self { stride, ..self }
    }

    /// Only its first `length` elements, which may be an expression and must not exceed the size.
    /// Such a part can only be copied, to or from one that is limited alike.
    #[must_use]
    pub fn limited_to<'k>(self, length: impl Operand<'k, Tpu>) -> Self {
        Self { length: Some(length.input()), ..self }
    }
}

/// What to take of one axis: an integer or an expression for one element, which drops the axis, `..`
/// for all, `a..b` for a fixed range, or a [`slice()`]. This trait is sealed.
#[expect(private_bounds)]
pub trait AxisIndex<'k>: ToPick {}

/// An [`AxisIndex`] for the first axis, a tuple of them for the first two to five, or a slice of
/// them. The rest are taken whole. This trait is sealed.
#[expect(private_bounds)]
pub trait Indices<'k>: ToPicks {}

pub(super) trait ToPick {
    fn pick(self) -> Pick;
}

pub(super) trait ToPicks {
    fn picks(self) -> Vec<Pick>;
}

macro_rules! single_elements {
    ($($ty:ty),*) => {$(
        impl<'k> AxisIndex<'k> for $ty {}

        impl<'k> ToPick for $ty {
            fn pick(self) -> Pick {
                Pick::One(self.input())
            }
        }
    )*};
}
single_elements!(Expr<'k>, i32, i64, usize);

impl AxisIndex<'_> for RangeFull {}

impl ToPick for RangeFull {
    fn pick(self) -> Pick {
        Pick::All
    }
}

impl AxisIndex<'_> for Range<i64> {}

impl ToPick for Range<i64> {
    fn pick(self) -> Pick {
        slice(self.start, self.end.saturating_sub(self.start)).pick()
    }
}

impl<'k, S: Operand<'k, Tpu>> AxisIndex<'k> for Slice<S> {}

impl<S: ToInput> ToPick for Slice<S> {
    fn pick(self) -> Pick {
        let Self { start, size, stride, length } = self;
        Pick::Run { start: start.input(), size, stride, length }
    }
}

impl<'k, A: AxisIndex<'k>> Indices<'k> for A {}

impl<A: ToPick> ToPicks for A {
    fn picks(self) -> Vec<Pick> {
        vec![self.pick()]
    }
}

impl<'k, A: AxisIndex<'k> + Copy> Indices<'k> for &[A] {}

impl<A: ToPick + Copy> ToPicks for &[A] {
    fn picks(self) -> Vec<Pick> {
        self.iter().map(|each| each.pick()).collect()
    }
}

macro_rules! tuples {
    ($(($($axis:ident $index:tt),*))*) => {$(
        impl<'k, $($axis: AxisIndex<'k>),*> Indices<'k> for ($($axis,)*) {}

        impl<$($axis: ToPick),*> ToPicks for ($($axis,)*) {
            fn picks(self) -> Vec<Pick> {
                vec![$(self.$index.pick()),*]
            }
        }
    )*};
}
tuples!((A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) (A 0, B 1, C 2, D 3, E 4));
