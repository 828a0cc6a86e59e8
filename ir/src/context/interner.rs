//! Uniquing of types, attributes, locations and affine expressions.

use std::hash::Hash;

use indexmap::IndexMap;

use crate::{Result, limits};

/// What an interned entity amounts to with all its parts. Parts are shared, so these sums are the
/// only cheap way to know that printing will end, and within the stack.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    /// Counted in location levels, of which a type or attribute level is worth several.
    depth: u16,
    size: u32,
    /// About how long the text is. It saturates.
    pub bytes: u32,
    /// Whether the entity or a part of it may print through an alias.
    pub aliased: bool,
}

impl Extent {
    pub const EMPTY: Self = Self { depth: 0, size: 0, bytes: 0, aliased: false };

    /// That of a constant, such as `i32` or `unit`.
    pub const WORD: Self = Self { bytes: 4, ..Self::EMPTY };

    /// Adds a sibling part.
    pub fn add(&mut self, part: Self) {
        self.depth = self.depth.max(part.depth);
        self.size = self.size.saturating_add(part.size);
        self.bytes = self.bytes.saturating_add(part.bytes);
        self.aliased |= part.aliased;
    }

    /// Accounts for inline data, so that sharing a large blob many times counts as large.
    pub fn add_bytes(&mut self, bytes: usize) {
        let [size, bytes] = [bytes / 128, bytes].map(|each| each.try_into().unwrap_or(u32::MAX));
        self.add(Self { size, bytes, ..Self::EMPTY });
    }

    /// This extent without its text, for a part that prints as an alias.
    pub fn unwritten(self) -> Self {
        Self { bytes: 0, ..self }
    }

    /// The extent of a type, attribute or expression that has these parts.
    pub fn nested(self) -> Result<Self> {
        self.deepened((limits::LOCATION_DEPTH / limits::ATTRIBUTE_DEPTH) as u16)
    }

    /// The extent of a location that has these parts.
    pub fn nested_in_location(self) -> Result<Self> {
        Self { aliased: true, ..self }.deepened(1)
    }

    fn deepened(self, levels: u16) -> Result<Self> {
        let depth = self.depth + levels;
        if usize::from(depth) > limits::LOCATION_DEPTH {
            return Err(limits::attributes_too_deep());
        }
        crate::ensure_limit!(
            (self.size as usize) < limits::EXPANDED_SIZE,
            "too large once its shared parts are written out: the limit is {} parts",
            limits::EXPANDED_SIZE,
        );
        Ok(Self { depth, size: self.size + 1, bytes: self.bytes.saturating_add(4), ..self })
    }
}

/// Gives equal keys the same index, and keeps facts derived from each key.
pub(crate) struct Interner<K, Facts = Extent>(IndexMap<K, Facts, foldhash::fast::RandomState>);

impl<K: Hash + Eq, Facts: Copy> Interner<K, Facts> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(IndexMap::with_capacity_and_hasher(capacity, Default::default()))
    }

    pub fn reserve(&mut self, count: usize) {
        self.0.reserve(count);
    }

    #[inline]
    pub fn find<Q: Hash + indexmap::Equivalent<K> + ?Sized>(&self, key: &Q) -> Option<usize> {
        self.0.get_index_of(key)
    }

    pub fn insert(&mut self, key: K, facts: Facts) -> usize {
        self.0.insert_full(key, facts).0
    }

    #[inline]
    pub fn key(&self, index: usize) -> &K {
        self.0.get_index(index).expect("the handle belongs to another context").0
    }

    #[inline]
    pub fn facts(&self, index: usize) -> Facts {
        self.0[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, &Facts)> {
        self.0.iter()
    }

    pub fn facts_mut(&mut self) -> impl Iterator<Item = &mut Facts> {
        self.0.values_mut()
    }
}
