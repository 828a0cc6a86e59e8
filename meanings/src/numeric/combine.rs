//! The usual ways to combine two elements, as reductions and atomics name them.

use std::borrow::Cow;

use smalti_dialects::vector::CombiningKind;

use super::{Along, float};
use crate::support::*;

/// A [`CombiningKind`] for one element type.
#[derive(Clone, Copy)]
pub struct Combiner {
    kind: CombiningKind,
    width: u32,
    format: Option<FloatFormat>,
}

impl Combiner {
    pub fn new(kind: CombiningKind, element: ElementType) -> Result<Self> {
        use CombiningKind::*;
        let format = element.float_kind().map(FloatFormat::of);
        let suits = match kind {
            Add | Mul => true,
            MinNumF | MaxNumF | MinimumF | MaximumF => format.is_some(),
            MinUI | MinSI | MaxUI | MaxSI | And | Or | Xor => format.is_none(),
            _ => false,
        };
        ensure!(suits, "it cannot combine elements of {element} in that way");
        Ok(Self { kind, width: element.width(), format })
    }

    /// Combines the same lanes of two values.
    pub fn apply(self, a: &Datum, b: &Datum) -> Datum {
        use CombiningKind::*;
        let (operands, width) = ([a, b], self.width);
        if let Some(format) = self.format {
            return match self.kind {
                Add => float::apply(format, operands, |[a, b]| a + b),
                Mul => float::apply(format, operands, |[a, b]| a * b),
                MinNumF => float::apply(format, operands, |[a, b]| float::min_number(a, b)),
                MaxNumF => float::apply(format, operands, |[a, b]| float::max_number(a, b)),
                MinimumF => float::apply(format, operands, |[a, b]| float::minimum(a, b)),
                _ => float::apply(format, operands, |[a, b]| float::maximum(a, b)),
            };
        }
        let signed = |bits| sign_extend(bits, width);
        match self.kind {
            Add => Datum::map(operands, width, |[a, b]| u64::wrapping_add(a, b)),
            Mul => Datum::map(operands, width, |[a, b]| u64::wrapping_mul(a, b)),
            MinUI => Datum::map(operands, width, |[a, b]| u64::min(a, b)),
            MaxUI => Datum::map(operands, width, |[a, b]| u64::max(a, b)),
            MinSI => Datum::map(operands, width, |[a, b]| signed(a).min(signed(b))),
            MaxSI => Datum::map(operands, width, |[a, b]| signed(a).max(signed(b))),
            And => absorbing(operands, width, 0, |[a, b]| a & b),
            Or => absorbing(operands, width, u64::MAX, |[a, b]| a | b),
            _ => Datum::map(operands, width, |[a, b]: [u64; 2]| a ^ b),
        }
    }

    /// Combines all the lanes along an axis, of which there must be at least one.
    pub fn reduce(self, m: &mut Machine<'_>, along: Along, value: &Datum) -> Datum {
        if self.format.is_some() {
            m.count_flops(along.outer * (along.size - 1) * along.inner);
        }
        if along.inner == 1
            && self.format.is_some_and(|format| format.kind() == FloatKind::F32)
            && value.is_defined()
        {
            match self.kind {
                CombiningKind::Add => return reduce_rows(value, along, |a, b| a + b),
                CombiningKind::MaxNumF => return reduce_rows(value, along, float::max_number),
                CombiningKind::MaximumF => return reduce_rows(value, along, float::maximum),
                _ => {}
            }
        }
        let mut value = value.clone();
        for level in along.levels() {
            let [left, right] = level.pairs(&value);
            value = level.next(&value, self.apply(&left, &right));
        }
        value
    }

    /// The meaning of an op that combines its two operands.
    pub fn op(p: &mut Preparer<'_>, op: impl Into<Op> + Copy, kind: CombiningKind) -> Result<()> {
        let result = result_of(p, op)?;
        let (combiner, count) = (Self::new(kind, result.element)?, result.count());
        p.compute(op, move |m, [a, b]| {
            let result = combiner.apply(a, b);
            if combiner.format.is_some() {
                m.count_flops(result.count().unwrap_or(count));
            }
            Ok(result)
        })
    }
}

/// The commonest reductions, along the rows of `f32`s. It is the tree of [`Along::levels`] as a
/// plain loop, and gives the same bits.
fn reduce_rows(value: &Datum, along: Along, combine: impl Fn(f32, f32) -> f32) -> Datum {
    let lanes = value.narrow_lanes(along.outer * along.size);
    let mut level = Cow::Borrowed(bytemuck::cast_slice::<u32, f32>(&lanes));
    let mut size = along.size;
    while size > 1 {
        // No pair straddles two rows of an even size, so those go through one long loop.
        let run = if size.is_multiple_of(2) { level.len().max(1) } else { size };
        size = size.div_ceil(2);
        let mut next = Vec::with_capacity(along.outer * size);
        for lanes in level.chunks_exact(run) {
            let (pairs, unpaired) = lanes.as_chunks::<2>();
            combine_pairs(pairs, &mut next, &combine);
            next.extend_from_slice(unpaired);
        }
        level = Cow::Owned(next);
    }
    level.into_owned().into()
}

/// The compiler vectorizes this loop only where it stands alone.
#[inline(never)]
fn combine_pairs(pairs: &[[f32; 2]], results: &mut Vec<f32>, combine: impl Fn(f32, f32) -> f32) {
    results.extend(pairs.iter().map(|&[a, b]| combine(a, b)));
}

/// A bitwise operation in which an operand that is `absorber` decides the result, and its
/// complement changes nothing. Masks are mostly splats, so this mostly computes nothing.
fn absorbing(
    operands: [&Datum; 2],
    width: u32,
    absorber: u64,
    compute: impl Fn([u64; 2]) -> u64,
) -> Datum {
    let ones = ElementType::Integer(width).ones();
    let absorber = absorber & ones;
    for (own, other) in [(operands[0], operands[1]), (operands[1], operands[0])] {
        match own.as_splat::<u64>() {
            Some(bits) if bits == absorber => return own.clone(),
            Some(bits) if bits == !absorber & ones => return other.clone(),
            _ => {}
        }
    }
    defined_where_absorbed(Datum::map(operands, width, compute), operands, absorber)
}
