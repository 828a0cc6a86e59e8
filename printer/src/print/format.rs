//! Running an assembly format to write an op.
//!
//! Invariant: an op prints in custom form only if that reads back as the same op.
//!
//! Hazard: `write_elements` recurses on the nesting of regions, so the elements that hold none are in
//! `write_flat_element`, whose large frame is not inlined.

use smalti_ir::__private::{Anchor, AttrSpelling, Element, Format, OperandLayout};
use smalti_ir::asm::{AsmWriterExt, OpPrinter, OpPrinterExt, RegionStyle};
use smalti_ir::spec::{AttrField, OpSpec, ValueField};
use smalti_ir::{Attr, Context, Op, Region, Type};

use super::PrintOptions;

/// An op that prints in custom form.
#[derive(Clone, Copy)]
pub(super) struct CustomForm<'cx> {
    cx: &'cx Context,
    op: Op,
    pub spec: &'static OpSpec,
    format: &'static Format,
}

impl<'cx> CustomForm<'cx> {
    /// The custom form of a valid op, if `options` allow it and it says all about the op.
    #[inline]
    pub fn of(cx: &'cx Context, op: Op, options: PrintOptions) -> Option<Self> {
        if options.generic {
            return None;
        }
        let spec = op.spec(cx)?;
        let form = Self { cx, op, spec, format: spec.format.as_ref()? };
        let lossy = form.format.may_lose && form.loses(form.format.elements, false)
            || !form.format.implied_types.is_empty() && op.mixes_compatible_types(cx)
            || form.format.generic_if.is_some_and(|needs_generic| needs_generic(cx, op));
        if lossy { None } else { Some(form) }
    }

    /// Whether something that the op has stands in a group that is `skipped`.
    fn loses(&self, elements: &[Element], skipped: bool) -> bool {
        elements.iter().any(|element| match *element {
            Element::Operands(field) => skipped && self.is_present(Anchor::Values(field.into())),
            Element::Attribute(field, _) => skipped && self.is_present(Anchor::Attribute(field)),
            Element::Regions(field) => skipped && self.is_present(Anchor::Region(field)),
            Element::Group { anchor, then, otherwise } => {
                let present = self.is_present(anchor);
                skipped && present
                    || self.loses(then, skipped || !present)
                    || self.loses(otherwise, skipped || present)
            }
            Element::Clauses(clauses) => clauses.iter().any(|clause| {
                self.loses(clause.elements, skipped || !self.is_present(clause.anchor))
            }),
            _ => false,
        })
    }

    #[inline]
    fn is_present(&self, anchor: Anchor) -> bool {
        let Self { cx, op, .. } = *self;
        match anchor {
            Anchor::Values(field) => op.value_group(cx, field).next().is_some(),
            Anchor::Attribute(field) | Anchor::Flag(field) => {
                explicit_property(cx, op, self.spec, field).is_some()
            }
            Anchor::Region(field) => {
                op.region_group(cx, field).iter().any(|region| !region.is_empty(cx))
            }
        }
    }

    /// Writes all that follows the op's name.
    #[inline]
    pub fn write(&self, out: &mut impl OpPrinter) {
        self.write_elements(out, self.format.elements);
    }

    fn write_elements(&self, out: &mut impl OpPrinter, elements: &[Element]) {
        let Self { cx, op, .. } = *self;
        for element in elements {
            match *element {
                Element::Literal { text, .. } => out.write(text),
                Element::Space => out.write(" "),
                Element::Operands(field) => out.write_operands(op.operand_group(cx, field)),
                Element::Group { anchor, then, .. } if self.is_present(anchor) => {
                    self.write_elements(out, then)
                }
                Element::Group { otherwise: [], .. } => {}
                Element::Group { otherwise, .. } => self.write_elements(out, otherwise),
                Element::Clauses(clauses) => {
                    for clause in clauses.iter().filter(|clause| self.is_present(clause.anchor)) {
                        self.write_elements(out, clause.elements);
                    }
                }
                Element::Regions(field) => {
                    out.write_list(op.region_group(cx, field), |out, &region| {
                        out.write_region(region, self.style_of(region))
                    });
                }
                Element::Custom { print, .. } => print(cx, out, op),
                Element::AttrDict { with_properties, .. }
                    if op.discardable_attrs(cx).is_empty()
                        && (!with_properties || self.places_all_properties()) => {}
                _ => self.write_flat_element(out, element),
            }
        }
    }

    #[inline(never)]
    fn write_flat_element(&self, out: &mut impl OpPrinter, element: &Element) {
        let Self { cx, op, spec, format } = *self;
        match *element {
            Element::Newline => out.write_newline(),
            Element::Attribute(field, spelling) => {
                if let Some(value) = op.property(cx, field) {
                    self.write_attribute(out, field, value, spelling);
                }
            }
            Element::Successors(field) => out
                .write_list(op.successor_group(cx, field), |out, &block| {
                    out.write_successor(block)
                }),
            Element::Types(&[ValueField::Operand(field)]) => {
                out.write_types(op.operand_group(cx, field).iter().map(|value| value.ty(cx)))
            }
            Element::Types(&[ValueField::Result(field)]) => {
                out.write_types(op.result_group(cx, field).types(cx))
            }
            Element::Types(fields) => out.write_types(self.types(fields)),
            Element::FunctionalType(inputs, results) => {
                out.write_functional_type(cx, self.types(inputs), self.types(results))
            }
            Element::AttrDict { keyword, with_properties } => {
                let placed = if with_properties { format.placed_attributes } else { u64::MAX };
                write_attr_dict(cx, out, op, spec, placed, keyword);
            }
            Element::PropDict => self.write_prop_dict(out),
            _ => {}
        }
    }

    #[inline]
    fn places_all_properties(&self) -> bool {
        self.format.placed_attributes.trailing_ones() as usize >= self.spec.attributes.len()
    }

    fn types(&self, fields: &'static [ValueField]) -> impl Iterator<Item = Type> + Clone {
        let Self { cx, op, .. } = *self;
        fields
            .iter()
            .flat_map(move |&field| op.value_group(cx, field))
            .map(move |value| value.ty(cx))
    }

    /// An implicit terminator is left out if there is nothing to say about it.
    fn style_of(&self, region: Region) -> RegionStyle {
        let cx = self.cx;
        let is_plain = |last: Op| {
            last.operands(cx).is_empty()
                && last.discardable_attrs(cx).is_empty()
                && last.properties(cx).is_empty()
                && last.regions(cx).is_empty()
        };
        let implied = self.spec.terminator.is_some()
            && region.single_block(cx).and_then(|block| block.last_op(cx)).is_some_and(is_plain);
        RegionStyle::FULL.with_terminator(!implied)
    }

    fn write_attribute(
        &self,
        out: &mut impl OpPrinter,
        field: AttrField,
        value: Attr,
        spelling: AttrSpelling,
    ) {
        let constraint = &self.spec.attributes[field.index()].constraint;
        match spelling {
            AttrSpelling::Plain => (constraint.print)(self.cx, out, value),
            AttrSpelling::Qualified => out.write_attr(value),
            AttrSpelling::Bare => (constraint.print_entry)(self.cx, out, value),
        }
    }

    fn write_prop_dict(&self, out: &mut impl OpPrinter) {
        let mut is_open = false;
        for (index, attribute) in self.spec.attributes.iter().enumerate() {
            if self.format.placed_attributes & 1 << index != 0 {
                continue;
            }
            let field = AttrField(index as u8);
            let Some(value) = explicit_property(self.cx, self.op, self.spec, field) else {
                continue;
            };
            out.write(if is_open { ", " } else { " <" });
            is_open = true;
            out.write(attribute.name);
            if value != Attr::UNIT {
                out.write(" = ");
                self.write_attribute(out, field, value, AttrSpelling::Bare);
            }
        }
        if is_open {
            out.write(">");
        }
    }
}

/// The property, if it is set to something other than its default.
#[inline]
fn explicit_property(cx: &Context, op: Op, spec: &OpSpec, field: AttrField) -> Option<Attr> {
    op.property(cx, field).filter(|&value| !spec.attributes[field.index()].is_default(cx, value))
}

/// The bits of `fields`, and of the segment sizes, which no custom form prints.
pub(super) fn placed_bits(spec: &OpSpec, fields: &[AttrField]) -> u64 {
    let mut bits = 0;
    for field in fields {
        bits |= 1 << field.index();
    }
    if let OperandLayout::Segments(sizes) = spec.operand_layout {
        bits |= 1 << sizes.index();
    }
    if let Some(sizes) = spec.result_segments {
        bits |= 1 << sizes.index();
    }
    bits
}

/// Writes the discardable attributes and the properties that are not `placed`, in one order.
#[inline]
pub(super) fn write_attr_dict(
    cx: &Context,
    out: &mut impl OpPrinter,
    op: Op,
    spec: &OpSpec,
    placed: u64,
    keyword: bool,
) {
    let discardable = op.discardable_attrs(cx);
    let opening = if keyword { " attributes " } else { " " };
    let unplaced = spec.sorted_attributes.iter().filter(|field| placed & 1 << field.index() == 0);
    let mut properties = unplaced
        .filter_map(|&field| {
            Some((
                spec.attributes[field.index()].name.as_bytes(),
                explicit_property(cx, op, spec, field)?,
            ))
        })
        .peekable();
    if properties.peek().is_none() {
        if !discardable.is_empty() {
            out.write(opening);
            out.write_attr(discardable.into());
        }
        return;
    }
    let mut others = discardable
        .entries(cx)
        .iter()
        .map(|entry| (entry.name.as_bytes(cx), entry.value))
        .peekable();
    let merged = std::iter::from_fn(|| match (properties.peek(), others.peek()) {
        (Some(property), Some(other)) if other.0 < property.0 => others.next(),
        _ => properties.next().or_else(|| others.next()),
    });
    out.write(opening);
    out.write("{");
    out.write_list(merged, |out, (name, value)| out.write_named_attr(name, value));
    out.write("}");
}
