//! What text has only one spelling for, as in MLIR. A copy for comparison holds each in the form that
//! reading gives, so that the two forms compare as equal.

use crate::{
    Attr, AttrKind, Context, DenseElements, Identifier, Location, Result, SourceRange, Type,
};

/// The location that the text of a range reads as.
pub(super) fn shortest_range(cx: &mut Context, file: Identifier, range: SourceRange) -> Location {
    let ((line, column), (end_line, end_column)) = (range.start(), range.end());
    if range.start() == range.end() {
        Location::file(cx, file, line, column)
    } else if line == end_line {
        Location::file_range(cx, file, SourceRange::Columns { line, column, end_column })
    } else {
        Location::file_range(cx, file, range)
    }
}

/// The indices and the values that the text of a sparse attribute reads as. It has a row for each index,
/// even where that is one number, and says an entry once however often it is repeated.
pub(super) fn sparse_entries(
    cx: &mut Context,
    ty: Type,
    indices: Attr,
    values: Attr,
) -> Result<[Attr; 2]> {
    let AttrKind::DenseElements(listed) = indices.kind(cx).clone() else {
        return Ok([indices, values]);
    };
    let mut count = listed.ty().shape_or_empty(cx).first().copied().unwrap_or(1);
    let mut values = values;
    if let AttrKind::DenseElements(repeated) = values.kind(cx).clone()
        && listed.is_splat()
        && repeated.is_splat()
    {
        count = count.min(1);
        values = reshaped(cx, &repeated, &[count])?;
    }
    let rank = ty.shape_or_empty(cx).len() as i64;
    Ok([reshaped(cx, &listed, &[count, rank])?, values])
}

fn reshaped(cx: &mut Context, elements: &DenseElements, shape: &[i64]) -> Result<Attr> {
    let ty = elements.ty().with_shape(cx, shape)?;
    let reshaped = DenseElements::from_bytes(cx, ty, elements.bytes().to_vec())?;
    Attr::new(cx, AttrKind::DenseElements(reshaped))
}
