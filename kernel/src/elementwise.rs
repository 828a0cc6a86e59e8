//! Picking the arith op for an operator from the type of its operands.

use smalti_dialects::arith::{self, CmpFPredicate as F, CmpIPredicate as I};
use smalti_ir::{Result, bail};

use crate::dtype::Class::{Bool, Float, Pointer, Signed, Unsigned};
use crate::emitter::{Emitter, Input, Term};
use crate::{BOOL, I32};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    BitAnd,
    BitOr,
    BitXor,
    Shl,
    Shr,
    Max,
    Min,
}

#[derive(Clone, Copy)]
pub(crate) enum Comparison {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

impl Binary {
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "/",
            Self::Rem => "%",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::Shl => "<<",
            Self::Shr => ">>",
            Self::Max => "maximum",
            Self::Min => "minimum",
        }
    }
}

pub(crate) fn binary(e: &mut Emitter<'_, '_>, op: Binary, lhs: Input, rhs: Input) -> Result<Term> {
    match (op, lhs.dtype().class(), rhs.dtype().class()) {
        (Binary::Add | Binary::Sub, Pointer, _) => return offset(e, op, lhs, rhs),
        (Binary::Add, _, Pointer) => return offset(e, op, rhs, lhs),
        _ => {}
    }
    let dtype = e.common_dtype(&[lhs, rhs])?;
    dtype.check_has_arithmetic()?;
    // Literals go straight to the type that computes: through `f16`, 1e-8 would become zero.
    let is_division = matches!(op, Binary::Div | Binary::Rem);
    let computed = if is_division { e.target.math_dtype(dtype) } else { dtype };
    let [x, y] = e.unify_as([lhs, rhs], computed)?;
    let propagates_nan = e.target.propagates_nan();
    let value = match (op, dtype.class()) {
        (Binary::Add, Signed | Unsigned) => arith::addi(x, y).build(e),
        (Binary::Add, Float) => arith::addf(x, y).build(e),
        (Binary::Sub, Signed | Unsigned) => arith::subi(x, y).build(e),
        (Binary::Sub, Float) => arith::subf(x, y).build(e),
        (Binary::Mul, Signed | Unsigned) => arith::muli(x, y).build(e),
        (Binary::Mul, Float) => arith::mulf(x, y).build(e),
        (Binary::Div, Signed) => arith::divsi(x, y).build(e),
        (Binary::Div, Unsigned) => arith::divui(x, y).build(e),
        (Binary::Div, Float) => arith::divf(x, y).build(e),
        (Binary::Rem, Signed) => arith::remsi(x, y).build(e),
        (Binary::Rem, Unsigned) => arith::remui(x, y).build(e),
        (Binary::Rem, Float) => arith::remf(x, y).build(e),
        (Binary::BitAnd, Signed | Unsigned | Bool) | (Binary::Min, Bool) => {
            arith::andi(x, y).build(e)
        }
        (Binary::BitOr, Signed | Unsigned | Bool) | (Binary::Max, Bool) => {
            arith::ori(x, y).build(e)
        }
        (Binary::BitXor, Signed | Unsigned | Bool) => arith::xori(x, y).build(e),
        (Binary::Shl, Signed | Unsigned) => arith::shli(x, y).build(e),
        (Binary::Shr, Signed) => arith::shrsi(x, y).build(e),
        (Binary::Shr, Unsigned) => arith::shrui(x, y).build(e),
        (Binary::Max, Signed) => arith::maxsi(x, y).build(e),
        (Binary::Max, Unsigned) => arith::maxui(x, y).build(e),
        (Binary::Max, Float) if propagates_nan => arith::maximumf(x, y).build(e),
        (Binary::Max, Float) => arith::maxnumf(x, y).build(e),
        (Binary::Min, Signed) => arith::minsi(x, y).build(e),
        (Binary::Min, Unsigned) => arith::minui(x, y).build(e),
        (Binary::Min, Float) if propagates_nan => arith::minimumf(x, y).build(e),
        (Binary::Min, Float) => arith::minnumf(x, y).build(e),
        _ => bail!("`{}` does not apply to `{dtype}`", op.spelling()),
    };
    e.cast(Term { value: value?, dtype: computed }, dtype)
}

fn offset(e: &mut Emitter<'_, '_>, op: Binary, pointer: Input, count: Input) -> Result<Term> {
    let (pointer, mut count) = (e.lift(pointer)?, e.lift(count)?);
    count.dtype.check_is_loaded()?;
    match count.dtype.class() {
        Signed => {}
        // An offset is read as signed, so an unsigned one needs room for its top bit.
        Unsigned => count = e.cast(count, crate::I64)?,
        Float => bail!(
            "a pointer moves by an integer, not by `{}`; is a `.load()` missing?",
            count.dtype
        ),
        _ => bail!("a pointer moves by an integer, not by `{}`", count.dtype),
    }
    if op == Binary::Sub {
        count = negate(e, count)?;
    }
    let shape = e.common_shape(&[pointer.into(), count.into()])?;
    let (pointer, count) = (e.broadcast(pointer, &shape)?, e.broadcast(count, &shape)?);
    Ok(Term { value: e.target.offset_pointer(e, pointer, count)?, ..pointer })
}

pub(crate) fn negate(e: &mut Emitter<'_, '_>, term: Term) -> Result<Term> {
    e.type_of(term.value)?;
    term.dtype.check_has_arithmetic()?;
    match term.dtype.class() {
        Float => Ok(Term { value: arith::negf(term.value).build(e)?, ..term }),
        Signed => binary(e, Binary::Sub, Input::Literal(0.into(), term.dtype), term.into()),
        _ => bail!("`-` does not apply to `{}`", term.dtype),
    }
}

pub(crate) fn invert(e: &mut Emitter<'_, '_>, term: Term) -> Result<Term> {
    term.dtype.check_is_loaded()?;
    let ones = match term.dtype.class() {
        Signed => (-1).into(),
        Unsigned | Bool => term.dtype.bounds().1,
        _ => bail!("`!` does not apply to `{}`", term.dtype),
    };
    binary(e, Binary::BitXor, term.into(), Input::Literal(ones, term.dtype))
}

pub(crate) fn compare(
    e: &mut Emitter<'_, '_>,
    how: Comparison,
    lhs: Input,
    rhs: Input,
) -> Result<Term> {
    let ([x, y], dtype) = e.unify([lhs, rhs])?;
    if !dtype.is_pointer() {
        dtype.check_has_arithmetic()?;
    }
    let (signed, unsigned, float) = match how {
        Comparison::Eq => (I::Eq, I::Eq, F::Oeq),
        Comparison::Ne => (I::Ne, I::Ne, F::Une),
        Comparison::Lt => (I::Slt, I::Ult, F::Olt),
        Comparison::Le => (I::Sle, I::Ule, F::Ole),
        Comparison::Gt => (I::Sgt, I::Ugt, F::Ogt),
        Comparison::Ge => (I::Sge, I::Uge, F::Oge),
    };
    let value = match dtype.class() {
        Signed => arith::cmpi(x, y, signed).build(e),
        Unsigned => arith::cmpi(x, y, unsigned).build(e),
        // The TPU cannot compare masks.
        Bool => {
            let x = e.cast(Term { value: x, dtype }, I32)?;
            let y = e.cast(Term { value: y, dtype }, I32)?;
            arith::cmpi(x.value, y.value, signed).build(e)
        }
        Float => arith::cmpf(x, y, float).build(e),
        Pointer => bail!("pointers cannot be compared; compare their offsets, or `.load()` them"),
    };
    Ok(Term { value: value?, dtype: BOOL })
}

pub(crate) fn select(
    e: &mut Emitter<'_, '_>,
    condition: Input,
    then: Input,
    other: Input,
) -> Result<Term> {
    let (dtype, shape) =
        (e.common_dtype(&[then, other])?, e.common_shape(&[condition, then, other])?);
    let condition = e.coerce(condition, BOOL, &shape)?;
    let (then, other) = (e.coerce(then, dtype, &shape)?, e.coerce(other, dtype, &shape)?);
    Ok(Term { value: arith::select(condition.value, then.value, other.value).build(e)?, dtype })
}
