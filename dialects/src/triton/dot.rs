//! Matrix products.

use smalti_ir::dialect::*;

use super::constraints::*;
use super::layout_rules::{common_rules, layout_of};
use super::rules::*;
use super::{InputPrecision, ScaleDotElemType};

ops! {
    /// `a * b + c`, for matrices or for batches of them.
    op DotOp = "tt.dot" {
        operands {
            a: ranked_tensor_of(TT_FLOAT | TT_INTEGER),
            b: ranked_tensor_of(TT_FLOAT | TT_INTEGER),
            c: ranked_tensor_of(TT_FLOAT | TT_INTEGER),
        }
        results { d: ranked_tensor_of(TT_FLOAT | TT_INTEGER) = c }
        attributes {
            inputPrecision: InputPrecision = InputPrecision::Ieee,
            /// How many products of 8-bit floats may be summed in low precision at a time.
            maxNumImpreciseAcc: i32 = 0,
        }
        traits { Pure }
        format "$a `,` $b `,` $c (`,` `inputPrecision` `=` $inputPrecision^)? attr-dict \
                `:` type($a) `*` type($b) `->` type($d)"
        verify_signature verify_sizes
        verify verify_dot
    }

    /// `a * b + c` in a microscaling format, where each run of 16 or 32 values along the
    /// contracted dimension is multiplied by a scale of its own.
    op DotScaledOp = "tt.dot_scaled" {
        operands {
            a: ranked_tensor_of(TT_FLOAT | I8 | PACKED_FP4),
            b: ranked_tensor_of(TT_FLOAT | I8 | PACKED_FP4),
            c: ranked_tensor_of(TT_FLOAT),
            /// A row of scales for each row of `a`.
            a_scale?: ranked_tensor_of(TT_FLOAT | I8),
            /// A row of scales for each column of `b`.
            b_scale?: ranked_tensor_of(TT_FLOAT | I8),
        }
        results { d: ranked_tensor_of(TT_FLOAT) = c }
        attributes {
            a_elem_type: ScaleDotElemType,
            b_elem_type: ScaleDotElemType,
            /// Whether scales that are NaN may be ignored.
            fastMath: bool,
            /// Whether the `e2m1` pairs of `a` lie along the contracted dimension, or across it.
            lhs_k_pack: bool = true,
            /// Whether the `e2m1` pairs of `b` lie along the contracted dimension, or across it.
            rhs_k_pack: bool = true,
        }
        traits { Pure }
        format "$a (`scale` $a_scale^)? `,` $b (`scale` $b_scale^)? `,` $c \
                `lhs` `=` $a_elem_type `rhs` `=` $b_elem_type attr-dict \
                `:` type($a) (`,` type($a_scale)^)? `*` type($b) (`,` type($b_scale)^)? \
                `->` type($d)"
        verify_signature verify_sizes
        verify_signature verify_dot_scaled
        builder_defaults { fastMath = false }
    }
}

/// The sizes of one factor of a product, in values.
#[derive(Clone, Copy)]
struct Factor {
    /// The dimension that the result keeps.
    kept: i64,
    contracted: i64,
}

impl Factor {
    /// The two factors, if they have the rank and the batch size of the accumulator.
    fn pair(cx: &Context, a: Value, b: Value, c: Value) -> Result<(Self, Self)> {
        let types = [a, b, c].map(|value| value.ty(cx));
        let broken = match types.map(|ty| ty.shape_or_empty(cx)) {
            [&[x, _, _], &[y, _, _], &[z, _, _]] if x != z || y != z => "one batch size",
            [&[m, j], &[k, n], &[_, _]] | [&[_, m, j], &[_, k, n], &[_, _, _]] => {
                return Ok((Self { kept: m, contracted: j }, Self { kept: n, contracted: k }));
            }
            _ => "one rank, 2 or 3",
        };
        bail!("the operands must have {broken}, but are {}", TypeList::new(cx, types))
    }

    /// The sizes in values. An element of `E2M1` is a byte that holds two.
    fn unpacked(self, format: ScaleDotElemType, along_contracted: bool) -> Self {
        match (format, along_contracted) {
            (ScaleDotElemType::E2M1, true) => {
                Self { contracted: self.contracted.wrapping_mul(2), ..self }
            }
            (ScaleDotElemType::E2M1, false) => Self { kept: self.kept.wrapping_mul(2), ..self },
            _ => self,
        }
    }
}

fn check_product(cx: &Context, a: Factor, b: Factor, c: Value) -> Result<()> {
    ensure!(
        a.contracted == b.contracted,
        "`b` must have a row for each of the {} columns of `a`, but has {}",
        a.contracted,
        b.contracted
    );
    ensure!(
        c.ty(cx).shape_or_empty(cx).ends_with(&[a.kept, b.kept]),
        "the product has {} rows and {} columns, but the accumulator is `{}`",
        a.kept,
        b.kept,
        c.ty(cx).display(cx)
    );
    Ok(())
}

fn verify_dot(cx: &Context, op: DotOp) -> Result<()> {
    let (a, b) = Factor::pair(cx, op.a(cx), op.b(cx), op.c(cx))?;
    check_product(cx, a, b, op.c(cx))?;
    let (a, b) = (op.a(cx).ty(cx), op.b(cx).ty(cx));
    ensure!(
        element_width(cx, a) == element_width(cx, b),
        "the elements of `a` and `b` must be equally wide, but they are `{}` and `{}`",
        a.element_or_self(cx).display(cx),
        b.element_or_self(cx).display(cx)
    );
    if common_rules(cx, a, b)?.is_none() {
        return Ok(());
    }
    match layout_of(cx, op.c(cx).ty(cx))? {
        Some((_, rules)) => rules.check_dot(cx, op),
        None => bail!("the accumulator needs a layout, since `a` and `b` have one"),
    }
}

fn verify_dot_scaled(cx: &Context, op: DotScaledOp) -> Result<()> {
    let (a, b) = Factor::pair(cx, op.a(cx), op.b(cx), op.c(cx))?;
    let a = a.unpacked(op.a_elem_type(cx), op.lhs_k_pack(cx));
    let b = b.unpacked(op.b_elem_type(cx), op.rhs_k_pack(cx));
    check_product(cx, a, b, op.c(cx))?;

    let run = match (run_length(cx, a, op.a_scale(cx))?, run_length(cx, b, op.b_scale(cx))?) {
        (Some(x), Some(y)) if x != y => {
            bail!("a scale must cover as many values of `a` as of `b`, but covers {x} and {y}")
        }
        (x, y) => x.or(y).unwrap_or(32),
    };
    let batch_rank = op.c(cx).ty(cx).shape_or_empty(cx).len() - 2;
    for (name, factor, scales) in [("a", a, op.a_scale(cx)), ("b", b, op.b_scale(cx))] {
        let Some(scales) = scales.map(|scales| scales.ty(cx)) else { continue };
        let (rows, columns) = (factor.kept, factor.contracted / run);
        let sizes = scales.shape_or_empty(cx).get(batch_rank..).unwrap_or_default();
        ensure!(
            sizes.starts_with(&[rows, columns]),
            "the scales of `{name}` must be {rows} by {columns}, but are `{}`",
            scales.display(cx)
        );
    }
    match layout_of(cx, op.c(cx).ty(cx))? {
        Some((_, rules)) => rules.check_dot_scaled(cx, op),
        None => Ok(()),
    }
}

/// How many values of `factor` share a scale, unless there are too few scales to tell.
fn run_length(cx: &Context, factor: Factor, scales: Option<Value>) -> Result<Option<i64>> {
    let shape = scales.map_or(&[][..], |scales| scales.ty(cx).shape_or_empty(cx));
    let Some(&columns) = shape.last() else { return Ok(None) };
    if count_elements(shape) == 1 {
        return Ok(None);
    }
    let run = factor.contracted.checked_div(columns);
    ensure!(
        matches!(run, Some(16 | 32)),
        "a scale must cover 16 or 32 values, but there are {columns} for {}",
        factor.contracted
    );
    Ok(run)
}
