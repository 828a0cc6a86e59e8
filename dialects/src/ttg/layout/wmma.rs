//! The layouts of the matrix instructions of AMD's RDNA GPUs and gfx1250.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::dot_operand::Operand;
use super::fields::Fields;
use super::linear::verify_linear;
use super::tile::{THREADS, cover, row_major, verify_cga_rank};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::triton::version::since;
use crate::ttg::{Dim, LinearLayout};

const USUAL_SHAPE: [u32; 3] = [16, 16, 16];
const TILE_INPUTS: [Dim; 2] = [Dim::Register, Dim::Warp];

attributes! {
    /// The layout in which AMD's WMMA instructions leave a product. A warp has 32 lanes.
    struct AmdWmmaAttr = "ttg.amd_wmma" {
        fields {
            /// 1 for RDNA 3, 2 for RDNA 4, and 3 for gfx1250.
            version: u32,
            /// The map from `register` and `warp` to the tiles of single instructions.
            cta_layout: LinearLayout,
            /// Whether a thread's elements lie along N, and not along M.
            is_transposed: bool,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
            /// The instruction's M, N and K.
            instr_shape: Vec<u32> = USUAL_SHAPE.to_vec(),
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<AmdWmmaAttr>(), AttrAlias::named("mma") }
    }
}

fn verify(_: &Context, layout: &AmdWmmaAttr) -> Result<()> {
    let (version, shape) = (layout.version, &layout.instr_shape[..]);
    ensure!(matches!(version, 1..=3), "the version of WMMA is 1, 2 or 3, not {version}");
    let exists = matches!(
        (version, shape),
        (1, [16, 16, 16])
            | (2, [16, 16, 16 | 32])
            | (3, [16, 16, 4 | 32 | 64 | 128] | [32, 16, 64 | 128])
    );
    ensure!(exists, "version {version} of WMMA has no instruction of shape {shape:?}");
    verify_linear(&layout.cta_layout, &TILE_INPUTS)?;
    verify_cga_rank(&layout.cga, layout.cta_layout.rank())
}

impl AmdWmmaAttr {
    pub(super) fn operand(&self, operand: &Operand, shape: &[i64]) -> Result<LinearLayout> {
        let (k, kept) = (Dim::Axis(operand.k), Dim::Axis(operand.kept));
        let tile = LinearLayout::unit(&THREADS, shape.len())?
            .then(Dim::Register, operand.k_width, k)?
            .then(Dim::Lane, 16, kept)?;
        // In version 1, both halves of the warp hold the same elements.
        let tile = match self.version {
            1 => tile.then_broadcast(Dim::Lane, 2)?,
            _ => tile.then(Dim::Lane, 2, k)?,
        };
        let depth = u64::from(self.instr_shape[2]) / (2 * operand.k_width);
        // A transposed instruction takes its factors the other way round.
        let across = self.instr_shape[usize::from(operand.is_left == self.is_transposed)];
        let tiles = self.cta_layout.collapse_axis(operand.k).without_broadcast(Dim::Register);
        let tile = tile
            .then(Dim::Register, depth.max(1), k)?
            .then(Dim::Register, (across / 16).into(), kept)?
            .product(&tiles)?;
        cover(tile, Dim::Register, &operand.order, &self.cga.collapse_axis(operand.k), shape)
    }
}

impl LayoutAttr for AmdWmmaAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let rank = shape.len();
        ensure!(matches!(rank, 2 | 3), "a WMMA layout has rank 2 or 3, not {rank}");
        let (rows, columns) = (Dim::Axis(rank - 2), Dim::Axis(rank - 1));
        let (along, across) = if self.is_transposed { (columns, rows) } else { (rows, columns) };
        let tile = LinearLayout::unit(&THREADS, rank)?.then(Dim::Lane, 16, across)?;
        // The halves of the warp take turns: each element in version 1, and later each eight.
        let tile = match self.version {
            1 => tile.then(Dim::Lane, 2, along)?.then(Dim::Register, 8, along)?,
            _ => tile.then(Dim::Register, 8, along)?.then(Dim::Lane, 2, along)?,
        };
        let tile = tile.then(Dim::Register, (self.instr_shape[0] / 16).into(), along)?;
        cover(tile.product(&self.cta_layout)?, Dim::Register, &row_major(rank), &self.cga, shape)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<AmdWmmaAttr> {
        let fields = Fields::parse(p)?;
        let is_older = fields.has("warpsPerCTA") && !fields.has("ctaLayout");
        let tiles = if is_older { read_counts(fields)? } else { read_bases(fields)? };
        let cga = fields.cga(tiles.rank())?;
        let mut layout =
            AmdWmmaAttr::new(fields.number("version")?, tiles, fields.flag("isTranspose")?, cga);
        if fields.has("instrShape") {
            layout.instr_shape = fields.numbers("instrShape")?;
        }
        Ok(layout)
    }

    fn read_bases(fields: Fields) -> Result<LinearLayout> {
        let tiles = fields.nested("ctaLayout")?;
        // Triton prints neither `rank` nor an empty `warp`, though it needs them to read the text.
        let bases = [tiles.bases("register")?, tiles.bases("warp")?].concat();
        let rank = fields.number_or("rank", bases.first().map_or(2, |basis| basis.len() as u32))?;
        tiles.only(&["register", "warp"])?.linear(&TILE_INPUTS, Some(rank as usize))
    }

    /// Triton 3.6 gives the number of warps along each axis, and of neighbouring tiles in each warp.
    fn read_counts(fields: Fields) -> Result<LinearLayout> {
        let (warps, mut tiles) = (fields.numbers("warpsPerCTA")?, fields.numbers("tilesPerWarp")?);
        if tiles.is_empty() {
            tiles.resize(warps.len(), 1);
        }
        from_counts(&warps, &tiles)
    }

    fn from_counts(warps: &[u32], tiles: &[u32]) -> Result<LinearLayout> {
        ensure!(
            matches!(warps.len(), 2 | 3) && tiles.len() == warps.len(),
            "`warpsPerCTA` and `tilesPerWarp` must both have rank 2, or both rank 3"
        );
        ensure!(
            warps.iter().chain(tiles).all(|count| count.is_power_of_two()),
            "`warpsPerCTA` and `tilesPerWarp` must hold powers of two"
        );
        let mut layout = LinearLayout::unit(&TILE_INPUTS, warps.len())?;
        for axis in (0..warps.len()).rev() {
            layout = layout.then(Dim::Register, tiles[axis].into(), Dim::Axis(axis))?;
            layout = layout.then(Dim::Warp, warps[axis].into(), Dim::Axis(axis))?;
        }
        Ok(layout)
    }

    /// The counts of warps and of tiles that give `layout`, if any do.
    fn to_counts(layout: &LinearLayout) -> Option<[Vec<u32>; 2]> {
        let counts = [Dim::Warp, Dim::Register].map(|input| {
            let bases = layout.bases(input);
            let steps = |axis: usize| bases.iter().filter(|basis| basis[axis] != 0).count();
            (0..layout.rank())
                .map(|axis| 2u32.saturating_pow(steps(axis) as u32))
                .collect::<Vec<_>>()
        });
        (from_counts(&counts[0], &counts[1]).ok()? == *layout).then_some(counts)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, layout: &AmdWmmaAttr) {
        let AmdWmmaAttr { version, is_transposed, .. } = layout;
        out.write(&format!("<{{version = {version}, isTranspose = {is_transposed}"));
        if since::WMMA_BASES.is_after_printed(cx)
            && let Some([warps, tiles]) = to_counts(&layout.cta_layout)
        {
            out.write(&format!(", warpsPerCTA = {warps:?}"));
            layout.cga.print_field(out);
            if tiles.iter().any(|&count| count > 1) {
                out.write(&format!(", tilesPerWarp = {tiles:?}"));
            }
        } else {
            print_bases(out, &layout.cta_layout);
            layout.cga.print_field(out);
        }
        if layout.instr_shape != USUAL_SHAPE {
            out.write(&format!(", instrShape = {:?}", layout.instr_shape));
        }
        out.write("}>");
    }

    fn print_bases(out: &mut dyn AsmWriter, tiles: &LinearLayout) {
        let mut inputs = tiles.in_dims();
        inputs.retain(|&input| tiles.in_size(input) > 1);
        out.write(&format!(", ctaLayout = {}", tiles.sublayout(&inputs, &tiles.out_dims())));
        if inputs.is_empty() && tiles.rank() != 2 {
            out.write(&format!(", rank = {}", tiles.rank()));
        }
    }
}
