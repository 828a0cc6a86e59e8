//! Functions of integers and indices.

use smalti_ir::dialect::*;

use super::fold;

const INTEGERS: TypeConstraint = like(&TypeConstraint::any_of(&[SIGNLESS_INTEGER, INDEX]));

ops! {
    shape Unary {
        operands { operand: INTEGERS }
        results { result: INTEGERS = operand }
        traits { Pure, Elementwise, SameOperandsAndResultType }
        format "$operand attr-dict `:` type($result)"
    }

    /// The magnitude of a signed integer. The most negative one stays as it is.
    op AbsIOp = "math.absi": Unary { fold fold::absi }
    /// How many zeros stand above the highest bit that is set.
    op CountLeadingZerosOp = "math.ctlz": Unary { fold fold::ctlz }
    /// How many zeros stand below the lowest bit that is set.
    op CountTrailingZerosOp = "math.cttz": Unary { fold fold::cttz }
    /// How many bits are set.
    op CtPopOp = "math.ctpop": Unary { fold fold::ctpop }

    /// `lhs` to the power `rhs`, both signed.
    op IPowIOp = "math.ipowi" {
        operands { lhs: INTEGERS, rhs: INTEGERS }
        results { result: INTEGERS = lhs }
        traits { Pure, Elementwise, SameOperandsAndResultType }
        format "$lhs `,` $rhs attr-dict `:` type($result)"
        fold fold::ipowi
    }
}
