//! Conversions between types of number.

use std::cmp::Ordering;

use smalti_ir::dialect::*;

use super::fold::{float_cast, int_cast};
use super::{FastMathFlags, INT, IntegerOverflowFlags, RoundingMode};

ops! {
    shape Cast {
        traits { Pure, Elementwise, SameOperandsAndResultShape }
        format "$input attr-dict `:` type($input) `to` type($result)"
        verify_signature verify_tensors
    }

    shape IntToInt: Cast { operands { input: like(INT) } results { result: like(INT) } }
    shape IntToFloat: Cast { operands { input: like(INT) } results { result: like(FLOAT) } }
    shape FloatToInt: Cast { operands { input: like(FLOAT) } results { result: like(INT) } }
    shape FloatToFloat: Cast { operands { input: like(FLOAT) } results { result: like(FLOAT) } }

    shape IndexCast: Cast {
        operands { input: like(INT | INDEX) | memref_of(SIGNLESS_INTEGER | INDEX) }
        results { result: like(INT | INDEX) | memref_of(SIGNLESS_INTEGER | INDEX) }
        verify_signature verify_index_cast
        fold int_cast::index_round_trip
        canonicalize { int_cast::extend_to_index }
    }

    shape Unsigned {
        attributes {
            /// Whether the result is poison if the input's top bit is set.
            nonNeg?: (),
        }
        format "$input (`nneg` $nonNeg^)? attr-dict `:` type($input) `to` type($result)"
    }

    shape Rounded {
        attributes {
            /// How the result is rounded, if not to the nearest.
            roundingmode?: RoundingMode,
            fastmath?: FastMathFlags,
        }
        format "$input ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($input) `to` type($result)"
    }

    shape Scaling {
        operands { input: like(FLOAT), scale: like(FLOAT) }
        results { result: like(FLOAT) }
        traits { Pure, Elementwise }
        verify_signature verify_tensors
        verify_signature verify_scaled_shape
    }

    /// A wider integer, filled with zeros.
    op ExtUIOp = "arith.extui": IntToInt + Unsigned {
        verify_signature verify_wider
        fold int_cast::unsigned
        canonicalize { int_cast::merge_extensions }
    }
    /// A wider integer, filled with the input's sign.
    op ExtSIOp = "arith.extsi": IntToInt {
        verify_signature verify_wider
        fold int_cast::signed
        canonicalize { int_cast::merge_extensions }
    }

    /// The input's low bits, as a narrower integer.
    op TruncIOp = "arith.trunci": IntToInt {
        attributes { overflowFlags: IntegerOverflowFlags = IntegerOverflowFlags::NONE }
        format "$input (`overflow` `` $overflowFlags^)? attr-dict \
                `:` type($input) `to` type($result)"
        verify_signature verify_narrower
        fold int_cast::signed
        canonicalize { int_cast::merge_truncation, int_cast::truncate_fill }
    }

    /// The input as a wider float.
    op ExtFOp = "arith.extf": FloatToFloat {
        attributes { fastmath?: FastMathFlags }
        format "$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input) `to` type($result)"
        verify_signature verify_wider
        fold float_cast::extf
        fold float_cast::between_floats
    }

    /// The input, rounded to a narrower float.
    op TruncFOp = "arith.truncf": FloatToFloat + Rounded {
        verify_signature verify_narrower
        fold float_cast::truncf
        fold float_cast::between_floats
        canonicalize { float_cast::skip_wide_float }
    }

    /// The input, rounded to another float of the same width, as from `f16` to `bf16`.
    op ConvertFOp = "arith.convertf": FloatToFloat + Rounded {
        verify_signature verify_same_width
        verify_signature verify_other_format
        fold float_cast::between_floats
    }

    /// The input times `scale`, as a wider float. Only the scale's exponent counts, as in the
    /// microscaling formats.
    op ScalingExtFOp = "arith.scaling_extf": Scaling {
        attributes { fastmath?: FastMathFlags }
        format "$input `,` $scale (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($input) `,` type($scale) `to` type($result)"
        verify_signature verify_wider
    }

    /// The input divided by `scale`, rounded to a narrower float. Only the scale's exponent counts,
    /// as in the microscaling formats.
    op ScalingTruncFOp = "arith.scaling_truncf": Scaling + Rounded {
        format "$input `,` $scale ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($input) `,` type($scale) `to` type($result)"
        verify_signature verify_narrower
    }

    /// The float nearest to an unsigned integer.
    op UIToFPOp = "arith.uitofp": IntToFloat + Unsigned {
        fold float_cast::from_integer
        canonicalize { float_cast::skip_extension }
    }
    /// The float nearest to a signed integer.
    op SIToFPOp = "arith.sitofp": IntToFloat {
        fold float_cast::from_integer
        canonicalize { float_cast::skip_extension }
    }
    /// A float rounded toward zero, as an unsigned integer. One that does not fit gives poison.
    op FPToUIOp = "arith.fptoui": FloatToInt { fold float_cast::to_integer }
    /// A float rounded toward zero, as a signed integer. One that does not fit gives poison.
    op FPToSIOp = "arith.fptosi": FloatToInt { fold float_cast::to_integer }

    /// An integer as an `index` or the reverse, truncated or filled with its sign.
    op IndexCastOp = "arith.index_cast": IndexCast { fold int_cast::signed }
    /// An integer as an `index` or the reverse, truncated or filled with zeros.
    op IndexCastUIOp = "arith.index_castui": IndexCast + Unsigned { fold int_cast::unsigned }

    /// The input's bits, read as another type of the same width.
    op BitcastOp = "arith.bitcast": Cast {
        operands { input: like(INT | FLOAT) | memref_of(INT | FLOAT) }
        results { result: like(INT | FLOAT) | memref_of(INT | FLOAT) }
        verify_signature verify_same_width
        fold int_cast::bitcast
    }
}

/// The types that a cast goes from and to.
#[inline]
fn cast_types(cx: &Context, cast: Op) -> (Type, Type) {
    let input = cast.required(cx, cast.operands(cx).first());
    (input.ty(cx), cast.required(cx, cast.results(cx).get(0)).ty(cx))
}

/// A cast is stricter than other elementwise ops, which also accept tensors whose shapes are only
/// compatible, such as `tensor<?xf32>` and `tensor<4xf32>`.
fn verify_tensors(cx: &Context, cast: Op) -> Result<()> {
    let (from, to) = cast_types(cx, cast);
    ensure!(
        !from.is_tensor(cx)
            || from.shape(cx).is_some()
                && from.shape(cx) == to.shape(cx)
                && from.encoding(cx) == to.encoding(cx),
        "tensors must be ranked, and keep their sizes and encoding, but `{}` becomes `{}`",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}

/// The result takes its shape from the input alone, so a scalar input cannot give a vector, even if
/// the scales are one.
fn verify_scaled_shape(cx: &Context, cast: Op) -> Result<()> {
    let (from, to) = cast_types(cx, cast);
    ensure!(
        from.has_compatible_shape(cx, to),
        "the result must have the shape of the input, `{}`, but is `{}`",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}

fn verify_width(cx: &Context, cast: Op, wanted: Ordering, words: &str) -> Result<()> {
    let (from, to) = cast_types(cx, cast);
    let (from, to) = (from.element_or_self(cx), to.element_or_self(cx));
    ensure!(
        to.width(cx).cmp(&from.width(cx)) == wanted,
        "the result must be {words} the input, `{}`, but is `{}`",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}

fn verify_wider(cx: &Context, cast: Op) -> Result<()> {
    verify_width(cx, cast, Ordering::Greater, "wider than")
}

fn verify_narrower(cx: &Context, cast: Op) -> Result<()> {
    verify_width(cx, cast, Ordering::Less, "narrower than")
}

fn verify_same_width(cx: &Context, cast: Op) -> Result<()> {
    verify_width(cx, cast, Ordering::Equal, "as wide as")
}

fn verify_other_format(cx: &Context, cast: Op) -> Result<()> {
    let (from, to) = cast_types(cx, cast);
    ensure!(
        from.element_or_self(cx) != to.element_or_self(cx),
        "the result must be another float than the input, but both are `{}`",
        from.element_or_self(cx).display(cx)
    );
    Ok(())
}

fn verify_index_cast(cx: &Context, cast: Op) -> Result<()> {
    let (from, to) = cast_types(cx, cast);
    ensure!(
        (from.element_or_self(cx) == Type::INDEX) != (to.element_or_self(cx) == Type::INDEX),
        "it must cast between an integer and `index`, but casts `{}` to `{}`",
        from.display(cx),
        to.display(cx)
    );
    Ok(())
}
