//! Ops that give each element on its own: from the same element of an operand, from its position,
//! or at random.

use smalti_ir::dialect::*;

use super::vectors::{VALUES, check_dimensions};

const ONE_BIT: TypeConstraint = INTEGER.and("one bit wide", |cx, ty| ty.width(cx) == Some(1));

ops! {
    shape Unary {
        traits { Pure, Elementwise, SameOperandsAndResultType }
        format "$input prop-dict attr-dict `:` type($input) `->` type($output)"
    }

    /// `1 / x`
    op ReciprocalOp = "tpu.reciprocal": Unary {
        operands { input: nonzero_rank_vector_of(F32 | BF16) }
        results { output: VALUES = input }
        attributes {
            /// Whether the hardware's quick estimate will do.
            approx: bool = false,
            /// Whether an estimate must still treat the edges of the range as IEEE 754 does.
            full_range: bool = true,
        }
    }

    /// `1 / (1 + exp(-x))`
    op LogisticOp = "tpu.logistic": Unary {
        operands { input: VALUES }
        results { output: VALUES = input }
        format "$input attr-dict `:` type($input) `->` type($output)"
    }

    /// Rounds floats to those of a smaller format, and keeps their type.
    op ReducePrecisionOp = "tpu.reduce_precision": Unary {
        operands { input: nonzero_rank_vector_of(F32 | BF16) }
        results { output: VALUES = input }
        attributes { exponent_bits: i32, mantissa_bits: i32 }
    }

    /// Whether a float is infinite or NaN.
    op WeirdOp = "tpu.weird" {
        operands { input: F32 | vector_of(F32) }
        results { output: ONE_BIT | vector_of(ONE_BIT) }
        traits { Pure, Elementwise }
        format "$input attr-dict `:` type($input) `->` type($output)"
        builder_results mask_type
    }

    /// A vector that counts from 0 along `dimensions`, of which the last runs fastest, and repeats
    /// along the others.
    op IotaOp = "tpu.iota" {
        results { output: nonzero_rank_vector_of(INTEGER | INDEX) }
        attributes { dimensions: &[i32] }
        traits { Pure }
        format "prop-dict attr-dict `:` type($output)"
        verify_signature verify_iota
    }

    /// Seeds the core's generator of random numbers.
    op PrngSeed32Op = "tpu.prng_set_seed_32" { operands { seeds*: I32 } }

    /// A vector of the next bits from the core's generator of random numbers.
    op PrngRandomBitsOp = "tpu.prng_random_bits" { results { output: VALUES } }
}

fn verify_iota(cx: &Context, op: IotaOp) -> Result<()> {
    check_dimensions(cx, op.output(cx), op.dimensions(cx))
}

fn mask_type(cx: &mut dyn TypeInterner, op: WeirdOp) -> Result<Vec<Type>> {
    let input = op.input(cx.context()).ty(cx.context());
    Ok(vec![input.with_element(cx, Type::I1)?])
}
