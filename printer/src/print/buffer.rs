//! Putting text together quickly.

use super::id_map::IdMap;

/// The longest spelling worth caching.
pub(super) const LONGEST_CACHED: usize = 1 << 10;

/// Where a piece lies in a text that holds many.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub start: u32,
    pub length: u32,
}

impl Part {
    /// Adds `piece` to `text`, which must stay below 4 GiB.
    pub fn append(text: &mut Vec<u8>, piece: &[u8]) -> Self {
        let part = Self { start: text.len() as u32, length: piece.len() as u32 };
        text.extend_from_slice(piece);
        part
    }
}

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

    /// Pushes a part of `text`. It is quicker than [`Self::push`], since it may read past that part.
    #[inline]
    pub fn push_part(&mut self, text: &[u8], part: Part) {
        let (onward, length) = (&text[part.start as usize..], part.length as usize);
        match onward.first_chunk::<32>() {
            Some(&chunk) if length <= 32 => self.push_start_of(chunk, length),
            _ => self.0.extend_from_slice(&onward[..length]),
        }
    }

    #[inline]
    pub fn push_number(&mut self, number: u32) {
        if number >= 10_000 {
            return self.push_long_number(number);
        }
        // Without a branch on the number of digits, which is hard to predict.
        let digits = four_digits(number);
        let zeros = ((digits ^ ZEROS).trailing_zeros() / 8).min(3);
        self.push_start_of((digits >> (8 * zeros)).to_le_bytes(), 4 - zeros as usize);
    }

    #[inline(never)]
    fn push_long_number(&mut self, number: u32) {
        self.push_number(number / 10_000);
        self.0.extend_from_slice(&four_digits(number % 10_000).to_le_bytes());
    }

    #[inline]
    pub fn start_line(&mut self, indentation: usize) {
        self.0.push(b'\n');
        match indentation {
            ..=32 => self.push_start_of([b' '; 32], indentation),
            _ => self.0.resize(self.0.len() + indentation, b' '),
        }
    }
}

const ZEROS: u32 = u32::from_le_bytes(*b"0000");

/// The text of a number below 10,000, with its first digit in the lowest byte.
#[inline]
fn four_digits(number: u32) -> u32 {
    let (high, low) = (number / 100, number % 100);
    ZEROS | (high / 10) | (high % 10) << 8 | (low / 10) << 16 | (low % 10) << 24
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
