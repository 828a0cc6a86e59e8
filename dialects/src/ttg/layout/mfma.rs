//! The layouts of the matrix instructions of AMD's CDNA GPUs.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::dot_operand::Operand;
use super::fields::Fields;
use super::tile::{THREADS, cover, row_major, spread, verify_cga_rank};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout};

const LANES: u64 = 64;

attributes! {
    /// The layout in which AMD's MFMA instructions leave a product. A warp has 64 lanes.
    struct AmdMfmaAttr = "ttg.amd_mfma" {
        fields {
            /// The generation of CDNA, up to 4.
            version: u32,
            /// How many warps lie along each axis.
            warps_per_cta: Vec<u32>,
            /// The instruction's M, N and K.
            instr_shape: Vec<u32>,
            /// Whether a thread's neighbours lie along N, and not along M.
            is_transposed: bool,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
            /// How many neighbouring tiles a warp has along each axis. An axis left out has one.
            tiles_per_warp: Vec<u32> = Vec::new(),
            /// 32, or 64 for `f64`.
            element_bit_width: u32 = 32,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<AmdMfmaAttr>(), AttrAlias::named("mma") }
    }
}

fn verify(_: &Context, layout: &AmdMfmaAttr) -> Result<()> {
    ensure!(layout.version <= 4, "the version of MFMA is at most 4, not {}", layout.version);
    layout.tile_shape()?;
    let width = layout.element_bit_width;
    ensure!(matches!(width, 32 | 64), "MFMA gives elements of 32 or 64 bits, not {width}");
    verify_cga_rank(&layout.cga, layout.warps_per_cta.len())
}

impl AmdMfmaAttr {
    fn tile_shape(&self) -> Result<(u64, u64)> {
        match self.instr_shape[..] {
            [32, 32, ..] => Ok((32, 32)),
            [16, 16, ..] => Ok((16, 16)),
            [64, 4, ..] => Ok((64, 4)),
            [4, 64, ..] => Ok((4, 64)),
            _ => bail!(
                "an MFMA instruction gives 32x32, 16x16, 64x4 or 4x64, but `instrShape` is {:?}",
                self.instr_shape
            ),
        }
    }

    fn tiles_along(&self, axis: usize) -> Result<u64> {
        let tiles = &self.tiles_per_warp;
        let count = tiles.get(axis).map_or(1, |&count| count.max(1));
        ensure!(
            count.is_power_of_two(),
            "`tilesPerWarp` must hold powers of two, but is {tiles:?}"
        );
        Ok(count.into())
    }

    pub(super) fn operand(&self, operand: &Operand, shape: &[i64]) -> Result<LinearLayout> {
        let rank = shape.len();
        let (m, n) = self.tile_shape()?;
        let across = if operand.is_left { m } else { n };
        let (k, kept) = (Dim::Axis(operand.k), Dim::Axis(operand.kept));
        let tile = LinearLayout::unit(&THREADS, rank)?
            .then(Dim::Register, operand.k_width, k)?
            .then(Dim::Lane, across, kept)?
            .then(Dim::Lane, LANES / across, k)?
            // The wide factor of a 64x4 or 4x64 instruction is as deep as the narrow one.
            .then(Dim::Register, if across == LANES { 16 } else { 1 }, k)?
            .grown_to(shape, Dim::Register, &[operand.k])?
            .then(Dim::Register, self.tiles_along(operand.kept)?, kept)?;
        let tile = spread(tile, Dim::Warp, &self.warps_per_cta, &row_major(rank), None)?;
        // Only here do the CTAs split a factor as they split the product, even along K.
        cover(tile, Dim::Register, &operand.order, &self.cga, shape)
    }
}

impl LayoutAttr for AmdMfmaAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let rank = shape.len();
        ensure!(matches!(rank, 2 | 3), "an MFMA layout has rank 2 or 3, not {rank}");
        let (m, n) = self.tile_shape()?;
        ensure!(m != 64 || self.is_transposed, "a 64x4 MFMA layout must be transposed");
        let (rows, columns) = (rank - 2, rank - 1);

        // The lanes lie side by side, and each holds a short run in the other direction.
        let (along, across, width) =
            if self.is_transposed { (columns, rows, m) } else { (rows, columns, n) };
        let run = if self.element_bit_width == 64 { 1 } else { 4 };
        let mut tile = LinearLayout::unit(&THREADS, rank)?
            .then(Dim::Register, run, Dim::Axis(along))?
            .then(Dim::Lane, width, Dim::Axis(across))?
            .then(Dim::Lane, LANES / width, Dim::Axis(along))?
            .then(Dim::Register, m * n / (LANES * run), Dim::Axis(along))?;

        // A warp's registers go through a whole row of tiles before they start the next.
        for axis in [columns, rows] {
            tile = tile.then(Dim::Register, self.tiles_along(axis)?, Dim::Axis(axis))?;
            tile = spread(tile, Dim::Warp, &self.warps_per_cta, &[axis], None)?;
            tile = tile.grown_to(shape, Dim::Register, &[columns])?;
        }
        if rank == 3 {
            tile = spread(tile, Dim::Warp, &self.warps_per_cta, &[0], None)?;
        }
        cover(tile, Dim::Register, &row_major(rank), &self.cga, shape)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<AmdMfmaAttr> {
        let fields = Fields::parse(p)?;
        let warps_per_cta = fields.numbers("warpsPerCTA")?;
        let mut tiles_per_warp = fields.numbers("tilesPerWarp")?;
        if tiles_per_warp.iter().all(|&count| count == 1) {
            tiles_per_warp.clear();
        }
        Ok(AmdMfmaAttr {
            version: fields.number("version")?,
            instr_shape: fields.numbers("instrShape")?,
            is_transposed: fields.flag("isTransposed")?,
            cga: fields.cga(warps_per_cta.len())?,
            element_bit_width: fields.number_or("elementBitWidth", 32)?,
            warps_per_cta,
            tiles_per_warp,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &AmdMfmaAttr) {
        out.write(&format!(
            "<{{version = {}, warpsPerCTA = {:?}, instrShape = {:?}, isTransposed = {}",
            layout.version, layout.warps_per_cta, layout.instr_shape, layout.is_transposed
        ));
        layout.cga.print_field(out);
        if layout.tiles_per_warp.iter().any(|&count| count != 1) {
            out.write(&format!(", tilesPerWarp = {:?}", layout.tiles_per_warp));
        }
        if layout.element_bit_width != 32 {
            out.write(&format!(", elementBitWidth = {}", layout.element_bit_width));
        }
        out.write("}>");
    }
}
