//! The linear layouts of tensor memory. The bases are those that Triton 3.9 gives.

use smalti::Result;
use smalti::dialects::ttg::{Dim, LinearLayout};

/// The bases of the rows, the columns and the CTAs, each written as `row,column`.
fn bases(layout: &str, shape: [i64; 2]) -> Result<[String; 3]> {
    let cx = &mut smalti::context();
    let layout = smalti::parse_attr(cx, layout)?;
    let linear = LinearLayout::of(cx, layout, &shape)?;
    assert_eq!(linear.shape(), shape);
    Ok([Dim::Row, Dim::Col, Dim::Block].map(|input| {
        let bases =
            linear.bases(input).into_iter().map(|basis| format!("{},{}", basis[0], basis[1]));
        bases.collect::<Vec<_>>().join(" ")
    }))
}

fn matrix(fields: &str) -> String {
    format!("#ttng.tensor_memory_encoding<blockN = 8, {fields}>")
}

#[test]
fn blocks_lie_side_by_side_and_padding_leaves_gaps() -> Result<()> {
    let layout = matrix("blockM = 128, colStride = 1, fp4Padded = true");
    let rows = "1,0 2,0 4,0 8,0 16,0 32,0 64,0";
    assert_eq!(bases(&layout, [256, 32])?, [rows, "0,0 0,1 0,2 0,4 128,0 0,8 0,16", ""]);
    Ok(())
}

#[test]
fn a_second_block_fills_the_rows_that_a_short_one_leaves() -> Result<()> {
    let layout = matrix("blockM = 64, colStride = 1");
    assert_eq!(
        bases(&layout, [128, 16])?,
        ["1,0 2,0 4,0 8,0 64,0 16,0 32,0", "0,1 0,2 0,4 0,8", ""]
    );
    assert_eq!(
        bases(&layout, [64, 32])?,
        ["1,0 2,0 4,0 8,0 0,8 16,0 32,0", "0,1 0,2 0,4 0,16", ""]
    );
    Ok(())
}

#[test]
fn a_pair_of_ctas_folds_a_short_block() -> Result<()> {
    let layout = matrix("blockM = 64, colStride = 2, CGALayout = [[1, 0]], twoCTAs = true");
    let rows = "1,0 2,0 4,0 8,0 16,0 32,0 0,4";
    assert_eq!(bases(&layout, [256, 32])?, [rows, "0,0 0,1 0,2 64,0 0,8 0,16", "128,0"]);
    Ok(())
}

#[test]
fn each_warp_has_a_copy_of_the_scales() -> Result<()> {
    let rows = "1,0 2,0 4,0 8,0 16,0 0,0 0,0";
    for (order, blocks) in [("mnThenK", "128,0 256,0 0,4 0,8"), ("kThenMn", "0,4 0,8 128,0 256,0")]
    {
        let layout = format!("#ttng.tensor_memory_scales_encoding<blockRepOrder = {order}>");
        assert_eq!(bases(&layout, [512, 16])?, [rows, &format!("0,1 0,2 32,0 64,0 {blocks}"), ""]);
    }
    Ok(())
}

#[test]
fn a_matrix_shorter_than_a_block_is_an_error() {
    let error = bases(&matrix("blockM = 128, colStride = 1"), [64, 8]).unwrap_err();
    assert_eq!(error.message(), "a block has 128 rows, but a CTA holds only 64");
}
