//! The layouts of the matrix instructions of AMD's RDNA GPUs and gfx1250.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::dot_operand::Operand;
use super::fields::Fields;
use super::linear::verify_linear;
use super::tile::{THREADS, cover, row_major, verify_cga_rank};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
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
        let tiles = fields.nested("ctaLayout")?;
        // Triton prints neither `rank` nor an empty `warp`, though it needs them to read the text.
        let bases = [tiles.bases("register")?, tiles.bases("warp")?].concat();
        let rank = fields.number_or("rank", bases.first().map_or(2, |basis| basis.len() as u32))?;
        let rank = rank as usize;
        let mut layout = AmdWmmaAttr::new(
            fields.number("version")?,
            tiles.only(&["register", "warp"])?.linear(&TILE_INPUTS, Some(rank))?,
            fields.flag("isTranspose")?,
            fields.cga(rank)?,
        );
        if fields.has("instrShape") {
            layout.instr_shape = fields.numbers("instrShape")?;
        }
        Ok(layout)
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &AmdWmmaAttr) {
        let tiles = &layout.cta_layout;
        let mut inputs = tiles.in_dims();
        inputs.retain(|&input| tiles.in_size(input) > 1);
        out.write(&format!(
            "<{{version = {}, isTranspose = {}, ctaLayout = {}",
            layout.version,
            layout.is_transposed,
            tiles.sublayout(&inputs, &tiles.out_dims())
        ));
        if inputs.is_empty() && tiles.rank() != 2 {
            out.write(&format!(", rank = {}", tiles.rank()));
        }
        layout.cga.print_field(out);
        if layout.instr_shape != USUAL_SHAPE {
            out.write(&format!(", instrShape = {:?}", layout.instr_shape));
        }
        out.write("}>");
    }
}
