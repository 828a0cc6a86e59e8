//! The layouts of NVIDIA's matrix instructions.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::dot_operand::Operand;
use super::fields::Fields;
use super::tile::{THREADS, column_major, cover, row_major, spread, verify_cga_rank};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout};

attributes! {
    /// The layout in which NVIDIA's tensor cores leave a product.
    struct NvidiaMmaAttr = "ttg.nvidia_mma" {
        fields {
            /// 2 for `mma.sync` (Turing and Ampere), or 3 for `wgmma` (Hopper).
            version_major: u32,
            /// 1 for Turing, and otherwise 0.
            version_minor: u32,
            /// How many warps lie along each axis.
            warps_per_cta: Vec<u32>,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
            /// The tile of one warp. In version 3 it is M, N and K.
            instr_shape: Vec<u32>,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<NvidiaMmaAttr>(), AttrAlias::named("mma") }
    }
}

fn verify(_: &Context, layout: &NvidiaMmaAttr) -> Result<()> {
    let version = layout.version_major;
    ensure!(matches!(version, 2 | 3), "`versionMajor` must be 2 or 3, not {version}");
    verify_cga_rank(&layout.cga, layout.warps_per_cta.len())
}

/// The fragment of one warp: `rows` along `outer`, and `columns` along `inner`. Four lanes lie side
/// by side with `width` neighbours each, and eight such groups lie one under the other.
fn fragment(
    rank: usize,
    (outer, rows): (usize, u64),
    (inner, columns): (usize, u64),
    width: u64,
) -> Result<LinearLayout> {
    // Triton takes a size of 0 as the least that there can be.
    let fits = |size: u64, least: u64| size == 0 || size.is_power_of_two() && size >= least;
    ensure!(
        fits(rows, 8) && fits(columns, 4 * width),
        "`instrShape` must give a warp powers of two, from 8x{}, but gives {rows}x{columns}",
        4 * width
    );
    let (outer, inner) = (Dim::Axis(outer), Dim::Axis(inner));
    LinearLayout::unit(&THREADS, rank)?
        .then(Dim::Register, width, inner)?
        .then(Dim::Lane, 4, inner)?
        .then(Dim::Lane, 8, outer)?
        .then(Dim::Register, (rows / 8).max(1), outer)?
        .then(Dim::Register, (columns / (4 * width)).max(1), inner)
}

impl NvidiaMmaAttr {
    /// Whether it is version 3, in which four warps work together.
    pub(crate) fn is_hopper(&self) -> bool {
        self.version_major == 3
    }

    fn warp_order(&self) -> Vec<usize> {
        let rank = self.warps_per_cta.len();
        if self.is_hopper() { column_major(rank) } else { row_major(rank) }
    }

    pub(super) fn operand(&self, operand: &Operand, shape: &[i64]) -> Result<LinearLayout> {
        let (rank, width) = (shape.len(), operand.k_width);
        let Some(&m) = self.instr_shape.get(rank - 2) else {
            bail!("`instrShape` is too short for a layout of rank {rank}")
        };
        // Only the instruction for `f64` has 8 rows, and it is half as deep.
        let depth = width * if m == 8 { 4 } else { 8 };
        let rows = if operand.is_left { m.into() } else { 8 };
        let tile = fragment(rank, (operand.kept, rows), (operand.k, depth), width)?;
        let tile =
            spread(tile, Dim::Warp, &self.warps_per_cta, &self.warp_order(), Some(operand.k))?;
        cover(tile, Dim::Register, &operand.order, &self.cga.collapse_axis(operand.k), shape)
    }
}

impl LayoutAttr for NvidiaMmaAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let rank = shape.len();
        let (m, n) = match self.instr_shape[..] {
            [m, n, ..] if self.is_hopper() && rank == 2 => (m, n),
            [.., m, n] if !self.is_hopper() && self.instr_shape.len() == rank => (m, n),
            _ => {
                bail!("`instrShape = {:?}` does not fit a layout of rank {rank}", self.instr_shape)
            }
        };
        let tile = fragment(rank, (rank - 2, m.into()), (rank - 1, n.into()), 2)?;
        let tile = spread(tile, Dim::Warp, &self.warps_per_cta, &self.warp_order(), None)?;
        cover(tile, Dim::Register, &row_major(rank), &self.cga, shape)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<NvidiaMmaAttr> {
        let fields = Fields::parse(p)?;
        let warps_per_cta = fields.numbers("warpsPerCTA")?;
        Ok(NvidiaMmaAttr {
            version_major: fields.number("versionMajor")?,
            version_minor: fields.number("versionMinor")?,
            cga: fields.cga(warps_per_cta.len())?,
            instr_shape: fields.numbers("instrShape")?,
            warps_per_cta,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &NvidiaMmaAttr) {
        out.write(&format!(
            "<{{versionMajor = {}, versionMinor = {}, warpsPerCTA = {:?}",
            layout.version_major, layout.version_minor, layout.warps_per_cta
        ));
        layout.cga.print_field(out);
        out.write(&format!(", instrShape = {:?}}}>", layout.instr_shape));
    }
}
