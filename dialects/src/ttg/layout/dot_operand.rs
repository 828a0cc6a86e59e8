//! The layouts in which a matrix multiplication takes its factors.

use smalti_ir::dialect::*;

use super::tile::{column_major, row_major};
use super::{AmdMfmaAttr, AmdWmmaAttr, BlockedAttr, NvidiaMmaAttr};
use super::{CgaLayout, Layout, LayoutAttr, LayoutInterface, LayoutKind};
use crate::ttg::LinearLayout;

attributes! {
    /// The layout of a factor of `tt.dot`, which follows from that of the product.
    struct DotOperandAttr = "ttg.dot_op" {
        fields {
            /// 0 for the left factor, and 1 for the right.
            op_idx: u32,
            /// The layout of the product: blocked, or that of a matrix instruction.
            parent: Attr,
            /// How many neighbours along K a thread holds. It is 0 with a blocked parent.
            k_width: u32 = 0,
        }
        syntax syntax
        verify verify
        interfaces { LayoutInterface::of::<DotOperandAttr>() }
    }
}

fn verify(cx: &Context, layout: &DotOperandAttr) -> Result<()> {
    let &DotOperandAttr { op_idx, parent, k_width } = layout;
    ensure!(op_idx <= 1, "`opIdx` must be 0 or 1, not {op_idx}");
    if BlockedAttr::accepts(cx, parent) {
        ensure!(k_width == 0, "the operand of a blocked layout takes no `kWidth`");
        return Ok(());
    }
    if let Some(mma) = parent.cast::<NvidiaMmaAttr>(cx) {
        ensure!(
            op_idx == 0 || !mma.is_hopper(),
            "version 3 of `#ttg.nvidia_mma` takes only its left factor from registers"
        );
    } else if let Some(wmma) = parent.cast::<AmdWmmaAttr>(cx) {
        match (wmma.version, k_width) {
            (1, 8 | 16) | (2, 4 | 8 | 16) | (3, _) => {}
            (1, _) => bail!("for version 1 of WMMA, `kWidth` must be 8 or 16, not {k_width}"),
            _ => bail!("for version 2 of WMMA, `kWidth` must be 4, 8 or 16, not {k_width}"),
        }
    } else if !AmdMfmaAttr::accepts(cx, parent) {
        bail!("`{}` is not a layout that a dot can produce", parent.display(cx));
    }
    ensure!(k_width != 0, "the operand of a matrix instruction needs a `kWidth`");
    Ok(())
}

/// What the parents need to know of an operand.
pub(super) struct Operand {
    pub is_left: bool,
    pub k_width: u64,
    /// The axis that is summed over.
    pub k: usize,
    /// The axis that the product keeps: M or N.
    pub kept: usize,
    /// `k`, `kept`, and then the batch.
    pub order: Vec<usize>,
}

impl DotOperandAttr {
    fn operand(&self, rank: usize) -> Option<Operand> {
        let is_left = self.op_idx == 0;
        let order = if is_left { row_major(rank) } else { column_major(rank) };
        let &[k, kept, ..] = &order[..] else { return None };
        Some(Operand { is_left, k_width: self.k_width.into(), k, kept, order })
    }
}

impl LayoutAttr for DotOperandAttr {
    const KIND: LayoutKind = LayoutKind::Distributed;

    fn cga(&self, cx: &Context) -> CgaLayout {
        let cga =
            Layout::of(cx, self.parent).expect("the parent of an operand is a layout").cga(cx);
        match cga.rank().checked_sub(1 + self.op_idx as usize) {
            Some(k) => cga.collapse_axis(k),
            None => cga,
        }
    }

    fn linear(&self, cx: &Context, shape: &[i64]) -> Result<LinearLayout> {
        if let Some(blocked) = self.parent.cast::<BlockedAttr>(cx) {
            let Some(k) = shape.len().checked_sub(1 + self.op_idx as usize) else {
                bail!("a factor of a dot must be a matrix")
            };
            return blocked.operand(k, shape);
        }
        let Some(operand) = self.operand(shape.len()) else {
            bail!("a factor of a dot must be a matrix")
        };
        let width = self.k_width;
        ensure!(width.is_power_of_two(), "`kWidth` must be a power of two, not {width}");
        if let Some(mma) = self.parent.cast::<NvidiaMmaAttr>(cx) {
            mma.operand(&operand, shape)
        } else if let Some(mfma) = self.parent.cast::<AmdMfmaAttr>(cx) {
            mfma.operand(&operand, shape)
        } else if let Some(wmma) = self.parent.cast::<AmdWmmaAttr>(cx) {
            wmma.operand(&operand, shape)
        } else {
            bail!("`{}` is not a layout that a dot can produce", self.parent.display(cx))
        }
    }
}

mod syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<DotOperandAttr> {
        const NAMES: [&str; 3] = ["opIdx", "parent", "kWidth"];
        let (mut op_idx, mut parent, mut k_width) = (None, None, None);
        p.expect("<")?;
        p.parse_delimited("{", "}", |p| {
            let field = p.parse_one_of("field", &NAMES)?;
            p.expect("=")?;
            let repeats = match field {
                0 => op_idx.replace(p.parse_integer_as()?).is_some(),
                1 => parent.replace(p.parse_attr()?).is_some(),
                _ => k_width.replace(p.parse_integer_as()?).is_some(),
            };
            ensure!(!repeats, "`{}` is given twice", NAMES[field]);
            Ok(())
        })?;
        p.expect(">")?;
        let (Some(op_idx), Some(parent)) = (op_idx, parent) else {
            bail!("this layout needs the fields `opIdx` and `parent`")
        };
        Ok(DotOperandAttr { op_idx, parent, k_width: k_width.unwrap_or(0) })
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, layout: &DotOperandAttr) {
        out.write("<{opIdx = ");
        out.write_integer(layout.op_idx.into());
        out.write(", parent = ");
        out.write_attr(layout.parent);
        if layout.k_width != 0 {
            out.write(", kWidth = ");
            out.write_integer(layout.k_width.into());
        }
        out.write("}>");
    }
}
