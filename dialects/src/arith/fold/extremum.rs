//! The larger or the smaller of two numbers.

use std::cmp::Ordering::{self, Greater, Less};

use super::*;

pub fn maxsi(cx: &mut Context, op: Op) -> Option<Folded> {
    of_integers(cx, op, Greater, Signed)
}

pub fn maxui(cx: &mut Context, op: Op) -> Option<Folded> {
    of_integers(cx, op, Greater, Unsigned)
}

pub fn minsi(cx: &mut Context, op: Op) -> Option<Folded> {
    of_integers(cx, op, Less, Signed)
}

pub fn minui(cx: &mut Context, op: Op) -> Option<Folded> {
    of_integers(cx, op, Less, Unsigned)
}

fn of_integers(cx: &mut Context, op: Op, wins: Ordering, signedness: Signedness) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, op);
    if lhs == rhs {
        return Some(lhs.into());
    }
    if let Some(bound) = uniform::<ApInt>(cx, rhs) {
        let least = ApInt::least(bound.width(), signedness);
        let greatest = !&least;
        // One end of the range always wins, and the other never does.
        let (winner, loser) = if wins == Less { (least, greatest) } else { (greatest, least) };
        if bound == winner {
            return Some(rhs.into());
        }
        if bound == loser {
            return Some(lhs.into());
        }
    }
    evaluate(cx, op, |[a, b]: [ApInt; 2]| {
        Some(if a.compare(&b, signedness) == wins { a } else { b })
    })
}

/// The NaNs that an op passes over, in favor of its other operand.
#[derive(Clone, Copy, PartialEq)]
enum Ignores {
    None,
    Quiet,
    All,
}

impl Ignores {
    fn covers(self, value: ApFloat) -> bool {
        match self {
            Self::None => false,
            Self::Quiet => value.is_nan() && !value.is_signaling(),
            Self::All => value.is_nan(),
        }
    }
}

pub fn maximumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Greater, Ignores::None)
}

pub fn minimumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Less, Ignores::None)
}

pub fn maxnumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Greater, Ignores::Quiet)
}

pub fn minnumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Less, Ignores::Quiet)
}

pub fn maximumnumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Greater, Ignores::All)
}

pub fn minimumnumf(cx: &mut Context, op: Op) -> Option<Folded> {
    of_floats(cx, op, Less, Ignores::All)
}

fn of_floats(cx: &mut Context, op: Op, wins: Ordering, ignores: Ignores) -> Option<Folded> {
    let [lhs, rhs] = operands(cx, op);
    // An infinity that loses to every number would still win over a NaN that is ignored.
    let always_loses = |bound: ApFloat| match ignores {
        Ignores::None => bound.is_infinite() && bound.is_negative() == (wins == Greater),
        _ => ignores.covers(bound),
    };
    if lhs == rhs || uniform(cx, rhs).is_some_and(always_loses) {
        return Some(lhs.into());
    }
    evaluate(cx, op, |[a, b]: [ApFloat; 2]| match a.compare(b) {
        // Zeros compare equal, so their signs break the tie: -0 is less than +0.
        Some(order) if order.then(b.is_negative().cmp(&a.is_negative())) == wins => Some(a),
        Some(_) => Some(b),
        None if ignores.covers(a) && !b.is_nan() => Some(b),
        None if ignores.covers(b) && !a.is_nan() => Some(a),
        // Any arithmetic gives the NaN, made quiet.
        None => a.checked_add(b, Rounding::NearestEven),
    })
}
