//! The rules that every product has.

use smalti_ir::dialect::*;

use crate::ttg::{NvmmaSharedAttr, SharedLinearAttr};

/// The shapes count values, so those of packed operands are given unpacked.
pub fn check_shapes(a: &[i64], b: &[i64], accumulator: &[i64]) -> Result<()> {
    let fits = match (a, b, accumulator) {
        ([m, j], [k, n], _) => j == k && accumulator == [*m, *n],
        ([x, m, j], [y, k, n], _) => x == y && j == k && accumulator == [*x, *m, *n],
        _ => bail!("the factors must both have rank 2 or 3, but have the shapes {a:?} and {b:?}"),
    };
    ensure!(
        fits,
        "factors of the shapes {a:?} and {b:?} have no product of the shape {accumulator:?}"
    );
    Ok(())
}

pub fn check_shared_factor(cx: &Context, name: &str, layout: Attr) -> Result<()> {
    ensure!(
        NvmmaSharedAttr::accepts(cx, layout) || SharedLinearAttr::accepts(cx, layout),
        "in shared memory, `{name}` needs a `#ttg.nvmma_shared` or `#ttg.shared_linear` layout, not `{}`",
        layout.display(cx)
    );
    Ok(())
}
