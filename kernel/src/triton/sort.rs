//! Sorting, by Batcher's bitonic network.
//!
//! The network only ever sorts integers upwards. Floats, and the other direction, are turned into
//! such keys first. So the result holds the very elements that went in, NaNs and signed zeros too.

use smalti_ir::ensure;

use super::Expr;
use super::arrange::signed_like;
use crate::DType;
use crate::dtype::Class;

#[derive(Clone, Copy, PartialEq)]
enum Order {
    Ascending,
    Descending,
}

impl Expr<'_> {
    /// The elements from the smallest to the largest along `axis`. Floats are ordered as by
    /// `f32::total_cmp`: -0 comes before 0, and a NaN lies beyond the infinity of its sign.
    #[track_caller]
    #[must_use]
    pub fn sort(self, axis: usize) -> Self {
        self.first_in(Order::Ascending, self.shape()[axis], axis)
    }

    /// As [`sort`](Self::sort), from the largest to the smallest.
    #[track_caller]
    #[must_use]
    pub fn sort_descending(self, axis: usize) -> Self {
        self.first_in(Order::Descending, self.shape()[axis], axis)
    }

    /// The `count` largest elements along `axis`, the largest first. `count` must be a power of two.
    #[track_caller]
    #[must_use]
    pub fn topk(self, count: i64, axis: usize) -> Self {
        self.first_in(Order::Descending, count, axis)
    }

    /// The `count` smallest elements along `axis`, the smallest first.
    #[track_caller]
    #[must_use]
    pub fn bottomk(self, count: i64, axis: usize) -> Self {
        self.first_in(Order::Ascending, count, axis)
    }

    /// [`sort`](Self::sort) in far fewer steps, for elements that first rise and then fall along
    /// `axis`, or first fall and then rise.
    #[track_caller]
    #[must_use]
    pub fn bitonic_merge(self, axis: usize) -> Self {
        self.merged_in(Order::Ascending, axis)
    }

    /// As [`bitonic_merge`](Self::bitonic_merge), from the largest to the smallest.
    #[track_caller]
    #[must_use]
    pub fn bitonic_merge_descending(self, axis: usize) -> Self {
        self.merged_in(Order::Descending, axis)
    }

    #[track_caller]
    fn merged_in(self, order: Order, axis: usize) -> Self {
        self.keys(order).merge_runs(self.shape()[axis], axis).elements(order, self.dtype())
    }

    #[track_caller]
    fn first_in(self, order: Order, count: i64, axis: usize) -> Self {
        let size = self.shape()[axis];
        let checked = self.k.step(|_| {
            ensure!(
                (1..=size).contains(&count) && count.count_ones() == 1,
                "the count must be a power of two up to {size}, but is {count}"
            );
            Ok(())
        });
        if checked.is_none() {
            return self;
        }
        // Sorts runs of `count` keys, upwards and downwards in turn.
        let mut keys = self.keys(order);
        for level in 1..=count.ilog2() {
            keys = keys.merge_runs(1 << level, axis);
        }
        // Of a rising run and the falling one beside it, the smaller at each place are the smaller
        // half of both. They rise and then fall, so one merge sorts them.
        let mut shape = self.shape().as_ref().to_vec();
        for _ in count.ilog2()..size.ilog2() {
            shape[axis] /= 2;
            keys = keys.in_pairs(axis, count).min(1).reshape(&shape).merge_runs(count, axis);
        }
        keys.elements(order, self.dtype())
    }

    /// Sorts each bitonic run of `length` keys: the first upwards, the second downwards, and so on.
    #[track_caller]
    fn merge_runs(mut self, length: i64, axis: usize) -> Self {
        let positions = self.positions(axis);
        let is_falling = (positions & length).ne(0);
        for level in (0..length.ilog2()).rev() {
            let distance = 1i64 << level;
            let partners = self.partners(axis, distance);
            let wants_larger = (positions & distance).ne(0) ^ is_falling;
            self = self.k.select(self.lt(partners) ^ wants_larger, self, partners);
        }
        self
    }

    /// Integers that rise where the elements are in `order`.
    #[track_caller]
    fn keys(self, order: Order) -> Self {
        let dtype = self.dtype();
        let is_float = dtype.class() == Class::Float;
        self.k.step(|_| {
            ensure!(
                is_float || dtype.is_integer(),
                "only numbers can be sorted, not `{dtype}`; convert it with `.to(…)`"
            );
            Ok(())
        });
        let keys =
            if is_float { self.bitcast(signed_like(dtype)).mirror_negatives() } else { self };
        if order == Order::Descending { !keys } else { keys }
    }

    /// Undoes [`keys`](Self::keys).
    #[track_caller]
    fn elements(self, order: Order, dtype: DType) -> Self {
        let keys = if order == Order::Descending { !self } else { self };
        if dtype.class() == Class::Float { keys.mirror_negatives().bitcast(dtype) } else { keys }
    }

    /// Inverts all but the sign of each negative integer, since a negative float's bits rise as the
    /// float falls.
    #[track_caller]
    fn mirror_negatives(self) -> Self {
        let width = self.dtype().width();
        self ^ ((self >> (width - 1)) & (i64::MAX >> (64 - width)))
    }
}
