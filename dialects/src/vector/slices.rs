//! Reading and replacing a box of a vector.

use smalti_ir::dialect::*;

use super::shape::*;
use super::slice_folds::*;

ops! {
    /// The box of `source` that starts at `offsets` and has `sizes`. The lists cover the leading
    /// dimensions, and the others are taken whole.
    op ExtractStridedSliceOp = "vector.extract_strided_slice" {
        operands { source: NONZERO_RANK_VECTOR }
        results { result: NONZERO_RANK_VECTOR }
        attributes {
            offsets: Vec<i64>,
            sizes: Vec<i64>,
            /// A 1 for each offset: there are no other strides.
            strides: Vec<i64>,
        }
        traits { Pure }
        format "$source `offsets` `=` $offsets `,` `sizes` `=` $sizes `,` `strides` `=` $strides \
                attr-dict `:` type($source) `to` type($result)"
        infer infer_extract
        verify_signature verify_extract
        fold fold_slice
        canonicalize { merge_slices, slice_before_broadcast, slice_as_extract }
    }

    /// `dest` with the box that starts at `offsets` replaced. A value of lower rank goes into the
    /// trailing dimensions.
    op InsertStridedSliceOp = "vector.insert_strided_slice" {
        operands { value_to_store: NONZERO_RANK_VECTOR, dest: NONZERO_RANK_VECTOR }
        results { result: NONZERO_RANK_VECTOR = dest }
        attributes {
            offsets: Vec<i64>,
            /// A 1 for each dimension of the value: there are no other strides.
            strides: Vec<i64>,
        }
        traits { Pure }
        format "$value_to_store `,` $dest `offsets` `=` $offsets `,` `strides` `=` $strides \
                attr-dict `:` type($value_to_store) `into` type($dest)"
        verify_signature verify_insert
    }
}

fn check_strides(strides: &[i64], count: usize) -> Result<()> {
    ensure!(
        strides.len() == count && strides.iter().all(|&stride| stride == 1),
        "`strides` must be {:?}, but is {strides:?}",
        vec![1; count]
    );
    Ok(())
}

/// Checks that `size` elements from `offset` lie within `whole`, which is the dimension at `index`.
fn check_range(index: usize, offset: i64, size: i64, whole: Dimension) -> Result<()> {
    ensure!(size > 0, "size #{index} must be positive, but is {size}");
    ensure!(
        offset >= 0 && offset <= whole.size - size,
        "the slice of size {size} at offset {offset} is outside dimension {index}, of size {whole}"
    );
    Ok(())
}

fn infer_extract(cx: &mut dyn TypeInterner, op: ExtractStridedSliceOp) -> Result<Vec<Type>> {
    let source = op.source(cx).ty(cx);
    let mut slice: Vec<_> = dimensions(cx, source).collect();
    for (dimension, size) in slice.iter_mut().zip(op.sizes(cx)) {
        dimension.size = size;
    }
    let element = source.element_or_self(cx);
    Ok(vec![vector_or_scalar(cx, &slice, element)?])
}

fn verify_extract(cx: &Context, op: ExtractStridedSliceOp) -> Result<()> {
    let (source, offsets, sizes) = (op.source(cx).ty(cx), op.offsets(cx), op.sizes(cx));
    ensure!(
        sizes.len() == offsets.len(),
        "it needs a size for each offset, but has {} and {}",
        counted(offsets.len(), "offset"),
        counted(sizes.len(), "size")
    );
    check_strides(&op.strides(cx), offsets.len())?;
    ensure!(
        offsets.len() <= source.shape_or_empty(cx).len(),
        "it has {}, which is more than `{}` has dimensions",
        counted(offsets.len(), "offset"),
        source.display(cx)
    );
    let ranges = offsets.into_iter().zip(sizes).zip(dimensions(cx, source));
    for (index, ((offset, size), whole)) in ranges.enumerate() {
        check_range(index, offset, size, whole)?;
        ensure!(
            !whole.scalable || size == whole.size,
            "dimension {index} is scalable, so all of {whole} must be taken, but the size is {size}"
        );
    }
    Ok(())
}

fn verify_insert(cx: &Context, op: InsertStridedSliceOp) -> Result<()> {
    let (value, dest, offsets) = (op.value_to_store(cx).ty(cx), op.dest(cx).ty(cx), op.offsets(cx));
    check_same_element(cx, ("value", value), ("destination", dest))?;
    let (value_rank, rank) = (value.shape_or_empty(cx).len(), dest.shape_or_empty(cx).len());
    let Some(leading) = rank.checked_sub(value_rank) else {
        bail!("`{}` has more dimensions than `{}`", value.display(cx), dest.display(cx))
    };
    ensure!(
        offsets.len() == rank,
        "it needs an offset for each dimension of `{}`, but has {}",
        dest.display(cx),
        offsets.len()
    );
    check_strides(&op.strides(cx), value_rank)?;
    let parts = std::iter::repeat_n(None, leading).chain(dimensions(cx, value).map(Some));
    let ranges = offsets.into_iter().zip(parts).zip(dimensions(cx, dest));
    for (index, ((offset, part), whole)) in ranges.enumerate() {
        check_range(index, offset, part.map_or(1, |part| part.size), whole)?;
        if let Some(part) = part.filter(|part| part.scalable || whole.scalable) {
            ensure!(
                part == whole,
                "a scalable dimension must be replaced whole, but {part} goes into {whole}"
            );
        }
    }
    Ok(())
}
