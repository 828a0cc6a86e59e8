//! How a debug build catches a handle that is used with another context than its own.
//!
//! There, each context draws an id, and its ops, blocks, regions, values, types and attributes carry it.
//! In other builds the id has no size, and its check is empty.

/// Which context a handle belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ContextId(#[cfg(debug_assertions)] u32);

impl ContextId {
    /// That of a handle which is not checked, or which means the same everywhere, as `Type::I32` does.
    pub const ANY: Self = Self(
        #[cfg(debug_assertions)]
        0,
    );

    /// An id for a new context. It is random because a counter would be global state.
    pub fn new() -> Self {
        Self(
            #[cfg(debug_assertions)]
            (std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) as u32 | 1),
        )
    }

    /// Panics, in a debug build, if `handle` belongs to another context.
    #[inline(always)]
    #[cfg_attr(not(debug_assertions), expect(unused_variables))]
    pub fn check(self, handle: impl super::handle::Handle) {
        #[cfg(debug_assertions)]
        {
            let owner = handle.context().0;
            assert!(owner == self.0 || owner == 0, "{handle:?} belongs to another context");
        }
    }
}
