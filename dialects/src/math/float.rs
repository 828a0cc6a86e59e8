//! Functions of floats. Angles are in radians.

use smalti_ir::dialect::*;

use super::fold;
use crate::arith::{FastMathFlags, RoundingMode};

ops! {
    shape Float {
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        traits { Pure, Elementwise }
    }

    shape OneOperand: Float {
        operands { operand: like(FLOAT) }
        format "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($operand)"
    }

    shape Unary: OneOperand { results { result: like(FLOAT) = operand } }
    shape Test: OneOperand { results { result: like(I1) = i1_like(operand) } }

    shape Binary: Float {
        operands { lhs: like(FLOAT), rhs: like(FLOAT) }
        results { result: like(FLOAT) = lhs }
        traits { SameOperandsAndResultType }
        format "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }

    /// The magnitude.
    op AbsFOp = "math.absf": Unary { fold fold::absf }
    /// The magnitude of `lhs` with the sign of `rhs`.
    op CopySignOp = "math.copysign": Binary { fold fold::copysign }

    /// `value`, raised to `min` or lowered to `max` if it lies beyond them.
    op ClampFOp = "math.clampf": Float {
        operands { value: like(FLOAT), min: like(FLOAT), max: like(FLOAT) }
        results { result: like(FLOAT) = value }
        traits { SameOperandsAndResultType }
        format "$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($result)"
    }

    /// `a * b + c`, rounded only once.
    op FmaOp = "math.fma": Float {
        operands { a: like(FLOAT), b: like(FLOAT), c: like(FLOAT) }
        results { result: like(FLOAT) = a }
        attributes {
            /// How the result is rounded, if not to the nearest.
            roundingmode?: RoundingMode,
        }
        traits { SameOperandsAndResultType }
        format "$a `,` $b `,` $c ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($result)"
    }

    /// The operand rounded up to a whole number.
    op CeilOp = "math.ceil": Unary { fold fold::ceil }
    /// The operand rounded down to a whole number.
    op FloorOp = "math.floor": Unary { fold fold::floor }
    /// The operand rounded toward zero to a whole number.
    op TruncOp = "math.trunc": Unary { fold fold::trunc }
    /// The nearest whole number, and of two the one farther from zero.
    op RoundOp = "math.round": Unary { fold fold::round }
    /// The nearest whole number, and of two the even one.
    op RoundEvenOp = "math.roundeven": Unary { fold fold::roundeven }

    /// The square root.
    op SqrtOp = "math.sqrt": Unary { fold fold::sqrt }
    /// One over the square root.
    op RsqrtOp = "math.rsqrt": Unary { fold fold::rsqrt }
    /// The cube root.
    op CbrtOp = "math.cbrt": Unary { fold fold::cbrt }
    /// `lhs` to the power `rhs`.
    op PowFOp = "math.powf": Binary { fold fold::powf }

    /// `lhs` to the power of the signed integer `rhs`.
    op FPowIOp = "math.fpowi": Float {
        operands { lhs: like(FLOAT), rhs: like(SIGNLESS_INTEGER | INDEX) }
        results { result: like(FLOAT) = lhs }
        traits { SameOperandsAndResultShape }
        format "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)"
        fold fold::fpowi
    }

    /// e to the power of the operand.
    op ExpOp = "math.exp": Unary { fold fold::exp }
    /// 2 to the power of the operand.
    op Exp2Op = "math.exp2": Unary { fold fold::exp2 }
    /// `exp(x) - 1`, which stays accurate near zero.
    op ExpM1Op = "math.expm1": Unary { fold fold::expm1 }
    /// The natural logarithm.
    op LogOp = "math.log": Unary { fold fold::log }
    /// The logarithm to base 2.
    op Log2Op = "math.log2": Unary { fold fold::log2 }
    /// The logarithm to base 10.
    op Log10Op = "math.log10": Unary { fold fold::log10 }
    /// `log(1 + x)`, which stays accurate near zero.
    op Log1pOp = "math.log1p": Unary { fold fold::log1p }
    /// Gauss's error function.
    op ErfOp = "math.erf": Unary { fold fold::erf }
    /// `1 - erf(x)`, which stays accurate for large operands.
    op ErfcOp = "math.erfc": Unary { fold fold::erfc }

    /// The sine.
    op SinOp = "math.sin": Unary { fold fold::sin }
    /// The cosine.
    op CosOp = "math.cos": Unary { fold fold::cos }
    /// The tangent.
    op TanOp = "math.tan": Unary { fold fold::tan }
    /// The inverse sine.
    op AsinOp = "math.asin": Unary { fold fold::asin }
    /// The inverse cosine.
    op AcosOp = "math.acos": Unary { fold fold::acos }
    /// The inverse tangent.
    op AtanOp = "math.atan": Unary { fold fold::atan }
    /// The angle, from -π to π, of the point whose y is `lhs` and whose x is `rhs`.
    op Atan2Op = "math.atan2": Binary { fold fold::atan2 }

    /// The sine and the cosine.
    op SincosOp = "math.sincos": OneOperand {
        results { sin: like(FLOAT) = operand, cos: like(FLOAT) = operand }
        traits { NamedResults }
        fold fold::sincos
    }

    /// The hyperbolic sine.
    op SinhOp = "math.sinh": Unary { fold fold::sinh }
    /// The hyperbolic cosine.
    op CoshOp = "math.cosh": Unary { fold fold::cosh }
    /// The hyperbolic tangent.
    op TanhOp = "math.tanh": Unary { fold fold::tanh }
    /// The inverse hyperbolic sine.
    op AsinhOp = "math.asinh": Unary { fold fold::asinh }
    /// The inverse hyperbolic cosine.
    op AcoshOp = "math.acosh": Unary { fold fold::acosh }
    /// The inverse hyperbolic tangent.
    op AtanhOp = "math.atanh": Unary { fold fold::atanh }

    /// Whether the operand is neither infinite nor NaN.
    op IsFiniteOp = "math.isfinite": Test { fold fold::isfinite }
    /// Whether the operand is infinite, of either sign.
    op IsInfOp = "math.isinf": Test { fold fold::isinf }
    /// Whether the operand is NaN.
    op IsNaNOp = "math.isnan": Test { fold fold::isnan }
    /// Whether the operand is finite, and neither zero nor subnormal.
    op IsNormalOp = "math.isnormal": Test { fold fold::isnormal }
}
