//! Writing the format's primitives.

use crate::format::{PADDING, section};

#[derive(Default)]
pub struct Bytes(pub Vec<u8>);

impl Bytes {
    #[inline]
    pub fn byte(&mut self, byte: u8) {
        self.0.push(byte);
    }

    /// The zeros at the low end of the first byte count the bytes that follow it.
    #[inline]
    pub fn unsigned(&mut self, value: u64) {
        if value < 1 << 7 {
            self.byte((value as u8) << 1 | 1);
        } else if value < 1 << 14 {
            self.0.extend_from_slice(&((value as u16) << 2 | 2).to_le_bytes());
        } else {
            self.long_unsigned(value);
        }
    }

    #[inline(never)]
    fn long_unsigned(&mut self, value: u64) {
        let length = (u64::BITS - value.leading_zeros()).div_ceil(7);
        if length > 8 {
            self.byte(0);
            return self.0.extend_from_slice(&value.to_le_bytes());
        }
        let end = self.0.len() + length as usize;
        self.0.extend_from_slice(&((value << 1 | 1) << (length - 1)).to_le_bytes());
        self.0.truncate(end);
    }

    #[inline]
    pub fn count(&mut self, count: usize) {
        self.unsigned(count as u64);
    }

    /// The sign goes in the lowest bit, so that small negative numbers are short.
    pub fn signed(&mut self, value: i64) {
        self.unsigned((value << 1 ^ value >> 63).cast_unsigned());
    }

    #[inline]
    pub fn flagged(&mut self, value: usize, flag: bool) {
        self.unsigned((value as u64) << 1 | u64::from(flag));
    }

    pub fn blob(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.0.extend_from_slice(bytes);
    }

    pub fn pad(&mut self, alignment: u32) {
        self.0.resize(self.0.len().next_multiple_of(alignment as usize), PADDING);
    }

    pub fn section(&mut self, id: u8, content: &Self) {
        self.aligned_section(id, content, 1);
    }

    /// Like [`Self::section`], but the larger buffer takes in the smaller, which spares its memory.
    pub fn with_last_section(mut self, id: u8, mut content: Self) -> Self {
        if content.0.len() <= self.0.len() {
            self.section(id, &content);
            return self;
        }
        self.byte(id);
        self.count(content.0.len());
        content.0.splice(..0, self.0);
        content
    }

    pub fn aligned_section(&mut self, id: u8, content: &Self, alignment: u32) {
        self.byte(if alignment > 1 { id | section::ALIGNED } else { id });
        self.count(content.0.len());
        if alignment > 1 {
            self.unsigned(alignment.into());
            self.pad(alignment);
        }
        self.0.extend_from_slice(&content.0);
    }

    /// Makes a section of all that was written from `start` on.
    pub fn wrap_in_section(&mut self, id: u8, start: usize) {
        let mut header = Self(vec![id]);
        header.count(self.0.len() - start);
        self.0.splice(start..start, header.0);
    }

    /// Writes each run of items of one dialect: the dialect, the count and the items.
    pub fn groups<T>(&mut self, items: &[(usize, T)], mut write: impl FnMut(&mut Self, &T)) {
        for group in items.chunk_by(|a, b| a.0 == b.0) {
            self.count(group[0].0);
            self.count(group.len());
            for (_, item) in group {
                write(self, item);
            }
        }
    }
}
