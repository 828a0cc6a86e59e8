//! The parts of an op's entry by which it is known to be like an earlier op.

use smalti_ir::Result;

use super::cursor::Cursor;
use crate::format::has;

/// What an op's entry says of its signature.
#[derive(Clone, Copy)]
pub struct Head<'a> {
    pub name_index: usize,
    pub parts: u8,
    /// The attributes, the properties and the result types.
    pub shared: Cursor<'a>,
    pub shared_length: usize,
    /// A digest, so the types themselves must still be compared.
    pub operand_types: u32,
}

impl Head<'_> {
    /// All of it in one number, if it fits. That is quicker to look up than bytes far back in the file.
    #[inline]
    pub fn key(&self) -> Option<u128> {
        let name_index = u16::try_from(self.name_index).ok()?;
        if self.shared_length > 8 {
            return None;
        }
        // A leading 1 keeps the length.
        let mut key = 1;
        for &byte in &self.shared.rest()[..self.shared_length] {
            key = key << 8 | u128::from(byte);
        }
        let rest = u64::from(self.operand_types) << 24
            | u64::from(name_index) << 8
            | u64::from(self.parts);
        Some(key << 56 | u128::from(rest))
    }
}

/// The length of a list that an op leaves out when it is empty.
#[inline]
pub fn list_length(data: &mut Cursor<'_>, is_present: bool) -> Result<usize> {
    if is_present { data.count() } else { Ok(0) }
}

/// Passes over an op's attributes, properties and result types, and returns how many results it has.
#[inline]
pub fn skip_shared_parts(data: &mut Cursor<'_>, parts: u8) -> Result<usize> {
    for part in [has::ATTRIBUTES, has::PROPERTIES] {
        if parts & part != 0 {
            data.unsigned()?;
        }
    }
    let results = list_length(data, parts & has::RESULTS != 0)?;
    for _ in 0..results {
        data.unsigned()?;
    }
    Ok(results)
}
