//! Ops, regions and blocks.
//!
//! An op's flags stand before the parts that they announce, so their byte is filled in afterwards.
//!
//! Hazard: `regions` recurses on nesting, so what has a large frame is kept out of it with `#[inline(never)]`.

use std::cmp::Reverse;
use std::ops::Range;

use smalti_ir::__private::{ContextInternals, OpInternals, check_region_depth};
use smalti_ir::spec::{OpSpec, Traits};
use smalti_ir::{
    Attr, Block, Context, Diagnostic, Location, Op, Region, Result, Use, Value, WalkOrder,
};

use super::bytes::Bytes;
use super::tables::{AttrEntry, Tables};
use crate::format::{has, section, since};
use crate::layout::{Slot, is_stored_by_name, property_layout};

const UNNUMBERED: u32 = u32::MAX;

struct Writer<'w, 'cx> {
    tables: &'w mut Tables<'cx>,
    out: Bytes,
    /// Each of these is indexed by a handle's own index.
    value_numbers: Vec<u32>,
    block_numbers: Vec<u32>,
    op_counts: Vec<u32>,
    /// In pre-order, to tell the order of uses by. It is empty if no order is written. Ops outside
    /// the root are `UNNUMBERED`.
    op_numbers: Vec<u32>,
    /// By the id of a signature: the flags of its parts, and where their bytes lie in `shared_bytes`.
    shared: Vec<Option<(u8, Range<usize>)>>,
    shared_bytes: Vec<u8>,
    /// A buffer for the properties of the op being written.
    properties: Bytes,
}

pub fn write_top_level(tables: &mut Tables<'_>, root: Op) -> Result<Bytes> {
    let cx = tables.cx;
    if !(root.results(cx).is_empty() && root.successors(cx).is_empty()) {
        return Err(
            root.error(cx, "the outermost op of bytecode can have no results or successors")
        );
    }
    let mut op_numbers = Vec::new();
    if tables.version >= since::USE_ORDERS && !has_all_uses_in_order(cx, root) {
        op_numbers.resize(cx.op_id_bound(), UNNUMBERED);
        for (number, op) in (0..).zip(root.walk(cx, WalkOrder::Pre)) {
            op_numbers[op.id()] = number;
        }
    }
    let mut writer = Writer {
        tables,
        out: Bytes::default(),
        value_numbers: vec![UNNUMBERED; cx.value_id_bound()],
        block_numbers: vec![0; cx.block_id_bound()],
        op_counts: vec![0; cx.block_id_bound()],
        op_numbers,
        shared: Vec::new(),
        shared_bytes: Vec::new(),
        properties: Bytes::default(),
    };
    // The header of a block that has one op and no arguments.
    writer.out.flagged(1, false);
    writer.op(root)?;
    writer.regions(root, 0, 0)?;
    Ok(writer.out)
}

/// Whether the ops were made in the order of the file and never edited, as those are that were just built
/// or read from bytecode. This spares making the lists of uses.
fn has_all_uses_in_order(cx: &Context, root: Op) -> bool {
    !cx.has_use_lists()
        && root.walk(cx, WalkOrder::Pre).filter(|op| !op.operands(cx).is_empty()).is_sorted()
}

impl Writer<'_, '_> {
    /// The values of a region are numbered on from those of the regions around it, up to the nearest
    /// isolated one.
    fn regions(&mut self, op: Op, mut first_value: u32, depth: usize) -> Result<()> {
        let cx = self.tables.cx;
        let (regions, is_isolated) = (op.regions(cx), op.has_traits(cx, Traits::IsolatedFromAbove));
        if regions.is_empty() {
            return Ok(());
        }
        check_region_depth(depth + 1)?;
        self.out.flagged(regions.len(), is_isolated);
        let start = self.out.0.len();
        if is_isolated {
            first_value = 0;
        }
        for &region in regions {
            let next_value = self.region_header(region, first_value);
            for block in region.blocks(cx) {
                self.block_header(block);
                for op in block.ops(cx) {
                    self.op(op)?;
                    if !op.regions(cx).is_empty() {
                        self.regions(op, next_value, depth + 1)?;
                    }
                }
            }
        }
        if is_isolated && self.tables.version >= since::REGION_SECTIONS {
            self.out.wrap_in_section(section::IR, start);
        }
        Ok(())
    }

    /// Numbers the region's blocks and values, and returns the next number for a value.
    #[inline(never)]
    fn region_header(&mut self, region: Region, first_value: u32) -> u32 {
        let (cx, mut next_value, mut blocks) = (self.tables.cx, first_value, 0);
        for block in region.blocks(cx) {
            self.block_numbers[block.id()] = blocks;
            blocks += 1;
            for argument in block.arguments(cx) {
                self.value_numbers[argument.id()] = next_value;
                next_value += 1;
            }
            let mut op_count = 0;
            for op in block.ops(cx) {
                op_count += 1;
                for result in op.results(cx) {
                    self.value_numbers[result.id()] = next_value;
                    next_value += 1;
                }
            }
            self.op_counts[block.id()] = op_count;
        }
        self.out.unsigned(blocks.into());
        if blocks > 0 {
            self.out.unsigned((next_value - first_value).into());
        }
        next_value
    }

    #[inline(never)]
    fn block_header(&mut self, block: Block) {
        let (cx, version) = (self.tables.cx, self.tables.version);
        let arguments = block.arguments(cx);
        self.out.flagged(self.op_counts[block.id()] as usize, !arguments.is_empty());
        if arguments.is_empty() {
            return;
        }
        self.out.count(arguments.len());
        for argument in arguments {
            let (ty, location) = (self.tables.ty(argument.ty(cx)), argument.location(cx));
            let may_omit = version >= since::OPTIONAL_ARGUMENT_LOCATIONS;
            let has_location = !may_omit || location != Location::UNKNOWN;
            if may_omit {
                self.out.flagged(ty, has_location)
            } else {
                self.out.count(ty)
            }
            if has_location {
                self.out.count(self.tables.location(location));
            }
        }
        if version >= since::USE_ORDERS {
            let flag = self.out.0.len();
            self.out.byte(0);
            if !self.op_numbers.is_empty() {
                self.out.0[flag] = self.use_orders(arguments.iter().copied());
            }
        }
    }

    /// All up to the regions.
    #[inline(never)]
    fn op(&mut self, op: Op) -> Result<()> {
        let cx = self.tables.cx;
        let (results, operands, successors) = (op.results(cx), op.operands(cx), op.successors(cx));
        self.out.count(self.tables.op_name(op.name(cx)));
        let flags = self.out.0.len();
        self.out.byte(0);
        self.out.count(self.tables.location(op.location(cx)));
        let mut parts = self.shared_parts(op)?;
        if !operands.is_empty() {
            parts |= has::OPERANDS;
            self.out.count(operands.len());
            for operand in operands {
                match self.value_numbers[operand.id()] {
                    UNNUMBERED => {
                        return Err(
                            op.error(cx, "it uses a value from outside the op being written")
                        );
                    }
                    number => self.out.unsigned(number.into()),
                }
            }
        }
        if !successors.is_empty() {
            parts |= has::SUCCESSORS;
            self.out.count(successors.len());
            for block in successors {
                self.out.unsigned(self.block_numbers[block.id()].into());
            }
        }
        if !self.op_numbers.is_empty() {
            parts |= self.use_orders(results);
        }
        self.out.0[flags] = if op.regions(cx).is_empty() { parts } else { parts | has::REGIONS };
        Ok(())
    }

    /// The attributes, the properties and the result types, which like ops share. Returns their flags.
    #[inline]
    fn shared_parts(&mut self, op: Op) -> Result<u8> {
        let Some(signature) = op.signature(self.tables.cx) else {
            return self.new_shared_parts(op);
        };
        if let Some(Some((parts, bytes))) = self.shared.get(signature.id()) {
            // A loop, since a call that copies so few bytes costs more than they do.
            for &byte in &self.shared_bytes[bytes.clone()] {
                self.out.byte(byte);
            }
            return Ok(*parts);
        }
        let (start, first_byte) = (self.out.0.len(), self.shared_bytes.len());
        let parts = self.new_shared_parts(op)?;
        self.shared_bytes.extend_from_slice(&self.out.0[start..]);
        self.shared.resize(self.shared.len().max(signature.id() + 1), None);
        self.shared[signature.id()] = Some((parts, first_byte..self.shared_bytes.len()));
        Ok(parts)
    }

    #[inline(never)]
    fn new_shared_parts(&mut self, op: Op) -> Result<u8> {
        let (cx, mut parts) = (self.tables.cx, 0);
        if let Some(dictionary) = self.attributes(op) {
            parts |= has::ATTRIBUTES;
            self.out.count(dictionary);
        }
        if !op.properties(cx).is_empty() {
            parts |= self.properties(op)?;
        }
        if !op.results(cx).is_empty() {
            parts |= has::RESULTS;
            self.out.count(op.results(cx).len());
            for ty in op.results(cx).types(cx) {
                self.out.count(self.tables.ty(ty));
            }
        }
        Ok(parts)
    }

    /// The discardable attributes, with those properties that have no other place.
    #[inline]
    fn attributes(&mut self, op: Op) -> Option<usize> {
        let (cx, discardable) = (self.tables.cx, op.discardable_attrs(self.tables.cx));
        let mut entries = match op.spec(cx) {
            Some(spec) if !spec.attributes.is_empty() => self.properties_by_name(op, spec),
            _ => Vec::new(),
        };
        if entries.is_empty() {
            return if discardable.is_empty() {
                None
            } else {
                Some(self.tables.attr(discardable.into()))
            };
        }
        entries.extend(
            discardable.entries(cx).iter().map(|entry| (entry.name.as_bytes(cx), entry.value)),
        );
        entries.sort_by_key(|entry| entry.0);
        let mut parts = Vec::with_capacity(2 * entries.len());
        for (name, value) in entries {
            parts.push(self.tables.string_attr(name));
            parts.push(self.tables.attr(value));
        }
        Some(self.tables.entry(AttrEntry::Dictionary(parts.into())))
    }

    fn properties_by_name(&mut self, op: Op, spec: &OpSpec) -> Vec<(&'static [u8], Attr)> {
        let (cx, mut entries) = (self.tables.cx, Vec::new());
        for &field in spec.sorted_attributes {
            let Some(value) = op.property(cx, field) else { continue };
            if !is_stored_by_name(spec, field, self.tables.version) {
                continue;
            }
            let attribute = &spec.attributes[field.index()];
            if attribute.since > 0 {
                // Reading puts this default back. Without it, the file is one that readers from
                // before the property can open.
                if !attribute.optional && attribute.is_default(cx, value) {
                    continue;
                }
                self.tables.op_versions.require(spec, attribute.since);
            }
            entries.push((attribute.name.as_bytes(), value));
        }
        entries
    }

    /// The properties that are stored by position.
    fn properties(&mut self, op: Op) -> Result<u8> {
        let (cx, encoded) = (self.tables.cx, &mut self.properties);
        if self.tables.version < since::PROPERTIES {
            if op.spec(cx).is_none() && op.properties(cx).iter().any(Option::is_some) {
                return Err(no_place_for_properties(cx, op, self.tables.version));
            }
            return Ok(0);
        }
        encoded.0.clear();
        match op.spec(cx) {
            None => {
                for &attr in op.properties(cx).iter().flatten() {
                    encoded.count(self.tables.attr(attr));
                }
            }
            Some(spec) => {
                for &(field, slot) in property_layout(spec, self.tables.version).as_slice() {
                    match (slot, op.property(cx, field)) {
                        (Slot::Required, Some(attr)) => encoded.count(self.tables.attr(attr)),
                        (Slot::Optional, Some(attr)) => {
                            encoded.flagged(self.tables.attr(attr), true)
                        }
                        (Slot::Optional, None) => encoded.flagged(0, false),
                        (Slot::SegmentSizes(_), Some(attr)) => {
                            let sizes: &[i32] = attr.cast(cx).unwrap_or_default();
                            encoded.flagged(sizes.len(), false);
                            for &size in sizes {
                                encoded.unsigned(size.cast_unsigned().into());
                            }
                        }
                        (_, None) => return Err(op.error(cx, "it lacks a property")),
                    }
                }
            }
        }
        if encoded.0.is_empty() {
            return Ok(0);
        }
        self.out.count(self.tables.properties(&encoded.0));
        Ok(has::PROPERTIES)
    }

    /// Writes the order of each value whose uses are not listed from the last in the file to the first.
    #[inline(never)]
    fn use_orders(&mut self, values: impl ExactSizeIterator<Item = Value>) -> u8 {
        let (cx, is_alone) = (self.tables.cx, values.len() == 1);
        // The uses of one op have their handles in the order of its operands.
        let key = |each: Use| Reverse((self.op_numbers[each.owner(cx).id()], each));
        // A detached op or a loose clone may use the value too, but is not in the file.
        let is_written = |each: &Use| self.op_numbers[each.owner(cx).id()] != UNNUMBERED;
        let written_uses = |value: Value| value.uses(cx).filter(is_written);
        let mut unordered = Vec::new();
        for (position, value) in values.enumerate() {
            // Most values have one use, which is in order.
            if !value.has_one_use(cx) && !written_uses(value).is_sorted_by_key(key) {
                unordered.push((position, value));
            }
        }
        if unordered.is_empty() {
            return 0;
        }
        if !is_alone {
            self.out.count(unordered.len());
        }
        for (position, value) in unordered {
            let mut uses: Vec<_> = written_uses(value).enumerate().collect();
            uses.sort_unstable_by_key(|&(_, each)| key(each));
            if !is_alone {
                self.out.count(position);
            }
            self.out.flagged(uses.len(), false);
            for (place, _) in uses {
                self.out.count(place);
            }
        }
        has::USE_ORDERS
    }
}

#[cold]
fn no_place_for_properties(cx: &Context, op: Op, version: u64) -> Diagnostic {
    let message =
        format!("bytecode of version {version} has no place for an unregistered op's properties");
    op.error(cx, message)
        .with_note(format_args!("version {} and later have one", since::PROPERTIES))
}
