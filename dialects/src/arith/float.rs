//! Arithmetic on floats.

use smalti_ir::dialect::*;

use super::{FastMathFlags, RoundingMode};

ops! {
    shape Float {
        attributes { fastmath: FastMathFlags = FastMathFlags::NONE }
        traits { Pure, Elementwise, SameOperandsAndResultType }
    }

    shape Unary: Float {
        operands { operand: like(FLOAT) }
        results { result: like(FLOAT) = operand }
        format "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }

    shape Binary: Float {
        operands { lhs: like(FLOAT), rhs: like(FLOAT) }
        results { result: like(FLOAT) = lhs }
        format "$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)"
    }

    shape Rounded: Binary {
        attributes {
            /// How the result is rounded, if not to the nearest.
            roundingmode?: RoundingMode,
        }
        format "$lhs `,` $rhs ($roundingmode^)? (`fastmath` `` $fastmath^)? attr-dict \
                `:` type($result)"
    }

    shape Extremum: Binary { traits { Commutative } }

    /// The operand with the opposite sign.
    op NegFOp = "arith.negf": Unary;
    /// Zero in place of a subnormal operand, with the same sign, and any other operand as it is.
    op FlushDenormalsOp = "arith.flush_denormals": Unary;

    /// The sum.
    op AddFOp = "arith.addf": Rounded { traits { Commutative } }
    /// The difference.
    op SubFOp = "arith.subf": Rounded;
    /// The product.
    op MulFOp = "arith.mulf": Rounded { traits { Commutative } }
    /// The quotient.
    op DivFOp = "arith.divf": Rounded;
    /// What a division that rounds toward zero leaves over, with the sign of `lhs`.
    op RemFOp = "arith.remf": Binary;

    /// The larger operand, or NaN if either is. -0 counts as less than +0.
    op MaximumFOp = "arith.maximumf": Extremum;
    /// The smaller operand, or NaN if either is. -0 counts as less than +0.
    op MinimumFOp = "arith.minimumf": Extremum;
    /// The larger operand, passing over one that is NaN. -0 counts as less than +0.
    op MaximumNumFOp = "arith.maximumnumf": Extremum;
    /// The smaller operand, passing over one that is NaN. -0 counts as less than +0.
    op MinimumNumFOp = "arith.minimumnumf": Extremum;
    /// The larger operand, passing over one that is a quiet NaN. Of -0 and +0 it may be either.
    op MaxNumFOp = "arith.maxnumf": Extremum;
    /// The smaller operand, passing over one that is a quiet NaN. Of -0 and +0 it may be either.
    op MinNumFOp = "arith.minnumf": Extremum;
}
