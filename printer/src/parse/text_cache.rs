//! Caches what pieces of text were parsed as. A kernel spells the same few types and dictionaries over
//! and over.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::word::{Word, starts_with};

/// The longest text worth caching.
pub(super) const MAX_LENGTH: usize = 512;
/// What expands to more than this is read each time, so that each use counts against the file's allowance.
pub(super) const MAX_EXPANDED_BYTES: usize = 2 * MAX_LENGTH;
const MAX_ENTRIES_PER_KEY: usize = 8;

/// A cache for text that ends with a closing bracket. The key is the text up to the first such bracket,
/// which is found without looking at nesting.
///
/// Invariant: an entry holds all the text that the parser looked at, so input that starts with that
/// text parses the same. Aliases cannot be redefined, so nothing that comes later changes its meaning.
pub(super) struct TextCache<'a, T> {
    closing: u8,
    entries: HashMap<Word<'a>, SmallVec<[Entry<'a, T>; 1]>>,
}

struct Entry<'a, T> {
    /// The text that was parsed, and then any that the parser may have peeked at.
    seen: &'a [u8],
    /// How much of it was parsed.
    length: usize,
    value: T,
}

impl<'a, T: Copy> TextCache<'a, T> {
    pub fn new(closing: u8) -> Self {
        Self { closing, entries: HashMap::default() }
    }

    #[inline]
    fn key(&self, text: &'a [u8]) -> Option<Word<'a>> {
        let end = memchr::memchr(self.closing, &text[..text.len().min(MAX_LENGTH)])?;
        Some(Word(&text[..end]))
    }

    /// What `input` starts with, and its length.
    #[inline]
    pub fn get(&self, input: &'a [u8]) -> Option<(T, usize)> {
        let entries = self.entries.get(&self.key(input)?)?;
        let entry = entries.iter().find(|entry| starts_with(input, entry.seen))?;
        Some((entry.value, entry.length))
    }

    /// Notes that the first `length` bytes of `seen` were parsed as `value`.
    pub fn insert(&mut self, seen: &'a [u8], length: usize, value: T, expanded_bytes: usize) {
        let parsed = &seen[..length];
        // A hit steps over the text at once, and would not count its lines.
        let is_cacheable = seen.len() <= MAX_LENGTH
            && expanded_bytes <= MAX_EXPANDED_BYTES
            && parsed.last() == Some(&self.closing)
            && !parsed.contains(&b'\n');
        if is_cacheable && let Some(key) = self.key(parsed) {
            let entries = self.entries.entry(key).or_default();
            entries.truncate(MAX_ENTRIES_PER_KEY - 1);
            entries.insert(0, Entry { seen, length, value });
        }
    }
}
