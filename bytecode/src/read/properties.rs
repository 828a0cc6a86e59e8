//! The properties of ops, from their declarations.
//!
//! Hazard: the file gives no names, so properties that another release wrote can land in the wrong
//! slots. Every sign of that is reported as a mismatch of layouts, with the file's producer.

use smallvec::SmallVec;
use smalti_ir::spec::{AttrField, OpSpec};
use smalti_ir::{Attr, Context, Diagnostic, Dictionary, IntoAttr, Result, bail, ensure};

use super::cursor::{Cursor, error_at};
use super::tables::{OpEntry, Tables};
use crate::layout::{self, Slot, property_layout};

/// An optional attribute that is not there.
const ABSENT: u8 = 1;

/// A property as the file holds it.
enum Encoded {
    /// The index of an attribute.
    Attr(u64),
    SegmentSizes(Vec<i32>),
}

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
            (Some(spec), true) => return self.declared_properties(cx, spec, data),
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
        let start = data.offset;
        let encoded = self.split_properties(spec, data);
        let encoded = encoded.map_err(|error| self.layout_mismatch(spec, start, error))?;
        let mut slots = vec![None; spec.attributes.len()];
        for (field, property) in encoded {
            let attr = match property {
                Encoded::Attr(index) => self.attr_at(cx, index, data)?,
                Encoded::SegmentSizes(sizes) => sizes.as_slice().into_attr(cx)?,
            };
            // The verifier would refuse it too, but could not tell that it stands in another's place.
            if !self.producer.is_smalti() {
                let checked = spec.attributes[field.index()].check(cx, Some(attr));
                checked.map_err(|error| self.layout_mismatch(spec, start, error))?;
            }
            slots[field.index()] = Some(attr);
        }
        Ok(slots.into())
    }

    /// Takes all of `data` apart by the op's layout. It decodes no attribute, so any error means that
    /// the data has another layout.
    fn split_properties(
        &self,
        spec: &OpSpec,
        data: &mut Cursor<'_>,
    ) -> Result<SmallVec<[(AttrField, Encoded); 4]>> {
        let mut properties = SmallVec::new();
        for (field, slot) in property_layout(spec, self.version) {
            let name = spec.attributes[field.index()].name;
            ensure!(!data.rest().is_empty(), "the list ends before `{name}`");
            let index = match slot {
                Slot::Required => data.unsigned()?,
                Slot::Optional => match data.flagged()? {
                    (index, true) => index,
                    (0, false) => continue,
                    // A required property, which has no flag, stands here.
                    (_, false) => bail!("something else stands in the place of `{name}`"),
                },
                Slot::SegmentSizes(count) => {
                    let sizes = segment_sizes(data, count)?;
                    properties.push((field, Encoded::SegmentSizes(sizes)));
                    continue;
                }
            };
            data.check_index(index, self.attr_count, "attribute")?;
            properties.push((field, Encoded::Attr(index)));
        }
        // A later version of a dialect may add optional properties, as MLIR did to modules and
        // functions. Those that are not set lose nothing.
        ensure!(data.rest().iter().all(|&byte| byte == ABSENT), "the list has more than those");
        Ok(properties)
    }

    #[cold]
    fn layout_mismatch(&self, spec: &OpSpec, offset: usize, symptom: Diagnostic) -> Diagnostic {
        let (name, producer) = (spec.name(), self.producer);
        let expected = layout::describe(spec, self.version);
        error_at(offset, format_args!("`{name}` has other properties in `{producer}`, which wrote the file, than here"))
            .with_note(format_args!("here it has {expected}, but {}", symptom.message()))
            .with_note("unless it is damaged, write it again as text or as version 4, which name each property")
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
