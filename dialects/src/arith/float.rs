//! Arithmetic on floats.

use smalti_ir::dialect::*;

use super::fold::{extremum, float};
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
    op NegFOp = "arith.negf": Unary {
        traits { Involution }
        fold float::negf
    }
    /// Zero in place of a subnormal operand, with the same sign, and any other operand as it is.
    op FlushDenormalsOp = "arith.flush_denormals": Unary {
        traits { Idempotent }
        fold float::flush_denormals
    }

    /// The sum.
    op AddFOp = "arith.addf": Rounded {
        traits { Commutative }
        fold float::addf
        canonicalize { float::subtract_negated }
    }
    /// The difference.
    op SubFOp = "arith.subf": Rounded {
        fold float::subf
        canonicalize { float::negate }
    }
    /// The product.
    op MulFOp = "arith.mulf": Rounded {
        traits { Commutative }
        fold float::mulf
        canonicalize { float::cancel_negations }
    }
    /// The quotient.
    op DivFOp = "arith.divf": Rounded {
        fold float::divf
        canonicalize { float::cancel_negations }
    }
    /// What a division that rounds toward zero leaves over, with the sign of `lhs`.
    op RemFOp = "arith.remf": Binary { fold float::remf }

    /// The larger operand, or NaN if either is. -0 counts as less than +0.
    op MaximumFOp = "arith.maximumf": Extremum { fold extremum::maximumf }
    /// The smaller operand, or NaN if either is. -0 counts as less than +0.
    op MinimumFOp = "arith.minimumf": Extremum { fold extremum::minimumf }
    /// The larger operand, passing over one that is NaN. -0 counts as less than +0.
    op MaximumNumFOp = "arith.maximumnumf": Extremum { fold extremum::maximumnumf }
    /// The smaller operand, passing over one that is NaN. -0 counts as less than +0.
    op MinimumNumFOp = "arith.minimumnumf": Extremum { fold extremum::minimumnumf }
    /// The larger operand, passing over one that is a quiet NaN. Of -0 and +0 it may be either.
    op MaxNumFOp = "arith.maxnumf": Extremum { fold extremum::maxnumf }
    /// The smaller operand, passing over one that is a quiet NaN. Of -0 and +0 it may be either.
    op MinNumFOp = "arith.minnumf": Extremum { fold extremum::minnumf }
}
