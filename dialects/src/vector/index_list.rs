//! Lists such as `[%i, 3]`, whose entries are each an operand or a number.

use smalti_ir::dialect::*;

/// The two fields that hold such a list. The attribute has all the entries, with [`DYNAMIC`] in
/// the place of each operand.
#[derive(Clone, Copy)]
pub(crate) struct IndexList {
    operands: OperandField,
    entries: AttrField,
}

impl IndexList {
    pub const fn new(operands: OperandField, entries: AttrField) -> Self {
        Self { operands, entries }
    }

    pub fn entries(self, cx: &Context, op: Op) -> &[i64] {
        op.property_as(cx, self.entries).unwrap_or_default()
    }

    pub fn operands(self, cx: &Context, op: Op) -> &[Value] {
        op.operand_group(cx, self.operands)
    }

    /// Checks that there is an operand for each dynamic entry. `noun` names an entry.
    pub fn check(self, cx: &Context, op: Op, noun: &str) -> Result<()> {
        let wanted = self.entries(cx, op).iter().filter(|&&entry| entry == DYNAMIC).count();
        let found = self.operands(cx, op).len();
        ensure!(
            found == wanted,
            "it needs {}, one for each dynamic {noun}, but has {found}",
            counted(wanted, "operand")
        );
        Ok(())
    }

    pub fn parse(self, p: &mut dyn OpParser, open: &str, close: &str) -> Result<()> {
        let entries = p.parse_delimited(open, close, |p| {
            // MLIR reads the brackets of a scalable size here, and ignores them.
            let bracketed = p.eat("[");
            let entry = if p.at("%") {
                p.parse_operand_into(self.operands)?;
                DYNAMIC
            } else {
                p.parse_integer()?
            };
            if bracketed {
                p.expect("]")?;
            }
            Ok(entry)
        })?;
        p.set_property(self.entries, entries.as_slice())
    }

    pub fn print(self, cx: &Context, out: &mut dyn OpPrinter, op: Op, open: &str, close: &str) {
        let mut operands = self.operands(cx, op).iter();
        out.write(open);
        out.write_list(self.entries(cx, op), |out, &entry| {
            if entry == DYNAMIC
                && let Some(&operand) = operands.next()
            {
                out.write_operand(operand);
            } else {
                out.write_integer(entry);
            }
        });
        out.write(close);
    }
}

/// `custom<index_list>($operands, $entries)`
pub(super) fn parse(
    p: &mut dyn OpParser,
    operands: OperandField,
    entries: AttrField,
) -> Result<()> {
    IndexList::new(operands, entries).parse(p, "[", "]")
}

pub(super) fn print(
    cx: &Context,
    out: &mut dyn OpPrinter,
    op: Op,
    operands: OperandField,
    entries: AttrField,
) {
    IndexList::new(operands, entries).print(cx, out, op, "[", "]");
}
