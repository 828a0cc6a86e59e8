//! Drawing a layout.

mod svg;
mod text;

use smalti_ir::dialect::*;

use super::{Dim, Layout, LayoutKind, LinearLayout, PaddedSharedAttr, SharedAccess};

/// A tensor of rank 1 is drawn in rows of this many elements.
const LINE_LENGTH: u64 = 32;

/// The colours of the groups, each in a lighter and a darker shade. Black is legible on all.
const PALETTE: [[u32; 2]; 8] = [
    [0xcfe3f7, 0x9fc5ec],
    [0xfde0bd, 0xf8bf80],
    [0xd3edcb, 0xa5d898],
    [0xfad0d0, 0xf2a2a4],
    [0xe4d7f3, 0xc6ade4],
    [0xfbf3b5, 0xecdc72],
    [0xc8eeeb, 0x8fd8d3],
    [0xe6e1dc, 0xc6bdb4],
];

/// A tensor as a grid, in which each cell says where its element is.
///
/// The last axis runs across, and the others down. The colours tell the warps apart, or the banks.
/// A picture can have 65,536 elements.
///
/// ```
/// # use smalti::dialects::ttg::Picture;
/// # let cx = &mut smalti::context();
/// let text = "#ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>";
/// let layout = smalti::parse_attr(cx, text)?;
/// let grid = Picture::new(cx, layout, &[64], 32)?.to_text(false);
/// assert!(grid.contains("T31:1")); // register 1 of thread 31
/// # Ok::<(), smalti::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    /// The shape and the layout.
    title: String,
    /// How to read a cell.
    legend: Vec<String>,
    /// What each colour of the palette stands for.
    groups: Vec<String>,
    row_names: Vec<String>,
    columns: usize,
    /// Row by row.
    cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
struct Cell {
    label: String,
    colour: u32,
}

impl Picture {
    /// The most elements that a picture can have.
    const MAX_ELEMENTS: u64 = 1 << 16;

    /// Draws a tensor of `shape` in `layout`. Only the banks of shared memory depend on
    /// `element_width`, which for them is 8, 16, 32, 64 or 128 bits.
    pub fn new(cx: &Context, layout: Attr, shape: &[i64], element_width: u32) -> Result<Self> {
        let layout = Layout::required(cx, layout)?;
        let linear = layout.to_linear(cx, shape)?;
        ensure!(linear.shape() == shape, "the layout is of a tensor of shape {:?}", linear.shape());
        let (count, most) = (shape.iter().product::<i64>() as u64, Self::MAX_ELEMENTS);
        ensure!(count <= most, "a picture can have at most {most} elements, not {count}");
        if layout.kind() == LayoutKind::Shared {
            SharedAccess::check_width(element_width)?;
        }
        let key = Key {
            kind: layout.kind(),
            element_width: element_width.into(),
            padding: PaddedSharedAttr::within(cx, layout.attr()),
            places: linear.pseudo_invert()?,
            nearest_lanes: nearest_lanes(&linear),
        };

        let columns = match shape {
            [_, .., last] => *last as u64,
            _ => count.min(LINE_LENGTH),
        };
        let (mut cells, mut row_names) = (Vec::new(), Vec::new());
        for index in 0..count {
            let element = coordinates(shape, index);
            if index % columns == 0 {
                let named = &element[..element.len().min(shape.len().max(2) - 1)];
                row_names.push(joined(named.iter().map(|(_, value)| value), ","));
            }
            cells.push(key.cell(&element)?);
        }
        let title = format!("{} in {}", joined(shape, "x"), layout.attr().display(cx));
        let (legend, groups) = (key.legend(linear.copies()), key.groups());
        Ok(Self { title, legend, groups, row_names, columns: columns as usize, cells })
    }

    /// The longest text in a column, and the longest name of a row, in characters.
    fn widths(&self) -> (usize, usize) {
        let heading = (self.columns - 1).to_string().len();
        let cell = self.cells.iter().map(|cell| cell.label.len()).fold(heading, usize::max);
        (cell, self.row_names.iter().map(String::len).fold(0, usize::max))
    }

    fn rows(&self) -> impl Iterator<Item = (&String, &[Cell])> {
        self.row_names.iter().zip(self.cells.chunks(self.columns))
    }
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// The element that comes at `index` if the last axis varies fastest.
fn coordinates(shape: &[i64], mut index: u64) -> Vec<(Dim, u64)> {
    let mut element = Vec::with_capacity(shape.len());
    for (axis, &size) in shape.iter().enumerate().rev() {
        element.push((Dim::Axis(axis), index % size as u64));
        index /= size as u64;
    }
    element.reverse();
    element
}

/// For each axis, the bit of a lane's number that takes the shortest step along it. Their parity
/// shades the lanes as a chessboard.
fn nearest_lanes(layout: &LinearLayout) -> u64 {
    let (bases, mut bits) = (layout.bases(Dim::Lane), 0);
    for axis in 0..layout.rank() {
        let steps = bases.iter().map(|basis| basis[axis]).zip(0..);
        if let Some((_, bit)) = steps.filter(|&(step, _)| step != 0).min() {
            bits |= 1 << bit;
        }
    }
    bits
}

/// How places are labelled and coloured.
struct Key {
    kind: LayoutKind,
    element_width: u64,
    padding: Option<PaddedSharedAttr>,
    /// From each element to its first place.
    places: LinearLayout,
    nearest_lanes: u64,
}

impl Key {
    fn count(&self, dim: Dim) -> u64 {
        self.places.out_size(dim)
    }

    fn cell(&self, element: &[(Dim, u64)]) -> Result<Cell> {
        let (dims, place) = (self.places.out_dims(), self.places.apply(element)?);
        let at = |dim| dims.iter().position(|&own| own == dim).map_or(0, |found| place[found]);
        let mut label = String::new();
        for (dim, letter) in [(Dim::Block, 'B'), (Dim::Partition, 'P')] {
            if self.count(dim) > 1 {
                label += &format!("{letter}{}:", at(dim));
            }
        }
        let (group, shade) = match self.kind {
            LayoutKind::Distributed => {
                let thread = at(Dim::Warp) * self.count(Dim::Lane) + at(Dim::Lane);
                label += &format!("T{thread}:{}", at(Dim::Register));
                (at(Dim::Warp), u64::from((at(Dim::Lane) & self.nearest_lanes).count_ones() % 2))
            }
            LayoutKind::Shared => {
                let offset = at(Dim::Offset);
                let offset =
                    self.padding.as_ref().map_or(offset, |gaps| gaps.padded_offset(offset));
                label += &offset.to_string();
                let bank = offset.wrapping_mul(self.element_width) / 32 % 32;
                (bank / 4, bank % 2)
            }
            LayoutKind::TensorMemory => {
                label += &format!("{}:{}", at(Dim::Row), at(Dim::Col));
                (at(Dim::Row) / 32, at(Dim::Row) % 2)
            }
        };
        let shades = PALETTE[(group % PALETTE.len() as u64) as usize];
        Ok(Cell { label, colour: shades[shade as usize] })
    }

    fn legend(&self, copies: u64) -> Vec<String> {
        let mut lines = vec![match self.kind {
            LayoutKind::Distributed => {
                let lanes = self.count(Dim::Lane);
                format!("Tt:r is register r of thread t: lane t % {lanes} of warp t / {lanes}.")
            }
            LayoutKind::Shared => {
                format!("Each cell is an offset, in elements of {} bits.", self.element_width)
            }
            LayoutKind::TensorMemory => "r:c is row r and column c of tensor memory.".to_owned(),
        }];
        if self.count(Dim::Block) > 1 {
            lines.push("Bb is CTA b.".to_owned());
        }
        if self.count(Dim::Partition) > 1 {
            lines.push("Pp is partition p.".to_owned());
        }
        if copies > 1 {
            lines.push(format!("Each element has {copies} places, of which the first is shown."));
        }
        lines
    }

    fn groups(&self) -> Vec<String> {
        let colours = PALETTE.len() as u64;
        let ranges = |name: &str, count: u64, size: u64| {
            let range = |group| format!("{name} {}-{}", group * size, (group + 1) * size - 1);
            (0..count.min(colours)).map(range).collect()
        };
        match self.kind {
            LayoutKind::Distributed => {
                let warps = self.count(Dim::Warp);
                let name = |warp| {
                    if warps > colours {
                        format!("warps {warp}, {}, ...", warp + colours)
                    } else {
                        format!("warp {warp}")
                    }
                };
                (0..warps.min(colours)).map(name).collect()
            }
            LayoutKind::Shared => ranges("banks", colours, 4),
            LayoutKind::TensorMemory => ranges("rows", self.count(Dim::Row).div_ceil(32), 32),
        }
    }
}
