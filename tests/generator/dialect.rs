//! A small dialect, in which one fault at a time can be planted.

use std::cell::Cell;

use smalti::dialect::*;
use smalti::run::ElementType;
use smalti::run::meaning::{Meanings, Preparer, Shaped};

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    ShiftsInZeros,
    ZeroMinusXIsX,
    SumMinusBIsB,
    ShiftsCancel,
    BodiesDoNothing,
    TypeLosesSign,
    OpLosesAttributes,
    OpSwapsOperands,
    OpLosesComma,
}

thread_local! {
    static PLANTED: Cell<Option<Fault>> = const { Cell::new(None) };
}

/// For the rest of this test, which has a thread of its own.
pub fn plant(fault: Fault) {
    PLANTED.set(Some(fault));
}

fn has(fault: Fault) -> bool {
    PLANTED.get() == Some(fault)
}

static DIALECT: Dialect = Dialect::new("toy")
    .with_ops(&[OPS])
    .with_types(&[TYPES])
    .with_constants(|b, value, ty| constant(value.cast(b).unwrap_or(0), ty).build(b));

pub fn context() -> Context {
    Context::with_dialects(&[
        &DIALECT,
        &smalti::dialects::func::DIALECT,
        &smalti::dialects::arith::DIALECT,
    ])
}

types! {
    /// An integer that is computed in 32 bits, whatever it is stored in.
    struct IntType = "toy.int" {
        fields { width: u8, is_unsigned: bool }
        syntax int_syntax
        verify verify_int
    }
}

fn verify_int(_: &Context, ty: &IntType) -> Result<()> {
    ensure!(ty.width == 8, "the width must be 8");
    Ok(())
}

mod int_syntax {
    use super::*;

    pub fn parse(p: &mut dyn AsmParser) -> Result<IntType> {
        p.expect("<")?;
        let ty = IntType::new(p.parse_integer_as()?, p.eat("unsigned"));
        p.expect(">").map(|()| ty)
    }

    pub fn print(_: &Context, out: &mut dyn AsmWriter, ty: &IntType) {
        let sign = if ty.is_unsigned && !has(Fault::TypeLosesSign) { " unsigned" } else { "" };
        out.write(&format!("<{}{sign}>", ty.width));
    }
}

const INT: TypeConstraint = IntType::CONSTRAINT;

ops! {
    /// A number.
    op ConstantOp = "toy.constant" {
        results { result: INT }
        attributes { value: i32 }
        traits { Pure, ConstantLike }
        format "$value attr-dict `:` type($result)"
    }

    /// The sum, which wraps around.
    op AddOp = "toy.add" {
        operands { lhs: INT, rhs: INT }
        results { result: INT }
        traits { Pure, SameOperandsAndResultType }
        format "$lhs `,` $rhs attr-dict `:` type($result)"
    }

    /// The difference, which wraps around.
    op SubOp = "toy.sub" {
        operands { lhs: INT, rhs: INT }
        results { result: INT }
        traits { Pure, SameOperandsAndResultType }
        syntax sub_syntax
        fold fold_sub
    }

    /// Shifts to the left, or with its sign to the right if `by` is negative.
    op ShiftOp = "toy.shift" {
        operands { input: INT }
        results { result: INT = input }
        attributes { by: i32 }
        traits { Pure }
        format "$input `by` $by attr-dict `:` type($input)"
        verify verify_shift
        fold fold_shift
    }

    /// Applies its body to `init`. Nothing declares what the body takes.
    op ApplyOp = "toy.apply" {
        operands { init: INT }
        results { result: INT = init }
        regions { body: one_block }
        traits { RecursiveMemoryEffects }
        format "$init attr-dict `:` type($init) $body"
        verify_regions verify_apply
        fold fold_apply
    }

    /// Ends a body.
    op YieldOp = "toy.yield" {
        operands { value: INT }
        traits { Pure, Terminator }
        parents { ApplyOp }
        format "$value attr-dict `:` type($value)"
    }
}

mod sub_syntax {
    use super::*;

    pub fn parse(p: &mut dyn OpParser) -> Result<()> {
        p.parse_operand_into(SubOp::LHS)?;
        p.expect(",")?;
        p.parse_operand_into(SubOp::RHS)?;
        p.parse_attr_dict()?;
        p.expect(":")?;
        let ty = p.parse_type()?;
        p.add_types(SubOp::RESULT, [ty]);
        Ok(())
    }

    pub fn print(cx: &Context, p: &mut dyn OpPrinter, op: SubOp) {
        let mut operands = [op.lhs(cx), op.rhs(cx)];
        if has(Fault::OpSwapsOperands) {
            operands.reverse();
        }
        p.write(" ");
        p.write_operand(operands[0]);
        p.write(if has(Fault::OpLosesComma) { " " } else { ", " });
        p.write_operand(operands[1]);
        if !has(Fault::OpLosesAttributes) {
            p.write_attr_dict(*op, &[]);
        }
        p.write(" : ");
        p.write_type(op.result(cx).ty(cx));
    }
}

fn verify_shift(cx: &Context, op: ShiftOp) -> Result<()> {
    ensure!((-31..=31).contains(&op.by(cx)), "it shifts too far");
    Ok(())
}

impl ApplyOp {
    /// The argument of the body, and what it yields.
    fn ends(self, cx: &Context) -> Option<(Value, Value)> {
        let block = self.body(cx).entry_block(cx)?;
        let &[argument] = block.arguments(cx) else { return None };
        Some((argument, block.last_op(cx)?.cast::<YieldOp>(cx)?.value(cx)))
    }
}

fn verify_apply(cx: &Context, op: ApplyOp) -> Result<()> {
    let ty = op.init(cx).ty(cx);
    let is_right = op.ends(cx).is_some_and(|(first, last)| first.ty(cx) == ty && last.ty(cx) == ty);
    ensure!(is_right, "the body must take and yield the type of `init`");
    Ok(())
}

fn number(cx: &Context, value: Value) -> Option<i32> {
    value.constant(cx)?.cast(cx)
}

fn shifted(x: i32, by: i32) -> i32 {
    if by < 0 { x >> -by } else { x << by }
}

fn fold_sub(cx: &mut Context, op: SubOp) -> Option<Value> {
    let (lhs, rhs) = (op.lhs(cx), op.rhs(cx));
    if number(cx, rhs) == Some(0) {
        return Some(lhs);
    }
    if has(Fault::ZeroMinusXIsX) && number(cx, lhs) == Some(0) {
        return Some(rhs);
    }
    let sum = lhs.defined_by::<AddOp>(cx).filter(|sum| sum.rhs(cx) == rhs)?;
    Some(if has(Fault::SumMinusBIsB) { rhs } else { sum.lhs(cx) })
}

fn fold_shift(cx: &mut Context, op: ShiftOp) -> Option<Folded> {
    let (input, by) = (op.input(cx), op.by(cx));
    if let Some(first) = input.defined_by::<ShiftOp>(cx)
        && has(Fault::ShiftsCancel)
        && by < 0
        && first.by(cx) == -by
    {
        return Some(first.input(cx).into());
    }
    let x = number(cx, input)?;
    let folded =
        if has(Fault::ShiftsInZeros) && by < 0 { (x as u32 >> -by) as i32 } else { shifted(x, by) };
    folded.into_attr(cx).ok().map(Folded::from)
}

fn fold_apply(cx: &mut Context, op: ApplyOp) -> Option<Value> {
    let (argument, yielded) = op.ends(cx)?;
    let is_unchanged =
        argument == yielded || has(Fault::BodiesDoNothing) && yielded.defining_op(cx).is_some();
    is_unchanged.then(|| op.init(cx))
}

pub fn meanings() -> Meanings {
    Meanings::new()
        .with_type(|_, _: IntType| Shaped::new(ElementType::Integer(32), []))
        .with(|p, op: ConstantOp| {
            let value = op.value(p);
            p.elementwise(op, move |[]: [i32; 0]| value)
        })
        .with(|p, op: AddOp| p.elementwise(op, |[a, b]| i32::wrapping_add(a, b)))
        .with(|p, op: SubOp| p.elementwise(op, |[a, b]| i32::wrapping_sub(a, b)))
        .with(|p, op: ShiftOp| {
            let by = op.by(p);
            p.elementwise(op, move |[x]: [i32; 1]| shifted(x, by))
        })
        .with(run_apply)
}

fn run_apply(p: &mut Preparer, op: ApplyOp) -> Result<()> {
    let Some((argument, _)) = op.ends(p) else { bail!("it has no body") };
    let [init, argument, result] = [op.init(p), argument, op.result(p)].map(|value| p.slot(value));
    p.copy(&[init], &[argument]);
    p.region(op.body(p), &[result])
}
