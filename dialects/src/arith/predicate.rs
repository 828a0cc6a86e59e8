//! What the predicates of comparisons mean.

use std::cmp::Ordering;

use smalti_ir::Signedness;

use super::{CmpFPredicate, CmpIPredicate};

/// Whether a predicate holds where the left operand is less, where it is equal and where it is
/// greater.
pub(super) type Outcomes = [bool; 3];

impl CmpIPredicate {
    /// The predicate that holds exactly where this one does not.
    pub fn inverse(self) -> Self {
        Self::from_outcomes(self.outcomes().map(|holds| !holds), self.signedness()).unwrap_or(self)
    }

    /// The predicate that means the same once the operands change places.
    pub fn swapped(self) -> Self {
        let [less, equal, greater] = self.outcomes();
        Self::from_outcomes([greater, equal, less], self.signedness()).unwrap_or(self)
    }

    /// How the operands are read. Equality does not care.
    pub(super) fn signedness(self) -> Signedness {
        match self {
            Self::Eq | Self::Ne => Signedness::Signless,
            Self::Slt | Self::Sle | Self::Sgt | Self::Sge => Signedness::Signed,
            Self::Ult | Self::Ule | Self::Ugt | Self::Uge => Signedness::Unsigned,
        }
    }

    pub(super) fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    fn outcomes(self) -> Outcomes {
        [Ordering::Less, Ordering::Equal, Ordering::Greater].map(|order| self.holds(order))
    }

    /// The predicate with these outcomes. There is none that always or never holds.
    pub(super) fn from_outcomes(outcomes: Outcomes, signedness: Signedness) -> Option<Self> {
        (0..).map_while(Self::from_value).find(|each| {
            each.outcomes() == outcomes
                && [signedness, Signedness::Signless].contains(&each.signedness())
        })
    }
}

impl CmpFPredicate {
    /// Whether the predicate holds of operands that compare so. `None` means that one is NaN.
    pub(super) fn holds(self, order: Option<Ordering>) -> bool {
        use CmpFPredicate::*;
        let Some(order) = order else {
            return matches!(self, Ueq | Ugt | Uge | Ult | Ule | Une | Uno | AlwaysTrue);
        };
        match self {
            AlwaysFalse | Uno => false,
            AlwaysTrue | Ord => true,
            Oeq | Ueq => order.is_eq(),
            One | Une => order.is_ne(),
            Olt | Ult => order.is_lt(),
            Ole | Ule => order.is_le(),
            Ogt | Ugt => order.is_gt(),
            Oge | Uge => order.is_ge(),
        }
    }
}
