//! Functions of floats. Angles are in radians.

use smalti_ir::dialect::*;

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
    op AbsFOp = "math.absf": Unary;
    /// The magnitude of `lhs` with the sign of `rhs`.
    op CopySignOp = "math.copysign": Binary;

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
    op CeilOp = "math.ceil": Unary;
    /// The operand rounded down to a whole number.
    op FloorOp = "math.floor": Unary;
    /// The operand rounded toward zero to a whole number.
    op TruncOp = "math.trunc": Unary;
    /// The nearest whole number, and of two the one farther from zero.
    op RoundOp = "math.round": Unary;
    /// The nearest whole number, and of two the even one.
    op RoundEvenOp = "math.roundeven": Unary;

    /// The square root.
    op SqrtOp = "math.sqrt": Unary;
    /// One over the square root.
    op RsqrtOp = "math.rsqrt": Unary;
    /// The cube root.
    op CbrtOp = "math.cbrt": Unary;
    /// `lhs` to the power `rhs`.
    op PowFOp = "math.powf": Binary;

    /// `lhs` to the power of the signed integer `rhs`.
    op FPowIOp = "math.fpowi": Float {
        operands { lhs: like(FLOAT), rhs: like(SIGNLESS_INTEGER | INDEX) }
        results { result: like(FLOAT) = lhs }
        traits { SameOperandsAndResultShape }
        format "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)"
    }

    /// e to the power of the operand.
    op ExpOp = "math.exp": Unary;
    /// 2 to the power of the operand.
    op Exp2Op = "math.exp2": Unary;
    /// `exp(x) - 1`, which stays accurate near zero.
    op ExpM1Op = "math.expm1": Unary;
    /// The natural logarithm.
    op LogOp = "math.log": Unary;
    /// The logarithm to base 2.
    op Log2Op = "math.log2": Unary;
    /// The logarithm to base 10.
    op Log10Op = "math.log10": Unary;
    /// `log(1 + x)`, which stays accurate near zero.
    op Log1pOp = "math.log1p": Unary;
    /// Gauss's error function.
    op ErfOp = "math.erf": Unary;
    /// `1 - erf(x)`, which stays accurate for large operands.
    op ErfcOp = "math.erfc": Unary;

    /// The sine.
    op SinOp = "math.sin": Unary;
    /// The cosine.
    op CosOp = "math.cos": Unary;
    /// The tangent.
    op TanOp = "math.tan": Unary;
    /// The inverse sine.
    op AsinOp = "math.asin": Unary;
    /// The inverse cosine.
    op AcosOp = "math.acos": Unary;
    /// The inverse tangent.
    op AtanOp = "math.atan": Unary;
    /// The angle, from -π to π, of the point whose y is `lhs` and whose x is `rhs`.
    op Atan2Op = "math.atan2": Binary;

    /// The sine and the cosine.
    op SincosOp = "math.sincos": OneOperand {
        results { sin: like(FLOAT) = operand, cos: like(FLOAT) = operand }
        traits { NamedResults }
    }

    /// The hyperbolic sine.
    op SinhOp = "math.sinh": Unary;
    /// The hyperbolic cosine.
    op CoshOp = "math.cosh": Unary;
    /// The hyperbolic tangent.
    op TanhOp = "math.tanh": Unary;
    /// The inverse hyperbolic sine.
    op AsinhOp = "math.asinh": Unary;
    /// The inverse hyperbolic cosine.
    op AcoshOp = "math.acosh": Unary;
    /// The inverse hyperbolic tangent.
    op AtanhOp = "math.atanh": Unary;

    /// Whether the operand is neither infinite nor NaN.
    op IsFiniteOp = "math.isfinite": Test;
    /// Whether the operand is infinite, of either sign.
    op IsInfOp = "math.isinf": Test;
    /// Whether the operand is NaN.
    op IsNaNOp = "math.isnan": Test;
    /// Whether the operand is finite, and neither zero nor subnormal.
    op IsNormalOp = "math.isnormal": Test;
}
