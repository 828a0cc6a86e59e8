//! An interpreter of functions of arith ops. It follows one lane of vectors.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;

use num_bigint::{BigInt, Sign};
use rustc_apfloat::{Float as _, Round};
use smalti::dialects::arith::{CmpFOp, CmpIOp};
use smalti::prelude::*;
use smalti::{AttrKind, FloatKind, Scalar};

use crate::floats::{self, Float};
use crate::integers::{self, Integer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Integer(u32),
    Index,
    Float(FloatKind),
}

impl Element {
    pub fn of(cx: &Context, value: Value) -> Self {
        let ty = value.ty(cx).element_or_self(cx);
        ty.float_kind(cx)
            .map(Self::Float)
            .or(ty.width(cx).map(Self::Integer))
            .unwrap_or(Self::Index)
    }

    pub fn width(self) -> u32 {
        match self {
            Self::Integer(width) => width,
            Self::Index => 64,
            Self::Float(kind) => kind.width(),
        }
    }

    pub fn with_bits(self, bits: BigInt) -> Datum {
        match self {
            Self::Float(kind) => Datum::Float(Float { kind, bits: bits.try_into().unwrap() }),
            _ => Datum::Integer(Integer::wrap(self.width(), bits)),
        }
    }
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(width) => write!(f, "i{width}"),
            Self::Index => write!(f, "index"),
            Self::Float(kind) => write!(f, "{kind}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Integer(Integer),
    Float(Float),
}

impl Datum {
    pub fn bits(&self) -> BigInt {
        match self {
            Self::Integer(integer) => integer.bits.clone(),
            Self::Float(float) => float.bits.into(),
        }
    }

    pub fn element(&self) -> Element {
        match self {
            Self::Integer(integer) => Element::Integer(integer.width),
            Self::Float(float) => Element::Float(float.kind),
        }
    }

    fn is_nan(&self) -> bool {
        matches!(self, Self::Float(float) if float.is_nan())
    }
}

/// What the function returns. `None` is a result that may be anything.
pub fn run(cx: &Context, function: Op, inputs: &[Datum], lane: usize) -> Vec<Option<Datum>> {
    let body = function.regions(cx)[0].entry_block(cx).unwrap();
    let mut known: HashMap<_, _> =
        body.arguments(cx).iter().copied().zip(inputs.iter().cloned().map(Some)).collect();
    let mut operands = Vec::new();
    for op in body.ops(cx) {
        operands = op.operands(cx).iter().map(|operand| known[operand].clone()).collect();
        for (index, result) in op.results(cx).enumerate() {
            let ty = Element::of(cx, result);
            let datum = match result.constant(cx) {
                Some(attr) => Some(constant(cx, attr, ty, lane)),
                None => apply(cx, op, index, ty, &operands),
            };
            known.insert(result, datum);
        }
    }
    operands
}

fn constant(cx: &Context, attr: Attr, ty: Element, lane: usize) -> Datum {
    let scalar = match attr.kind(cx) {
        AttrKind::DenseElements(elements) => elements.scalar(lane),
        _ => attr.cast::<Scalar>(cx),
    };
    let mut bytes = Vec::new();
    scalar.unwrap().append_le_bytes(&mut bytes);
    ty.with_bits(BigInt::from_bytes_le(Sign::Plus, &bytes))
}

fn apply(
    cx: &Context,
    op: Op,
    index: usize,
    ty: Element,
    operands: &[Option<Datum>],
) -> Option<Datum> {
    use Datum::{Float as F, Integer as I};
    let name = op.name(cx).display(cx).to_string();
    let name = name.split_once('.').unwrap().1;
    if name == "select" {
        return operands[if operands[0].as_ref()?.bits().bit(0) { 1 } else { 2 }].clone();
    }
    let operands: Vec<_> = operands.iter().cloned().collect::<Option<_>>()?;
    let flags = op.attr(cx, "overflowFlags").map(|flags| flags.display(cx).to_string());
    let (flags, signed) = (flags.unwrap_or_default(), name.contains("si") || name == "index_cast");
    let round = match op.attr(cx, "roundingmode").and_then(|mode| mode.as_integer(cx)) {
        Some(1) => Round::TowardNegative,
        Some(2) => Round::TowardPositive,
        Some(3) => Round::TowardZero,
        Some(4) => Round::NearestTiesToAway,
        _ => Round::NearestTiesToEven,
    };
    Some(match (&operands[..], ty) {
        ([I(a)], _) if op.attr(cx, "nonNeg").is_some() && a.read(true) != a.bits => return None,
        // The bits of a NaN are not fixed.
        ([x], _) if name == "bitcast" => {
            Some(ty.with_bits(x.bits())).filter(|cast| !cast.is_nan() && !x.is_nan())?
        }
        ([I(a), I(b)], _) if name == "cmpi" => {
            let predicate = op.cast::<CmpIOp>(cx)?.predicate(cx).to_string();
            let signed = predicate.starts_with('s');
            I(Integer::wrap(1, holds(&predicate, Some(a.read(signed).cmp(&b.read(signed))))))
        }
        ([F(a), F(b)], _) if name == "cmpf" => {
            let predicate = op.cast::<CmpFOp>(cx)?.predicate(cx).to_string();
            I(Integer::wrap(1, holds(&predicate, a.quad().partial_cmp(&b.quad()))))
        }
        ([I(a), I(b)], _) if index == 1 => I(integers::second_result(name, a, b)),
        ([I(a), I(b)], _) => I(integers::binary(name, &flags, a, b)?),
        ([F(a), F(b)], _) => F(floats::binary(name, round, *a, *b)),
        ([I(a)], Element::Float(kind)) => F(Float::from_integer(kind, &a.read(signed))),
        ([I(a)], _) if name == "trunci" => {
            I(integers::wrapping(ty.width(), &flags, |s| a.read(s))?)
        }
        ([I(a)], _) if name.starts_with("ext") || name.starts_with("index") => {
            I(Integer::wrap(ty.width(), a.read(signed)))
        }
        ([I(a)], _) => I(integers::unary(name, a)),
        ([F(a)], Element::Float(kind)) if kind == a.kind => F(floats::unary(name, *a)),
        ([F(a)], Element::Float(kind)) => F(Float::new(kind, a.quad(), round)),
        ([F(a)], _) if name == "isnan" => I(Integer::wrap(1, a.is_nan())),
        ([F(a)], _) if name == "isinf" => I(Integer::wrap(1, a.quad().is_infinite())),
        ([F(a)], _) => I(Integer::exact(ty.width(), a.to_integer()?, signed)?),
        _ => panic!("the model lacks `{name}`"),
    })
}

fn holds(predicate: &str, order: Option<Ordering>) -> bool {
    let Some(order) = order else { return predicate.starts_with('u') || predicate == "true" };
    match &predicate[predicate.len() - 2..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => predicate == "true" || predicate == "ord",
    }
}
