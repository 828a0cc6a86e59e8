//! Conversions between wide floats, and small ones that share a scale.
//!
//! A scale is a power of two. An `i8` holds it as the bits of an `f8E8M0FNU`. Two `f4E2M1FN` values
//! that are neighbours along `axis` share an `i8`, and the first has its low bits.

use smalti_ir::dialect::*;

use super::scale_rules::*;
use crate::triton::rules::verify_same_encoding;

const FP8: TypeConstraint = TypeConstraint::new("`f8E4M3FN` or `f8E5M2`", |cx, ty| {
    matches!(ty.kind(cx), TypeKind::Float(FloatKind::F8E4M3FN | FloatKind::F8E5M2))
});

attributes! {
    /// Marks a kernel in which conversions to floats of 8 bits give the largest value, where they
    /// would overflow.
    struct SetFp8ClampingAttr = "amdg.amdgcn.set.fp8.clamping" {}
}

ops! {
    shape Scaled {
        traits { Pure }
        format "$input `scale` $scale attr-dict `:` type($input) `,` type($scale) `->` type($output)"
    }

    /// Unpacks floats of 4 bits, and multiplies each by its scale.
    op ScaledUpcastFp4Op = "amdg.scaled_upcast_fp4": Scaled {
        operands {
            input: ranked_tensor_of(I8),
            /// One for each element of the output, or for each run of them along `axis`.
            scale: ranked_tensor_of(BF16 | I8),
        }
        results { output: ranked_tensor_of(F16 | BF16) }
        attributes { axis: i32 }
        verify_signature verify_upcast_fp4
        verify verify_upcast_fp4_target
    }

    /// Widens floats of 8 bits, and multiplies each by its scale.
    op ScaledUpcastFp8Op = "amdg.scaled_upcast_fp8": Scaled {
        operands { input: ranked_tensor_of(FP8), scale: ranked_tensor_of(BF16 | I8) }
        results { output: ranked_tensor_of(F16 | BF16) }
        traits { Elementwise, SameOperandsAndResultShape }
        verify_signature verify_same_encoding
        verify verify_upcast_fp8_target
    }

    shape Downcast {
        operands {
            input: ranked_tensor_of(F16 | BF16 | F32),
            /// One for each run of 8 or more elements along `axis`.
            scale: ranked_tensor_of(I8),
        }
        attributes { axis: i32 }
        traits { Pure }
        format "$input `scale` $scale attr-dict `:` type($input) `,` type($scale) `->` type($output)"
    }

    /// Divides each element by its scale, rounds it to a float of 4 bits, and packs those.
    op ScaledDowncastFp4Op = "amdg.scaled_downcast_fp4": Downcast {
        results { output: ranked_tensor_of(I8) }
        verify_signature verify_downcast_fp4
    }

    /// Divides each element by its scale, and rounds it to a float of 8 bits.
    op ScaledDowncastFp8Op = "amdg.scaled_downcast_fp8": Downcast {
        results { output: ranked_tensor_of(FP8) }
        verify_signature verify_downcast_fp8
    }
}
