//! The properties of ops, from their declarations.

use smalti_ir::spec::OpSpec;
use smalti_ir::{Attr, Context, Dictionary, IntoAttr, Result};

use super::cursor::Cursor;
use super::tables::{OpEntry, Tables};
use crate::format::{Slot, property_layout};

/// An optional attribute that is not there.
const ABSENT: u8 = 1;

impl Tables<'_> {
    /// The property slots that the entry at `index` stands for in an `op`.
    pub fn decode_properties(
        &mut self,
        cx: &mut Context,
        op: OpEntry,
        index: usize,
    ) -> Result<Box<[Option<Attr>]>> {
        let data = &mut self.properties[index].clone();
        let slots = match (op.name.spec(cx), op.was_registered) {
            (Some(spec), true) => self.declared_properties(cx, spec, data)?,
            (Some(spec), false) => {
                let dictionary = self.dictionary(cx, data)?;
                spec.property_names().map(|name| Dictionary::get(dictionary, cx, name)).collect()
            }
            (None, false) => [Some(self.attr_at(cx, data.unsigned()?, data)?)].into(),
            (None, true) => {
                let name = op.name.display(cx);
                let error = data.error(format_args!(
                    "the properties of `{name}` cannot be read without its declaration"
                ));
                return Err(
                    error.with_note("bytecode of version 4 or older holds them as attributes")
                );
            }
        };
        match data.rest() {
            [] => Ok(slots),
            _ => Err(data.error(format_args!(
                "`{}` has more properties than are known",
                op.name.display(cx)
            ))),
        }
    }

    fn declared_properties(
        &mut self,
        cx: &mut Context,
        spec: &OpSpec,
        data: &mut Cursor<'_>,
    ) -> Result<Box<[Option<Attr>]>> {
        let mut slots = vec![None; spec.attributes.len()];
        for (field, slot) in property_layout(spec, self.version) {
            slots[field.index()] = match slot {
                Slot::Required => Some(self.attr_at(cx, data.unsigned()?, data)?),
                Slot::Optional => match data.flagged()? {
                    (index, true) => Some(self.attr_at(cx, index, data)?),
                    (_, false) => None,
                },
                Slot::SegmentSizes => {
                    Some(segment_sizes(data, spec.operands.len())?.as_slice().into_attr(cx)?)
                }
            };
        }
        // A later version of a dialect may add optional properties, as MLIR did to modules and
        // functions. Those that are not set lose nothing.
        while data.rest().first() == Some(&ABSENT) {
            data.byte()?;
        }
        Ok(slots.into())
    }
}

/// All the sizes, or only those that are not zero, each with its position in its low bits.
fn segment_sizes(data: &mut Cursor<'_>, fields: usize) -> Result<Vec<i32>> {
    let mut sizes = vec![0; fields];
    let (count, is_sparse) = data.flagged()?;
    let position_bits =
        if is_sparse && count > 0 { data.index(9, "width of a position")? } else { 0 };
    for next in 0..count {
        let packed = data.unsigned()?;
        let position = if is_sparse { packed & ((1 << position_bits) - 1) } else { next };
        let size = i32::try_from(packed >> position_bits)
            .map_err(|_| data.error("a segment is too long"))?;
        sizes[data.check_index(position, fields, "operand segment")?] = size;
    }
    Ok(sizes)
}
