//! `<name = value, …>`, the syntax of the dialect's attributes. The fields are read in any order.

use smalti_ir::dialect::*;

/// Calls `parse_value` for each field that is written. The first `required` of `names` must be.
pub fn parse_fields(
    p: &mut dyn AsmParser,
    names: &[&str],
    required: usize,
    mut parse_value: impl FnMut(&mut dyn AsmParser, &str) -> Result<()>,
) -> Result<()> {
    let start = p.position();
    let mut seen = vec![false; names.len()];
    p.parse_delimited("<", ">", |p| {
        let position = p.position();
        let index = p.parse_one_of("field", names)?;
        if seen[index] {
            return Err(p.error_at(position, format_args!("`{}` is given twice", names[index])));
        }
        seen[index] = true;
        p.expect("=")?;
        parse_value(p, names[index])
    })?;
    match seen[..required].iter().position(|&is_seen| !is_seen) {
        Some(index) => Err(p.error_at(start, format_args!("`{}` is missing", names[index]))),
        None => Ok(()),
    }
}

pub struct FieldWriter<'a> {
    cx: &'a Context,
    out: &'a mut dyn AsmWriter,
    is_first: bool,
}

impl<'a> FieldWriter<'a> {
    pub fn open(cx: &'a Context, out: &'a mut dyn AsmWriter) -> Self {
        out.write("<");
        Self { cx, out, is_first: true }
    }

    pub fn write(&mut self, name: &str, value: &impl ParameterValue) {
        if !self.is_first {
            self.out.write(", ");
        }
        self.is_first = false;
        self.out.write(name);
        self.out.write(" = ");
        value.print(self.cx, self.out);
    }

    pub fn write_unless<T: ParameterValue + PartialEq>(
        &mut self,
        name: &str,
        value: &T,
        default: &T,
    ) {
        if value != default {
            self.write(name, value);
        }
    }

    pub fn close(self) {
        self.out.write(">");
    }
}
