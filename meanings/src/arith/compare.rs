//! Comparisons, and `select`.

use smalti_dialects::arith::*;

use crate::numeric::float;
use crate::support::*;

pub fn meanings(meanings: Meanings) -> Meanings {
    meanings.with(cmpi).with(cmpf).with(|p, op: SelectOp| {
        let width = result_of(p, op).map_or(64, |result| result.width());
        p.compute(op, move |_, [condition, a, b]| Ok(Datum::select(condition, a, b, width)))
    })
}

/// For which order of its operands a comparison holds.
#[derive(Clone, Copy)]
struct Holds {
    if_less: bool,
    if_equal: bool,
    if_greater: bool,
}

impl Holds {
    /// From the signs, as in `"<="`.
    fn of(signs: &str) -> Self {
        Self {
            if_less: signs.contains('<'),
            if_equal: signs.contains('='),
            if_greater: signs.contains('>'),
        }
    }

    #[inline]
    fn test<T: PartialOrd>(self, a: T, b: T) -> bool {
        (self.if_less & (a < b)) | (self.if_equal & (a == b)) | (self.if_greater & (a > b))
    }

    /// The outcome in every lane, if the operands are evenly spaced and their ranges decide it.
    fn throughout(self, a: &Datum, b: &Datum, width: u32, is_signed: bool) -> Option<bool> {
        let (a, b) =
            (a.progression(width)?.range(is_signed)?, b.progression(width)?.range(is_signed)?);
        let may_be_equal = a.start() <= b.end() && b.start() <= a.end();
        let orders = [
            (a.start() < b.end(), self.if_less),
            (may_be_equal, self.if_equal),
            (a.end() > b.start(), self.if_greater),
        ];
        let mut outcomes =
            orders.iter().filter(|(may_occur, _)| *may_occur).map(|(_, holds)| *holds);
        let first = outcomes.next()?;
        outcomes.all(|outcome| outcome == first).then_some(first)
    }
}

fn cmpi(p: &mut Preparer<'_>, op: CmpIOp) -> Result<()> {
    use CmpIPredicate::*;
    let predicate = op.predicate(p);
    let holds = Holds::of(match predicate {
        Eq => "=",
        Ne => "<>",
        Slt | Ult => "<",
        Sle | Ule => "<=",
        Sgt | Ugt => ">",
        Sge | Uge => ">=",
        _ => bail!("its predicate has no meaning"),
    });
    let (width, is_signed) =
        (operand_of(p, op)?.width(), !matches!(predicate, Ult | Ule | Ugt | Uge));
    // With the sign bit flipped, signed integers are in the order of unsigned ones.
    let flip = u64::from(is_signed) << (width - 1);
    p.compute(op, move |_, [a, b]| {
        if (a.count().is_some() || b.count().is_some())
            && let Some(outcome) = holds.throughout(a, b, width, is_signed)
        {
            return Ok(Datum::splat(outcome));
        }
        if width <= 32 {
            let flip = flip as u32;
            return Ok(Datum::map([a, b], 1, |[a, b]: [u32; 2]| holds.test(a ^ flip, b ^ flip)));
        }
        Ok(Datum::map([a, b], 1, |[a, b]: [u64; 2]| holds.test(a ^ flip, b ^ flip)))
    })
}

fn cmpf(p: &mut Preparer<'_>, op: CmpFOp) -> Result<()> {
    use CmpFPredicate::*;
    let predicate = op.predicate(p);
    let holds = Holds::of(match predicate {
        AlwaysFalse | Uno => "",
        Oeq | Ueq => "=",
        One | Une => "<>",
        Olt | Ult => "<",
        Ole | Ule => "<=",
        Ogt | Ugt => ">",
        Oge | Uge => ">=",
        Ord | AlwaysTrue => "<=>",
        _ => bail!("its predicate has no meaning"),
    });
    let if_unordered = matches!(predicate, Ueq | Une | Ult | Ule | Ugt | Uge | Uno | AlwaysTrue);
    float::predicate(p, op, move |[a, b]| {
        holds.test(a, b) | (if_unordered & (a.is_nan() | b.is_nan()))
    })
}
