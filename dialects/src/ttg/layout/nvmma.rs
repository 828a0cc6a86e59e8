//! The layout of shared memory that NVIDIA's tensor cores and copy engine (TMA) use.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::fields::Fields;
use super::tile::{MEMORY, column_major, cover, row_major};
use super::{CgaLayout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::{Dim, LinearLayout, MemDescType};

/// The most elements that one TMA copy moves along an axis.
const LONGEST_COPY: i64 = 256;

attributes! {
    /// The buffer is cut into the boxes that single TMA copies move. A box is as wide as the
    /// swizzle, which permutes pieces of 16 bytes within each eight rows.
    struct NvmmaSharedAttr = "ttg.nvmma_shared" {
        fields {
            /// 32, 64 or 128, or 0 for no swizzle.
            swizzling_byte_width: u32,
            /// Whether the first axis is the contiguous one, and not the last.
            transposed: bool,
            /// The width of an element.
            element_bit_width: u32,
            /// Whether each eight bytes, of two 4-bit floats each, have eight unused ones after them.
            fp4_padded: bool = false,
            /// How the CTAs share the tensor.
            cga: CgaLayout,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<NvmmaSharedAttr>(), AttrAlias::named("shared") }
    }
}

fn verify(_: &Context, layout: &NvmmaSharedAttr) -> Result<()> {
    ensure!(layout.element_bit_width != 0, "an element cannot have 0 bits");
    let width = layout.swizzling_byte_width;
    ensure!(matches!(width, 0 | 32 | 64 | 128), "a swizzle is 0, 32, 64 or 128 bytes, not {width}");
    Ok(())
}

impl NvmmaSharedAttr {
    /// The shape of the box that one TMA copy moves, if a CTA holds `piece`. Padding is not counted.
    pub(crate) fn box_shape(&self, piece: &[i64]) -> Result<Vec<i64>> {
        let Some(last) = piece.len().checked_sub(1) else { bail!("the layout needs an axis") };
        let contiguous = if self.transposed { 0 } else { last };
        let padding = if self.fp4_padded { 2 } else { 1 };
        let mut width = piece[contiguous].saturating_mul(padding).min(LONGEST_COPY);
        if self.swizzling_byte_width != 0 {
            let bytes = self.swizzling_byte_width;
            let swizzled = 8 * i64::from(bytes) / i64::from(self.element_bit_width.max(1));
            ensure!(
                width >= swizzled,
                "a swizzle of {bytes} bytes takes {swizzled} elements along axis {contiguous}, \
                 but a CTA has {width}"
            );
            width = swizzled;
        }
        let mut shape: Vec<_> = piece.iter().map(|&size| size.min(LONGEST_COPY)).collect();
        shape[contiguous] = width / padding;
        Ok(shape)
    }

    /// The layout of a swizzled box, as a matrix whose columns are contiguous.
    fn swizzled_box(&self, rows: i64, columns: i64) -> Result<LinearLayout> {
        ensure!(rows >= 8, "a swizzle takes 8 rows, but a CTA has {rows}");
        let (bytes, bits) =
            (u64::from(self.swizzling_byte_width), u64::from(self.element_bit_width));
        // The unused half of each 16 bytes stands for the same columns as the used half.
        let column = |place: u64| if self.fp4_padded { place / 16 * 8 + place % 8 } else { place };
        let places =
            (0..u64::BITS).map(|bit| 1 << bit).take_while(|&place| place < 8 * bytes / bits);
        let mut bases: Vec<_> = places.map(|place| vec![0, column(place)]).collect();
        for row in [1, 2, 4] {
            let phase = row * bytes / 128;
            bases.push(vec![row, column(phase * (128 / bits))]);
        }
        let core = LinearLayout::from_bases(&[(Dim::Offset, bases), (Dim::Block, Vec::new())], 2)?;
        core.grown_to(&[rows, columns], Dim::Offset, &[0, 1])
    }
}

impl LayoutAttr for NvmmaSharedAttr {
    const KIND: LayoutKind = LayoutKind::Shared;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let rank = shape.len();
        let mut stored = self.box_shape(&self.cga.shape_per_cta(shape))?;
        LinearLayout::check_shape(&stored)?;
        let (mut rows, mut columns) = (stored[..rank - 1].iter().product(), stored[rank - 1]);
        let is_plain = self.swizzling_byte_width == 0;

        // A transposed box is stored with its first axis last.
        let mut axes: Vec<_> = (0..rank).collect();
        if self.transposed {
            (rows, columns) = (columns, rows);
            stored.rotate_left(1);
            // Without a swizzle, Triton turns the axes on and not back, which shows from rank 3.
            axes.rotate_left(if is_plain { 1 } else { rank - 1 });
        }
        let tile = if is_plain {
            LinearLayout::unit(&MEMORY, rank)?.grown_to(&stored, Dim::Offset, &row_major(rank))?
        } else {
            self.swizzled_box(rows, columns)?.reshape(&stored)?
        };
        let boxes = if is_plain { row_major(rank) } else { (0..rank).collect() };
        cover(tile.permute(&axes)?, Dim::Offset, &boxes, &self.cga, shape)
    }

    fn fixed_order(&self, _: &Context) -> Option<Vec<usize>> {
        let rank = self.cga.rank();
        Some(if self.transposed { column_major(rank) } else { row_major(rank) })
    }

    fn verify_memdesc(&self, cx: &Context, ty: &MemDescType) -> Result<()> {
        self.box_shape(&self.cga.shape_per_cta(ty.buffer_shape(cx))).map(drop)
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<NvmmaSharedAttr> {
        let names = [
            "swizzlingByteWidth",
            "transposed",
            "elementBitWidth",
            "fp4Padded",
            "CGALayout",
            "rank",
        ];
        let fields = Fields::parse(p)?.only(&names)?;
        let implied_rank = fields.bases("CGALayout")?.first().map_or(2, |basis| basis.len() as u32);
        Ok(NvmmaSharedAttr {
            swizzling_byte_width: fields.required_number("swizzlingByteWidth")?,
            transposed: fields.flag("transposed")?,
            element_bit_width: fields.required_number("elementBitWidth")?,
            fp4_padded: fields.flag("fp4Padded")?,
            cga: fields.cga(fields.number_or("rank", implied_rank)? as usize)?,
        })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &NvmmaSharedAttr) {
        out.write(&format!(
            "<{{swizzlingByteWidth = {}, transposed = {}, elementBitWidth = {}",
            layout.swizzling_byte_width, layout.transposed, layout.element_bit_width
        ));
        if layout.fp4_padded {
            out.write(", fp4Padded = true");
        }
        if layout.cga.cta_count() == 1 && layout.cga.rank() != 2 {
            out.write(&format!(", rank = {}", layout.cga.rank()));
        }
        layout.cga.print_field(out);
        out.write("}>");
    }
}
