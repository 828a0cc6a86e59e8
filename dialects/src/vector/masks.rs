//! Masks that are set in a box at the origin.

use smalti_ir::dialect::*;

use super::shape::{Dimension, dimensions};

ops! {
    /// The mask that is set where each index is below the size given for its dimension. A mask of
    /// rank 0 takes one size.
    op ConstantMaskOp = "vector.constant_mask" {
        results { result: vector_of(I1) }
        attributes { mask_dim_sizes: &[i64] }
        traits { Pure }
        format "$mask_dim_sizes attr-dict `:` type($result)"
        verify_signature verify_constant_mask
    }

    /// As `vector.constant_mask`, with sizes that are known at run time. They are clamped to the
    /// mask's own.
    op CreateMaskOp = "vector.create_mask" {
        operands { mask_dim_sizes*: INDEX }
        results { result: vector_of(I1) }
        traits { Pure }
        format "$mask_dim_sizes attr-dict `:` type($result)"
        verify_signature verify_create_mask
    }
}

fn check_size_count(cx: &Context, mask: Type, count: usize) -> Result<()> {
    let wanted = mask.shape_or_empty(cx).len().max(1);
    ensure!(
        count == wanted,
        "`{}` needs {}, but has {count}",
        mask.display(cx),
        counted(wanted, "size")
    );
    Ok(())
}

fn verify_create_mask(cx: &Context, op: CreateMaskOp) -> Result<()> {
    check_size_count(cx, op.result(cx).ty(cx), op.mask_dim_sizes(cx).len())
}

fn verify_constant_mask(cx: &Context, op: ConstantMaskOp) -> Result<()> {
    let (mask, sizes) = (op.result(cx).ty(cx), op.mask_dim_sizes(cx));
    check_size_count(cx, mask, sizes.len())?;
    // A mask of rank 0 has one size, which is 0 or 1.
    let limits = dimensions(cx, mask).chain([Dimension { size: 1, scalable: false }]);
    for (index, (&size, Dimension { size: whole, scalable })) in
        sizes.iter().zip(limits).enumerate()
    {
        ensure!((0..=whole).contains(&size), "size #{index} must be 0 to {whole}, but is {size}");
        ensure!(
            !scalable || size == 0 || size == whole,
            "dimension {index} is scalable, so its size must be 0 or {whole}, but is {size}"
        );
    }
    ensure!(
        !sizes.contains(&0) || sizes.iter().all(|&size| size == 0),
        "an empty mask must have all its sizes 0, but they are {sizes:?}"
    );
    Ok(())
}
