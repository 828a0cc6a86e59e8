//! Recognising text that was parsed before.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::word::{Word, starts_with};

/// The longest text worth remembering.
const LONGEST: usize = 512;
/// What expands to more than this is read each time, so that each use counts against the file's allowance.
pub(super) const MOST_EXPANDED: usize = 2 * LONGEST;
/// The most texts that are kept under one key.
const MOST_ALIKE: usize = 8;

/// What bracketed pieces of text were parsed as. A kernel spells the same few types and dictionaries
/// over and over, and nothing that comes later can change what one means.
///
/// The key is the text up to the first closing bracket, which is found without looking at nesting.
/// No balanced text is the start of another, so one that the input starts with is the whole of it.
pub(super) struct Memo<'a, T> {
    closing: u8,
    parsed: HashMap<Word<'a>, Alike<'a, T>>,
}

type Alike<'a, T> = SmallVec<[(&'a [u8], T); 1]>;

impl<'a, T: Copy> Memo<'a, T> {
    pub fn new(closing: u8) -> Self {
        Self { closing, parsed: HashMap::default() }
    }

    #[inline]
    fn key(&self, text: &'a [u8]) -> Option<Word<'a>> {
        memchr::memchr(self.closing, &text[..text.len().min(LONGEST)]).map(|end| Word(&text[..end]))
    }

    /// What `input` starts with, and its length.
    #[inline]
    pub fn recognize(&self, input: &'a [u8]) -> Option<(T, usize)> {
        let alike = self.parsed.get(&self.key(input)?)?;
        alike
            .iter()
            .find(|(text, _)| starts_with(input, text))
            .map(|&(text, value)| (value, text.len()))
    }

    pub fn remember(&mut self, text: &'a [u8], value: T, expanded_bytes: usize) {
        let suitable = text.len() <= LONGEST
            && expanded_bytes <= MOST_EXPANDED
            && text.last() == Some(&self.closing)
            && !text.contains(&b'\n');
        if let Some(key) = self.key(text).filter(|_| suitable) {
            let alike = self.parsed.entry(key).or_default();
            alike.truncate(MOST_ALIKE - 1);
            alike.insert(0, (text, value));
        }
    }
}
