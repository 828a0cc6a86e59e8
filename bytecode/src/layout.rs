//! Where each property of an op goes.
//!
//! From version 5, the format lists an op's properties by position and gives no names. A reader that
//! expects one more or one fewer misreads the rest. So the positions of an op never change: a property
//! that it gains later (`#[since(n)]`) goes by name, among the discardable attributes, where every
//! reader finds it or passes it over.

use smallvec::SmallVec;
use smalti_ir::__private::OperandLayout;
use smalti_ir::interfaces::StoredAsAttributes;
use smalti_ir::spec::{AttrField, OpSpec};

use crate::format::since;

/// How one property is encoded.
#[derive(Clone, Copy)]
pub enum Slot {
    Required,
    Optional,
    /// Packed, and after all others. It holds the sizes of this many fields.
    SegmentSizes(usize),
}

/// Whether `version` of the format holds the property among the discardable attributes.
#[inline]
pub fn is_stored_by_name(spec: &OpSpec, field: AttrField, version: u64) -> bool {
    version < since::PROPERTIES
        || spec.attributes[field.index()].since > 0
        || spec.interface().map_or(&[][..], StoredAsAttributes::properties).contains(&field)
}

/// The properties that are stored by position, in the order of their encoding.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn property_layout(spec: &OpSpec, version: u64) -> SmallVec<[(AttrField, Slot); 8]> {
    let packs = version >= since::PACKED_SEGMENT_SIZES;
    let operands = match spec.operand_layout {
        OperandLayout::Segments(sizes) if packs => Some(sizes),
        _ => None,
    };
    let results = if packs { spec.result_segments } else { None };
    let mut layout = SmallVec::new();
    for &field in spec.sorted_attributes {
        let holds_sizes = operands == Some(field) || results == Some(field);
        if !holds_sizes && !is_stored_by_name(spec, field, version) {
            let attribute = &spec.attributes[field.index()];
            let is_optional = attribute.optional || attribute.default.is_some();
            layout.push((field, if is_optional { Slot::Optional } else { Slot::Required }));
        }
    }
    if let Some(sizes) = operands {
        layout.push((sizes, Slot::SegmentSizes(spec.operands.len())));
    }
    if let Some(sizes) = results {
        layout.push((sizes, Slot::SegmentSizes(spec.results.len())));
    }
    layout
}

/// The layout in words, such as `<alignment?, kind, operandSegmentSizes[3]>`.
pub fn describe(spec: &OpSpec, version: u64) -> String {
    let slots = property_layout(spec, version).into_iter().map(|(field, slot)| {
        let name = spec.attributes[field.index()].name;
        match slot {
            Slot::Required => name.to_owned(),
            Slot::Optional => format!("{name}?"),
            Slot::SegmentSizes(count) => format!("{name}[{count}]"),
        }
    });
    format!("<{}>", slots.collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::describe;
    use crate::LATEST_VERSION;

    /// Stored files depend on each line of the snapshot, so it only ever gains lines.
    #[test]
    fn every_op_keeps_its_layout() {
        let lines = include_str!("../property-layouts.txt").lines();
        let mut recorded: BTreeMap<_, _> =
            lines.map(|line| line.split_once(' ').unwrap()).collect();
        let mut unrecorded = Vec::new();
        for spec in smalti::context().dialects().iter().flat_map(|dialect| dialect.ops()) {
            let (name, layout) = (spec.name(), describe(spec, LATEST_VERSION));
            match recorded.remove(name) {
                Some(stored) => assert_eq!(
                    layout, stored,
                    "stored files with `{name}` would be misread. A new property needs `#[since(n)]`"
                ),
                None => unrecorded.push(format!("{name} {layout}\n")),
            }
        }
        assert!(recorded.is_empty(), "stored files hold ops that are gone: {recorded:?}");
        unrecorded.sort();
        assert!(unrecorded.is_empty(), "add to property-layouts.txt:\n{}", unrecorded.concat());
    }
}
