//! Putting text together quickly.

use super::id_map::IdMap;

/// The longest spelling worth caching.
pub(super) const LONGEST_CACHED: usize = 1 << 10;

/// The text that is yet to be handed on.
#[derive(Default)]
pub(super) struct Buffer(pub Vec<u8>);

impl Buffer {
    /// Most tokens are a few bytes long, and a copy of a known size needs no call.
    #[inline]
    pub fn push(&mut self, bytes: &[u8]) {
        match *bytes {
            [] => {}
            [byte] => self.0.push(byte),
            [first, second] => self.0.extend_from_slice(&[first, second]),
            [first, second, third] => self.0.extend_from_slice(&[first, second, third]),
            _ => self.0.extend_from_slice(bytes),
        }
    }

    /// Copying a fixed size and cutting it back is quicker than a call that copies `length` bytes.
    #[inline]
    fn push_start_of<const N: usize>(&mut self, bytes: [u8; N], length: usize) {
        let end = self.0.len() + length;
        self.0.extend_from_slice(&bytes);
        self.0.truncate(end);
    }

    #[inline]
    pub fn push_number(&mut self, number: u32) {
        if number >= 100_000_000 {
            return self.push(itoa::Buffer::new().format(number).as_bytes());
        }
        // Up to eight digits are gathered in one word, with the first in its lowest byte.
        let (mut rest, mut digits, mut length) = (number, 0u64, 0);
        while rest > 0 || length == 0 {
            digits = digits << 8 | u64::from(b'0' + (rest % 10) as u8);
            rest /= 10;
            length += 1;
        }
        self.push_start_of(digits.to_le_bytes(), length);
    }

    #[inline]
    pub fn start_line(&mut self, indentation: usize) {
        self.0.push(b'\n');
        match indentation {
            ..=16 => self.push_start_of([b' '; 16], indentation),
            _ => self.0.resize(self.0.len() + indentation, b' '),
        }
    }
}

/// Caches the text of each type or attribute, by its index, since few of them make up most of a file.
///
/// Invariant: within one printing, a type or an attribute is spelled the same wherever it stands.
pub(super) struct SpellingCache {
    text: Vec<u8>,
    /// Where each spelling starts and ends in `text`.
    ranges: IdMap<(u32, u32)>,
}

impl SpellingCache {
    pub fn new(is_whole_file: bool) -> Self {
        let ranges = if is_whole_file { IdMap::dense(0) } else { IdMap::sparse() };
        Self { text: Vec::new(), ranges }
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&[u8]> {
        let (start, end) = self.ranges.get(index);
        if start < end { Some(&self.text[start as usize..end as usize]) } else { None }
    }

    pub fn insert(&mut self, index: usize, spelling: &[u8]) {
        let Ok(end) = u32::try_from(self.text.len() + spelling.len()) else { return };
        if spelling.len() <= LONGEST_CACHED {
            self.ranges.set(index, (self.text.len() as u32, end));
            self.text.extend_from_slice(spelling);
        }
    }
}
