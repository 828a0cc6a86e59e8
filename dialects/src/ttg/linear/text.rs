//! A linear layout as text, and as a field of an attribute.

use std::fmt::{self, Write};

use smalti_ir::dialect::*;

use super::dim::Widths;
use super::{Dim, LinearLayout, Space};

impl LinearLayout {
    /// The bases as one line of JSON, as in `{"register":[[0,1]],"lane":[[1,0],[2,0]]}`.
    pub fn to_json(&self) -> String {
        let fields = self.ins.dims().map(|input| format!("\"{input}\":{:?}", self.bases(input)));
        format!("{{{}}}", fields.collect::<Vec<_>>().join(",").replace(' ', ""))
    }
}

/// The bases, as in `{register = [[0, 1]], lane = [[1, 0], [2, 0]]}`.
impl fmt::Display for LinearLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = |position| if position == 0 { "" } else { ", " };
        let (mut text, mut digits) = (String::with_capacity(256), itoa::Buffer::new());
        for (position, input) in self.ins.dims().enumerate() {
            write!(text, "{}{input} = [", separator(position))?;
            for (position, &basis) in self.flat_bases(input).iter().enumerate() {
                text += separator(position);
                text.push('[');
                for (position, output) in self.outs.dims().enumerate() {
                    text += separator(position);
                    text += digits.format(self.outs.coordinate(basis, output));
                }
                text.push(']');
            }
            text.push(']');
        }
        write!(f, "{{{text}}}")
    }
}

impl fmt::Debug for LinearLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} -> {}", self.outs)
    }
}

/// Written as it displays. When it is read, the outputs are the smallest tensor that holds the bases.
impl ParameterValue for LinearLayout {
    fn to_parameter(&self) -> Parameter {
        let parts = [encode(&self.ins), encode(&self.outs), self.columns.to_parameter()];
        Parameter::List(parts.into())
    }

    fn from_parameter(parameter: &Parameter) -> Option<Self> {
        let Parameter::List(parts) = parameter else { return None };
        let [ins, outs, columns] = &parts[..] else { return None };
        let (ins, outs) = (decode(ins)?, decode(outs)?);
        let columns = Vec::<u64>::from_parameter(columns)?;
        let fits = columns.len() == ins.total_bits() as usize
            && columns.iter().all(|column| column >> outs.total_bits() == 0);
        fits.then_some(Self { ins, outs, columns })
    }

    fn parse(p: &mut dyn AsmParser) -> Result<Self> {
        let bases = p.parse_delimited("{", "}", |p| {
            let position = p.parse_one_of("input", &Dim::HARDWARE.map(|(_, name)| name))?;
            p.expect("=")?;
            Ok((Dim::HARDWARE[position].0, Vec::<Vec<u64>>::parse(p)?))
        })?;
        let rank = bases.iter().find_map(|(_, bases)| bases.first()).map_or(0, Vec::len);
        Self::from_bases(&bases, rank)
    }

    fn print(&self, _: &Context, out: &mut dyn AsmWriter) {
        out.write(&self.to_string());
    }
}

/// A name and a width for each dimension. The axes are numbered after the other names.
fn encode(space: &Space) -> Parameter {
    let mut numbers = Vec::with_capacity(2 * space.widths().len());
    for &(dim, bits) in space.widths() {
        let name = match dim {
            Dim::Axis(axis) => Dim::HARDWARE.len().saturating_add(axis),
            _ => Dim::HARDWARE.iter().take_while(|(other, _)| *other != dim).count(),
        };
        numbers.extend([name as u64, bits.into()]);
    }
    numbers.to_parameter()
}

fn decode(parameter: &Parameter) -> Option<Space> {
    let Parameter::List(numbers) = parameter else { return None };
    let mut widths = Widths::new();
    for pair in numbers.chunks_exact(2) {
        let name = usize::try_from(u64::from_parameter(&pair[0])?).ok()?;
        let dim = match Dim::HARDWARE.get(name) {
            Some(&(dim, _)) => dim,
            None => Dim::Axis(name - Dim::HARDWARE.len()),
        };
        widths.push((dim, u64::from_parameter(&pair[1])?.try_into().ok()?));
    }
    Space::new(widths).ok()
}
