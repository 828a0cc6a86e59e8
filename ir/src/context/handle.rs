//! Handles, and the arenas they index.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use super::ContextId;

/// A position in an [`Arena`] or an [`Interner`](super::interner::Interner).
pub(crate) trait Handle: Copy + fmt::Debug {
    fn from_index(context: ContextId, index: usize) -> Self;
    fn to_index(self) -> usize;
    #[cfg(debug_assertions)]
    fn context(self) -> ContextId;
}

/// Declares a four-byte handle whose `Option` is four bytes too. A debug build adds a [`ContextId`].
macro_rules! handle {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(std::num::NonZeroU32, $crate::context::ContextId);

        impl $name {
            #[inline]
            pub(crate) const fn at(context: $crate::context::ContextId, index: usize) -> Self {
                assert!(index < i32::MAX as usize, "a context holds under 2^31 entities of a kind");
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32), context)
            }

            /// A small number that no other handle of this kind has in the same context, for use
            /// in side tables. Handles are ordered by it, which is the order in which they were made.
            #[inline]
            $visibility const fn id(self) -> usize {
                self.0.get() as usize - 1
            }
        }

        impl $crate::context::handle::Handle for $name {
            #[inline]
            fn from_index(context: $crate::context::ContextId, index: usize) -> Self {
                Self::at(context, index)
            }

            #[inline]
            fn to_index(self) -> usize {
                self.id()
            }

            #[cfg(debug_assertions)]
            fn context(self) -> $crate::context::ContextId {
                self.1
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}({})", stringify!($name), self.id())
            }
        }
    };
}
pub(crate) use handle;

/// Records that are only ever appended, so that a handle never comes to mean another record.
pub(crate) struct Arena<H, T> {
    records: Vec<T>,
    context: ContextId,
    handle: PhantomData<H>,
}

impl<H, T> Default for Arena<H, T> {
    fn default() -> Self {
        Self::new(ContextId::ANY)
    }
}

impl<H, T> Arena<H, T> {
    pub fn new(context: ContextId) -> Self {
        Self { records: Vec::new(), context, handle: PhantomData }
    }
}

impl<H: Handle, T> Arena<H, T> {
    /// The handle that the next `push` returns.
    #[inline]
    pub fn next_handle(&self) -> H {
        H::from_index(self.context, self.records.len())
    }

    #[inline]
    pub fn push(&mut self, record: T) -> H {
        let handle = self.next_handle();
        self.records.push(record);
        handle
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (H, &T)> {
        let records = self.records.iter().enumerate();
        records.map(|(index, record)| (H::from_index(self.context, index), record))
    }

    pub fn reserve(&mut self, count: usize) {
        self.records.reserve(count);
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.records.iter_mut()
    }
}

impl<H: Handle, T> Index<H> for Arena<H, T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: H) -> &T {
        self.context.check(handle);
        &self.records[handle.to_index()]
    }
}

impl<H: Handle, T> IndexMut<H> for Arena<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
        self.context.check(handle);
        &mut self.records[handle.to_index()]
    }
}

/// A run of entries in a pool.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    #[inline]
    pub fn new(start: usize, len: usize) -> Self {
        assert!(start + len < i32::MAX as usize, "a context's pools hold under 2^31 entries");
        Self { start: start as u32, len: len as u32 }
    }

    #[inline]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

#[cold]
#[track_caller]
pub(crate) fn stale(handle: impl fmt::Debug) -> ! {
    panic!("{handle:?} is used after it was erased")
}
