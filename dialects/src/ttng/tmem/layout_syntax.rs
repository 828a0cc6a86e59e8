//! How the layouts of tensor memory are written.

use smalti_ir::dialect::*;

use super::layout::{TensorMemoryEncodingAttr, TensorMemoryScalesEncodingAttr};
use crate::triton::version::since;
use crate::ttg::CgaLayout;
use crate::ttng::TensorMemoryScalesBlockRepOrder;
use crate::ttng::named_fields::{FieldWriter, parse_fields};

/// The fields that say how the CTAs share a matrix: `CGALayout` or, up to Triton 3.7, into how many
/// pieces each axis is cut.
#[derive(Default)]
struct CgaFields {
    layout: Option<CgaLayout>,
    splits: Option<[u32; 2]>,
}

impl CgaFields {
    fn parse(&mut self, p: &mut dyn AsmParser, name: &str) -> Result<()> {
        if name == "CGALayout" {
            self.layout = Some(CgaLayout::parse_of_rank(p, 2)?);
            return Ok(());
        }
        let split: u32 = p.parse_integer_as()?;
        ensure!(split.is_power_of_two(), "`{name}` must be a power of two, but is {split}");
        self.splits.get_or_insert([1, 1])[usize::from(name == "CTASplitN")] = split;
        Ok(())
    }

    fn finish(self) -> Result<CgaLayout> {
        let Some([rows, columns]) = self.splits else {
            return self.layout.map_or_else(|| CgaLayout::single(2), Ok);
        };
        ensure!(self.layout.is_none(), "`CGALayout` goes with neither `CTASplitM` nor `CTASplitN`");
        rows_first(rows.into(), columns.into())
    }
}

/// The layout in which the low bits of a CTA's number pick the rows, and the others the columns.
fn rows_first(rows: i64, columns: i64) -> Result<CgaLayout> {
    let down = (0..rows.ilog2()).map(|bit| vec![1 << bit, 0]);
    let across = (0..columns.ilog2()).map(|bit| vec![0, 1 << bit]);
    CgaLayout::new(down.chain(across).collect(), 2)
}

fn write_cga(cx: &Context, fields: &mut FieldWriter, cga: &CgaLayout) {
    if cga.cta_count() == 1 {
        return;
    }
    if since::TENSOR_MEMORY_BASES.is_after_printed(cx)
        && let [rows, columns] = cga.splits()[..]
        && rows_first(rows, columns).is_ok_and(|plain| plain == *cga)
    {
        fields.write_unless("CTASplitM", &rows, &1);
        fields.write_unless("CTASplitN", &columns, &1);
        return;
    }
    fields.write("CGALayout", cga);
}

/// `<blockM = 128, blockN = 64, colStride = 1>`, and any other field that is not at its default.
pub mod matrix_syntax {
    use super::*;

    const NAMES: &[&str] = &[
        "blockM",
        "blockN",
        "colStride",
        "CGALayout",
        "twoCTAs",
        "fp4Padded",
        "CTASplitM",
        "CTASplitN",
    ];

    pub fn parse(p: &mut dyn AsmParser) -> Result<TensorMemoryEncodingAttr> {
        let mut layout = TensorMemoryEncodingAttr::new(0, 0, 0, CgaLayout::single(2)?);
        let mut cga = CgaFields::default();
        parse_fields(p, NAMES, 3, |p, name| {
            match name {
                "blockM" => layout.block_m = p.parse_integer_as()?,
                "blockN" => layout.block_n = p.parse_integer_as()?,
                "colStride" => layout.col_stride = p.parse_integer_as()?,
                "twoCTAs" => layout.two_ctas = p.parse_bool()?,
                "fp4Padded" => layout.fp4_padded = p.parse_bool()?,
                _ => cga.parse(p, name)?,
            }
            Ok(())
        })?;
        layout.cga = cga.finish()?;
        Ok(layout)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, layout: &TensorMemoryEncodingAttr) {
        let mut fields = FieldWriter::open(cx, out);
        fields.write("blockM", &layout.block_m);
        fields.write("blockN", &layout.block_n);
        fields.write("colStride", &layout.col_stride);
        write_cga(cx, &mut fields, &layout.cga);
        fields.write_unless("twoCTAs", &layout.two_ctas, &false);
        fields.write_unless("fp4Padded", &layout.fp4_padded, &false);
        fields.close();
    }
}

/// `<>`, with any field that is not at its default.
pub mod scales_syntax {
    use super::*;

    const USUAL_ORDER: TensorMemoryScalesBlockRepOrder = TensorMemoryScalesBlockRepOrder::MnThenK;

    pub fn parse(p: &mut dyn AsmParser) -> Result<TensorMemoryScalesEncodingAttr> {
        let (mut cga, mut order) = (CgaFields::default(), USUAL_ORDER);
        parse_fields(
            p,
            &["CGALayout", "blockRepOrder", "CTASplitM", "CTASplitN"],
            0,
            |p, name| {
                match name {
                    "blockRepOrder" => order = ParameterValue::parse(p)?,
                    _ => cga.parse(p, name)?,
                }
                Ok(())
            },
        )?;
        let mut layout = TensorMemoryScalesEncodingAttr::new(cga.finish()?);
        layout.block_rep_order = order;
        Ok(layout)
    }

    pub fn print(cx: &Context, out: &mut dyn AsmWriter, layout: &TensorMemoryScalesEncodingAttr) {
        let mut fields = FieldWriter::open(cx, out);
        write_cga(cx, &mut fields, &layout.cga);
        fields.write_unless("blockRepOrder", &layout.block_rep_order, &USUAL_ORDER);
        fields.close();
    }
}
