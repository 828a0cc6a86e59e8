//! Caches the text of ops by their signature, with gaps for the names of the operands. Most ops of a kernel
//! print as an earlier one did, but for those names.
//!
//! Invariant: only a form that [depends on the signature alone](depends_on_signature_alone) has a template.

use std::ops::Range;

use smalti_ir::__private::{Element, OpInternals, Signature};
use smalti_ir::{Context, Op, Value};

use super::PrintOptions;
use super::buffer::{LONGEST_CACHED, Part};
use super::id_map::IdMap;
use super::output::Printer;

/// Past this many bytes of templates, the ops are taken not to repeat.
const MAX_TEXT: usize = 1 << 22;

pub(super) struct Templates {
    /// By the id of a signature.
    known: IdMap<Known>,
    pieces: Vec<Piece>,
    text: Vec<u8>,
    /// While a template is being made: where each operand was written in the printer's buffer.
    written_operands: Option<Vec<(Value, Range<usize>)>>,
}

#[derive(Clone, Copy, Default)]
enum Known {
    #[default]
    Nothing,
    /// Many signatures occur only once, so a template is made at the second meeting.
    MetOnce,
    NoTemplate,
    Template(Template),
}

/// All that follows the names of the results, up to the location.
#[derive(Clone, Copy)]
struct Template {
    first_piece: u32,
    piece_count: u32,
}

/// Some text, and then the operand at this index, unless the op ends.
struct Piece {
    text: Part,
    operand: Option<u32>,
}

impl Templates {
    pub fn new(is_whole_file: bool) -> Self {
        let known = if is_whole_file { IdMap::dense(0) } else { IdMap::sparse() };
        Self { known, pieces: Vec::new(), text: Vec::new(), written_operands: None }
    }

    #[inline]
    pub fn note_operand(&mut self, value: Value, place: Range<usize>) {
        if let Some(written) = &mut self.written_operands {
            written.push((value, place));
        }
    }

    fn add_piece(&mut self, text: &[u8], operand: Option<usize>) {
        let text = Part::append(&mut self.text, text);
        self.pieces.push(Piece { text, operand: operand.map(|index| index as u32) });
    }
}

/// Whether all ops that have the signature of `op` print alike, but for the names of their values.
/// Hand-written syntax may look anywhere, and a line break depends on the indentation.
pub(super) fn depends_on_signature_alone(cx: &Context, op: Op, options: PrintOptions) -> bool {
    fn are_declared(elements: &[Element]) -> bool {
        elements.iter().all(|element| match element {
            Element::Custom { .. } | Element::Newline => false,
            Element::Group { then, otherwise, .. } => are_declared(then) && are_declared(otherwise),
            Element::Clauses(clauses) => clauses.iter().all(|clause| are_declared(clause.elements)),
            _ => true,
        })
    }
    let format = op.spec(cx).and_then(|spec| spec.format.as_ref());
    options.generic
        || format.is_none_or(|format| format.generic_if.is_none() && are_declared(format.elements))
}

impl Printer<'_> {
    /// Writes all that follows the names of the results, up to the location.
    #[inline]
    pub(super) fn write_op_body(&mut self, op: Op) {
        let Some(signature) = op.signature(self.cx).filter(|_| !self.is_of_default_dialect(op))
        else {
            return self.write_form(op);
        };
        match self.templates.known.get(signature.id()) {
            Known::Template(template) => return self.fill_template(template, op),
            Known::MetOnce => return self.write_and_make_template(op, signature),
            Known::Nothing => self.templates.known.set(signature.id(), Known::MetOnce),
            Known::NoTemplate => {}
        }
        self.write_form(op);
    }

    /// Such an op may print under a shorter name here than elsewhere.
    #[inline]
    fn is_of_default_dialect(&self, op: Op) -> bool {
        !self.default_dialect.is_empty()
            && op
                .spec(self.cx)
                .is_some_and(|spec| self.without_default_dialect(spec.name).is_some())
    }

    #[inline]
    fn fill_template(&mut self, template: Template, op: Op) {
        let (operands, Templates { pieces, text, .. }) = (op.operands(self.cx), &self.templates);
        for piece in &pieces[template.first_piece as usize..][..template.piece_count as usize] {
            self.buffer.push_part(text, piece.text);
            if let Some(index) = piece.operand {
                self.names.write_use(self.cx, &mut self.buffer, operands[index as usize]);
            }
        }
    }

    #[inline(never)]
    fn write_and_make_template(&mut self, op: Op, signature: Signature) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        if !depends_on_signature_alone(cx, op, self.options) || self.templates.text.len() > MAX_TEXT
        {
            self.templates.known.set(signature.id(), Known::NoTemplate);
            return self.write_form(op);
        }
        // A value that is two operands would not tell which of them stands where.
        if (1..operands.len()).any(|index| operands[..index].contains(&operands[index])) {
            return self.write_form(op);
        }
        self.templates.written_operands = Some(Vec::new());
        let start = self.spell_in_pieces(|printer| printer.write_form(op));
        let (templates, buffer) = (&mut self.templates, &self.buffer.0);
        let written_operands = templates.written_operands.take().unwrap_or_default();
        let Some(mut copied) = start.filter(|start| buffer.len() - start <= LONGEST_CACHED) else {
            return;
        };
        let (first_piece, piece_count) =
            (templates.pieces.len() as u32, written_operands.len() as u32 + 1);
        for (value, place) in written_operands {
            templates.add_piece(
                &buffer[copied..place.start],
                operands.iter().position(|&each| each == value),
            );
            copied = place.end;
        }
        templates.add_piece(&buffer[copied..], None);
        templates.known.set(signature.id(), Known::Template(Template { first_piece, piece_count }));
    }
}
