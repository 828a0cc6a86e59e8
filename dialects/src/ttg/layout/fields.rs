//! Reading the dictionary in which a layout is written.

use smalti_ir::dialect::*;

use super::CgaLayout;
use crate::ttg::{Dim, LinearLayout};

/// The entries of `{name = value, …}`. As in Triton, one that is left out is 0, false or empty.
#[derive(Clone, Copy)]
pub(super) struct Fields<'cx> {
    cx: &'cx Context,
    entries: Dictionary,
}

impl<'cx> Fields<'cx> {
    pub fn new(cx: &'cx Context, entries: Dictionary) -> Self {
        Self { cx, entries }
    }

    /// Reads `<{…}>`.
    pub fn parse(p: &'cx mut dyn AsmParser) -> Result<Self> {
        p.expect("<")?;
        let entries = parse_entries(p)?;
        p.expect(">")?;
        Ok(Self::new(p.context(), entries))
    }

    /// Refuses any entry but these. Some layouts ignore the others, as Triton does.
    pub fn only(self, names: &[&str]) -> Result<Self> {
        for entry in self.entries.entries(self.cx) {
            let name = String::from_utf8_lossy(entry.name.as_bytes(self.cx));
            if !names.contains(&&*name) {
                let error = Diagnostic::new(format_args!("this layout has no field `{name}`"));
                return Err(error.with_suggestion(&name, names));
            }
        }
        Ok(self)
    }

    pub fn has(self, name: &str) -> bool {
        self.entries.get(self.cx, name).is_some()
    }

    pub fn required(self, name: &str) -> Result<Attr> {
        match self.entries.get(self.cx, name) {
            Some(value) => Ok(value),
            None => bail!("this layout needs the field `{name}`"),
        }
    }

    pub fn nested(self, name: &str) -> Result<Self> {
        match self.required(name)?.cast(self.cx) {
            Some(entries) => Ok(Self::new(self.cx, entries)),
            None => bail!("`{name}` must be a dictionary"),
        }
    }

    pub fn number_or(self, name: &str, default: u32) -> Result<u32> {
        self.entries.get(self.cx, name).map_or(Ok(default), |value| self.as_number(name, value))
    }

    pub fn number(self, name: &str) -> Result<u32> {
        self.number_or(name, 0)
    }

    pub fn required_number(self, name: &str) -> Result<u32> {
        self.as_number(name, self.required(name)?)
    }

    pub fn flag(self, name: &str) -> Result<bool> {
        match self.entries.get(self.cx, name).map(|value| value.cast(self.cx)) {
            None => Ok(false),
            Some(Some(flag)) => Ok(flag),
            Some(None) => bail!("`{name}` must be `true` or `false`"),
        }
    }

    pub fn numbers(self, name: &str) -> Result<Vec<u32>> {
        self.list(name)?.iter().map(|&item| self.as_number(name, item)).collect()
    }

    pub fn bases(self, name: &str) -> Result<Vec<Vec<u64>>> {
        let written = self.list(name)?;
        let mut bases = Vec::with_capacity(written.len());
        for &basis in written {
            let mut coordinates = Vec::new();
            for &item in self.as_list(name, basis)? {
                let value = self.as_number(name, item)?;
                // The size of the tensor must fit Triton's `int32_t`.
                ensure!(value < 1 << 30, "{value} is too large for a basis of `{name}`");
                coordinates.push(value.into());
            }
            bases.push(coordinates);
        }
        Ok(bases)
    }

    pub fn cga(self, rank: usize) -> Result<CgaLayout> {
        CgaLayout::new(self.bases("CGALayout")?, rank)
    }

    /// The layout with a field for each of `inputs`. Its rank is `rank`, or else that of its bases.
    pub fn linear(self, inputs: &[Dim], rank: Option<usize>) -> Result<LinearLayout> {
        let mut bases = Vec::new();
        for &input in inputs {
            bases.push((input, self.bases(&input.to_string())?));
        }
        let first = bases.iter().find_map(|(_, bases)| bases.first());
        let rank = rank.unwrap_or(first.map_or(0, Vec::len));
        ensure!(rank > 0, "the layout needs a basis with coordinates, to show its rank");
        LinearLayout::from_bases(&bases, rank)
    }

    fn list(self, name: &str) -> Result<&'cx [Attr]> {
        self.entries.get(self.cx, name).map_or(Ok(&[]), |value| self.as_list(name, value))
    }

    fn as_list(self, name: &str, value: Attr) -> Result<&'cx [Attr]> {
        match value.kind(self.cx) {
            AttrKind::Array(items) => Ok(items),
            _ => bail!("expected a list in `{name}`, but found `{}`", value.display(self.cx)),
        }
    }

    fn as_number(self, name: &str, value: Attr) -> Result<u32> {
        match value.as_integer(self.cx).map(u32::try_from) {
            Some(Ok(number)) => Ok(number),
            _ => bail!(
                "expected an unsigned number of 32 bits in `{name}`, but found `{}`",
                value.display(self.cx)
            ),
        }
    }
}

/// Reads `{…}`, or the alias of a dictionary.
pub(super) fn parse_entries(p: &mut dyn AsmParser) -> Result<Dictionary> {
    if p.at("{") {
        return p.parse_optional_dictionary();
    }
    let error = p.expected("`{`");
    if p.at("#") { p.parse_attr()?.cast(p.context()).ok_or(error) } else { Err(error) }
}
