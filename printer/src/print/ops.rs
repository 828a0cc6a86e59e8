//! Ops, blocks and regions.
//!
//! Hazard: the dry run in `aliases` has its own copy of this walk. What is written here and not visited
//! there prints without its alias.

use std::io;

use smalti_ir::__private::{check_region_depth, spell_location};
use smalti_ir::asm::{AsmWriterExt, OpPrinter, OpPrinterExt, RegionStyle};
use smalti_ir::spec::{AttrField, OpSpec};
use smalti_ir::{Attr, Block, Context, Dictionary, Op, Region, Value};

use super::format::{CustomForm, placed_bits, write_attr_dict};
use super::output::Printer;

/// The ops of `block`, without a terminator that `style` leaves out.
pub(super) fn printed_ops(
    cx: &Context,
    block: Block,
    style: RegionStyle,
) -> impl Iterator<Item = Op> {
    let omits_terminator = !style.terminator && block.is_entry(cx);
    let implied = if omits_terminator { block.terminator(cx) } else { None };
    block.ops(cx).take_while(move |&op| Some(op) != implied)
}

/// The properties that are set, in the order of a dictionary.
pub(super) fn properties_by_name(
    cx: &Context,
    op: Op,
    spec: &'static OpSpec,
) -> impl Iterator<Item = (&'static str, Attr)> {
    spec.sorted_attributes.iter().filter_map(move |&field| {
        Some((spec.attributes[field.index()].name, op.property(cx, field)?))
    })
}

impl Printer<'_> {
    pub(super) fn write_op(&mut self, op: Op) {
        let cx = self.cx;
        self.write_result_names(op);
        self.write_op_body(op);
        if self.options.locations {
            self.buffer.0.extend_from_slice(b" loc(");
            smalti_ir::asm::AsmWriter::write_location(self, op.location(cx));
            self.buffer.0.push(b')');
        }
    }

    /// The custom form if the op has one, and else the generic form.
    #[inline(never)]
    pub(super) fn write_form(&mut self, op: Op) {
        match CustomForm::of(self.cx, op, self.options) {
            Some(form) => {
                self.write_custom_name(form.spec.name);
                form.write(self);
            }
            None => self.write_generic_op(op),
        }
    }

    #[inline]
    fn write_result_names(&mut self, op: Op) {
        let results = op.results(self.cx);
        let Some(first) = results.get(0) else { return };
        if results.len() == 1 {
            self.names.write_name(&mut self.buffer, first);
        } else if self.names.heads_group(first) {
            self.names.write_name(&mut self.buffer, first);
            self.write(":");
            self.write_integer(results.len() as i64);
        } else {
            self.write_list(results, |printer, result| {
                printer.names.write_name(&mut printer.buffer, result)
            });
        }
        self.buffer.0.extend_from_slice(b" = ");
    }

    #[inline]
    pub(super) fn without_default_dialect<'n>(&self, name: &'n str) -> Option<&'n str> {
        // Most names fail the first test, which is the cheaper.
        if name.as_bytes().get(self.default_dialect.len()) != Some(&b'.') {
            return None;
        }
        name.strip_prefix(self.default_dialect)?.strip_prefix('.')
    }

    /// Leaves out the default dialect's prefix, unless the rest would read as another dialect's op.
    fn write_custom_name(&mut self, name: &str) {
        let short = self.without_default_dialect(name).filter(|short| !short.contains('.'));
        self.write(short.unwrap_or(name));
    }

    fn write_generic_op(&mut self, op: Op) {
        let cx = self.cx;
        self.write_generic_head(op);
        if let regions @ [_, ..] = op.regions(cx) {
            self.write(" (");
            let style = RegionStyle { empty_block: true, ..RegionStyle::FULL };
            self.write_list(regions, |printer, &region| printer.write_region(region, style));
            self.write(")");
        }
        self.write_dictionary(op.discardable_attrs(cx));
        self.write(" : ");
        self.write_functional_type(
            cx,
            op.operands(cx).iter().map(|operand| operand.ty(cx)),
            op.results(cx).types(cx),
        );
    }

    fn write_generic_head(&mut self, op: Op) {
        let cx = self.cx;
        self.write_quoted(op.name(cx).identifier(cx).as_bytes(cx));
        self.write("(");
        self.write_operands(op.operands(cx));
        self.write(")");
        if let successors @ [_, ..] = op.successors(cx) {
            self.write("[");
            self.write_list(successors, |printer, &block| printer.write_successor(block));
            self.write("]");
        }
        match (op.spec(cx), op.properties(cx).iter().flatten().next()) {
            (_, None) => {}
            (None, Some(&properties)) => {
                self.write(" <");
                self.write_attr(properties);
                self.write(">");
            }
            (Some(spec), _) => {
                self.write(" <{");
                self.write_list(properties_by_name(cx, op, spec), |printer, (name, value)| {
                    printer.write_named_attr(name.as_bytes(), value)
                });
                self.write("}>");
            }
        }
    }

    fn write_dictionary(&mut self, dictionary: Dictionary) {
        if !dictionary.is_empty() {
            self.write(" ");
            self.write_attr(dictionary.into());
        }
    }

    /// `^bb1(%0: i32):  // pred: ^bb0`
    fn write_label(&mut self, block: Block) {
        let cx = self.cx;
        self.write_newline();
        self.write_successor(block);
        if let arguments @ [_, ..] = block.arguments(cx) {
            self.write("(");
            self.write_list(arguments, |printer, &argument| {
                printer.write_argument(argument, Dictionary::EMPTY)
            });
            self.write(")");
        }
        self.write(":");
        let mut predecessors: Vec<_> = block.predecessors(cx).collect();
        predecessors.sort_by_key(|&block| self.names.block_number(block));
        match predecessors.len() {
            0 if block.is_entry(cx) => {}
            0 => self.write("  // no predecessors"),
            1 => self.write("  // pred: "),
            count => self.write(&format!("  // {count} preds: ")),
        }
        self.write_list(predecessors, Self::write_successor);
    }

    fn write_block(&mut self, block: Block, style: RegionStyle) {
        let cx = self.cx;
        let has_arguments = style.entry_arguments && !block.arguments(cx).is_empty();
        if !block.is_entry(cx) || has_arguments || style.empty_block && block.first_op(cx).is_none()
        {
            self.write_label(block);
        }
        self.depth += 1;
        for op in printed_ops(cx, block, style) {
            self.flush_if_full();
            if self.failure.is_some() {
                break;
            }
            self.write_newline();
            self.write_op(op);
        }
        self.depth -= 1;
    }
}

impl OpPrinter for Printer<'_> {
    #[inline]
    fn write_operand(&mut self, value: Value) {
        let start = self.buffer.0.len();
        self.names.write_use(self.cx, &mut self.buffer, value);
        self.templates.note_operand(value, start..self.buffer.0.len());
    }

    fn write_successor(&mut self, block: Block) {
        self.write("^bb");
        self.write_integer(self.names.block_number(block).into());
    }

    fn write_argument(&mut self, argument: Value, attributes: Dictionary) {
        self.write_operand(argument);
        self.write(": ");
        self.write_types([argument.ty(self.cx)]);
        self.write_dictionary(attributes);
        if self.options.locations {
            // A reader needs this location at once, so it is spelled out even if it has an alias.
            self.write(" loc(");
            let location = argument.location(self.cx);
            spell_location(self.cx, self, location);
            self.write(")");
        }
    }

    fn write_region(&mut self, region: Region, style: RegionStyle) {
        let cx = self.cx;
        if self.options.skip_regions {
            return self.write("{...}");
        }
        if let Err(error) = check_region_depth(self.depth) {
            self.failure.get_or_insert_with(|| io::Error::other(error));
            return;
        }
        let dialect =
            region.parent_op(cx).and_then(|op| op.spec(cx)).map_or("", |spec| spec.default_dialect);
        let outer_dialect = std::mem::replace(&mut self.default_dialect, dialect);
        self.write("{");
        for block in region.blocks(cx) {
            self.write_block(block, style);
        }
        self.write_newline();
        self.write("}");
        self.default_dialect = outer_dialect;
    }

    fn write_attr_dict_as(&mut self, op: Op, placed: &[AttrField], keyword: bool) {
        if let Some(spec) = op.spec(self.cx) {
            write_attr_dict(self.cx, self, op, spec, placed_bits(spec, placed), keyword);
        }
    }

    #[inline]
    fn write_newline(&mut self) {
        self.buffer.start_line(2 * self.depth);
    }
}
