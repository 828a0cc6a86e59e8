//! The spelling of affine maps and integer sets.

use super::{AsmWriter, AsmWriterExt};
use crate::Context;
use crate::affine::AffineOperator::{Add, Mul};
use crate::affine::{AffineConstraint, AffineExpr, AffineExprKind, AffineMap, IntegerSet};

pub(super) fn spell_map(cx: &Context, out: &mut dyn AsmWriter, map: &AffineMap) {
    out.write("affine_map<");
    write_inputs(out, map.dimension_count(), map.symbol_count());
    out.write(" -> (");
    out.write_list(map.results(), |out, &result| write_expr(cx, out, result));
    out.write(")>");
}

pub(super) fn spell_set(cx: &Context, out: &mut dyn AsmWriter, set: &IntegerSet) {
    out.write("affine_set<");
    write_inputs(out, set.dimension_count(), set.symbol_count());
    out.write(" : (");
    out.write_list(set.constraints(), |out, constraint| {
        write_expr(cx, out, constraint.expr());
        out.write(if matches!(constraint, AffineConstraint::Zero(_)) { " == 0" } else { " >= 0" });
    });
    out.write(")>");
}

fn write_inputs(out: &mut dyn AsmWriter, dimensions: u32, symbols: u32) {
    out.write("(");
    out.write_list(0..dimensions, |out, position| write_input(out, "d", position));
    out.write(")");
    if symbols > 0 {
        out.write("[");
        out.write_list(0..symbols, |out, position| write_input(out, "s", position));
        out.write("]");
    }
}

fn write_input(out: &mut dyn AsmWriter, letter: &str, position: u32) {
    out.write(letter);
    out.write_integer(position.into());
}

fn write_expr(cx: &Context, out: &mut dyn AsmWriter, expr: AffineExpr) {
    match expr.kind(cx) {
        AffineExprKind::Constant(value) => out.write_integer(value),
        AffineExprKind::Dimension(position) => write_input(out, "d", position),
        AffineExprKind::Symbol(position) => write_input(out, "s", position),
        AffineExprKind::Binary(Add, lhs, rhs) => {
            write_expr(cx, out, lhs);
            write_addend(cx, out, rhs);
        }
        AffineExprKind::Binary(Mul, lhs, rhs) if rhs.as_constant(cx) == Some(-1) => {
            out.write("-");
            write_operand(cx, out, lhs);
        }
        AffineExprKind::Binary(operator, lhs, rhs) => {
            write_operand(cx, out, lhs);
            for text in [" ", operator.name(), " "] {
                out.write(text);
            }
            write_operand(cx, out, rhs);
        }
    }
}

/// Writes the right side of a sum, as a subtraction where it is negative.
fn write_addend(cx: &Context, out: &mut dyn AsmWriter, addend: AffineExpr) {
    let (constant, product) = (addend.as_constant(cx), addend.with_constant(cx, Mul));
    // MLIR subtracts a product with the least integer too, but that does not read back.
    let factor = product.map(|(_, factor)| factor).filter(|&factor| factor != i64::MIN);
    let negative = constant.or(factor).filter(|&number| number < 0);
    out.write(if negative.is_some() { " - " } else { " + " });
    match (negative, product) {
        (None, _) => write_expr(cx, out, addend),
        (Some(number), None) => out.write(&number.unsigned_abs().to_string()),
        (Some(-1), Some((term, _))) if term.as_binary(cx, Add).is_some() => {
            write_operand(cx, out, term)
        }
        (Some(-1), Some((term, _))) => write_expr(cx, out, term),
        (Some(factor), Some((term, _))) => {
            write_operand(cx, out, term);
            out.write(" * ");
            out.write(&factor.unsigned_abs().to_string());
        }
    }
}

fn write_operand(cx: &Context, out: &mut dyn AsmWriter, expr: AffineExpr) {
    let compound = matches!(expr.kind(cx), AffineExprKind::Binary(..));
    out.write(if compound { "(" } else { "" });
    write_expr(cx, out, expr);
    out.write(if compound { ")" } else { "" });
}
