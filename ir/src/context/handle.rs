//! Handles, and the arenas they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A position in an [`Arena`].
pub(crate) trait Handle: Copy {
    fn from_index(index: usize) -> Self;
    fn to_index(self) -> usize;
}

/// Declares a four-byte handle whose `Option` is four bytes too.
macro_rules! handle {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline]
            pub(crate) const fn at(index: usize) -> Self {
                assert!(index < i32::MAX as usize, "a context holds under 2^31 entities of a kind");
                Self(std::num::NonZeroU32::MIN.saturating_add(index as u32))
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
            fn from_index(index: usize) -> Self {
                Self::at(index)
            }

            #[inline]
            fn to_index(self) -> usize {
                self.id()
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
    handle: PhantomData<H>,
}

impl<H, T> Default for Arena<H, T> {
    fn default() -> Self {
        Self { records: Vec::new(), handle: PhantomData }
    }
}

impl<H: Handle, T> Arena<H, T> {
    /// The handle that the next `push` returns.
    #[inline]
    pub fn next_handle(&self) -> H {
        H::from_index(self.records.len())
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
}

impl<H: Handle, T> Index<H> for Arena<H, T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: H) -> &T {
        &self.records[handle.to_index()]
    }
}

impl<H: Handle, T> IndexMut<H> for Arena<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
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
pub(crate) fn stale(handle: impl std::fmt::Debug) -> ! {
    panic!("{handle:?} is used after it was erased")
}
