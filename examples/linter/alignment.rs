//! An analysis of which power of two divides the first element of each value.

use smalti::dialects::{arith, scf};
use smalti::passes::analysis::{Lattice, SparseAnalysis, States};
use smalti::prelude::*;
use smalti::{Dictionary, Number, ValueKind};

/// The first element of a value is a multiple of two to this power. For a pointer, that is its address.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Multiple(u32);

impl Multiple {
    const UNKNOWN: Self = Self(0);
    /// Zero is a multiple of anything, so there must be a bound.
    const HIGHEST_POWER: u32 = 63;

    pub fn of(number: i128) -> Self {
        Self(number.trailing_zeros().min(Self::HIGHEST_POWER))
    }

    pub fn get(&self) -> u64 {
        1 << self.0
    }

    /// What is known of a sum or a difference.
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// What is known of a product.
    pub fn times(self, other: Self) -> Self {
        Self((self.0 + other.0).min(Self::HIGHEST_POWER))
    }
}

impl Lattice for Multiple {
    fn join(&self, other: &Self) -> Self {
        Self(self.0.min(other.0))
    }
}

/// The interface of an op whose one result starts with a multiple that follows from its operands'.
pub struct FirstElement(pub fn(&Context, Op, &[&Multiple]) -> Multiple);

pub struct Alignment;

impl SparseAnalysis for Alignment {
    type State = Multiple;

    fn entry_state(&mut self, cx: &Context, value: Value) -> Multiple {
        match value.constant(cx).and_then(|attr| attr.cast(cx)) {
            Some(Number::Integer(number)) => Multiple::of(number),
            _ => promised(cx, value).unwrap_or(Multiple::UNKNOWN),
        }
    }

    fn visit(
        &mut self,
        cx: &mut Context,
        op: Op,
        states: &States<Multiple>,
    ) -> Result<Vec<Multiple>> {
        if let Some(first_element) = op.interface::<FirstElement>(cx) {
            return Ok(vec![first_element.0(cx, op, states.operands())]);
        }
        Ok(match *states.operands() {
            [&a, &b] if op.is::<arith::AddIOp>(cx) || op.is::<arith::SubIOp>(cx) => vec![a.plus(b)],
            [&a, &b] if op.is::<arith::MulIOp>(cx) => vec![a.times(b)],
            [&a] if op.is::<arith::ExtSIOp>(cx) || op.is::<arith::ExtUIOp>(cx) => vec![a],
            _ => op.results(cx).map(|result| self.entry_state(cx, result)).collect(),
        })
    }

    /// A loop's counter is its lower bound and some number of steps.
    fn visit_non_forwarded(
        &mut self,
        cx: &Context,
        op: Op,
        _: Value,
        states: &States<Multiple>,
    ) -> Multiple {
        match *states.operands() {
            [&lower, _, &step, ..] if op.is::<scf::ForOp>(cx) => lower.plus(step),
            _ => Multiple::UNKNOWN,
        }
    }
}

/// What `tt.divisibility` says of a kernel's argument.
fn promised(cx: &Context, value: Value) -> Option<Multiple> {
    let ValueKind::Argument { block, index } = value.kind(cx) else { return None };
    if !block.is_entry(cx) {
        return None;
    }
    let arguments: Vec<Dictionary> = block.parent_op(cx)?.attr(cx, "arg_attrs")?.cast(cx)?;
    let divisor = arguments.get(index)?.get(cx, "tt.divisibility")?.as_integer(cx)?;
    Some(Multiple::of(divisor.into()))
}
