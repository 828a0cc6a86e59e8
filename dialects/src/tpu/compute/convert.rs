//! Conversions between element types, by value and by bits.

use smalti_ir::dialect::*;

use super::enums::RoundingMode;
use super::vectors::{VALUES, bitwidth, check_same_shape, shape_of};

const FLOATS: TypeConstraint = TypeConstraint::any_of(&[FLOAT, vector_of(&FLOAT)]);
const INTEGERS: TypeConstraint =
    TypeConstraint::any_of(&[SIGNLESS_INTEGER, vector_of(&SIGNLESS_INTEGER)]);

ops! {
    shape Rounding {
        attributes { rounding_mode: RoundingMode }
        traits { Pure, Elementwise }
        format "$input prop-dict attr-dict `:` type($input) `->` type($output)"
    }

    /// Rounds floats to signed integers.
    op FPToSIOp = "tpu.fptosi": Rounding { operands { input: FLOATS } results { output: INTEGERS } }

    /// Rounds floats to unsigned integers.
    op FPToUIOp = "tpu.fptoui": Rounding { operands { input: FLOATS } results { output: INTEGERS } }

    /// Rounds signed integers to floats.
    op SIToFPOp = "tpu.sitofp": Rounding { operands { input: INTEGERS } results { output: FLOATS } }

    /// Rounds unsigned integers to floats.
    op UIToFPOp = "tpu.uitofp": Rounding { operands { input: INTEGERS } results { output: FLOATS } }

    /// Rounds floats to a narrower float type.
    op TruncFOp = "tpu.truncf": Rounding { operands { input: FLOATS } results { output: FLOATS } }

    /// Converts floats to a wider float type.
    op ExtFOp = "tpu.extf" {
        operands { input: FLOATS }
        results { output: FLOATS }
        traits { Pure, Elementwise }
        format "$input attr-dict `:` type($input) `->` type($output)"
    }

    shape Stochastic {
        operands {
            input: nonzero_rank_vector_of(F32),
            /// The random bits that decide which way each element goes.
            random: nonzero_rank_vector_of(I32),
        }
    }

    /// Narrows floats, rounding each up or down at random, the nearer way the more likely.
    op StochasticConvertOp = "tpu.stochastic_convert": Stochastic {
        results { output: VALUES }
        traits { Pure, SameOperandsAndResultShape }
        format "$input `,` $random attr-dict `:` type($input) `,` type($random) `->` type($output)"
    }

    /// Like `tpu.stochastic_convert` to `dst_type`, but leaves each outcome in the low bits of an
    /// `i32`.
    op StochasticConvertElementwiseOp = "tpu.stochastic_convert_elementwise": Stochastic {
        results { output: nonzero_rank_vector_of(I32) = random }
        attributes { dst_type: Type }
        traits { Pure, Elementwise }
        format "$input `,` $random prop-dict attr-dict \
                `:` type($input) `,` type($random) `->` type($output)"
        verify verify_stochastic_convert_elementwise
    }

    shape Reinterpret {
        operands { input: VALUES }
        results { output: VALUES }
        traits { Pure }
        format "$input attr-dict `:` type($input) `->` type($output)"
    }

    /// Reads a vector's bits as another element type. A change of width merges or splits rows: the
    /// second-minor dimension makes up for it.
    op BitcastOp = "tpu.bitcast": Reinterpret { verify verify_bitcast }

    /// Reads the bits of one vreg as another type of vreg.
    op BitcastVregOp = "tpu.bitcast_vreg": Reinterpret {}
}

fn verify_stochastic_convert_elementwise(
    cx: &Context,
    op: StochasticConvertElementwiseOp,
) -> Result<()> {
    use FloatKind::*;
    let ty = op.dst_type(cx);
    ensure!(
        matches!(
            ty.kind(cx),
            TypeKind::Float(BF16 | F8E5M2 | F8E4M3FN | F8E4M3B11FNUZ | F4E2M1FN)
                | TypeKind::Integer { width: 4, signedness: Signedness::Signless }
        ),
        "`dst_type` must be `bf16`, `f8E5M2`, `f8E4M3FN`, `f8E4M3B11FNUZ`, `f4E2M1FN` or `i4`, but \
         is `{}`",
        ty.display(cx)
    );
    Ok(())
}

fn verify_bitcast(cx: &Context, op: BitcastOp) -> Result<()> {
    let (input, output) = (op.input(cx), op.output(cx));
    let (from, to) = (bitwidth(cx, input.ty(cx))?, bitwidth(cx, output.ty(cx))?);
    if from == to {
        return check_same_shape(cx, ("result", output), ("input", input));
    }
    // The shape, with the second-minor dimension counted in bits.
    let in_bits = |vector: Value, width: u32| match *shape_of(cx, vector) {
        [ref major @ .., rows, columns] => {
            Ok((major, i128::from(rows) * i128::from(width), columns))
        }
        _ => bail!(
            "a change of width needs vectors of rank 2 or more, but one is `{}`",
            vector.ty(cx).display(cx)
        ),
    };
    ensure!(
        in_bits(input, from)? == in_bits(output, to)?,
        "only the second-minor dimension can change, and it must keep its number of bits, but `{}` \
         becomes `{}`",
        input.ty(cx).display(cx),
        output.ty(cx).display(cx)
    );
    Ok(())
}
