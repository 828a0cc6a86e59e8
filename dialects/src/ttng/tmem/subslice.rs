//! Which parts of a buffer in tensor memory can be viewed.
//!
//! A view keeps the layout of its allocation, and only starts at another address. So moving by its offset
//! must add the same distance to the address of each of its elements.

use smalti_ir::dialect::*;

use super::layout::view_layout;
use super::op_rules::check_is_in_tensor_memory;
use super::ops::TMEMSubSliceOp;
use crate::triton::version::since;
use crate::ttg::{Dim, MemDescType};
use crate::ttng::rules::*;

pub fn verify_subslice(cx: &Context, op: TMEMSubSliceOp) -> Result<()> {
    let (src, view) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    check_is_in_tensor_memory(cx, "src", &src)?;
    for (part, is_same) in [
        ("element type", view.element == src.element),
        ("layout", view.encoding == src.encoding),
        ("shape of allocation", view.alloc_shape == src.alloc_shape),
        ("rank", view.shape.len() == src.shape.len()),
    ] {
        ensure!(is_same, "the result must have the {part} of `src`");
    }
    let (rank, offset) = (src.shape.len(), i64::from(op.offset(cx)));
    let Some(dim) = usize::try_from(op.dim(cx)).ok().filter(|&dim| dim < rank) else {
        bail!("`dim` must be one of the {rank} axes of `src`, but is {}", op.dim(cx));
    };
    ensure!(
        (0..rank).all(|axis| axis == dim || view.shape[axis] == src.shape[axis]),
        "only axis {dim} can shrink, but the shape goes from {:?} to {:?}",
        src.shape,
        view.shape
    );
    let (length, whole) = (view.shape[dim], src.shape[dim]);
    ensure!(
        (0..=whole - length).contains(&offset),
        "{length} elements from {offset} on do not lie within {whole}"
    );
    // Any run of whole buffers is fine.
    match (dim + 2).checked_sub(rank) {
        Some(axis) => check_addresses(cx, &src, axis, offset as u64, length as u64),
        None => Ok(()),
    }
}

fn check_addresses(
    cx: &Context,
    src: &MemDescType,
    axis: usize,
    offset: u64,
    length: u64,
) -> Result<()> {
    let layout = view_layout(cx, src)?;
    ensure!(
        layout.bases(Dim::Block).iter().all(|step| step[axis] < length),
        "a view must keep a part in each CTA, but this one leaves some out"
    );
    let places = layout.pseudo_invert()?;
    let place = |index: u64| places.apply(&[(Dim::Axis(axis), index)]);

    // Adding an offset that is no multiple of the length carries from one bit of the index to the next.
    // The addresses follow only if each of those bits is worth twice the one before.
    if !offset.is_multiple_of(length) {
        for bit in offset.trailing_zeros()..(offset ^ (offset + length - 1)).ilog2() {
            let doubled: Vec<_> =
                place(1 << bit)?.iter().map(|coordinate| 2 * coordinate).collect();
            ensure!(
                place(2 << bit)? == doubled,
                "the elements are not evenly spaced in memory, so the offset must be a multiple of {length}, not {offset}"
            );
        }
    }
    let bits = u128::from(place(offset)?[1]) * u128::from(src.element_width(cx).unwrap_or(32));
    ensure!(
        bits % 32 == 0,
        "a view must start at a whole word of 32 bits, but this one starts at bit {bits}"
    );
    Ok(())
}

/// The op's dictionary. Up to Triton 3.8 its offset is called `N`.
pub mod subslice_dict {
    use super::*;

    pub fn parse(p: &mut dyn OpParser, offset: AttrField) -> Result<()> {
        let start = p.position();
        let mut entries = p.parse_optional_dictionary()?;
        if entries.get(p.context(), "offset").is_none()
            && let Some(value) = entries.get(p.context(), "N")
            && i32::accepts(p.context(), value)
        {
            p.set_property_attr(offset, value);
            entries = entries.without(p.context_mut(), "N")?;
        }
        p.add_attributes(entries).map_err(|error| p.locate(start, error))
    }

    pub fn print(cx: &Context, out: &mut dyn OpPrinter, op: Op, offset: AttrField) {
        let is_along_columns = op.property_as(cx, TMEMSubSliceOp::DIM) == Some(1);
        if !(is_along_columns && since::SUBSLICE_OFFSET.is_after_printed(cx)) {
            return out.write_attr_dict(op, &[]);
        }
        out.write(" {N = ");
        out.write_attr(op.required(cx, op.property(cx, offset)));
        for entry in op.discardable_attrs(cx).entries(cx) {
            out.write(", ");
            out.write_named_attr(entry.name.as_bytes(cx), entry.value);
        }
        out.write("}");
    }
}
