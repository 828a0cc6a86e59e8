//! The rules for viewing the memory of a memdesc in another type. In short, the result can reach only
//! memory that the source does.

use smalti_ir::dialect::*;

use super::MemDescReinterpretOp;
use super::memory_rules::{is_part_of_buffer, is_shared, memdesc_of, split_shape};
use super::view_inference::check_same_memory;
use crate::ttg::{Dim, LinearLayout, MemDescType, PaddedSharedAttr, PartitionedSharedAttr};

pub fn verify_reinterpret(cx: &Context, op: MemDescReinterpretOp) -> Result<()> {
    let (src, result) = (memdesc_of(cx, op.src(cx))?, memdesc_of(cx, op.result(cx))?);
    ensure!(
        ![&src, &result].iter().any(|ty| PartitionedSharedAttr::accepts(cx, ty.encoding)),
        "a partitioned layout is in several pieces of memory, and cannot be reinterpreted"
    );
    check_padding(cx, &src, &result)?;
    check_same_memory(cx, &src, &result)?;
    ensure!(
        !is_part_of_buffer(cx, &result),
        "the result must have whole buffers; reinterpret first, and then take the subslice"
    );

    let (from, to) = (Footprint::of(cx, &src)?, Footprint::of(cx, &result)?);
    let part = split_shape(cx, &src).1;
    for basis in from.map.bases(Dim::Block) {
        ensure!(
            basis.iter().zip(part).all(|(&step, &size)| step < size as u64),
            "the source must have a part in each CTA, but leaves some out"
        );
    }
    let (rows, wanted_rows) = (from.rows(), to.rows());
    ensure!(
        wanted_rows <= rows,
        "the result takes {wanted_rows} rows of tensor memory, but the source has only {rows}"
    );
    let (size, wanted, unit) = (from.total(), to.total(), from.unit);
    ensure!(wanted <= size, "the result takes {wanted} {unit}, but the source has only {size}");
    if is_part_of_buffer(cx, &src) { check_within_part(&from, part, &to) } else { Ok(()) }
}

/// The gaps must stay at the same bytes.
fn check_padding(cx: &Context, src: &MemDescType, result: &MemDescType) -> Result<()> {
    let gaps = |memdesc: &MemDescType| {
        let padded = memdesc.encoding.cast::<PaddedSharedAttr>(cx)?;
        let bytes = |count: &u32| u64::from(*count) * element_bits(cx, memdesc) / 8;
        let pairs = padded.intervals.iter().map(bytes).zip(padded.paddings.iter().map(bytes));
        Some(pairs.collect::<Vec<_>>())
    };
    match (gaps(src), gaps(result)) {
        (None, None) => {}
        (Some(before), Some(after)) => {
            ensure!(!is_part_of_buffer(cx, src), "a padded source must have whole buffers");
            ensure!(
                before == after,
                "the intervals and paddings in bytes must stay {before:?}, but become {after:?}"
            );
        }
        _ => bail!("the source and the result must both be padded, or neither"),
    }
    Ok(())
}

fn element_bits(cx: &Context, memdesc: &MemDescType) -> u64 {
    memdesc.element_width(cx).unwrap_or_default().into()
}

/// The memory that a memdesc spans in each CTA, apart from padding.
struct Footprint {
    /// Of one buffer of the allocation.
    map: LinearLayout,
    /// The input of `map` along which memory is allocated, and buffers follow one another.
    address: Dim,
    /// What memory is allocated in.
    unit: &'static str,
    unit_bits: u64,
    element_bits: u64,
    buffers: u64,
}

impl Footprint {
    fn of(cx: &Context, memdesc: &MemDescType) -> Result<Self> {
        let (address, unit, unit_bits) = if is_shared(cx, memdesc) {
            (Dim::Offset, "bytes", 8)
        } else {
            (Dim::Col, "columns", 32)
        };
        Ok(Self {
            map: memdesc.to_linear(cx)?,
            address,
            unit,
            unit_bits,
            element_bits: element_bits(cx, memdesc),
            buffers: split_shape(cx, memdesc).0.first().map_or(1, |&count| count as u64),
        })
    }

    fn units(&self, elements: u64) -> u128 {
        (u128::from(elements) * u128::from(self.element_bits)).div_ceil(self.unit_bits.into())
    }

    fn total(&self) -> u128 {
        self.units(self.map.in_size(self.address)).saturating_mul(self.buffers.into())
    }

    /// Shared memory has one. In tensor memory, a layout may leave out every other 16 rows.
    fn rows(&self) -> u64 {
        let skips_half = self.map.flat_bases(Dim::Row).get(4) == Some(&0);
        self.map.in_size(Dim::Row) / if skips_half { 2 } else { 1 }
    }
}

/// For a source that has only `part` of each buffer, and so may have gaps that belong to other views.
fn check_within_part(from: &Footprint, part: &[i64], to: &Footprint) -> Result<()> {
    let places = from.map.pseudo_invert()?;
    // The moves of `input` that lead from one element of the part to another.
    let moves = |input: Dim| {
        let places = places.sublayout(&places.in_dims(), &[input]);
        let mut moves = Vec::new();
        for (axis, size) in part.iter().enumerate() {
            moves.extend(places.flat_bases(Dim::Axis(axis)).iter().take(size.ilog2() as usize));
        }
        moves
    };

    let owned_rows = moves(Dim::Row).iter().fold(0u64, |all, step| all | step);
    let foreign_rows = used_bits(&from.map, Dim::Row) & !owned_rows;
    ensure!(
        used_bits(&to.map, Dim::Row) & foreign_rows == 0,
        "the result reaches rows of tensor memory that the source leaves out"
    );

    // Places that hold no element of their own belong to the view that is around them.
    let mut owned = moves(from.address);
    let bits = from.map.in_size(from.address).ilog2();
    let used = used_bits(&from.map, from.address);
    owned.extend((0..bits).map(|bit| 1 << bit).filter(|step| step & used == 0));
    let run = unbroken_run(&owned);
    let (size, wanted, unit) = (from.units(run), to.total(), from.unit);
    ensure!(
        run == 1 << bits || wanted <= size,
        "the result takes {wanted} {unit}, but the source has only {size} before its first gap"
    );
    Ok(())
}

/// The bits of `input` that lead to another element.
fn used_bits(map: &LinearLayout, input: Dim) -> u64 {
    let bases = map.flat_bases(input).iter().enumerate();
    bases.filter(|&(_, &basis)| basis != 0).map(|(bit, _)| 1 << bit).sum()
}

/// How many addresses, from 0 on without a gap, are an exclusive or of some of `moves`.
fn unbroken_run(moves: &[u64]) -> u64 {
    // Each is reduced by those before it, so that none has the highest bit of an earlier one.
    let mut independent: Vec<u64> = Vec::new();
    let reduce = |independent: &[u64], start: u64| {
        independent.iter().fold(start, |rest, &step| rest.min(rest ^ step))
    };
    for &step in moves {
        let rest = reduce(&independent, step);
        if rest != 0 {
            independent.push(rest);
        }
    }
    let mut run = 1;
    while reduce(&independent, run) == 0 {
        run *= 2;
    }
    run
}
