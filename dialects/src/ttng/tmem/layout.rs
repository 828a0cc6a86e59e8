//! Where the elements of a matrix lie in tensor memory.
//!
//! As linear layouts, these count a `col` in elements, and not in the hardware's columns of 32 bits. Warp `w`
//! reaches only the 32 rows from `32 * (w % 4)` on. So a zero basis of row 32 or 64 makes a copy for other
//! warps, while any other zero basis leaves a gap.

use smalti_ir::dialect::*;
use smalti_ir::interfaces::AttrAlias;

use super::layout_syntax::{matrix_syntax, scales_syntax};
use crate::ttg::{
    CgaLayout, Dim, LayoutAttr, LayoutInterface, LayoutKind, LinearLayout, MemDescType,
};
use crate::ttng::TensorMemoryScalesBlockRepOrder;
use crate::ttng::rules::matrix_shape;

attributes! {
    /// The memory space of a memdesc in tensor memory.
    struct TensorMemorySpaceAttr = "ttng.tensor_memory" {}

    /// A matrix in tensor memory, as blocks that lie side by side: first those below one another, and then
    /// those to the right.
    struct TensorMemoryEncodingAttr = "ttng.tensor_memory_encoding" {
        fields {
            /// The rows of a block: 64 or 128.
            block_m: u32,
            /// The columns of a block: a power of two, up to 512.
            block_n: u32,
            /// The distance between neighbours in a row, in elements: 1, 2 or 4.
            col_stride: u32,
            /// How the CTAs share the matrix. Its rank is 2.
            cga: CgaLayout,
            /// Whether it is for products that pairs of CTAs compute together.
            two_ctas: bool = false,
            /// Whether an empty byte follows each byte of two 4-bit floats.
            fp4_padded: bool = false,
        }
        syntax matrix_syntax
        verify verify_matrix
        interfaces { LayoutInterface::of::<TensorMemoryEncodingAttr>(), AttrAlias::named("tmem") }
    }

    /// The scales of a [`TCGen5MMAScaledOp`](crate::ttng::TCGen5MMAScaledOp) in tensor memory. A block of 128
    /// by 4 bytes is folded into 32 rows, of which each of the four warps has a copy.
    struct TensorMemoryScalesEncodingAttr = "ttng.tensor_memory_scales_encoding" {
        fields {
            /// How the CTAs share the scales. Its rank is 2.
            cga: CgaLayout,
            block_rep_order: TensorMemoryScalesBlockRepOrder = TensorMemoryScalesBlockRepOrder::MnThenK,
        }
        syntax scales_syntax
        verify verify_scales
        interfaces { LayoutInterface::of::<TensorMemoryScalesEncodingAttr>(), AttrAlias::named("tmem_scales") }
    }
}

fn verify_matrix(_: &Context, layout: &TensorMemoryEncodingAttr) -> Result<()> {
    let TensorMemoryEncodingAttr { block_m, block_n, col_stride, ref cga, .. } = *layout;
    check_rank(cga)?;
    ensure!(
        !layout.two_ctas || cga.bases().first().is_some_and(|step| *step == [1, 0]),
        "a pair of CTAs splits the rows, so with `twoCTAs` the `CGALayout` must start with [1, 0], but is {cga}"
    );
    ensure!(matches!(block_m, 64 | 128), "a block has 64 or 128 rows, but `blockM` is {block_m}");
    ensure!(
        block_n.is_power_of_two() && block_n <= 512,
        "a block has a power of two of columns, up to 512, but `blockN` is {block_n}"
    );
    ensure!(
        matches!(col_stride, 1 | 2 | 4),
        "neighbours are 1, 2 or 4 apart, but `colStride` is {col_stride}"
    );
    ensure!(
        !layout.fp4_padded || col_stride == 1,
        "`fp4Padded` leaves gaps of its own, so `colStride` must be 1"
    );
    Ok(())
}

fn verify_scales(_: &Context, layout: &TensorMemoryScalesEncodingAttr) -> Result<()> {
    check_rank(&layout.cga)
}

fn check_rank(cga: &CgaLayout) -> Result<()> {
    ensure!(
        cga.rank() == 2,
        "tensor memory holds matrices, but the `CGALayout` has rank {}",
        cga.rank()
    );
    Ok(())
}

/// The element's width, if the memdesc is of numbers in tensor memory.
fn checked_width(cx: &Context, ty: &MemDescType) -> Result<u32> {
    ensure!(
        TensorMemorySpaceAttr::accepts(cx, ty.memory_space),
        "this layout needs `#ttng.tensor_memory`, not `{}`",
        ty.memory_space.display(cx)
    );
    match ty.element.width(cx) {
        Some(width @ 8..=32) => Ok(width),
        _ => bail!("tensor memory holds numbers of 8 to 32 bits, not `{}`", ty.element.display(cx)),
    }
}

/// The bases that count from `start` up to `end` along `axis`.
fn steps(axis: usize, start: i64, end: i64) -> impl Iterator<Item = Vec<u64>> {
    (start.ilog2()..end.ilog2())
        .map(move |bit| if axis == 0 { vec![1 << bit, 0] } else { vec![0, 1 << bit] })
}

fn gaps(count: u32) -> impl Iterator<Item = Vec<u64>> {
    std::iter::repeat_n(vec![0, 0], count as usize)
}

/// The layout of the whole matrix, from the bases within one CTA.
fn across_ctas(
    rows: Vec<Vec<u64>>,
    columns: Vec<Vec<u64>>,
    cga: &CgaLayout,
    shape: &[i64],
) -> Result<LinearLayout> {
    let piece = LinearLayout::from_bases(&[(Dim::Row, rows), (Dim::Col, columns)], 2)?;
    piece.shrunk_to(&cga.shape_per_cta(shape))?.product(cga.as_linear())?.shrunk_to(shape)
}

impl LayoutAttr for TensorMemoryEncodingAttr {
    const KIND: LayoutKind = LayoutKind::TensorMemory;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let [height, width] = matrix_shape(&self.cga.shape_per_cta(shape))?;
        let (block_m, block_n) = (i64::from(self.block_m), width.min(self.block_n.into()));
        ensure!(height >= block_m, "a block has {block_m} rows, but a CTA holds only {height}");
        let spacing = self.col_stride.ilog2() + u32::from(self.fp4_padded);
        let mut rows: Vec<_> = steps(0, 1, block_m).collect();
        let mut columns: Vec<_> = gaps(spacing).chain(steps(1, 1, block_n)).collect();
        let mut blocks = steps(0, block_m, height).chain(steps(1, block_n, width));
        if block_m == 64 && self.two_ctas {
            // The right half of a block lies below the left.
            ensure!(
                !columns.is_empty(),
                "with `twoCTAs`, a block of 64 rows needs 2 columns or more"
            );
            rows.extend(columns.pop());
        } else if block_m == 64 {
            // Each warp has 16 rows of a block, and its other 16 are for the next block, if there is one.
            rows.insert(4, blocks.next().unwrap_or(vec![0, 0]));
        }
        columns.extend(blocks);
        across_ctas(rows, columns, &self.cga, shape)
    }

    fn verify_memdesc(&self, cx: &Context, ty: &MemDescType) -> Result<()> {
        let (width, stride) = (checked_width(cx, ty)?, self.col_stride);
        ensure!(
            width * stride <= 32,
            "a column has 32 bits, too few for elements of {width} with `colStride = {stride}`"
        );
        let ([rows, columns], splits) = (matrix_shape(&ty.shape)?, self.cga.splits());
        let block = [i64::from(self.block_m), columns.min(self.block_n.into())];
        ensure!(
            rows / splits[0] >= block[0] && columns / splits[1] >= block[1],
            "each CTA must hold a block of {} by {}, but {} by {} share {rows} by {columns}",
            block[0],
            block[1],
            splits[0],
            splits[1]
        );
        ty.to_linear(cx).map(drop)
    }
}

impl LayoutAttr for TensorMemoryScalesEncodingAttr {
    const KIND: LayoutKind = LayoutKind::TensorMemory;

    fn cga(&self, _: &Context) -> CgaLayout {
        self.cga.clone()
    }

    fn linear(&self, _: &Context, shape: &[i64]) -> Result<LinearLayout> {
        let [height, width] = matrix_shape(&self.cga.shape_per_cta(shape))?;
        let rows = steps(0, 1, 32).chain(gaps(2)).collect();
        let mut columns: Vec<_> =
            steps(1, 1, 4).chain(steps(0, 32, height.clamp(64, 128))).collect();
        let (down, across) = (steps(0, 128, height), steps(1, 4, width));
        match self.block_rep_order {
            TensorMemoryScalesBlockRepOrder::MnThenK => columns.extend(down.chain(across)),
            TensorMemoryScalesBlockRepOrder::KThenMn => columns.extend(across.chain(down)),
        }
        across_ctas(rows, columns, &self.cga, shape)
    }

    fn verify_memdesc(&self, cx: &Context, ty: &MemDescType) -> Result<()> {
        let width = checked_width(cx, ty)?;
        ensure!(width == 8, "a scale has 8 bits, but `{}` has {width}", ty.element.display(cx));
        ensure!(
            ty.alloc_shape.len() == 2,
            "an allocation of scales is one matrix, without an axis of buffers"
        );
        Ok(())
    }
}

/// The layout of a memdesc. In tensor memory it is cut down to the view: a basis that leads outside is zero,
/// and the columns after the last that leads inside are left out.
pub(in crate::ttng) fn view_layout(cx: &Context, memdesc: &MemDescType) -> Result<LinearLayout> {
    let whole = memdesc.to_linear(cx)?;
    if !TensorMemorySpaceAttr::accepts(cx, memdesc.memory_space) {
        return Ok(whole);
    }
    let view = whole.shrunk_to(&matrix_shape(&memdesc.shape)?)?;
    let mut columns = view.bases(Dim::Col);
    let bits_in_word = (32 / checked_width(cx, memdesc)?).ilog2() as usize;
    while columns.len() > bits_in_word && columns.last().is_some_and(|step| *step == [0, 0]) {
        columns.pop();
    }
    view.with_bases(Dim::Col, &columns)
}
