//! Casts between integers and indices, and casts of bits.

use super::*;

/// An `arith.extsi` or an `arith.extui`.
#[derive(Clone, Copy)]
pub(super) struct Extension {
    pub input: Value,
    pub signedness: Signedness,
    pub non_negative: bool,
}

impl Extension {
    /// The extension that defines a value.
    pub fn of(cx: &Context, value: Value) -> Option<Self> {
        if let Some(op) = definition_as::<ExtUIOp>(cx, value) {
            return Some(Self {
                input: op.input(cx),
                signedness: Unsigned,
                non_negative: op.non_neg(cx),
            });
        }
        let [input] = operands_of::<ExtSIOp, 1>(cx, value)?;
        Some(Self { input, signedness: Signed, non_negative: false })
    }

    /// The extensions of two values, if they are of one kind and from one type.
    pub fn of_both(cx: &Context, [a, b]: [Value; 2]) -> Option<[Self; 2]> {
        let (a, b) = (Self::of(cx, a)?, Self::of(cx, b)?);
        (a.signedness == b.signedness && a.input.ty(cx) == b.input.ty(cx)).then_some([a, b])
    }

    /// The extension that a cast takes as its input, if the input keeps its value where the cast
    /// reads it with `signedness`. One filled with zeros does so either way.
    pub fn before(cx: &Context, cast: Op, signedness: Signedness) -> Option<Self> {
        let [input] = operands(cx, cast);
        Self::of(cx, input).filter(|each| each.signedness == Unsigned || signedness == Signed)
    }

    pub fn build(self, r: &mut Rewriter, ty: Type) -> Result<Value> {
        match self.signedness {
            Unsigned => arith::extui(self.input, ty).non_neg(self.non_negative).build(r),
            _ => arith::extsi(self.input, ty).build(r),
        }
    }
}

/// A cast of a constant that fills it with zeros, or truncates it.
pub fn unsigned(cx: &mut Context, op: Op) -> Option<Folded> {
    resize(cx, op, Unsigned)
}

/// A cast of a constant that fills it with its sign, or truncates it.
pub fn signed(cx: &mut Context, op: Op) -> Option<Folded> {
    resize(cx, op, Signed)
}

fn resize(cx: &mut Context, op: Op, signedness: Signedness) -> Option<Folded> {
    let width = integer_width(cx, result_type(cx, op))?;
    evaluate(cx, op, |[x]: [ApInt; 1]| Some(x.resize(width, signedness)))
}

/// A cast to or from `index` that undoes one of its kind, which lost no bits.
pub fn index_round_trip(cx: &mut Context, op: Op) -> Option<Folded> {
    let [middle] = operands(cx, op);
    let first = middle.defining_op(cx).filter(|first| first.name(cx) == op.name(cx))?;
    let ([source], ty) = (operands(cx, first), result_type(cx, op));
    if source.ty(cx) != ty {
        return None;
    }
    let keeps_all_bits = integer_width(cx, middle.ty(cx))? >= integer_width(cx, ty)?;
    keeps_all_bits.then_some(source.into())
}

pub fn bitcast(cx: &mut Context, op: BitcastOp) -> Option<Folded> {
    let (input, ty) = (op.input(cx), result_type(cx, *op));
    if input.ty(cx) == ty {
        return Some(input.into());
    }
    if let Some([source]) = operands_of::<BitcastOp, 1>(cx, input) {
        op.set_input(cx, source).ok()?;
        return None;
    }
    let layout = smalti_ir::ElementLayout::of(cx, ty.element_or_self(cx))?;
    let bytes = |scalar: &Scalar| {
        let mut bytes = Vec::new();
        scalar.append_le_bytes(&mut bytes);
        bytes
    };
    // Some encodings of `f80` cannot be written as a constant.
    evaluate(cx, *op, |[x]| Some(layout.read(&bytes(&x))).filter(|cast| bytes(cast) == bytes(&x)))
}

/// Two extensions are one.
pub fn merge_extensions(r: &mut Rewriter, op: Op) -> Result<()> {
    let signedness = if op.is::<ExtSIOp>(r) { Signed } else { Unsigned };
    let Some(first) = Extension::before(r, op, signedness) else { return Ok(()) };
    let extended = first.build(r, result_type(r, op))?;
    r.replace(op, &[extended])
}

/// A cast to `index` does the work of an extension of its kind.
pub fn extend_to_index(r: &mut Rewriter, op: Op) -> Result<()> {
    let [input] = operands(r, op);
    match (Extension::of(r, input), op.cast::<IndexCastUIOp>(r)) {
        (Some(Extension { input, signedness: Signed, .. }), None) => op.set_operand(r, 0, input),
        (Some(Extension { input, signedness: Unsigned, non_negative }), Some(op)) => {
            op.set_input(r, input)?;
            op.set_non_neg(r, non_negative)
        }
        _ => Ok(()),
    }
}

/// A truncation of an extension or of a truncation is one cast, or none.
pub fn merge_truncation(r: &mut Rewriter, op: TruncIOp) -> Result<()> {
    if let Some(first) = definition_as::<TruncIOp>(r, op.input(r)) {
        let (source, flags) = (first.input(r), first.overflow_flags(r) & op.overflow_flags(r));
        op.set_input(r, source)?;
        return op.set_overflow_flags(r, flags);
    }
    let Some(first) = Extension::of(r, op.input(r)) else { return Ok(()) };
    let ty = result_type(r, *op);
    match integer_width(r, first.input.ty(r)).cmp(&integer_width(r, ty)) {
        std::cmp::Ordering::Greater => op.set_input(r, first.input),
        std::cmp::Ordering::Equal => r.replace(op, &[first.input]),
        std::cmp::Ordering::Less => {
            let extended = first.build(r, ty)?;
            r.replace(op, &[extended])
        }
    }
}

/// In `trunci(shrsi(x, n))`, if exactly the top `n` bits are cut off, the sign bits that the shift
/// brought in are gone. So the shift becomes `shrui`.
pub fn truncate_fill(r: &mut Rewriter, op: TruncIOp) -> Result<()> {
    let ty = result_type(r, *op);
    if let Some(shift) = definition_as::<ShRSIOp>(r, op.input(r))
        && let (Some(count), Some(kept)) = (uniform::<ApInt>(r, shift.rhs(r)), integer_width(r, ty))
        && count.to_u64() == Some((count.width() - kept).into())
    {
        let high = arith::shrui(shift.lhs(r), shift.rhs(r)).is_exact(shift.is_exact(r)).build(r)?;
        let truncated = arith::trunci(high, ty).build(r)?;
        r.replace(op, &[truncated])?;
    }
    Ok(())
}
