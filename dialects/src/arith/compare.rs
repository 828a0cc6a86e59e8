//! Comparisons, and choosing by their outcome.

use smalti_ir::dialect::*;

use super::fold::{choice, compare};
use super::{CmpFPredicate, CmpIPredicate, FastMathFlags, INT};

ops! {
    shape Comparison {
        results { result: like(I1) = i1_like(lhs) }
        traits { Pure, Elementwise, SameTypeOperands }
    }

    /// Whether two integers stand in the relation `predicate`.
    op CmpIOp = "arith.cmpi": Comparison {
        operands { lhs: like(INT | INDEX), rhs: like(INT | INDEX) }
        attributes { predicate: CmpIPredicate }
        format "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)"
        fold compare::cmpi
        canonicalize { compare::skip_extensions }
    }

    /// Whether two floats stand in the relation `predicate`.
    op CmpFOp = "arith.cmpf": Comparison {
        operands { lhs: like(FLOAT), rhs: like(FLOAT) }
        attributes { predicate: CmpFPredicate, fastmath: FastMathFlags = FastMathFlags::NONE }
        format "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)"
        fold compare::cmpf
        canonicalize { compare::compare_as_integer }
    }

    /// `true_value` where the condition holds, and `false_value` elsewhere.
    op SelectOp = "arith.select" {
        operands {
            /// One `i1` for the whole values, or one for each of their elements.
            condition: like(I1),
            true_value: ANY,
            false_value: ANY = true_value,
        }
        results { result: ANY = true_value }
        traits { Pure, Elementwise }
        syntax select
        verify_signature verify_select
        fold choice::select
        canonicalize {
            choice::skip_inner_choice,
            choice::swap_on_complement,
            choice::to_extension,
            choice::to_extremum,
        }
    }
}

fn verify_select(cx: &Context, op: SelectOp) -> Result<()> {
    let (condition, result) = (op.condition(cx).ty(cx), op.result(cx).ty(cx));
    let same_container = match (condition.kind(cx), result.kind(cx)) {
        (TypeKind::Vector { scalable: a, .. }, TypeKind::Vector { scalable: b, .. }) => a == b,
        _ => condition.encoding(cx) == result.encoding(cx),
    };
    ensure!(
        condition == Type::I1 || same_container && condition.shape(cx) == result.shape(cx),
        "the condition must be `i1`, or `{}` with `i1` elements, but is `{}`",
        result.display(cx),
        condition.display(cx)
    );
    Ok(())
}

/// `%c, %a, %b : vector<4xi1>, vector<4xf32>`, where a condition of `i1` has no type written.
mod select {
    use super::*;

    pub(super) fn parse(p: &mut dyn OpParser) -> Result<()> {
        p.parse_operand_into(SelectOp::CONDITION)?;
        p.expect(",")?;
        p.parse_operand_into(SelectOp::TRUE_VALUE)?;
        p.expect(",")?;
        p.parse_operand_into(SelectOp::FALSE_VALUE)?;
        p.parse_attr_dict()?;
        p.expect(":")?;
        let first = p.parse_type()?;
        let (condition, result) =
            if p.eat(",") { (first, p.parse_type()?) } else { (Type::I1, first) };
        p.add_type(SelectOp::CONDITION.into(), condition);
        p.add_type(SelectOp::TRUE_VALUE.into(), result);
        Ok(())
    }

    pub(super) fn print(cx: &Context, out: &mut dyn OpPrinter, op: SelectOp) {
        out.write(" ");
        out.write_operands(op.operands(cx));
        out.write_attr_dict(*op, &[]);
        out.write(" : ");
        let condition = op.condition(cx).ty(cx);
        if condition != Type::I1 {
            out.write_type(condition);
            out.write(", ");
        }
        out.write_type(op.result(cx).ty(cx));
    }
}
