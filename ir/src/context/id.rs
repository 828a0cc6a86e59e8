//! How a debug build catches a handle that is used with another context than its own.
//!
//! There, each context draws an id, and its ops, blocks, regions, values, types and attributes carry it.
//! In other builds the id has no size, and its check is empty.

use std::fmt;

use super::handle::Handle;
use crate::{Op, Value};

/// Which context a handle belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ContextId(#[cfg(debug_assertions)] u32);

impl ContextId {
    /// That of a handle which is not checked, or which means the same everywhere, as `Type::I32` does.
    pub const ANY: Self = Self(
        #[cfg(debug_assertions)]
        0,
    );

    /// An id for a new context. It is random because a counter would be global state.
    pub(crate) fn new() -> Self {
        Self(
            #[cfg(debug_assertions)]
            (std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) as u32 | 1),
        )
    }

    #[inline(always)]
    #[cfg_attr(not(debug_assertions), expect(unused_variables))]
    fn of(handle: impl Handle) -> Self {
        Self(
            #[cfg(debug_assertions)]
            handle.context().0,
        )
    }

    /// That of `op`, for a side table that holds no context.
    #[inline]
    pub fn of_op(op: Op) -> Self {
        Self::of(op)
    }

    /// That of `value`.
    #[inline]
    pub fn of_value(value: Value) -> Self {
        Self::of(value)
    }

    /// Panics, in a debug build, if `handle` belongs to another context.
    #[inline(always)]
    #[cfg_attr(not(debug_assertions), expect(unused_variables))]
    pub(crate) fn check(self, handle: impl Handle) {
        #[cfg(debug_assertions)]
        {
            let owner = handle.context().0;
            assert!(owner == self.0 || owner == 0, "{handle:?} belongs to another context");
        }
    }

    /// The same check for a side table, where `handle` has the id `owner`. [`Self::ANY`] admits all.
    #[inline]
    pub fn check_owner(self, owner: Self, handle: impl fmt::Debug) {
        assert!(
            self == owner || self == Self::ANY || owner == Self::ANY,
            "{handle:?} belongs to another context"
        );
    }
}
