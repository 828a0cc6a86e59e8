//! Arithmetic on integers and indices.

use smalti_ir::dialect::*;
use smalti_ir::{ApInt, Scalar};

use super::fold::{bitwise, division, extended, extremum, shift, wrapping};
use super::{ConstantOp, INT, IntegerOverflowFlags};

ops! {
    shape Binary {
        operands { lhs: like(INT | INDEX), rhs: like(INT | INDEX) }
        results { result: like(INT | INDEX) = lhs }
        traits { NoMemoryEffect, Elementwise, SameOperandsAndResultType }
        format "$lhs `,` $rhs attr-dict `:` type($result)"
    }

    // An op that is defined for all operands.
    shape Total: Binary { traits { AlwaysSpeculatable } }

    shape Overflowing: Total {
        attributes { overflowFlags: IntegerOverflowFlags = IntegerOverflowFlags::NONE }
        format "$lhs `,` $rhs (`overflow` `` $overflowFlags^)? attr-dict `:` type($result)"
    }

    shape Exact {
        attributes {
            /// Whether the result is poison unless the op leaves no remainder.
            isExact?: (),
        }
        format "$lhs `,` $rhs (`exact` $isExact^)? attr-dict `:` type($result)"
    }

    shape UnsignedDivision: Binary { interfaces { Speculatable::new(has_unsigned_divisor) } }
    shape SignedDivision: Binary { interfaces { Speculatable::new(has_safe_signed_divisor) } }

    shape Extended {
        operands { lhs: like(INT | INDEX), rhs: like(INT | INDEX) = lhs }
        traits { Pure, Elementwise, NamedResults }
        canonicalize { extended::drop_second_result }
    }

    shape ExtendedProduct: Extended {
        results { low: like(INT | INDEX) = lhs, high: like(INT | INDEX) = lhs }
        traits { Commutative }
        format "$lhs `,` $rhs attr-dict `:` type($lhs)"
    }

    /// The sum, which wraps around.
    op AddIOp = "arith.addi": Overflowing {
        traits { Commutative }
        fold wrapping::addi
        canonicalize { wrapping::merge_offsets, wrapping::subtract_negated }
    }
    /// The difference, which wraps around.
    op SubIOp = "arith.subi": Overflowing {
        fold wrapping::subi
        canonicalize { wrapping::merge_offsets, wrapping::cancel_minuend }
    }
    /// The product, which wraps around.
    op MulIOp = "arith.muli": Overflowing {
        traits { Commutative }
        fold wrapping::muli
        canonicalize { wrapping::merge_factors }
    }

    /// The wrapped sum of unsigned integers, and whether it wrapped.
    op AddUIExtendedOp = "arith.addui_extended": Extended {
        results { sum: like(INT | INDEX) = lhs, overflow: like(I1) }
        traits { Commutative }
        format "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)"
        builder_results value_and_carry
        fold extended::addui
    }

    /// The wrapped difference of unsigned integers, and whether it wrapped.
    op SubUIExtendedOp = "arith.subui_extended": Extended {
        results { diff: like(INT | INDEX) = lhs, borrow: like(I1) }
        format "$lhs `,` $rhs attr-dict `:` type($diff) `,` type($borrow)"
        builder_results value_and_carry
        fold extended::subui
    }

    /// The whole product of signed integers, in two halves.
    op MulSIExtendedOp = "arith.mulsi_extended": ExtendedProduct {
        fold extended::mulsi
        canonicalize { extended::multiply_by_one }
    }
    /// The whole product of unsigned integers, in two halves.
    op MulUIExtendedOp = "arith.mului_extended": ExtendedProduct { fold extended::mului }

    /// The unsigned quotient, rounded down. Dividing by zero is undefined.
    op DivUIOp = "arith.divui": UnsignedDivision + Exact { fold division::divui }
    /// The unsigned quotient, rounded up. Dividing by zero is undefined.
    op CeilDivUIOp = "arith.ceildivui": UnsignedDivision { fold division::ceildivui }
    /// What `arith.divui` leaves over. Dividing by zero is undefined.
    op RemUIOp = "arith.remui": UnsignedDivision { fold division::remui }

    /// The signed quotient, rounded toward zero. Dividing by zero and overflowing are undefined.
    op DivSIOp = "arith.divsi": SignedDivision + Exact { fold division::divsi }
    /// The signed quotient, rounded up. Dividing by zero and overflowing are undefined.
    op CeilDivSIOp = "arith.ceildivsi": SignedDivision { fold division::ceildivsi }
    /// The signed quotient, rounded down. Dividing by zero and overflowing are undefined.
    op FloorDivSIOp = "arith.floordivsi": SignedDivision { fold division::floordivsi }
    /// What `arith.divsi` leaves over, with the sign of `lhs`. Dividing by zero is undefined.
    op RemSIOp = "arith.remsi": Binary {
        interfaces { Speculatable::new(has_signed_divisor) }
        fold division::remsi
    }

    /// The larger of two signed integers.
    op MaxSIOp = "arith.maxsi": Total {
        traits { Commutative }
        fold extremum::maxsi
    }
    /// The larger of two unsigned integers.
    op MaxUIOp = "arith.maxui": Total {
        traits { Commutative }
        fold extremum::maxui
    }
    /// The smaller of two signed integers.
    op MinSIOp = "arith.minsi": Total {
        traits { Commutative }
        fold extremum::minsi
    }
    /// The smaller of two unsigned integers.
    op MinUIOp = "arith.minui": Total {
        traits { Commutative }
        fold extremum::minui
    }

    /// The bits that are set in both operands.
    op AndIOp = "arith.andi": Total {
        traits { Commutative, Idempotent }
        fold bitwise::andi
        canonicalize { bitwise::merge_masks, bitwise::extend_last }
    }
    /// The bits that are set in either operand.
    op OrIOp = "arith.ori": Total {
        traits { Commutative, Idempotent }
        fold bitwise::ori
        canonicalize { bitwise::merge_masks, bitwise::extend_last }
    }
    /// The bits that are set in just one operand.
    op XOrIOp = "arith.xori": Total {
        traits { Commutative }
        fold bitwise::xori
        canonicalize { bitwise::merge_masks, bitwise::extend_last, bitwise::invert_comparison }
    }

    /// `lhs` shifted left by `rhs` bits. A shift by the width or more gives poison.
    op ShLIOp = "arith.shli": Overflowing { fold shift::shli }
    /// `lhs` shifted right by `rhs` bits, filled with zeros. A shift by the width or more gives
    /// poison.
    op ShRUIOp = "arith.shrui": Total + Exact { fold shift::shrui }
    /// `lhs` shifted right by `rhs` bits, filled with its sign. A shift by the width or more gives
    /// poison.
    op ShRSIOp = "arith.shrsi": Total + Exact { fold shift::shrsi }
}

fn value_and_carry(cx: &mut dyn TypeInterner, op: Op) -> Result<Vec<Type>> {
    let ty = op.required(cx, op.operands(cx).first()).ty(cx);
    Ok(vec![ty, i1_like(cx, ty)?])
}

/// Whether the divisor is a constant whose every element passes `test`.
fn divisor_is(cx: &Context, division: Op, test: fn(&ApInt) -> bool) -> bool {
    let divisor = division.operands(cx).get(1).and_then(|divisor| divisor.defining_op(cx));
    let Some(constant) = divisor.and_then(|op| op.cast::<ConstantOp>(cx)) else { return false };
    match constant.value(cx).kind(cx) {
        AttrKind::Integer { value, .. } => test(value),
        AttrKind::DenseElements(elements) if !elements.bytes().is_empty() => {
            elements.stored().all(|each| matches!(each, Scalar::Integer(value) if test(&value)))
        }
        _ => false,
    }
}

fn is_positive(value: &ApInt) -> bool {
    !value.is_zero() && !value.is_negative()
}

fn has_unsigned_divisor(cx: &Context, division: Op) -> bool {
    divisor_is(cx, division, |value| !value.is_zero())
}

/// MLIR judges a signed divisor by the range of its elements, so they must all have one sign.
fn has_signed_divisor(cx: &Context, division: Op) -> bool {
    divisor_is(cx, division, is_positive) || divisor_is(cx, division, ApInt::is_negative)
}

/// Dividing by -1 can overflow, so the range must not hold that either.
fn has_safe_signed_divisor(cx: &Context, division: Op) -> bool {
    divisor_is(cx, division, is_positive)
        || divisor_is(cx, division, |value| value.is_negative() && value.to_i64() != Some(-1))
}
