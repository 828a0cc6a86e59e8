//! Reading the format's primitives from a stretch of the file.
//!
//! Invariant: `offset` counts from the start of the file, and never passes the end of the stretch. So
//! errors and padding are right in any section.

use std::fmt::Display;

use smalti_ir::{Diagnostic, Result};

use crate::format::{PADDING, section};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    /// The file, up to the end of the stretch.
    bytes: &'a [u8],
    pub offset: usize,
}

#[cold]
pub fn error_at(offset: usize, message: impl Display) -> Diagnostic {
    Diagnostic::new(format_args!("at byte {offset} of the bytecode: {message}"))
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0 }
    }

    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.bytes[self.offset..]
    }

    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        error_at(self.offset, message)
    }

    #[cold]
    fn cut_short(&self, wanted: u64) -> Diagnostic {
        let left = self.rest().len();
        self.error(format_args!(
            "the data is cut short: it needs {wanted} more bytes, but has {left}"
        ))
    }

    pub fn expect_end(&self, what: &str) -> Result<()> {
        match self.rest().len() {
            0 => Ok(()),
            left => Err(self.error(format_args!("{what} has {left} bytes too many"))),
        }
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        let &byte = self.bytes.get(self.offset).ok_or_else(|| self.cut_short(1))?;
        self.offset += 1;
        Ok(byte)
    }

    /// Splits off the next `length` bytes.
    pub fn take(&mut self, length: u64) -> Result<Self> {
        if length > self.rest().len() as u64 {
            return Err(self.cut_short(length));
        }
        let (offset, end) = (self.offset, self.offset + length as usize);
        self.offset = end;
        Ok(Self { bytes: &self.bytes[..end], offset })
    }

    /// A length, and that many bytes.
    pub fn blob(&mut self) -> Result<Self> {
        let length = self.unsigned()?;
        self.take(length)
    }

    /// The zeros at the low end of the first byte count the bytes that follow it.
    #[inline]
    pub fn unsigned(&mut self) -> Result<u64> {
        let first = self.byte()?;
        if first & 1 == 1 {
            Ok(u64::from(first >> 1))
        } else if first & 2 == 2 {
            Ok(u64::from(self.byte()?) << 6 | u64::from(first >> 2))
        } else {
            self.long_unsigned(first)
        }
    }

    #[inline(never)]
    fn long_unsigned(&mut self, first: u8) -> Result<u64> {
        let more = first.trailing_zeros();
        let bytes = self.take(more.into())?.rest();
        let high = bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte));
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// The sign is in the lowest bit, so that small negative numbers are short.
    pub fn signed(&mut self) -> Result<i64> {
        self.unsigned().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    /// A number, and the flag in its lowest bit.
    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.unsigned().map(|value| (value >> 1, value & 1 == 1))
    }

    pub fn u32(&mut self) -> Result<u32> {
        let start = self.offset;
        let value = self.unsigned()?;
        value
            .try_into()
            .map_err(|_| error_at(start, format_args!("{value} does not fit in 32 bits")))
    }

    /// The number of items that follow, each of a byte or more.
    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.unsigned()?;
        self.check_count(count)
    }

    #[inline]
    pub fn check_count(&self, count: u64) -> Result<usize> {
        if count > self.rest().len() as u64 {
            Err(self.cut_short(count))
        } else {
            Ok(count as usize)
        }
    }

    /// A position in a table of `length` entries.
    #[inline]
    pub fn index(&mut self, length: usize, noun: &str) -> Result<usize> {
        let index = self.unsigned()?;
        self.check_index(index, length, noun)
    }

    #[inline]
    pub fn check_index(&self, index: u64, length: usize, noun: &str) -> Result<usize> {
        if index < length as u64 {
            return Ok(index as usize);
        }
        Err(self.no_such(noun, index, length))
    }

    #[cold]
    fn no_such(&self, noun: &str, index: u64, length: usize) -> Diagnostic {
        self.error(format_args!("there is no {noun} #{index}, since there are only {length}"))
    }

    pub fn alignment(&mut self) -> Result<u32> {
        match self.u32()? {
            alignment if alignment.is_power_of_two() => Ok(alignment),
            other => Err(self.error(format_args!("the alignment {other} is not a power of two"))),
        }
    }

    pub fn skip_padding(&mut self, alignment: u32) -> Result<()> {
        while !self.offset.is_multiple_of(alignment as usize) {
            if self.byte()? != PADDING {
                return Err(error_at(self.offset - 1, "expected padding"));
            }
        }
        Ok(())
    }

    /// A section's id, and its content.
    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, length) = (self.byte()?, self.unsigned()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.alignment()?;
            self.skip_padding(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.take(length)?))
    }

    pub fn expect_section(&mut self, wanted: u8) -> Result<Self> {
        let start = self.offset;
        match self.section()? {
            (id, content) if id == wanted => Ok(content),
            (id, _) => {
                Err(error_at(start, format_args!("expected section {wanted}, but found {id}")))
            }
        }
    }
}
