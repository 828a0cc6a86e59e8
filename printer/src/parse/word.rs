//! Comparing short pieces of text without a call to `memcmp`, which costs more than they do.

use std::hash::{Hash, Hasher};

/// A piece of the text, as the key of a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a>(pub &'a [u8]);

impl Hash for Word<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.0);
    }
}

impl PartialEq for Word<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && starts_with(self.0, other.0)
    }
}

impl Eq for Word<'_> {}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn starts_with(text: &[u8], prefix: &[u8]) -> bool {
    /// Two chunks, which may overlap, cover up to twice their size.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn ends_match<const N: usize>(a: &[u8], b: &[u8]) -> bool {
        a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
    }
    let Some(text) = text.get(..prefix.len()) else { return false };
    match prefix.len() {
        0 => true,
        1 => text[0] == prefix[0],
        2..4 => ends_match::<2>(text, prefix),
        4..8 => ends_match::<4>(text, prefix),
        8..16 => ends_match::<8>(text, prefix),
        16..=32 => ends_match::<16>(text, prefix),
        _ => text == prefix,
    }
}
